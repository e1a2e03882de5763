#include <ledgehound/defs/suggest_id.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/sim/props/props.hpp>
#include <ledgehound/sim/room/crowds.hpp>
#include <ledgehound/sim/setup.hpp>

#include <fmt/format.h>

#include <set>

namespace ledgehound {
namespace {

/// A body that only clips a wall or a slope is nudged out of it when it spawns.
bool canBeNudgedFree(const Terrain& terrain, Vec2 feet, Vec2 size) {
    if (terrain.fits(Box::fromFeet(feet, size))) return true;
    const auto free = terrain.findNearestFit(feet, size);
    constexpr double rounding = 0.01;
    return free && std::abs(free->x - feet.x) <= size.x / 2 + rounding &&
           std::abs(free->y - feet.y) <= std::max(size.x, size.y) / 2 + rounding;
}

void checkSpawnPosition(const Terrain& terrain, std::string_view who, Vec2 feet, Vec2 size,
                        const SourceLocation& source, Diagnostics& diagnostics) {
    if (!Box{{}, terrain.size()}.contains(feet))
        diagnostics.error(source, fmt::format("{} at ({}, {}) is outside the room, which is {} by {}", who, feet.x,
                                              feet.y, terrain.size().x, terrain.size().y));
    else if (!canBeNudgedFree(terrain, feet, size))
        diagnostics.error(source, fmt::format("{} at ({}, {}) is inside a wall; its body is {} by {}", who, feet.x,
                                              feet.y, size.x, size.y));
}

void checkEnemyPlacement(const Content& content, const EnemyPlacement& actor, Diagnostics& diagnostics) {
    const Data& data = content.data();
    const ArchetypeId kind = data.findEnemy(actor.id);
    if (kind.valid() && data.enemy(kind).bodyMotion.ignoresTerrain() &&
        Box{{}, content.atlas().terrain().size()}.contains(actor.at))
        return;
    if (kind.valid())
        checkSpawnPosition(content.atlas().terrain(), actor.id, actor.at, data.enemy(kind).body.size, actor.source,
                           diagnostics);
    else
        diagnostics.error(actor.source, formatUnknownEnemyError(actor.id, data.enemyIds()));
}

void checkEnemyPlacements(const Content& content, std::span<const EnemyPlacement> actors, Diagnostics& diagnostics) {
    // A room may have a hundred thousand actors in its walls.
    const std::size_t enough = diagnostics.all().size() + Diagnostics::maxUsefulDiagnosticCount;
    for (const EnemyPlacement& actor : actors)
        if (diagnostics.all().size() < enough) checkEnemyPlacement(content, actor, diagnostics);
}

void checkRoomMoves(const Content& content, Diagnostics& diagnostics) {
    const std::vector<std::string_view> known = content.data().player.listMoveNames();
    for (const std::string& move : content.room().grantedMoves)
        if (std::ranges::count(known, move) == 0)
            diagnostics.warn(
                {content.room().playerStartSourceLocation.file},
                fmt::format("moves: the hero has no move or ability '{}'{}", move, didYouMean(move, known)));
}

} // namespace

void check(const Content& content, const Setup& setup, Diagnostics& diagnostics) {
    const RoomDef& room = content.room();
    if (const auto start = setup.playerAt ? setup.playerAt : room.playerStart)
        checkSpawnPosition(content.atlas().terrain(), "the player", *start, content.data().player.size,
                           setup.playerAt ? setup.playerStartSourceLocation : room.playerStartSourceLocation,
                           diagnostics);
    const auto checkStop = [&](std::string_view what, Vec2 at, const SourceLocation& source) {
        checkSpawnPosition(content.atlas().terrain(), what, at, content.data().player.size, source, diagnostics);
    };
    for (const CheckpointDef& checkpoint : room.checkpoints)
        checkStop("a player at the checkpoint", checkpoint.at, checkpoint.source);
    for (const ExitDef& exit : room.exits) checkStop("a player at the exit", exit.at, exit.source);
    if (setup.placed) checkEnemyPlacements(content, room.actors, diagnostics);
    if (setup.placed) checkCrowds(content, diagnostics);
    checkPropPlacements(content, diagnostics);
    for (const PropPlacement& prop : room.props)
        if (const ArchetypeId kind = content.data().findEnemy(propKindId(prop.id));
            kind.valid() && diagnostics.all().size() < Diagnostics::maxUsefulDiagnosticCount)
            checkSpawnPosition(content.atlas().terrain(), prop.id, prop.at, content.data().enemy(kind).body.size,
                               prop.source, diagnostics);
    const LootRulesDef& lootRules = content.data().game.lootRules;
    std::set<std::pair<double, double>> pickupPlaces;
    for (const PickupPlacement& pickup : room.pickups)
        if (!pickupPlaces.emplace(pickup.at.x, pickup.at.y).second)
            diagnostics.error(pickup.source,
                              "another pickup has the same place, and a save tells pickups apart by their places");
        else if (!lootRules.findItem(pickup.item).valid())
            diagnostics.error(pickup.source, fmt::format("game.toml has no item '{}'{}", pickup.item,
                                                         suggestSimilarId(pickup.item, lootRules.items)));
    checkRoomMoves(content, diagnostics);
    checkArenas(content, diagnostics);
    checkEnemyPlacements(content, setup.spawns, diagnostics);
}

Vec2 findPlayerStart(const Content& content) {
    if (const auto& start = content.room().playerStart) return *start;
    const Terrain& terrain = content.atlas().terrain();
    const Vec2 start = findWidestSafeFloor(content).value_or(terrain.size() / 2);
    return makeBodyAtNearestFreePosition(start, content.data().player.size, terrain).position;
}

} // namespace ledgehound
