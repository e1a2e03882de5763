#include <ledgehound/view/hit_stop.hpp>

#include <algorithm>

namespace ledgehound {

bool isBlow(const Damaged& damaged) { return damaged.direction != Vec2{} || damaged.type != DamageType::Fire; }

double hitStopOf(const Simulation& simulation, std::span<const Event> events) {
    const FeelDef& feel = simulation.content().data().game.feel;
    double longest = 0;
    for (const Event& event : events) {
        const auto* const damaged = event.as<Damaged>();
        if (!damaged || !isBlow(*damaged)) continue;
        if (event.actor == playerId)
            longest = std::max(longest, feel.hurtStop);
        else if (damaged->source == playerId)
            longest = std::max(longest, damaged->hp > 0 ? feel.hitStop : feel.killStop);
    }
    return longest;
}

} // namespace ledgehound
