#include <ledgehound/lab/fair/escape_search.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace ledgehound {
namespace {

/// A combo, or an attack of several hits, may be met with this many dodges.
constexpr std::size_t maxDodgePlanSteps = 4;
/// How many ticks before a later hit the next dodge may start.
constexpr std::array dodgeLeadTicks{6, 12, 20};

/// The simplest first, since the first that works is the one shown.
std::vector<DodgeButtonSequence> makeDodgeInputs(const Data& data) {
    using enum Button;
    const Tick dash = secondsToTicks(data.player.dash.duration);
    constexpr Tick rise = 10;
    std::vector<DodgeButtonSequence> all;
    const auto hold = [&](DodgeKindSet dodgeKinds, Buttons held) { all.push_back({dodgeKinds, held, 0, held}); };
    hold({DodgeKind::Walk}, {awayFromEnemyButton});
    hold({DodgeKind::Jump}, {Jump});
    hold({DodgeKind::Jump}, {Down, Jump});
    hold({DodgeKind::Walk}, {towardEnemyButton});
    for (const Button way : {awayFromEnemyButton, towardEnemyButton}) {
        hold({DodgeKind::Run}, {way, Run});
        all.push_back({{DodgeKind::Dash}, {way, Dash}, 1, {}});
        hold({DodgeKind::Run, DodgeKind::Jump}, {way, Run, Jump});
        hold({DodgeKind::Run, DodgeKind::Dash}, {way, Run, Dash});
        all.push_back({{DodgeKind::Dash, DodgeKind::Jump}, {way, Dash}, dash, {way, Run, Jump}});
        all.push_back({{DodgeKind::Dash, DodgeKind::Jump}, {way, Run, Jump}, rise, {way, Run, Jump, Dash}});
    }
    hold({DodgeKind::Strike}, {Attack});
    all.push_back({{DodgeKind::Dash, DodgeKind::Strike}, {towardEnemyButton, Dash}, dash, {Attack}});
    all.push_back({{DodgeKind::Jump, DodgeKind::Strike}, {Jump}, 1, {Jump, Down, Attack}});
    return all;
}

class DodgeSearcher {
public:
    DodgeSearcher(const FairnessTrial& trial, const LabJob& job)
        : run_(trial), job_(&job), dodgeInputs_(makeDodgeInputs(trial.passiveEnemyContent.data())) {
        for (; !run_.wasPlayerHit() && !run_.isThreatOver() && !job.cancelled(); run_.step({}))
            idleStates_.push_back(run_.state());
        hitsIdlePlayer_ = run_.wasPlayerHit();
        initialAttackCount_ = countEnemyAttacks();
    }

    bool hitsIdlePlayer() const { return hitsIdlePlayer_; }

    /// A dodge may fail when started sooner, but a player can always wait for the right moment. So the longest wait is
    /// that of the last dodge that works, and the waits are tried backward from the hit.
    std::optional<DodgePlan> latest() {
        for (auto waitTicks = static_cast<Tick>(idleStates_.size()) - 1; waitTicks >= 0 && !job_->cancelled();
             --waitTicks)
            for (const DodgeButtonSequence& dodgeInput : dodgeInputs_)
                if (const auto plan = tryDodge(waitTicks, dodgeInput)) return delayWhileSafe(*plan);
        return std::nullopt;
    }

    /// Adds a plan for each further move that works after a wait from `shortest` to `longest`.
    void addAlternativeDodges(DodgeSearchResult& search, Tick shortest, Tick longest) {
        constexpr Tick samples = 5;
        const Tick tries = std::min(samples, longest - shortest);
        for (const DodgeButtonSequence& dodgeInput : dodgeInputs_)
            for (Tick index = 0; index <= tries && !job_->cancelled(); ++index) {
                if (dodgeInput.dodgeKinds.without(search.dodgeKinds).empty()) break;
                if (const auto plan =
                        tryDodge(shortest + (longest - shortest) * index / std::max(1, tries), dodgeInput)) {
                    search.dodgeKinds = search.dodgeKinds | plan->dodgeKinds();
                    search.dodgePlans.push_back(*plan);
                }
            }
    }

private:
    /// How many attacks the enemy has begun.
    int countEnemyAttacks() const { return run_.enemy() ? run_.enemy()->abilityState.castCount : 0; }

    std::optional<DodgePlan> tryDodge(Tick waitTicks, const DodgeButtonSequence& dodgeInput) {
        return completePlan({{{waitTicks + 1, dodgeInput}}}, idleStates_[static_cast<std::size_t>(waitTicks)],
                            initialAttackCount_);
    }

    /// Extends the plan, whose last step begins at `start`, with steps that dodge the attacks after `attackCount`.
    std::optional<DodgePlan> completePlan(const DodgePlan& plan, const State& start, int attackCount) {
        run_.restore(start);
        if (runDodgePlan(run_, plan)) return plan;
        const int struckBy = countEnemyAttacks();
        if (struckBy <= attackCount || plan.steps.size() == maxDodgePlanSteps) return std::nullopt;
        const Tick lastHitTick = run_.now();
        for (const Tick lead : dodgeLeadTicks) {
            if (lastHitTick - lead <= start.tick || job_->cancelled()) break;
            for (run_.restore(start); run_.now() < lastHitTick - lead;) run_.step(plan.buttonsHeldAt(run_.now()));
            const State fork = run_.state();
            DodgePlan longer = plan;
            longer.steps.push_back({fork.tick});
            for (const DodgeButtonSequence& dodgeInput : dodgeInputs_) {
                longer.steps.back().dodgeInput = dodgeInput;
                if (auto whole = completePlan(longer, fork, struckBy)) return whole;
            }
        }
        return std::nullopt;
    }

    /// Later steps are tried only at a few ticks, so a plan of several steps may still work when delayed as a whole.
    DodgePlan delayWhileSafe(DodgePlan plan) {
        while (plan.waitTicks() + 1 < std::ssize(idleStates_)) {
            DodgePlan later = plan.delayedByOneTick();
            run_.restore(idleStates_[static_cast<std::size_t>(later.waitTicks())]);
            if (!runDodgePlan(run_, later)) break;
            plan = std::move(later);
        }
        return plan;
    }

    FairnessTrialRun run_;
    const LabJob* job_;
    std::vector<DodgeButtonSequence> dodgeInputs_;
    /// The state after each wait, up to the hit.
    std::vector<State> idleStates_;
    bool hitsIdlePlayer_ = false;
    int initialAttackCount_ = 0;
};

} // namespace

Buttons DodgePlan::buttonsHeldAt(Tick tick) const {
    Buttons held;
    for (const auto& [from, dodgeInput] : steps)
        if (tick >= from)
            held =
                tick - from < dodgeInput.firstButtonsDurationTicks ? dodgeInput.firstButtons : dodgeInput.laterButtons;
    return held;
}

DodgeKindSet DodgePlan::dodgeKinds() const {
    DodgeKindSet all;
    for (const Step& step : steps) all = all | step.dodgeInput.dodgeKinds;
    return all;
}

DodgePlan DodgePlan::delayedByOneTick() const {
    DodgePlan later = *this;
    for (Step& step : later.steps) ++step.from;
    return later;
}

bool runDodgePlan(FairnessTrialRun& run, const DodgePlan& plan) {
    while (!run.wasPlayerHit() && !run.isThreatOver()) run.step(plan.buttonsHeldAt(run.now()));
    return !run.wasPlayerHit();
}

DodgeSearchResult searchDodgePlans(const FairnessTrial& trial, Tick humanReactionSeconds, const LabJob& job) {
    DodgeSearcher searcher{trial, job};
    DodgeSearchResult search{.hitsIdlePlayer = searcher.hitsIdlePlayer()};
    if (const auto latest = search.hitsIdlePlayer ? searcher.latest() : std::nullopt) {
        search.dodgePlans.push_back(*latest);
        search.dodgeKinds = latest->dodgeKinds();
        searcher.addAlternativeDodges(search, latest->waitTicks() >= humanReactionSeconds ? humanReactionSeconds : 0,
                                      latest->waitTicks());
    }
    return search;
}

} // namespace ledgehound
