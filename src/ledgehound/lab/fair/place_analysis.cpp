#include <ledgehound/lab/fair/escape_names.hpp>
#include <ledgehound/lab/fair/exhaustive_search.hpp>
#include <ledgehound/lab/fair/place_analysis.hpp>
#include <ledgehound/lab/fair/punish_window.hpp>
#include <ledgehound/lab/fair/threats.hpp>
#include <ledgehound/lab/player_harm.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// Threats that begin during an attack must be survived for this long after it.
constexpr Tick trapHorizonTicks = ticksPerSecond;
/// An attack that misses an idle player is followed for this long.
constexpr Tick maxBarrierTicks = 8 * ticksPerSecond;

/// The other attacks that begin before `endTick`, each as a trial from its own cue. The player cannot be hurt
/// meanwhile.
std::vector<FairnessTrial> findOverlappingAttacks(const FairnessTrial& fight, const InputPlan& plan, Tick endTick) {
    State start = fight.start.state;
    start.player.god = true;
    Simulation simulation{fight.content, start};
    std::vector<AttackChainTracker> trackers;
    for (const Enemy& enemy : start.enemies)
        if (enemy.id == fight.attacker)
            trackers.push_back(fight.start.tracker.value_or(AttackChainTracker{enemy}));
        else if (isHostile(enemy, start))
            trackers.push_back(AttackChainTracker::withRunningCast(enemy));
    std::vector<FairnessTrial> attacks;
    for (Tick tick = start.tick; tick < endTick; ++tick) {
        const ActorId firstNewActorId = simulation.state().nextActorId;
        simulation.step(plan.heldAt(tick));
        const std::span<const Event> events = simulation.takeEvents();
        for (AttackChainTracker& tracker : trackers) {
            tracker.update(simulation, events);
            if (!tracker.current() || tracker.current()->cueTick != tick) continue;
            attacks.push_back({fight.content, tracker.actor(), {simulation.state(), tracker, tick}, firstNewActorId});
            attacks.back().start.state.player.god = false;
        }
    }
    return attacks;
}

/// After a tree's cue, its ability comes later.
std::optional<HarmSource> findFirstSource(const FairnessTrial& attack) {
    FairnessTrialRun run{attack};
    for (std::optional<AttackChainTracker> tracker = attack.start.tracker; tracker; tracker = run.snapshot().tracker) {
        if (!tracker->current()->sources.empty()) return tracker->current()->sources[0];
        run.step({});
    }
    return std::nullopt;
}

} // namespace

PlaceAnalysis::PlaceAnalysis(const TrialSetup& trialSetup, const FairnessOptions& options, const LabJob& job)
    : setup(trialSetup), fight(trialSetup.begin().value()), alone(fight.isolated()), options_(&options), job_(&job) {
    fight.firstAnswerTick = alone.firstAnswerTick;
    if (!setup.opening->hasRandomPause) return;
    FairnessTrialRun run{alone};
    while (!run.isOver() && run.attacker() && !run.attacker()->abilityState.cast && !run.isPlayerHarmed()) run.step({});
    alone.randomPauseEndTick = run.now();
}

HumanTiming PlaceAnalysis::timingIn(const FairnessTrial& trial) const {
    return {trial.firstAnswerTick + secondsToTicks(options_->humanReactionSeconds),
            options_->timingErrorSeconds * ticksPerSecond};
}

void PlaceAnalysis::searchQuickly() {
    if (!hitsIdlePlayer()) {
        punishTicks = measurePunishWindowTicks(fight, {});
        // It may still bar the way out of another attack.
        FairnessTrialRun run{alone};
        for (const Tick end = run.now() + maxBarrierTicks; run.now() < end && !run.isOver();) run.step({});
        attackEndTick_ = run.now();
        if (mayHarmPlayer(fight.content, setup.opening->first)) checkFight({});
        return;
    }
    PlanTester tester{alone, *job_};
    escapes = findEscapes(tester, timingIn(alone), EscapeSearchEffort::Quick);
    if (escapes.empty())
        if (const auto sooner = findEscapes(tester, {alone.firstAnswerTick}, EscapeSearchEffort::First);
            !sooner.empty())
            latestEscape = sooner.front().plan;
    noteEscapes(tester);
}

void PlaceAnalysis::searchThoroughly() {
    if (std::exchange(isSearchedThoroughly, true)) return;
    PlanTester tester{alone, *job_};
    const std::vector<Escape> known =
        std::exchange(escapes, findEscapes(tester, timingIn(alone), EscapeSearchEffort::Thorough));
    if (!known.empty() && known.front().dodgeChance > dodgeChance())
        escapes.push_back(makeRefinedEscape(tester, known.front().plan, timingIn(alone)));
    noteEscapes(tester);
}

bool PlaceAnalysis::settleTimelyEscape() {
    PlanTester tester{alone, *job_};
    const auto [escape, isExhausted] =
        searchExhaustively(tester, timingIn(alone).earliestTick, options_->maxSearchTicks);
    isTooQuick = isExhausted;
    if (escape) escapes.push_back(makeRefinedEscape(tester, *escape, timingIn(alone)));
    if (escape) noteEscapes(tester);
    return escape || isExhausted;
}

bool PlaceAnalysis::settleAnyEscape() {
    PlanTester tester{alone, *job_};
    const HumanTiming atOnce{alone.firstAnswerTick};
    const std::vector<Escape> found = findEscapes(tester, atOnce, EscapeSearchEffort::Thorough);
    const auto [escape, isExhausted] = found.empty()
                                           ? searchExhaustively(tester, atOnce.earliestTick, options_->maxSearchTicks)
                                           : ExhaustiveSearchResult{found.front().plan};
    isInescapable = isExhausted;
    isTooQuick |= isExhausted;
    if (escape) latestEscape = refineEscape(tester, *escape, atOnce);
    noteEscapes(tester);
    return escape || isExhausted;
}

void PlaceAnalysis::noteEscapes(PlanTester& tester) {
    std::ranges::stable_sort(escapes, std::greater{}, &Escape::dodgeChance);
    if (!escapes.empty() && (!latestEscape || latestEscape->startTick() < escapes.front().plan.startTick()))
        latestEscape = escapes.front().plan;
    if (!latestEscape) return;
    latestEscape = findLatestEscape(tester, *latestEscape);
    // The latest escape may turn out to be late enough.
    if (escapes.empty() && latestEscape->startTick() >= timingIn(alone).earliestTick) {
        escapes.push_back(makeRefinedEscape(tester, *latestEscape, timingIn(alone)));
        isTooQuick = false;
    }
    const InputPlan& best = escapes.empty() ? *latestEscape : escapes.front().plan;
    tester.escapes(best);
    attackEndTick_ = tester.run().now();
    if (!fightEscape || isSearchedThoroughly) checkFight(best);

    std::vector plans{*latestEscape};
    for (const Escape& escape : escapes) plans.push_back(escape.plan);
    // An attack that is interrupted has no recovery to punish.
    const auto strikes = [](const InputPlan& plan) { return plan.steps.front().move.held.has(Button::Attack); };
    if (!std::ranges::all_of(plans, strikes)) std::erase_if(plans, strikes);
    for (const InputPlan& plan : plans)
        if (const Tick ticks = measurePunishWindowTicks(fight, plan); ticks > punishTicks) {
            punishTicks = ticks;
            planBeforePunish = plan;
        }
}

void PlaceAnalysis::checkFight(const InputPlan& plan) {
    const bool hasOverlap = !findOverlappingAttacks(fight, plan, attackEndTick_ - 2).empty();
    if (!hasOverlap && !hitsIdlePlayer()) return;
    FairnessTrial whole = fight;
    whole.minEndTick = attackEndTick_ + (hasOverlap ? trapHorizonTicks : 0);
    if (FairnessTrialRun{whole}.finish(plan)) {
        fight.minEndTick = whole.minEndTick;
        fightEscape = plan;
        fightOutcome = FightOutcome::Escaped;
    } else if (!fightEscape) {
        fight.minEndTick = whole.minEndTick;
        fightOutcome = tryEscapeFight(EscapeSearchEffort::First) ? FightOutcome::Escaped : FightOutcome::Unsettled;
    }
}

bool PlaceAnalysis::tryEscapeFight(EscapeSearchEffort effort) {
    PlanTester tester{fight, *job_};
    const std::vector<Escape> found =
        findEscapes(tester, {escapes.empty() ? fight.firstAnswerTick : timingIn(fight).earliestTick}, effort);
    if (!found.empty()) fightEscape = found.front().plan;
    return !found.empty();
}

bool PlaceAnalysis::findEscapablePartners() {
    bool isEachEscapable = true;
    for (const FairnessTrial& other : findOverlappingAttacks(fight, {}, attackEndTick_)) {
        const auto source = findFirstSource(other);
        if (!source || !mayHarmPlayer(fight.content, *source)) continue;
        const FairnessTrial otherAlone = other.isolated();
        PlanTester tester{otherAlone, *job_};
        isEachEscapable &= !findEscapes(tester, timingIn(otherAlone), EscapeSearchEffort::First).empty();
        if (std::ranges::count(trapPartners, *source) == 0) trapPartners.push_back(*source);
    }
    return isEachEscapable && !trapPartners.empty();
}

void PlaceAnalysis::settleFight() {
    const auto search = [&] {
        if (tryEscapeFight(EscapeSearchEffort::First)) return FightOutcome::Escaped;
        PlanTester tester{fight, *job_};
        const auto [escape, isExhausted] = searchExhaustively(
            tester, escapes.empty() ? fight.firstAnswerTick : timingIn(fight).earliestTick, options_->maxSearchTicks);
        fightEscape = escape;
        return escape ? FightOutcome::Escaped : isExhausted ? FightOutcome::NoEscape : FightOutcome::Unknown;
    };
    const bool mayBeTrap = findEscapablePartners();
    fightOutcome = mayBeTrap || hitsIdlePlayer() ? search() : FightOutcome::Escaped;
    if (fightOutcome == FightOutcome::NoEscape && mayBeTrap) fightOutcome = FightOutcome::Trapped;
    // What comes after the attack is not its fault, unless the two make a trap.
    if ((fightOutcome == FightOutcome::NoEscape || fightOutcome == FightOutcome::Unknown) &&
        fight.minEndTick > attackEndTick_) {
        fight.minEndTick = attackEndTick_;
        fightOutcome = search();
    }
}

std::optional<Tick> PlaceAnalysis::latestWaitTicks() const {
    const bool failsInFight = fightOutcome == FightOutcome::Trapped || fightOutcome == FightOutcome::NoEscape;
    return latestEscape && !failsInFight ? std::optional{latestEscape->startTick() - alone.firstAnswerTick}
                                         : std::nullopt;
}

FairnessSample PlaceAnalysis::toSample() const {
    const State& state = fight.start.state;
    const Vec2 position = state.player.body.position;
    const Enemy* const attacker = state.find(fight.attacker);
    const FairnessPlace& place = *setup.place;
    Vec2 offset = place.start ? position - setup.start->attackerAt : place.playerAt - place.attackerAt;
    if (place.start || !setup.stage->isPlainRoom)
        offset = mirrorByFacing(offset, attacker ? attacker->facing : facingFromDirection(offset.x, Facing::Right));

    FairnessSample sample{.offset = offset,
                          .hitsIdlePlayer = hitsIdlePlayer(),
                          .punishWindowSeconds = secondsIn(punishTicks),
                          .kind = place.kind,
                          .position = position};
    if (const auto ticks = latestWaitTicks()) sample.maxReactionSeconds = secondsIn(*ticks);
    for (const Escape& escape : escapes) mergeMoveNames(sample.moves, describeEscape(alone, escape.plan).moves);
    if (latestEscape) mergeMoveNames(sample.moves, describeEscape(alone, *latestEscape).moves);
    return sample;
}

std::vector<EscapeSummary> PlaceAnalysis::summarizeEscapes() const {
    PlanTester tester{alone, *job_};
    std::vector<EscapeSummary> summaries;
    for (const Escape& escape : escapes) {
        std::string name = describeEscape(alone, escape.plan).name;
        if (std::ranges::count(summaries, name, &EscapeSummary::name) > 0) continue;
        const TickSpan window = findEscapeWindow(tester, escape.plan, timingIn(alone).earliestTick);
        summaries.push_back({std::move(name), window.until - window.from, escape.dodgeChance});
    }
    std::ranges::stable_sort(summaries, std::greater{}, [](const EscapeSummary& each) {
        return std::pair{each.dodgeChance, each.windowTicks};
    });
    return summaries;
}

} // namespace ledgehound
