#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/player.hpp>

namespace ledgehound {

void placePlayer(World& world, Vec2 feet) {
    Player& player = world.state.player;
    player.body = placedBody(world.playerProfile(), feet, Support::FloorBelow, world.terrain());
    settle(player.body, world.playerGait(), world.around);
    player.previous = player.airMark = player.body.position;
    player.mark = safeFloorUnder(player.body.box(), world.around).value_or(player.body.position);
    player.jumping = false;
    player.timers.stoodAt = player.timers.dashUntil = player.vitals.pushedUntil = longAgo;
}

Vec2 safePlaceForPlayer(const World& world, Vec2 feet, Support support) {
    if (const auto place = safePlaceFor(world.playerProfile(), feet, support, world.terrain())) return *place;
    return safeFloorNear(feet, world.data(), world.terrain()).value_or(feet);
}

void bouncePlayer(World& world, double height) {
    Player& player = world.state.player;
    player.body.velocity.y = launchSpeed(height, world.playerGait().gravity);
    player.body.footing = Footing::Air;
    player.body.platform = {};
    player.jumping = player.airDashUsed = false;
    player.timers.stoodAt = longAgo;
    world.reporter(playerId)(Moved{Feat::Bounce, player.body.position});
}

bool withinReach(const World& world, Vec2 place) {
    const Player& player = world.state.player;
    return player.alive() && distance(place, player.body.position) <= world.data().player.move.useRadius;
}

bool strikingDown(const World& world) {
    const PlayerDef& def = world.data().player;
    const std::optional<Cast>& cast = world.state.player.arsenal.cast;
    return cast && cast->active() && def.abilities[cast->ability.index()].id == def.combat.downStrike;
}

} // namespace ledgehound
