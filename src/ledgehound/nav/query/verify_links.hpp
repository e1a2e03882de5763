#pragma once

#include <ledgehound/nav/air/air_mesh.hpp>
#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/mesh.hpp>

namespace ledgehound {

/// A traversal that did not land where its link says.
struct MissedLanding {
    LinkId link;
    std::string_view kindName;
    Vec2 from;
    Vec2 expectedLanding;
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
/// Flies the motor through each portal, both ways, from the middle of one cell to the middle of the other.
LinkVerificationResult verifyLinks(const AirMesh& mesh, const AgentParams& profile);
/// Lets go with the motor at each drop.
LinkVerificationResult verifyLinks(const CrawlMesh& mesh);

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
