#include <ledgehound/ai/machine/fsm_graph.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

bool appliesStun(const AbilityDef& ability) { return ability.params.payload.status.kind == StatusKind::Stun; }

bool isTransitionPossible(TransitionReason reason, const Archetype& kind, const Data& data) {
    const EnemyDef& def = *kind.def;
    switch (reason) {
    case TransitionReason::InVision: return def.brain.alertsOnSight;
    case TransitionReason::AttackInRange: return !def.abilities.empty();
    case TransitionReason::LeashExceeded: return kind.canPursue() && def.senses.leashRadius > 0;
    case TransitionReason::ChaseAbilityDone: return def.brain.patrolBetweenChases && kind.chaseAbility.valid();
    case TransitionReason::Hit: return def.health.poise.amount == 0;
    case TransitionReason::PoiseBroken: return def.health.poise.amount > 0 && def.health.poise.staggerResistance < 1;
    case TransitionReason::Stunned: // Blocks can stun in many ways.
        return std::ranges::any_of(data.player.abilities, appliesStun) || !isPlainPlayer(data.player) ||
               std::ranges::any_of(data.enemies,
                                   [](const EnemyDef& other) { return !other.isProp() && !isPlainEnemy(other); });
    case TransitionReason::Reaction:
        return std::ranges::any_of(def.blocks.reactions,
                                   [](const ReactionDef& reaction) { return !reaction.usedAbilityId.empty(); });
    case TransitionReason::EditedOrPossessed: return false;
    default: return true;
    }
}

} // namespace

FsmGraph buildFsmGraph(const Archetype& kind, const Data& data) {
    FsmGraph graph{{kind.restState()}, listFsmTransitions(kind)};
    std::erase_if(graph.transitions, [&](const FsmTransitionInfo& transition) {
        return !isTransitionPossible(transition.reason, kind, data);
    });
    const auto reached = [&](const FsmTransitionInfo& transition) {
        return AiStateSet::fromBits(transition.from.bits() & graph.states.bits());
    };
    for (AiStateSet before; before != graph.states;) {
        before = graph.states;
        for (const FsmTransitionInfo& transition : graph.transitions)
            if (!reached(transition).empty()) graph.states.set(transition.to);
    }
    for (FsmTransitionInfo& transition : graph.transitions) transition.from = reached(transition);
    std::erase_if(graph.transitions, [](const FsmTransitionInfo& transition) { return transition.from.empty(); });
    // Two rows of the table may differ only in their condition.
    for (auto transition = graph.transitions.begin(); transition != graph.transitions.end(); ++transition)
        graph.transitions.erase(std::remove(transition + 1, graph.transitions.end(), *transition),
                                graph.transitions.end());
    return graph;
}

} // namespace ledgehound
