#include <ledgehound/scenario/actor_names.hpp>
#include <ledgehound/scenario/suggest_expectations.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace ledgehound {
namespace {

constexpr std::size_t maxEventSuggestions = 60;
constexpr AiStateSet statesWorthSuggesting{AiStateId::Alert, AiStateId::Approach, AiStateId::Attack,
                                           AiStateId::Chase, AiStateId::Return,   AiStateId::Stagger};

/// Adds 25% and half a second, and rounds up to half a second.
double suggestedDeadline(Tick tick) { return std::ceil((secondsIn(tick) * 1.25 + 0.5) * 2) / 2; }

/// A tile or more around `box`, on whole tiles.
std::vector<Vec2> paddedAreaCorners(const Box& box) {
    return {{std::floor(box.min.x) - 1, std::floor(box.min.y) - 1},
            {std::ceil(box.max.x) + 1, std::ceil(box.max.y) + 1}};
}

std::optional<SuggestedExpectation> suggestionForEvent(const Event& event, const Data& data,
                                                       const ScenarioActorNameTable& actorNames) {
    const std::string who = actorNames.nameOf(event.actor);
    if (const auto* const change = event.as<AiStateChanged>(); change && statesWorthSuggesting.has(change->to))
        return SuggestedExpectation{{.who = who, .verb = ExpectationVerb::EntersState, .state = change->to},
                                    change->to == AiStateId::Attack};
    if (const auto* const attack = event.as<AttackPhaseChanged>(); attack && attack->part == AttackPhase::Windup)
        return SuggestedExpectation{{.who = who,
                                     .verb = ExpectationVerb::UsesAbility,
                                     .objectName = std::string{attackAbilityId(*attack, data)}}};
    if (const auto* const link = event.as<Linked>(); link && link->part == LinkPhase::Done)
        return SuggestedExpectation{{.who = who, .verb = ExpectationVerb::TakesLink, .link = link->kind},
                                    link->kind != LinkKind::Fall};
    if (const auto* const damage = event.as<ActorDamaged>(); damage && damage->source.valid())
        return SuggestedExpectation{
            {.who = actorNames.nameOf(damage->source), .verb = ExpectationVerb::Damages, .objectName = who}, true};
    if (event.as<ActorDamaged>())
        return SuggestedExpectation{
            {.who = who, .verb = ExpectationVerb::DamagedBy, .objectName = std::string{keyword::terrain}}};
    if (event.as<ActorDied>()) return SuggestedExpectation{{.who = who, .verb = ExpectationVerb::Dies}, true};
    return std::nullopt;
}

class SuggestionCollector {
public:
    SuggestionCollector(const Simulation& simulation, const Recording& recording)
        : actorNames_(simulation, recording.setup), seconds_(secondsIn(recording.length())),
          start_(simulation.state().player.body.position) {}

    void observe(Simulation& simulation) {
        actorNames_.observe(simulation);
        for (const Event& event : simulation.takeEvents()) {
            if (isPropId(event.actor)) continue;
            playerHurt_ |= event.actor == playerId && event.as<ActorDamaged>() != nullptr;
            if (auto suggestion = suggestionForEvent(event, simulation.content().data(), actorNames_))
                add(*suggestion, event.tick);
        }
        for (const Enemy& enemy : simulation.state().enemies) {
            const Vec2 feet = enemy.body.position;
            Box& ground = visitedAreas_.try_emplace(enemy.id, Box{feet, feet}).first->second;
            if (enemy.alive()) ground = ground.expandedToInclude(feet);
        }
    }

    std::vector<SuggestedExpectation> buildSuggestions(const Player& player) const {
        std::vector<SuggestedExpectation> all = eventSuggestions_;
        const std::string you{keyword::player};
        if (!playerHurt_ && !player.god)
            all.push_back({{.who = you,
                            .verb = ExpectationVerb::DamagedBy,
                            .objectName = std::string{keyword::any},
                            .never = true},
                           true});
        const double hp = player.alive() ? player.healthState.hp : 0;
        all.push_back({{.who = you, .verb = ExpectationVerb::EndsWithHp, .finalHpRange = {hp, hp}}});
        if (const Vec2 feet = player.body.position; player.alive() && distance(feet, start_) > 3)
            all.push_back(
                {{.who = you, .verb = ExpectationVerb::ReachesArea, .areaCorners = paddedAreaCorners({feet, feet})}});
        for (const std::string& who : activeActorNames_)
            if (const auto ground = visitedArea(who))
                all.push_back(
                    {{.who = who, .verb = ExpectationVerb::StaysInArea, .areaCorners = paddedAreaCorners(*ground)}});
        if (std::ranges::none_of(all, &SuggestedExpectation::isSelected)) all.front().isSelected = true;
        return all;
    }

private:
    /// Only the first time that it happens.
    void add(SuggestedExpectation suggestion, Tick tick) {
        Expectation& expectation = suggestion.expectation;
        if (eventSuggestions_.size() == maxEventSuggestions ||
            !seenSentences_.insert(expectationToString(expectation)).second)
            return;
        if (suggestedDeadline(tick) < seconds_) expectation.within = suggestedDeadline(tick);
        activeActorNames_.insert(expectation.who);
        eventSuggestions_.push_back(suggestion);
    }

    /// The area visited by all the enemies that match a name.
    std::optional<Box> visitedArea(std::string_view who) const {
        std::optional<Box> whole;
        for (const auto& [actor, ground] : visitedAreas_)
            if (actorNames_.matchesName(actor, who)) whole = whole.value_or(ground).expandedToInclude(ground);
        return whole;
    }

    ScenarioActorNameTable actorNames_;
    double seconds_;
    Vec2 start_;
    std::vector<SuggestedExpectation> eventSuggestions_;
    std::set<std::string> seenSentences_;
    std::set<std::string> activeActorNames_;
    std::map<ActorId, Box> visitedAreas_;
    bool playerHurt_ = false;
};

} // namespace

std::vector<SuggestedExpectation> suggestExpectations(const Content& content, const Recording& recording) {
    Simulation simulation{content, recording.setup};
    SuggestionCollector collector{simulation, recording};
    while (simulation.state().tick < recording.length()) {
        recording.replayTick(simulation);
        collector.observe(simulation);
    }
    return collector.buildSuggestions(simulation.state().player);
}

} // namespace ledgehound
