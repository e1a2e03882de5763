#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/describe.hpp>
#include <ledgehound/defs/hint.hpp>
#include <ledgehound/defs/tree_plan.hpp>
#include <ledgehound/defs/validate.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// About the time that a person takes to react.
constexpr double shortestFairWindup = 0.25;

/// Collects the problems of one file's worth of values.
struct Findings {
    std::string_view owner;
    std::vector<Problem>& problems;

    /// A value's first error is enough.
    void add(Severity severity, std::string_view path, std::string_view cause) const {
        std::string fullPath = fmt::format("{}.{}", owner, path);
        const auto settled = [&](const Problem& old) {
            return old.severity == Severity::Error && old.path == fullPath;
        };
        if (std::ranges::none_of(problems, settled))
            problems.push_back({severity, std::move(fullPath), fmt::format("{}: {}", owner, cause)});
    }

    template <class Def> void checkRanges(Def def) const {
        forEachField(describe(def), [&](const std::string& path, const Field& field) {
            if (const auto fault = rangeFault(field)) add(Severity::Error, path, fmt::format("{} {}", path, *fault));
            const auto* const seconds = field.about.unit == "s" ? std::get_if<double*>(&field.ref) : nullptr;
            if (seconds && **seconds > 0 && **seconds < tickSeconds / 2 && !path.starts_with("feel."))
                add(Severity::Warning, path, fmt::format("{} is under half a tick, so it counts as 0", path));
        });
    }

    void checkReference(std::string_view path, const std::string& id, std::span<const AbilityDef> abilities) const {
        if (id.empty() || findAbility(abilities, id).valid()) return;
        add(Severity::Error, path, fmt::format("{} names no ability '{}'{}", path, id, hintAmong(id, abilities)));
    }
};

std::string pathOf(const AbilityDef& ability, std::string_view key) {
    return fmt::format("ability.{}.{}", ability.id, key);
}

/// A value that is in its range may still be more, or less, than its neighbours allow.
void warnOfClampedValues(const Findings& findings, const AbilityDef& ability) {
    const Technique& technique = ability.technique;
    const auto warnIf = [&](bool clamped, std::string_view key, const std::string& cause) {
        if (clamped)
            findings.add(Severity::Warning, pathOf(ability, key), fmt::format("{} {}", pathOf(ability, key), cause));
    };
    warnIf(technique.effect != Effect::Charge && technique.hits > std::max(1, ticksIn(technique.active)), "active",
           fmt::format("is too short for {} hits, so it lasts a tick for each", technique.hits));
    warnIf(technique.effect == Effect::Summon && technique.summon.count > technique.summon.cap, "summon_count",
           fmt::format("is over summon_cap, so it calls only {}", technique.summon.cap));
    warnIf(technique.aimLock > technique.windup, "aim_lock", "is longer than the wind-up, which is used instead");
    warnIf(technique.blow.status.kind == Status::Slow && technique.blow.status.strength > strongestSlow,
           "status_strength", fmt::format("is more than a slow can take, so {} is used instead", strongestSlow));
}

void checkIds(const Findings& findings, std::span<const AbilityDef> abilities) {
    for (std::size_t index = 0; index < abilities.size(); ++index) {
        const AbilityDef& ability = abilities[index];
        if (ability.id.empty())
            findings.add(Severity::Error, pathOf(ability, "id"), "an ability needs an id");
        else if (findAbility(abilities, ability.id).index() != index)
            findings.add(Severity::Error, pathOf(ability, "id"),
                         fmt::format("two abilities are called '{}'", ability.id));
        findings.checkReference(pathOf(ability, "follow_up"), ability.followUp, abilities);
        warnOfClampedValues(findings, ability);
    }
}

void checkAttack(const Findings& findings, const AbilityDef& attack) {
    const Technique& technique = attack.technique;
    if (technique.trigger.radius <= 0)
        findings.add(Severity::Error, pathOf(attack, "range_radius"),
                     fmt::format("attack '{}' has range_radius {}, so it could never be chosen; it must be above 0",
                                 attack.id, technique.trigger.radius));
    else if (technique.trigger.minRange > technique.trigger.radius)
        findings.add(
            Severity::Warning, pathOf(attack, "min_range"),
            fmt::format("attack '{}' has a min_range beyond its range_radius, so it is never chosen", attack.id));
    if (technique.windup >= 0 && technique.windup < shortestFairWindup)
        findings.add(Severity::Warning, pathOf(attack, "windup"),
                     fmt::format("attack '{}' has a windup of {} s, under the {} s that a person takes to react",
                                 attack.id, technique.windup, shortestFairWindup));
}

void checkEffects(const Findings& findings, const EnemyDef& enemy, const Data& data) {
    for (const std::string& reflex : enemy.brain.reflexes) {
        if (reflex.empty())
            findings.add(Severity::Error, "brain.reflexes", "brain.reflexes has a blank name; name an ability");
        findings.checkReference("brain.reflexes", reflex, enemy.abilities);
    }
    for (const AbilityDef& ability : enemy.abilities) {
        const Effect effect = ability.technique.effect;
        if (effect == Effect::Summon && ability.summons.empty())
            findings.add(Severity::Error, pathOf(ability, "effect"),
                         fmt::format("summon '{}' needs the id of an enemy in summons", ability.id));
        else if (effect == Effect::Summon && !data.findEnemy(ability.summons).valid())
            findings.add(Severity::Error, pathOf(ability, "summons"),
                         fmt::format("summon '{}' names no enemy '{}'{}", ability.id, ability.summons,
                                     didYouMean(ability.summons, data.enemyIds())));
        if (effect == Effect::Leap && enemy.move.kind != Locomotion::Ground)
            findings.add(Severity::Warning, pathOf(ability, "effect"),
                         fmt::format("only a ground enemy can leap, so '{}' hits where it stands", ability.id));
    }
}

void checkEnemy(const Findings& findings, const EnemyDef& enemy) {
    checkIds(findings, enemy.abilities);
    findings.checkReference("brain.chase_ability", enemy.brain.chaseAbility, enemy.abilities);
    for (const AbilityDef& ability : enemy.abilities)
        if (ability.category == Category::Attack) checkAttack(findings, ability);
    findings.checkRanges(enemy);
    if (enemy.senses.loseRadius > 0 && enemy.senses.loseRadius < enemy.senses.chaseRadius)
        findings.add(Severity::Warning, "senses.lose_radius",
                     "lose_radius is inside chase_radius, which is used instead");
    if (enemy.senses.visionRadius > 0 && enemy.senses.visionRadius < enemy.senses.chaseRadius)
        findings.add(Severity::Warning, "senses.vision_radius",
                     "vision_radius is inside chase_radius, which is used instead");
}

void checkLoot(const Findings& findings, const LootDef& loot, const TreasureDef& treasure) {
    const auto [least, most] = loot.coins;
    if (least > most || least != std::floor(least) || most != std::floor(most))
        findings.add(Severity::Error, "loot.coins",
                     fmt::format("loot.coins must be two whole numbers, the least first, not [{}, {}]", least, most));
    for (const LootEntry& entry : loot.entries) {
        if (entry.item.empty() || treasure.findItem(entry.item).valid()) continue;
        findings.add(Severity::Error, fmt::format("loot.entry.{}.item", entry.id),
                     fmt::format("game.toml has no item '{}'{}", entry.item, hintAmong(entry.item, treasure.items)));
    }
}

void checkPlayer(const Findings& findings, const PlayerDef& player) {
    findings.checkRanges(player);
    checkIds(findings, player.abilities);
    findings.checkReference("combat.slash", player.combat.slash, player.abilities);
    findings.checkReference("combat.down_strike", player.combat.downStrike, player.abilities);
}

} // namespace

std::optional<std::string> rangeFault(const Field& field) {
    std::optional<std::string> fault;
    const auto check = [&](double value) {
        if (fault || Range{field.about.min, field.about.max}.contains(value)) return;
        fault = fmt::format("must be from {} to {}, not {}", field.about.min, field.about.max, value);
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
    return fault;
}

std::vector<Problem> validate(const Data& data) {
    std::vector<Problem> problems;
    Findings{"game", problems}.checkRanges(data.game);
    checkPlayer({"player", problems}, data.player);
    for (const EnemyDef& enemy : data.enemies) checkEnemy({enemy.id, problems}, enemy);
    for (const EnemyDef& enemy : data.enemies) checkEffects({enemy.id, problems}, enemy, data);
    for (const EnemyDef& enemy : data.enemies) checkLoot({enemy.id, problems}, enemy.loot, data.game.treasure);
    if (data.game.treasure.findItem("").valid())
        Findings{"game", problems}.add(Severity::Error, "loot.item..id", "an item needs an id");
    checkTrees(data, problems);
    return problems;
}

std::string unknownEnemy(std::string_view id, std::span<const std::string_view> known) {
    return fmt::format("unknown enemy '{}'{}", id, didYouMean(id, known));
}

} // namespace ledgehound
