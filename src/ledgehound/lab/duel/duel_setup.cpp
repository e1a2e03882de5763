#include <ledgehound/lab/duel/bot_navigator.hpp>
#include <ledgehound/lab/duel/duel_setup.hpp>
#include <ledgehound/lab/walled_terrain.hpp>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace ledgehound {
namespace {

/// How far apart the two begin when the room does not say, and the longest walk from the room's own start.
constexpr double duelStartDistance = 8;
constexpr double maxDuelApproachSeconds = 6;
constexpr std::size_t maxStartCandidates = 300;

/// The place on a floor that is nearest to being `duelStartDistance` from `from`, among those that suit.
template <class Suits> std::optional<Vec2> findDuelStartPosition(Vec2 from, const NavMesh& mesh, Suits suits) {
    std::vector<SurfacePoint> places;
    for (SurfaceId id{0}; id.index() < mesh.surfaces().size(); ++id.value) {
        const Surface& surface = mesh.surface(id);
        if (surface.kind != SurfaceKind::Floor) continue;
        const Range xs = surface.standableRange(mesh.profile()).inset(0.5);
        for (int step = 0; step <= xs.size(); ++step) places.push_back({id, surface.at(xs.min + step)});
    }
    std::ranges::stable_sort(places, {}, [&](SurfacePoint place) {
        return std::abs(std::abs(place.at.x - from.x) - duelStartDistance) + 2 * std::abs(place.at.y - from.y);
    });
    places.resize(std::min(places.size(), maxStartCandidates));
    const auto found = std::ranges::find_if(places, suits);
    return found == places.end() ? std::nullopt : std::optional{found->at};
}

/// Keeps the first enemy that the room places, or the one with an arena. Doors that wait for the others' deaths open.
void removeOtherEnemies(RoomDef& room, const std::string& id) {
    room.crowds.clear();
    std::erase_if(room.actors, [&](const EnemyPlacement& actor) { return actor.id != id; });
    std::ranges::stable_partition(room.actors, [&](const EnemyPlacement& actor) {
        return std::ranges::any_of(room.arenas, [&](const ArenaDef& arena) { return isArenaBoss(arena, actor); });
    });
    room.actors.resize(std::min<std::size_t>(room.actors.size(), 1));
    for (EnemyPlacement& actor : room.actors) {
        actor.zone.clear();
        actor.spawnsAfterDeathsOf.clear();
        actor.emergeTime = 0;
    }
    std::erase_if(room.arenas, [&](const ArenaDef& arena) {
        return room.actors.empty() || !isArenaBoss(arena, room.actors.front());
    });
    for (DoorDef& door : room.doors) door.open = !std::exchange(door.opensAfterDeathsOf, {}).empty() || door.open;
    // They would heal the player in the middle of the fight.
    room.checkpoints.clear();
}

EnemyPlacement placeDuelEnemy(const EnemyDef& def, Vec2 start, const NavMesh& mesh) {
    const Terrain& terrain = mesh.terrain();
    const auto origin = findFloorToAttackFrom(start, mesh);
    const auto suits = [&](SurfacePoint place) {
        return terrain.fits(Box::fromFeet(place.at, def.body.size)) && origin && findBotRoute(mesh, *origin, place);
    };
    const Vec2 floor = findDuelStartPosition(start, mesh, suits).value_or(start);
    const Vec2 at = terrain.findNearestFit(floor, def.body.size).value_or(floor);
    return {.name = def.id, .id = def.id, .at = at, .facing = facingFromDirection(start.x - at.x, Facing::Left)};
}

} // namespace

RoomDef makeDuelArena(const Data& data, ArchetypeId kind) {
    const EnemyDef& def = data.enemy(kind);
    const Vec2 bodies = def.body.size + data.player.size;
    const int width = 24 + 2 * static_cast<int>(std::ceil(bodies.x));
    const int height = 10 + static_cast<int>(std::ceil(bodies.y));
    RoomDef room{.name = "Duelling ground", .terrain = makeWalledTerrain(width, height)};
    const double middle = width / 2.0;
    const double apart = (duelStartDistance + bodies.x / 2) / 2;
    room.playerStart = Vec2{middle - apart, 1};
    const double altitude = def.move.kind == LocomotionKind::Air ? 2 : 0;
    room.actors.push_back({.name = def.id, .id = def.id, .at = {middle + apart, 1 + altitude}});
    return room;
}

Content prepareDuelContent(const Content& content, ArchetypeId kind) {
    const EnemyDef& def = content.data().enemy(kind);
    RoomDef room = content.room();
    removeOtherEnemies(room, def.id);
    const Content cleared = content.withRoom(room);
    const auto mesh = cleared.atlas().mesh(makeBotAgentParams(content.data()));
    const Vec2 start = findPlayerStart(cleared);
    if (room.actors.empty()) room.actors.push_back(placeDuelEnemy(def, start, *mesh));

    room.playerStart = start;
    if (const auto goal = findFloorToAttackFrom(room.actors.front().at, *mesh)) {
        const auto near = [&](SurfacePoint place) {
            const auto route = findBotRoute(*mesh, place, *goal);
            return route && route->seconds <= maxDuelApproachSeconds;
        };
        const auto origin = findFloorToAttackFrom(start, *mesh);
        if (!origin || !near(*origin)) room.playerStart = findDuelStartPosition(goal->at, *mesh, near).value_or(start);
    }
    return cleared.withRoom(std::move(room));
}

} // namespace ledgehound
