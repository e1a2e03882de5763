#include <ledgehound/core/hasher.hpp>
#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/sim/recording.hpp>

namespace ledgehound {

namespace {

std::uint64_t hashOfActors(const State& state) {
    const Player& player = state.player;
    std::uint64_t hash = hashed(0, player.body.position.x, player.body.position.y, player.vitals.hp);
    for (const Enemy& enemy : state.enemies)
        hash = hashed(hash, enemy.id.value, enemy.body.position.x, enemy.body.position.y, enemy.vitals.hp,
                      static_cast<int>(enemy.mind.state));
    return hash;
}

std::uint64_t hashOfTheRest(const State& state) {
    const Fortune& fortune = state.fortune;
    const Shade shade = fortune.shade.value_or(Shade{});
    std::uint64_t hash = hashed(state.eventHash ^ state.closedDoors.mask, sign(state.player.facing),
                                fortune.purse.coins, fortune.purse.points, shade.at.x, shade.at.y, shade.coins);
    for (const Enemy& enemy : state.enemies)
        if (enemy.facing == Facing::Right) hash = hashed(hash, enemy.id.value);
    for (const Projectile& shot : state.projectiles) hash = hashed(hash, shot.position.x, shot.position.y, shot.radius);
    for (const Pickup& pickup : state.pickups) hash = hashed(hash, pickup.body.position.x, pickup.body.position.y);
    return hash;
}

} // namespace

std::uint32_t checkOf(const State& state, CheckScope scope) {
    return static_cast<std::uint32_t>(hashOfActors(state) ^ (scope == CheckScope::Actors ? 0 : hashOfTheRest(state)));
}

Buttons Recording::heldAt(Tick tick) const {
    const auto next = std::ranges::upper_bound(presses, tick, {}, &Press::tick);
    return next == presses.begin() ? Buttons{} : std::prev(next)->held;
}

std::span<const Order> Recording::ordersAt(Tick tick) const {
    const auto found = std::ranges::equal_range(orders, tick, {}, &Order::tick);
    return {found.begin(), found.end()};
}

void Recording::apply(Simulation& simulation, const Command& command) {
    const Tick tick = simulation.state().tick;
    if (const auto* const swap = std::get_if<SwapContent>(&command))
        orders.push_back({tick, Edition{swap->content, &editionAt(tick + 1)}});
    else
        orders.push_back({tick, command});
    simulation.apply(command);
}

void Recording::step(Simulation& simulation, Buttons held) {
    beginTick(held);
    simulation.step(held);
    endTick(simulation.state());
}

void Recording::beginTick(Buttons held) {
    if (held != heldAt(length())) presses.push_back({length(), held});
}

void Recording::cut(Tick tick) {
    presses.erase(std::ranges::lower_bound(presses, tick, {}, &Press::tick), presses.end());
    orders.erase(std::ranges::lower_bound(orders, tick, {}, &Order::tick), orders.end());
    checks.resize(static_cast<std::size_t>(std::min(tick, length())));
}

void Recording::replayTick(Simulation& simulation) const {
    const Tick tick = simulation.state().tick;
    for (const Order& order : ordersAt(tick)) obey(simulation, order);
    simulation.step(heldAt(tick));
}

const Edition& Recording::editionAt(Tick tick) const {
    for (auto at = std::ranges::lower_bound(orders, tick, {}, &Order::tick); at != orders.begin();)
        if (const auto* const edition = std::get_if<Edition>(&(--at)->what)) return *edition;
    return start;
}

void obey(Simulation& simulation, const Order& order) {
    std::visit(
        Overloaded{[&](const Command& command) { simulation.apply(command); },
                   [&](const Edition& edition) { simulation.apply(SwapContent{edition.over(simulation.content())}); }},
        order.what);
}

} // namespace ledgehound
