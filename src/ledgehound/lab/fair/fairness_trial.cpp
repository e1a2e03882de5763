#include <ledgehound/lab/fair/fairness_trial.hpp>
#include <ledgehound/lab/step_and_record.hpp>

namespace ledgehound {
namespace {

constexpr ActorId trialAttackerId{1};
/// Longer than the longest wind-up. Whatever has not hit by then counts as missed.
constexpr Tick maxThreatTicks = 90 * ticksPerSecond;

} // namespace

FairnessTrialRun::FairnessTrialRun(const FairnessTrial& trial, Recording* recording)
    : trial_(&trial), recording_(recording), simulation_(trial.passiveEnemyContent, trial.setup) {
    apply(PossessEnemy{trialAttackerId, trial.ability});
    step({Button::Attack});
    apply(PossessEnemy{playerId});
}

void FairnessTrialRun::step(Buttons held) { stepAndRecord(simulation_, held, recording_); }

void FairnessTrialRun::apply(const Command& command) { applyAndRecord(simulation_, command, recording_); }

const Enemy* FairnessTrialRun::enemy() const {
    const Enemy* const found = state().find(trialAttackerId);
    return found && found->alive() ? found : nullptr;
}

bool FairnessTrialRun::isEnemyComboFinished() const {
    const Enemy* const self = enemy();
    if (!self || !self->abilityState.cast) return true;
    const AbilityCast& cast = *self->abilityState.cast;
    return cast.part == AttackPhase::Recovery &&
           simulation_.getEnemyDef(*self).abilities[cast.ability.index()].followUp.empty();
}

bool FairnessTrialRun::isThreatOver() const {
    return (isEnemyComboFinished() && state().projectiles.empty()) || now() >= maxThreatTicks;
}

} // namespace ledgehound
