#pragma once

#include <ledgehound/sim/simulation.hpp>

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace ledgehound {

/// Something to stop at. Kinds and abilities are named by id, so it outlasts any edit of the data.
struct Breakpoint {
    struct Windup {
        /// Empty for any.
        std::string ability;
        bool operator==(const Windup&) const = default;
    };
    struct FailedPath {
        bool operator==(const FailedPath&) const = default;
    };
    /// A state counts as it is entered.
    using Cause = std::variant<StateId, Reason, Windup, FailedPath>;

    struct Anybody {
        bool operator==(const Anybody&) const = default;
    };
    struct OfKind {
        /// An enemy's, or "player".
        std::string id;
        bool operator==(const OfKind&) const = default;
    };
    using Whom = std::variant<Anybody, OfKind, ActorId>;

    Cause cause;
    Whom whom;
    bool enabled = true;
    int hits = 0;
};

/// "any hunter", "actor 3".
std::string wordsFor(const Breakpoint::Whom& whom);
/// "enters Attack", "winds up bite".
std::string wordsFor(const Breakpoint::Cause& cause);

/// The designer's breakpoints. They know no window, and pausing is up to the caller.
class Breakpoints {
public:
    struct Hit {
        ActorId actor;
        /// "hunter 3 winds up bite".
        std::string sentence;
    };

    /// One that is there already is enabled instead.
    void add(const Breakpoint::Cause& cause, const Breakpoint::Whom& whom);
    void remove(std::size_t index);
    void clear() { all_.clear(); }
    std::span<Breakpoint> all() { return all_; }
    std::span<const Breakpoint> all() const { return all_; }

    /// Whether one that is enabled has this very cause, and applies to the actor.
    bool armed(const Breakpoint::Cause& cause, ActorId actor, std::string_view kind) const;
    /// Removes those that make it `armed`, or else adds one for the actor's kind.
    void toggle(const Breakpoint::Cause& cause, ActorId actor, std::string_view kind);

    /// Call with each tick's events, straight after it. Counts every hit, and returns the first.
    std::optional<Hit> observe(const Simulation& simulation, std::span<const Event> events);

private:
    std::vector<Breakpoint> all_;
};

} // namespace ledgehound
