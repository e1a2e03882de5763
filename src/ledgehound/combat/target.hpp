#pragma once

#include <ledgehound/combat/health_state.hpp>
#include <ledgehound/core/box.hpp>
#include <ledgehound/core/random.hpp>

namespace ledgehound {

/// The hash of a team's name, which needs no table and survives a live edit.
struct TeamId {
    std::uint64_t hash = 0;

    constexpr auto operator<=>(const TeamId&) const = default;
};

constexpr TeamId teamNamed(std::string_view name) {
    std::uint64_t hash = 0;
    for (const char letter : name) hash = mixBits(hash + static_cast<unsigned char>(letter));
    return {hash};
}

/// An actor, as far as another's senses, brain and abilities may know it.
struct Target {
    ActorId id;
    /// False if it is dead or hidden, or there is none.
    bool present = false;
    bool grounded = false;
    bool attacking = false;
    bool dashing = false;
    Facing facing = Facing::Right;
    Box box;
    Vec2 feet;
    /// Where walkers, and where flyers, go to get at it.
    Vec2 navGoal;
    Vec2 airNavGoal;
    /// The point to which ranges are measured: its centre, if it is as tall as the player. Routes are planned for that
    /// height.
    Vec2 rangePoint;
    Vec2 velocity;
    double hpRatio = 0;
    /// When an attack last reached it.
    Tick lastReachedTick = distantPastTick;
};

/// `targets` are in the order of their ids. The result is not present if none has that id.
inline const Target& findTarget(std::span<const Target> targets, ActorId id) {
    static constexpr Target absent;
    const auto found = std::ranges::lower_bound(targets, id, {}, &Target::id);
    return found != targets.end() && found->id == id ? *found : absent;
}

} // namespace ledgehound
