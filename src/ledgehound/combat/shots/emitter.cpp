#include <ledgehound/combat/shots/emitter.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {
namespace {

constexpr double maxSnapDownDistance = 50;
/// With no ceiling this near, a shot that snaps to one starts at this height.
constexpr double maxSnapUpDistance = 8;

double drawAngleStep(const EmitDef& emit, int count, NumberSource& draw) {
    if (!emit.angleStep.isAlwaysZero()) return draw(emit.angleStep);
    // In a full circle the outermost two would be one.
    return std::min(draw(emit.spread) / std::max(1, count - 1), 360.0 / count);
}

/// Makes the shots of one emitter, on one side.
struct ShotFactory {
    const EmitDef& emit;
    const EmitSite& site;
    const Movesets& movesets;
    const Terrain& terrain;
    NumberSource& draw;
    ShotId id = movesets[site.moveset].blocks.findShot(emit.shotId);
    const ShotDef& def = movesets[site.moveset].blocks.shots[id.index()];

    bool isAimed() const { return emit.heading == Heading::Target; }

    /// At point-blank range the aim lies behind the muzzle, so an aimed shot leaves from the body's centre instead.
    Vec2 findRowCentre() const {
        const Vec2 anchor = emitAnchorPoint(emit, site);
        const Vec2 muzzle = anchor + emitOffset(emit, site);
        const bool shootsAtTarget = emit.anchor == Anchor::Self && isAimed() && def.motion.moves() &&
                                    emit.snap == SurfaceSnap::None && emit.offsetPerRepeat == Vec2{};
        const bool pointBlank =
            site.body.box().contains(site.aim.point) || dot(site.aim.point - muzzle, site.aim.direction) <= 0;
        return shootsAtTarget && pointBlank ? anchor : muzzle;
    }

    /// False if it has no floor to snap to.
    bool trySnap(Projectile& shot) const {
        const Vec2 half{0, shot.halfSize().y};
        if (emit.snap == SurfaceSnap::Floor) {
            const auto floor =
                terrain.raycast(shot.position, shot.position - Vec2{0, maxSnapDownDistance}, floorMaterials);
            if (floor) shot.position = floor->point + half;
            return floor.has_value();
        }
        if (emit.snap == SurfaceSnap::Ceiling) {
            const Vec2 top = shot.position + Vec2{0, maxSnapUpDistance};
            const auto ceiling = terrain.raycast(shot.position, top, wallMaterials);
            shot.position = (ceiling ? ceiling->point : top) - half;
        } else if (def.motion.terrain == TerrainResponse::FollowGround && emit.anchor == Anchor::Self) {
            shot.position.y = site.body.position.y + half.y;
        }
        return true;
    }

    void launch(Projectile& shot, double degrees) const {
        const Vec2 toAim = site.aim.point - shot.position;
        const bool aimIsInside = emit.anchor == Anchor::Self && site.body.box().contains(site.aim.point);
        Vec2 direction = directionOfHeading(emit.heading, {site.forward, aimIsInside ? Vec2{} : normalized(toAim),
                                                           normalized(site.body.centre() - shot.position)});
        if (def.motion.terrain == TerrainResponse::FollowGround)
            direction = {sign(facingFromDirection(direction.x, site.facing)), 0};
        // The speed is the first number drawn, so that it can be drawn again here.
        NumberSource again = draw;
        const double speed = std::abs(again(def.motion.speed));
        Motion& motion = shot.motion = startMotion(def.motion, direction, site.facing, draw);
        if (const double height = draw(def.arcHeight); height > 0)
            setArcTrajectory(motion, toAim, height * site.aim.arcHeightScale, speed);
        const Vec2 rotation = rotationByDegrees(degrees);
        motion.velocity = rotate(motion.velocity, rotation);
        motion.direction = rotate(motion.direction, rotation);
        if (def.motion.isRigid()) return makeRigid(shot);
        setRange(shot, speed);
        if (def.orbitRadius > 0) {
            shot.ownerLink = OwnerLink::Orbits;
            shot.ownerOffset = motion.direction * def.orbitRadius;
            shot.position = site.body.centre() + shot.ownerOffset;
            motion.velocity = Vec2{-motion.velocity.y, motion.velocity.x} * sign(site.facing);
            motion.terrain = TerrainResponse::Ignore;
        }
    }

    void makeRigid(Projectile& shot) const {
        shot.expiryTick = shot.startTick + secondsToTicks(draw(def.lifetime));
        shot.rigid = {def.mass, def.chainLength, -sign(site.facing) * def.whirl, def.returns};
        if (def.chainLength == 0) return;
        shot.ownerLink = OwnerLink::Chained;
        shot.ownerOffset = shot.position - site.body.centre();
    }

    /// Its distance replaces its lifetime, if its speed never changes.
    void setRange(Projectile& shot, double speed) const {
        constexpr double longestFlight = 1e4;
        Motion& motion = shot.motion;
        const double range = draw(def.distance);
        double seconds = draw(def.lifetime);
        if (range > 0 && def.returns) {
            shot.range = range;
            shot.ownerLink = OwnerLink::WillReturn;
            shot.ownerOffset = {0, shot.position.y - site.body.centre().y};
            motion.acceleration = -speed * speed / (2 * std::max(range, 0.01));
            motion.maxSpeed = speed;
            seconds = std::max(seconds, std::min(5 * range / std::max(speed, 0.1), longestFlight));
        } else if (range > 0 && speed > 0 && motion.acceleration == 0 && motion.gravity == 0) {
            seconds = std::min(range / speed, longestFlight);
        } else {
            shot.range = range;
        }
        shot.expiryTick = shot.startTick + secondsToTicks(seconds);
    }

    Projectile makeShotAt(Vec2 position) const {
        return {.position = position,
                .startTick = site.now + secondsToTicks(draw(emit.markerSeconds)),
                .owner = site.owner,
                .target = site.aim.target,
                .team = site.team,
                .radius = draw(def.radius),
                .size = def.size,
                .whenStruck = def.whenStruck,
                .emits = !def.emits.empty(),
                .hasWhileCondition = !def.whileCondition.empty(),
                .payload = drawPayload(def.payload, movesets, site.moveset, site.damageScale, draw),
                .blastRadius = draw(def.blastRadius),
                .piercesLeft = !def.outlastsHits()   ? 0
                               : def.pierceLimit > 0 ? def.pierceLimit
                                                     : -1,
                .markedTick = site.now,
                .moveset = site.moveset,
                .shot = id,
                .seed = draw.nextSeed(),
                .firstAncestor = site.firstAncestor,
                .damageScale = site.damageScale,
                .credited = site.credited};
    }

    void emitAll(FunctionRef<void(const Projectile&, bool)> visit) const {
        const int count = site.countOverride ? *site.countOverride : draw.whole(emit.count);
        const double step = drawAngleStep(emit, count, draw);
        const double turned = draw(emit.anglePerRepeat) * site.repeatIndex;
        const Vec2 centre = findRowCentre();
        for (int index = 0; index < count; ++index) {
            const double place = index - (count - 1) / 2.0;
            Projectile shot = makeShotAt(centre + mirrorByFacing(emit.spacing * place, site.facing) +
                                         draw.offsetWithin(emit.scatter));
            const auto wall = def.motion.terrain == TerrainResponse::Ignore
                                  ? std::nullopt
                                  : terrain.raycast(emitAnchorPoint(emit, site), shot.position, wallMaterials);
            if (wall)
                shot.position = wall->point;
            else if (!trySnap(shot))
                continue;
            launch(shot, step * place + sign(site.facing) * (draw(emit.angle) + turned));
            shot.previousPosition = shot.position;
            visit(shot, wall.has_value());
        }
    }
};

/// The same site, as in a mirror that stands at its middle.
EmitSite mirrorEmitSite(EmitSite site, Anchor anchor) {
    site.facing = facingFromDirection(-sign(site.facing), site.facing);
    site.forward.x = -site.forward.x;
    if (anchor != Anchor::Self) return site;
    site.aim.point.x = 2 * site.body.position.x - site.aim.point.x;
    site.aim.direction.x = -site.aim.direction.x;
    return site;
}

} // namespace

EmitSite makeEmitSite(const CombatContext& context, const CastAim& aim) {
    const Actor& self = context.self;
    const Target& target = context.findTarget(aim.target);
    return {self.id,
            self.team,
            currentMovesetId(self.kind),
            self.body,
            self.facing,
            {sign(self.facing), 0},
            aim,
            target.present ? target.box.centre() : aim.point,
            self.modifiers.damageDealt,
            0,
            context.now(),
            std::nullopt,
            self.firstAncestor()};
}

EmitSite makeEmitSite(const CombatContext& context, std::size_t track) {
    const AbilityCast& cast = *context.self.abilityState.cast;
    EmitSite site = makeEmitSite(context, cast.aim);
    site.moveset = cast.moveset;
    site.repeatIndex = cast.tracks[track].repeatIndex;
    return site;
}

EmitSite makeEmitSite(const Projectile& shot, std::optional<Vec2> targetCentre, Tick now) {
    // It may have ended on a wall's very face.
    const Vec2 position = shot.position - normalized(shot.position - shot.previousPosition) * bodyContactMargin;
    const Vec2 forward = shot.motion.direction;
    const Vec2 aim = targetCentre.value_or(position + forward);
    return {.owner = shot.owner,
            .team = shot.team,
            .moveset = shot.moveset,
            .body = {.position = position},
            .facing = facingFromDirection(forward.x, Facing::Right),
            .forward = forward,
            .aim = {shot.target, aim, normalized(aim - position)},
            .targetPoint = aim,
            .damageScale = shot.damageScale,
            .now = now,
            .firstAncestor = shot.firstAncestor,
            .credited = shot.credited};
}

Vec2 emitAnchorPoint(const EmitDef& emit, const EmitSite& site) {
    if (emit.anchor == Anchor::Self) return site.body.centre();
    return emit.anchor == Anchor::Aim ? site.aim.point : site.targetPoint;
}

Vec2 emitOffset(const EmitDef& emit, const EmitSite& site) {
    return mirrorByFacing(emit.offset + emit.offsetPerRepeat * site.repeatIndex, site.facing);
}

void forEachEmittedProp(const EmitDef& emit, const EmitSite& site, const Terrain& terrain, NumberSource draw,
                        FunctionRef<void(Vec2, Vec2)> visit) {
    const int count = draw.whole(emit.count);
    const double step = drawAngleStep(emit, count, draw);
    const double turned = draw(emit.anglePerRepeat) * site.repeatIndex;
    const Vec2 anchor = emitAnchorPoint(emit, site);
    for (int index = 0; index < count; ++index) {
        const double place = index - (count - 1) / 2.0;
        const Vec2 centre = anchor + emitOffset(emit, site) + mirrorByFacing(emit.spacing * place, site.facing) +
                            draw.offsetWithin(emit.scatter);
        const Vec2 heading = directionOfHeading(
            emit.heading, {site.forward, normalized(site.aim.point - centre), normalized(site.body.centre() - centre)});
        const Vec2 direction =
            rotate(heading, rotationByDegrees(step * place + sign(site.facing) * (draw(emit.angle) + turned)));
        if (const double speed = draw(emit.propSpeed); !terrain.isLineBlocked(anchor, centre, wallMaterials))
            visit(centre, direction * speed);
    }
}

void forEachEmittedShot(const EmitDef& emit, const EmitSite& site, const Movesets& movesets, const Terrain& terrain,
                        NumberSource draw, FunctionRef<void(const Projectile&, bool)> visit) {
    ShotFactory{emit, site, movesets, terrain, draw}.emitAll(visit);
    if (emit.bothWays) ShotFactory{emit, mirrorEmitSite(site, emit.anchor), movesets, terrain, draw}.emitAll(visit);
}

} // namespace ledgehound
