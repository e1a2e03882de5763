#pragma once

#include <ledgehound/nav/landmarks.hpp>
#include <ledgehound/nav/surface_map.hpp>

namespace ledgehound {

struct Region;

/// Where one movement profile can stand in one terrain, and the proven links between those surfaces.
/// It never changes, so threads may share it.
class NavMesh {
public:
    /// Bakes. With `previous`, a mesh of the same profile, only the links near what changed are proven again.
    NavMesh(std::shared_ptr<const Terrain> terrain, const Profile& profile, const NavMesh* previous = nullptr);

    const Terrain& terrain() const { return *terrain_; }
    const Profile& profile() const { return profile_; }
    const SurfaceMap& map() const { return map_; }
    std::span<const Surface> surfaces() const { return map_.all(); }
    std::span<const Link> links() const { return links_; }
    const Surface& surface(SurfaceId id) const { return map_[id]; }
    const Link& link(LinkId id) const { return links_[id.index()]; }
    const Graph& graph() const { return graph_; }
    /// Worked out when they are first asked for.
    const RouteLandmarks& landmarks() const;
    /// Equal for meshes of equal terrain and profile, in any run.
    std::uint64_t stamp() const { return stamp_; }
    /// How many of its regions this bake proved, and how many it has.
    std::size_t regionsProven() const { return regionsProven_; }
    std::size_t regionCount() const { return regions_.size(); }

private:
    struct Later;

    void proveRegions(const NavMesh* previous);
    void gatherLinks();

    std::shared_ptr<const Terrain> terrain_;
    Profile profile_;
    std::uint64_t stamp_;
    SurfaceMap map_;
    std::vector<std::shared_ptr<const Region>> regions_;
    std::size_t regionsProven_ = 0;
    std::vector<Link> links_;
    Graph graph_;
    std::shared_ptr<Later> later_;
};

/// The feet's path along a link, a point for each tick.
std::vector<Vec2> trace(const NavMesh& mesh, const Link& link);

} // namespace ledgehound
