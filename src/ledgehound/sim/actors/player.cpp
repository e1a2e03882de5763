#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>

namespace ledgehound {

void placePlayer(World& world, Vec2 feet) {
    Player& player = world.state.player;
    player.body = makeSafelyPlacedBody(world.playerAgentParams(), feet, GroundRequirement::FloorBelow, world.terrain());
    snapToGround(player.body, world.playerMotorParams(), world.mainWorker.collision);
    player.previousPosition = player.airNavGoal = player.body.position;
    player.navGoal = findSafeFloorBelow(player.body.box(), world.mainWorker.collision).value_or(player.body.position);
    player.risingInHeldJump = false;
    player.timers.input.lastGroundedTick = player.timers.input.lastWallTick = player.timers.dashUntil =
        player.healthState.knockbackUntil = distantPastTick;
}

Vec2 findSafePositionForPlayer(const World& world, Vec2 feet, GroundRequirement support) {
    if (const auto place = findNearestSafePosition(world.playerAgentParams(), feet, support, world.terrain()))
        return *place;
    return findNearestSafeFloor(feet, world.data(), world.terrain()).value_or(feet);
}

void pushPlayer(World& world, Vec2 by) {
    Body& body = world.state.player.body;
    const auto contact = world.mainWorker.collision.sweep(body.box(), by);
    body.position += by * (contact ? contact->fraction : 1);
}

void bouncePlayer(World& world, double height) {
    Player& player = world.state.player;
    player.body.velocity.y = jumpSpeedForHeight(height, world.playerMotorParams().gravity);
    player.body.groundContact = GroundContact::Air;
    player.body.platform = {};
    player.risingInHeldJump = false;
    player.airDashesUsed = player.timers.input.airJumpsUsed = 0;
    player.timers.input.lastGroundedTick = distantPastTick;
    world.eventSink(playerId)(PlayerMoveEvent{MoveEventKind::Bounce, player.body.position});
}

bool isWithinUseRadius(const World& world, Vec2 place) {
    const Player& player = world.state.player;
    return player.alive() && distance(place, player.body.position) <= world.data().player.move.useRadius;
}

bool isDownStrikeActive(const World& world) {
    const std::optional<AbilityCast>& cast = world.state.player.abilityState.cast;
    return cast && cast->activity.strikesDown;
}

} // namespace ledgehound
