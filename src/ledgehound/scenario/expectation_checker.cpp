#include <ledgehound/scenario/expectation_checker.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr std::size_t maxNearMisses = 4;
constexpr double areaTolerance = Expectation::areaTolerance;

std::string formatTickTime(Tick tick) { return fmt::format("at tick {} ({:.2f} s)", tick, secondsIn(tick)); }

std::string formatFeetPosition(Vec2 feet) { return fmt::format("({:.2f}, {:.2f})", feet.x, feet.y); }

/// An event of the sort that an expectation is about, done by its subject.
struct ObservedAction {
    bool expected = false;
    /// A function, because most descriptions are never needed.
    std::function<std::string()> description;
};

std::optional<ObservedAction> matchEventToExpectation(const Event& event, const Expectation& wanted, const Data& data,
                                                      const ScenarioActorNameTable& actorNames) {
    const auto* const damage = event.as<ActorDamaged>();

    if (const auto* const change = event.as<AiStateChanged>(); change && wanted.verb == ExpectationVerb::EntersState)
        return ObservedAction{
            wanted.state.value_or(change->to) == change->to && wanted.reason.value_or(change->reason) == change->reason,
            [change] { return fmt::format("entered {} because {}", nameOf(change->to), nameOf(change->reason)); }};
    if (const auto* const attack = event.as<AttackPhaseChanged>();
        attack && wanted.verb == ExpectationVerb::UsesAbility && attack->part == AttackPhase::Windup) {
        const std::string_view id = attackAbilityId(*attack, data);
        return ObservedAction{wanted.objectName == keyword::any || wanted.objectName == id,
                              [id] { return fmt::format("used {}", id); }};
    }
    if (const auto* const link = event.as<Linked>();
        link && wanted.verb == ExpectationVerb::TakesLink && link->part != LinkPhase::Start) {
        const bool done = link->part == LinkPhase::Done;
        return ObservedAction{done && wanted.link.value_or(link->kind) == link->kind, [done, link] {
                                  return fmt::format("{} a {} link", done ? "took" : "missed", nameOf(link->kind));
                              }};
    }
    if (damage && wanted.verb == ExpectationVerb::Damages)
        return ObservedAction{actorNames.matchesName(event.actor, wanted.objectName),
                              [&] { return "damaged " + actorNames.nameOf(event.actor); }};
    if (damage && (wanted.verb == ExpectationVerb::DamagedBy || wanted.verb == ExpectationVerb::Dies))
        return ObservedAction{
            wanted.verb == ExpectationVerb::DamagedBy && actorNames.matchesName(damage->source, wanted.objectName),
            [damage, &actorNames] {
                return fmt::format("was brought to {:g} hp by {}", damage->hp, actorNames.nameOf(damage->source));
            }};
    if (event.as<ActorDied>() && wanted.verb == ExpectationVerb::Dies)
        return ObservedAction{true, [] { return "died"; }};
    if (wanted.verb == ExpectationVerb::EmitsEvent && event.name() == wanted.objectName)
        return ObservedAction{true, [&] { return "had the event " + wanted.objectName; }};
    return std::nullopt;
}

} // namespace

ExpectationChecker::ExpectationChecker(Expectation expectation, Tick length)
    : expectation_(std::move(expectation)), firstTick_(secondsToTicks(expectation_.after)),
      lastTick_((expectation_.within > 0 ? secondsToTicks(expectation_.within) : length) - 1) {}

void ExpectationChecker::onEvent(const Event& event, const Data& data, const ScenarioActorNameTable& actorNames) {
    const auto action = isFinal() ? std::nullopt : matchEventToExpectation(event, expectation_, data, actorNames);
    if (!action) return;
    if (action->expected)
        recordOccurrence(event.tick, action->description);
    else if (nearMissDescriptions_.size() < maxNearMisses)
        nearMissDescriptions_.push_back(fmt::format("{} {}", action->description(), formatTickTime(event.tick)));
}

void ExpectationChecker::onTick(const MatchingActorsSummary& group, Tick tick) {
    if (isFinal()) return;
    const bool due = firstTick_ <= tick && tick <= lastTick_;
    subjectActorSeen_ |= due && !group.livingActors().empty();
    if (const auto& hp = group.minHpThisTick();
        due && expectation_.verb == ExpectationVerb::KeepsHp && hp && *hp < expectation_.minHp)
        setVerdict(ExpectationVerdict::Kind::Failed, tick, fmt::format("it had {:g} hp {}", *hp, formatTickTime(tick)));
    if (due && expectation_.verb == ExpectationVerb::StaysInArea)
        for (const auto& [actor, feet] : group.findOutermostLivingActors())
            if (distance(feet, expectation_.area().clamp(feet)) > areaTolerance)
                setVerdict(ExpectationVerdict::Kind::Failed, tick,
                           fmt::format("it was at {} {}", formatFeetPosition(feet), formatTickTime(tick)));
    if (expectation_.verb == ExpectationVerb::ReachesArea) checkAreaEntries(group, tick);
    if (tick == lastTick_) onDeadline(group, tick);
}

void ExpectationChecker::checkAreaEntries(const MatchingActorsSummary& group, Tick tick) {
    const Box area = expectation_.area();
    // The nearest distance matters only for an area that must be reached.
    const bool seeksNearest = firstTick_ <= tick && tick <= lastTick_ && expectation_.minCount() > 0;
    const Range xs = area.xs().expanded(seeksNearest ? std::max(nearestDistanceToArea_, areaTolerance) : areaTolerance);
    const auto livingActors = group.livingActors();
    std::set<ActorId> inside;
    std::optional<Vec2> nearer;
    auto member = std::ranges::lower_bound(livingActors, xs.min, {},
                                           [](const MatchingActorsSummary::ActorPosition& one) { return one.feet.x; });
    for (; member != livingActors.end() && member->feet.x <= xs.max && !isFinal(); ++member) {
        const Vec2 feet = member->feet;
        const double gap = distance(feet, area.clamp(feet));
        if (gap <= areaTolerance) {
            inside.insert(member->actor);
            // One who is there already when the time begins has reached it.
            if (!actorsInArea_.contains(member->actor) || tick == firstTick_)
                recordOccurrence(tick, [&] { return "came to " + formatFeetPosition(feet); });
        } else if (seeksNearest && gap < nearestDistanceToArea_ - areaTolerance) {
            nearestDistanceToArea_ = gap;
            nearer = feet;
        }
    }
    actorsInArea_ = std::move(inside);
    if (nearer)
        nearestApproachDescription_ =
            fmt::format("it came nearest at {}, {}", formatFeetPosition(*nearer), formatTickTime(tick));
}

void ExpectationChecker::recordOccurrence(Tick tick, const std::function<std::string()>& action) {
    const auto description = [&] { return fmt::format("{} {}", action(), formatTickTime(tick)); };
    if (tick < firstTick_) {
        if (nearMissDescriptions_.size() < maxNearMisses)
            nearMissDescriptions_.push_back(description() + ", too early");
    } else if (tick > lastTick_) {
        if (occurrenceCount_ < expectation_.minCount() && !std::exchange(lateOccurrenceReported_, true))
            verdict_.failureDetail += fmt::format("; it {}, too late", description());
    } else if (++occurrenceCount_ >= expectation_.minCount() && expectation_.maxCount() == Expectation::noLimit) {
        setVerdict(ExpectationVerdict::Kind::Passed, tick);
    } else if (expectation_.maxCount() != Expectation::noLimit && occurrenceCount_ > expectation_.maxCount()) {
        setVerdict(ExpectationVerdict::Kind::Failed, tick,
                   occurrenceCount_ == 1 ? "it " + description()
                                         : fmt::format("it {}, which made {} times", description(), occurrenceCount_));
    }
}

void ExpectationChecker::onDeadline(const MatchingActorsSummary& group, Tick tick) {
    if (expectation_.verb == ExpectationVerb::EndsWithHp && group.hpRange()) {
        subjectActorSeen_ = true;
        for (const double hp : {group.hpRange()->min, group.hpRange()->max})
            if (!Range{expectation_.finalHpRange.x, expectation_.finalHpRange.y}.contains(hp))
                setVerdict(ExpectationVerdict::Kind::Failed, tick,
                           fmt::format("it had {:g} hp {}", hp, formatTickTime(tick + 1)));
    }
    if (expectation_.countsOccurrences() && occurrenceCount_ < expectation_.minCount())
        setVerdict(ExpectationVerdict::Kind::Failed, tick, formatTooFewOccurrences());
    if (!expectation_.countsOccurrences() && !subjectActorSeen_)
        setVerdict(ExpectationVerdict::Kind::Failed, tick,
                   fmt::format("it was not there from tick {} to {}", firstTick_, lastTick_ + 1));
    setVerdict(ExpectationVerdict::Kind::Passed, tick);
}

bool ExpectationChecker::isFinal() const {
    const bool mayComeLate =
        expectation_.countsOccurrences() && occurrenceCount_ < expectation_.minCount() && !lateOccurrenceReported_;
    return verdict_.kind != ExpectationVerdict::Kind::Pending && !mayComeLate;
}

std::string ExpectationChecker::formatTooFewOccurrences() const {
    std::string description = fmt::format("the time was up {}", formatTickTime(lastTick_ + 1));
    if (occurrenceCount_ > 0)
        return fmt::format("{}, with {} of {} done", description, occurrenceCount_, expectation_.minCount());
    if (!nearMissDescriptions_.empty()) description += fmt::format("; it {}", fmt::join(nearMissDescriptions_, "; "));
    if (!nearestApproachDescription_.empty()) description += "; " + nearestApproachDescription_;
    return nearMissDescriptions_.empty() && nearestApproachDescription_.empty()
               ? description + ", and it had done nothing of the kind"
               : description;
}

void ExpectationChecker::setVerdict(ExpectationVerdict::Kind kind, Tick tick, std::string failureDetail) {
    if (verdict_.kind == ExpectationVerdict::Kind::Pending) verdict_ = {kind, tick, std::move(failureDetail)};
}

} // namespace ledgehound
