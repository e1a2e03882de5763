#include <ledgehound/view/fx/hit_stop.hpp>

#include <algorithm>

namespace ledgehound {

namespace {

/// Whether the player's swing had already hit several enemies before this tick. In a crowd it hits more in every tick.
bool swingAlreadyHitSeveral(const State& state, Tick tick) {
    constexpr int several = 3;
    return std::ranges::count_if(state.interactions.hitMemory.records, [&](const HitMemory::Record& record) {
               const Actor* const victim =
                   record.source.attacker == playerId ? state.findActor(record.victim) : nullptr;
               return victim && victim->healthState.lastHitTick < tick;
           }) >= several;
}

} // namespace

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
            dealt = std::max(dealt,
                             damaged->hp > 0 || isPropId(event.actor) ? feel.hitStopSeconds : feel.killFreezeSeconds);
    }
    return dealt > taken && !swingAlreadyHitSeveral(simulation.state(), events.front().tick) ? dealt : taken;
}

} // namespace ledgehound
