#pragma once

#include <ledgehound/nav/route.hpp>
#include <ledgehound/sim/setup.hpp>

namespace ledgehound {

/// Every brain runs, and every enemy knows where the player is, survives its blows and never gives up.
inline Data relentless(Data data) {
    data.game.maxActive = 0;
    for (EnemyDef& enemy : data.enemies) {
        enemy.senses.chaseRadius = enemy.senses.visionRadius = enemy.senses.loseRadius = 1000;
        enemy.senses.leashRadius = 0;
        enemy.senses.needsSight = false;
        enemy.brain.patience = 600;
        enemy.health.hp = 10'000;
    }
    return data;
}

/// Random places within `radius` of `target`, on floors from which a route leads there.
inline std::vector<Vec2> placesLeadingTo(Vec2 target, double radius, std::size_t count, const NavMesh& mesh) {
    const Spot end = mesh.map().below(target).value();
    RouteField field;
    field.search(mesh, std::array{Terminus{end.surface, {end.at.x, end.at.x}}});
    const Box area = Box{target, target}.grown(radius);
    const Range xs = area.xs().within({0, mesh.terrain().size().x});
    const Range ys = area.ys().within({0, mesh.terrain().size().y});

    Random random{3};
    std::vector<Vec2> places;
    while (places.size() < count) {
        const auto spot =
            mesh.map().nearest({xs.min + random.unit() * xs.size(), ys.min + random.unit() * ys.size()}, 1);
        if (spot && field.adviceAt(mesh, *spot))
            places.push_back(mesh.surface(spot->surface).nearest(spot->at, mesh.profile()));
    }
    return places;
}

/// A player who cannot be hurt, and enemies of these kinds in turn at these places.
inline Setup hordeAt(std::span<const Vec2> places, std::span<const std::string_view> kinds, Vec2 player) {
    Setup setup{.placed = false, .playerAt = player, .god = true};
    for (const Vec2 place : places)
        setup.spawns.push_back({.id = std::string{kinds[setup.spawns.size() % kinds.size()]}, .at = place});
    return setup;
}

} // namespace ledgehound
