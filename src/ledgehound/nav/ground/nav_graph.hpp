#pragma once

#include <ledgehound/nav/ground/link.hpp>

namespace ledgehound {

class SurfaceMap;

using NavNodeId = Id<struct NodeTag>;

/// A mesh as route searches see it. A node is a place where links land, and costs are seconds.
class NavGraph {
public:
    struct Node {
        SurfaceId surface;
        /// Its coordinate along the surface.
        double along = 0;
    };
    /// The nodes of one surface are consecutive and in order along it.
    struct NodeRange {
        std::int32_t first = 0;
        std::int32_t end = 0;
    };
    /// A link that lands at some node, seen from that node.
    struct IncomingLink {
        LinkId link;
        SurfaceId from;
        Range takeOffWindow;
        double seconds = 0;
        /// The nodes in its window, and the next on either side.
        NodeRange nearbyNodes;
    };
    /// A link that leaves some surface.
    struct OutgoingLink {
        LinkId link;
        NavNodeId to;
        Range takeOffWindow;
        double seconds = 0;
    };

    NavGraph() = default;
    NavGraph(const SurfaceMap& map, std::span<const NavLink> links, const Terrain& terrain, const AgentParams& profile);

    std::size_t nodeCount() const { return nodes_.size(); }
    const Node& node(NavNodeId id) const { return nodes_[id.index()]; }
    NodeRange nodesOnSurface(SurfaceId surface) const {
        return {firstNodeOfSurface_[surface.index()], firstNodeOfSurface_[surface.index() + 1]};
    }
    std::span<const IncomingLink> incomingLinks(NavNodeId node) const;
    std::span<const OutgoingLink> outgoingLinks(SurfaceId surface) const;
    /// The nodes of a surface that are in `range`, and the next on either side.
    NodeRange nodesNear(SurfaceId surface, Range range) const;
    /// Seconds for each tile along a surface.
    double secondsPerTile(SurfaceId surface) const { return secondsPerTile_[surface.index()]; }
    /// The seconds from `along` on a surface to the nearest of `range` on it.
    double secondsAlongSurfaceTo(Range range, SurfaceId surface, double along) const {
        return std::abs(range.clamp(along) - along) * secondsPerTile(surface);
    }
    /// Surfaces share an island when each can be reached from the other.
    std::int32_t islandIndex(SurfaceId surface) const { return islandOfSurface_[surface.index()]; }

private:
    void findIslands();

    std::vector<Node> nodes_;
    std::vector<std::int32_t> firstNodeOfSurface_;
    std::vector<IncomingLink> incomingLinks_;
    std::vector<std::size_t> firstIncomingLinkOfNode_;
    std::vector<OutgoingLink> outgoingLinks_;
    std::vector<std::size_t> firstOutgoingLinkOfSurface_;
    std::vector<double> secondsPerTile_;
    std::vector<std::int32_t> islandOfSurface_;
};

/// What a link adds to a route: its duration, and the average wait for a platform.
double linkCostSeconds(const NavLink& link, const SurfaceMap& map, const Terrain& terrain);

} // namespace ledgehound
