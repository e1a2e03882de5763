#include <ledgehound/sim/world.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// Enough that all the sweeps of one body's move share one query.
constexpr double fetchMargin = 0.1;

} // namespace

Desk::Desk(const Atlas& atlas) : around(atlas.terrain(), fetchMargin) { navigator.setAtlas(atlas); }

void Desk::setAtlas(const Atlas& atlas) {
    navigator.setAtlas(atlas);
    around.setTerrain(atlas.terrain());
}

void Desk::reserveFor(std::size_t enemies) {
    constexpr std::size_t eventsEach = 4;
    events.reserve(enemies * eventsEach + maxPickups);
    sight.reserve(enemies);
    decisions.reserve(enemies);
}

World::World(Content initial, State start)
    : Desk(initial.atlas()), state(std::move(start)), content(std::move(initial)) {
    setContent(content);
    reserve();
}

void World::setContent(Content next) {
    content = std::move(next);
    refreshAtlas();
    around.setTick(now() - 1);
    playerProfile_ = profileOf(data().player, data().game);
}

void World::refreshAtlas() {
    atlas = content.atlasWith(state.closedDoors);
    setAtlas(*atlas);
    for (Desk& desk : desks_) desk.setAtlas(*atlas);
}

void World::reserve() {
    constexpr std::size_t least = 16;
    constexpr std::size_t shotsEach = 4;
    const std::size_t count = std::bit_ceil(state.enemies.size() + least);
    state.enemies.reserve(count);
    state.projectiles.reserve(count * shotsEach);
    state.pickups.reserve(maxPickups);
    state.trees.reserve(std::bit_ceil(state.trees.size() + least));
    reserveFor(count);
    standers.reserve(count);
    ranking.reserve(count);
}

Quarry World::quarry() const {
    const Player& player = state.player;
    return {.present = player.alive(),
            .grounded = player.body.grounded(),
            .box = player.body.box(),
            .feet = player.body.position,
            .mark = player.mark,
            .airMark = player.airMark,
            .attacking = player.arsenal.cast.has_value(),
            .attackedAt = player.timers.attackedAt};
}

Brain World::brainOf(Enemy& enemy, Desk& desk) const {
    std::span<const Vec2> patrol;
    if (enemy.placement.valid()) patrol = content.room().actors[enemy.placement.index()].patrol;
    return {enemy, kindOf(enemy), quarry(), *atlas, desk.navigator, patrol, {desk.events, now(), enemy.id}};
}

std::span<Desk> World::desksFor(std::size_t threads) {
    while (desks_.size() < threads) desks_.emplace_back(*atlas).reserveFor(state.enemies.size() / threads);
    for (Desk& desk : desks_) desk.around.setTick(around.tick());
    return std::span{desks_}.first(threads);
}

} // namespace ledgehound
