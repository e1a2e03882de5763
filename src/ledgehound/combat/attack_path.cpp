#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/combat/volley.hpp>

namespace ledgehound {
namespace {

/// In the order in which they are tried, when the arc that the designer gave is blocked.
constexpr std::array fallbackArcScales{0.7, 0.45, 0.25, 0.1, 1.5, 2.2};
/// A shot is followed for this long, whatever its lifetime: one that would expire short of a wall is blocked too.
constexpr Tick maxShotPredictionTicks = 10 * ticksPerSecond;

enum class ShotPrediction : std::uint8_t { Arrives, Blocked, StillInFlight };

AbilityCast makeCastAtTarget(const AttackObstructionQuery& path, double arcHeightScale) {
    AbilityCast cast{.params = path.params, .aim = path.target.centre(), .arcHeightScale = arcHeightScale};
    cast.aimDirection = normalized(cast.aim - path.attacker.centre());
    return cast;
}

/// Simulates the projectile that is aimed at the target, as the tick would. In a spread, that is the middle one.
ShotPrediction predictShot(const AttackObstructionQuery& path, double arcHeightScale, const Terrain& terrain) {
    const Body& body = path.attacker;
    AbilityCast cast = makeCastAtTarget(path, arcHeightScale);
    cast.params.shot.count = 1;
    Projectile shot = createVolley(cast, body, path.facing, 0)[0];
    if (terrain.isLineBlocked(body.centre(), shot.position, wallMaterials)) return ShotPrediction::Blocked;
    if (shot.trajectory == Trajectory::Straight && !terrain.isLineBlocked(shot.position, cast.aim, wallMaterials))
        return ShotPrediction::Arrives;

    // A shock wave counts as arriving once it passes under the target, who may be in the middle of a jump.
    const Box target = shot.trajectory == Trajectory::Wave
                           ? path.target.expandedToInclude(Vec2{path.target.centre().x, body.position.y})
                           : path.target;
    for (Tick tick = 0; tick < maxShotPredictionTicks; ++tick) {
        const bool clear = advanceProjectile(shot, terrain);
        if (shot.findSweptHitFraction(target, terrain)) return ShotPrediction::Arrives;
        if (!clear) return shot.blastHits(target, terrain) ? ShotPrediction::Arrives : ShotPrediction::Blocked;
        const bool passed = (shot.position.x - target.xs().clamp(shot.position.x)) * shot.velocity.x > 0;
        if (passed && shot.trajectory == Trajectory::Wave) return ShotPrediction::Blocked;
    }
    return ShotPrediction::StillInFlight;
}

/// A spread may have no middle projectile. It is blocked only if none of its projectiles flies as far as the target.
bool isSpreadShotBlocked(const AttackObstructionQuery& path, const Terrain& terrain) {
    const ProjectileDef& def = path.params.shot;
    if (path.params.effect != AbilityEffect::Projectile || def.arcHeight > 0 || def.count % 2 == 1) return false;
    return std::ranges::all_of(
        createVolley(makeCastAtTarget(path, 1), path.attacker, path.facing, 0), [&](const Projectile& shot) {
            const double range = distance(shot.position, path.target.clamp(shot.position)) - def.blastRadius;
            return range > 0 && terrain.isLineBlocked(shot.position, shot.position + normalized(shot.velocity) * range,
                                                      wallMaterials);
        });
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

bool isMeleeBlocked(const AttackObstructionQuery& path, const Terrain& terrain) {
    const AbilityParams& params = path.params;
    const Box body = path.attacker.box();
    const HitShape shape = *computeHitShape(params, path.attacker, path.facing);
    if (shape.overlaps(path.target)) return !shape.hits(path.target, body, terrain);
    if (!hasLineOfEffect(body, path.target, terrain)) return true;

    const AbilityMotion& motion = params.motion;
    const double travel = params.effect == AbilityEffect::Charge
                              ? params.distance
                              : motion.lungeDistance + motion.creepSpeed * (params.windup + params.active);
    const double gap = -shape.bounds().xs().intersection(path.target.xs()).size();
    return path.walks && gap > 0 && gap <= travel &&
           !isGroundPathClear(path.attacker, gap * sign(path.facing), terrain);
}

/// A leap flattens against a roof, so either an open line or an open arc will do.
bool isLeapBlocked(const AttackObstructionQuery& path, const Terrain& terrain) {
    if (hasLineOfEffect(path.attacker.box(), path.target, terrain)) return false;
    const AbilityParams arc{.effect = AbilityEffect::Projectile, .shot = {.arcHeight = path.params.motion.leapHeight}};
    return predictShot({arc, path.attacker, path.facing, path.walks, path.target}, 1, terrain) ==
           ShotPrediction::Blocked;
}

} // namespace

bool isAttackBlocked(const AttackObstructionQuery& path, const Terrain& terrain) {
    const AbilityParams& params = path.params;
    switch (params.effect) {
    case AbilityEffect::Melee:
    case AbilityEffect::Charge: return isHarmful(params.damageSpec) && isMeleeBlocked(path, terrain);
    case AbilityEffect::Projectile:
    case AbilityEffect::Shockwave: return !findClearArcHeightScale(path, terrain) || isSpreadShotBlocked(path, terrain);
    case AbilityEffect::Leap: return isHarmful(params.damageSpec) && isLeapBlocked(path, terrain);
    case AbilityEffect::Teleport:
    case AbilityEffect::Summon: break;
    }
    return false;
}

std::optional<double> findClearArcHeightScale(const AttackObstructionQuery& path, const Terrain& terrain) {
    if (predictShot(path, 1, terrain) != ShotPrediction::Blocked) return 1;
    if (path.params.effect != AbilityEffect::Projectile || path.params.shot.arcHeight == 0) return std::nullopt;
    for (const double scale : fallbackArcScales)
        if (predictShot(path, scale, terrain) == ShotPrediction::Arrives) return scale;
    return std::nullopt;
}

} // namespace ledgehound
