#pragma once

#include <ledgehound/lab/cheese/recorded_simulation.hpp>
#include <ledgehound/lab/lab_types.hpp>

namespace ledgehound {

/// How the player attacks without leaving its place.
enum class PlayerAttackPattern : std::uint8_t { Slash, JumpAndSlash, JumpAndStrikeDown };

/// One enemy alone in a room, and the trials that confirm what is claimed of a place in it.
class CheeseTrialRunner {
public:
    CheeseTrialRunner(const Content& content, ArchetypeId kind, std::uint64_t seed, const LabJob& job);

    const EnemyDef& enemy() const { return originalContent_.data().enemy(kind_); }
    const Archetype& kind() const { return originalContent_.kind(kind_); }
    Vec2 enemyStart() const { return enemyStart_; }
    /// The room as it is written.
    const Content& originalContent() const { return originalContent_; }
    /// With every door open that can open.
    const Content& openDoorsContent() const { return openDoorsContent_; }
    /// The same but for the doors that wait for this enemy's death, and with the enemy made to notice the player.
    const Content& alertEnemyContent() const { return alertEnemyContent_; }
    /// A boss cannot be hurt from outside its arena.
    bool isEnemyVulnerableFrom(Vec2 feet) const;

    /// With no enemy yet.
    Setup setup(std::optional<Vec2> playerAt = std::nullopt) const;
    /// Long enough for the enemy to arrive, give up, return and use each attack.
    Tick computeTrialDurationTicks(Vec2 feet) const;

    /// Each trial spawns the enemy into a run in which the player is already in position. This one returns how near it
    /// came to a player who stood still, or nothing if it hit or touched the player.
    std::optional<double> runIdlePlayerTrial(RecordedSimulation& run, Tick ticks) const;
    /// Whether the player damaged it, took no damage and kept its place.
    bool runPlayerFightBackTrial(RecordedSimulation& run, PlayerAttackPattern playerAttackPattern) const;
    /// Whether it followed the player on to that surface, and then could not follow it back to its start.
    bool runLureEnemyIntoTrapTrial(RecordedSimulation& run, const NavMesh& mesh, SurfaceId trap) const;

private:
    ActorId spawn(RecordedSimulation& run) const;

    const LabJob& job_;
    ArchetypeId kind_;
    std::uint64_t seed_;
    Content originalContent_;
    const EnemyPlacement* placement_;
    Vec2 enemyStart_;
    Content openDoorsContent_;
    Content alertEnemyContent_;
};

} // namespace ledgehound
