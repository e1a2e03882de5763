#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/boss.hpp>
#include <ledgehound/defs/tree.hpp>

namespace ledgehound {

/// A node keeps its last result until its parent starts again.
enum class Outcome : std::uint8_t { None, Running, Success, Failure };
constexpr auto namesOf(Outcome) { return names("", "running", "success", "failure"); }

struct TaskMemory {
    Outcome outcome = Outcome::None;
    /// Rounds of a repeat, legs of a patrol, or abilities begun.
    std::int32_t count = 0;
    /// The end of a wait, a timeout or a cooldown.
    Tick until = 0;
};

/// A stretch of ticks in which something is shown.
struct Showing {
    Tick from = 0;
    Tick until = 0;

    bool on(Tick now) const { return now < until; }
    double progress(Tick now) const { return std::min(1.0, 1.0 * (now - from) / std::max(1, until - from)); }
};

/// What `play_animation` shows.
struct Gesture {
    Showing showing;
    Animation animation = Animation::Roar;
};

/// What `telegraph` shows: a wind-up, and perhaps a mark on the place that is in danger.
struct Omen {
    Showing showing;
    std::optional<Vec2> at;
    double radius = 0;
};

/// One enemy's running tree. It lies beside the enemy and not in it, so that those with no tree pay nothing.
struct TreeRun {
    ActorId actor;
    /// The phase whose tree this is; not valid for `brain.tree`.
    PhaseId phase;
    /// One for each step of the plan. Empty until the tree starts.
    InlineVector<TaskMemory, maxTasks> memory;
    /// The declared variables. A number is an x, and a flag an x of 0 or 1.
    InlineVector<Vec2, maxVariables> variables;
    bool alerted = false;
    /// With none, `target` follows the player.
    std::optional<Vec2> target;
    /// The ability under way may be cut off by an abort.
    bool interruptible = false;
    /// What `enter_phase` has asked for.
    PhaseId nextPhase;
    Gesture gesture;
    Omen omen;
};

} // namespace ledgehound
