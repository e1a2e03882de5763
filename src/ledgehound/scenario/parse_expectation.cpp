#include <ledgehound/io/limits.hpp>
#include <ledgehound/scenario/parse_expectation.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ledgehound {
namespace {

SourceLocation sourceOfKey(const TomlNode& node, std::string_view key) {
    const TomlNode* const value = node.find(key);
    return value ? value->source : node.source;
}

std::optional<ExpectationVerb> readExpectationVerb(const TomlNode& node, Diagnostics& diagnostics) {
    std::optional<ExpectationVerb> verb;
    for (const TomlMember& member : *node.as<TomlNode::Members>()) {
        const auto named = parseEnum<ExpectationVerb>(member.key);
        if (named && verb) {
            diagnostics.error(member.keySource, fmt::format("this [[expect]] already has '{}'; begin another for '{}'",
                                                            nameOf(*verb), member.key));
            return std::nullopt;
        }
        if (named) verb = named;
    }
    if (!verb)
        diagnostics.error(node.source, fmt::format("this [[expect]] expects nothing; give it one of {}",
                                                   fmt::join(enumNames<ExpectationVerb>, ", ")));
    return verb;
}

/// Each name that a scenario may use for actors, with the ids of their abilities.
class AllowedActorNames {
public:
    explicit AllowedActorNames(const Scenario& scenario) {
        const Data& data = scenario.content.data();
        add(keyword::player, data.player.abilities);
        for (const EnemyDef& enemy : data.enemies)
            if (!enemy.isProp()) add(enemy.id, enemy.abilities);
        for (const auto* const actors : {&scenario.content.room().actors, &scenario.setup.spawns})
            for (const EnemyPlacement& actor : *actors)
                if (const ArchetypeId kind = data.findEnemy(actor.id); !actor.name.empty())
                    add(actor.name,
                        kind.valid() ? std::span{data.enemy(kind).abilities} : std::span<const AbilityDef>{});
        for (const auto& [name, abilities] : abilities_) names_.push_back(name);
    }

    /// Both in order.
    std::span<const std::string_view> names() const { return names_; }
    std::vector<std::string_view> abilitiesOf(std::string_view name) const {
        return {abilities_.at(name).begin(), abilities_.at(name).end()};
    }

private:
    void add(std::string_view name, std::span<const AbilityDef> abilities) {
        for (const std::string_view each : {name, keyword::any}) {
            abilities_[each].insert(keyword::any);
            for (const AbilityDef& ability : abilities) abilities_[each].insert(ability.id);
        }
    }

    std::map<std::string_view, std::set<std::string_view>> abilities_;
    std::vector<std::string_view> names_;
};

void checkNamesInExpectation(const Expectation& expectation, const TomlNode& node, const AllowedActorNames& actors,
                             Diagnostics& diagnostics) {
    const auto isAmong = [&](std::span<const std::string_view> sorted, std::string_view name, std::string_view key,
                             std::string_view complaint) {
        if (std::ranges::binary_search(sorted, name)) return true;
        diagnostics.error(sourceOfKey(node, key), fmt::format("{} '{}'{}", complaint, name, didYouMean(name, sorted)));
        return false;
    };
    if (!isAmong(actors.names(), expectation.who, "who", "nobody is called")) return;

    const ExpectationVerb verb = expectation.verb;
    const std::string_view key = nameOf(verb);
    if (expectation.namesSecondActor() &&
        (verb != ExpectationVerb::DamagedBy || expectation.objectName != keyword::terrain))
        isAmong(actors.names(), expectation.objectName, key, "nobody is called");
    if (verb == ExpectationVerb::UsesAbility)
        isAmong(actors.abilitiesOf(expectation.who), expectation.objectName, key, expectation.who + " has no ability");
    if (verb == ExpectationVerb::EmitsEvent) {
        std::vector<std::string_view> events = eventNames();
        std::ranges::sort(events);
        isAmong(events, expectation.objectName, key, "unknown event");
    }
    if ((verb == ExpectationVerb::EntersState || verb == ExpectationVerb::TakesLink) &&
        expectation.who == keyword::player)
        diagnostics.error(sourceOfKey(node, key), fmt::format("'{}' is for enemies, not the player", key));
}

} // namespace

void parseExpectation(Expectation& expectation, const TomlNode& node, double seconds, Diagnostics& diagnostics) {
    expectation.source = node.source;
    const auto verb = readExpectationVerb(node, diagnostics);
    if (!verb) return;
    expectation.verb = *verb;
    const std::string_view verbKey = nameOf(*verb);
    const auto refuse = [&](bool wrong, std::string_view key, std::string_view cause) {
        if (wrong && node.find(key)) diagnostics.error(sourceOfKey(node, key), fmt::format("{} {}", key, cause));
    };
    const std::string misplaced = fmt::format("does not go with '{}'", verbKey);
    refuse(*verb != ExpectationVerb::EntersState, "because", misplaced);
    refuse(*verb == ExpectationVerb::EndsWithHp, "after", misplaced);
    for (const std::string_view key : names("never", "at_least", "at_most"))
        refuse(!expectation.countsOccurrences(), key, misplaced);
    refuse(!expectation.dies, "never", "does not go with 'dies = false', which says never already");
    if (!std::exchange(expectation.dies, true)) expectation.never = true;
    for (const std::string_view key : names("at_least", "at_most"))
        refuse(expectation.never, key, "does not go with never");

    const bool capped = expectation.atMost != Expectation::noLimit;
    if (capped && !node.find("at_least")) expectation.atLeast = 0;
    refuse(capped && expectation.atLeast > expectation.atMost, "at_least", "is more than at_most");
    refuse(!capped && expectation.atLeast == 0, "at_least", "is 0, so this could never fail");
    refuse(expectation.minHp <= 0, nameOf(ExpectationVerb::KeepsHp), "is 0, so this could never fail");
    refuse(expectation.finalHpRange.x > expectation.finalHpRange.y, verbKey, "is the least and then the most");
    refuse(expectation.hasArea() && expectation.areaCorners.size() != 2, verbKey,
           "is two corners, such as [[4, 2], [12, 8]]");

    const double end = expectation.within > 0 ? expectation.within : seconds;
    refuse(secondsToTicks(end) > secondsToTicks(seconds), "within",
           fmt::format("is past the scenario's end at {:g} s; raise 'seconds'", seconds));
    refuse(secondsToTicks(end) == 0, "within", "is less than a tick");
    refuse(secondsToTicks(expectation.after) >= secondsToTicks(end), "after",
           fmt::format("leaves no time before {:g} s; 'after' and 'within' both count from the start", end));
}

void checkExpectationNames(const Scenario& scenario, std::span<const TomlNode> nodes, Diagnostics& diagnostics) {
    const AllowedActorNames actors{scenario};
    for (std::size_t index = 0; index < nodes.size() && !limits::stopIfTooManyErrors(nodes[index].source, diagnostics);
         ++index)
        checkNamesInExpectation(scenario.def.expectations[index], nodes[index], actors, diagnostics);
}

} // namespace ledgehound
