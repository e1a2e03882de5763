#include <ledgehound/io/scenarios/judge.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {
namespace {

constexpr std::size_t mostOthers = 4;
constexpr double areaSlack = Expectation::areaSlack;

std::string momentOf(Tick tick) { return fmt::format("at tick {} ({:.2f} s)", tick, secondsIn(tick)); }

std::string placeOf(Vec2 feet) { return fmt::format("({:.2f}, {:.2f})", feet.x, feet.y); }

/// An event of the sort that an expectation is about, done by its subject.
struct Deed {
    bool expected = false;
    /// Most deeds are never put into words.
    std::function<std::string()> words;
};

std::optional<Deed> deedIn(const Event& event, const Expectation& wanted, const Data& data, const CastList& cast) {
    const auto* const damage = event.as<Damaged>();

    if (const auto* const change = event.as<StateChanged>(); change && wanted.verb == Verb::Enters)
        return Deed{
            wanted.state.value_or(change->to) == change->to && wanted.reason.value_or(change->reason) == change->reason,
            [change] { return fmt::format("entered {} because {}", nameOf(change->to), nameOf(change->reason)); }};
    if (const auto* const attack = event.as<Attacked>();
        attack && wanted.verb == Verb::Uses && attack->part == AttackPart::Windup) {
        const std::string_view id = abilityOf(*attack, data);
        return Deed{wanted.object == word::any || wanted.object == id, [id] { return fmt::format("used {}", id); }};
    }
    if (const auto* const link = event.as<Linked>();
        link && wanted.verb == Verb::Takes && link->part != LinkPart::Start) {
        const bool done = link->part == LinkPart::Done;
        return Deed{done && wanted.link.value_or(link->kind) == link->kind,
                    [done, link] { return fmt::format("{} a {} link", done ? "took" : "missed", nameOf(link->kind)); }};
    }
    if (damage && wanted.verb == Verb::Damages)
        return Deed{cast.answersTo(event.actor, wanted.object), [&] { return "damaged " + cast.nameOf(event.actor); }};
    if (damage && (wanted.verb == Verb::DamagedBy || wanted.verb == Verb::Dies))
        return Deed{wanted.verb == Verb::DamagedBy && cast.answersTo(damage->source, wanted.object), [damage, &cast] {
                        return fmt::format("was brought to {:g} hp by {}", damage->hp, cast.nameOf(damage->source));
                    }};
    if (event.as<Died>() && wanted.verb == Verb::Dies) return Deed{true, [] { return "died"; }};
    if (wanted.verb == Verb::Emits && event.name() == wanted.object)
        return Deed{true, [&] { return "had the event " + wanted.object; }};
    return std::nullopt;
}

} // namespace

Judge::Judge(Expectation expectation, Tick length)
    : wanted_(std::move(expectation)), from_(ticksIn(wanted_.after)),
      until_((wanted_.within > 0 ? ticksIn(wanted_.within) : length) - 1) {}

void Judge::hear(const Event& event, const Data& data, const CastList& cast) {
    const auto deed = isSettled() ? std::nullopt : deedIn(event, wanted_, data, cast);
    if (!deed) return;
    if (deed->expected)
        count(event.tick, deed->words);
    else if (others_.size() < mostOthers)
        others_.push_back(fmt::format("{} {}", deed->words(), momentOf(event.tick)));
}

void Judge::watch(const ActorGroup& group, Tick tick) {
    if (isSettled()) return;
    const bool due = from_ <= tick && tick <= until_;
    seen_ |= due && !group.living().empty();
    if (const auto& hp = group.leastHpNow(); due && wanted_.verb == Verb::KeepsHp && hp && *hp < wanted_.leastHp)
        decide(Verdict::Kind::Broken, tick, fmt::format("it had {:g} hp {}", *hp, momentOf(tick)));
    if (due && wanted_.verb == Verb::StaysIn)
        for (const auto& [actor, feet] : group.outermost())
            if (distance(feet, wanted_.area().clamp(feet)) > areaSlack)
                decide(Verdict::Kind::Broken, tick, fmt::format("it was at {} {}", placeOf(feet), momentOf(tick)));
    if (wanted_.verb == Verb::Reaches) watchArrivals(group, tick);
    if (tick == until_) timeUp(group, tick);
}

void Judge::watchArrivals(const ActorGroup& group, Tick tick) {
    const Box area = wanted_.area();
    // How near anybody came matters only to one that must be reached.
    const bool seeksNearest = from_ <= tick && tick <= until_ && wanted_.fewest() > 0;
    const Range xs = area.xs().grown(seeksNearest ? std::max(nearest_, areaSlack) : areaSlack);
    const auto living = group.living();
    std::set<ActorId> inside;
    std::optional<Vec2> nearer;
    auto member =
        std::ranges::lower_bound(living, xs.min, {}, [](const ActorGroup::Member& one) { return one.feet.x; });
    for (; member != living.end() && member->feet.x <= xs.max && !isSettled(); ++member) {
        const Vec2 feet = member->feet;
        const double gap = distance(feet, area.clamp(feet));
        if (gap <= areaSlack) {
            inside.insert(member->actor);
            // One who is there already when the time begins has reached it.
            if (!inside_.contains(member->actor) || tick == from_)
                count(tick, [&] { return "came to " + placeOf(feet); });
        } else if (seeksNearest && gap < nearest_ - areaSlack) {
            nearest_ = gap;
            nearer = feet;
        }
    }
    inside_ = std::move(inside);
    if (nearer) nearestWords_ = fmt::format("it came nearest at {}, {}", placeOf(*nearer), momentOf(tick));
}

void Judge::count(Tick tick, const std::function<std::string()>& deed) {
    const auto words = [&] { return fmt::format("{} {}", deed(), momentOf(tick)); };
    if (tick < from_) {
        if (others_.size() < mostOthers) others_.push_back(words() + ", too early");
    } else if (tick > until_) {
        if (count_ < wanted_.fewest() && !std::exchange(toldLate_, true))
            verdict_.instead += fmt::format("; it {}, too late", words());
    } else if (++count_ >= wanted_.fewest() && wanted_.most() == Expectation::noLimit) {
        decide(Verdict::Kind::Met, tick);
    } else if (wanted_.most() != Expectation::noLimit && count_ > wanted_.most()) {
        decide(Verdict::Kind::Broken, tick,
               count_ == 1 ? "it " + words() : fmt::format("it {}, which made {} times", words(), count_));
    }
}

void Judge::timeUp(const ActorGroup& group, Tick tick) {
    if (wanted_.verb == Verb::EndsWithHp && group.hp()) {
        seen_ = true;
        for (const double hp : {group.hp()->min, group.hp()->max})
            if (!Range{wanted_.finalHp.x, wanted_.finalHp.y}.contains(hp))
                decide(Verdict::Kind::Broken, tick, fmt::format("it had {:g} hp {}", hp, momentOf(tick + 1)));
    }
    if (wanted_.counts() && count_ < wanted_.fewest()) decide(Verdict::Kind::Broken, tick, shortfall());
    if (!wanted_.counts() && !seen_)
        decide(Verdict::Kind::Broken, tick, fmt::format("it was not there from tick {} to {}", from_, until_ + 1));
    decide(Verdict::Kind::Met, tick);
}

bool Judge::isSettled() const {
    const bool mayComeLate = wanted_.counts() && count_ < wanted_.fewest() && !toldLate_;
    return verdict_.kind != Verdict::Kind::Open && !mayComeLate;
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

} // namespace ledgehound
