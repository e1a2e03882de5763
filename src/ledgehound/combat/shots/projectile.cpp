#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/shots/projectile.hpp>
#include <ledgehound/combat/shots/rigid_shot.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {
namespace {

/// The fractions of `motion` for which a coordinate that starts at `from` is within `range`.
Range fractionsWithinRange(Range range, double from, double motion) {
    if (motion == 0) return range.contains(from) ? Range{0, 1} : Range{1, 0};
    const double first = (range.min - from) / motion;
    const double second = (range.max - from) / motion;
    return {std::min(first, second), std::max(first, second)};
}

/// A shot may have ended on a wall's very face, from which a ray could go either way.
Box hitSourceBoxAt(const Projectile& shot, double fraction) {
    const Vec2 travelled = shot.position - shot.previousPosition;
    const Vec2 point =
        shot.previousPosition + normalized(travelled) * std::max(0.0, length(travelled) * fraction - bodyContactMargin);
    return {point, point};
}

/// In one stride, a wave follows ground that rises or falls by this much.
constexpr double maxShockwaveRise = 0.3;
constexpr double maxShockwaveDrop = 0.75;

/// Whether a round shot comes within its radius of `box` in this part of its way.
bool passesWithinRadius(const Projectile& shot, const Box& box, Range fractions) {
    // Along a line, the distance to a box has one minimum, which this search closes in on.
    constexpr int steps = 12;
    const auto gapAt = [&](double fraction) {
        const Vec2 point = lerp(shot.previousPosition, shot.position, fraction);
        return distance(point, box.clamp(point));
    };
    for (int step = 0; step < steps && gapAt(fractions.middle()) > shot.radius; ++step) {
        const double third = fractions.size() / 3;
        if (gapAt(fractions.min + third) < gapAt(fractions.max - third))
            fractions.max -= third;
        else
            fractions.min += third;
    }
    return gapAt(fractions.middle()) <= shot.radius;
}

ShotFlight advanceAlongGround(Projectile& wave, double run, const Terrain& terrain) {
    const Vec2 middle{0, wave.halfSize().y};
    Vec2 point = wave.position - middle;
    const bool unbroken = tryMoveAlongGround(point, run, terrain);
    wave.position = point + middle;
    return unbroken ? ShotFlight::Continues : ShotFlight::EndedAtTerrain;
}

/// Terrain stops a shot at its centre, so that a large one gets through a gap. A falling one stops on one-way
/// platforms.
ShotFlight advanceToFirstWall(Projectile& shot, Vec2 step, const Terrain& terrain) {
    shot.position += step;
    if (step == Vec2{}) return ShotFlight::Continues;
    const bool falling = shot.motion.gravity > 0 && shot.position.y < shot.previousPosition.y;
    const auto wall = terrain.raycast(shot.previousPosition, shot.position, falling ? floorMaterials : wallMaterials);
    if (wall) shot.position = wall->point;
    return wall ? ShotFlight::EndedAtTerrain : ShotFlight::Continues;
}

ShotFlight advanceAsBox(Projectile& shot, Vec2 step, CollisionQuery& collision) {
    const SlideResult slide =
        slideBox(shot.motion, Box{shot.position, shot.position}.expanded(shot.halfSize()), step, collision);
    shot.position += slide.displacement;
    if (!slide.stopped) return ShotFlight::Continues;
    if (shot.motion.terrain != TerrainResponse::Stick) return ShotFlight::EndedAtTerrain;
    shot.motion = {.direction = shot.motion.direction, .age = shot.motion.age};
    return ShotFlight::Continues;
}

/// With only the terrain. In the game it moves together with the props.
void advanceRigidShotAlone(Projectile& shot, const ShotGuides& guides, CollisionQuery& collision) {
    RigidBody body = makeRigidBody(shot, guides.owner);
    std::vector<RigidImpact> impacts;
    stepRigidBodies({&body, 1}, collision, impacts);
    applyRigidStep(shot, body);
}

Vec2 stepOrbit(Projectile& shot, Vec2 centre) {
    const double turn =
        cross(shot.ownerOffset, shot.motion.velocity) / dot(shot.ownerOffset, shot.ownerOffset) * secondsPerTick;
    const Vec2 rotation{math::cos(turn), math::sin(turn)};
    shot.ownerOffset = rotate(shot.ownerOffset, rotation);
    shot.motion.velocity = rotate(shot.motion.velocity, rotation);
    ++shot.motion.age;
    return centre + shot.ownerOffset - shot.position;
}

/// It turns at a standstill, and then speeds up as quickly as it slowed down. False once it is back.
bool steerReturn(Projectile& shot, std::optional<Vec2> owner) {
    Motion& motion = shot.motion;
    const double speed = length(motion.velocity);
    if (shot.ownerLink == OwnerLink::WillReturn) {
        if (speed > -motion.acceleration * secondsPerTick && motion.travelled < shot.range) return true;
        shot.ownerLink = OwnerLink::Returning;
        motion = {.direction = -motion.direction,
                  .acceleration = -motion.acceleration,
                  .maxSpeed = motion.maxSpeed,
                  .age = motion.age,
                  .terrain = motion.terrain};
    }
    if (!owner) return true;
    const Vec2 way = *owner + shot.ownerOffset - shot.position;
    if (length(way) <= speed * secondsPerTick + shot.radius) return false;
    motion.direction = normalized(way);
    motion.velocity = motion.direction * length(motion.velocity);
    return true;
}

} // namespace

std::optional<double> Projectile::findSweptHitFraction(const Box& box, const Terrain& terrain) const {
    const Box grown = box.expanded(halfSize());
    const Vec2 step = position - previousPosition;
    const Range inside = Range{0, 1}
                             .intersection(fractionsWithinRange(grown.xs(), previousPosition.x, step.x))
                             .intersection(fractionsWithinRange(grown.ys(), previousPosition.y, step.y));
    if (inside.empty() || (size == Vec2{} && !passesWithinRadius(*this, box, inside))) return std::nullopt;
    if (motion.terrain == TerrainResponse::Ignore) return inside.min;
    for (const double fraction : {inside.min, inside.max})
        if (hasLineOfEffect(hitSourceBoxAt(*this, fraction), box, terrain)) return fraction;
    return std::nullopt;
}

bool Projectile::blastHits(const Box& box, const Terrain& terrain) const {
    if (blastRadius == 0) return false;
    const Box centre{position, position};
    return HitShape{centre, blastRadius}.hits(box, hitSourceBoxAt(*this, 1), terrain) ||
           HitShape{centre.expanded(halfSize() + Vec2{bodyContactMargin, bodyContactMargin})}.hits(
               box, hitSourceBoxAt(*this, 1), terrain);
}

ShotFlight advanceProjectile(Projectile& shot, const ShotGuides& guides, CollisionQuery& collision) {
    if (shot.isRigid()) {
        advanceRigidShotAlone(shot, guides, collision);
        return ShotFlight::Continues;
    }
    shot.previousPosition = shot.position;
    if (shot.ownerLink == OwnerLink::Orbits) {
        if (!guides.owner) return ShotFlight::Finished;
        shot.position += stepOrbit(shot, *guides.owner);
        return ShotFlight::Continues;
    }
    if (shot.ownerLink == OwnerLink::None ? shot.range > 0 && shot.motion.travelled >= shot.range
                                          : !steerReturn(shot, guides.owner))
        return ShotFlight::Finished;
    const Vec2 step = stepMotion(shot.motion, shot.position, guides.target);
    if (shot.motion.terrain == TerrainResponse::FollowGround)
        return advanceAlongGround(shot, step.x, collision.terrain());
    if (shot.motion.terrain != TerrainResponse::Stop) return advanceAsBox(shot, step, collision);
    const ShotFlight flight = advanceToFirstWall(shot, step, collision.terrain());
    if (flight == ShotFlight::Continues || shot.ownerLink != OwnerLink::WillReturn) return flight;
    // A wall only turns it back early.
    shot.position = shot.previousPosition;
    shot.motion.velocity = {};
    return ShotFlight::Continues;
}

bool tryMoveAlongGround(Vec2& point, double run, const Terrain& terrain) {
    // In short strides, so that however far it goes, it crosses no gap.
    constexpr double longestStride = 0.15;
    const int strides = static_cast<int>(std::ceil(std::abs(run) / longestStride));
    const Vec2 stride{run / std::max(strides, 1), 0};
    const Vec2 up{0, maxShockwaveRise};
    for (int count = 0; count < strides; ++count) {
        const Vec2 above = point + up;
        if (terrain.raycast(above, above + stride, wallMaterials)) return false;
        const auto ground = terrain.raycast(above + stride, point + stride - Vec2{0, maxShockwaveDrop}, floorMaterials);
        if (!ground) return false;
        point = ground->point;
    }
    return true;
}

} // namespace ledgehound
