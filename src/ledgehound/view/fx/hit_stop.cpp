#include <ledgehound/view/fx/hit_stop.hpp>

#include <algorithm>

namespace ledgehound {

namespace {

/// Whether the player's swing had already hit several enemies before this tick. In a crowd it hits more in every tick.
bool swingAlreadyHitSeveral(const State& state, Tick tick) {
    constexpr int several = 3;
    const auto& swing = state.player.abilityState.cast;
    return swing && std::ranges::count_if(state.enemies, [&](const Enemy& enemy) {
                        return enemy.lastHitByPlayerSwingId == swing->swingId && enemy.healthState.lastHitTick < tick;
                    }) >= several;
}

} // namespace

bool isDirectHit(const ActorDamaged& damaged) {
    return damaged.direction != Vec2{} || damaged.type != DamageType::Fire;
}

double computeHitStopSeconds(const Simulation& simulation, std::span<const Event> events) {
    const GameFeelDef& feel = simulation.content().data().game.feel;
    double taken = 0;
    double dealt = 0;
    for (const Event& event : events) {
        const auto* const damaged = event.as<ActorDamaged>();
        if (!damaged || !isDirectHit(*damaged)) continue;
        if (event.actor == playerId)
            taken = feel.playerHurtFreezeSeconds;
        else if (damaged->source == playerId)
            dealt = std::max(dealt, damaged->hp > 0 ? feel.hitStopSeconds : feel.killFreezeSeconds);
    }
    return dealt > taken && !swingAlreadyHitSeveral(simulation.state(), events.front().tick) ? dealt : taken;
}

} // namespace ledgehound
