#include <ledgehound/lab/fairness/trial.hpp>
#include <ledgehound/lab/taping.hpp>

namespace ledgehound {
namespace {

constexpr ActorId attacker{1};
/// Longer than the longest wind-up. Whatever has not hit by then counts as missed.
constexpr Tick longestThreat = 90 * ticksPerSecond;

} // namespace

TrialRun::TrialRun(const FairTrial& trial, Recording* recording)
    : trial_(&trial), recording_(recording), simulation_(trial.quiet, trial.setup) {
    apply(TakeControl{attacker, trial.ability});
    step({Button::Attack});
    apply(TakeControl{playerId});
}

void TrialRun::step(Buttons held) { stepOnTape(simulation_, held, recording_); }

void TrialRun::apply(const Command& command) { applyOnTape(simulation_, command, recording_); }

const Enemy* TrialRun::enemy() const {
    const Enemy* const found = state().find(attacker);
    return found && found->alive() ? found : nullptr;
}

bool TrialRun::spent() const {
    const Enemy* const self = enemy();
    if (!self || !self->arsenal.cast) return true;
    const Cast& cast = *self->arsenal.cast;
    return cast.part == AttackPart::Recovery &&
           simulation_.defOf(*self).abilities[cast.ability.index()].followUp.empty();
}

bool TrialRun::threatOver() const { return (spent() && state().projectiles.empty()) || now() >= longestThreat; }

} // namespace ledgehound
