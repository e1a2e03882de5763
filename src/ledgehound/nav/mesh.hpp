#pragma once

#include <ledgehound/nav/ground/route_landmarks.hpp>
#include <ledgehound/nav/ground/surface_map.hpp>

namespace ledgehound {

struct BakeRegion;

/// Where one movement profile can stand in one terrain, and the validated links between those surfaces.
/// It never changes, so threads may share it.
class NavMesh {
public:
    /// Bakes. With `previous`, a mesh of the same profile, only the links near what changed are validated again.
    NavMesh(std::shared_ptr<const Terrain> terrain, const AgentParams& profile, const NavMesh* previous = nullptr);

    const Terrain& terrain() const { return *terrain_; }
    const AgentParams& profile() const { return profile_; }
    const SurfaceMap& surfaceMap() const { return surfaceMap_; }
    std::span<const Surface> surfaces() const { return surfaceMap_.all(); }
    std::span<const NavLink> links() const { return links_; }
    const Surface& surface(SurfaceId id) const { return surfaceMap_[id]; }
    const NavLink& link(LinkId id) const { return links_[id.index()]; }
    const NavGraph& graph() const { return graph_; }
    /// Worked out when they are first asked for.
    const RouteLandmarks& landmarks() const;
    /// Equal for meshes of equal terrain and profile, in any run.
    std::uint64_t hash() const { return hash_; }
    /// How many of its regions this bake validated, and how many it has.
    std::size_t bakedRegionCount() const { return bakedRegionCount_; }
    std::size_t regionCount() const { return regions_.size(); }

private:
    struct LazyLandmarks;

    void bakeRegions(const NavMesh* previous);
    void collectRegionLinks();

    std::shared_ptr<const Terrain> terrain_;
    AgentParams profile_;
    std::uint64_t hash_;
    SurfaceMap surfaceMap_;
    std::vector<std::shared_ptr<const BakeRegion>> regions_;
    std::size_t bakedRegionCount_ = 0;
    std::vector<NavLink> links_;
    NavGraph graph_;
    std::shared_ptr<LazyLandmarks> lazyLandmarks_;
};

/// The feet's path along a link, a point for each tick.
std::vector<Vec2> computeFeetPath(const NavMesh& mesh, const NavLink& link);

} // namespace ledgehound
