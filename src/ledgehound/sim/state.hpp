#pragma once

#include <ledgehound/ai/enemy.hpp>
#include <ledgehound/combat/hit_memory.hpp>
#include <ledgehound/combat/shots/projectile.hpp>
#include <ledgehound/defs/actor/buttons.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/sim/combat/boss_fight.hpp>
#include <ledgehound/sim/hosting/target_state.hpp>
#include <ledgehound/sim/props/prop.hpp>
#include <ledgehound/sim/room/pickup_state.hpp>
#include <ledgehound/sim/room/player_progress.hpp>
#include <ledgehound/sim/room/spawn_slot_state.hpp>

#include <string>

namespace ledgehound {

/// What coyote time, buffered presses and jumps in the air are measured from.
struct InputTimers {
    Tick lastGroundedTick = distantPastTick;
    /// For each button, when it was last pressed, if that press has not been used.
    std::array<std::optional<Tick>, enumNames<Button>.size()> unusedPressTicks;
    /// When it was last in the air beside a wall, and on which side.
    Tick lastWallTick = distantPastTick;
    Facing wallSide = Facing::Left;
    int airJumpsUsed = 0;

    std::optional<Tick>& unusedPress(Button button) { return unusedPressTicks[static_cast<std::size_t>(button)]; }
    /// Whether a press that has not been used came within so many seconds.
    bool isBuffered(Button button, double seconds, Tick now) const {
        const std::optional<Tick>& tick = unusedPressTicks[static_cast<std::size_t>(button)];
        return tick && now - *tick <= secondsToTicks(seconds);
    }
};

/// Ticks at which things last happened, or until which they hold.
struct PlayerTimers {
    InputTimers input;
    Tick dashUntil = distantPastTick;
    Tick dashReadyTick = 0;
    Tick comboWindowEndTick = distantPastTick;
    Tick hurtUntil = 0;
    Tick respawnTick = 0;
    Tick dashInvulnerableUntil = distantPastTick;
    Tick airJumpTick = distantPastTick;
    Tick meterRegenTick = 0;
};

/// A button that has a charged ability.
struct ChargeState {
    Button button = Button::Attack;
    /// How long it has been held. This stays after the release, until the ability starts.
    Tick heldTicks = 0;
    /// It has been held long enough for an ability.
    bool isReady = false;
    bool isReleased = false;
};

/// How the player's latest ability was started.
struct AbilityInputState {
    Button button = Button::Attack;
    /// The bound ability that its combo began with.
    AbilityId comboStart;
    bool endsOnRelease = false;
    double unpaidCost = 0;
    std::optional<ChargeState> charge;
};

/// What controls the player.
struct PlayerControlState {
    Buttons held;
    PlayerTimers timers;
    /// Rising in a jump that releasing the button would cut short.
    bool risingInHeldJump = false;
    int airDashesUsed = 0;
    /// It is in a dash that goes through enemies.
    bool passesEnemies = false;
    AbilityInputState abilityInput;
    /// As the last tick began.
    double lastMeter = 0;
    /// Where the player returns after death, and after touching spikes or falling into a pit.
    Vec2 respawnPosition;
    Vec2 lastSafePosition;
    /// It takes no damage and no knockback.
    bool god = false;
};

struct Player : Actor, PlayerControlState {
    bool dashing(Tick now) const { return now < timers.dashUntil; }
    /// No attack hits it.
    bool dodging(Tick now) const { return now < timers.dashInvulnerableUntil; }
};

/// Calls `visit` once, with the two structs that hold all the members of an actor.
template <class Visit> void visitBases(const Player& player, Visit visit) {
    visit(static_cast<const Actor&>(player), static_cast<const PlayerControlState&>(player));
}
template <class Visit> void visitBases(const Enemy& enemy, Visit visit) {
    visit(static_cast<const Actor&>(enemy), static_cast<const EnemyAiState&>(enemy));
}
template <class Visit> void visitBases(const Prop& prop, Visit visit) {
    visit(static_cast<const Actor&>(prop), static_cast<const PropPhysicsState&>(prop));
}
static_assert(sizeof(Player) <= sizeof(Actor) + sizeof(PlayerControlState) &&
                  sizeof(Enemy) <= sizeof(Actor) + sizeof(EnemyAiState) &&
                  sizeof(Prop) <= sizeof(Actor) + sizeof(PropPhysicsState),
              "a member belongs in one of the bases");

/// The enemy that the buttons control instead of the player, if any.
struct PossessionState {
    ActorId actor;
    AbilityId ability;
    Buttons held;
    InputTimers input;
    /// Which way a crawler goes round its surface, 1 or -1, for as long as the same directions are held.
    double crawlDirection = 0;
};

/// An ability that a tree's parallel fires beside its owner's own. Only its emitters act.
struct ParallelCast {
    ActorId owner;
    Facing facing = Facing::Left;
    AbilityCast cast;
};

/// What actors need to know of each other.
struct InteractionState {
    /// False for as long as there are only plain enemies that fight the player, which saves a horde several passes.
    bool tracksAllActors = false;
    /// The player, and if that is true every living enemy, as they were before the enemies moved.
    std::vector<Target> targets;
    HitMemory hitMemory;
    std::vector<ParallelCast> parallelCasts;
    std::int32_t nextShotSerial = 0;
    EnumSet<SpawnLimit> reachedLimits;
};

/// Everything that changes while the game runs, as plain data: a copy is a snapshot.
struct State {
    /// The tick that runs next, and so the number that have run.
    Tick tick = 0;
    std::uint64_t seed = 0;
    Player player{{.id = playerId, .facing = Facing::Right, .team = teamNamed(playerTeamName)}};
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
    InteractionState interactions;
    /// Content that a live edit has replaced, for as long as an ability or a shot runs from it. It never changes.
    MovesetList retiredMovesets;
    PropsState props;
    HostState host;

    /// The living enemy that the buttons drive, or null if they drive the player.
    const Enemy* possessedEnemy() const;
    /// Null once it has been removed.
    const Enemy* find(ActorId id) const;
    Enemy* find(ActorId id);
    std::size_t indexOf(const Enemy& enemy) const { return static_cast<std::size_t>(&enemy - enemies.data()); }
    const Prop* findProp(ActorId id) const;
    Prop* findProp(ActorId id);
    /// The player, an enemy, a prop or a host's target.
    const Actor* findActor(ActorId id) const;
    Actor* findActor(ActorId id);
    /// Null for an enemy that has neither a tree nor phases.
    const TreeInstance* findTreeInstance(ActorId id) const;
    TreeInstance* findTreeInstance(ActorId id);
    /// Null for one that is no boss.
    const BossFight* findBossFight(ActorId id) const;
};

/// A hash of every value in the state, but of no content, as 16 hexadecimal digits.
std::string computeHash(const State& state);

/// Ignores ArchetypeIds, because a replay renumbers them.
std::uint64_t computeHash(std::span<const Event> events);

/// Idle, Attack, Hurt or Dead: the player has no state machine, but is reported like those who have.
AiStateId playerStateId(const Player& player, Tick now);

} // namespace ledgehound
