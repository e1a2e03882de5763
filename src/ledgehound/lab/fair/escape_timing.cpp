#include <ledgehound/lab/fair/escape_timing.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace ledgehound {
namespace {

/// The standard normal distribution function, within 2e-7 (Abramowitz and Stegun, 26.2.19). Unlike the C library's, it
/// gives the same bits everywhere.
double normalCdf(double x) {
    double power = 0;
    for (const double factor : {0.000005383, 0.0000488906, 0.0000380036, 0.0032776263, 0.0211410061, 0.049867347, 1.0})
        power = power * std::abs(x) + factor;
    for (int squaring = 0; squaring < 4; ++squaring) power *= power;
    return x < 0 ? 0.5 / power : 1 - 0.5 / power;
}

/// One error for each try, in whole ticks, from evenly spaced quantiles of the normal distribution.
std::vector<Tick> listTimingErrors(double deviationTicks, int tries) {
    std::vector<Tick> errors;
    auto error = static_cast<Tick>(-5 * deviationTicks);
    for (int index = 0; index < tries; ++index) {
        while (deviationTicks > 0 && normalCdf((error + 0.5) / deviationTicks) < (index + 0.5) / tries) ++error;
        errors.push_back(error);
    }
    return errors;
}

void dropNeedlessInputs(PlanTester& tester, InputPlan& escape) {
    for (std::size_t index = escape.steps.size(); index-- > 0 && escape.steps.size() > 1;) {
        InputPlan shorter = escape;
        shorter.steps.erase(shorter.steps.begin() + static_cast<std::ptrdiff_t>(index));
        if (tester.escapes(shorter)) escape = std::move(shorter);
    }
    using enum Button;
    for (std::size_t index = 0; index < escape.steps.size(); ++index)
        for (const Buttons group :
             {Buttons{Attack, Parry, Cast, Heal, Interact, Up, Down}, {Up, Down}, {Dash}, {Jump}, {Left, Right, Run}}) {
            InputPlan plainer = escape;
            ButtonMove& move = plainer.steps[index].move;
            move = {move.held.without(group), move.pressed.without(group)};
            if (plainer != escape && tester.escapes(plainer)) escape = std::move(plainer);
        }
}

/// Each plan meets other random draws.
int countEscapesByGuess(PlanTester& tester, std::span<const InputPlan> plans) {
    TrialSnapshot start = tester.trial().start;
    int escaped = 0;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        if (Enemy* const attacker = start.state.find(tester.trial().attacker))
            attacker->random = Random{mixBits(index)};
        tester.run().restore(start);
        escaped += tester.run().finish(plans[index]) ? 1 : 0;
    }
    return escaped;
}

/// Moves the steps from `first` up to `end` together.
void centreSteps(PlanTester& tester, InputPlan& escape, std::size_t first, std::size_t end, const HumanTiming& timing) {
    const auto reach = static_cast<Tick>(5 * timing.errorTicks) + 1;
    const auto shifted = [&](Tick ticks) {
        InputPlan plan = escape;
        for (std::size_t index = first; index < end; ++index) plan.steps[index].tick += ticks;
        return plan;
    };
    const Tick tick = escape.steps[first].tick;
    const Tick least =
        (first > 0 ? escape.steps[first - 1].tick + 1 : timing.earliestTickWithError(tester.trial())) - tick;
    const Tick most = end < escape.steps.size() ? escape.steps[end].tick - 1 - escape.steps[end - 1].tick : reach;
    Tick sooner = 0;
    Tick later = 0;
    while (sooner > std::max(least, -reach) && tester.escapes(shifted(sooner - 1))) --sooner;
    while (later < std::min(most, reach) && tester.escapes(shifted(later + 1))) ++later;
    escape = shifted(std::max((sooner + later) / 2, timing.earliestTick - tick));
}

} // namespace

double estimateDodgeChance(PlanTester& tester, const InputPlan& plan, const HumanTiming& timing, int tries) {
    std::vector<InputPlan> plans(static_cast<std::size_t>(tries), plan);
    std::vector<Tick> errors = listTimingErrors(timing.errorTicks, tries);
    Random random{};
    for (std::size_t step = 0; step < plan.steps.size(); ++step)
        for (std::size_t index = 0; index < plans.size(); ++index) {
            // Each step takes the errors in another order.
            std::swap(errors[index], errors[index + random.next() % (errors.size() - index)]);
            std::vector<InputPlan::Step>& steps = plans[index].steps;
            steps[step].tick = std::max(steps[step].tick + errors[index],
                                        step > 0 ? steps[step - 1].tick + 1 : tester.trial().firstAnswerTick);
        }
    const Tick reactionTicks = timing.earliestTick - tester.trial().firstAnswerTick;
    if (const auto end = tester.trial().randomPauseEndTick;
        end && !plan.steps.empty() && plan.startTick() < *end + reactionTicks)
        return static_cast<double>(countEscapesByGuess(tester, plans)) / tries;
    std::map<InputPlan, int> counts;
    for (const InputPlan& each : plans) ++counts[each];
    int escaped = 0;
    for (const auto& [each, count] : counts) escaped += tester.escapes(each) ? count : 0;
    return static_cast<double>(escaped) / tries;
}

TickSpan findEscapeWindow(PlanTester& tester, const InputPlan& escape, Tick earliestTick) {
    const auto worksFrom = [&](Tick tick) { return tester.escapes(escape.delayedBy(tick - escape.startTick())); };
    TickSpan window{escape.startTick(), escape.startTick() + 1};
    while (window.from > earliestTick && worksFrom(window.from - 1)) --window.from;
    while (window.until <= tester.idle().hitTick.value_or(0) && worksFrom(window.until)) ++window.until;
    return window;
}

InputPlan refineEscape(PlanTester& tester, InputPlan escape, const HumanTiming& timing) {
    dropNeedlessInputs(tester, escape);
    const std::size_t count = escape.steps.size();
    for (std::size_t index = 0; index < count; ++index) {
        centreSteps(tester, escape, index, count, timing);
        if (index + 1 < count) centreSteps(tester, escape, index, index + 1, timing);
    }
    return escape;
}

} // namespace ledgehound
