#include <ledgehound/view/pose.hpp>

namespace ledgehound {
namespace {

constexpr double strideTiles = 1.7;
constexpr double breathSeconds = 1.6;
constexpr double flapSeconds = 0.4;
constexpr double slowestWalk = 0.2;

Pose looping(Clip clip, double turns) {
    return {clip, static_cast<int>((turns - std::floor(turns)) * Pose::frames) % Pose::frames};
}

Pose attacking(const Cast& cast) {
    const int frame = static_cast<int>(std::lround(cast.progress() * (Pose::frames - 1)));
    if (cast.part == AttackPart::Windup) return {Clip::Windup, frame};
    return {cast.part == AttackPart::Active ? Clip::Strike : Clip::Recover, frame};
}

/// Steps follow the distance covered, not the clock, so feet do not slide at any speed.
Pose moving(const Body& body, Facing facing, double seconds) {
    if (body.climbing()) return looping(Clip::Climb, body.position.y);
    if (!body.grounded()) return looping(body.velocity.y > 0 ? Clip::Jump : Clip::Fall, seconds / flapSeconds);
    if (std::abs(body.velocity.x) < slowestWalk) return looping(Clip::Idle, seconds / breathSeconds);
    return looping(Clip::Run, body.position.x * sign(facing) / strideTiles);
}

} // namespace

Pose poseOf(const Player& player, Tick now) {
    if (now < player.timers.hurtUntil) return {Clip::Hurt};
    if (player.dashing(now)) return {Clip::Dash};
    if (const auto& cast = player.arsenal.cast) {
        const Vec2 offset = cast->technique.hitOffset;
        return -offset.y > std::abs(offset.x) ? Pose{Clip::Plunge} : attacking(*cast);
    }
    return moving(player.body, player.facing, secondsIn(now));
}

Pose poseOf(const Enemy& enemy, const EnemyDef& def, Tick now) {
    if (enemy.mind.state == StateId::Hurt || enemy.mind.state == StateId::Stagger) return {Clip::Hurt};
    if (enemy.arsenal.cast) return attacking(*enemy.arsenal.cast);
    // Each keeps its own time, so that a crowd does not breathe as one.
    const double seconds = secondsIn(now) + 0.37 * enemy.id.value;
    if (def.move.kind == Locomotion::Air) return looping(Clip::Fly, seconds / flapSeconds);
    if (def.move.kind == Locomotion::Still) return looping(Clip::Idle, seconds / breathSeconds);
    return moving(enemy.body, enemy.facing, seconds);
}

Vec2 feetOf(const Body& body, Vec2 previous, double blend, const Terrain& terrain) {
    const Vec2 feet = lerp(previous, body.position, blend);
    if (!body.grounded() || body.platform.valid()) return feet;
    const Materials floors = walls | Materials{Material::OneWay};
    const auto groundBelow = [&](double dx) {
        return terrain.cast(feet + Vec2{dx, 0.05}, feet + Vec2{dx, -body.size.x}, floors);
    };
    const auto middle = groundBelow(0);
    if (!middle) return feet;
    // A body that only overhangs a step has no slope under it, and stays level.
    for (const double dx : {0.0, -body.size.x / 2, body.size.x / 2})
        if (const auto hit = groundBelow(dx); hit && std::abs(hit->normal.x) > 0.01) return middle->point;
    return feet;
}

} // namespace ledgehound
