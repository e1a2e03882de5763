#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/editor/debug/breakpoints.hpp>
#include <ledgehound/editor/debug/event_text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

bool matchesActorFilter(const Breakpoint::ActorFilter& actorFilter, ActorId actor, std::string_view kind) {
    return std::visit(Overloaded{[](Breakpoint::AnyActor) { return true; },
                                 [&](const Breakpoint::ActorsOfKind& some) { return some.id == kind; },
                                 [&](ActorId one) { return one == actor; }},
                      actorFilter);
}

bool matchesBreakCondition(const Breakpoint::BreakCondition& condition, const Event& event, const Data& data) {
    const auto* const change = event.as<AiStateChanged>();
    const auto windsUp = [&](const Breakpoint::Windup& windup) {
        const auto* const attack = event.as<AttackPhaseChanged>();
        return attack && attack->part == AttackPhase::Windup &&
               (windup.ability.empty() || windup.ability == makeHistoryEntry(event, data).ability);
    };
    return std::visit(Overloaded{[&](AiStateId state) { return change && change->to == state; },
                                 [&](TransitionReason reason) { return change && change->reason == reason; }, windsUp,
                                 [&](Breakpoint::FailedPath) { return event.as<PathFailed>() != nullptr; }},
                      condition);
}

auto makeBreakpointMatcher(const Breakpoint::BreakCondition& condition, ActorId actor, std::string_view kind) {
    return [&condition, actor, kind](const Breakpoint& point) {
        return point.enabled && point.condition == condition && matchesActorFilter(point.actorFilter, actor, kind);
    };
}

/// An enemy that leaves no corpse is gone by the end of the tick, and only its events say what it was.
ActorNameRegistry buildActorRegistry(const Simulation& simulation, std::span<const Event> events) {
    ActorNameRegistry actorRegistry;
    actorRegistry.registerActors(simulation);
    for (const Event& event : events)
        actorRegistry.registerActors(makeHistoryEntry(event, simulation.content().data()));
    return actorRegistry;
}

} // namespace

std::string toDisplayText(const Breakpoint::ActorFilter& actorFilter) {
    const auto ofKind = [](const Breakpoint::ActorsOfKind& some) {
        return (some.id == ActorNameRegistry::playerKind ? "the " : "any ") + some.id;
    };
    return std::visit(Overloaded{[](Breakpoint::AnyActor) { return std::string{"anybody"}; }, ofKind,
                                 [](ActorId one) { return fmt::format("actor {}", one.value); }},
                      actorFilter);
}

std::string toDisplayText(const Breakpoint::BreakCondition& condition) {
    const auto windsUp = [](const Breakpoint::Windup& windup) {
        return "winds up " + (windup.ability.empty() ? "any attack" : windup.ability);
    };
    return std::visit(Overloaded{[](AiStateId state) { return fmt::format("enters {}", nameOf(state)); },
                                 [](TransitionReason reason) {
                                     return fmt::format("changes state because of \"{}\"",
                                                        describeTransitionReason(reason));
                                 },
                                 windsUp, [](Breakpoint::FailedPath) { return std::string{"finds no path"}; }},
                      condition);
}

void Breakpoints::add(const Breakpoint::BreakCondition& condition, const Breakpoint::ActorFilter& actorFilter) {
    const auto same = [&](const Breakpoint& point) {
        return point.condition == condition && point.actorFilter == actorFilter;
    };
    if (const auto found = std::ranges::find_if(breakpoints_, same); found != breakpoints_.end())
        found->enabled = true;
    else
        breakpoints_.push_back({condition, actorFilter});
}

void Breakpoints::remove(std::size_t index) {
    breakpoints_.erase(breakpoints_.begin() + static_cast<std::ptrdiff_t>(index));
}

bool Breakpoints::isSet(const Breakpoint::BreakCondition& condition, ActorId actor, std::string_view kind) const {
    return std::ranges::any_of(breakpoints_, makeBreakpointMatcher(condition, actor, kind));
}

void Breakpoints::toggle(const Breakpoint::BreakCondition& condition, ActorId actor, std::string_view kind) {
    if (std::erase_if(breakpoints_, makeBreakpointMatcher(condition, actor, kind)) == 0)
        add(condition, Breakpoint::ActorsOfKind{std::string{kind}});
}

std::optional<Breakpoints::Hit> Breakpoints::checkForHits(const Simulation& simulation, std::span<const Event> events) {
    const Data& data = simulation.content().data();
    std::optional<ActorNameRegistry> actorRegistry;
    std::optional<Hit> first;
    for (const Event& event : events)
        for (Breakpoint& point : breakpoints_) {
            if (!point.enabled || !matchesBreakCondition(point.condition, event, data)) continue;
            if (!actorRegistry) actorRegistry = buildActorRegistry(simulation, events);
            if (!matchesActorFilter(point.actorFilter, event.actor, actorRegistry->kindOf(event.actor))) continue;
            ++point.hitCount;
            if (!first) first = Hit{event.actor, formatEventSentence(makeHistoryEntry(event, data), *actorRegistry)};
        }
    return first;
}

} // namespace ledgehound
