#include <ledgehound/nav/nav_world.hpp>

namespace ledgehound {
namespace {

/// Dragging a slider makes a new profile every frame, so only the latest are kept.
constexpr std::size_t maxCachedMeshes = 48;

} // namespace

NavWorld::NavWorld(std::shared_ptr<const Terrain> terrain, const NavWorld* previous) : terrain_(std::move(terrain)) {
    if (!previous) return;
    const std::scoped_lock lock{previous->cacheMutex_};
    meshes_ = previous->meshes_;
}

template <class Mesh, class Key, class KeyOf>
std::shared_ptr<const Mesh> NavWorld::findOrBake(std::vector<std::shared_ptr<const Mesh>>& cache, const Key& key,
                                                 KeyOf keyOf) const {
    const auto findCached = [&]() -> std::shared_ptr<const Mesh> {
        const std::scoped_lock lock{cacheMutex_};
        const auto found = std::ranges::find(cache, key, keyOf);
        if (found == cache.end()) return nullptr;
        std::rotate(found, found + 1, cache.end());
        return cache.back();
    };
    const auto isCurrent = [&](const std::shared_ptr<const Mesh>& mesh) {
        return mesh && &mesh->terrain() == terrain_.get();
    };
    if (auto cached = findCached(); isCurrent(cached)) return cached;

    const std::scoped_lock baking{bakeMutex_};
    std::shared_ptr<const Mesh> mesh = findCached();
    if (isCurrent(mesh)) return mesh;
    if constexpr (std::is_same_v<Mesh, NavMesh>)
        mesh = std::make_shared<NavMesh>(terrain_, key, mesh.get());
    else
        mesh = std::make_shared<Mesh>(terrain_, key);

    const std::scoped_lock lock{cacheMutex_};
    ++bakeCount_;
    std::erase_if(cache, [&](const auto& old) { return std::invoke(keyOf, *old) == key; });
    if (cache.size() == maxCachedMeshes) cache.erase(cache.begin());
    return cache.emplace_back(std::move(mesh));
}

std::shared_ptr<const NavMesh> NavWorld::mesh(const AgentParams& profile) const {
    return findOrBake(meshes_, profile, &NavMesh::profile);
}

std::shared_ptr<const AirMesh> NavWorld::airMesh(Vec2 size) const {
    return findOrBake(airMeshes_, size, &AirMesh::size);
}

std::shared_ptr<const CrawlMesh> NavWorld::crawlMesh(const AgentParams& profile) const {
    return findOrBake(crawlMeshes_, profile, &CrawlMesh::profile);
}

std::size_t NavWorld::bakeCount() const {
    const std::scoped_lock lock{cacheMutex_};
    return bakeCount_;
}

} // namespace ledgehound
