#pragma once

#include <ledgehound/nav/mesh.hpp>

namespace ledgehound {

/// A flight that did not land where its link says.
struct Miss {
    LinkId link;
    Vec2 from;
    /// Empty if it found no safe footing at all.
    std::optional<Vec2> landed;
};

struct Verification {
    std::size_t links = 0;
    std::size_t flights = 0;
    std::vector<Miss> misses;
};

/// Flies each link over the mesh's terrain: from its start, and from both ends and the middle of its window.
Verification verify(const NavMesh& mesh, std::span<const Link> links);

/// A body as the first steered tick of its flight begins.
struct LiftOff {
    Vec2 at;
    Vec2 velocity;
    /// How many have passed since it stood at the link's start.
    Tick ticks = 0;
};

/// Empty for a link that never leaves its footing.
std::optional<LiftOff> liftOffOf(const NavMesh& mesh, const Link& link);

} // namespace ledgehound
