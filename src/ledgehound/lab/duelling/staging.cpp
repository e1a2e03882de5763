#include <ledgehound/lab/closed_box.hpp>
#include <ledgehound/lab/duelling/staging.hpp>
#include <ledgehound/lab/duelling/wayfinder.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace ledgehound {
namespace {

/// How far apart the two begin when the room does not say, and the longest walk from the room's own start.
constexpr double openingDistance = 8;
constexpr double longestWalkSeconds = 6;
constexpr std::size_t mostPlacesTried = 300;

/// The place on a floor that is nearest to being `openingDistance` from `from`, among those that suit.
template <class Suits> std::optional<Vec2> placeNear(Vec2 from, const NavMesh& mesh, Suits suits) {
    std::vector<Spot> places;
    for (SurfaceId id{0}; id.index() < mesh.surfaces().size(); ++id.value) {
        const Surface& surface = mesh.surface(id);
        if (surface.kind != SurfaceKind::Floor) continue;
        const Range xs = surface.footing(mesh.profile()).inset(0.5);
        for (int step = 0; step <= xs.size(); ++step) places.push_back({id, surface.at(xs.min + step)});
    }
    std::ranges::stable_sort(places, {}, [&](Spot place) {
        return std::abs(std::abs(place.at.x - from.x) - openingDistance) + 2 * std::abs(place.at.y - from.y);
    });
    places.resize(std::min(places.size(), mostPlacesTried));
    const auto found = std::ranges::find_if(places, suits);
    return found == places.end() ? std::nullopt : std::optional{found->at};
}

/// Leaves the first that the room places, or the one with an arena. A door that waits for others' deaths is open.
void keepOnly(RoomDef& room, const std::string& id) {
    room.crowds.clear();
    std::erase_if(room.actors, [&](const Placement& actor) { return actor.id != id; });
    std::ranges::stable_partition(room.actors, [&](const Placement& actor) {
        return std::ranges::any_of(room.arenas, [&](const ArenaDef& arena) { return hosts(arena, actor); });
    });
    room.actors.resize(std::min<std::size_t>(room.actors.size(), 1));
    for (Placement& actor : room.actors) {
        actor.zone.clear();
        actor.spawnsAfter.clear();
        actor.emergeTime = 0;
    }
    std::erase_if(room.arenas,
                  [&](const ArenaDef& arena) { return room.actors.empty() || !hosts(arena, room.actors.front()); });
    for (DoorDef& door : room.doors) door.open = !std::exchange(door.opensAfter, {}).empty() || door.open;
    // They would heal the player in the middle of the fight.
    room.checkpoints.clear();
}

Placement placeFoe(const EnemyDef& def, Vec2 start, const NavMesh& mesh) {
    const Terrain& terrain = mesh.terrain();
    const auto origin = floorToFight(start, mesh);
    const auto suits = [&](Spot place) {
        return terrain.fits(Box::standingAt(place.at, def.body.size)) && origin && footRoute(mesh, *origin, place);
    };
    const Vec2 floor = placeNear(start, mesh, suits).value_or(start);
    const Vec2 at = terrain.nearestFit(floor, def.body.size).value_or(floor);
    return {.name = def.id, .id = def.id, .at = at, .facing = facingAlong(start.x - at.x, Facing::Left)};
}

} // namespace

RoomDef duellingGround(const Data& data, KindId kind) {
    const EnemyDef& def = data.enemy(kind);
    const Vec2 bodies = def.body.size + data.player.size;
    const int width = 24 + 2 * static_cast<int>(std::ceil(bodies.x));
    const int height = 10 + static_cast<int>(std::ceil(bodies.y));
    RoomDef room{.name = "Duelling ground", .terrain = closedBox(width, height)};
    const double middle = width / 2.0;
    const double apart = (openingDistance + bodies.x / 2) / 2;
    room.playerStart = Vec2{middle - apart, 1};
    const double altitude = def.move.kind == Locomotion::Air ? 2 : 0;
    room.actors.push_back({.name = def.id, .id = def.id, .at = {middle + apart, 1 + altitude}});
    return room;
}

Content stageDuel(const Content& content, KindId kind) {
    const EnemyDef& def = content.data().enemy(kind);
    RoomDef room = content.room();
    keepOnly(room, def.id);
    const Content cleared = content.withRoom(room);
    const auto mesh = cleared.atlas().mesh(guideProfileOf(content.data()));
    const Vec2 start = playerStartOf(cleared);
    if (room.actors.empty()) room.actors.push_back(placeFoe(def, start, *mesh));

    room.playerStart = start;
    if (const auto goal = floorToFight(room.actors.front().at, *mesh)) {
        const auto near = [&](Spot place) {
            const auto route = footRoute(*mesh, place, *goal);
            return route && route->seconds <= longestWalkSeconds;
        };
        const auto origin = floorToFight(start, *mesh);
        if (!origin || !near(*origin)) room.playerStart = placeNear(goal->at, *mesh, near).value_or(start);
    }
    return cleared.withRoom(std::move(room));
}

} // namespace ledgehound
