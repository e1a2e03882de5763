#include <ledgehound/lab/fairness/escape.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace ledgehound {
namespace {

/// A string, or an attack of several hits, may be met with this many evasions.
constexpr std::size_t mostSteps = 4;
/// How many ticks before a later blow lands another evasion is begun.
constexpr std::array leads{6, 12, 20};

/// The plainest first, since the first that escapes is the one shown.
std::vector<Evasion> evasionsFor(const Data& data) {
    using enum Button;
    const Tick dash = ticksIn(data.player.dash.duration);
    constexpr Tick rise = 10;
    std::vector<Evasion> all;
    const auto hold = [&](Dodges dodges, Buttons held) { all.push_back({dodges, held, 0, held}); };
    hold({Dodge::Walk}, {awayFromEnemy});
    hold({Dodge::Jump}, {Jump});
    hold({Dodge::Jump}, {Down, Jump});
    hold({Dodge::Walk}, {towardEnemy});
    for (const Button way : {awayFromEnemy, towardEnemy}) {
        hold({Dodge::Run}, {way, Run});
        all.push_back({{Dodge::Dash}, {way, Dash}, 1, {}});
        hold({Dodge::Run, Dodge::Jump}, {way, Run, Jump});
        hold({Dodge::Run, Dodge::Dash}, {way, Run, Dash});
        all.push_back({{Dodge::Dash, Dodge::Jump}, {way, Dash}, dash, {way, Run, Jump}});
        all.push_back({{Dodge::Dash, Dodge::Jump}, {way, Run, Jump}, rise, {way, Run, Jump, Dash}});
    }
    hold({Dodge::Strike}, {Attack});
    all.push_back({{Dodge::Dash, Dodge::Strike}, {towardEnemy, Dash}, dash, {Attack}});
    all.push_back({{Dodge::Jump, Dodge::Strike}, {Jump}, 1, {Jump, Down, Attack}});
    return all;
}

class Searcher {
public:
    Searcher(const FairTrial& trial, const LabJob& job)
        : run_(trial), job_(&job), evasions_(evasionsFor(trial.quiet.data())) {
        for (; !run_.playerHit() && !run_.threatOver() && !job.cancelled(); run_.step({}))
            idle_.push_back(run_.state());
        hits_ = run_.playerHit();
        firstBlow_ = blows();
    }

    bool hits() const { return hits_; }

    /// An escape need not work when begun sooner, but a player can always wait for its moment. So the longest wait is
    /// that of the last escape of all, and the waits are tried from the hit backward.
    std::optional<EscapePlan> latest() {
        for (auto wait = static_cast<Tick>(idle_.size()) - 1; wait >= 0 && !job_->cancelled(); --wait)
            for (const Evasion& evasion : evasions_)
                if (const auto plan = attempt(wait, evasion)) return postponed(*plan);
        return std::nullopt;
    }

    /// Adds an escape for each further move that works after a wait from `shortest` to `longest`.
    void addOtherMoves(EscapeSearch& search, Tick shortest, Tick longest) {
        constexpr Tick samples = 5;
        const Tick tries = std::min(samples, longest - shortest);
        for (const Evasion& evasion : evasions_)
            for (Tick index = 0; index <= tries && !job_->cancelled(); ++index) {
                if (evasion.dodges.without(search.dodges).empty()) break;
                if (const auto plan = attempt(shortest + (longest - shortest) * index / std::max(1, tries), evasion)) {
                    search.dodges = search.dodges | plan->dodges();
                    search.escapes.push_back(*plan);
                }
            }
    }

private:
    /// How many blows the enemy has begun.
    int blows() const { return run_.enemy() ? run_.enemy()->arsenal.casts : 0; }

    std::optional<EscapePlan> attempt(Tick wait, const Evasion& evasion) {
        return complete({{{wait + 1, evasion}}}, idle_[static_cast<std::size_t>(wait)], firstBlow_);
    }

    /// The plan, whose last step begins at `start`, with whatever further steps the blows after `blow` call for.
    std::optional<EscapePlan> complete(const EscapePlan& plan, const State& start, int blow) {
        run_.restore(start);
        if (survives(run_, plan)) return plan;
        const int struckBy = blows();
        if (struckBy <= blow || plan.steps.size() == mostSteps) return std::nullopt;
        const Tick hitAt = run_.now();
        for (const Tick lead : leads) {
            if (hitAt - lead <= start.tick || job_->cancelled()) break;
            for (run_.restore(start); run_.now() < hitAt - lead;) run_.step(plan.heldAt(run_.now()));
            const State fork = run_.state();
            EscapePlan longer = plan;
            longer.steps.push_back({fork.tick});
            for (const Evasion& evasion : evasions_) {
                longer.steps.back().evasion = evasion;
                if (auto whole = complete(longer, fork, struckBy)) return whole;
            }
        }
        return std::nullopt;
    }

    /// Later steps are tried only at a few ticks, so a plan of several may still work when put off as a whole.
    EscapePlan postponed(EscapePlan plan) {
        while (plan.wait() + 1 < std::ssize(idle_)) {
            EscapePlan later = plan.aTickLater();
            run_.restore(idle_[static_cast<std::size_t>(later.wait())]);
            if (!survives(run_, later)) break;
            plan = std::move(later);
        }
        return plan;
    }

    TrialRun run_;
    const LabJob* job_;
    std::vector<Evasion> evasions_;
    /// The state after each wait, up to the hit.
    std::vector<State> idle_;
    bool hits_ = false;
    int firstBlow_ = 0;
};

} // namespace

Buttons EscapePlan::heldAt(Tick tick) const {
    Buttons held;
    for (const auto& [from, evasion] : steps)
        if (tick >= from) held = tick - from < evasion.ticks ? evasion.first : evasion.then;
    return held;
}

Dodges EscapePlan::dodges() const {
    Dodges all;
    for (const Step& step : steps) all = all | step.evasion.dodges;
    return all;
}

EscapePlan EscapePlan::aTickLater() const {
    EscapePlan later = *this;
    for (Step& step : later.steps) ++step.from;
    return later;
}

bool survives(TrialRun& run, const EscapePlan& plan) {
    while (!run.playerHit() && !run.threatOver()) run.step(plan.heldAt(run.now()));
    return !run.playerHit();
}

EscapeSearch searchEscapes(const FairTrial& trial, Tick humanReaction, const LabJob& job) {
    Searcher searcher{trial, job};
    EscapeSearch search{.hits = searcher.hits()};
    if (const auto latest = search.hits ? searcher.latest() : std::nullopt) {
        search.escapes.push_back(*latest);
        search.dodges = latest->dodges();
        searcher.addOtherMoves(search, latest->wait() >= humanReaction ? humanReaction : 0, latest->wait());
    }
    return search;
}

} // namespace ledgehound
