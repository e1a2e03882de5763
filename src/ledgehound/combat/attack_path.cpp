#include <ledgehound/combat/attack_path.hpp>
#include <ledgehound/combat/vitals.hpp>
#include <ledgehound/combat/volley.hpp>

namespace ledgehound {
namespace {

/// In the order in which they are tried, when the arc that the designer gave is blocked.
constexpr std::array otherArcScales{0.7, 0.45, 0.25, 0.1, 1.5, 2.2};
/// A shot is followed for this long, whatever its lifetime: one that would expire short of a wall is blocked too.
constexpr Tick longestForecast = 10 * ticksPerSecond;

enum class ShotFate : std::uint8_t { Arrives, Blocked, StillFlies };

Cast castAt(const AttackPath& path, double arcScale) {
    Cast cast{.technique = path.technique, .aim = path.target.centre(), .arcScale = arcScale};
    cast.heading = normalized(cast.aim - path.attacker.centre());
    return cast;
}

/// Flies the shot that is aimed at the target, as the tick would. In a fan, that is the middle one.
ShotFate forecastShot(const AttackPath& path, double arcScale, const Terrain& terrain) {
    const Body& body = path.attacker;
    Cast cast = castAt(path, arcScale);
    cast.technique.shot.count = 1;
    Projectile shot = volleyOf(cast, body, path.facing, 0)[0];
    if (terrain.blocks(body.centre(), shot.position, walls)) return ShotFate::Blocked;
    if (shot.trajectory == Trajectory::Straight && !terrain.blocks(shot.position, cast.aim, walls))
        return ShotFate::Arrives;

    // A wave has done its part once it runs under the target, who may be in the middle of a jump.
    const Box target = shot.trajectory == Trajectory::Wave
                           ? path.target.including(Vec2{path.target.centre().x, body.position.y})
                           : path.target;
    for (Tick tick = 0; tick < longestForecast; ++tick) {
        const bool clear = advance(shot, terrain);
        if (shot.meets(target, terrain)) return ShotFate::Arrives;
        if (!clear) return shot.blastHits(target, terrain) ? ShotFate::Arrives : ShotFate::Blocked;
        const bool passed = (shot.position.x - target.xs().clamp(shot.position.x)) * shot.velocity.x > 0;
        if (passed && shot.trajectory == Trajectory::Wave) return ShotFate::Blocked;
    }
    return ShotFate::StillFlies;
}

/// A fan may have no shot in its middle. It is of use if one of its shots flies as far as the target is.
bool fanIsBlocked(const AttackPath& path, const Terrain& terrain) {
    const ShotDef& def = path.technique.shot;
    if (path.technique.effect != Effect::Projectile || def.arcHeight > 0 || def.count % 2 == 1) return false;
    return std::ranges::all_of(volleyOf(castAt(path, 1), path.attacker, path.facing, 0), [&](const Projectile& shot) {
        const double range = distance(shot.position, path.target.clamp(shot.position)) - def.blastRadius;
        return range > 0 && terrain.blocks(shot.position, shot.position + normalized(shot.velocity) * range, walls);
    });
}

/// Whether a walker can go `run` to the side, with no gap, hazard or wall in its way.
bool groundIsClear(const Body& body, double run, const Terrain& terrain) {
    constexpr double steepestNormal = 0.9;
    const auto ground = terrain.cast(body.centre(), body.position - Vec2{0, body.size.x}, supports);
    // On a moving platform, or leaning over a ledge, there is no telling.
    if (!ground) return true;
    Vec2 end = ground->point;
    if (!followGround(end, run, terrain)) return false;
    if (terrain.overlaps(Box::spanning(body.centre(), end + Vec2{0, touchMargin}), {Material::Hazard})) return false;
    const Vec2 waist = end + Vec2{0, body.size.y / 2};
    const auto wall = terrain.cast(waist, waist + Vec2{sign(run) * body.size.x / 2, 0}, walls);
    return !wall || std::abs(wall->normal.x) < steepestNormal;
}

bool strikeIsBlocked(const AttackPath& path, const Terrain& terrain) {
    const Technique& technique = path.technique;
    const Box body = path.attacker.box();
    const HitShape shape = *hitShapeOf(technique, path.attacker, path.facing);
    if (shape.overlaps(path.target)) return !shape.hits(path.target, body, terrain);
    if (!exposedTo(body, path.target, terrain)) return true;

    const Motion& motion = technique.motion;
    const double travel = technique.effect == Effect::Charge
                              ? technique.distance
                              : motion.lunge + motion.creep * (technique.windup + technique.active);
    const double gap = -shape.bounds().xs().within(path.target.xs()).size();
    return path.walks && gap > 0 && gap <= travel && !groundIsClear(path.attacker, gap * sign(path.facing), terrain);
}

/// A leap flattens against a roof, so either an open line or an open arc will do.
bool leapIsBlocked(const AttackPath& path, const Terrain& terrain) {
    if (exposedTo(path.attacker.box(), path.target, terrain)) return false;
    const Technique arc{.effect = Effect::Projectile, .shot = {.arcHeight = path.technique.motion.leapHeight}};
    return forecastShot({arc, path.attacker, path.facing, path.walks, path.target}, 1, terrain) == ShotFate::Blocked;
}

} // namespace

bool isBlocked(const AttackPath& path, const Terrain& terrain) {
    const Technique& technique = path.technique;
    switch (technique.effect) {
    case Effect::Melee:
    case Effect::Charge: return harms(technique.blow) && strikeIsBlocked(path, terrain);
    case Effect::Projectile:
    case Effect::Shockwave: return !clearArcScale(path, terrain) || fanIsBlocked(path, terrain);
    case Effect::Leap: return harms(technique.blow) && leapIsBlocked(path, terrain);
    case Effect::Teleport:
    case Effect::Summon: break;
    }
    return false;
}

std::optional<double> clearArcScale(const AttackPath& path, const Terrain& terrain) {
    if (forecastShot(path, 1, terrain) != ShotFate::Blocked) return 1;
    if (path.technique.effect != Effect::Projectile || path.technique.shot.arcHeight == 0) return std::nullopt;
    for (const double scale : otherArcScales)
        if (forecastShot(path, scale, terrain) == ShotFate::Arrives) return scale;
    return std::nullopt;
}

} // namespace ledgehound
