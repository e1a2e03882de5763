#pragma once

#include <ledgehound/nav/agent/nav_agent.hpp>

namespace ledgehound {

struct CrowdAgent {
    NavAgent* agent = nullptr;
    const Body* body = nullptr;
    /// It is attacking, hurt or fixed, and gives way to nobody.
    bool immovable = false;
    /// The range of x that it will not leave to give way.
    std::optional<Range> bounds{};
};

/// Who has the better claim to a place, best first.
enum class SpotClaimPriority : std::uint8_t { Immovable, AtDestination, Arriving, InTransit };

/// Keeps enemies apart where they stop. Each claims the ground that it stands on or is about to reach, and one that
/// finds its place taken is sent to the nearest free one. Those on their way claim nothing, and so pass through.
class CrowdSeparation {
public:
    void separateAgents(std::span<const CrowdAgent> crowdAgents, Vec2 roomSize);

private:
    /// The ranges of x that are claimed at one height, in order and never touching.
    using Row = std::vector<Range>;

    std::size_t rowIndexAtY(double y) const;
    void place(const CrowdAgent& crowdAgent, SpotClaimPriority priority);

    std::vector<Row> rows_;
    /// The indices of the rows that are not empty.
    std::vector<std::size_t> usedRows_;
    std::vector<SpotClaimPriority> claimPriorities_;
};

} // namespace ledgehound
