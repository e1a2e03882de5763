#include <ledgehound/combat/volley.hpp>
#include <ledgehound/core/math.hpp>

namespace ledgehound {
namespace {

/// In one stride, a wave follows ground that rises or falls by this much.
constexpr double maxShockwaveRise = 0.3;
constexpr double maxShockwaveDrop = 0.75;

Vec2 rotateByDegrees(Vec2 vector, double degrees) {
    const double cosine = math::cos(radians(degrees));
    const double sine = math::sin(radians(degrees));
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

/// The designer sets the height and the speed, so the gravity is chosen to land the projectile at `offset`.
void setArcTrajectory(Projectile& shot, Vec2 offset, double height, double speed) {
    const double rise = std::max(offset.y, 0.0) + height;
    const double seconds = std::max(secondsPerTick, std::max(std::abs(offset.x), 2 * height) / speed);
    shot.trajectory = Trajectory::Arc;
    const double root = (std::sqrt(2 * rise) + std::sqrt(2 * (rise - offset.y))) / seconds;
    shot.gravity = root * root;
    shot.velocity = {offset.x / seconds, std::sqrt(2 * shot.gravity * rise)};
}

Volley createProjectiles(const AbilityCast& cast, const Body& body, Facing facing, Tick now) {
    // At point-blank range the aim lies behind the muzzle, so the shot leaves from the body's centre instead.
    const bool inOwnBody = body.box().contains(cast.aim);
    Vec2 muzzle = computeMuzzlePosition(cast.params, body, facing);
    if (inOwnBody || dot(cast.aim - muzzle, cast.aimDirection) <= 0) muzzle = body.centre();
    const Vec2 direction = inOwnBody ? Vec2{sign(facing), 0} : normalized(cast.aim - muzzle);

    const AbilityParams& params = cast.params;
    const ProjectileDef& def = params.shot;
    Projectile shot{.position = muzzle,
                    .previousPosition = muzzle,
                    .velocity = direction * params.speed,
                    .radius = def.radius,
                    .damageSpec = params.damageSpec,
                    .expiryTick = now + secondsToTicks(def.lifetime),
                    .blastRadius = def.blastRadius};
    if (def.arcHeight > 0) setArcTrajectory(shot, cast.aim - muzzle, def.arcHeight * cast.arcHeightScale, params.speed);

    Volley volley;
    // In a full circle the outermost two would be one.
    const double step = std::min(def.spread / std::max(1, def.count - 1), 360.0 / def.count);
    for (int index = 0; index < def.count; ++index) {
        volley.push(shot);
        volley.back().velocity = rotateByDegrees(shot.velocity, step * (index - (def.count - 1) / 2.0));
    }
    return volley;
}

Volley createShockwaves(const AbilityParams& params, const Body& body, Facing facing, Tick now) {
    const double radius = params.shot.waveHeight / 2;
    const Vec2 start = body.position + Vec2{0, radius};
    Volley volley;
    for (const double directionSign : {1, -1})
        if (directionSign > 0 || params.shot.bothWays)
            volley.push({.position = start,
                         .previousPosition = start,
                         .velocity = mirrorByFacing({directionSign * params.speed, 0}, facing),
                         .radius = radius,
                         .damageSpec = params.damageSpec,
                         .expiryTick = now + secondsToTicks(params.distance / params.speed),
                         .trajectory = Trajectory::Wave});
    return volley;
}

bool advanceShockwave(Projectile& wave, const Terrain& terrain) {
    const Vec2 middle{0, wave.radius};
    Vec2 point = wave.position - middle;
    const bool unbroken = tryMoveAlongGround(point, wave.velocity.x * secondsPerTick, terrain);
    wave.position = point + middle;
    return unbroken;
}

} // namespace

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

Volley createVolley(const AbilityCast& cast, const Body& body, Facing facing, Tick now) {
    if (cast.params.effect == AbilityEffect::Shockwave) return createShockwaves(cast.params, body, facing, now);
    if (cast.params.effect != AbilityEffect::Projectile) return {};
    return createProjectiles(cast, body, facing, now);
}

bool advanceProjectile(Projectile& shot, const Terrain& terrain) {
    shot.previousPosition = shot.position;
    if (shot.trajectory == Trajectory::Wave) return advanceShockwave(shot, terrain);
    const Vec2 pull{0, -shot.gravity * secondsPerTick};
    shot.position += (shot.velocity + pull / 2) * secondsPerTick;
    shot.velocity += pull;
    const bool falling = shot.trajectory == Trajectory::Arc && shot.position.y < shot.previousPosition.y;
    const auto wall = terrain.raycast(shot.previousPosition, shot.position, falling ? floorMaterials : wallMaterials);
    if (wall) shot.position = wall->point;
    return !wall;
}

} // namespace ledgehound
