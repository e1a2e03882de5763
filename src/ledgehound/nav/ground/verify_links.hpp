#pragma once

#include <ledgehound/nav/mesh.hpp>

namespace ledgehound {

/// A traversal that did not land where its link says.
struct MissedLanding {
    LinkId link;
    Vec2 from;
    /// Empty if it found no safe footing at all.
    std::optional<Vec2> actualLanding;
};

struct LinkVerificationResult {
    std::size_t links = 0;
    std::size_t trialCount = 0;
    std::vector<MissedLanding> missedLandings;
};

/// Simulates each link over the mesh's terrain: from its start, and from both ends and the middle of its window.
LinkVerificationResult verifyLinks(const NavMesh& mesh, std::span<const NavLink> links);

/// A body as the first steered tick of its traversal begins.
struct TakeOffState {
    Vec2 at;
    Vec2 velocity;
    /// The ticks that have passed since it stood at the link's start.
    Tick ticks = 0;
};

/// Empty for a link that never leaves its footing.
std::optional<TakeOffState> computeTakeOffState(const NavMesh& mesh, const NavLink& link);

} // namespace ledgehound
