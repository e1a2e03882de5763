#include <ledgehound/io/scenarios/expectation.hpp>
#include <ledgehound/io/scenarios/scenario.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

template <NamedEnum Enum>
constexpr auto namesOrAny = [] {
    std::array<std::string_view, enumNames<Enum>.size() + 1> all{word::any};
    std::ranges::copy(enumNames<Enum>, all.begin() + 1);
    return all;
}();

template <NamedEnum Enum> Field oneOrAny(std::string_view key, std::optional<Enum>& value, std::string_view help) {
    Enum standIn{};
    Field field{key, standIn, {.help = help}};
    field.ref = Choice{namesOrAny<Enum>, [&value] { return value ? static_cast<std::size_t>(*value) + 1 : 0; },
                       [&value](std::size_t index) { value = enumNamed<Enum>(namesOrAny<Enum>[index]); }};
    return field;
}

std::string deedOf(const Expectation& wanted) {
    const bool anything = wanted.object == word::any;
    const auto area = [&] {
        const Box box = wanted.area();
        return fmt::format("the area from ({:g}, {:g}) to ({:g}, {:g})", box.min.x, box.min.y, box.max.x, box.max.y);
    };
    switch (wanted.verb) {
    case Verb::Enters:
        return fmt::format("enters {}{}", wanted.state ? nameOf(*wanted.state) : "a state",
                           wanted.reason ? fmt::format(" because {}", nameOf(*wanted.reason)) : "");
    case Verb::Uses: return anything ? "uses an ability" : "uses " + wanted.object;
    case Verb::Takes: return wanted.link ? fmt::format("takes a {} link", nameOf(*wanted.link)) : "takes a link";
    case Verb::Damages: return anything ? "does damage" : "damages " + wanted.object;
    case Verb::DamagedBy: return anything ? "takes damage" : "takes damage from " + wanted.object;
    case Verb::Dies: return "dies";
    case Verb::Emits: return fmt::format("has the event {}", wanted.object);
    case Verb::Reaches: return "reaches " + area();
    case Verb::StaysIn: return "stays in " + area();
    case Verb::KeepsHp: return fmt::format("keeps at least {:g} hp", wanted.leastHp);
    case Verb::EndsWithHp:
        return wanted.finalHp.x == wanted.finalHp.y
                   ? fmt::format("ends with {:g} hp", wanted.finalHp.x)
                   : fmt::format("ends with {:g} to {:g} hp", wanted.finalHp.x, wanted.finalHp.y);
    }
    return {};
}

std::string oftennessOf(const Expectation& wanted) {
    const auto times = [](int count) { return count == 1 ? std::string{"once"} : fmt::format("{} times", count); };
    if (wanted.never) return {};
    if (wanted.atMost == Expectation::noLimit) return wanted.atLeast == 1 ? "" : " at least " + times(wanted.atLeast);
    if (wanted.atLeast == wanted.atMost) return " exactly " + times(wanted.atMost);
    if (wanted.atLeast == 0) return " at most " + times(wanted.atMost);
    return fmt::format(" {} to {} times", wanted.atLeast, wanted.atMost);
}

std::string periodOf(const Expectation& wanted) {
    if (wanted.within == 0) return wanted.after == 0 ? "" : fmt::format(" after {:g} s", wanted.after);
    if (wanted.verb == Verb::EndsWithHp) return fmt::format(" at {:g} s", wanted.within);
    if (wanted.after > 0) return fmt::format(" between {:g} s and {:g} s", wanted.after, wanted.within);
    return fmt::format(" {} {:g} s", wanted.counts() && !wanted.never ? "within" : "in the first", wanted.within);
}

} // namespace

Table describeExpectation(Expectation& expectation) {
    const auto area = [](std::string_view help) { return About{"tiles", -1e5, 1e5, help}; };
    Table table;
    table.add("who", expectation.who,
              {.help = "`player`, an enemy's id, the name of an actor or a spawn, or `any`.", .required = true});
    table.fields.push_back(oneOrAny(nameOf(Verb::Enters), expectation.state, "It changes to this state."));
    table.fields.push_back(oneOrAny("because", expectation.reason, "With `enters`, the reason for the change."));
    table.add(nameOf(Verb::Uses), expectation.object, {.help = "It begins the ability of this id, or `any`."});
    table.fields.push_back(oneOrAny(nameOf(Verb::Takes), expectation.link, "It gets to the end of such a link."));
    table.add(nameOf(Verb::Damages), expectation.object, {.help = "It hurts this actor, named as in `who`."});
    table.add(nameOf(Verb::DamagedBy), expectation.object, {.help = "It is hurt by this actor, or by `terrain`."});
    table.add(nameOf(Verb::Dies), expectation.dies, {.help = "It dies; `false` means that it never does."});
    table.add(nameOf(Verb::Emits), expectation.object, {.help = "It is the actor of an event of this name."});
    table.add(nameOf(Verb::Reaches), expectation.corners, area("Its feet come into the area between two corners."));
    table.add(nameOf(Verb::StaysIn), expectation.corners, area("Its feet never leave the area between two corners."));
    table.add(nameOf(Verb::KeepsHp), expectation.leastHp, {"hp", 0, 1e9, "Its health is never below this."});
    table.add(nameOf(Verb::EndsWithHp), expectation.finalHp,
              {"hp", 0, 1e9, "The least and the most health that it has when the time is up."});
    table.add("after", expectation.after, {"s", 0, longestScenario, "What happens before this does not count."});
    table.add("within", expectation.within,
              {"s", 0, longestScenario, "The time is up this long after the start; 0 means at the scenario's end."});
    table.add("never", expectation.never, {.help = "It must not happen."});
    table.add("at_least", expectation.atLeast, {"", 0, 1e6, "How often it must happen; 0 if only `at_most` is given."});
    table.add("at_most", expectation.atMost,
              {"", Expectation::noLimit, 1e6, "How often it may happen; -1 means no limit."});
    return table;
}

std::string sentenceOf(const Expectation& expectation) {
    return fmt::format("{} {}{}{}{}", expectation.who == word::any ? "anyone" : expectation.who,
                       expectation.never ? "never " : "", deedOf(expectation), oftennessOf(expectation),
                       periodOf(expectation));
}

} // namespace ledgehound
