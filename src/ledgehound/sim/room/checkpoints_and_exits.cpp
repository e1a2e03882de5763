#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/room/dropped_coins.hpp>
#include <ledgehound/sim/room/pickups.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Not valid if none is within the player's reach.
template <class Id, class Def> Id findNearestInUseRadius(const World& world, const std::vector<Def>& defs) {
    const Vec2 feet = world.state.player.body.position;
    const auto nearest = std::ranges::min_element(defs, {}, [&](const Def& def) { return distance(def.at, feet); });
    if (nearest == defs.end() || !isWithinUseRadius(world, nearest->at)) return {};
    return Id::at(static_cast<std::size_t>(nearest - defs.begin()));
}

} // namespace

void interactWithCoinsOrExit(World& world, Buttons held) {
    // One press does one thing, so that dropped coins in an exit are not left behind.
    if (!held.without(world.state.player.held).has(Button::Interact) || recoverDroppedCoins(world) ||
        buyPickupInReach(world))
        return;
    if (const auto exit = findNearestInUseRadius<ExitId>(world, world.content.room().exits); exit.valid())
        world.eventSink(playerId)(ExitRequested{exit});
}

void updateCheckpoints(World& world) {
    const std::vector<CheckpointDef>& checkpoints = world.content.room().checkpoints;
    const auto beside = findNearestInUseRadius<CheckpointId>(world, checkpoints);
    CheckpointId& before = world.state.playerProgress.nearbyCheckpoint;
    if (beside == before) return;
    before = beside;
    if (!beside.valid()) return;

    const CheckpointDef& checkpoint = checkpoints[beside.index()];
    Player& player = world.state.player;
    player.respawnPosition = checkpoint.at;
    if (checkpoint.heals) player.healthState.hp = player.fullHp;
    world.eventSink(playerId)(CheckpointReached{beside, checkpoint.at});
}

} // namespace ledgehound
