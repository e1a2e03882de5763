#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/combat/shots/emitter.hpp>

namespace ledgehound {
namespace {

/// In the order in which they are tried, when the arc that the designer gave is blocked.
constexpr std::array fallbackArcScales{0.7, 0.45, 0.25, 0.1, 1.5, 2.2};
/// A shot is followed for this long, whatever its lifetime: one that would expire short of a wall is blocked too.
constexpr Tick maxShotPredictionTicks = 10 * ticksPerSecond;

enum class ShotPrediction : std::uint8_t { Arrives, Blocked, StillInFlight };

struct VolleyOptions {
    double arcHeightScale = 1;
    std::optional<int> count;
};

/// Visits the shots that an emitter would fire at the target, with typical numbers.
void forEachShotAtTarget(const AttackObstructionQuery& path, const EmitDef& emit, VolleyOptions options,
                         const Terrain& terrain, FunctionRef<void(const Projectile&, bool)> visit) {
    const Vec2 aim = path.target.centre();
    const EmitSite site{.moveset = path.moveset,
                        .body = path.attacker,
                        .facing = path.facing,
                        .forward = {sign(path.facing), 0},
                        .aim = {.point = aim,
                                .direction = normalized(aim - path.attacker.centre()),
                                .arcHeightScale = options.arcHeightScale},
                        .targetPoint = aim,
                        .countOverride = options.count};
    forEachEmittedShot(emit, site, path.movesets, terrain, {}, visit);
}

/// Flies a shot as the tick would.
ShotPrediction predictShot(const AttackObstructionQuery& path, Projectile shot, const Terrain& terrain) {
    const bool isWave = shot.motion.terrain == TerrainResponse::FollowGround;
    if (!isWave && shot.motion.gravity == 0 &&
        !terrain.isLineBlocked(shot.position, path.target.centre(), wallMaterials))
        return ShotPrediction::Arrives;
    // A shock wave counts as arriving once it passes under the target, who may be in the middle of a jump.
    const Box target =
        isWave ? path.target.expandedToInclude(Vec2{path.target.centre().x, path.attacker.position.y}) : path.target;
    // These shots need no sweep, so this allocates nothing.
    CollisionQuery collision{terrain};
    for (Tick tick = 0; tick < maxShotPredictionTicks; ++tick) {
        const bool clear = advanceProjectile(shot, {}, collision) == ShotFlight::Continues;
        if (shot.findSweptHitFraction(target, terrain)) return ShotPrediction::Arrives;
        if (!clear) return shot.blastHits(target, terrain) ? ShotPrediction::Arrives : ShotPrediction::Blocked;
        const bool passed = (shot.position.x - target.xs().clamp(shot.position.x)) * shot.motion.velocity.x > 0;
        if (passed && isWave) return ShotPrediction::Blocked;
    }
    return ShotPrediction::StillInFlight;
}

/// For the one shot that is aimed at the target. In a spread, that is the middle one.
ShotPrediction predictAimedShot(const AttackObstructionQuery& path, const EmitDef& emit, double arcHeightScale,
                                const Terrain& terrain) {
    std::optional<ShotPrediction> prediction;
    forEachShotAtTarget(path, emit, {.arcHeightScale = arcHeightScale, .count = 1}, terrain,
                        [&](const Projectile& shot, bool blocked) {
                            if (!prediction)
                                prediction = blocked ? ShotPrediction::Blocked : predictShot(path, shot, terrain);
                        });
    return prediction.value_or(ShotPrediction::Blocked);
}

/// A spread may have no middle projectile. It is blocked only if none of its projectiles flies as far as the target.
bool isSpreadShotBlocked(const AttackObstructionQuery& path, const EmitDef& emit, const Terrain& terrain) {
    if (NumberSource{}.whole(emit.count) % 2 == 1) return false;
    bool allBlocked = true;
    forEachShotAtTarget(path, emit, {}, terrain, [&](const Projectile& shot, bool) {
        const double range = distance(shot.position, path.target.clamp(shot.position)) - shot.blastRadius;
        allBlocked = allBlocked && shot.motion.gravity == 0 && range > 0 &&
                     terrain.isLineBlocked(shot.position, shot.position + normalized(shot.motion.velocity) * range,
                                           wallMaterials);
    });
    return allBlocked;
}

const ShotDef& shotOf(const AttackObstructionQuery& path, const EmitDef& emit) {
    const CombatBlocks& blocks = path.movesets[path.moveset].blocks;
    return blocks.shots[blocks.findShot(emit.shotId).index()];
}

/// Whether its first shot is meant to fly straight, in an arc or along the ground to the target.
bool isPredictable(const EmitDef& emit, const ShotDef& shot) {
    const MotionDef& motion = shot.motion;
    const bool followsGround = motion.terrain == TerrainResponse::FollowGround;
    return emit.anchor == Anchor::Self && emit.snap == SurfaceSnap::None && emit.angle.isAlwaysZero() &&
           emit.anglePerRepeat.isAlwaysZero() && !motion.speed.isAlwaysZero() &&
           (followsGround || (emit.heading == Heading::Target && motion.terrain == TerrainResponse::Stop)) &&
           motion.gravity.isAlwaysZero() && motion.homingRate.isAlwaysZero() && motion.curveRate.isAlwaysZero() &&
           shot.orbitRadius == 0;
}

std::optional<double> findClearArcHeightScale(const AttackObstructionQuery& path, const EmitDef& emit,
                                              const Terrain& terrain) {
    if (predictAimedShot(path, emit, 1, terrain) != ShotPrediction::Blocked) return 1;
    if (shotOf(path, emit).arcHeight.isAlwaysZero()) return std::nullopt;
    for (const double scale : fallbackArcScales)
        if (predictAimedShot(path, emit, scale, terrain) == ShotPrediction::Arrives) return scale;
    return std::nullopt;
}

bool isEmitterBlocked(const AttackObstructionQuery& path, const EmitDef& emit, const Terrain& terrain) {
    if (emit.shotId.empty()) return false;
    const ShotDef& shot = shotOf(path, emit);
    if (isPredictable(emit, shot))
        return !findClearArcHeightScale(path, emit, terrain) || isSpreadShotBlocked(path, emit, terrain);
    // Any other path may get round cover, except a straight one that terrain stops.
    const bool fliesStraight = shot.motion.moves() && shot.motion.gravity.isAlwaysZero() &&
                               shot.arcHeight.isAlwaysZero() && shot.motion.homingRate.isAlwaysZero() &&
                               shot.motion.terrain == TerrainResponse::Stop;
    return emit.anchor == Anchor::Self && fliesStraight && !hasLineOfEffect(path.attacker.box(), path.target, terrain);
}

/// Whether a walker can go `run` to the side, with no gap, hazard or wall in its way.
bool isGroundPathClear(const Body& body, double run, const Terrain& terrain) {
    constexpr double steepestNormal = 0.9;
    const auto ground = terrain.raycast(body.centre(), body.position - Vec2{0, body.size.x}, floorMaterials);
    // On a moving platform or over a ledge the ground cannot be followed, so assume that it is clear.
    if (!ground) return true;
    Vec2 end = ground->point;
    if (!tryMoveAlongGround(end, run, terrain)) return false;
    if (terrain.overlaps(Box::fromCorners(body.centre(), end + Vec2{0, bodyContactMargin}), {TerrainMaterial::Hazard}))
        return false;
    const Vec2 waist = end + Vec2{0, body.size.y / 2};
    const auto wall = terrain.raycast(waist, waist + Vec2{sign(run) * body.size.x / 2, 0}, wallMaterials);
    return !wall || std::abs(wall->normal.x) < steepestNormal;
}

/// How far its charge, or else its steps, would carry it.
double estimateGroundTravel(const AbilityDef& ability) {
    double travel = 0;
    for (const MoveTrack& track : ability.tracks.of<MoveTrack>()) {
        const double distance = track.distance.typical();
        if (track.kind == AbilityMoveKind::Charge)
            return distance == 0 && track.motion.moves() ? std::numeric_limits<double>::infinity() : distance;
        if (track.kind != AbilityMoveKind::Step) continue;
        const auto secondsOf = [&](AbilityPhase phase, const Number& seconds) {
            return track.timing.phases.has(phase) ? seconds.typical() : 0;
        };
        travel += distance + track.motion.speed.typical() * (secondsOf(AbilityPhase::Windup, ability.params.windup) +
                                                             secondsOf(AbilityPhase::Active, ability.params.active));
    }
    return travel;
}

/// A leap flattens against a roof, so either an open line or an open arc will do.
bool isLeapBlocked(const AttackObstructionQuery& path, const MoveTrack& leap, const Terrain& terrain) {
    if (hasLineOfEffect(path.attacker.box(), path.target, terrain)) return false;
    constexpr double probeSpeed = 5;
    Projectile probe{.position = path.attacker.centre(), .size = {0.3, 0.3}};
    setArcTrajectory(probe.motion, path.target.centre() - probe.position, leap.leapHeight.typical(), probeSpeed);
    return predictShot(path, probe, terrain) == ShotPrediction::Blocked;
}

bool isHitboxBlocked(const AttackObstructionQuery& path, const HitboxTrack& hitbox, const Terrain& terrain) {
    if (hitbox.anchor != Anchor::Self) return false;
    for (const MoveTrack& move : path.definition().tracks.of<MoveTrack>()) {
        if (move.kind == AbilityMoveKind::Leap) return isLeapBlocked(path, move, terrain);
        if (move.kind == AbilityMoveKind::Teleport || move.motion.terrain != TerrainResponse::Stop) return false;
    }
    const Box body = path.attacker.box();
    if (hitbox.turns()) return !hasLineOfEffect(body, path.target, terrain);
    const HitShape shape = computeHitShape(hitbox, {path.attacker, path.facing}, 0, {}, nullptr);
    if (shape.overlaps(path.target)) return !shape.hits(path.target, body, terrain);
    if (!hasLineOfEffect(body, path.target, terrain)) return true;
    const double gap = -shape.bounds().xs().intersection(path.target.xs()).size();
    return path.walks && gap > 0 && gap <= estimateGroundTravel(path.definition()) &&
           !isGroundPathClear(path.attacker, gap * sign(path.facing), terrain);
}

} // namespace

bool isAttackBlocked(const AttackObstructionQuery& path, const Terrain& terrain) {
    const Tracks& tracks = path.definition().tracks;
    bool blocked = false;
    for (const HitboxTrack& hitbox : tracks.of<HitboxTrack>()) {
        if (!hitbox.payload.isHarmful()) continue;
        blocked = isHitboxBlocked(path, hitbox, terrain);
        if (!blocked) return false;
    }
    for (const EmitTrack& track : tracks.of<EmitTrack>()) {
        blocked = isEmitterBlocked(path, track.emit, terrain);
        if (!blocked) return false;
    }
    return blocked;
}

std::optional<double> findClearArcHeightScale(const AttackObstructionQuery& path, const Terrain& terrain) {
    for (const EmitTrack& track : path.definition().tracks.of<EmitTrack>()) {
        if (track.emit.shotId.empty()) continue;
        if (const ShotDef& shot = shotOf(path, track.emit);
            !shot.arcHeight.isAlwaysZero() && isPredictable(track.emit, shot))
            return findClearArcHeightScale(path, track.emit, terrain);
    }
    return 1;
}

} // namespace ledgehound
