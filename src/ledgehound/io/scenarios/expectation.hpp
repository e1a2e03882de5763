#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/defs/field.hpp>
#include <ledgehound/events/event.hpp>

#include <optional>

namespace ledgehound {

/// What is expected of somebody. Each name is also the key that says so.
enum class Verb : std::uint8_t {
    Enters,
    Uses,
    Takes,
    Damages,
    DamagedBy,
    Dies,
    Emits,
    Reaches,
    StaysIn,
    KeepsHp,
    EndsWithHp
};
constexpr auto namesOf(Verb) {
    return names("enters", "uses", "takes", "damages", "damaged_by", "dies", "event", "reaches", "stays_in", "keeps_hp",
                 "ends_with_hp");
}

/// Words that stand where the name of an actor or an ability would.
namespace word {
inline constexpr std::string_view player = "player";
inline constexpr std::string_view terrain = "terrain";
inline constexpr std::string_view any = "any";
} // namespace word

/// One sentence of a scenario: who does what, when, and how often.
struct Expectation {
    static constexpr int noLimit = -1;
    /// Feet rest a hair off the floor, and a corner is often written on it.
    static constexpr double areaSlack = 0.02;

    std::string who;
    Verb verb = Verb::Enters;
    /// Nothing means any.
    std::optional<StateId> state;
    std::optional<Reason> reason;
    std::optional<LinkKind> link;
    /// The ability that is used, the other party to the damage, or the kind of event.
    std::string object;
    bool dies = true;
    /// Two opposite corners.
    std::vector<Vec2> corners;
    double leastHp = 0;
    /// The least and the most.
    Vec2 finalHp;

    /// Both in seconds from the start. A `within` of 0 is the scenario's end.
    double after = 0;
    double within = 0;
    bool never = false;
    int atLeast = 1;
    int atMost = noLimit;
    Source source;

    /// Whether it is about something that happens a number of times, rather than something that holds.
    bool counts() const { return verb <= Verb::Reaches; }
    bool hasArea() const { return verb == Verb::Reaches || verb == Verb::StaysIn; }
    bool hasOtherParty() const { return verb == Verb::Damages || verb == Verb::DamagedBy; }
    int fewest() const { return never ? 0 : atLeast; }
    int most() const { return never ? 0 : atMost; }
    /// It must have corners.
    Box area() const { return Box::spanning(corners.front(), corners.back()); }
};

/// It has a key for every verb, of which a file gives one.
Table describeExpectation(Expectation& expectation);

/// "hunter enters Attack within 4 s"
std::string sentenceOf(const Expectation& expectation);

} // namespace ledgehound
