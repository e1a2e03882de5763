#pragma once

#include <ledgehound/nav/route.hpp>
#include <ledgehound/sim/setup.hpp>

namespace ledgehound {

/// Every brain runs, and every enemy knows where the player is, survives its hits and never gives up.
inline Data withRelentlessEnemies(Data data) {
    data.game.maxActiveEnemies = 0;
    for (EnemyDef& enemy : data.enemies) {
        enemy.senses.chaseRadius = enemy.senses.visionRadius = enemy.senses.loseRadius = 1000;
        enemy.senses.leashRadius = 0;
        enemy.senses.needsSight = false;
        enemy.brain.unreachablePatienceSeconds = 600;
        enemy.health.hp = 10'000;
    }
    return data;
}

/// Random places within `radius` of `target`, on floors from which a route leads there.
inline std::vector<Vec2> randomPositionsWithRouteTo(Vec2 target, double radius, std::size_t count,
                                                    const NavMesh& mesh) {
    const SurfacePoint end = mesh.surfaceMap().floorBelow(target).value();
    RouteField field;
    field.search(mesh, std::array{GoalSpan{end.surface, {end.at.x, end.at.x}}});
    const Box area = Box{target, target}.expanded(radius);
    const Range xs = area.xs().intersection({0, mesh.terrain().size().x});
    const Range ys = area.ys().intersection({0, mesh.terrain().size().y});

    Random random{3};
    std::vector<Vec2> places;
    while (places.size() < count) {
        const auto spot = mesh.surfaceMap().nearest(
            {xs.min + random.nextDouble() * xs.size(), ys.min + random.nextDouble() * ys.size()}, 1);
        if (spot && field.nextStepAt(mesh, *spot))
            places.push_back(mesh.surface(spot->surface).nearest(spot->at, mesh.profile()));
    }
    return places;
}

/// A player who cannot be hurt, and enemies of these kinds in turn at these places.
inline Setup makeHordeSetup(std::span<const Vec2> places, std::span<const std::string_view> kinds, Vec2 player) {
    Setup setup{.placed = false, .playerAt = player, .god = true};
    for (const Vec2 place : places)
        setup.spawns.push_back({.id = std::string{kinds[setup.spawns.size() % kinds.size()]}, .at = place});
    return setup;
}

} // namespace ledgehound
