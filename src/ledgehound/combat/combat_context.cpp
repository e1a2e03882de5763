#include <ledgehound/combat/combat_context.hpp>

namespace ledgehound {

void CombatContext::trigger(ReactionTrigger trigger, const TriggerDetails& details) const {
    const Moveset& own = moveset();
    const std::optional<AbilityCast>& cast = self.abilityState.cast;
    for (std::size_t index = 0; index < own.blocks.reactions.size(); ++index) {
        const ReactionDef& reaction = own.blocks.reactions[index];
        if (reaction.trigger != trigger) continue;
        if (!reaction.duringAbilityId.empty() &&
            !(cast && own.abilities[cast->ability.index()].id == reaction.duringAbilityId))
            continue;
        if (!reaction.partId.empty() && own.blocks.findPart(reaction.partId) != details.part) continue;
        if (!reaction.allyId.empty() && reaction.allyId != details.allyId) continue;
        self.blocks.pendingReactions.set(static_cast<std::int32_t>(index));
    }
}

} // namespace ledgehound
