#include <ledgehound/nav/atlas.hpp>

namespace ledgehound {
namespace {

/// Dragging a slider makes a new profile every frame, so only the latest are kept.
constexpr std::size_t mostMeshes = 48;

template <class Mesh, class Key, class KeyOf>
std::shared_ptr<const Mesh> keptOrBaked(std::vector<std::shared_ptr<const Mesh>>& kept, const Key& key, KeyOf keyOf,
                                        const std::shared_ptr<const Terrain>& terrain) {
    if (const auto found = std::ranges::find(kept, key, keyOf); found != kept.end()) return *found;
    if (kept.size() == mostMeshes) kept.erase(kept.begin());
    return kept.emplace_back(std::make_shared<Mesh>(terrain, key));
}

} // namespace

Atlas::Atlas(std::shared_ptr<const Terrain> terrain, const Atlas* previous) : terrain_(std::move(terrain)) {
    if (!previous) return;
    const std::scoped_lock lock{previous->mutex_};
    meshes_ = previous->meshes_;
}

std::shared_ptr<const NavMesh> Atlas::mesh(const Profile& profile) const {
    const std::scoped_lock lock{mutex_};
    const auto found = std::ranges::find(meshes_, profile, &NavMesh::profile);
    if (found != meshes_.end()) {
        std::rotate(found, found + 1, meshes_.end());
        if (&meshes_.back()->terrain() != terrain_.get())
            meshes_.back() = std::make_shared<NavMesh>(terrain_, profile, meshes_.back().get());
    } else {
        if (meshes_.size() == mostMeshes) meshes_.erase(meshes_.begin());
        meshes_.push_back(std::make_shared<NavMesh>(terrain_, profile));
    }
    return meshes_.back();
}

std::shared_ptr<const AirMesh> Atlas::airMesh(Vec2 size) const {
    const std::scoped_lock lock{mutex_};
    return keptOrBaked(airMeshes_, size, &AirMesh::size, terrain_);
}

std::shared_ptr<const CrawlMesh> Atlas::crawlMesh(const Profile& profile) const {
    const std::scoped_lock lock{mutex_};
    return keptOrBaked(crawlMeshes_, profile, &CrawlMesh::profile, terrain_);
}

} // namespace ledgehound
