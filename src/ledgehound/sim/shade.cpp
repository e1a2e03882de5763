#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/shade.hpp>

#include <utility>

namespace ledgehound {

void leaveShade(World& world) {
    Fortune& fortune = world.state.fortune;
    const Reporter report = world.reporter(playerId);
    if (fortune.shade) report(ShadeChanged{ShadePart::Lost, fortune.shade->coins, fortune.shade->at});
    fortune.shade = {world.state.player.safeFloor, std::exchange(fortune.purse.coins, 0)};
    ++fortune.deaths;
    report(ShadeChanged{ShadePart::Left, fortune.shade->coins, fortune.shade->at});
}

bool recoverShade(World& world) {
    Fortune& fortune = world.state.fortune;
    if (!fortune.shade || !withinReach(world, fortune.shade->at)) return false;
    fortune.purse.add(fortune.shade->coins, 0);
    world.reporter(playerId)(ShadeChanged{ShadePart::Recovered, fortune.shade->coins, fortune.shade->at});
    fortune.shade.reset();
    return true;
}

void groundShade(World& world) {
    std::optional<Shade>& shade = world.state.fortune.shade;
    if (!shade) return;
    shade->at = safePlaceForPlayer(world, shade->at, Support::Floor);
}

} // namespace ledgehound
