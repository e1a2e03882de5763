#include <ledgehound/lab/fair/escape_search.hpp>
#include <ledgehound/lab/hero_moves.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// Within so many ticks before a hit, a move is tried at close intervals. Earlier it is tried at long ones.
constexpr Tick closeSearchTicks = 66;
constexpr Tick longIntervalTicks = 15;
constexpr std::size_t maxEscapeSteps = 40;
/// A step must put off the hit by more than this.
constexpr Tick minGainTicks = 3;
constexpr double nearlyCertainChance = 0.99;
constexpr int roughChanceTries = 16;
constexpr int closeChanceTries = 200;

/// A plan with one more step.
struct PlanExtension {
    InputPlan plan;
    /// `neverTick` if it is an escape.
    Tick hitTick = 0;
    /// The ticks over which its last step does as well.
    Tick widthTicks = 0;
};

class EscapeSearch {
public:
    EscapeSearch(PlanTester& tester, const HumanTiming& timing, EscapeSearchEffort effort)
        : tester_(tester), timing_(timing), effort_(effort) {
        tester.run().restore(tester.trial().start);
        const std::vector<HeroAction> actions = listHeroActions(tester.run().simulation());
        const Facing away = oppositeOf(tester.trial().towardAttacker());
        simpleMoves_ = listSimpleMoves(actions, away);
        laterMoves_ = isThorough() ? listCombinedMoves(actions, away) : simpleMoves_;
        if (!isThorough()) laterMoves_.emplace_back();
    }

    std::vector<Escape> run() {
        std::vector<PlanExtension> partial;
        for (const ButtonMove& move : simpleMoves_) {
            if (!isThorough() && hasChance(nearlyCertainChance)) break;
            if (auto extension = extend(tester_.idle(), move, isThorough() ? 1 : 3);
                extension && !tryAddEscape(*extension))
                partial.push_back(std::move(*extension));
        }
        for (const PlanExtension& first : partial)
            if (!hasChance(0.9) && !first.plan.steps[0].move.pressed.empty()) repeatMove(first);
        if (!hasChance(0.8)) combineMoves(std::move(partial));
        if (isThorough()) addRandomEscapes();
        std::ranges::stable_sort(escapes_, std::greater{}, &Escape::dodgeChance);
        return std::move(escapes_);
    }

private:
    bool isThorough() const { return effort_ == EscapeSearchEffort::Thorough; }

    bool hasChance(double chance) const {
        return tester_.isCancelled() ||
               std::ranges::any_of(escapes_, [&](const Escape& each) { return each.dodgeChance >= chance; });
    }

    bool tryAddEscape(const PlanExtension& extension) {
        const InputPlan& plan = extension.plan;
        if (extension.hitTick != neverTick) return false;
        if (effort_ == EscapeSearchEffort::First) {
            escapes_.push_back({plan, 1});
        } else if (isThorough()) {
            escapes_.push_back(makeRefinedEscape(tester_, plan, timing_));
        } else {
            double chance = estimateDodgeChance(tester_, plan, timing_, roughChanceTries);
            if (chance < 1 && chance > 0.5) chance = estimateDodgeChance(tester_, plan, timing_, 4 * roughChanceTries);
            escapes_.push_back({plan, chance});
        }
        return true;
    }

    std::vector<Tick> listStartTicks(const PlanAttempt& base, Tick interval) const {
        const Tick hit = base.hitTick.value_or(0);
        std::vector<Tick> ticks;
        Tick tick = base.plan.steps.empty() ? timing_.earliestTick : base.plan.steps.back().tick + 2;
        if (base.plan.steps.empty())
            while (tick - interval >= timing_.earliestTickWithError(tester_.trial())) tick -= interval;
        while (tick <= hit) {
            ticks.push_back(tick);
            tick += tick >= timing_.earliestTick && tick + longIntervalTicks < hit - closeSearchTicks
                        ? longIntervalTicks
                        : interval;
        }
        return ticks;
    }

    /// Adds the move in the middle of the longest run of ticks from which it puts off the hit the most.
    std::optional<PlanExtension> extend(const PlanAttempt& base, const ButtonMove& move, Tick interval) {
        const std::vector<Tick> ticks = listStartTicks(base, interval);
        std::vector<Tick> hits;
        Tick latestHit = 0;
        for (const Tick tick : ticks) {
            hits.push_back(tester_.findHitTick(base.plan.followedBy({tick, move}), base).value_or(neverTick));
            if (tick >= timing_.earliestTick) latestHit = std::max(latestHit, hits.back());
        }
        if (latestHit <= base.hitTick.value_or(0) + minGainTicks) return std::nullopt;
        std::optional<PlanExtension> best;
        const Tick enough = latestHit == neverTick ? neverTick : latestHit - (latestHit - base.hitTick.value_or(0)) / 4;
        for (std::size_t first = 0, last = 0; last < ticks.size(); ++last) {
            if (hits[last] < enough) first = last + 1;
            if (first > last || ticks[last] < timing_.earliestTick ||
                (best && ticks[last] - ticks[first] < best->widthTicks))
                continue;
            const auto middle = static_cast<std::size_t>(
                std::ranges::lower_bound(ticks, std::max(timing_.earliestTick, (ticks[first] + ticks[last]) / 2)) -
                ticks.begin());
            best = {base.plan.followedBy({ticks[middle], move}), hits[middle], ticks[last] - ticks[first]};
        }
        return best;
    }

    /// The answer to a series of hits is often the same move each time.
    void repeatMove(const PlanExtension& first) {
        PlanAttempt attempt = tester_.attempt(first.plan, tester_.idle());
        while (attempt.plan.steps.size() < maxEscapeSteps) {
            const auto extension = extend(attempt, first.plan.steps[0].move, 3);
            if (!extension || tryAddEscape(*extension)) return;
            attempt = tester_.attempt(extension->plan, attempt);
        }
    }

    /// A beam search, which goes on with the plans that last the longest.
    void combineMoves(std::vector<PlanExtension> beam) {
        const std::size_t width = isThorough() ? 4 : 2;
        const std::int64_t lastStep = tester_.run().stepCount() + (isThorough() ? 600'000 : 40'000);
        while (!beam.empty() && beam.front().plan.steps.size() < maxEscapeSteps) {
            std::ranges::stable_sort(beam, std::greater{},
                                     [](const PlanExtension& each) { return each.hitTick + each.widthTicks; });
            beam.resize(std::min(beam.size(), width));
            for (const PlanExtension& parent : std::exchange(beam, {})) {
                const PlanAttempt attempt = tester_.attempt(parent.plan, tester_.idle());
                for (const ButtonMove& move : laterMoves_) {
                    if (hasChance(0.9) || tester_.run().stepCount() > lastStep) return;
                    const bool keepsJump = move.held.has(Button::Jump) && !move.pressed.has(Button::Jump);
                    if (keepsJump && !parent.plan.steps.back().move.held.has(Button::Jump)) continue;
                    if (auto extension = extend(attempt, move, 4); extension && !tryAddEscape(*extension))
                        beam.push_back(std::move(*extension));
                }
            }
        }
    }

    /// These find escapes whose first step gains nothing by itself.
    void addRandomEscapes() {
        constexpr int rounds = 6;
        constexpr int triesInRound = 300;
        Random random{};
        for (int round = 0; round < rounds && !hasChance(0.8); ++round)
            if (const auto plan = findRandomEscape(tester_, timing_.earliestTick, triesInRound, random))
                escapes_.push_back(makeRefinedEscape(tester_, *plan, timing_));
    }

    PlanTester& tester_;
    HumanTiming timing_;
    EscapeSearchEffort effort_;
    std::vector<ButtonMove> simpleMoves_;
    std::vector<ButtonMove> laterMoves_;
    std::vector<Escape> escapes_;
};

} // namespace

std::vector<Escape> findEscapes(PlanTester& tester, const HumanTiming& timing, EscapeSearchEffort effort) {
    if (!tester.idle().hitTick) return {{{}, 1}};
    return EscapeSearch{tester, timing, effort}.run();
}

Escape makeRefinedEscape(PlanTester& tester, const InputPlan& plan, const HumanTiming& timing) {
    const InputPlan refined = refineEscape(tester, plan, timing);
    const bool isHopeless =
        estimateDodgeChance(tester, refined, timing, roughChanceTries) < 0.3 && refined.steps.size() > 1;
    return {refined,
            estimateDodgeChance(tester, refined, timing, isHopeless ? 2 * roughChanceTries : closeChanceTries)};
}

InputPlan findLatestEscape(PlanTester& tester, const InputPlan& knownEscape) {
    const auto delayWhileSafe = [&](InputPlan plan) {
        while (plan.startTick() < tester.idle().hitTick.value_or(0) && tester.escapes(plan.delayedBy(1)))
            plan = plan.delayedBy(1);
        return plan;
    };
    tester.run().restore(tester.trial().start);
    std::vector<ButtonMove> moves =
        listSimpleMoves(listHeroActions(tester.run().simulation()), oppositeOf(tester.trial().towardAttacker()));
    for (Tick tick = tester.idle().hitTick.value_or(0); tick > knownEscape.startTick(); --tick)
        for (const ButtonMove& move : moves) {
            InputPlan plan = knownEscape;
            std::erase_if(plan.steps, [&](const InputPlan::Step& step) { return step.tick <= tick; });
            plan.steps.insert(plan.steps.begin(), {tick, move});
            if (tester.escapes(plan)) return delayWhileSafe(plan);
        }
    return delayWhileSafe(knownEscape);
}

std::optional<InputPlan> findRandomEscape(PlanTester& tester, Tick earliestTick, int tries, Random& random) {
    const Tick hit = tester.idle().hitTick.value_or(0);
    if (earliestTick > hit) return std::nullopt;
    tester.run().restore(tester.trial().start);
    const std::vector<ButtonMove> moves = listCombinedMoves(listHeroActions(tester.run().simulation()), Facing::Left);
    for (int count = 0; count < tries; ++count) {
        constexpr std::array longestHolds{6, 16, 40};
        const int longestHold = longestHolds[random.next() % longestHolds.size()];
        const int steps = random.chance(0.5) ? random.intBetween(2, 4) : static_cast<int>(maxEscapeSteps);
        InputPlan plan;
        Tick tick =
            random.chance(0.3) ? earliestTick : random.intBetween(std::max(earliestTick, hit - closeSearchTicks), hit);
        for (; std::ssize(plan.steps) < steps; tick += random.intBetween(2, longestHold)) {
            ButtonMove move = moves[random.next() % moves.size()];
            if (random.chance(0.15)) move.held.set(Button::Run, false);
            plan.steps.push_back({tick, move});
        }
        if (tester.escapes(plan)) return plan;
    }
    return std::nullopt;
}

} // namespace ledgehound
