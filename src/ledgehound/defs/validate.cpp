#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/suggest_id.hpp>
#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/defs/validate.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// About the time that a person takes to react.
constexpr double minFairWindupSeconds = 0.25;

/// Collects the problems of one file's worth of values.
struct ProblemCollector {
    std::string_view owner;
    std::vector<ValidationProblem>& problems;

    /// A value's first error is enough.
    void add(Severity severity, std::string_view path, std::string_view cause) const {
        std::string fullPath = fmt::format("{}.{}", owner, path);
        const auto settled = [&](const ValidationProblem& old) {
            return old.severity == Severity::Error && old.path == fullPath;
        };
        if (std::ranges::none_of(problems, settled))
            problems.push_back({severity, std::move(fullPath), fmt::format("{}: {}", owner, cause)});
    }

    template <class Def> void checkRanges(Def def) const {
        forEachField(describe(def), [&](const std::string& path, const Field& field) {
            if (const auto rangeError = findRangeError(field))
                add(Severity::Error, path, fmt::format("{} {}", path, *rangeError));
            const auto* const seconds = field.info.unit == "s" ? std::get_if<double*>(&field.ref) : nullptr;
            if (seconds && **seconds > 0 && **seconds < secondsPerTick / 2 && !path.starts_with("feel."))
                add(Severity::Warning, path, fmt::format("{} is under half a tick, so it counts as 0", path));
        });
    }

    void checkReference(std::string_view path, const std::string& id, std::span<const AbilityDef> abilities) const {
        if (id.empty() || findAbility(abilities, id).valid()) return;
        add(Severity::Error, path,
            fmt::format("{} names no ability '{}'{}", path, id, suggestSimilarId(id, abilities)));
    }
};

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
    warnIf(params.effect != AbilityEffect::Charge && params.hits > std::max(1, secondsToTicks(params.active)), "active",
           fmt::format("is too short for {} hits, so it lasts a tick for each", params.hits));
    warnIf(params.effect == AbilityEffect::Summon && params.summon.count > params.summon.maxAlive, "summon_count",
           fmt::format("is over summon_cap, so it calls only {}", params.summon.maxAlive));
    warnIf(params.aimLockAfterSeconds > params.windup, "aim_lock", "is longer than the wind-up, which is used instead");
    warnIf(params.damageSpec.status.kind == StatusKind::Slow && params.damageSpec.status.strength > maxSlowFraction,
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
        collector.checkReference(abilityKeyPath(ability, "follow_up"), ability.followUp, abilities);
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
    if (params.windup >= 0 && params.windup < minFairWindupSeconds)
        collector.add(Severity::Warning, abilityKeyPath(attack, "windup"),
                      fmt::format("attack '{}' has a windup of {} s, under the {} s that a person takes to react",
                                  attack.id, params.windup, minFairWindupSeconds));
}

void validateAbilityEffects(const ProblemCollector& collector, const EnemyDef& enemy, const Data& data) {
    for (const std::string& reflex : enemy.brain.reflexAbilityIds) {
        if (reflex.empty())
            collector.add(Severity::Error, "brain.reflexes", "brain.reflexes has a blank name; name an ability");
        collector.checkReference("brain.reflexes", reflex, enemy.abilities);
    }
    for (const AbilityDef& ability : enemy.abilities) {
        const AbilityEffect effect = ability.params.effect;
        if (effect == AbilityEffect::Summon && ability.summonedEnemyId.empty())
            collector.add(Severity::Error, abilityKeyPath(ability, "effect"),
                          fmt::format("summon '{}' needs the id of an enemy in summons", ability.id));
        else if (effect == AbilityEffect::Summon && !data.findEnemy(ability.summonedEnemyId).valid())
            collector.add(Severity::Error, abilityKeyPath(ability, "summons"),
                          fmt::format("summon '{}' names no enemy '{}'{}", ability.id, ability.summonedEnemyId,
                                      didYouMean(ability.summonedEnemyId, data.enemyIds())));
        if (effect == AbilityEffect::Leap && enemy.move.kind != LocomotionKind::Ground)
            collector.add(Severity::Warning, abilityKeyPath(ability, "effect"),
                          fmt::format("only a ground enemy can leap, so '{}' hits where it stands", ability.id));
    }
}

void validateEnemyDef(const ProblemCollector& collector, const EnemyDef& enemy) {
    validateAbilityIds(collector, enemy.abilities);
    collector.checkReference("brain.chase_ability", enemy.brain.chaseAbility, enemy.abilities);
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == AbilityCategory::Attack) validateAttackDef(collector, ability);
    collector.checkRanges(enemy);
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

void validatePlayerDef(const ProblemCollector& collector, const PlayerDef& player) {
    collector.checkRanges(player);
    validateAbilityIds(collector, player.abilities);
    collector.checkReference("combat.slash", player.combat.slashAbilityId, player.abilities);
    collector.checkReference("combat.down_strike", player.combat.downStrikeAbilityId, player.abilities);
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
    std::visit(Overloaded{[&](int* value) { check(*value); }, [&](double* value) { check(*value); },
                          [&](Vec2* value) { checkBoth(*value); },
                          [&](std::vector<Vec2>* points) { std::ranges::for_each(*points, checkBoth); },
                          [](const auto&) {}},
               field.ref);
    return rangeError;
}

std::vector<ValidationProblem> validate(const Data& data) {
    std::vector<ValidationProblem> problems;
    ProblemCollector{"game", problems}.checkRanges(data.game);
    validatePlayerDef({"player", problems}, data.player);
    for (const EnemyDef& enemy : data.enemies) validateEnemyDef({enemy.id, problems}, enemy);
    for (const EnemyDef& enemy : data.enemies) validateAbilityEffects({enemy.id, problems}, enemy, data);
    for (const EnemyDef& enemy : data.enemies) validateLootDef({enemy.id, problems}, enemy.loot, data.game.lootRules);
    if (data.game.lootRules.findItem("").valid())
        ProblemCollector{"game", problems}.add(Severity::Error, "loot.item..id", "an item needs an id");
    validateTrees(data, problems);
    return problems;
}

std::string formatUnknownEnemyError(std::string_view id, std::span<const std::string_view> known) {
    return fmt::format("unknown enemy '{}'{}", id, didYouMean(id, known));
}

} // namespace ledgehound
