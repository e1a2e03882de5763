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
    /// How many meshes have been baked for this terrain.
    std::size_t bakeCount() const;

private:
    template <class Mesh, class Key, class KeyOf>
    std::shared_ptr<const Mesh> findOrBake(std::vector<std::shared_ptr<const Mesh>>& cache, const Key& key,
                                           KeyOf keyOf) const;

    std::shared_ptr<const Terrain> terrain_;
    /// A bake holds only the second, so it keeps nobody from a mesh that is ready.
    mutable std::mutex cacheMutex_;
    mutable std::mutex bakeMutex_;
    mutable std::size_t bakeCount_ = 0;
    /// The most recently used last. Those that belong to an earlier terrain wait to be re-baked.
    mutable std::vector<std::shared_ptr<const NavMesh>> meshes_;
    mutable std::vector<std::shared_ptr<const AirMesh>> airMeshes_;
    mutable std::vector<std::shared_ptr<const CrawlMesh>> crawlMeshes_;
};

} // namespace ledgehound
