#include <ledgehound/ai/chart.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

bool stuns(const AbilityDef& ability) { return ability.technique.blow.status.kind == Status::Stun; }

bool canArise(Reason reason, const Kind& kind, const Data& data) {
    const EnemyDef& def = *kind.def;
    switch (reason) {
    case Reason::InVision: return def.brain.alerts;
    case Reason::AttackInRange: return !def.abilities.empty();
    case Reason::Leashed: return kind.pursues() && def.senses.leashRadius > 0;
    case Reason::DashDone: return def.brain.patrolBetweenChases && kind.chaseAbility.valid();
    case Reason::Hit: return def.health.poise.amount == 0;
    case Reason::PoiseBroken: return def.health.poise.amount > 0 && def.health.poise.staggerResistance < 1;
    case Reason::Stunned: return std::ranges::any_of(data.player.abilities, stuns);
    case Reason::Edited: return false;
    default: return true;
    }
}

} // namespace

Chart chartOf(const Kind& kind, const Data& data) {
    Chart chart{{kind.restState()}, arrowsOf(kind)};
    std::erase_if(chart.arrows, [&](const Arrow& arrow) { return !canArise(arrow.reason, kind, data); });
    const auto reached = [&](const Arrow& arrow) {
        return StateSet::fromBits(arrow.from.bits() & chart.states.bits());
    };
    for (StateSet before; before != chart.states;) {
        before = chart.states;
        for (const Arrow& arrow : chart.arrows)
            if (!reached(arrow).empty()) chart.states.set(arrow.to);
    }
    for (Arrow& arrow : chart.arrows) arrow.from = reached(arrow);
    std::erase_if(chart.arrows, [](const Arrow& arrow) { return arrow.from.empty(); });
    // Two rows of the table may differ only in their condition.
    for (auto arrow = chart.arrows.begin(); arrow != chart.arrows.end(); ++arrow)
        chart.arrows.erase(std::remove(arrow + 1, chart.arrows.end(), *arrow), chart.arrows.end());
    return chart;
}

} // namespace ledgehound
