#pragma once

#include <ledgehound/lab/cheesing/taped_run.hpp>
#include <ledgehound/lab/study.hpp>

namespace ledgehound {

/// How the player attacks without leaving its place.
enum class Swordplay : std::uint8_t { Slash, HopAndSlash, HopAndStrikeDown };

/// One enemy alone in a room, and the trials that confirm what is claimed of a place in it.
class ProvingGround {
public:
    ProvingGround(const Content& content, KindId kind, std::uint64_t seed, const LabJob& job);

    const EnemyDef& enemy() const { return given_.data().enemy(kind_); }
    const Kind& kind() const { return given_.kind(kind_); }
    Vec2 enemyStart() const { return start_; }
    /// The room as it is written.
    const Content& given() const { return given_; }
    /// With every door open that can open.
    const Content& opened() const { return opened_; }
    /// The same but for the doors that wait for this enemy's death, and with the enemy made to notice the player.
    const Content& hunting() const { return hunting_; }
    /// A boss cannot be hurt from outside its arena.
    bool vulnerableFrom(Vec2 feet) const;

    /// With no enemy yet.
    Setup setup(std::optional<Vec2> playerAt = std::nullopt) const;
    /// Long enough for it to come, lose patience, come again and use each attack.
    Tick patienceFor(Vec2 feet) const;

    /// Each of these spawns the enemy into a run in which the player is at its place.
    /// How near it came to a player who stood still; nothing if it hit or touched.
    std::optional<double> standStill(TapedRun& run, Tick ticks) const;
    /// Whether the player damaged it, took no damage and kept its place.
    bool fightBack(TapedRun& run, Swordplay swordplay) const;
    /// Whether it followed the player on to that surface, and then could not follow it back to its start.
    bool lure(TapedRun& run, const NavMesh& mesh, SurfaceId trap) const;

private:
    ActorId spawn(TapedRun& run) const;

    const LabJob& job_;
    KindId kind_;
    std::uint64_t seed_;
    Content given_;
    const Placement* placement_;
    Vec2 start_;
    Content opened_;
    Content hunting_;
};

} // namespace ledgehound
