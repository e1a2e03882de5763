#include <ledgehound/core/hasher.hpp>
#include <ledgehound/core/parallel.hpp>
#include <ledgehound/core/profile.hpp>
#include <ledgehound/nav/fixed_links.hpp>
#include <ledgehound/nav/mesh.hpp>
#include <ledgehound/nav/surveyor.hpp>

#include <atomic>
#include <mutex>

namespace ledgehound {
namespace {

/// Fewer regions than this are not worth another thread.
constexpr std::size_t regionsPerTask = 2;

std::uint64_t stampOf(const Terrain& terrain, const Profile& profile) {
    const Gait& gait = profile.gait;
    std::uint64_t stamp = hashed(0, profile.size.x, profile.size.y, profile.speed, profile.jumpHeight, profile.maxDrop,
                                 profile.climbSpeed, gait.acceleration, gait.gravity, gait.maxFallSpeed, gait.maxGrade,
                                 gait.cornerNudge, gait.stepHeight);
    for (const Edge& edge : terrain.edges())
        stamp = hashed(stamp, edge.a.x, edge.a.y, edge.b.x, edge.b.y, static_cast<int>(edge.material));
    for (const Platform& platform : terrain.platforms())
        for (const Platform::Call& call : platform.calls())
            stamp = hashed(stamp, platform.width(), platform.period(), call.at.x, call.at.y, call.leaves);
    for (const TeleportDef& teleport : terrain.teleports())
        stamp = hashed(stamp, teleport.from.x, teleport.from.y, teleport.to.x, teleport.to.y, teleport.seconds,
                       teleport.bothWays);
    return stamp;
}

} // namespace

struct NavMesh::Later {
    std::once_flag once;
    std::optional<RouteLandmarks> landmarks;
};

NavMesh::NavMesh(std::shared_ptr<const Terrain> terrain, const Profile& profile, const NavMesh* previous)
    : terrain_(std::move(terrain)), profile_(profile), stamp_(stampOf(*terrain_, profile)), map_(*terrain_, profile),
      later_(std::make_shared<Later>()) {
    const ProfileScope scope{"bake"};
    proveRegions(previous);
    gatherLinks();
    graph_ = {map_, links_, *terrain_, profile_};
}

const RouteLandmarks& NavMesh::landmarks() const {
    std::call_once(later_->once, [this] { later_->landmarks.emplace(*this); });
    return *later_->landmarks;
}

void NavMesh::proveRegions(const NavMesh* previous) {
    std::vector<Stretch> stretches = stretchesOf(map_);
    std::ranges::stable_sort(stretches, {}, &Stretch::key);
    regions_.resize(stretches.size());

    if (previous) {
        const std::vector<Box> changes = terrain_->differencesFrom(previous->terrain());
        const GridIndex changed{changes, terrain_->size()};
        const auto keyOf = [](const auto& region) { return region->stretch.key(); };
        for (std::size_t index = 0; index < stretches.size(); ++index) {
            const auto old = std::ranges::lower_bound(previous->regions_, stretches[index].key(), {}, keyOf);
            if (old == previous->regions_.end() || keyOf(*old) != stretches[index].key() || (*old)->meetsDeck) continue;
            bool stale = false;
            changed.forEachIn((*old)->seen,
                              [&](std::size_t change) { stale |= changes[change].overlaps((*old)->seen); });
            if (!stale) regions_[index] = *old;
        }
    }

    std::vector<std::size_t> missing;
    for (std::size_t index = 0; index < regions_.size(); ++index)
        if (!regions_[index]) missing.push_back(index);
    regionsProven_ = missing.size();
    std::atomic<std::size_t> taken = 0;
    shareOut(std::min(threadCount(), (missing.size() + regionsPerTask - 1) / regionsPerTask), [&](std::size_t) {
        Surveyor surveyor{*terrain_, map_, profile_};
        for (std::size_t next = taken++; next < missing.size(); next = taken++)
            regions_[missing[next]] = std::make_shared<Region>(surveyor.survey(stretches[missing[next]]));
    });
}

void NavMesh::gatherLinks() {
    links_ = fixedLinks(*terrain_, map_, profile_);
    std::size_t count = links_.size();
    for (const auto& region : regions_) count += region->links.size();
    links_.reserve(count);
    for (const auto& region : regions_) {
        if (region->meetsDeck) {
            links_.insert(links_.end(), region->links.begin(), region->links.end());
            continue;
        }
        // A region may come from an earlier bake, which numbered its surfaces differently.
        const Stretch& stretch = region->stretch;
        const auto from = map_.at({stretch.xs.middle(), stretch.y}, stretch.kind);
        for (const Link& link : region->links)
            if (const auto to = map_.at(link.landing, link.destination); from && to && from->surface != to->surface)
                links_.push_back({link, from->surface, to->surface});
    }
}

std::vector<Vec2> trace(const NavMesh& mesh, const Link& link) {
    std::vector<Vec2> path{link.start};
    Surroundings around{mesh.terrain(), 1};
    flyFromRest(link, mesh.surface(link.from).along(link.start), mesh.map(), mesh.profile(), around, &path);
    return path;
}

} // namespace ledgehound
