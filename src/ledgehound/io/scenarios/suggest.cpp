#include <ledgehound/io/scenarios/cast_list.hpp>
#include <ledgehound/io/scenarios/suggest.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace ledgehound {
namespace {

constexpr std::size_t mostDeeds = 60;
constexpr StateSet tellingStates{StateId::Alert, StateId::Approach, StateId::Attack,
                                 StateId::Chase, StateId::Return,   StateId::Stagger};

/// A quarter and half a second more, up to the next half second.
double deadlineFor(Tick tick) { return std::ceil((secondsIn(tick) * 1.25 + 0.5) * 2) / 2; }

/// A tile or more around `box`, on whole tiles.
std::vector<Vec2> cornersAround(const Box& box) {
    return {{std::floor(box.min.x) - 1, std::floor(box.min.y) - 1},
            {std::ceil(box.max.x) + 1, std::ceil(box.max.y) + 1}};
}

std::optional<Suggestion> suggestionOf(const Event& event, const Data& data, const CastList& cast) {
    const std::string who = cast.nameOf(event.actor);
    if (const auto* const change = event.as<StateChanged>(); change && tellingStates.has(change->to))
        return Suggestion{{.who = who, .verb = Verb::Enters, .state = change->to}, change->to == StateId::Attack};
    if (const auto* const attack = event.as<Attacked>(); attack && attack->part == AttackPart::Windup)
        return Suggestion{{.who = who, .verb = Verb::Uses, .object = std::string{abilityOf(*attack, data)}}};
    if (const auto* const link = event.as<Linked>(); link && link->part == LinkPart::Done)
        return Suggestion{{.who = who, .verb = Verb::Takes, .link = link->kind}, link->kind != LinkKind::Fall};
    if (const auto* const damage = event.as<Damaged>(); damage && damage->source.valid())
        return Suggestion{{.who = cast.nameOf(damage->source), .verb = Verb::Damages, .object = who}, true};
    if (event.as<Damaged>())
        return Suggestion{{.who = who, .verb = Verb::DamagedBy, .object = std::string{word::terrain}}};
    if (event.as<Died>()) return Suggestion{{.who = who, .verb = Verb::Dies}, true};
    return std::nullopt;
}

class Witness {
public:
    Witness(const Simulation& simulation, const Recording& recording)
        : cast_(simulation, recording.setup), seconds_(secondsIn(recording.length())),
          start_(simulation.state().player.body.position) {}

    void observe(Simulation& simulation) {
        cast_.observe(simulation);
        for (const Event& event : simulation.takeEvents()) {
            playerHurt_ |= event.actor == playerId && event.as<Damaged>() != nullptr;
            if (auto suggestion = suggestionOf(event, simulation.content().data(), cast_)) add(*suggestion, event.tick);
        }
        for (const Enemy& enemy : simulation.state().enemies) {
            const Vec2 feet = enemy.body.position;
            Box& ground = grounds_.try_emplace(enemy.id, Box{feet, feet}).first->second;
            if (enemy.alive()) ground = ground.including(feet);
        }
    }

    std::vector<Suggestion> conclude(const Player& player) const {
        std::vector<Suggestion> all = deeds_;
        const std::string you{word::player};
        if (!playerHurt_ && !player.god)
            all.push_back(
                {{.who = you, .verb = Verb::DamagedBy, .object = std::string{word::any}, .never = true}, true});
        const double hp = player.alive() ? player.vitals.hp : 0;
        all.push_back({{.who = you, .verb = Verb::EndsWithHp, .finalHp = {hp, hp}}});
        if (const Vec2 feet = player.body.position; player.alive() && distance(feet, start_) > 3)
            all.push_back({{.who = you, .verb = Verb::Reaches, .corners = cornersAround({feet, feet})}});
        for (const std::string& who : busy_)
            if (const auto ground = groundOf(who))
                all.push_back({{.who = who, .verb = Verb::StaysIn, .corners = cornersAround(*ground)}});
        if (std::ranges::none_of(all, &Suggestion::chosen)) all.front().chosen = true;
        return all;
    }

private:
    /// Only the first time that it happens.
    void add(Suggestion suggestion, Tick tick) {
        Expectation& expectation = suggestion.expectation;
        if (deeds_.size() == mostDeeds || !said_.insert(sentenceOf(expectation)).second) return;
        if (deadlineFor(tick) < seconds_) expectation.within = deadlineFor(tick);
        busy_.insert(expectation.who);
        deeds_.push_back(suggestion);
    }

    /// Where all the enemies that answer to a name have been.
    std::optional<Box> groundOf(std::string_view who) const {
        std::optional<Box> whole;
        for (const auto& [actor, ground] : grounds_)
            if (cast_.answersTo(actor, who)) whole = whole.value_or(ground).including(ground);
        return whole;
    }

    CastList cast_;
    double seconds_;
    Vec2 start_;
    std::vector<Suggestion> deeds_;
    std::set<std::string> said_;
    std::set<std::string> busy_;
    std::map<ActorId, Box> grounds_;
    bool playerHurt_ = false;
};

} // namespace

std::vector<Suggestion> suggestionsFor(const Content& content, const Recording& recording) {
    Simulation simulation{content, recording.setup};
    Witness witness{simulation, recording};
    while (simulation.state().tick < recording.length()) {
        recording.replayTick(simulation);
        witness.observe(simulation);
    }
    return witness.conclude(simulation.state().player);
}

} // namespace ledgehound
