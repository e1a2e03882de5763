#include <ledgehound/nav/ground/surface_map.hpp>
#include <ledgehound/nav/ground/traversal.hpp>

namespace ledgehound {
namespace {

/// How near to its target on a ladder an airborne body grabs it.
constexpr Vec2 ladderGrabDistance{0.3, 0.35};

bool isWalkOffLedge(const LinkTraversal& traversal) {
    return traversal.kind == LinkKind::Fall && traversal.originSurfaceKind != SurfaceKind::Ladder;
}

MoveIntent steerTo(double x, const Body& body, const AgentParams& profile) {
    const double acceleration = std::max(profile.motorParams.accelerationOf(body), contactEpsilon);
    return {.velocity = {speedToStopAtOffset(x - body.position.x, profile.speed, acceleration), 0}};
}

/// Between a ladder and a floor that touches it, holding on all the way.
MoveIntent steerLadderTransfer(const ActiveTraversal& activeTraversal, const Body& body) {
    const LinkTraversal& traversal = activeTraversal.traversal;
    const Vec2 offset = traversal.landing - body.position;
    const Vec2 limit{std::max(activeTraversal.profile.speed, activeTraversal.profile.climbSpeed),
                     activeTraversal.profile.climbSpeed};
    return {.velocity = Box{-limit, limit}.clamp(offset / secondsPerTick),
            .holdLadder = traversal.destinationSurfaceKind == SurfaceKind::Ladder || length(offset) > contactEpsilon};
}

/// The run to the take-off point; nothing once another step would pass it.
std::optional<MoveIntent> steerRunUp(const ActiveTraversal& activeTraversal, const Body& body) {
    const LinkTraversal& traversal = activeTraversal.traversal;
    if (isWalkOffLedge(traversal))
        return body.grounded() ? std::optional{steerTo(traversal.steeringKeyframes[0].x, body, activeTraversal.profile)}
                               : std::nullopt;
    if (!traversal.hasRunUp()) return std::nullopt;
    const double direction = sign(traversal.takeOffPoint.x - traversal.start.x);
    const double wanted = direction * activeTraversal.profile.speed;
    const double speed =
        moveToward(body.velocity.x, wanted, activeTraversal.profile.motorParams.acceleration * secondsPerTick);
    if ((body.position.x + speed * secondsPerTick - traversal.takeOffPoint.x) * direction > 0 || body.blockedByWall)
        return std::nullopt;
    return MoveIntent{.velocity = {wanted, 0}};
}

bool shouldGrabLadder(const ActiveTraversal& activeTraversal, const Body& body) {
    const LinkTraversal& traversal = activeTraversal.traversal;
    const Vec2 offset = traversal.landing - body.position;
    return traversal.destinationSurfaceKind == SurfaceKind::Ladder && std::abs(offset.x) < ladderGrabDistance.x &&
           (std::abs(offset.y) < ladderGrabDistance.y || (offset.y > 0 && body.velocity.y < 0));
}

/// `ticks` counts from the start of the move.
MoveIntent withMidAirMove(MoveIntent intent, const MidAirMove& move, Tick ticks, const Body& body,
                          const AgentParams& profile) {
    const bool kicksOffWall = move.kind == LinkKind::WallJump && ticks == 0 && body.blockedByWall;
    const bool dashes = move.kind == LinkKind::Dash && ticks < profile.dashTicks;
    if (kicksOffWall || (move.kind == LinkKind::AirJump && ticks == 0)) intent.jumpSpeed = move.velocity.y;
    if (kicksOffWall || dashes) intent.velocity.x = move.velocity.x;
    intent.fly = dashes;
    intent.skipAcceleration = kicksOffWall || (move.kind == LinkKind::Dash && ticks <= profile.dashTicks);
    intent.climbWall = move.kind == LinkKind::WallClimb;
    return intent;
}

/// Whether a body that has just landed can stop before it slides off the surface or into harm.
bool canStopAfterLanding(Body body, SurfacePoint spot, const AgentParams& profile, const SurfaceMap& map,
                         CollisionQuery& collision) {
    const double slide = body.velocity.x * std::abs(body.velocity.x) / (2 * profile.motorParams.acceleration);
    const Surface& surface = map[spot.surface];
    if (body.climbing() || surface.extent().contains(spot.at.x + slide)) return true;
    const bool rightward = slide > 0;
    if (surface.endIsLedge[rightward ? 1 : 0]) return false;
    // The surface ends at a wall, which is safe, or at a hazard, which is not.
    body.position = rightward ? surface.points.back() : surface.points.front();
    return !collision.overlapsEdgeOf(body.box().expanded({2 * hazardMargin, 0}), avoidedMaterials);
}

} // namespace

MoveIntent steerTraversal(ActiveTraversal& activeTraversal, Body& body) {
    const LinkTraversal& traversal = activeTraversal.traversal;
    ++activeTraversal.ticks;
    if (traversal.kind == LinkKind::Ladder) return steerLadderTransfer(activeTraversal, body);
    if (traversal.kind == LinkKind::Teleport && activeTraversal.ticks == traversal.ticks)
        body.position = traversal.landing;
    if (traversal.steeringKeyframes.empty()) return {.skipAcceleration = true};
    if (activeTraversal.ticksAirborne < 0)
        if (const auto run = steerRunUp(activeTraversal, body)) return *run;

    ++activeTraversal.ticksAirborne;
    std::size_t& begun = activeTraversal.midAirMoveCount;
    if (begun < traversal.midAirMoves.size() && traversal.midAirMoves[begun].tick <= activeTraversal.ticksAirborne)
        ++begun;
    const MidAirMove* const move = activeTraversal.currentMidAirMove();
    const SteeringKeyframes& keyframes = move ? move->steeringKeyframes : traversal.steeringKeyframes;
    const Tick ticks = activeTraversal.ticksAirborne - (move ? move->tick : 0);
    double x = keyframes[0].x;
    for (const SteeringKeyframe& steer : keyframes)
        if (steer.tick <= ticks) x = steer.x;
    MoveIntent intent = steerTo(x, body, activeTraversal.profile);
    if (activeTraversal.ticksAirborne == 0) {
        intent.jumpSpeed = traversal.jumpSpeed;
        intent.dropThrough = traversal.kind == LinkKind::Drop;
    } else {
        intent.holdLadder = begun == traversal.midAirMoves.size() && shouldGrabLadder(activeTraversal, body);
    }
    return move ? withMidAirMove(intent, *move, ticks, body, activeTraversal.profile) : intent;
}

bool isTraversalFinished(const ActiveTraversal& activeTraversal, const Body& body) {
    const LinkTraversal& traversal = activeTraversal.traversal;
    if (body.groundContact == GroundContact::Air || activeTraversal.ticks == 0) return false;
    if (traversal.kind == LinkKind::Ladder)
        return distance(body.position, traversal.landing) < 1e-3 &&
               body.climbing() == (traversal.destinationSurfaceKind == SurfaceKind::Ladder);
    if (traversal.kind == LinkKind::Ride || traversal.kind == LinkKind::Teleport)
        return activeTraversal.ticks >= traversal.ticks;
    if (activeTraversal.ticksAirborne >= 0) return true;
    // It may walk straight onto what lies just below, or onto a platform that is level with the ledge.
    return isWalkOffLedge(traversal) && (body.position.x - traversal.takeOffPoint.x) *
                                                sign(traversal.steeringKeyframes[0].x - traversal.takeOffPoint.x) >
                                            0;
}

std::optional<TraversalLanding> simulateTraversal(const LinkTraversal& traversal, Body body, const AgentParams& profile,
                                                  const SurfaceMap& map, CollisionQuery& collision,
                                                  std::vector<Vec2>* path) {
    ActiveTraversal activeTraversal{traversal, profile};
    // A body that begins off the mesh is leaving a hazard, so it may touch hazards on the way.
    const bool startsOffMesh = !map.locateBody(body, collision.tick().value_or(0));
    while (!isTraversalFinished(activeTraversal, body)) {
        if (activeTraversal.isOverdue() || hasFallenIntoPit(body.box())) return std::nullopt;
        if (const auto tick = collision.tick()) collision.setTick(*tick + 1);
        move(body, steerTraversal(activeTraversal, body), profile.motorParams, collision);
        if (path) path->push_back(body.position);
        const bool harmed = body.inHazard || collision.overlapsEdgeOf(body.box(), {TerrainMaterial::Forbidden});
        if (harmed && !startsOffMesh) return std::nullopt;
    }
    const auto spot = map.locateBody(body, collision.tick().value_or(0));
    const bool tooFar = profile.maxDrop > 0 && !traversal.steeringKeyframes.empty() &&
                        traversal.takeOffPoint.y - body.position.y > profile.maxDrop + contactEpsilon;
    if (!spot || tooFar || !canStopAfterLanding(body, *spot, profile, map, collision)) return std::nullopt;
    return TraversalLanding{*spot, activeTraversal.ticks};
}

Body makeBodyAtRest(const Surface& surface, Vec2 feet, const AgentParams& profile) {
    return {.position = feet,
            .size = profile.size,
            .groundContact = surface.kind == SurfaceKind::Ladder ? GroundContact::Ladder : GroundContact::Ground,
            .platform = surface.platform};
}

} // namespace ledgehound
