#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/defs/ability/blocks.hpp>
#include <ledgehound/defs/ability/damage.hpp>
#include <ledgehound/defs/actor/loot.hpp>
#include <ledgehound/defs/ids.hpp>
#include <ledgehound/defs/link_kind.hpp>

#include <variant>
#include <vector>

/// What happened in a tick, as values. Sound, effects and logs read them afterwards and cannot affect the simulation.
namespace ledgehound {

enum class AiStateId : std::uint8_t {
    Idle,
    Patrol,
    Wander,
    Alert,
    Approach,
    Attack,
    Chase,
    Return,
    Hurt,
    Stagger,
    Dead
};
constexpr auto enumValueNames(AiStateId) {
    return names("Idle", "Patrol", "Wander", "Alert", "Approach", "Attack", "Chase", "Return", "Hurt", "Stagger",
                 "Dead");
}

enum class TransitionReason : std::uint8_t {
    InChaseZone,
    InVision,
    LeftVision,
    AttackInRange,
    AttackDone,
    LeftAllZones,
    Unreachable,
    LeashExceeded,
    ChaseAbilityDone,
    ReachedHome,
    Hit,
    PoiseBroken,
    Stunned,
    Recovered,
    ActorDied,
    Tree,
    EditedOrPossessed,
    Reaction
};
constexpr auto enumValueNames(TransitionReason) {
    return names("inChaseZone", "inVision", "leftVision", "attackInRange", "attackDone", "leftAllZones", "unreachable",
                 "leashed", "dashDone", "home", "hit", "poiseBroken", "stunned", "recovered", "died", "tree", "edited",
                 "reaction");
}

enum class AttackPhase : std::uint8_t { Windup, Active, Recovery, Done, Interrupted };
constexpr auto enumValueNames(AttackPhase) { return names("windup", "active", "recovery", "done", "interrupted"); }

enum class MoveEventKind : std::uint8_t {
    Jump,
    Land,
    Dash,
    Bounce,
    Respawn,
    AirJump,
    WallJump,
    WallGrab,
    Crouch,
    Charged,
    MeterEmpty
};
constexpr auto enumValueNames(MoveEventKind) {
    return names("jump", "land", "dash", "bounce", "respawn", "air_jump", "wall_jump", "wall_grab", "crouch", "charged",
                 "meter_empty");
}

/// In these, a `kind` that is not valid stands for the player.
struct ActorSpawned {
    static constexpr std::string_view eventName = "spawn";
    ArchetypeId kind;
    Vec2 at;
};
struct AiStateChanged {
    static constexpr std::string_view eventName = "state";
    AiStateId from{};
    AiStateId to{};
    TransitionReason reason{};
};
struct AttackPhaseChanged {
    static constexpr std::string_view eventName = "attack";
    ArchetypeId kind;
    AbilityId ability;
    AttackPhase part{};
};
struct Linked {
    static constexpr std::string_view eventName = "link";
    LinkKind kind{};
    LinkPhase part{};
};
struct PathFailed {
    static constexpr std::string_view eventName = "path_failed";
};
struct ActorDamaged {
    static constexpr std::string_view eventName = "damage";
    /// Not valid for terrain.
    ActorId source;
    double amount = 0;
    double hp = 0;
    Vec2 at;
    /// The way that the hit pushes.
    Vec2 direction;
    DamageType type = DamageType::Physical;
};
/// Whether the damage came from a direct hit, and not over time like a burn.
inline bool isDirectHit(const ActorDamaged& damaged) {
    return damaged.direction != Vec2{} || damaged.type != DamageType::Fire;
}
/// The actor's shield blocked a hit.
struct HitGuarded {
    static constexpr std::string_view eventName = "guarded";
    Vec2 at;
    Vec2 direction;
};
struct StatusApplied {
    static constexpr std::string_view eventName = "status";
    StatusKind status{};
    /// How long it has left.
    double seconds = 0;
};
struct ActorTeleported {
    static constexpr std::string_view eventName = "teleport";
    Vec2 from;
    Vec2 to;
};
struct ActorDied {
    static constexpr std::string_view eventName = "died";
    ArchetypeId kind;
    Vec2 at;
    Vec2 direction;
};
/// A move of the player's.
struct PlayerMoveEvent {
    static constexpr std::string_view eventName = "move";
    MoveEventKind moveKind{};
    Vec2 at;
};
/// The actor's shot ended: on terrain, on a target, or at the end of its lifetime.
struct ProjectileEnded {
    static constexpr std::string_view eventName = "shot_ended";
    Vec2 at;
    /// The radius that it burst over, if any.
    double blastRadius = 0;
};

/// What the actor's death dropped and scored.
struct LootDropped {
    static constexpr std::string_view eventName = "loot";
    LootDrop lootDrop;
    int points = 0;
};
struct LootPickedUp {
    static constexpr std::string_view eventName = "pickup";
    LootDrop lootDrop;
    /// The coins that the player now has.
    int totalCoins = 0;
    Vec2 at;
};

enum class DroppedCoinsEventKind : std::uint8_t { Left, Recovered, Lost };
constexpr auto enumValueNames(DroppedCoinsEventKind) { return names("left", "recovered", "lost"); }

struct DroppedCoinsChanged {
    static constexpr std::string_view eventName = "shade";
    DroppedCoinsEventKind part{};
    int coins = 0;
    Vec2 at;
};
struct CheckpointReached {
    static constexpr std::string_view eventName = "checkpoint";
    CheckpointId checkpoint;
    Vec2 at;
};
/// The player asks to leave the room. The simulation continues; the campaign code changes rooms.
struct ExitRequested {
    static constexpr std::string_view eventName = "exit";
    ExitId exit;
};
/// A sleeper wakes, or an enemy begins to come up from the ground.
struct EnemyWoke {
    static constexpr std::string_view eventName = "wake";
    bool emergesFromGround = false;
    Vec2 at;
};

/// Its actor is the player if it worked a switch, and otherwise not valid.
struct DoorToggled {
    static constexpr std::string_view eventName = "door";
    DoorId door;
    bool open = false;
};

/// A tree's `telegraph` has begun. `at` is the place that it marks, or else where the actor stands.
struct TelegraphStarted {
    static constexpr std::string_view eventName = "telegraph";
    SoundCue cue{};
    Vec2 at;
};

/// The actor of these is the boss.
struct BossFightStarted {
    static constexpr std::string_view eventName = "fight_started";
};
struct BossPhaseChanged {
    static constexpr std::string_view eventName = "phase_changed";
    /// Counted from 1.
    int phase = 1;
};
struct BossFightEnded {
    static constexpr std::string_view eventName = "fight_ended";
    /// By the player.
    bool won = false;
};

/// The id of a modifier or a part. Unlike an index, it stays true through a live edit.
using BlockName = InlineVector<char, maxBlockIdLength>;

inline BlockName toBlockName(std::string_view id) {
    BlockName name;
    for (const char letter : id.substr(0, maxBlockIdLength)) name.push(letter);
    return name;
}

inline std::string_view toText(const BlockName& name) { return {name.begin(), name.end()}; }

struct ActorHealed {
    static constexpr std::string_view eventName = "heal";
    ActorId source;
    double amount = 0;
    double hp = 0;
    Vec2 at;
};

struct ModifierApplied {
    static constexpr std::string_view eventName = "modifier";
    BlockName modifier;
};

/// A part with hit points of its own was hit. At 0 it breaks off.
struct PartDamaged {
    static constexpr std::string_view eventName = "part";
    BlockName part;
    double hp = 0;
    Vec2 at;
};

struct ReactionFired {
    static constexpr std::string_view eventName = "reaction";
    /// Counted from 1, in the order of the file.
    int reactionNumber = 1;
    ReactionTrigger trigger{};
};

struct ActorSeized {
    static constexpr std::string_view eventName = "held";
    ActorId holder;
};

/// The actor's hold is over, because its time ran out or the player broke free.
struct ActorEscaped {
    static constexpr std::string_view eventName = "escaped";
    ActorId holder;
};

/// The actor destroyed a foe's shot, or sent it back.
struct ShotStruck {
    static constexpr std::string_view eventName = "shot_struck";
    ShotStrikeResult result{};
    Vec2 at;
};

struct CuePlayed {
    static constexpr std::string_view eventName = "cue";
    CueLook look{};
    SoundCue sound{};
    Vec2 at;
};

enum class SpawnLimit : std::uint8_t { Shots, Descendants, Props };
constexpr auto enumValueNames(SpawnLimit) { return names("shots", "descendants", "props"); }

/// The actor spawned more than a room may hold. It is reported once in a run for each limit.
struct SpawnLimitReached {
    static constexpr std::string_view eventName = "limit";
    SpawnLimit limit{};
};

/// The actor of these is a prop. This one met terrain or another prop at its `impact_speed` or more.
struct PropCollided {
    static constexpr std::string_view eventName = "impact";
    Vec2 at;
};
struct ChainCut {
    static constexpr std::string_view eventName = "chain_cut";
    Vec2 at;
};

/// A checksum depends on the place of each kind here, so new kinds go last.
using EventPayload =
    std::variant<ActorSpawned, AiStateChanged, AttackPhaseChanged, Linked, PathFailed, ActorDamaged, HitGuarded,
                 StatusApplied, ActorTeleported, ActorDied, PlayerMoveEvent, ProjectileEnded, DoorToggled, LootDropped,
                 LootPickedUp, DroppedCoinsChanged, CheckpointReached, ExitRequested, EnemyWoke, TelegraphStarted,
                 BossFightStarted, BossPhaseChanged, BossFightEnded, ActorHealed, ModifierApplied, PartDamaged,
                 ReactionFired, ActorSeized, ActorEscaped, ShotStruck, CuePlayed, SpawnLimitReached, PropCollided,
                 ChainCut>;

struct Event {
    Tick tick = 0;
    ActorId actor;
    EventPayload payload;

    std::string_view name() const;
    /// Null if it is another kind of event.
    template <class Kind> const Kind* as() const { return std::get_if<Kind>(&payload); }
};

/// Where one actor's events of one tick go.
struct EventSink {
    std::vector<Event>& events;
    Tick tick = 0;
    ActorId actor;

    void operator()(const EventPayload& payload) const { events.push_back({tick, actor, payload}); }
};

/// The name of every kind of event.
std::vector<std::string_view> eventNames();

} // namespace ledgehound
