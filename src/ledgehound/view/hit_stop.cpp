#include <ledgehound/view/hit_stop.hpp>

#include <algorithm>

namespace ledgehound {

namespace {

/// Whether the player's swing had already struck several before this tick. A crowd feeds it more in every tick.
bool ploughsOn(const State& state, Tick tick) {
    constexpr int several = 3;
    const auto& swing = state.player.arsenal.cast;
    return swing && std::ranges::count_if(state.enemies, [&](const Enemy& enemy) {
                        return enemy.hitBy == swing->serial && enemy.vitals.hitAt < tick;
                    }) >= several;
}

} // namespace

bool isBlow(const Damaged& damaged) { return damaged.direction != Vec2{} || damaged.type != DamageType::Fire; }

double hitStopOf(const Simulation& simulation, std::span<const Event> events) {
    const FeelDef& feel = simulation.content().data().game.feel;
    double taken = 0;
    double dealt = 0;
    for (const Event& event : events) {
        const auto* const damaged = event.as<Damaged>();
        if (!damaged || !isBlow(*damaged)) continue;
        if (event.actor == playerId)
            taken = feel.hurtStop;
        else if (damaged->source == playerId)
            dealt = std::max(dealt, damaged->hp > 0 ? feel.hitStop : feel.killStop);
    }
    return dealt > taken && !ploughsOn(simulation.state(), events.front().tick) ? dealt : taken;
}

} // namespace ledgehound
