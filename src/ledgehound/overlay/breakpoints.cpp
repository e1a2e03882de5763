#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/overlay/breakpoints.hpp>
#include <ledgehound/overlay/sentences.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

bool covers(const Breakpoint::Whom& whom, ActorId actor, std::string_view kind) {
    return std::visit(Overloaded{[](Breakpoint::Anybody) { return true; },
                                 [&](const Breakpoint::OfKind& some) { return some.id == kind; },
                                 [&](ActorId one) { return one == actor; }},
                      whom);
}

bool causes(const Breakpoint::Cause& cause, const Event& event, const Data& data) {
    const auto* const change = event.as<StateChanged>();
    const auto windsUp = [&](const Breakpoint::Windup& windup) {
        const auto* const attack = event.as<Attacked>();
        return attack && attack->part == AttackPart::Windup &&
               (windup.ability.empty() || windup.ability == entryOf(event, data).ability);
    };
    return std::visit(Overloaded{[&](StateId state) { return change && change->to == state; },
                                 [&](Reason reason) { return change && change->reason == reason; }, windsUp,
                                 [&](Breakpoint::FailedPath) { return event.as<PathFailed>() != nullptr; }},
                      cause);
}

auto arms(const Breakpoint::Cause& cause, ActorId actor, std::string_view kind) {
    return [&cause, actor, kind](const Breakpoint& point) {
        return point.enabled && point.cause == cause && covers(point.whom, actor, kind);
    };
}

/// An enemy that leaves no corpse is gone by the end of the tick, and only its events say what it was.
Roster rosterOf(const Simulation& simulation, std::span<const Event> events) {
    Roster roster;
    roster.learn(simulation);
    for (const Event& event : events) roster.learn(entryOf(event, simulation.content().data()));
    return roster;
}

} // namespace

std::string wordsFor(const Breakpoint::Whom& whom) {
    const auto ofKind = [](const Breakpoint::OfKind& some) {
        return (some.id == Roster::playerKind ? "the " : "any ") + some.id;
    };
    return std::visit(Overloaded{[](Breakpoint::Anybody) { return std::string{"anybody"}; }, ofKind,
                                 [](ActorId one) { return fmt::format("actor {}", one.value); }},
                      whom);
}

std::string wordsFor(const Breakpoint::Cause& cause) {
    const auto windsUp = [](const Breakpoint::Windup& windup) {
        return "winds up " + (windup.ability.empty() ? "any attack" : windup.ability);
    };
    return std::visit(Overloaded{[](StateId state) { return fmt::format("enters {}", nameOf(state)); },
                                 [](Reason reason) { return fmt::format("changes state for {}", nameOf(reason)); },
                                 windsUp, [](Breakpoint::FailedPath) { return std::string{"finds no path"}; }},
                      cause);
}

void Breakpoints::add(const Breakpoint::Cause& cause, const Breakpoint::Whom& whom) {
    const auto same = [&](const Breakpoint& point) { return point.cause == cause && point.whom == whom; };
    if (const auto found = std::ranges::find_if(all_, same); found != all_.end())
        found->enabled = true;
    else
        all_.push_back({cause, whom});
}

void Breakpoints::remove(std::size_t index) { all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(index)); }

bool Breakpoints::armed(const Breakpoint::Cause& cause, ActorId actor, std::string_view kind) const {
    return std::ranges::any_of(all_, arms(cause, actor, kind));
}

void Breakpoints::toggle(const Breakpoint::Cause& cause, ActorId actor, std::string_view kind) {
    if (std::erase_if(all_, arms(cause, actor, kind)) == 0) add(cause, Breakpoint::OfKind{std::string{kind}});
}

std::optional<Breakpoints::Hit> Breakpoints::observe(const Simulation& simulation, std::span<const Event> events) {
    const Data& data = simulation.content().data();
    std::optional<Roster> roster;
    std::optional<Hit> first;
    for (const Event& event : events)
        for (Breakpoint& point : all_) {
            if (!point.enabled || !causes(point.cause, event, data)) continue;
            if (!roster) roster = rosterOf(simulation, events);
            if (!covers(point.whom, event.actor, roster->kindOf(event.actor))) continue;
            ++point.hits;
            if (!first) first = Hit{event.actor, sentenceOf(entryOf(event, data), *roster)};
        }
    return first;
}

} // namespace ledgehound
