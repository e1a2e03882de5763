#include <ledgehound/lab/input_plan.hpp>

#include <algorithm>

namespace ledgehound {

Buttons InputPlan::heldAt(Tick tick) const {
    const auto next = std::ranges::upper_bound(steps, tick, {}, &Step::tick);
    if (next == steps.begin()) return {};
    const Buttons held = std::prev(next)->move.held;
    return next != steps.end() && next->tick == tick + 1 ? held.without(next->move.pressed) : held;
}

InputPlan InputPlan::followedBy(const Step& step) const {
    InputPlan longer = *this;
    longer.steps.push_back(step);
    return longer;
}

InputPlan InputPlan::delayedBy(Tick ticks) const {
    InputPlan later = *this;
    for (Step& step : later.steps) step.tick += ticks;
    return later;
}

} // namespace ledgehound
