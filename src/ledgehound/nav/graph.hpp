#pragma once

#include <ledgehound/nav/link.hpp>

namespace ledgehound {

class SurfaceMap;

using NodeId = Id<struct NodeTag>;

/// A mesh as route searches see it. A node is a place where links land, and costs are seconds.
class Graph {
public:
    struct Node {
        SurfaceId surface;
        /// Its coordinate along the surface.
        double along = 0;
    };
    /// The nodes of one surface are consecutive and in order along it.
    struct Nodes {
        std::int32_t first = 0;
        std::int32_t end = 0;
    };
    /// A link that lands at some node, seen from that node.
    struct Arrival {
        LinkId link;
        SurfaceId from;
        Range window;
        double seconds = 0;
        /// The nodes in its window, and the next on either side.
        Nodes near;
    };
    /// A link that leaves some surface.
    struct Departure {
        LinkId link;
        NodeId to;
        Range window;
        double seconds = 0;
    };

    Graph() = default;
    Graph(const SurfaceMap& map, std::span<const Link> links, const Terrain& terrain, const Profile& profile);

    std::size_t nodeCount() const { return nodes_.size(); }
    const Node& node(NodeId id) const { return nodes_[id.index()]; }
    Nodes nodesOf(SurfaceId surface) const { return {firstNode_[surface.index()], firstNode_[surface.index() + 1]}; }
    std::span<const Arrival> arrivalsAt(NodeId node) const;
    std::span<const Departure> departuresFrom(SurfaceId surface) const;
    /// The nodes of a surface that are in `range`, and the next on either side.
    Nodes nodesNear(SurfaceId surface, Range range) const;
    /// Seconds for each tile along a surface.
    double paceOn(SurfaceId surface) const { return pace_[surface.index()]; }
    /// The seconds from `along` on a surface to the nearest of `range` on it.
    double secondsTo(Range range, SurfaceId surface, double along) const {
        return std::abs(range.clamp(along) - along) * paceOn(surface);
    }
    /// Surfaces share an island when each can be reached from the other.
    std::int32_t islandOf(SurfaceId surface) const { return island_[surface.index()]; }

private:
    void findIslands();

    std::vector<Node> nodes_;
    std::vector<std::int32_t> firstNode_;
    std::vector<Arrival> arrivals_;
    std::vector<std::size_t> firstArrival_;
    std::vector<Departure> departures_;
    std::vector<std::size_t> firstDeparture_;
    std::vector<double> pace_;
    std::vector<std::int32_t> island_;
};

/// What a link adds to a route: its flight, and the average wait for a platform.
double secondsOf(const Link& link, const SurfaceMap& map, const Terrain& terrain);

} // namespace ledgehound
