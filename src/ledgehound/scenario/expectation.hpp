#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/defs/field.hpp>
#include <ledgehound/events/event.hpp>

#include <optional>

namespace ledgehound {

/// What is expected of somebody. Each name is also the key that says so.
enum class ExpectationVerb : std::uint8_t {
    EntersState,
    UsesAbility,
    TakesLink,
    Damages,
    DamagedBy,
    Dies,
    EmitsEvent,
    ReachesArea,
    StaysInArea,
    KeepsHp,
    EndsWithHp
};
constexpr auto enumValueNames(ExpectationVerb) {
    return names("enters", "uses", "takes", "damages", "damaged_by", "dies", "event", "reaches", "stays_in", "keeps_hp",
                 "ends_with_hp");
}

/// Words that stand where the name of an actor or an ability would.
namespace keyword {
inline constexpr std::string_view player = "player";
inline constexpr std::string_view terrain = "terrain";
inline constexpr std::string_view any = "any";
} // namespace keyword

/// One sentence of a scenario: who does what, when, and how often.
struct Expectation {
    static constexpr int noLimit = -1;
    /// Feet rest slightly above the floor, and a corner is often written exactly on the floor.
    static constexpr double areaTolerance = 0.02;

    std::string who;
    ExpectationVerb verb = ExpectationVerb::EntersState;
    /// Nothing means any.
    std::optional<AiStateId> state;
    std::optional<TransitionReason> reason;
    std::optional<LinkKind> link;
    /// The ability that is used, the other party to the damage, or the kind of event.
    std::string objectName;
    bool dies = true;
    /// Two opposite corners.
    std::vector<Vec2> areaCorners;
    double minHp = 0;
    /// The least and the most.
    Vec2 finalHpRange;

    /// Both in seconds from the start. A `within` of 0 is the scenario's end.
    double after = 0;
    double within = 0;
    bool never = false;
    int atLeast = 1;
    int atMost = noLimit;
    SourceLocation source;

    /// Whether it is about something that happens a number of times, rather than something that holds.
    bool countsOccurrences() const { return verb <= ExpectationVerb::ReachesArea; }
    bool hasArea() const { return verb == ExpectationVerb::ReachesArea || verb == ExpectationVerb::StaysInArea; }
    bool namesSecondActor() const { return verb == ExpectationVerb::Damages || verb == ExpectationVerb::DamagedBy; }
    int minCount() const { return never ? 0 : atLeast; }
    int maxCount() const { return never ? 0 : atMost; }
    /// It must have corners.
    Box area() const { return Box::fromCorners(areaCorners.front(), areaCorners.back()); }
};

/// It has a key for every verb, of which a file gives one.
FieldTable describeExpectation(Expectation& expectation);

/// "hunter enters Attack within 4 s"
std::string expectationToString(const Expectation& expectation);

} // namespace ledgehound
