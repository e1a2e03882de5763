#pragma once

#include <ledgehound/defs/ability.hpp>

#include <optional>
#include <vector>

/// A behaviour tree as its file describes it. describe_tree.cpp gives each node's keys.
namespace ledgehound {

/// What one enemy's running tree has room for, subtrees included.
inline constexpr std::size_t maxTasks = 128;
inline constexpr std::size_t maxVariables = 32;

// clang-format off
enum class Task : std::uint8_t {
    Sequence, ReactiveSequence, Selector, ReactiveSelector, RandomSelector, Parallel,
    Invert, Repeat, Cooldown, Timeout, Subtree,
    PlayerInRange, PlayerVisible, CanAttack, HpBelow, Grounded, NearEdge, StateIs, Is,
    MoveTo, MoveToPlayer, Patrol, Wait, WaitRandom, SetAlert, FaceTarget, Stop, Attack, WaitForAnimation,
    PlayAnimation, Telegraph, SpawnProjectile, JumpTo, TeleportTo, Summon, EnterPhase, Set, Add
};
constexpr auto namesOf(Task) {
    return names("sequence", "reactive_sequence", "selector", "reactive_selector", "random_selector", "parallel",
                 "invert", "repeat", "cooldown", "timeout", "subtree",
                 "player_in_range", "player_visible", "can_attack", "hp_below", "grounded", "near_edge", "state_is", "is",
                 "move_to", "move_to_player", "patrol", "wait", "wait_random", "set_alert", "face_target", "stop",
                 "attack", "wait_for_animation", "play_animation", "telegraph", "spawn_projectile", "jump_to",
                 "teleport_to", "summon", "enter_phase", "set", "add");
}
// clang-format on

constexpr bool isLeaf(Task task) { return task > Task::Subtree; }
constexpr bool isCondition(Task task) { return isLeaf(task) && task < Task::MoveTo; }

enum class ValueType : std::uint8_t { Flag, Number, Point };
constexpr auto namesOf(ValueType) { return names("a flag", "a number", "a point"); }

/// A value as a file writes it. Only the member that its type names counts.
struct Literal {
    ValueType type = ValueType::Flag;
    bool flag = true;
    double number = 0;
    Vec2 point;

    bool operator==(const Literal&) const = default;
};

struct VariableDef {
    std::string name;
    Literal initial;

    bool operator==(const VariableDef&) const = default;
};

/// The variables that every blackboard has.
enum class BuiltIn : std::uint8_t {
    PlayerPosition,
    OwnPosition,
    Home,
    PatrolStart,
    PatrolEnd,
    Target,
    Alerted,
    HpRatio
};
constexpr auto namesOf(BuiltIn) {
    return names("player_position", "own_position", "home", "patrol_start", "patrol_end", "target", "alerted",
                 "hp_ratio");
}

/// The states that an enemy can be in while its tree runs.
enum class Bearing : std::uint8_t { Idle, Patrol, Approach, Attack };
constexpr auto namesOf(Bearing) { return names("Idle", "Patrol", "Approach", "Attack"); }

enum class Animation : std::uint8_t { Roar, Crouch, Swing, Slump };
constexpr auto namesOf(Animation) { return names("roar", "crouch", "swing", "slump"); }

enum class Pace : std::uint8_t { Run, Walk };
constexpr auto namesOf(Pace) { return names("run", "walk"); }

enum class Quorum : std::uint8_t { All, Any };
constexpr auto namesOf(Quorum) { return names("all", "any"); }

/// One node. Each kind of task uses a few of these members, under keys of its own.
struct TaskDef {
    Task task = Task::Sequence;
    /// Unique in its tree: its part of a path, as in "tree.sentry.wait_2.seconds".
    std::string name;
    /// The root's is 0.
    int depth = 0;
    /// Only a child of a random selector has one.
    std::optional<double> weight;

    /// Its seconds, radius, share or step, unless `variable` names a number to use instead.
    double amount = 0;
    std::string variable;
    /// The ability, tree or phase that it names.
    std::string subject;
    /// The point variable that it goes to or aims at, and how far from that.
    std::string place;
    Vec2 offset;
    double away = 0;
    /// What `set` writes, unless `source` names a variable to copy.
    Literal value;
    std::string source;

    Vec2 interval;
    int count = 0;
    double radius = 1;
    bool interruptible = false;
    Pace pace = Pace::Run;
    Quorum quorum = Quorum::All;
    Bearing bearing = Bearing::Idle;
    Animation animation = Animation::Roar;
    Cue cue = Cue::None;

    bool operator==(const TaskDef&) const = default;
};

struct TreeDef {
    /// Its file's stem.
    std::string id;
    std::vector<VariableDef> variables;
    /// As an outline lists them: each node, and then its children.
    std::vector<TaskDef> tasks;

    bool operator==(const TreeDef&) const = default;
    /// The first part of its values' paths.
    std::string owner() const { return "tree." + id; }
};

/// A node of this kind, with its defaults.
TaskDef defaultTask(Task task);

} // namespace ledgehound
