#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/lab/fair/enemy_overrides.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

namespace ledgehound {
namespace {

bool phaseAllowsAbility(const PhaseDef& phase, const AbilityDef& ability) {
    return ability.category != AbilityCategory::Attack || phase.attacks.empty() ||
           std::ranges::count(phase.attacks, ability.id) > 0;
}

bool isHarmfulAbility(const AbilityDef& ability) {
    const AbilityParams& params = ability.params;
    return !EnumSet{AbilityEffect::Teleport, AbilityEffect::Summon, AbilityEffect::None}.has(ability.effectInUse()) &&
           params.payload.isHarmful();
}

/// The ability and its follow-ups.
std::vector<const AbilityDef*> collectComboAbilities(const EnemyDef& def, AbilityId ability) {
    std::vector<const AbilityDef*> string;
    for (; ability.valid() && string.size() < maxAbilities;
         ability = findAbility(def.abilities, string.back()->followUp))
        string.push_back(&def.abilities[ability.index()]);
    return string;
}

/// Makes a boss a plain enemy, as it is in the phase that allows most of the ability's combo, or the fastest such
/// phase.
void keepHardestPhase(EnemyDef& def, AbilityId ability) {
    if (def.boss.phases.empty()) return;
    const std::vector<const AbilityDef*> string = collectComboAbilities(def, ability);
    const PhaseDef phase = std::ranges::max(def.boss.phases, {}, [&](const PhaseDef& each) {
        const auto barred =
            std::ranges::find_if(string, [&](const AbilityDef* link) { return !phaseAllowsAbility(each, *link); });
        return std::pair{barred - string.begin(), each.speed};
    });
    for (AbilityDef& each : def.abilities) {
        const AbilityId next = findAbility(def.abilities, each.followUp);
        if (next.valid() && !phaseAllowsAbility(phase, def.abilities[next.index()])) each.followUp.clear();
    }
    for (AbilityDef& each : def.abilities)
        if (!phaseAllowsAbility(phase, each)) each.category = AbilityCategory::None;
    def.move.walkSpeed *= phase.speed;
    def.move.runSpeed *= phase.speed;
    def.boss = {};
}

/// Wherever the choice would be random, the quickest wind-up is chosen.
void prioritizeFastestAttack(EnemyDef& def) {
    if (std::exchange(def.brain.selection, AttackSelectionMode::Priority) == AttackSelectionMode::Priority) return;
    const auto merit = [](const AbilityDef& ability) {
        return std::tuple{ability.weight > 0, isHarmfulAbility(ability), -ability.params.windup.typical()};
    };
    for (AbilityDef& ability : def.abilities)
        ability.priority = static_cast<int>(std::ranges::count_if(
            def.abilities, [&](const AbilityDef& other) { return merit(other) < merit(ability); }));
}

} // namespace

bool isAllowedInAnyPhase(const EnemyDef& def, AbilityId ability) {
    return def.boss.phases.empty() || std::ranges::any_of(def.boss.phases, [&](const PhaseDef& phase) {
               return phaseAllowsAbility(phase, def.abilities[ability.index()]);
           });
}

bool canHarmPlayer(const EnemyDef& def, AbilityId ability) {
    return std::ranges::any_of(collectComboAbilities(def, ability),
                               [](const AbilityDef* link) { return isHarmfulAbility(*link); });
}

std::optional<std::string> findReasonNotToJudge(const Data& data, const EnemyDef& def, AbilityId ability) {
    if (!isPlainPlayer(data.player)) return "the player has blocks, which the search does not use";
    if (!data.player.hasOnlyBasicMoves()) return "the player has moves that the search does not use";
    for (const AbilityDef* const link : collectComboAbilities(def, ability))
        if (!isPlainAbility(*link))
            return fmt::format("{} has tracks, a condition, a target or a payload of its own, or numbers that vary",
                               link == &def.abilities[ability.index()] ? "it" : "its follow-up " + link->id);
    for (const AbilityDef* const link : collectComboAbilities(def, ability))
        if (const ArchetypeId kind = data.findEnemy(link->summonedEnemyId);
            kind.valid() && !isPlainEnemy(data.enemy(kind)))
            return fmt::format("it summons {}, which has blocks of its own", link->summonedEnemyId);
    EnemyDef withoutAbilities = def;
    withoutAbilities.abilities.clear();
    if (!isPlainEnemy(withoutAbilities))
        return fmt::format("{} has reactions, parts, modifiers, a motion or a team of its own", def.id);
    return std::nullopt;
}

Data withPassiveEnemy(Data data, ArchetypeId kind, AbilityId ability) {
    constexpr double wholeRoom = 100;
    EnemyDef& def = data.enemies[kind.index()];
    keepHardestPhase(def, ability);
    def.brain = {.holdsPost = true};
    def.senses = {.chaseRadius = wholeRoom};
    return data;
}

Data withRetaliatingEnemy(Data data, ArchetypeId kind, AbilityId ability) {
    constexpr double tirelessHp = 1e4;
    EnemyDef& def = data.enemies[kind.index()];
    if (!def.brain.treeName.empty() || !def.boss.phases.empty())
        def.brain = {.engagement = EngagementMode::ApproachAttack};
    keepHardestPhase(def, ability);
    prioritizeFastestAttack(def);
    def.health.hp = std::max(def.health.hp, tirelessHp);
    def.health.poise.amount = 1;
    def.health.poise.staggerResistance = 1;
    for (AbilityDef& strike : data.player.abilities) strike.params.payload.noKnockback = true;
    return data;
}

} // namespace ledgehound
