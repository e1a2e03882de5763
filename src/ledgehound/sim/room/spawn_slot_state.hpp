#pragma once

#include <ledgehound/core/time.hpp>

#include <cstdint>
#include <optional>

namespace ledgehound {

enum class SpawnState : std::uint8_t {
    /// It takes no part in this run.
    Excluded,
    /// Not spawned until others have died.
    WaitingForKills,
    /// Not spawned until the player enters its zone.
    WaitingForPlayer,
    Asleep,
    Emerging,
    Awake,
    Dead
};

/// What has become of one of the room's placed enemies.
struct SpawnSlot {
    SpawnState spawnState = SpawnState::Excluded;
    Tick since = 0;
    /// What it spawns with, if an earlier visit wounded it.
    std::optional<double> hp;
};

} // namespace ledgehound
