#include <ledgehound/overlay/handling/room_edits.hpp>
#include <ledgehound/sim/pairing.hpp>
#include <ledgehound/sim/places.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// A floor this near under the feet draws them on to it.
constexpr double pull = 0.75;
/// Between a clone and its original, and between the last patrol point and a new one.
constexpr double elbowRoom = 0.75;
constexpr double patrolStep = 2;

std::string textOf(Vec2 point) { return fmt::format("({:g}, {:g})", point.x, point.y); }

/// The nearest corner of the grid's cell where it fits.
std::optional<Vec2> fitOnGrid(const Terrain& terrain, Vec2 feet, Vec2 size, double perTile) {
    std::optional<Vec2> best;
    const Vec2 cells = feet * perTile;
    for (const double x : {std::floor(cells.x), std::ceil(cells.x)})
        for (const double y : {std::floor(cells.y), std::ceil(cells.y)})
            if (const Vec2 corner = Vec2{x, y} / perTile; terrain.fits(Box::standingAt(corner, size)) &&
                                                          (!best || distance(corner, feet) < distance(*best, feet)))
                best = corner;
    return best;
}

void forget(RoomDef& room, const Placement& gone) {
    for (Placement& actor : room.actors) std::erase(actor.spawnsAfter, gone.name);
    for (DoorDef& door : room.doors) std::erase(door.opensAfter, gone.name);
    std::erase_if(room.arenas, [&](const ArenaDef& arena) {
        const auto fights = [&](const Placement& actor) { return hosts(arena, actor); };
        return fights(gone) && std::ranges::none_of(room.actors, fights);
    });
}

/// Gives a placed enemy patrol points of its own: those that it walks between now, as `change` leaves them.
template <class Reshape> std::string editPatrol(Bench& bench, ActorId actor, Reshape change) {
    const Enemy* const enemy = bench.simulation().state().find(actor);
    const PlacementId placement = enemy ? placementOf(bench, *enemy) : PlacementId{};
    if (!placement.valid()) return {};
    Placement& placed = bench.roomDraft().actors[placement.index()];
    if (placed.patrol.empty())
        for (const Vec2 point : bench.simulation().patrolOf(*enemy)) placed.patrol.push_back(snapped(point, fineSteps));
    change(placed, bench.simulation().defOf(*enemy));
    bench.commit();
    return fmt::format("patrol {} between {} points", placed.id, placed.patrol.size());
}

} // namespace

// Adding zero turns a negative zero into the one that is written "0".
double snapped(double value, double perTile) { return std::round(value * perTile) / perTile + 0.0; }
Vec2 snapped(Vec2 point, double perTile) { return {snapped(point.x, perTile), snapped(point.y, perTile)}; }

Vec2 placeFor(const Content& content, Vec2 feet, Vec2 size, bool flies, double perTile) {
    const Terrain& terrain = content.atlas().terrain();
    const Box room{{}, terrain.size()};
    Vec2 place = bodyAt(snapped(room.clamp(feet), perTile), size, terrain).position;
    Surroundings around{terrain};
    if (const auto floor = around.sweep(Box::standingAt(place, size), {0, -pull}); floor && !flies)
        place.y -= pull * floor->share;
    // Rounding must not leave it just under a one-way platform.
    place = snapped(room.clamp(place), 1000);
    return fitOnGrid(terrain, place, size, perTile).value_or(place);
}

Vec2 placeFor(const Content& content, Vec2 feet, const EnemyDef& def, double perTile) {
    return placeFor(content, feet, def.body.size, def.move.kind == Locomotion::Air, perTile);
}

PlacementId placementOf(const Bench& bench, const Enemy& enemy) {
    if (!enemy.placement.valid()) return {};
    return pairPlacements(bench.simulation().content().room().actors,
                          bench.latest().room().actors)[enemy.placement.index()];
}

std::string addEnemy(Bench& bench, const std::string& kind, Vec2 feet) {
    const Data& data = bench.latest().data();
    if (!data.findEnemy(kind).valid()) return {};
    const Vec2 at = placeFor(bench.latest(), feet, data.enemy(data.findEnemy(kind)));
    const Facing facing = facingAlong(bench.simulation().state().player.body.position.x - at.x, Facing::Left);
    bench.roomDraft().actors.push_back({.id = kind, .at = at, .facing = facing});
    bench.commit();
    return fmt::format("spawn {} at {}", kind, textOf(at));
}

std::string cloneEnemy(Bench& bench, ActorId actor) {
    const Enemy* const enemy = bench.simulation().state().find(actor);
    if (!enemy) return {};
    const EnemyDef def = bench.simulation().defOf(*enemy);
    const KindId kind = bench.latest().data().findEnemy(def.id);
    if (!kind.valid()) return {};
    const Vec2 feet = enemy->body.position;
    const Vec2 aside = faced({def.body.size.x + elbowRoom, 0}, enemy->facing);
    const bool roomBehind = bench.latest().atlas().terrain().fits(enemy->body.box().moved(-aside));
    const Vec2 at = placeFor(bench.latest(), roomBehind ? feet - aside : feet + aside, def);
    if (const PlacementId placement = placementOf(bench, *enemy); placement.valid()) {
        std::vector<Placement>& actors = bench.roomDraft().actors;
        Placement copy = actors[placement.index()];
        copy.name.clear();
        copy.source = {};
        copy.at = at;
        actors.push_back(std::move(copy));
        bench.commit();
    } else {
        bench.apply(SpawnEnemy{kind, at, enemy->facing});
    }
    return fmt::format("clone {} to {}", def.id, textOf(at));
}

std::string dismissEnemy(Bench& bench, ActorId actor) {
    const Enemy* const enemy = bench.simulation().state().find(actor);
    if (!enemy) return {};
    std::string done = fmt::format("remove {} {}", bench.simulation().defOf(*enemy).id, actor.value);
    if (const PlacementId placement = placementOf(bench, *enemy); placement.valid()) {
        RoomDef& room = bench.roomDraft();
        const Placement gone = room.actors[placement.index()];
        room.actors.erase(room.actors.begin() + placement.value);
        forget(room, gone);
        bench.commit();
    } else {
        bench.apply(RemoveEnemy{actor});
    }
    return done;
}

std::string removePatrolPoint(Bench& bench, ActorId actor, std::size_t index) {
    return editPatrol(bench, actor, [&](Placement& placed, const EnemyDef& /*def*/) {
        if (index < placed.patrol.size())
            placed.patrol.erase(placed.patrol.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

std::string addPatrolPoint(Bench& bench, ActorId actor) {
    return editPatrol(bench, actor, [&](Placement& placed, const EnemyDef& def) {
        const Vec2 last = placed.patrol.empty() ? placed.at : placed.patrol.back();
        const double onward = last.x < placed.at.x ? -patrolStep : patrolStep;
        placed.patrol.push_back(placeFor(bench.latest(), last + Vec2{onward, 0}, def));
    });
}

int paint(Bench& bench, Vec2 from, Vec2 to, Tile tile) {
    TerrainDef& terrain = bench.roomDraft().terrain;
    const auto cellOf = [](double position) { return static_cast<int>(std::floor(position)); };
    int changed = 0;
    // No step is longer than a cell, so each cell touches the one before.
    const int steps = cellOf(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))) + 1;
    for (int step = 0; step <= steps; ++step) {
        const Vec2 point = lerp(from, to, static_cast<double>(step) / steps);
        const int x = cellOf(point.x);
        const int y = cellOf(point.y);
        if (!terrain.has(x, y) || terrain.at(x, y) == tile) continue;
        terrain.set(x, y, tile);
        ++changed;
    }
    if (changed > 0) bench.commit();
    return changed;
}

void digOut(Bench& bench, const Content& before) {
    const Content& content = bench.latest();
    const Data& data = content.data();
    const auto free = [&](Vec2& feet, Vec2 size) {
        if (content.atlas().terrain().fits(Box::standingAt(feet, size))) return;
        // What was written a little way into a wall, and is no deeper now, is nudged free when it spawns.
        const auto standing = [&](const Content& in) { return bodyAt(feet, size, in.atlas().terrain()).position; };
        if (standing(before) != standing(content)) feet = placeFor(content, feet, size, true);
    };
    RoomDef& room = bench.roomDraft();
    if (room.playerStart) free(*room.playerStart, data.player.size);
    for (CheckpointDef& checkpoint : room.checkpoints) free(checkpoint.at, data.player.size);
    for (ExitDef& exit : room.exits) free(exit.at, data.player.size);
    for (Placement& actor : room.actors)
        if (const KindId kind = data.findEnemy(actor.id); kind.valid()) free(actor.at, data.enemy(kind).body.size);
    bench.commit();
}

} // namespace ledgehound
