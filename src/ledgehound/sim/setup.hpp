#pragma once

#include <ledgehound/sim/content.hpp>
#include <ledgehound/sim/room/room_record.hpp>

namespace ledgehound {

/// How a run begins.
struct Setup {
    std::uint64_t seed = 1;
    /// Whether the room's own enemies take part. They spawn before `spawns`.
    bool placed = true;
    std::vector<EnemyPlacement> spawns;
    std::optional<Vec2> playerAt;
    SourceLocation playerStartSourceLocation;
    bool god = false;
    Difficulty difficulty = Difficulty::Normal;
    /// For a player who comes through an exit or from a save.
    std::optional<PlayerCarryOver> carryOver;
    /// A host moves the player, with `SetTarget`.
    bool isHosted = false;
};

/// Reports what would keep a run from starting: an unknown enemy, or an actor inside a wall or outside the room.
void check(const Content& content, const Setup& setup, Diagnostics& diagnostics);

/// Where the room starts the player: at its `P`, or else on a safe floor.
Vec2 findPlayerStart(const Content& content);

} // namespace ledgehound
