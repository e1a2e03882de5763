#include <ledgehound/lab/fair/escape_search.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace ledgehound {
namespace {

/// A combo, or an attack of several hits, may be met with this many dodges.
constexpr std::size_t maxEscapeSteps = 4;
/// How many ticks before a later hit the next dodge may start.
constexpr std::array dodgeLeadTicks{6, 12, 20};

/// The simplest first, since the first that works is the one shown.
std::vector<DodgeInput> makeDodgeInputs(const Data& data) {
    using enum Button;
    const Tick dash = secondsToTicks(data.player.dash.duration);
    constexpr Tick rise = 10;
    std::vector<DodgeInput> all;
    const auto hold = [&](DodgeKindSet dodges, Buttons held) { all.push_back({dodges, held, 0, held}); };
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

class EscapeSearcher {
public:
    EscapeSearcher(const FairnessTrial& trial, const LabJob& job)
        : run_(trial), job_(&job), dodgeInputs_(makeDodgeInputs(trial.passiveContent.data())) {
        for (; !run_.wasPlayerHit() && !run_.isThreatOver() && !job.cancelled(); run_.step({}))
            idleStates_.push_back(run_.state());
        hits_ = run_.wasPlayerHit();
        initialAttackCount_ = countEnemyAttacks();
    }

    bool hits() const { return hits_; }

    /// A dodge may fail when started sooner, but a player can always wait for the right moment. So the longest wait is
    /// that of the last dodge that works, and the waits are tried backward from the hit.
    std::optional<EscapePlan> latest() {
        for (auto wait = static_cast<Tick>(idleStates_.size()) - 1; wait >= 0 && !job_->cancelled(); --wait)
            for (const DodgeInput& dodgeInput : dodgeInputs_)
                if (const auto plan = tryDodge(wait, dodgeInput)) return delayWhileSafe(*plan);
        return std::nullopt;
    }

    /// Adds a plan for each further move that works after a wait from `shortest` to `longest`.
    void addOtherMoves(EscapeSearchResult& search, Tick shortest, Tick longest) {
        constexpr Tick samples = 5;
        const Tick tries = std::min(samples, longest - shortest);
        for (const DodgeInput& dodgeInput : dodgeInputs_)
            for (Tick index = 0; index <= tries && !job_->cancelled(); ++index) {
                if (dodgeInput.dodges.without(search.dodges).empty()) break;
                if (const auto plan =
                        tryDodge(shortest + (longest - shortest) * index / std::max(1, tries), dodgeInput)) {
                    search.dodges = search.dodges | plan->dodges();
                    search.escapes.push_back(*plan);
                }
            }
    }

private:
    /// How many attacks the enemy has begun.
    int countEnemyAttacks() const { return run_.enemy() ? run_.enemy()->abilityState.castCount : 0; }

    std::optional<EscapePlan> tryDodge(Tick wait, const DodgeInput& dodgeInput) {
        return completePlan({{{wait + 1, dodgeInput}}}, idleStates_[static_cast<std::size_t>(wait)],
                            initialAttackCount_);
    }

    /// Extends the plan, whose last step begins at `start`, with steps that dodge the attacks after `attackCount`.
    std::optional<EscapePlan> completePlan(const EscapePlan& plan, const State& start, int attackCount) {
        run_.restore(start);
        if (runEscapePlan(run_, plan)) return plan;
        const int struckBy = countEnemyAttacks();
        if (struckBy <= attackCount || plan.steps.size() == maxEscapeSteps) return std::nullopt;
        const Tick hitAt = run_.now();
        for (const Tick lead : dodgeLeadTicks) {
            if (hitAt - lead <= start.tick || job_->cancelled()) break;
            for (run_.restore(start); run_.now() < hitAt - lead;) run_.step(plan.heldAt(run_.now()));
            const State fork = run_.state();
            EscapePlan longer = plan;
            longer.steps.push_back({fork.tick});
            for (const DodgeInput& dodgeInput : dodgeInputs_) {
                longer.steps.back().dodgeInput = dodgeInput;
                if (auto whole = completePlan(longer, fork, struckBy)) return whole;
            }
        }
        return std::nullopt;
    }

    /// Later steps are tried only at a few ticks, so a plan of several steps may still work when delayed as a whole.
    EscapePlan delayWhileSafe(EscapePlan plan) {
        while (plan.wait() + 1 < std::ssize(idleStates_)) {
            EscapePlan later = plan.delayedByOneTick();
            run_.restore(idleStates_[static_cast<std::size_t>(later.wait())]);
            if (!runEscapePlan(run_, later)) break;
            plan = std::move(later);
        }
        return plan;
    }

    FairnessTrialRun run_;
    const LabJob* job_;
    std::vector<DodgeInput> dodgeInputs_;
    /// The state after each wait, up to the hit.
    std::vector<State> idleStates_;
    bool hits_ = false;
    int initialAttackCount_ = 0;
};

} // namespace

Buttons EscapePlan::heldAt(Tick tick) const {
    Buttons held;
    for (const auto& [from, dodgeInput] : steps)
        if (tick >= from) held = tick - from < dodgeInput.ticks ? dodgeInput.firstButtons : dodgeInput.laterButtons;
    return held;
}

DodgeKindSet EscapePlan::dodges() const {
    DodgeKindSet all;
    for (const Step& step : steps) all = all | step.dodgeInput.dodges;
    return all;
}

EscapePlan EscapePlan::delayedByOneTick() const {
    EscapePlan later = *this;
    for (Step& step : later.steps) ++step.from;
    return later;
}

bool runEscapePlan(FairnessTrialRun& run, const EscapePlan& plan) {
    while (!run.wasPlayerHit() && !run.isThreatOver()) run.step(plan.heldAt(run.now()));
    return !run.wasPlayerHit();
}

EscapeSearchResult searchEscapes(const FairnessTrial& trial, Tick humanReactionSeconds, const LabJob& job) {
    EscapeSearcher searcher{trial, job};
    EscapeSearchResult search{.hits = searcher.hits()};
    if (const auto latest = search.hits ? searcher.latest() : std::nullopt) {
        search.escapes.push_back(*latest);
        search.dodges = latest->dodges();
        searcher.addOtherMoves(search, latest->wait() >= humanReactionSeconds ? humanReactionSeconds : 0,
                               latest->wait());
    }
    return search;
}

} // namespace ledgehound
