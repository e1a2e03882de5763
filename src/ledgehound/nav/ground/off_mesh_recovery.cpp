#include <ledgehound/nav/ground/off_mesh_recovery.hpp>

namespace ledgehound {
namespace {

constexpr double floorSearchRadius = 4;
constexpr double escapeRadius = 24;

} // namespace

MoveIntent steerTowardFloor(const Body& body, const NavMesh& mesh) {
    const AgentParams& profile = mesh.profile();
    if (mesh.surfaceMap().floorBelow(body.position)) return {};
    const auto spot = mesh.surfaceMap().nearest(body.position - Vec2{0, floorSearchRadius / 2}, floorSearchRadius);
    if (!spot || spot->at.y > body.position.y) return {};
    const double x = mesh.surface(spot->surface).nearest(body.position, profile).x;
    return {.velocity = {speedToStopAtOffset(x - body.position.x, profile.speed, profile.motorParams.acceleration), 0}};
}

std::optional<LinkTraversal> findHazardEscape(const Body& body, const NavMesh& mesh, CollisionQuery& collision) {
    const AgentParams& profile = mesh.profile();
    const std::optional<Tick> tick = collision.tick();
    std::optional<LinkTraversal> best;
    const auto attempt = [&](LinkKind kind, double takeOffX, double height, double x) {
        LinkTraversal way{kind, body.position, {takeOffX, body.position.y}};
        way.jumpSpeed = jumpSpeedForHeight(std::min(height, profile.jumpHeight), profile.motorParams.gravity);
        way.steeringKeyframes.push({0, x});
        way.ticks = secondsToTicks(
            std::min(30.0, std::abs(x - body.position.x) * secondsPerTile(SurfaceKind::Floor, profile) + 1));
        collision.setTick(tick);
        const auto landing = simulateTraversal(way, body, profile, mesh.surfaceMap(), collision);
        if (!landing || (best && best->ticks <= landing->ticks)) return;
        way.landing = landing->spot.at;
        way.destinationSurfaceKind = mesh.surface(landing->spot.surface).kind;
        way.ticks = landing->ticks;
        best = way;
    };
    const Box area{body.position - Vec2{escapeRadius, floorSearchRadius},
                   body.position + Vec2{escapeRadius, profile.jumpHeight}};
    mesh.surfaceMap().forEachIn(area, [&](SurfaceId id) {
        const Surface& floor = mesh.surface(id);
        const Vec2 target = floor.at(floor.standableRange(profile).inset(0.2).clamp(body.position.x));
        const double way = sign(target.x - body.position.x);
        const bool tooFar = best && std::abs(target.x - body.position.x) > profile.speed * secondsIn(best->ticks);
        if (floor.kind != SurfaceKind::Floor || tooFar) return;
        attempt(LinkKind::Fall, target.x - way * 0.1, 0, target.x);
        if (profile.jumpHeight <= 0) return;
        for (const double height : {std::max(0.0, target.y - body.position.y) + 0.5, profile.jumpHeight})
            for (const double takeOffX : {body.position.x, target.x - way * (profile.size.x + 0.5)})
                attempt(LinkKind::Jump, takeOffX, height, target.x);
    });
    return best;
}

} // namespace ledgehound
