#include <ledgehound/lab/fairness/stand_in.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

namespace ledgehound {
namespace {

bool allows(const PhaseDef& phase, const AbilityDef& ability) {
    return ability.category != Category::Attack || phase.attacks.empty() ||
           std::ranges::count(phase.attacks, ability.id) > 0;
}

bool harms(const AbilityDef& ability) {
    const Technique& technique = ability.technique;
    return !EnumSet{Effect::Teleport, Effect::Summon}.has(technique.effect) &&
           (technique.blow.amount() > 0 || technique.blow.status.kind != Status::None);
}

/// The ability and its follow-ups.
std::vector<const AbilityDef*> stringOf(const EnemyDef& def, AbilityId ability) {
    std::vector<const AbilityDef*> string;
    for (; ability.valid() && string.size() < maxAbilities;
         ability = findAbility(def.abilities, string.back()->followUp))
        string.push_back(&def.abilities[ability.index()]);
    return string;
}

/// Makes a boss a plain enemy, as it is in the phase that allows most of the ability's string, or the fastest such.
void keepHardestPhase(EnemyDef& def, AbilityId ability) {
    if (def.boss.phases.empty()) return;
    const std::vector<const AbilityDef*> string = stringOf(def, ability);
    const PhaseDef phase = std::ranges::max(def.boss.phases, {}, [&](const PhaseDef& each) {
        const auto barred = std::ranges::find_if(string, [&](const AbilityDef* link) { return !allows(each, *link); });
        return std::pair{barred - string.begin(), each.speed};
    });
    for (AbilityDef& each : def.abilities) {
        const AbilityId next = findAbility(def.abilities, each.followUp);
        if (next.valid() && !allows(phase, def.abilities[next.index()])) each.followUp.clear();
    }
    for (AbilityDef& each : def.abilities)
        if (!allows(phase, each)) each.category = Category::None;
    def.move.walkSpeed *= phase.speed;
    def.move.runSpeed *= phase.speed;
    def.boss = {};
}

/// Whatever luck could choose, the quickest wind-up is chosen.
void preferQuickest(EnemyDef& def) {
    if (std::exchange(def.brain.selection, Selection::Priority) == Selection::Priority) return;
    const auto merit = [](const AbilityDef& ability) {
        return std::tuple{ability.weight > 0, harms(ability), -ability.technique.windup};
    };
    for (AbilityDef& ability : def.abilities)
        ability.priority = static_cast<int>(std::ranges::count_if(
            def.abilities, [&](const AbilityDef& other) { return merit(other) < merit(ability); }));
}

} // namespace

bool everAllowed(const EnemyDef& def, AbilityId ability) {
    return def.boss.phases.empty() || std::ranges::any_of(def.boss.phases, [&](const PhaseDef& phase) {
               return allows(phase, def.abilities[ability.index()]);
           });
}

bool canHarm(const EnemyDef& def, AbilityId ability) {
    return std::ranges::any_of(stringOf(def, ability), [](const AbilityDef* link) { return harms(*link); });
}

Data withQuietEnemy(Data data, KindId kind, AbilityId ability) {
    constexpr double wholeRoom = 100;
    EnemyDef& def = data.enemies[kind.index()];
    keepHardestPhase(def, ability);
    def.brain = {.holdsPost = true};
    def.senses = {.chaseRadius = wholeRoom};
    return data;
}

Data withArmedEnemy(Data data, KindId kind, AbilityId ability) {
    constexpr double tirelessHp = 1e4;
    EnemyDef& def = data.enemies[kind.index()];
    if (!def.brain.tree.empty() || !def.boss.phases.empty()) def.brain = {.engagement = Engagement::ApproachAttack};
    keepHardestPhase(def, ability);
    preferQuickest(def);
    def.health.hp = std::max(def.health.hp, tirelessHp);
    def.health.poise.amount = 1;
    def.health.poise.staggerResistance = 1;
    for (AbilityDef& strike : data.player.abilities) strike.technique.blow.noKnockback = true;
    return data;
}

} // namespace ledgehound
