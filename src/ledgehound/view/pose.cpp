#include <ledgehound/nav/air_cells.hpp>
#include <ledgehound/view/pose.hpp>

namespace ledgehound {
namespace {

constexpr double strideTiles = 1.7;
constexpr double breathSeconds = 1.6;
constexpr double flapSeconds = 0.4;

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

/// The way that a crawler's figure looks when it faces right.
Vec2 forwardOf(const Leg& leg) { return {leg.up.y, -leg.up.x}; }

Pose crawling(const Enemy& enemy, double seconds) {
    if (length(enemy.body.velocity) < slowestWalk) return looping(Clip::Idle, seconds / breathSeconds);
    return looping(Clip::Run, placeAlongSurface(enemy) * sign(facingAlongSurface(enemy)) / strideTiles);
}

} // namespace

Facing facingAlongSurface(const Enemy& enemy) {
    const Leg& leg = enemy.agent.itinerary.leg;
    const bool onWall = std::abs(leg.up.x) > std::abs(leg.up.y);
    return facingAlong(dot(onWall ? leg.heading : Vec2{sign(enemy.facing), 0}, forwardOf(leg)), enemy.facing);
}

double placeAlongSurface(const Enemy& enemy) { return dot(enemy.body.position, forwardOf(enemy.agent.itinerary.leg)); }

Pose poseOf(const Player& player, Tick now) {
    if (now < player.timers.hurtUntil || !player.alive()) return {Clip::Hurt};
    if (player.dashing(now)) return {Clip::Dash};
    if (const auto& cast = player.arsenal.cast) {
        const Vec2 offset = cast->technique.hitOffset;
        return -offset.y > std::abs(offset.x) ? Pose{Clip::Plunge} : attacking(*cast);
    }
    return moving(player.body, player.facing, secondsIn(now));
}

Pose poseOf(const Enemy& enemy, const EnemyDef& def, Tick now) {
    if (enemy.reeling() || !enemy.alive()) return {Clip::Hurt};
    if (enemy.arsenal.cast) return attacking(*enemy.arsenal.cast);
    const double seconds = clockOf(enemy.id, now);
    if (def.move.kind == Locomotion::Air) return looping(Clip::Fly, seconds / flapSeconds);
    if (def.move.kind == Locomotion::Still) return looping(Clip::Idle, seconds / breathSeconds);
    if (enemy.agent.clinging()) return crawling(enemy, seconds);
    return moving(enemy.body, enemy.facing, seconds);
}

Vec2 feetOf(const Body& body, Vec2 previous, double blend, const Terrain& terrain) {
    const Vec2 feet = lerp(previous, body.position, blend);
    if (!body.grounded() || body.platform.valid()) return feet;
    const auto groundBelow = [&](double dx) {
        return terrain.cast(feet + Vec2{dx, 0.05}, feet + Vec2{dx, -body.size.x}, supports);
    };
    const auto middle = groundBelow(0);
    if (!middle) return feet;
    // A body that only overhangs a step has no slope under it, and stays level.
    for (const double dx : {0.0, -body.size.x / 2, body.size.x / 2})
        if (const auto hit = groundBelow(dx); hit && std::abs(hit->normal.x) > 0.01) return middle->point;
    return feet;
}

Stance stanceOf(const Enemy& enemy, double blend, const Terrain& terrain) {
    Stance stance{feetOf(enemy.body, enemy.previous, blend, terrain), 0, enemy.facing};
    if (!enemy.agent.clinging()) return stance;
    const Vec2 centre = stance.feet + Vec2{0, enemy.body.size.y / 2};
    const Vec2 grip = enemy.agent.itinerary.leg.up;
    double least = length(enemy.body.size) / 2 + berth;
    std::vector<Edge> edges;
    terrain.gather(Box{centre, centre}.grown(least), edges);
    for (const Edge& edge : edges) {
        const Vec2 point = nearestOnSegment(edge.a, edge.b, centre);
        const Vec2 up = normalized(centre - point);
        const bool holds = walls.has(edge.material) || (edge.material == Material::OneWay && grip.y > 0);
        if (!holds || dot(up, grip) < 0.1 || distance(point, centre) >= least) continue;
        least = distance(point, centre);
        // Each angle is painted once, so there are only so many.
        constexpr int notch = 15;
        const int turn = notch * static_cast<int>(std::lround(std::atan2(-up.x, up.y) / radians(notch)));
        stance = {point, turn, facingAlongSurface(enemy)};
    }
    return stance;
}

} // namespace ledgehound
