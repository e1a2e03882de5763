#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/room/dropped_coins.hpp>

#include <utility>

namespace ledgehound {

void dropCoinsOnDeath(World& world) {
    PlayerProgress& playerProgress = world.state.playerProgress;
    const EventSink report = world.eventSink(playerId);
    if (playerProgress.droppedCoins)
        report(DroppedCoinsChanged{DroppedCoinsEventKind::Lost, playerProgress.droppedCoins->coins,
                                   playerProgress.droppedCoins->at});
    playerProgress.droppedCoins = {world.state.player.lastSafePosition, std::exchange(playerProgress.wallet.coins, 0)};
    ++playerProgress.deaths;
    report(DroppedCoinsChanged{DroppedCoinsEventKind::Left, playerProgress.droppedCoins->coins,
                               playerProgress.droppedCoins->at});
}

bool recoverDroppedCoins(World& world) {
    PlayerProgress& playerProgress = world.state.playerProgress;
    if (!playerProgress.droppedCoins || !isWithinUseRadius(world, playerProgress.droppedCoins->at)) return false;
    playerProgress.wallet.add(playerProgress.droppedCoins->coins, 0);
    world.eventSink(playerId)(DroppedCoinsChanged{DroppedCoinsEventKind::Recovered, playerProgress.droppedCoins->coins,
                                                  playerProgress.droppedCoins->at});
    playerProgress.droppedCoins.reset();
    return true;
}

void moveDroppedCoinsToSafeFloor(World& world) {
    std::optional<DroppedCoins>& dropped = world.state.playerProgress.droppedCoins;
    if (!dropped) return;
    dropped->at = findSafePositionForPlayer(world, dropped->at, GroundRequirement::Floor);
}

} // namespace ledgehound
