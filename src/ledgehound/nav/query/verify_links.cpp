#include <ledgehound/nav/ground/link_validator.hpp>
#include <ledgehound/nav/query/verify_links.hpp>

namespace ledgehound {
namespace {

std::vector<double> sampleTakeOffs(const NavLink& link, const Surface& surface) {
    std::vector starts{surface.along(link.start), link.takeOffWindow.min, link.takeOffWindow.middle(),
                       link.takeOffWindow.max};
    std::ranges::sort(starts);
    starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
    return starts;
}

constexpr double verifiedLandingTolerance = 1e-3;

Vec2 middleOf(const AirCell& cell) { return {cell.xs.middle(), cell.yRangeAtX(cell.xs.middle()).middle()}; }

/// False if something stops or harms it on the way.
bool flyStraightTo(Body& body, Vec2 goal, const MotorParams& motorParams, CollisionQuery& collision) {
    constexpr double longestStep = 0.25;
    const Vec2 start = body.position;
    const int steps = 1 + static_cast<int>(distance(start, goal) / longestStep);
    for (int step = 1; step <= steps; ++step) {
        const Vec2 velocity = (lerp(start, goal, 1.0 * step / steps) - body.position) / secondsPerTick;
        move(body, {.velocity = velocity, .fly = true, .skipAcceleration = true}, motorParams, collision);
        if (collision.overlapsEdgeOf(body.box(), avoidedMaterials)) return false;
    }
    return distance(body.position, goal) < verifiedLandingTolerance;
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
            result.missedLandings.push_back({LinkId::at(index), nameOf(link.reportedKind()), surface.at(along),
                                             link.landing, landing ? std::optional{landing->spot.at} : std::nullopt});
        }
    }
    return result;
}

LinkVerificationResult verifyLinks(const AirMesh& mesh, const AgentParams& profile) {
    LinkVerificationResult result{.links = mesh.portals().size()};
    CollisionQuery collision{mesh.terrain(), 1};
    for (std::size_t index = 0; index < mesh.portals().size(); ++index)
        for (const std::size_t side : bothSides) {
            const AirPortal& portal = mesh.portals()[index];
            const Vec2 from = middleOf(mesh.cell(portal.cells[side]));
            const Vec2 to = middleOf(mesh.cell(portal.cells[1 - side]));
            Body body{.position = from, .size = mesh.size()};
            ++result.trialCount;
            if (!flyStraightTo(body, {portal.x, portal.ys.middle()}, profile.motorParams, collision) ||
                !flyStraightTo(body, to, profile.motorParams, collision))
                result.missedLandings.push_back({LinkId::at(index), "portal", from, to, body.position});
        }
    return result;
}

LinkVerificationResult verifyLinks(const CrawlMesh& mesh) {
    LinkVerificationResult result;
    CollisionQuery collision{mesh.terrain(), 1};
    for (const CrawlNode& node : mesh.nodes())
        for (const CrawlConnection& connection : node.connections) {
            if (connection.edge.valid()) continue;
            const Vec2 expected = mesh.nodes()[connection.to].at;
            const auto drop = simulateDrop(node.at, mesh.profile(), collision);
            if (!drop || distance(drop->to, expected) > verifiedLandingTolerance ||
                !mesh.nearest(drop->to, crawlGrabRadius))
                result.missedLandings.push_back({LinkId::at(result.links), nameOf(LinkKind::Drop), node.at, expected,
                                                 drop ? std::optional{drop->to} : std::nullopt});
            result.trialCount = ++result.links;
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
