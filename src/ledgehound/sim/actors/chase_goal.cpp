#include <ledgehound/sim/actors/chase_goal.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/props/prop_contacts.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// A nav goal moves only in steps of this length, because each move makes the chasers plan again.
constexpr double navGoalUpdateDistance = 0.5;
/// A safe floor has this much ground on each side, and no spikes this near. A door does not count, as it may open.
constexpr double safeFloorEdgeMargin = 0.1;
constexpr double safeFloorHazardMargin = 0.5;

void moveNavGoalIfFar(Vec2& navGoal, Vec2 place, bool atRest) {
    if (distance(navGoal, place) > (atRest ? contactEpsilon : navGoalUpdateDistance)) navGoal = place;
}

bool hasGroundBeside(World& world, double side) {
    const Body& body = world.state.player.body;
    const Vec2 probe = body.centre() + Vec2{side * (body.size.x / 2 + safeFloorEdgeMargin), 0};
    const Vec2 down{0, -(body.size.y / 2 + body.size.x + 2 * safeFloorEdgeMargin)};
    const auto ground = world.mainWorker.collision.sweep(
        Box::fromCentre(probe, {safeFloorEdgeMargin / 2, safeFloorEdgeMargin / 2}), down);
    return ground && ground->material != TerrainMaterial::Door;
}

bool isStandingOnSafeFloor(World& world) {
    const Body& body = world.state.player.body;
    return body.grounded() && !body.platform.valid() && hasGroundBeside(world, -1) && hasGroundBeside(world, 1) &&
           !world.terrain().overlaps(body.box().expanded(safeFloorHazardMargin), {TerrainMaterial::Hazard});
}

} // namespace

void updateNavGoals(World& world, Actor& actor) {
    const Body& body = actor.body;
    const bool inAir = body.groundContact == GroundContact::Air;
    const bool atRest = !inAir && body.position == actor.previousPosition;
    moveNavGoalIfFar(actor.airNavGoal, body.position, atRest);
    const bool isAboveFloor = inAir || (actor.isPlayer() && isPlayerOnProp(world));
    if (const auto floor = isAboveFloor ? findSafeFloorBelow(body.box(), world.mainWorker.collision) : body.position)
        moveNavGoalIfFar(actor.navGoal, *floor, atRest);
}

void updatePlayerNavGoals(World& world) {
    Player& player = world.state.player;
    if (!player.alive()) return;
    const Body& body = player.body;
    updateNavGoals(world, player);
    if (body.position != player.lastSafePosition && isStandingOnSafeFloor(world))
        player.lastSafePosition = body.position;
}

} // namespace ledgehound
