#pragma once

#include <ledgehound/defs/ability/ability.hpp>

#include <optional>
#include <vector>

/// A behaviour tree as its file describes it. describe_tree.cpp gives each node's keys.
namespace ledgehound {

/// What one enemy's running tree has room for, subtrees included.
inline constexpr std::size_t maxTreeNodes = 128;
inline constexpr std::size_t maxBlackboardVariables = 32;
/// The most telegraphs, shots and summons that its parallels run at one time.
inline constexpr std::size_t maxParallelActions = maxTreeNodes / 4;

// clang-format off
enum class TreeNodeKind : std::uint8_t {
    Sequence, ReactiveSequence, Selector, ReactiveSelector, RandomSelector, Parallel,
    Invert, Repeat, Cooldown, Timeout, Subtree,
    PlayerInRange, PlayerVisible, CanAttack, HpBelow, Grounded, NearEdge, StateIs, CheckVariable,
    MoveTo, MoveToPlayer, Patrol, Wait, WaitRandom, SetAlert, FaceTarget, Stop, Attack, WaitForAnimation,
    PlayAnimation, Telegraph, SpawnProjectile, JumpTo, TeleportTo, Summon, EnterPhase, Set, Add
};
constexpr auto enumValueNames(TreeNodeKind) {
    return names("sequence", "reactive_sequence", "selector", "reactive_selector", "random_selector", "parallel",
                 "invert", "repeat", "cooldown", "timeout", "subtree",
                 "player_in_range", "player_visible", "can_attack", "hp_below", "grounded", "near_edge", "state_is", "is",
                 "move_to", "move_to_player", "patrol", "wait", "wait_random", "set_alert", "face_target", "stop",
                 "attack", "wait_for_animation", "play_animation", "telegraph", "spawn_projectile", "jump_to",
                 "teleport_to", "summon", "enter_phase", "set", "add");
}
// clang-format on

constexpr bool isLeaf(TreeNodeKind nodeKind) { return nodeKind > TreeNodeKind::Subtree; }
constexpr bool canHaveChildren(TreeNodeKind nodeKind) { return nodeKind < TreeNodeKind::Subtree; }
constexpr bool isCondition(TreeNodeKind nodeKind) { return isLeaf(nodeKind) && nodeKind < TreeNodeKind::MoveTo; }

enum class BlackboardValueType : std::uint8_t { Flag, Number, Point };
constexpr auto enumValueNames(BlackboardValueType) { return names("a flag", "a number", "a point"); }

/// A value as a file writes it. Only the member that its type names counts.
struct BlackboardValue {
    BlackboardValueType type = BlackboardValueType::Flag;
    bool flag = true;
    double number = 0;
    Vec2 point;

    bool operator==(const BlackboardValue&) const = default;
};

struct BlackboardVariableDef {
    std::string name;
    BlackboardValue initial;

    bool operator==(const BlackboardVariableDef&) const = default;
};

/// The variables that every blackboard has.
enum class BuiltInVariable : std::uint8_t {
    PlayerPosition,
    OwnPosition,
    Home,
    PatrolStart,
    PatrolEnd,
    Target,
    Alerted,
    HpRatio
};
constexpr auto enumValueNames(BuiltInVariable) {
    return names("player_position", "own_position", "home", "patrol_start", "patrol_end", "target", "alerted",
                 "hp_ratio");
}

/// The states that an enemy can be in while its tree runs.
enum class TreeReportedAiState : std::uint8_t { Idle, Patrol, Approach, Attack };
constexpr auto enumValueNames(TreeReportedAiState) { return names("Idle", "Patrol", "Approach", "Attack"); }

enum class TreeNodeAnimation : std::uint8_t { Roar, Crouch, Swing, Slump };
constexpr auto enumValueNames(TreeNodeAnimation) { return names("roar", "crouch", "swing", "slump"); }

enum class MovePace : std::uint8_t { Run, Walk };
constexpr auto enumValueNames(MovePace) { return names("run", "walk"); }

enum class ParallelPolicy : std::uint8_t { All, Any };
constexpr auto enumValueNames(ParallelPolicy) { return names("all", "any"); }

/// One node. Each kind of node uses a few of these members, under keys of its own.
struct TreeNodeDef {
    TreeNodeKind nodeKind = TreeNodeKind::Sequence;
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
    std::string abilityTreeOrPhaseId;
    /// The point variable that it goes to or aims at, and how far from that.
    std::string pointVariable;
    Vec2 offset;
    double distanceFromPlayer = 0;
    /// What `set` writes, unless `sourceVariable` names a variable to copy.
    BlackboardValue value;
    std::string sourceVariable;

    Vec2 interval;
    int count = 0;
    double radius = 1;
    bool interruptible = false;
    MovePace pace = MovePace::Run;
    ParallelPolicy parallelPolicy = ParallelPolicy::All;
    TreeReportedAiState reportedState = TreeReportedAiState::Idle;
    TreeNodeAnimation animation = TreeNodeAnimation::Roar;
    SoundCue cue = SoundCue::None;

    bool operator==(const TreeNodeDef&) const = default;
};

struct TreeDef {
    /// Its file's stem.
    std::string id;
    std::vector<BlackboardVariableDef> variables;
    /// As an outline lists them: each node, and then its children.
    std::vector<TreeNodeDef> nodes;

    bool operator==(const TreeDef&) const = default;
    /// The first part of its values' paths.
    std::string owner() const { return "tree." + id; }
    /// One past the last descendant of a node.
    std::size_t branchEnd(std::size_t node) const {
        std::size_t end = node + 1;
        while (end < nodes.size() && nodes[end].depth > nodes[node].depth) ++end;
        return end;
    }
    std::vector<std::size_t> childrenOf(std::size_t node) const {
        std::vector<std::size_t> children;
        for (std::size_t child = node + 1, end = branchEnd(node); child < end; child = branchEnd(child))
            children.push_back(child);
        return children;
    }
};

/// A node of this kind, with its defaults.
TreeNodeDef makeDefaultTreeNode(TreeNodeKind nodeKind);

} // namespace ledgehound
