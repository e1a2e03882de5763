#include <ledgehound/io/scenarios/judge.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr std::size_t mostOthers = 4;
/// Feet rest a hair off the floor, and a corner is often written on it.
constexpr double areaSlack = 0.02;

std::string momentOf(Tick tick) { return fmt::format("at tick {} ({:.2f} s)", tick, secondsIn(tick)); }

/// An event of the sort that an expectation is about, done by its subject.
struct Deed {
    bool expected = false;
    std::string words;
};

std::optional<Deed> deedIn(const Event& event, const Expectation& wanted, const Data& data, const CastList& cast) {
    const auto* const damage = event.as<Damaged>();
    const ActorId subject = damage && wanted.verb == Verb::Damages ? damage->source : event.actor;
    if (!cast.answersTo(subject, wanted.who)) return std::nullopt;

    if (const auto* const change = event.as<StateChanged>(); change && wanted.verb == Verb::Enters)
        return Deed{wanted.state.value_or(change->to) == change->to &&
                        wanted.reason.value_or(change->reason) == change->reason,
                    fmt::format("entered {} because {}", nameOf(change->to), nameOf(change->reason))};
    if (const auto* const attack = event.as<Attacked>();
        attack && wanted.verb == Verb::Uses && attack->part == AttackPart::Windup) {
        const std::string_view id = abilityOf(*attack, data);
        return Deed{wanted.object == word::any || wanted.object == id, fmt::format("used {}", id)};
    }
    if (const auto* const link = event.as<Linked>();
        link && wanted.verb == Verb::Takes && link->part != LinkPart::Start) {
        const bool done = link->part == LinkPart::Done;
        return Deed{done && wanted.link.value_or(link->kind) == link->kind,
                    fmt::format("{} a {} link", done ? "took" : "missed", nameOf(link->kind))};
    }
    if (damage && wanted.verb == Verb::Damages)
        return Deed{cast.answersTo(event.actor, wanted.object), "damaged " + cast.nameOf(event.actor)};
    if (damage && (wanted.verb == Verb::DamagedBy || wanted.verb == Verb::Dies))
        return Deed{wanted.verb == Verb::DamagedBy && cast.answersTo(damage->source, wanted.object),
                    fmt::format("was brought to {:g} hp by {}", damage->hp, cast.nameOf(damage->source))};
    if (event.as<Died>() && wanted.verb == Verb::Dies) return Deed{true, "died"};
    if (wanted.verb == Verb::Emits && event.name() == wanted.object)
        return Deed{true, "had the event " + wanted.object};
    return std::nullopt;
}

} // namespace

/// What the player and an enemy have in common.
struct Judge::Figure {
    ActorId actor;
    Vec2 feet;
    double hp = 0;
    bool alive = true;
};

Judge::Judge(Expectation expectation, Tick length)
    : wanted_(std::move(expectation)), from_(ticksIn(wanted_.after)),
      until_((wanted_.within > 0 ? ticksIn(wanted_.within) : length) - 1) {}

void Judge::observe(const Simulation& simulation, std::span<const Event> events, const CastList& cast) {
    if (verdict_.kind == Verdict::Kind::Met) return;
    const State& state = simulation.state();
    const Tick tick = state.tick - 1;
    for (const Event& event : events) {
        hear(event, simulation.content().data(), cast);
        // One that leaves no corpse is gone before it can be looked at.
        if (event.as<Died>() && cast.answersTo(event.actor, wanted_.who)) watch({event.actor, {}, 0, false}, tick);
    }
    if (cast.answersTo(playerId, wanted_.who))
        watch({playerId, state.player.body.position, state.player.vitals.hp, state.player.alive()}, tick);
    for (const Enemy& enemy : state.enemies)
        if (cast.answersTo(enemy.id, wanted_.who))
            watch({enemy.id, enemy.body.position, enemy.vitals.hp, enemy.alive()}, tick);
    if (tick == until_) timeUp(tick);
}

void Judge::hear(const Event& event, const Data& data, const CastList& cast) {
    const auto deed = deedIn(event, wanted_, data, cast);
    if (!deed) return;
    if (deed->expected)
        count(event.tick, deed->words);
    else if (others_.size() < mostOthers)
        others_.push_back(fmt::format("{} {}", deed->words, momentOf(event.tick)));
}

void Judge::watch(const Figure& figure, Tick tick) {
    const bool due = from_ <= tick && tick <= until_;
    const double hp = hp_[figure.actor] = figure.alive ? figure.hp : 0;
    seen_ |= due && figure.alive;
    if (due && wanted_.verb == Verb::KeepsHp && hp < wanted_.leastHp)
        decide(Verdict::Kind::Broken, tick, fmt::format("it had {:g} hp {}", hp, momentOf(tick)));
    if (!wanted_.hasArea() || !figure.alive) return;

    const auto place = [&] { return fmt::format("({:.2f}, {:.2f})", figure.feet.x, figure.feet.y); };
    const double gap = length(figure.feet - wanted_.area().clamp(figure.feet));
    const bool inside = gap <= areaSlack;
    if (wanted_.verb == Verb::StaysIn) {
        if (due && !inside)
            decide(Verdict::Kind::Broken, tick, fmt::format("it was at {} {}", place(), momentOf(tick)));
    } else if (inside) {
        // One who is there already when the time begins has reached it.
        if (inside_.insert(figure.actor).second || tick == from_) count(tick, "came to " + place());
    } else {
        inside_.erase(figure.actor);
        if (!due || gap >= nearest_ - areaSlack) return;
        nearest_ = gap;
        nearestWords_ = fmt::format("it came nearest at {}, {}", place(), momentOf(tick));
    }
}

void Judge::count(Tick tick, const std::string& deed) {
    const std::string words = fmt::format("{} {}", deed, momentOf(tick));
    if (tick < from_) {
        if (others_.size() < mostOthers) others_.push_back(words + ", too early");
    } else if (tick > until_) {
        if (count_ < wanted_.fewest() && !std::exchange(toldLate_, true))
            verdict_.instead += fmt::format("; it {}, too late", words);
    } else if (++count_ >= wanted_.fewest() && wanted_.most() == Expectation::noLimit) {
        decide(Verdict::Kind::Met, tick);
    } else if (wanted_.most() != Expectation::noLimit && count_ > wanted_.most()) {
        decide(Verdict::Kind::Broken, tick,
               count_ == 1 ? "it " + words : fmt::format("it {}, which made {} times", words, count_));
    }
}

void Judge::timeUp(Tick tick) {
    if (wanted_.verb == Verb::EndsWithHp) {
        seen_ = !hp_.empty();
        for (const auto& [actor, hp] : hp_)
            if (!Range{wanted_.finalHp.x, wanted_.finalHp.y}.contains(hp))
                decide(Verdict::Kind::Broken, tick, fmt::format("it had {:g} hp {}", hp, momentOf(tick + 1)));
    }
    if (wanted_.counts() && count_ < wanted_.fewest()) decide(Verdict::Kind::Broken, tick, shortfall());
    if (!wanted_.counts() && !seen_)
        decide(Verdict::Kind::Broken, tick, fmt::format("it was not there from tick {} to {}", from_, until_ + 1));
    decide(Verdict::Kind::Met, tick);
}

std::string Judge::shortfall() const {
    std::string words = fmt::format("the time was up {}", momentOf(until_ + 1));
    if (count_ > 0) return fmt::format("{}, with {} of {} done", words, count_, wanted_.fewest());
    if (!others_.empty()) words += fmt::format("; it {}", fmt::join(others_, "; "));
    if (!nearestWords_.empty()) words += "; " + nearestWords_;
    return others_.empty() && nearestWords_.empty() ? words + ", and it had done nothing of the kind" : words;
}

void Judge::decide(Verdict::Kind kind, Tick tick, std::string instead) {
    if (verdict_.kind == Verdict::Kind::Open) verdict_ = {kind, tick, std::move(instead)};
}

Jury::Jury(const ScenarioDef& scenario, const Simulation& simulation, const Setup& setup) : cast_(simulation, setup) {
    for (const Expectation& expectation : scenario.expectations) judges_.emplace_back(expectation, scenario.length());
}

void Jury::observe(Simulation& simulation) {
    cast_.observe(simulation);
    const std::span<const Event> events = simulation.takeEvents();
    for (Judge& judge : judges_) judge.observe(simulation, events, cast_);
}

void Jury::checkCast(Diagnostics& diagnostics) const {
    for (const Judge& judge : judges_) {
        const Expectation& wanted = judge.expectation();
        const auto require = [&](const std::string& name) {
            if (!cast_.hasAnyone(name))
                diagnostics.error(wanted.source, fmt::format("no '{}' takes part in this scenario", name));
        };
        // Whether somebody comes is the very thing that this one asks.
        if (wanted.verb != Verb::Emits || wanted.object != Spawned::name) require(wanted.who);
        if (wanted.hasOtherParty()) require(wanted.object);
    }
}

} // namespace ledgehound
