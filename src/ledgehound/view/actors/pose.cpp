#include <ledgehound/nav/air/air_cells.hpp>
#include <ledgehound/view/actors/pose.hpp>

namespace ledgehound {
namespace {

constexpr double strideTiles = 1.7;
constexpr double idleCycleSeconds = 1.6;
constexpr double flapCycleSeconds = 0.4;

PlaceholderPose loopingPose(PlaceholderClip clip, double turns) {
    return {clip,
            static_cast<int>((turns - std::floor(turns)) * PlaceholderPose::frameCount) % PlaceholderPose::frameCount};
}

PlaceholderPose attackPose(const AbilityCast& cast) {
    const int frame = static_cast<int>(std::lround(cast.progress() * (PlaceholderPose::frameCount - 1)));
    if (cast.part == AttackPhase::Windup) return {PlaceholderClip::Windup, frame};
    return {cast.part == AttackPhase::Active ? PlaceholderClip::Strike : PlaceholderClip::Recover, frame};
}

/// Steps follow the distance covered, not the clock, so feet do not slide at any speed.
PlaceholderPose movementPose(const Body& body, Facing facing, double seconds) {
    if (body.climbing()) return loopingPose(PlaceholderClip::Climb, body.position.y);
    if (!body.grounded())
        return loopingPose(body.velocity.y > 0 ? PlaceholderClip::Jump : PlaceholderClip::Fall,
                           seconds / flapCycleSeconds);
    if (std::abs(body.velocity.x) < minWalkAnimSpeed)
        return loopingPose(PlaceholderClip::Idle, seconds / idleCycleSeconds);
    return loopingPose(PlaceholderClip::Run, body.position.x * sign(facing) / strideTiles);
}

PlaceholderPose crawlPose(const Enemy& enemy, double seconds) {
    if (length(enemy.body.velocity) < minWalkAnimSpeed)
        return loopingPose(PlaceholderClip::Idle, seconds / idleCycleSeconds);
    return loopingPose(PlaceholderClip::Run,
                       positionAlongSurface(enemy) * sign(facingAlongSurface(enemy)) / strideTiles);
}

} // namespace

PlaceholderPose computePlaceholderPose(const Player& player, Tick now) {
    if (now < player.timers.hurtUntil || !player.alive()) return {PlaceholderClip::Hurt};
    if (player.dashing(now)) return {PlaceholderClip::Dash};
    if (const auto& cast = player.abilityState.cast)
        return cast->activity.strikesDown ? PlaceholderPose{PlaceholderClip::DownAttack} : attackPose(*cast);
    return movementPose(player.body, player.facing, secondsIn(now));
}

PlaceholderPose computePlaceholderPose(const Enemy& enemy, const EnemyDef& def, Tick now) {
    if (enemy.isHurtOrStaggered() || !enemy.alive()) return {PlaceholderClip::Hurt};
    if (enemy.abilityState.cast) return attackPose(*enemy.abilityState.cast);
    if (enemy.modifiers.frozen) return {PlaceholderClip::Recover};
    const double seconds = staggeredAnimSeconds(enemy.id, now);
    if (def.move.kind == LocomotionKind::Air) return loopingPose(PlaceholderClip::Fly, seconds / flapCycleSeconds);
    if (def.move.kind == LocomotionKind::Still) return loopingPose(PlaceholderClip::Idle, seconds / idleCycleSeconds);
    if (enemy.agent.clinging()) return crawlPose(enemy, seconds);
    return movementPose(enemy.body, enemy.facing, seconds);
}

Vec2 computeFeetPosition(const Body& body, Vec2 previous, double blend, const Terrain& terrain) {
    const Vec2 feet = lerp(previous, body.position, blend);
    if (!body.grounded() || body.platform.valid()) return feet;
    const auto groundBelow = [&](double dx) {
        return terrain.raycast(feet + Vec2{dx, 0.05}, feet + Vec2{dx, -body.size.x}, floorMaterials);
    };
    const auto middle = groundBelow(0);
    if (!middle) return feet;
    // A body that only overhangs a step has no slope under it, and stays level.
    for (const double dx : {0.0, -body.size.x / 2, body.size.x / 2})
        if (const auto hit = groundBelow(dx); hit && std::abs(hit->normal.x) > 0.01) return middle->point;
    return feet;
}

SurfacePlacement computeSurfacePlacement(const Enemy& enemy, double blend, const Terrain& terrain) {
    SurfacePlacement footPlacement{computeFeetPosition(enemy.body, enemy.previousPosition, blend, terrain), 0,
                                   enemy.facing};
    if (!enemy.agent.clinging()) return footPlacement;
    const Vec2 centre = footPlacement.feet + Vec2{0, enemy.body.size.y / 2};
    const Vec2 grip = enemy.agent.followState.segment.surfaceNormal;
    double least = length(enemy.body.size) / 2 + airAndCrawlHazardMargin;
    std::vector<Edge> edges;
    terrain.appendEdgesInArea(Box{centre, centre}.expanded(least), edges);
    for (const Edge& edge : edges) {
        const Vec2 point = nearestOnSegment(edge.a, edge.b, centre);
        const Vec2 up = normalized(centre - point);
        const bool holds = wallMaterials.has(edge.material) || (edge.material == TerrainMaterial::OneWay && grip.y > 0);
        if (!holds || dot(up, grip) < 0.1 || distance(point, centre) >= least) continue;
        least = distance(point, centre);
        // Angles are rounded, as each one needs its own cached texture.
        constexpr int notch = 15;
        const int rotationDegrees = notch * static_cast<int>(std::lround(std::atan2(-up.x, up.y) / radians(notch)));
        footPlacement = {point, rotationDegrees, facingAlongSurface(enemy)};
    }
    return footPlacement;
}

} // namespace ledgehound
