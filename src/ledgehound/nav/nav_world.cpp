#include <ledgehound/nav/nav_world.hpp>

namespace ledgehound {
namespace {

/// Dragging a slider makes a new profile every frame, so only the latest are kept.
constexpr std::size_t maxCachedMeshes = 48;

template <class Mesh, class Key, class KeyOf>
std::shared_ptr<const Mesh> findOrBakeMesh(std::vector<std::shared_ptr<const Mesh>>& cache, const Key& key, KeyOf keyOf,
                                           const std::shared_ptr<const Terrain>& terrain) {
    if (const auto found = std::ranges::find(cache, key, keyOf); found != cache.end()) return *found;
    if (cache.size() == maxCachedMeshes) cache.erase(cache.begin());
    return cache.emplace_back(std::make_shared<Mesh>(terrain, key));
}

} // namespace

NavWorld::NavWorld(std::shared_ptr<const Terrain> terrain, const NavWorld* previous) : terrain_(std::move(terrain)) {
    if (!previous) return;
    const std::scoped_lock lock{previous->mutex_};
    meshes_ = previous->meshes_;
}

std::shared_ptr<const NavMesh> NavWorld::mesh(const AgentParams& profile) const {
    const std::scoped_lock lock{mutex_};
    const auto found = std::ranges::find(meshes_, profile, &NavMesh::profile);
    if (found != meshes_.end()) {
        std::rotate(found, found + 1, meshes_.end());
        if (&meshes_.back()->terrain() != terrain_.get())
            meshes_.back() = std::make_shared<NavMesh>(terrain_, profile, meshes_.back().get());
    } else {
        if (meshes_.size() == maxCachedMeshes) meshes_.erase(meshes_.begin());
        meshes_.push_back(std::make_shared<NavMesh>(terrain_, profile));
    }
    return meshes_.back();
}

std::shared_ptr<const AirMesh> NavWorld::airMesh(Vec2 size) const {
    const std::scoped_lock lock{mutex_};
    return findOrBakeMesh(airMeshes_, size, &AirMesh::size, terrain_);
}

std::shared_ptr<const CrawlMesh> NavWorld::crawlMesh(const AgentParams& profile) const {
    const std::scoped_lock lock{mutex_};
    return findOrBakeMesh(crawlMeshes_, profile, &CrawlMesh::profile, terrain_);
}

} // namespace ledgehound
