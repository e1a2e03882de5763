#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/fair.hpp>
#include <ledgehound/lab/fairness/ground.hpp>
#include <ledgehound/lab/fairness/punish.hpp>
#include <ledgehound/lab/fairness/stand_in.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

/// What was found at one place, with the inputs that show it.
struct Verdict {
    FairPlace place;
    EscapePlan latest;
    EscapePlan beforePunish;

    /// The less, the worse.
    double leeway() const { return place.hits ? place.reactSeconds.value_or(-1) : std::numeric_limits<double>::max(); }
};

Verdict judge(const FairGround& ground, std::size_t index, const FairOptions& options, const LabJob& job) {
    const FairTrial& trial = ground.trials[index];
    EscapeSearch search = ground.harmful ? searchEscapes(trial, ticksIn(options.humanReaction), job) : EscapeSearch{};
    Verdict verdict{{.offset = ground.offsets[index], .hits = search.hits, .dodges = search.dodges}};
    if (!search.escapes.empty()) {
        verdict.latest = search.escapes.front();
        verdict.place.reactSeconds = secondsIn(verdict.latest.wait());
    }
    // An attack that is interrupted has no recovery to punish.
    const auto strikes = [](const EscapePlan& plan) { return plan.dodges().has(Dodge::Strike); };
    if (!std::ranges::all_of(search.escapes, strikes)) std::erase_if(search.escapes, strikes);
    if (!search.hits) search.escapes.emplace_back();
    for (const EscapePlan& plan : search.escapes) {
        TrialRun run{trial};
        if (const double seconds = secondsIn(punish(run, plan)); seconds > verdict.place.punishSeconds) {
            verdict.place.punishSeconds = seconds;
            verdict.beforePunish = plan;
        }
    }
    return verdict;
}

std::string describe(Vec2 offset) {
    if (offset.y == 0) return fmt::format("{:.2f} tiles ahead", offset.x);
    return fmt::format("{:.2f} tiles ahead and {:.2f} {}", offset.x, std::abs(offset.y), offset.y > 0 ? "up" : "down");
}

/// One attack, from its verdicts to its part of the result.
struct AttackStudy {
    const EnemyDef& def;
    AbilityId id;
    FairGround ground;
    std::vector<Verdict> verdicts;
    const AbilityDef& ability = def.abilities[id.index()];

    std::size_t worst() const {
        return static_cast<std::size_t>(std::ranges::min_element(verdicts, {}, &Verdict::leeway) - verdicts.begin());
    }

    /// The first place from which an attack that should hit does not.
    std::optional<std::size_t> missed() const {
        for (std::size_t index = 0; ground.harmful && index < verdicts.size(); ++index)
            if (!verdicts[index].place.hits) return index;
        return std::nullopt;
    }

    AttackFairness figures() const {
        const Technique& technique = ability.technique;
        AttackFairness attack{.ability = ability.id,
                              .windup = technique.windup,
                              .circleCentre = triggerCentre(technique.trigger, {0, def.body.size.y / 2}, Facing::Right),
                              .circleRadius = technique.trigger.radius,
                              .pitch = ground.pitch};
        if (verdicts.empty()) return attack;
        for (const Verdict& verdict : verdicts) {
            attack.places.push_back(verdict.place);
            attack.dodges = attack.dodges | verdict.place.dodges;
        }
        const FairPlace& place = attack.places[worst()];
        attack.dodgeable = !place.hits || place.reactSeconds;
        attack.reactSeconds = place.reactSeconds;
        attack.punishSeconds = place.punishSeconds;
        attack.worstPlace = place.offset;
        return attack;
    }

    void warn(const AttackFairness& attack, Fairness& result) const {
        const auto add = [&](Concern concern, const std::string& text) {
            result.warnings.push_back({concern, fmt::format("{}.ability.{}", def.id, ability.id),
                                       fmt::format("{}'s {} {}.", def.id, ability.id, text)});
        };
        if (verdicts.empty())
            return add(Concern::NotTried, everAllowed(def, id) ? "was not tried: no place in its circle lets it start"
                                                               : "was not tried: no phase allows it");
        if (!attack.dodgeable)
            add(Concern::Undodgeable, fmt::format("cannot be dodged by a player {}", describe(attack.worstPlace)));
        if (attack.reactSeconds && *attack.reactSeconds < result.humanReaction)
            add(Concern::TooQuick,
                fmt::format("leaves a player {} only {:.2f} s to react, and a person needs {:.2f} s",
                            describe(attack.worstPlace), *attack.reactSeconds, result.humanReaction));
        if (const auto index = missed())
            add(Concern::FallsShort,
                fmt::format("misses a player who stands still at {} of the {} places tried in its circle, such as {}",
                            std::ranges::count(attack.places, false, &FairPlace::hits), attack.places.size(),
                            describe(ground.offsets[*index])));
    }

    template <class Play>
    Witness witness(std::string_view name, std::size_t index, const std::string& claim, Play play,
                    const EscapePlan& plan) const {
        const FairTrial& trial = ground.trials[index];
        Witness made{fmt::format("{}-{}", ability.id, name),
                     fmt::format("A player {} {}.", describe(ground.offsets[index]), claim),
                     {Edition{trial.quiet}, trial.setup}};
        TrialRun run{trial, &made.recording};
        play(run, plan);
        return made;
    }

    std::vector<Witness> witnesses() const {
        std::vector<Witness> all;
        if (verdicts.empty()) return all;
        const std::size_t index = worst();
        const auto& [place, latest, beforePunish] = verdicts[index];
        if (place.reactSeconds) {
            all.push_back(witness("latest-dodge", index, fmt::format("waits {:.2f} s and escapes", *place.reactSeconds),
                                  survives, latest));
            all.push_back(
                witness("too-late", index, "does the same one tick later and is hit", survives, latest.aTickLater()));
        } else if (place.hits) {
            all.push_back(witness("no-escape", index, "is hit, and no input that was tried escapes", survives, {}));
        }
        if (place.punishSeconds > 0)
            all.push_back(witness("punish", index,
                                  fmt::format("escapes, then strikes for {:.2f} s unharmed", place.punishSeconds),
                                  punish, beforePunish));
        if (const auto miss = missed())
            all.push_back(witness("falls-short", *miss, "does nothing and is missed", survives, {}));
        return all;
    }
};

std::vector<std::string> fairnessCoverageOf(const EnemyDef& def) {
    std::vector<std::string> coverage{
        "Each attack is tried alone, with its follow-ups and shots, on a wide flat floor. Walls, other enemies and "
        "the touch of an enemy that is not attacking are not covered.",
        fmt::format("The player stands still at places on a grid in front of the enemy, up to {} tiles away and {} up. "
                    "Above the floor it stands on a long one-way platform.",
                    farthestFairPlace.x, farthestFairPlace.y),
        "At every tick it tries walking, running, jumping, dropping, dashing, striking and pairs of these, each way, "
        "and another of them for each later blow. An escape that is found is real; a cleverer one may be missed.",
        fmt::format("The punish runs from the player's first blow until it is hit, for at most {} s, against an enemy "
                    "that does not flinch and answers with its quickest attack.",
                    secondsIn(longestPunish))};
    if (!def.brain.tree.empty() || !def.boss.phases.empty())
        coverage.emplace_back("Trees are not run: an attack has its own wind-up and its hardest phase, and a tree's "
                              "pauses and telegraphs do not count.");
    return coverage;
}

} // namespace

std::optional<Fairness> studyFairness(const Data& data, KindId kind, const FairOptions& options, LabJob& job) {
    const EnemyDef& def = data.enemy(kind);
    std::vector<AttackStudy> studies;
    for (std::size_t index = 0; index < def.abilities.size() && !job.cancelled(); ++index) {
        if (def.abilities[index].category != Category::Attack) continue;
        const AbilityId id = AbilityId::at(index);
        FairGround ground =
            everAllowed(def, id) ? fairGroundFor(data, kind, id, options.places, options.seed) : FairGround{};
        const std::size_t places = ground.trials.size();
        studies.push_back({def, id, std::move(ground), std::vector<Verdict>(places)});
        job.expect(places);
    }
    shareOut(studies.size(), [&](std::size_t attack) {
        AttackStudy& study = studies[attack];
        shareOut(study.verdicts.size(), [&](std::size_t place) {
            if (job.cancelled()) return;
            study.verdicts[place] = judge(study.ground, place, options, job);
            job.advance();
        });
    });
    if (job.cancelled()) return std::nullopt;

    Fairness result{def.id, def.body.size, data.player.size, options.humanReaction};
    result.coverage = fairnessCoverageOf(def);
    for (const AttackStudy& study : studies) {
        AttackFairness& attack = result.attacks.emplace_back(study.figures());
        study.warn(attack, result);
        if (options.witnesses) attack.witnesses = study.witnesses();
    }
    return result;
}

} // namespace ledgehound
