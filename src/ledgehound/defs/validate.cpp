#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/defs/ability/validate_blocks.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/problem_collector.hpp>
#include <ledgehound/defs/suggest_id.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// About the time that a person takes to react.
constexpr double minFairWindupSeconds = 0.25;

template <class Def> void checkFieldRanges(const ProblemCollector& collector, Def def) {
    forEachField(describe(def), [&](const std::string& path, const Field& field) {
        if (const auto rangeError = findRangeError(field))
            collector.add(Severity::Error, path, fmt::format("{} {}", path, *rangeError));
        const FieldValue value = field.info.unit == "s" ? getFieldValue(field) : FieldValue{};
        const auto* const number = std::get_if<Number>(&value);
        const auto* const seconds = number ? &number->max : std::get_if<double>(&value);
        if (seconds && *seconds > 0 && *seconds < secondsPerTick / 2 && !path.starts_with("feel."))
            collector.add(Severity::Warning, path, fmt::format("{} is under half a tick, so it counts as 0", path));
    });
}

void checkAbilityReference(const ProblemCollector& collector, std::string_view path, const std::string& id,
                           std::span<const AbilityDef> abilities) {
    if (id.empty() || findAbility(abilities, id).valid()) return;
    collector.add(Severity::Error, path,
                  fmt::format("{} names no ability '{}'{}", path, id, suggestSimilarId(id, abilities)));
}

std::string abilityKeyPath(const AbilityDef& ability, std::string_view key) {
    return fmt::format("ability.{}.{}", ability.id, key);
}

/// A value that is in its range may still be clamped by related values.
void warnAboutClampedValues(const ProblemCollector& collector, const AbilityDef& ability) {
    const AbilityParams& params = ability.params;
    const auto warnIf = [&](bool clamped, std::string_view key, const std::string& cause) {
        if (clamped)
            collector.add(Severity::Warning, abilityKeyPath(ability, key),
                          fmt::format("{} {}", abilityKeyPath(ability, key), cause));
    };
    const bool knownTimes = params.windup.formula.empty() && params.active.formula.empty();
    // Out of their ranges, they could not be turned into ticks.
    const double activeTicks = std::max(1.0, std::round(params.active.max * ticksPerSecond));
    warnIf(params.effect != AbilityEffect::Charge && knownTimes && params.hits.min > activeTicks, "active",
           fmt::format("is too short for {} hits, so it lasts a tick for each", params.hits.min));
    warnIf(params.effect == AbilityEffect::Summon && params.summon.count.min > params.summon.maxAlive, "summon_count",
           fmt::format("is over summon_cap, so it calls only {}", params.summon.maxAlive));
    warnIf(knownTimes && params.aimLockAfterSeconds > params.windup.max, "aim_lock",
           "is longer than the wind-up, which is used instead");
    warnIf(params.payload.status.kind == StatusKind::Slow && params.payload.status.strength > maxSlowFraction,
           "status_strength", fmt::format("is more than a slow can take, so {} is used instead", maxSlowFraction));
}

void validateAbilityIds(const ProblemCollector& collector, std::span<const AbilityDef> abilities) {
    for (std::size_t index = 0; index < abilities.size(); ++index) {
        const AbilityDef& ability = abilities[index];
        if (ability.id.empty())
            collector.add(Severity::Error, abilityKeyPath(ability, "id"), "an ability needs an id");
        else if (findAbility(abilities, ability.id).index() != index)
            collector.add(Severity::Error, abilityKeyPath(ability, "id"),
                          fmt::format("two abilities are called '{}'", ability.id));
        checkAbilityReference(collector, abilityKeyPath(ability, "follow_up"), ability.followUp, abilities);
        warnAboutClampedValues(collector, ability);
    }
}

void validateAttackDef(const ProblemCollector& collector, const AbilityDef& attack) {
    const AbilityParams& params = attack.params;
    if (params.triggerRange.radius <= 0)
        collector.add(Severity::Error, abilityKeyPath(attack, "range_radius"),
                      fmt::format("attack '{}' has range_radius {}, so it could never be chosen; it must be above 0",
                                  attack.id, params.triggerRange.radius));
    else if (params.triggerRange.minRange > params.triggerRange.radius)
        collector.add(
            Severity::Warning, abilityKeyPath(attack, "min_range"),
            fmt::format("attack '{}' has a min_range beyond its range_radius, so it is never chosen", attack.id));
    if (params.windup.formula.empty() && params.windup.min >= 0 && params.windup.min < minFairWindupSeconds)
        collector.add(Severity::Warning, abilityKeyPath(attack, "windup"),
                      fmt::format("attack '{}' has a windup of {} s, under the {} s that a person takes to react",
                                  attack.id, params.windup.min, minFairWindupSeconds));
}

void validateSummons(const ProblemCollector& collector, std::span<const AbilityDef> abilities, const Data& data) {
    for (const AbilityDef& ability : abilities) {
        const AbilityEffect effect = ability.params.effect;
        if (effect == AbilityEffect::Summon && ability.summonedEnemyId.empty())
            collector.add(Severity::Error, abilityKeyPath(ability, "effect"),
                          fmt::format("summon '{}' needs the id of an enemy in summons", ability.id));
        else if (effect == AbilityEffect::Summon && !data.findEnemy(ability.summonedEnemyId).valid())
            collector.add(Severity::Error, abilityKeyPath(ability, "summons"),
                          fmt::format("summon '{}' names no enemy '{}'{}", ability.id, ability.summonedEnemyId,
                                      didYouMean(ability.summonedEnemyId, data.enemyIds())));
    }
}

void validateAbilityEffects(const ProblemCollector& collector, const EnemyDef& enemy, const Data& data) {
    for (const std::string& reflex : enemy.brain.reflexAbilityIds) {
        if (reflex.empty())
            collector.add(Severity::Error, "brain.reflexes", "brain.reflexes has a blank name; name an ability");
        checkAbilityReference(collector, "brain.reflexes", reflex, enemy.abilities);
    }
    validateSummons(collector, enemy.abilities, data);
    for (const AbilityDef& ability : enemy.abilities)
        if (hasEffect(ability, AbilityEffect::Leap) && enemy.move.kind != LocomotionKind::Ground)
            collector.add(Severity::Warning, abilityKeyPath(ability, "effect"),
                          fmt::format("only a ground enemy can leap, so '{}' hits where it stands", ability.id));
}

void validateEnemyDef(const ProblemCollector& collector, const EnemyDef& enemy) {
    validateAbilityIds(collector, enemy.abilities);
    checkAbilityReference(collector, "brain.chase_ability", enemy.brain.chaseAbility, enemy.abilities);
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == AbilityCategory::Attack) validateAttackDef(collector, ability);
    checkFieldRanges(collector, enemy);
    if (enemy.senses.loseRadius > 0 && enemy.senses.loseRadius < enemy.senses.chaseRadius)
        collector.add(Severity::Warning, "senses.lose_radius",
                      "lose_radius is inside chase_radius, which is used instead");
    if (enemy.senses.visionRadius > 0 && enemy.senses.visionRadius < enemy.senses.chaseRadius)
        collector.add(Severity::Warning, "senses.vision_radius",
                      "vision_radius is inside chase_radius, which is used instead");
}

void validateLootDef(const ProblemCollector& collector, const LootDef& loot, const LootRulesDef& lootRules) {
    const auto [least, most] = loot.coins;
    if (least > most || least != std::floor(least) || most != std::floor(most))
        collector.add(Severity::Error, "loot.coins",
                      fmt::format("loot.coins must be two whole numbers, the least first, not [{}, {}]", least, most));
    for (const LootEntry& entry : loot.entries) {
        if (entry.item.empty() || lootRules.findItem(entry.item).valid()) continue;
        collector.add(
            Severity::Error, fmt::format("loot.entry.{}.item", entry.id),
            fmt::format("game.toml has no item '{}'{}", entry.item, suggestSimilarId(entry.item, lootRules.items)));
    }
}

void validateLockedMoves(const ProblemCollector& collector, const PlayerDef& player) {
    const std::vector<std::string_view> known = player.listMoveNames();
    for (const std::string& name : player.lockedMoves)
        if (std::ranges::count(known, name) == 0)
            collector.add(Severity::Error, "locked",
                          fmt::format("locked names no move or ability '{}'{}", name, didYouMean(name, known)));
}

void validateMeter(const ProblemCollector& collector, const PlayerDef& player) {
    const auto checkCost = [&](const std::string& path, double cost) {
        if (cost > player.meter.max)
            collector.add(Severity::Warning, path,
                          fmt::format("{} is more than meter.max, so it can never be paid", path));
    };
    checkCost("dash.cost", player.dash.cost);
    for (const AbilityDef& ability : player.abilities) checkCost(abilityKeyPath(ability, "cost"), ability.binding.cost);
    if (player.blocksWithMeter().variables.size() > maxActorVariables)
        collector.add(Severity::Error, "meter.max",
                      fmt::format("the meter is a variable, and there can be at most {}", maxActorVariables));
}

void validatePlayerDef(const ProblemCollector& collector, const PlayerDef& player) {
    checkFieldRanges(collector, player);
    validateAbilityIds(collector, player.abilities);
    validateLockedMoves(collector, player);
    validateMeter(collector, player);
    if (player.move.crouchHeight > 0 && !Range{0.1, player.size.y}.contains(player.move.crouchHeight))
        collector.add(
            Severity::Error, "move.crouch_height",
            fmt::format("move.crouch_height must be 0, or from 0.1 to the body's height of {}", player.size.y));
    checkAbilityReference(collector, "combat.slash", player.combat.slashAbilityId, player.abilities);
    checkAbilityReference(collector, "combat.down_strike", player.combat.downStrikeAbilityId, player.abilities);
}

} // namespace

std::optional<std::string> findRangeError(const Field& field) {
    std::optional<std::string> rangeError;
    const auto check = [&](double value) {
        if (rangeError || Range{field.info.min, field.info.max}.contains(value)) return;
        rangeError = fmt::format("must be from {} to {}, not {}", field.info.min, field.info.max, value);
    };
    const auto checkBoth = [&](Vec2 value) {
        check(value.x);
        check(value.y);
    };
    const auto checkNumber = [&](const Number* number) {
        if (!number->formula.empty()) return;
        checkBoth({number->min, number->max});
        if (!rangeError && number->min > number->max)
            rangeError = fmt::format("must give its least value first, not [{}, {}]", number->min, number->max);
        for (const double end : {number->min, number->max})
            if (!rangeError && field.info.whole && end != std::floor(end))
                rangeError = fmt::format("must be a whole number, not {}", end);
    };
    std::visit(Overloaded{[&](Number* number) { checkNumber(number); }, [&](int* value) { check(*value); },
                          [&](double* value) { check(*value); }, [&](Vec2* value) { checkBoth(*value); },
                          [&](std::vector<Vec2>* points) { std::ranges::for_each(*points, checkBoth); },
                          [](const auto&) {}},
               field.ref);
    return rangeError;
}

std::vector<ValidationProblem> validate(const Data& data) {
    std::vector<ValidationProblem> problems;
    checkFieldRanges({"game", problems}, data.game);
    validatePlayerDef({"player", problems}, data.player);
    for (const EnemyDef& enemy : data.enemies) validateEnemyDef({enemy.id, problems}, enemy);
    for (const EnemyDef& enemy : data.enemies) validateAbilityEffects({enemy.id, problems}, enemy, data);
    for (const EnemyDef& enemy : data.enemies)
        validateLootDef({enemy.id, problems}, enemy.isProp() ? enemy.prop.loot : enemy.loot, data.game.lootRules);
    if (data.game.lootRules.findItem("").valid())
        ProblemCollector{"game", problems}.add(Severity::Error, "loot.item..id", "an item needs an id");
    validateSummons({"player", problems}, data.player.abilities, data);
    validateCombatBlocks(data, problems);
    validateTrees(data, problems);
    return problems;
}

std::string formatUnknownPropError(std::string_view name, std::span<const std::string_view> known) {
    return fmt::format("unknown prop '{}'{}", name, didYouMean(name, known));
}

std::string formatUnknownEnemyError(std::string_view id, std::span<const std::string_view> known) {
    return fmt::format("unknown enemy '{}'{}", id, didYouMean(id, known));
}

} // namespace ledgehound
