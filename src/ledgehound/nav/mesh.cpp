#include <ledgehound/core/hash.hpp>
#include <ledgehound/core/parallel.hpp>
#include <ledgehound/core/profiler.hpp>
#include <ledgehound/nav/ground/fixed_links.hpp>
#include <ledgehound/nav/ground/link_builder.hpp>
#include <ledgehound/nav/mesh.hpp>

#include <atomic>
#include <mutex>

namespace ledgehound {
namespace {

/// Fewer regions than this are not worth another thread.
constexpr std::size_t regionsPerTask = 2;

std::uint64_t computeMeshHash(const Terrain& terrain, const AgentParams& profile) {
    const MotorParams& motorParams = profile.motorParams;
    std::uint64_t hash =
        hashCombine(0, profile.size.x, profile.size.y, profile.speed, profile.jumpHeight, profile.maxDrop,
                    profile.climbSpeed, motorParams.acceleration, motorParams.gravity, motorParams.maxFallSpeed,
                    motorParams.maxSlopeGradient, motorParams.cornerNudge, motorParams.stepHeight);
    hash = hashCombine(hash, profile.airJumps, profile.airJumpHeight, profile.wallJump.x, profile.wallJump.y,
                       profile.dashSpeed, profile.dashTicks, motorParams.airControl, motorParams.fallGravityScale,
                       motorParams.wallSlideSpeed, motorParams.wallClimbSpeed);
    if (profile.widthMargin > 0) hash = hashCombine(hash, profile.widthMargin);
    for (const Edge& edge : terrain.edges())
        hash = hashCombine(hash, edge.a.x, edge.a.y, edge.b.x, edge.b.y, static_cast<int>(edge.material));
    for (const MovingPlatform& platform : terrain.platforms())
        for (const MovingPlatform::Stop& stop : platform.stops())
            hash = hashCombine(hash, platform.width(), platform.period(), stop.at.x, stop.at.y, stop.departureTick);
    for (const TeleportLinkDef& teleport : terrain.teleports())
        hash = hashCombine(hash, teleport.from.x, teleport.from.y, teleport.to.x, teleport.to.y, teleport.seconds,
                           teleport.bothWays);
    return hash;
}

} // namespace

struct NavMesh::LazyLandmarks {
    std::once_flag once;
    std::optional<RouteLandmarks> landmarks;
};

NavMesh::NavMesh(std::shared_ptr<const Terrain> terrain, const AgentParams& profile, const NavMesh* previous)
    : terrain_(std::move(terrain)), profile_(profile), hash_(computeMeshHash(*terrain_, profile)),
      surfaceMap_(*terrain_, profile), lazyLandmarks_(std::make_shared<LazyLandmarks>()) {
    const ProfileScope scope{"bake"};
    bakeRegions(previous);
    collectRegionLinks();
    graph_ = {surfaceMap_, links_, *terrain_, profile_};
}

const RouteLandmarks& NavMesh::landmarks() const {
    std::call_once(lazyLandmarks_->once, [this] { lazyLandmarks_->landmarks.emplace(*this); });
    return *lazyLandmarks_->landmarks;
}

void NavMesh::bakeRegions(const NavMesh* previous) {
    std::vector<TakeOffSpan> takeOffSpans = findTakeOffSpans(surfaceMap_);
    std::ranges::stable_sort(takeOffSpans, {}, &TakeOffSpan::key);
    regions_.resize(takeOffSpans.size());

    if (previous) {
        const std::vector<Box> changes = terrain_->findChangedAreas(previous->terrain());
        const GridIndex changed{changes, terrain_->size()};
        const auto keyOf = [](const auto& region) { return region->takeOffSpan.key(); };
        for (std::size_t index = 0; index < takeOffSpans.size(); ++index) {
            const auto old = std::ranges::lower_bound(previous->regions_, takeOffSpans[index].key(), {}, keyOf);
            if (old == previous->regions_.end() || keyOf(*old) != takeOffSpans[index].key() ||
                (*old)->dependsOnMovingPlatform)
                continue;
            bool stale = false;
            changed.forEachIn((*old)->dependencyBounds,
                              [&](std::size_t change) { stale |= changes[change].overlaps((*old)->dependencyBounds); });
            if (!stale) regions_[index] = *old;
        }
    }

    std::vector<std::size_t> missing;
    for (std::size_t index = 0; index < regions_.size(); ++index)
        if (!regions_[index]) missing.push_back(index);
    bakedRegionCount_ = missing.size();
    std::atomic<std::size_t> taken = 0;
    parallelFor(std::min(threadCount(), (missing.size() + regionsPerTask - 1) / regionsPerTask), [&](std::size_t) {
        LinkBuilder linkBuilder{*terrain_, surfaceMap_, profile_};
        for (std::size_t next = taken++; next < missing.size(); next = taken++)
            regions_[missing[next]] =
                std::make_shared<BakeRegion>(linkBuilder.buildRegion(takeOffSpans[missing[next]]));
    });
}

void NavMesh::collectRegionLinks() {
    links_ = buildLadderRideAndTeleportLinks(*terrain_, surfaceMap_, profile_);
    std::size_t count = links_.size();
    for (const auto& region : regions_) count += region->links.size();
    links_.reserve(count);
    for (const auto& region : regions_) {
        if (region->dependsOnMovingPlatform) {
            links_.insert(links_.end(), region->links.begin(), region->links.end());
            continue;
        }
        // A region may come from an earlier bake, which numbered its surfaces differently.
        const TakeOffSpan& takeOffSpan = region->takeOffSpan;
        const auto from = surfaceMap_.at({takeOffSpan.xs.middle(), takeOffSpan.y}, takeOffSpan.kind);
        for (const NavLink& link : region->links)
            if (const auto to = surfaceMap_.at(link.landing, link.destinationSurfaceKind);
                from && to && from->surface != to->surface)
                links_.push_back({link, from->surface, to->surface});
    }
}

std::vector<Vec2> computeFeetPath(const NavMesh& mesh, const NavLink& link) {
    std::vector<Vec2> path{link.start};
    CollisionQuery collision{mesh.terrain(), 1};
    simulateLinkFromRest(link, mesh.surface(link.from).along(link.start), mesh.surfaceMap(), mesh.profile(), collision,
                         &path);
    return path;
}

} // namespace ledgehound
