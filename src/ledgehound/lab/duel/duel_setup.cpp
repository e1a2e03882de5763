#include <ledgehound/lab/duel/bot_navigator.hpp>
#include <ledgehound/lab/duel/duel_setup.hpp>
#include <ledgehound/lab/walled_terrain.hpp>

#include <fmt/format.h>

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

/// Doors that wait for deaths open.
void removeOtherEnemies(RoomDef& room, const Data& data, std::span<const ArchetypeId> kinds) {
    const auto isLeftOut = [&](const auto& placed) {
        const ArchetypeId kind = data.findEnemy(placed.id);
        return std::ranges::count(kinds, kind) == 0 && (!kind.valid() || data.enemy(kind).brain.team != playerTeamName);
    };
    room.crowds.clear();
    std::erase_if(room.actors, isLeftOut);
    for (EnemyPlacement& actor : room.actors) actor.spawnsAfterDeathsOf.clear();
    std::erase_if(room.arenas, [&](const ArenaDef& arena) {
        return std::ranges::none_of(room.actors,
                                    [&](const EnemyPlacement& actor) { return isArenaBoss(arena, actor); });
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

RoomDef makeDuelArena(const Data& data, const DuelEnemies& kinds) {
    constexpr double gapBetweenEnemies = 2;
    Vec2 bodies = data.player.size;
    double rowLength = 0;
    for (const ArchetypeId kind : kinds) {
        const Vec2 size = data.enemy(kind).body.size;
        bodies = {std::max(bodies.x, data.player.size.x + size.x), std::max(bodies.y, data.player.size.y + size.y)};
    }
    for (std::size_t index = 1; index < kinds.size(); ++index) rowLength += bodies.x + gapBetweenEnemies;
    const int width = 24 + 2 * static_cast<int>(std::ceil(bodies.x));
    RoomDef room{.name = "Duelling ground",
                 .terrain = makeWalledTerrain(width + static_cast<int>(std::ceil(rowLength)),
                                              10 + static_cast<int>(std::ceil(bodies.y)))};
    const double apart = (duelStartDistance + bodies.x / 2) / 2;
    room.playerStart = Vec2{width / 2.0 - apart, 1};
    for (double x = width / 2.0 + apart; const ArchetypeId kind : kinds) {
        const EnemyDef& def = data.enemy(kind);
        const auto earlier = std::ranges::count(room.actors, def.id, &EnemyPlacement::id);
        room.actors.push_back({.name = earlier == 0 ? def.id : fmt::format("{}_{}", def.id, earlier + 1),
                               .id = def.id,
                               .at = {x, def.move.kind == LocomotionKind::Air ? 3.0 : 1.0}});
        x += bodies.x + gapBetweenEnemies;
    }
    return room;
}

DuelEnemies listHostileKinds(const Content& content) {
    DuelEnemies kinds;
    for (const EnemyPlacement& actor : content.room().actors)
        if (const ArchetypeId kind = content.data().findEnemy(actor.id);
            std::ranges::count(kinds, kind) == 0 && content.data().enemy(kind).brain.team != playerTeamName)
            kinds.push_back(kind);
    return kinds;
}

std::string nameDuelEnemies(const Data& data, const DuelEnemies& kinds) {
    std::vector<std::string_view> ids;
    for (const ArchetypeId kind : kinds) ids.emplace_back(data.enemy(kind).id);
    return fmt::to_string(fmt::join(ids, "+"));
}

Content withEnemiesPresent(const Content& content, std::span<const ArchetypeId> kinds) {
    RoomDef room = content.room();
    for (const ArchetypeId kind : kinds) {
        const EnemyDef& def = content.data().enemy(kind);
        for (EnemyPlacement& actor : room.actors) {
            if (actor.id != def.id) continue;
            actor.zone.clear();
            actor.spawnsAfterDeathsOf.clear();
            actor.emergeTime = 0;
        }
        if (std::ranges::count(room.actors, def.id, &EnemyPlacement::id) == 0)
            room.actors.push_back(placeDuelEnemy(def, findPlayerStart(content),
                                                 *content.atlas().mesh(makeBotAgentParams(content.data()))));
    }
    return content.withRoom(std::move(room));
}

std::optional<Vec2> findStartNearEnemy(Vec2 from, Vec2 enemyFeet, const NavMesh& mesh) {
    const auto goal = findFloorToAttackFrom(enemyFeet, mesh);
    if (!goal) return std::nullopt;
    const auto isNear = [&](SurfacePoint place) {
        const auto route = findBotRoute(mesh, place, *goal);
        return route && route->seconds <= maxDuelApproachSeconds;
    };
    const auto origin = findFloorToAttackFrom(from, mesh);
    return origin && isNear(*origin) ? std::nullopt : findDuelStartPosition(goal->at, mesh, isNear);
}

Content prepareDuelContent(const Content& content, std::span<const ArchetypeId> kinds) {
    RoomDef room = content.room();
    removeOtherEnemies(room, content.data(), kinds);
    const Content present = withEnemiesPresent(content.withRoom(room), kinds);
    room = present.room();
    const Vec2 start = findPlayerStart(present);
    const auto nearest = std::ranges::min_element(room.actors, {}, [&](const EnemyPlacement& actor) {
        return std::pair{std::ranges::count(kinds, content.data().findEnemy(actor.id)) == 0, distance(actor.at, start)};
    });
    room.playerStart = findStartNearEnemy(start, nearest->at, *present.atlas().mesh(makeBotAgentParams(content.data())))
                           .value_or(start);
    return present.withRoom(std::move(room));
}

} // namespace ledgehound
