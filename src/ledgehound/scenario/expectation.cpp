#include <ledgehound/scenario/expectation.hpp>
#include <ledgehound/scenario/scenario.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

template <NamedEnum Enum>
constexpr auto enumNamesWithAny = [] {
    std::array<std::string_view, enumNames<Enum>.size() + 1> all{keyword::any};
    std::ranges::copy(enumNames<Enum>, all.begin() + 1);
    return all;
}();

template <NamedEnum Enum>
Field optionalEnumField(std::string_view key, std::optional<Enum>& value, std::string_view help) {
    Enum standIn{};
    Field field{key, standIn, {.help = help}};
    field.ref =
        EnumFieldRef{enumNamesWithAny<Enum>, [&value] { return value ? static_cast<std::size_t>(*value) + 1 : 0; },
                     [&value](std::size_t index) { value = parseEnum<Enum>(enumNamesWithAny<Enum>[index]); }};
    return field;
}

std::string formatExpectedAction(const Expectation& wanted) {
    const bool anything = wanted.objectName == keyword::any;
    const auto area = [&] {
        const Box box = wanted.area();
        return fmt::format("the area from ({:g}, {:g}) to ({:g}, {:g})", box.min.x, box.min.y, box.max.x, box.max.y);
    };
    switch (wanted.verb) {
    case ExpectationVerb::EntersState:
        return fmt::format("enters {}{}", wanted.state ? nameOf(*wanted.state) : "a state",
                           wanted.reason ? fmt::format(" because {}", nameOf(*wanted.reason)) : "");
    case ExpectationVerb::UsesAbility: return anything ? "uses an ability" : "uses " + wanted.objectName;
    case ExpectationVerb::TakesLink:
        return wanted.link ? fmt::format("takes a {} link", nameOf(*wanted.link)) : "takes a link";
    case ExpectationVerb::Damages: return anything ? "does damage" : "damages " + wanted.objectName;
    case ExpectationVerb::DamagedBy: return anything ? "takes damage" : "takes damage from " + wanted.objectName;
    case ExpectationVerb::Dies: return "dies";
    case ExpectationVerb::EmitsEvent: return fmt::format("has the event {}", wanted.objectName);
    case ExpectationVerb::ReachesArea: return "reaches " + area();
    case ExpectationVerb::StaysInArea: return "stays in " + area();
    case ExpectationVerb::KeepsHp: return fmt::format("keeps at least {:g} hp", wanted.minHp);
    case ExpectationVerb::EndsWithHp:
        return wanted.finalHpRange.x == wanted.finalHpRange.y
                   ? fmt::format("ends with {:g} hp", wanted.finalHpRange.x)
                   : fmt::format("ends with {:g} to {:g} hp", wanted.finalHpRange.x, wanted.finalHpRange.y);
    }
    return {};
}

std::string formatExpectedCount(const Expectation& wanted) {
    const auto times = [](int count) { return count == 1 ? std::string{"once"} : fmt::format("{} times", count); };
    if (wanted.never) return {};
    if (wanted.atMost == Expectation::noLimit) return wanted.atLeast == 1 ? "" : " at least " + times(wanted.atLeast);
    if (wanted.atLeast == wanted.atMost) return " exactly " + times(wanted.atMost);
    if (wanted.atLeast == 0) return " at most " + times(wanted.atMost);
    return fmt::format(" {} to {} times", wanted.atLeast, wanted.atMost);
}

std::string formatExpectedPeriod(const Expectation& wanted) {
    if (wanted.within == 0) return wanted.after == 0 ? "" : fmt::format(" after {:g} s", wanted.after);
    if (wanted.verb == ExpectationVerb::EndsWithHp) return fmt::format(" at {:g} s", wanted.within);
    if (wanted.after > 0) return fmt::format(" between {:g} s and {:g} s", wanted.after, wanted.within);
    return fmt::format(" {} {:g} s", wanted.countsOccurrences() && !wanted.never ? "within" : "in the first",
                       wanted.within);
}

} // namespace

FieldTable describeExpectation(Expectation& expectation) {
    const auto area = [](std::string_view help) { return FieldInfo{"tiles", -1e5, 1e5, help}; };
    FieldTable table;
    table.add("who", expectation.who,
              {.help = "`player`, an enemy's id, the name of an actor or a spawn, or `any`.", .required = true});
    table.fields.push_back(
        optionalEnumField(nameOf(ExpectationVerb::EntersState), expectation.state, "It changes to this state."));
    table.fields.push_back(
        optionalEnumField("because", expectation.reason, "With `enters`, the reason for the change."));
    table.add(nameOf(ExpectationVerb::UsesAbility), expectation.objectName,
              {.help = "It starts the ability with this id, or `any`."});
    table.fields.push_back(optionalEnumField(nameOf(ExpectationVerb::TakesLink), expectation.link,
                                             "It reaches the end of a link of this type."));
    table.add(nameOf(ExpectationVerb::Damages), expectation.objectName,
              {.help = "It hurts this actor, named as in `who`."});
    table.add(nameOf(ExpectationVerb::DamagedBy), expectation.objectName,
              {.help = "It is hurt by this actor, or by `terrain`."});
    table.add(nameOf(ExpectationVerb::Dies), expectation.dies, {.help = "It dies; `false` means that it never does."});
    table.add(nameOf(ExpectationVerb::EmitsEvent), expectation.objectName,
              {.help = "It is the actor in an event with this name."});
    table.add(nameOf(ExpectationVerb::ReachesArea), expectation.areaCorners,
              area("Its feet enter the area between two corners."));
    table.add(nameOf(ExpectationVerb::StaysInArea), expectation.areaCorners,
              area("Its feet never leave the area between two corners."));
    table.add(nameOf(ExpectationVerb::KeepsHp), expectation.minHp, {"hp", 0, 1e9, "Its health is never below this."});
    table.add(nameOf(ExpectationVerb::EndsWithHp), expectation.finalHpRange,
              {"hp", 0, 1e9, "Its minimum and maximum health at the time limit."});
    table.add("after", expectation.after, {"s", 0, maxScenarioSeconds, "Anything before this time is ignored."});
    table.add("within", expectation.within,
              {"s", 0, maxScenarioSeconds, "Time limit, counted from the start; 0 means the scenario's end."});
    table.add("never", expectation.never, {.help = "It must not happen."});
    table.add("at_least", expectation.atLeast,
              {"", 0, 1e6, "Minimum number of times it must happen; 0 if only `at_most` is given."});
    table.add("at_most", expectation.atMost,
              {"", Expectation::noLimit, 1e6, "Maximum number of times it may happen; -1 means no limit."});
    return table;
}

std::string expectationToString(const Expectation& expectation) {
    return fmt::format("{} {}{}{}{}", expectation.who == keyword::any ? "anyone" : expectation.who,
                       expectation.never ? "never " : "", formatExpectedAction(expectation),
                       formatExpectedCount(expectation), formatExpectedPeriod(expectation));
}

} // namespace ledgehound
