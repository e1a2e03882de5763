#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/room_limits.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/toml/read_table.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace ledgehound {
namespace {

void checkActors(RoomDef& room, const SourceMap& origins, const RoomOptions& options, Diagnostics& diagnostics) {
    std::map<std::string_view, int> namedOnLine;
    int number = 0;
    for (EnemyPlacement& actor : room.actors) {
        const std::string path = fmt::format("room.actor.{}.", ++number);
        actor.source = findSourceLocation(origins, path + "at");
        if (limits::stopIfTooManyErrors(actor.source, diagnostics)) return;
        if (origins.contains(path + "id"))
            checkEnemyId(actor.id, findSourceLocation(origins, path + "id"), options, diagnostics);
        if (actor.name.empty()) continue;
        const SourceLocation source = findSourceLocation(origins, path + "name");
        if (const auto [first, fresh] = namedOnLine.emplace(actor.name, source.line); !fresh)
            diagnostics.error(source,
                              fmt::format("the actor on line {} is already called '{}'", first->second, actor.name));
    }
}

using ActorsByName = std::map<std::string_view, std::size_t>;

/// The actors of the first cycle in which each waits for the next, if there is one.
std::set<std::size_t> findSpawnDependencyCycle(const RoomDef& room, const ActorsByName& named) {
    std::vector<std::vector<std::size_t>> awaited(room.actors.size());
    for (std::size_t index = 0; index < awaited.size(); ++index)
        for (const std::string& name : room.actors[index].spawnsAfterDeathsOf)
            if (const auto other = named.find(name); other != named.end()) awaited[index].push_back(other->second);

    // Depth first, using up each wait as it is followed. A chain may be too long for the call stack.
    std::vector<bool> onPath(awaited.size());
    for (std::size_t first = 0; first < awaited.size(); ++first)
        for (std::vector<std::size_t> path{first}; !path.empty();) {
            const std::size_t actor = path.back();
            onPath[actor] = !awaited[actor].empty();
            if (!onPath[actor]) {
                path.pop_back();
                continue;
            }
            const std::size_t next = awaited[actor].back();
            awaited[actor].pop_back();
            if (onPath[next]) return {std::ranges::find(path, next), path.end()};
            path.push_back(next);
        }
    return {};
}

/// Call before the grid's enemies join the actors.
void checkActorReferences(RoomDef& room, const SourceMap& origins, Diagnostics& diagnostics) {
    const auto sourceOf = [&](std::string_view list, std::size_t index, std::string_view key) {
        return findSourceLocation(origins, fmt::format("room.{}.{}.{}", list, index + 1, key));
    };
    std::vector<std::string_view> known;
    ActorsByName named;
    for (std::size_t index = 0; index < room.actors.size(); ++index)
        if (const std::string& name = room.actors[index].name; !name.empty())
            named.emplace(known.emplace_back(name), index);
    const auto checkNames = [&](const std::vector<std::string>& wanted, const SourceLocation& source) {
        for (const std::string& name : std::set(wanted.begin(), wanted.end()))
            if (!named.contains(name) && !limits::stopIfTooManyErrors(source, diagnostics))
                diagnostics.error(source, fmt::format("no actor is called '{}'{}", name, didYouMean(name, known)));
    };
    const std::set<std::size_t> cycle = findSpawnDependencyCycle(room, named);
    for (std::size_t index = 0; index < room.actors.size(); ++index) {
        const EnemyPlacement& actor = room.actors[index];
        if (limits::stopIfTooManyErrors(actor.source, diagnostics)) return;
        checkNames(actor.spawnsAfterDeathsOf, sourceOf("actor", index, "spawns_after"));
        if (cycle.contains(index))
            diagnostics.error(sourceOf("actor", index, "spawns_after"),
                              fmt::format("'{}' waits for its own death, so it would never come", actor.name));
        if (!actor.zone.empty() && actor.zone.size() != 2)
            diagnostics.error(sourceOf("actor", index, "zone"), "a zone is two corners, such as [[4, 2], [12, 8]]");
    }
    for (std::size_t index = 0; index < room.doors.size(); ++index)
        checkNames(room.doors[index].opensAfterDeathsOf, sourceOf("door", index, "opens_after"));
    for (std::size_t index = 0; index < room.checkpoints.size(); ++index)
        room.checkpoints[index].source = sourceOf("checkpoint", index, "at");
    for (std::size_t index = 0; index < room.exits.size(); ++index)
        room.exits[index].source = sourceOf("exit", index, "to");
}

} // namespace

void checkEnemyId(const std::string& id, const SourceLocation& source, const RoomOptions& options,
                  Diagnostics& diagnostics) {
    const std::vector<std::string_view> ids{options.enemyIds.begin(), options.enemyIds.end()};
    if (!ids.empty() && std::ranges::count(ids, id) == 0) diagnostics.error(source, formatUnknownEnemyError(id, ids));
}

void checkRoom(RoomDef& room, const SourceMap& origins, const RoomOptions& options, Diagnostics& diagnostics) {
    checkRanges(describe(room), "room", origins, diagnostics);
    if (const auto excess = diagnostics.failed() ? std::nullopt : findTerrainLimitError(room.terrain))
        diagnostics.error(findSourceLocation(origins, "room"), *excess);
    checkActors(room, origins, options, diagnostics);
    checkActorReferences(room, origins, diagnostics);
    for (std::size_t index = 0; index < room.props.size(); ++index)
        room.props[index].source = findSourceLocation(origins, fmt::format("room.prop.{}.id", index + 1));
    for (std::size_t index = 0; index < room.pickups.size(); ++index)
        room.pickups[index].source = findSourceLocation(origins, fmt::format("room.pickup.{}.item", index + 1));
    for (std::size_t index = 0; index < room.arenas.size(); ++index)
        room.arenas[index].source = findSourceLocation(origins, fmt::format("room.arena.{}", index + 1));
    for (std::size_t index = 0; index < room.crowds.size(); ++index) {
        CrowdDef& crowd = room.crowds[index];
        const std::string path = fmt::format("room.crowd.{}.id", index + 1);
        crowd.source = findSourceLocation(origins, path);
        if (origins.contains(path)) checkEnemyId(crowd.id, crowd.source, options, diagnostics);
    }
}

} // namespace ledgehound
