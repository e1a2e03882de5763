#pragma once

#include <ledgehound/nav/agent_params.hpp>
#include <ledgehound/nav/air/air_mesh.hpp>

namespace ledgehound {

/// How far a crawler reaches for a surface to take hold of.
inline constexpr double crawlGrabRadius = 0.5;

/// A straight piece of the path of a crawler's feet, between two nodes. The surface is to its right.
struct CrawlEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    /// Out of the surface.
    Vec2 surfaceNormal;
    bool oneWay = false;
};
using CrawlEdgeId = Id<CrawlEdge>;

/// A way out of a node: along an edge in either direction, or a drop if it has no edge.
struct CrawlConnection {
    std::size_t to = 0;
    CrawlEdgeId edge;
    double seconds = 0;
};

struct CrawlNode {
    Vec2 at;
    std::vector<CrawlConnection> connections;
};

struct CrawlPoint {
    CrawlEdgeId edge;
    Vec2 at;
};

/// Where a body can cling: the boundary of its free space wherever that is a wall, and the tops of one-way platforms,
/// with the drops between them. It never changes, so threads may share it.
class CrawlMesh {
public:
    CrawlMesh(std::shared_ptr<const Terrain> terrain, const AgentParams& profile);

    const Terrain& terrain() const { return *terrain_; }
    const AgentParams& profile() const { return profile_; }
    /// The same for meshes with the same nodes.
    std::uint64_t hash() const { return hash_; }
    std::span<const CrawlNode> nodes() const { return nodes_; }
    std::span<const CrawlEdge> edges() const { return edges_; }
    const CrawlEdge& edge(CrawlEdgeId id) const { return edges_[id.index()]; }
    std::array<Vec2, 2> endpoints(const CrawlEdge& piece) const { return {nodes_[piece.from].at, nodes_[piece.to].at}; }
    double secondsToCrawlDistance(double tiles) const { return tiles / std::max(profile_.speed, 1e-3); }

    /// The nearest spot within `radius` with no wall between.
    std::optional<CrawlPoint> nearest(Vec2 feet, double radius) const;
    /// The point this many tiles along the outline, or the outline's end. On a floor, positive is to the right.
    Vec2 pointAlongOutline(CrawlPoint from, double tiles) const;
    /// The xs that it can crawl to level, as far as `limit` each way.
    Range reachableXRange(CrawlPoint from, double limit) const;

private:
    template <class Accept> Vec2 walkOutline(CrawlPoint from, double tiles, Accept accept) const;

    std::shared_ptr<const Terrain> terrain_;
    AgentParams profile_;
    std::uint64_t hash_ = 0;
    std::vector<CrawlNode> nodes_;
    std::vector<CrawlEdge> edges_;
    GridIndex edgeGrid_;
};

/// The first tick of a drop, which takes the feet just past any one-way platform that they are on.
inline constexpr MoveIntent releaseGripIntent{.velocity = {0, -0.1}, .fly = true, .skipAcceleration = true};

/// Lets go at `feet` with the motor, and returns the drop if that comes straight down, unharmed, on firm ground.
std::optional<WaypointSegment> simulateDrop(Vec2 feet, const AgentParams& profile, CollisionQuery& collision);

/// The quickest way between two points, each of which counts as on the surface next to it.
std::optional<WaypointPath> findRoute(const CrawlMesh& mesh, Vec2 from, Vec2 to);

} // namespace ledgehound
