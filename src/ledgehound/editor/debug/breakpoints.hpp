#pragma once

#include <ledgehound/sim/simulation.hpp>

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace ledgehound {

/// A condition that pauses the game. It names kinds and abilities by id, so it stays valid when the data is edited.
struct Breakpoint {
    struct Windup {
        /// Empty matches any ability.
        std::string ability;
        bool operator==(const Windup&) const = default;
    };
    struct FailedPath {
        bool operator==(const FailedPath&) const = default;
    };
    /// A state matches in the tick in which it is entered.
    using BreakCondition = std::variant<AiStateId, TransitionReason, Windup, FailedPath>;

    struct AnyActor {
        bool operator==(const AnyActor&) const = default;
    };
    struct ActorsOfKind {
        /// An enemy id, or "player".
        std::string id;
        bool operator==(const ActorsOfKind&) const = default;
    };
    using ActorFilter = std::variant<AnyActor, ActorsOfKind, ActorId>;

    BreakCondition condition;
    ActorFilter actorFilter;
    bool enabled = true;
    int hitCount = 0;
};

/// "any hunter", "actor 3".
std::string toDisplayText(const Breakpoint::ActorFilter& actorFilter);
/// "enters Attack", "winds up bite".
std::string toDisplayText(const Breakpoint::BreakCondition& condition);

/// The list of breakpoints. It only detects hits: the caller pauses the game.
class Breakpoints {
public:
    struct Hit {
        ActorId actor;
        /// "hunter 3 winds up bite".
        std::string description;
    };

    /// If an equal breakpoint exists, enables it instead.
    void add(const Breakpoint::BreakCondition& condition, const Breakpoint::ActorFilter& actorFilter);
    void remove(std::size_t index);
    void clear() { breakpoints_.clear(); }
    std::span<Breakpoint> all() { return breakpoints_; }
    std::span<const Breakpoint> all() const { return breakpoints_; }

    /// Whether an enabled breakpoint has exactly this condition and applies to the actor.
    bool isSet(const Breakpoint::BreakCondition& condition, ActorId actor, std::string_view kind) const;
    /// Removes the breakpoints that `isSet` finds. If there are none, adds one for the actor's kind.
    void toggle(const Breakpoint::BreakCondition& condition, ActorId actor, std::string_view kind);

    /// Call with each tick's events, straight after it. Counts every hit, and returns the first.
    std::optional<Hit> checkForHits(const Simulation& simulation, std::span<const Event> events);

private:
    std::vector<Breakpoint> breakpoints_;
};

} // namespace ledgehound
