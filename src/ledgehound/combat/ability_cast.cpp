#include <ledgehound/combat/ability_cast.hpp>

namespace ledgehound {

void AbilityState::endCast(std::span<const AbilityDef> abilities, Tick now) {
    const AbilityDef& ended = abilities[cast->ability.index()];
    cooldownEndTicks[cast->ability.index()] = now + cast->cooldownTicks;
    cast.reset();
    if (ended.exclusionGroup.empty()) return;
    for (std::size_t index = 0; index < abilities.size(); ++index) {
        const AbilityDef& other = abilities[index];
        if (&other != &ended && other.exclusionGroup == ended.exclusionGroup && other.id != ended.followUp)
            cooldownEndTicks[index] = std::max(cooldownEndTicks[index], now + secondsToTicks(ended.groupCooldown));
    }
}

} // namespace ledgehound
