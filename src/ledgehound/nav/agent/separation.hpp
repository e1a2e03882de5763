#pragma once

#include <ledgehound/nav/agent/nav_agent.hpp>

namespace ledgehound {

/// Who has the better claim to a place, best first.
enum class SpotClaimPriority : std::uint8_t { Immovable, AtDestination, Arriving, InTransit };

struct CrowdAgent {
    NavAgent* agent = nullptr;
    const Body* body = nullptr;
    /// One that is in transit is left alone.
    SpotClaimPriority priority = SpotClaimPriority::InTransit;
    /// The range of x that it will not leave to give way.
    std::optional<Range> bounds{};
};

/// Also clears what the last separation told the agent. One that is `immovable` gives way to nobody.
CrowdAgent prepareCrowdAgent(NavAgent& agent, const Body& body, bool immovable);

/// Keeps enemies apart where they stop. Each claims the ground that it stands on or is about to reach, and one that
/// finds its place taken is sent to the nearest free one. Those on their way claim nothing, and so pass through.
class CrowdSeparation {
public:
    void separateAgents(std::span<const CrowdAgent> crowdAgents, Vec2 roomSize);

private:
    /// The ranges of x that are claimed at one height, in order and never touching.
    using Row = std::vector<Range>;

    std::size_t rowIndexAtY(double y) const;
    void place(const CrowdAgent& crowdAgent);

    std::vector<Row> rows_;
    /// The indices of the rows that are not empty.
    std::vector<std::size_t> usedRows_;
};

} // namespace ledgehound
