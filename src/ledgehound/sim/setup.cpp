#include <ledgehound/defs/validate.hpp>
#include <ledgehound/sim/boss.hpp>
#include <ledgehound/sim/crowds.hpp>
#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/setup.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// A body that only clips a wall or a slope is nudged out of it when it spawns.
bool canBeNudgedFree(const Terrain& terrain, Vec2 feet, Vec2 size) {
    if (terrain.fits(Box::standingAt(feet, size))) return true;
    const auto free = terrain.nearestFit(feet, size);
    constexpr double rounding = 0.01;
    return free && std::abs(free->x - feet.x) <= size.x / 2 + rounding &&
           std::abs(free->y - feet.y) <= std::max(size.x, size.y) / 2 + rounding;
}

void checkPlace(const Terrain& terrain, std::string_view who, Vec2 feet, Vec2 size, const Source& source,
                Diagnostics& diagnostics) {
    if (!Box{{}, terrain.size()}.contains(feet))
        diagnostics.error(source, fmt::format("{} at ({}, {}) is outside the room, which is {} by {}", who, feet.x,
                                              feet.y, terrain.size().x, terrain.size().y));
    else if (!canBeNudgedFree(terrain, feet, size))
        diagnostics.error(source, fmt::format("{} at ({}, {}) is inside a wall; its body is {} by {}", who, feet.x,
                                              feet.y, size.x, size.y));
}

void checkEnemy(const Content& content, const Placement& actor, Diagnostics& diagnostics) {
    const Data& data = content.data();
    const KindId kind = data.findEnemy(actor.id);
    if (kind.valid())
        checkPlace(content.atlas().terrain(), actor.id, actor.at, data.enemy(kind).body.size, actor.source,
                   diagnostics);
    else
        diagnostics.error(actor.source, unknownEnemy(actor.id, data.enemyIds()));
}

void checkEnemies(const Content& content, std::span<const Placement> actors, Diagnostics& diagnostics) {
    // A room may have a hundred thousand actors in its walls.
    const std::size_t enough = diagnostics.all().size() + Diagnostics::plenty;
    for (const Placement& actor : actors)
        if (diagnostics.all().size() < enough) checkEnemy(content, actor, diagnostics);
}

} // namespace

void check(const Content& content, const Setup& setup, Diagnostics& diagnostics) {
    const RoomDef& room = content.room();
    if (const auto start = setup.playerAt ? setup.playerAt : room.playerStart)
        checkPlace(content.atlas().terrain(), "the player", *start, content.data().player.size,
                   setup.playerAt ? setup.playerSource : room.playerSource, diagnostics);
    const auto checkStop = [&](std::string_view what, Vec2 at, const Source& source) {
        checkPlace(content.atlas().terrain(), what, at, content.data().player.size, source, diagnostics);
    };
    for (const CheckpointDef& checkpoint : room.checkpoints)
        checkStop("a player at the checkpoint", checkpoint.at, checkpoint.source);
    for (const ExitDef& exit : room.exits) checkStop("a player at the exit", exit.at, exit.source);
    if (setup.placed) checkEnemies(content, room.actors, diagnostics);
    if (setup.placed) checkCrowds(content, diagnostics);
    checkArenas(content, diagnostics);
    checkEnemies(content, setup.spawns, diagnostics);
}

Vec2 playerStartOf(const Content& content) {
    if (const auto& start = content.room().playerStart) return *start;
    const Terrain& terrain = content.atlas().terrain();
    const Vec2 start = widestSafeFloor(content).value_or(terrain.size() / 2);
    return bodyAt(start, content.data().player.size, terrain).position;
}

} // namespace ledgehound
