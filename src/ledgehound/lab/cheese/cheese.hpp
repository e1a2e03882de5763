#pragma once

#include <ledgehound/lab/lab_types.hpp>

/// Finds exploits in a room, and places where the player or an enemy gets trapped.
namespace ledgehound {

struct CheeseOptions {
    std::uint64_t seed = 1;
    bool evidenceReplays = true;
};

/// A stretch of floor or ladder, by where the feet are.
struct FloorSpan {
    Vec2 from;
    Vec2 to;
    /// The place on it at which the claim was confirmed by simulation.
    Vec2 at;
    /// An index into the result's evidence replays, if it has one.
    std::optional<std::size_t> evidenceReplayIndex;
};

struct SafeSpot {
    FloorSpan floorSpan;
    /// The player can hit the enemy from it.
    bool canHitEnemy = false;
};

enum class FreeKillKind : std::uint8_t { DeadZone, StunLock, Bounce, OutOfReach };
constexpr auto enumValueNames(FreeKillKind) { return names("dead_zone", "stun_lock", "bounce", "out_of_reach"); }

/// Simple repeated play that kills the enemy with no harm to the player.
struct FreeKill {
    FreeKillKind kind{};
    /// Where the player starts.
    Vec2 at;
    double seconds = 0;
    std::optional<std::size_t> evidenceReplayIndex;
};

struct CheeseResult {
    std::string enemy;
    Vec2 enemyStart;
    Vec2 playerStart;
    /// The player can get to these and stand, and the enemy can never hit it there.
    std::vector<SafeSpot> safeSpots;
    /// The enemy can get into these, and never back to where it starts.
    std::vector<FloorSpan> enemyTrapSpans;
    /// The player can get into these, but can neither leave nor reach anything that respawns it.
    std::vector<FloorSpan> playerStuckSpans;
    /// All that the player can stand on, for a map.
    std::vector<FloorSpan> playerReachableSpans;
    std::vector<EvidenceReplay> evidenceReplays;
    std::vector<LabWarning> warnings;
    /// What the search covers and what it does not, in a few plain sentences.
    std::vector<std::string> coverageNotes;
    /// At most one of each kind.
    std::vector<FreeKill> freeKills;
    /// False for a stored result that does not list them.
    bool hasSearchedFreeKills = true;
};

/// The enemy starts where the room places it, or else at the player's start. Nothing if the job was cancelled.
std::optional<CheeseResult> findCheeseSpots(const Content& content, ArchetypeId kind, const CheeseOptions& options,
                                            LabJob& job);

} // namespace ledgehound
