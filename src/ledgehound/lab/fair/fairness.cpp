#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/fair/enemy_overrides.hpp>
#include <ledgehound/lab/fair/fairness.hpp>
#include <ledgehound/lab/fair/punish_window.hpp>
#include <ledgehound/lab/fair/sample_grid.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

/// What was found at one place, with the inputs that show it.
struct FairnessSampleResult {
    FairnessSample place;
    DodgePlan latestDodgePlan;
    DodgePlan dodgePlanBeforePunish;

    /// Lower is worse.
    double reactionMargin() const {
        return place.hitsIdlePlayer ? place.maxReactionSeconds.value_or(-1) : std::numeric_limits<double>::max();
    }
};

FairnessSampleResult evaluateFairnessSample(const FairnessSampleGrid& grid, std::size_t index,
                                            const FairnessOptions& options, const LabJob& job) {
    const FairnessTrial& trial = grid.trials[index];
    DodgeSearchResult search = grid.attackCanHarmPlayer
                                   ? searchDodgePlans(trial, secondsToTicks(options.humanReactionSeconds), job)
                                   : DodgeSearchResult{};
    FairnessSampleResult sample{
        {.offset = grid.offsets[index], .hitsIdlePlayer = search.hitsIdlePlayer, .dodgeKinds = search.dodgeKinds}};
    if (!search.dodgePlans.empty()) {
        sample.latestDodgePlan = search.dodgePlans.front();
        sample.place.maxReactionSeconds = secondsIn(sample.latestDodgePlan.waitTicks());
    }
    // An attack that is interrupted has no recovery to punish.
    const auto strikes = [](const DodgePlan& plan) { return plan.dodgeKinds().has(DodgeKind::Strike); };
    if (!std::ranges::all_of(search.dodgePlans, strikes)) std::erase_if(search.dodgePlans, strikes);
    if (!search.hitsIdlePlayer) search.dodgePlans.emplace_back();
    for (const DodgePlan& plan : search.dodgePlans) {
        FairnessTrialRun run{trial};
        if (const double seconds = secondsIn(measurePunishWindowTicks(run, plan));
            seconds > sample.place.punishWindowSeconds) {
            sample.place.punishWindowSeconds = seconds;
            sample.dodgePlanBeforePunish = plan;
        }
    }
    return sample;
}

std::string describeSampleOffset(Vec2 offset) {
    if (offset.y == 0) return fmt::format("{:.2f} tiles ahead", offset.x);
    return fmt::format("{:.2f} tiles ahead and {:.2f} {}", offset.x, std::abs(offset.y), offset.y > 0 ? "up" : "down");
}

/// Collects one attack's samples, and builds its part of the result.
struct AttackFairnessAnalysis {
    const EnemyDef& def;
    AbilityId id;
    FairnessSampleGrid grid;
    std::vector<FairnessSampleResult> samples;
    std::optional<std::string> reasonNotToJudge;
    const AbilityDef& ability = def.abilities[id.index()];

    std::size_t worstSampleIndex() const {
        return static_cast<std::size_t>(std::ranges::min_element(samples, {}, &FairnessSampleResult::reactionMargin) -
                                        samples.begin());
    }

    /// The first place from which an attack that should hit does not.
    std::optional<std::size_t> firstMissedSampleIndex() const {
        for (std::size_t index = 0; grid.attackCanHarmPlayer && index < samples.size(); ++index)
            if (!samples[index].place.hitsIdlePlayer) return index;
        return std::nullopt;
    }

    AttackFairnessResult summarize() const {
        const AbilityParams& params = ability.params;
        AttackFairnessResult attack{
            .ability = ability.id,
            .windupSeconds = params.windup.typical(),
            .rangeCentre = triggerRangeCentre(params.triggerRange, {0, def.body.size.y / 2}, Facing::Right),
            .rangeRadius = params.triggerRange.radius,
            .gridSpacing = grid.gridSpacing};
        if (reasonNotToJudge) attack.dodgeable.reset();
        if (samples.empty()) return attack;
        for (const FairnessSampleResult& sample : samples) {
            attack.samples.push_back(sample.place);
            attack.dodgeKinds = attack.dodgeKinds | sample.place.dodgeKinds;
        }
        const FairnessSample& place = attack.samples[worstSampleIndex()];
        attack.dodgeable = !place.hitsIdlePlayer || place.maxReactionSeconds;
        attack.maxReactionSeconds = place.maxReactionSeconds;
        attack.punishWindowSeconds = place.punishWindowSeconds;
        attack.worstSampleOffset = place.offset;
        return attack;
    }

    void addWarnings(const AttackFairnessResult& attack, FairnessResult& result) const {
        const auto add = [&](LabWarningKind warningKind, const std::string& text) {
            result.warnings.push_back({warningKind, fmt::format("{}.ability.{}", def.id, ability.id),
                                       fmt::format("{}'s {} {}.", def.id, ability.id, text)});
        };
        if (reasonNotToJudge) return add(LabWarningKind::Unknown, "cannot be judged: " + *reasonNotToJudge);
        if (samples.empty())
            return add(LabWarningKind::NotTried, isAllowedInAnyPhase(def, id)
                                                     ? "was not tried: no place in its circle lets it start"
                                                     : "was not tried: no phase allows it");
        if (attack.dodgeable == false)
            add(LabWarningKind::Undodgeable,
                fmt::format("cannot be dodged by a player {}", describeSampleOffset(attack.worstSampleOffset)));
        if (attack.maxReactionSeconds && *attack.maxReactionSeconds < result.humanReactionSeconds)
            add(LabWarningKind::TooLittleReactionTime,
                fmt::format("leaves a player {} only {:.2f} s to react, and a person needs {:.2f} s",
                            describeSampleOffset(attack.worstSampleOffset), *attack.maxReactionSeconds,
                            result.humanReactionSeconds));
        if (const auto index = firstMissedSampleIndex())
            add(LabWarningKind::MissesIdlePlayer,
                fmt::format("misses a player who stands still at {} of the {} places tried in its circle, such as {}",
                            std::ranges::count(attack.samples, false, &FairnessSample::hitsIdlePlayer),
                            attack.samples.size(), describeSampleOffset(grid.offsets[*index])));
    }

    template <class Play>
    EvidenceReplay recordEvidenceReplay(std::string_view name, std::size_t index, const std::string& description,
                                        Play play, const DodgePlan& plan) const {
        const FairnessTrial& trial = grid.trials[index];
        EvidenceReplay made{fmt::format("{}-{}", ability.id, name),
                            fmt::format("A player {} {}.", describeSampleOffset(grid.offsets[index]), description),
                            {ContentVersion{trial.passiveEnemyContent}, trial.setup}};
        FairnessTrialRun run{trial, &made.recording};
        play(run, plan);
        return made;
    }

    std::vector<EvidenceReplay> recordEvidenceReplays() const {
        std::vector<EvidenceReplay> all;
        if (samples.empty()) return all;
        const std::size_t index = worstSampleIndex();
        const auto& [place, latestDodgePlan, dodgePlanBeforePunish] = samples[index];
        if (place.maxReactionSeconds) {
            all.push_back(recordEvidenceReplay("latest-dodge", index,
                                               fmt::format("waits {:.2f} s and dodges", *place.maxReactionSeconds),
                                               runDodgePlan, latestDodgePlan));
            all.push_back(recordEvidenceReplay("too-late", index, "does the same one tick later and is hit",
                                               runDodgePlan, latestDodgePlan.delayedByOneTick()));
        } else if (place.hitsIdlePlayer) {
            all.push_back(recordEvidenceReplay("no-escape", index, "is hit, and no input that was tried dodges it",
                                               runDodgePlan, {}));
        }
        if (place.punishWindowSeconds > 0)
            all.push_back(recordEvidenceReplay(
                "punish", index, fmt::format("dodges, then strikes for {:.2f} s unharmed", place.punishWindowSeconds),
                measurePunishWindowTicks, dodgePlanBeforePunish));
        if (const auto miss = firstMissedSampleIndex())
            all.push_back(recordEvidenceReplay("falls-short", *miss, "does nothing and is missed", runDodgePlan, {}));
        return all;
    }
};

std::vector<std::string> makeFairnessCoverageNotes(const EnemyDef& def) {
    std::vector<std::string> coverageNotes{
        "Each attack is tried alone, with its follow-ups and shots, on a wide flat floor. Walls, other enemies and "
        "the touch of an enemy that is not attacking are not covered.",
        fmt::format("The player stands still at places on a grid in front of the enemy, up to {} tiles away and {} up. "
                    "Above the floor it stands on a long one-way platform.",
                    maxFairnessSampleOffset.x, maxFairnessSampleOffset.y),
        "At every tick it tries walking, running, jumping, dropping, dashing, striking and pairs of these, each way, "
        "and another of them for each later hit. A dodge that is found is real; a cleverer one may be missed.",
        fmt::format("The punish runs from the player's first hit until it is hit, for at most {} s, against an enemy "
                    "that does not flinch and answers with its quickest attack.",
                    secondsIn(maxPunishWindowTicks))};
    if (!def.brain.treeName.empty() || !def.boss.phases.empty())
        coverageNotes.emplace_back(
            "Trees are not run: an attack has its own wind-up and its hardest phase, and a tree's "
            "pauses and telegraphs do not count.");
    return coverageNotes;
}

} // namespace

std::optional<FairnessResult> analyzeFairness(const Data& data, ArchetypeId kind, const FairnessOptions& options,
                                              LabJob& job) {
    const EnemyDef& def = data.enemy(kind);
    std::vector<AttackFairnessAnalysis> studies;
    for (std::size_t index = 0; index < def.abilities.size() && !job.cancelled(); ++index) {
        const AbilityId id = AbilityId::at(index);
        const auto reasonNotToJudge = findReasonNotToJudge(data, def, id);
        const bool mayHarm = def.abilities[index].tracks.size() > 0 || canHarmPlayer(def, id);
        if (def.abilities[index].category != AbilityCategory::Attack && !(reasonNotToJudge && mayHarm)) continue;
        FairnessSampleGrid grid =
            !reasonNotToJudge && isAllowedInAnyPhase(def, id)
                ? makeFairnessSampleGrid(data, kind, id, options.samplesAcrossAttackRange, options.seed)
                : FairnessSampleGrid{};
        const std::size_t places = grid.trials.size();
        studies.push_back({def, id, std::move(grid), std::vector<FairnessSampleResult>(places), reasonNotToJudge});
        job.addProgressSteps(places);
    }
    parallelFor(studies.size(), [&](std::size_t attack) {
        AttackFairnessAnalysis& study = studies[attack];
        parallelFor(study.samples.size(), [&](std::size_t place) {
            if (job.cancelled()) return;
            study.samples[place] = evaluateFairnessSample(study.grid, place, options, job);
            job.advance();
        });
    });
    if (job.cancelled()) return std::nullopt;

    FairnessResult result{def.id, def.body.size, data.player.size, options.humanReactionSeconds};
    result.coverageNotes = makeFairnessCoverageNotes(def);
    if (studies.empty() && !isPlainEnemy(def))
        result.warnings.push_back(
            {LabWarningKind::Unknown, def.id,
             fmt::format("{} cannot be judged: it has no attack, but its blocks may do harm.", def.id)});
    for (const AttackFairnessAnalysis& study : studies) {
        AttackFairnessResult& attack = result.attacks.emplace_back(study.summarize());
        study.addWarnings(attack, result);
        if (options.evidenceReplays) attack.evidenceReplays = study.recordEvidenceReplays();
    }
    return result;
}

} // namespace ledgehound
