#pragma once

#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/mesh.hpp>

#include <mutex>

namespace ledgehound {

/// One terrain and its navmeshes, each baked when it is first asked for. Threads may share it.
class NavWorld {
public:
    /// With `previous`, the `NavWorld` of a slightly different terrain, bakes redo only the parts that differ.
    explicit NavWorld(std::shared_ptr<const Terrain> terrain, const NavWorld* previous = nullptr);

    const Terrain& terrain() const { return *terrain_; }
    std::shared_ptr<const NavMesh> mesh(const AgentParams& profile) const;
    std::shared_ptr<const AirMesh> airMesh(Vec2 size) const;
    std::shared_ptr<const CrawlMesh> crawlMesh(const AgentParams& profile) const;

private:
    std::shared_ptr<const Terrain> terrain_;
    mutable std::mutex mutex_;
    /// The most recently used last. Those that belong to an earlier terrain wait to be re-baked.
    mutable std::vector<std::shared_ptr<const NavMesh>> meshes_;
    mutable std::vector<std::shared_ptr<const AirMesh>> airMeshes_;
    mutable std::vector<std::shared_ptr<const CrawlMesh>> crawlMeshes_;
};

} // namespace ledgehound
