#include <ledgehound/sim/world.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// Enough that all the sweeps of one body's move share one query of the tree.
constexpr double fetchMargin = 1;

} // namespace

World::World(Content initial, State start)
    : state(std::move(start)), content(std::move(initial)), atlas(content.atlasWith(state.closedDoors)),
      around(terrain(), fetchMargin) {
    setContent(content);
    reserve();
}

void World::setContent(Content next) {
    content = std::move(next);
    refreshAtlas();
    around.setTick(now() - 1);
    playerGait_ = profileOf(data().player, data().game).gait;
}

void World::refreshAtlas() {
    atlas = content.atlasWith(state.closedDoors);
    navigator.setAtlas(*atlas);
    around.setTerrain(terrain());
}

void World::reserve() {
    constexpr std::size_t least = 16;
    constexpr std::size_t eventsEach = 4;
    constexpr std::size_t shotsEach = 4;
    const std::size_t count = std::bit_ceil(state.enemies.size() + least);
    state.enemies.reserve(count);
    state.projectiles.reserve(count * shotsEach);
    state.pickups.reserve(maxPickups);
    state.trees.reserve(std::bit_ceil(state.trees.size() + least));
    events.reserve(count * eventsEach + maxPickups);
    sight.reserve(count);
    decisions.reserve(count);
    standers.reserve(count);
    ranking.reserve(count);
}

Quarry World::quarry() const {
    const Player& player = state.player;
    return {player.alive(), player.body.grounded(), player.body.box(), player.body.position,
            player.mark,    player.airMark};
}

Brain World::brainOf(Enemy& enemy) {
    std::span<const Vec2> patrol;
    if (enemy.placement.valid()) patrol = content.room().actors[enemy.placement.index()].patrol;
    return {enemy, kindOf(enemy), quarry(), *atlas, navigator, patrol, reporter(enemy.id)};
}

} // namespace ledgehound
