#pragma once

#include <ledgehound/ai/enemy.hpp>
#include <ledgehound/combat/projectile.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/sim/buttons.hpp>
#include <ledgehound/sim/combat/boss_fight.hpp>
#include <ledgehound/sim/room/pickup_state.hpp>
#include <ledgehound/sim/room/player_progress.hpp>
#include <ledgehound/sim/room/spawn_slot_state.hpp>

#include <string>

namespace ledgehound {

/// What coyote time and buffered presses are measured from.
struct InputTimers {
    Tick lastGroundedTick = distantPastTick;
    Tick jumpPressedTick = distantPastTick;
    Tick attackPressedTick = distantPastTick;
};

/// Ticks at which things last happened, or until which they hold.
struct PlayerTimers {
    InputTimers input;
    Tick dashUntil = distantPastTick;
    Tick dashReadyTick = 0;
    Tick comboWindowEndTick = distantPastTick;
    Tick hurtUntil = 0;
    Tick respawnTick = 0;
    /// An enemy's attack or touch reached it, whether or not that hurt.
    Tick lastReachedByEnemyTick = distantPastTick;
};

struct Player {
    Body body;
    /// Where it was a tick ago, for drawing between ticks.
    Vec2 previousPosition;
    Facing facing = Facing::Right;
    HealthState healthState;
    AbilityState abilityState;
    Buttons held;
    PlayerTimers timers;
    /// Rising in a jump that releasing the button would cut short.
    bool risingInHeldJump = false;
    bool airDashUsed = false;
    /// Where the player returns after death, and after touching spikes or falling into a pit.
    Vec2 respawnPosition;
    Vec2 lastSafePosition;
    /// The floor under it, updated only when that has really moved. Chasers share it, and so share their routes.
    Vec2 navGoal;
    /// The same for flyers: its own place, on the floor or not.
    Vec2 airNavGoal;
    /// It takes no damage and no knockback.
    bool god = false;

    bool alive() const { return healthState.alive(); }
    bool dashing(Tick now) const { return now < timers.dashUntil; }
};

/// The enemy that the buttons control instead of the player, if any.
struct PossessionState {
    ActorId actor;
    AbilityId ability;
    Buttons held;
    InputTimers input;
    /// Which way a crawler goes round its surface, 1 or -1, for as long as the same directions are held.
    double crawlDirection = 0;
};

/// Everything that changes while the game runs, as plain data: a copy is a snapshot.
struct State {
    /// The tick that runs next, and so the number that have run.
    Tick tick = 0;
    std::uint64_t seed = 0;
    Player player;
    /// In the order of their ids.
    std::vector<Enemy> enemies;
    std::vector<Projectile> projectiles;
    DoorSet closedDoors;
    PlayerProgress playerProgress;
    /// The oldest first.
    std::vector<Pickup> pickups;
    /// One for each of the room's actors.
    std::vector<SpawnSlot> spawnSlots;
    /// Both in the order of their actors' ids.
    std::vector<TreeInstance> trees;
    std::vector<BossFight> bossFights;
    ActorId nextActorId{1};
    /// When the brains that run are next chosen.
    Tick nextActiveBrainSelectionTick = 0;
    PossessionState possession;
    /// The hash of the last tick's events.
    std::uint64_t eventHash = 0;

    /// The living enemy that the buttons drive, or null if they drive the player.
    const Enemy* possessedEnemy() const;
    /// Null once it has been removed.
    const Enemy* find(ActorId id) const;
    Enemy* find(ActorId id);
    /// Null for an enemy that has neither a tree nor phases.
    const TreeInstance* findTreeInstance(ActorId id) const;
    TreeInstance* findTreeInstance(ActorId id);
    /// Null for one that is no boss.
    const BossFight* findBossFight(ActorId id) const;
};

/// A hash of every value in the state, as 16 hexadecimal digits.
std::string computeHash(const State& state);

/// Ignores ArchetypeIds, because a replay renumbers them.
std::uint64_t computeHash(std::span<const Event> events);

/// Idle, Attack, Hurt or Dead: the player has no state machine, but is reported like those who have.
AiStateId playerStateId(const Player& player, Tick now);

} // namespace ledgehound
