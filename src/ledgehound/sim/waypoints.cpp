#include <ledgehound/sim/places.hpp>
#include <ledgehound/sim/player.hpp>
#include <ledgehound/sim/shade.hpp>
#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Not valid if none is within the player's reach.
template <class Id, class Def> Id nearestInReach(const World& world, const std::vector<Def>& defs) {
    const Vec2 feet = world.state.player.body.position;
    const auto nearest = std::ranges::min_element(defs, {}, [&](const Def& def) { return distance(def.at, feet); });
    if (nearest == defs.end() || !withinReach(world, nearest->at)) return {};
    return Id::at(static_cast<std::size_t>(nearest - defs.begin()));
}

} // namespace

void interact(World& world, Buttons held) {
    // One press does one thing, so a shade that lies in an exit is not left behind.
    if (!held.without(world.state.player.held).has(Button::Interact) || recoverShade(world)) return;
    if (const auto exit = nearestInReach<ExitId>(world, world.content.room().exits); exit.valid())
        world.reporter(playerId)(Exited{exit});
}

void touchCheckpoints(World& world) {
    const std::vector<CheckpointDef>& checkpoints = world.content.room().checkpoints;
    const auto beside = nearestInReach<CheckpointId>(world, checkpoints);
    CheckpointId& before = world.state.fortune.besideCheckpoint;
    if (beside == before) return;
    before = beside;
    if (!beside.valid()) return;

    const CheckpointDef& checkpoint = checkpoints[beside.index()];
    Player& player = world.state.player;
    player.respawn = checkpoint.at;
    if (checkpoint.heals) player.vitals.hp = world.data().player.health.hp;
    world.reporter(playerId)(CheckpointReached{beside, checkpoint.at});
}

} // namespace ledgehound
