#include <ledgehound/nav/ground/link_validator.hpp>
#include <ledgehound/nav/ground/verify_links.hpp>

namespace ledgehound {
namespace {

std::vector<double> sampleTakeOffs(const NavLink& link, const Surface& surface) {
    std::vector starts{surface.along(link.start), link.takeOffWindow.min, link.takeOffWindow.middle(),
                       link.takeOffWindow.max};
    std::ranges::sort(starts);
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    return starts;
}

} // namespace

LinkVerificationResult verifyLinks(const NavMesh& mesh, std::span<const NavLink> links) {
    LinkVerificationResult result{.links = links.size()};
    CollisionQuery collision{mesh.terrain(), 1};
    for (std::size_t index = 0; index < links.size(); ++index) {
        const NavLink& link = links[index];
        const Surface& surface = mesh.surface(link.from);
        for (const double along : sampleTakeOffs(link, surface)) {
            ++result.trialCount;
            const auto landing = simulateLinkFromRest(link, along, mesh.surfaceMap(), mesh.profile(), collision);
            if (landing && isValidLanding(*landing, link, link.to, mesh.surfaceMap(), mesh.profile())) continue;
            result.missedLandings.push_back(
                {LinkId::at(index), surface.at(along), landing ? std::optional{landing->spot.at} : std::nullopt});
        }
    }
    return result;
}

std::optional<TakeOffState> computeTakeOffState(const NavMesh& mesh, const NavLink& link) {
    const Surface& surface = mesh.surface(link.from);
    Body body = makeBodyAtRest(surface, surface.at(surface.along(link.start)), mesh.profile());
    CollisionQuery collision{mesh.terrain(), 1};
    for (ActiveTraversal activeTraversal{link, mesh.profile()};
         !isTraversalFinished(activeTraversal, body) && !activeTraversal.isOverdue();) {
        const MoveIntent intent = steerTraversal(activeTraversal, body);
        if (activeTraversal.ticksAirborne == 0)
            return TakeOffState{body.position, {body.velocity.x, link.jumpSpeed}, activeTraversal.ticks - 1};
        if (link.involvesMovingPlatform()) collision.setTick(link.platformCycleStartTick + activeTraversal.ticks);
        move(body, intent, mesh.profile().motorParams, collision);
    }
    return std::nullopt;
}

} // namespace ledgehound
