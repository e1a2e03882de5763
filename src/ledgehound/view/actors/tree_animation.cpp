#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/view/actors/tree_animation.hpp>

namespace ledgehound {
namespace {

Pose poseAtProgress(PoseClip clip, double progress) {
    return {clip, static_cast<int>(std::lround(progress * (Pose::frameCount - 1)))};
}

Pose computePose(const TelegraphState& telegraphState, Tick now) {
    return poseAtProgress(PoseClip::Windup, telegraphState.tickSpan.progress(now));
}

Pose computePose(const AnimRequest& animRequest, Tick now) {
    switch (animRequest.animation) {
    case TreeAnimation::Crouch: return {PoseClip::Dash};
    case TreeAnimation::Swing: return poseAtProgress(PoseClip::Strike, animRequest.tickSpan.progress(now));
    case TreeAnimation::Slump: return poseAtProgress(PoseClip::Recover, animRequest.tickSpan.progress(now));
    case TreeAnimation::Roar: break;
    }
    return {PoseClip::Roar, now * 2 % Pose::frameCount};
}

} // namespace

std::optional<TreeDrivenAnimation> findTreeDrivenAnimation(const Simulation& simulation, const Enemy& enemy) {
    const State& state = simulation.state();
    const Tick now = state.tick;
    const TreeInstance* const run = state.findTreeInstance(enemy.id);
    if (!run) return std::nullopt;
    if (const BossFight* const fight = state.findBossFight(enemy.id); fight && fight->transition.isActive(now)) {
        const PhaseDef* const phase = currentBossPhase(*fight, state, simulation.content().data());
        if (phase && phase->transition != PhaseTransitionEffect::None)
            return AnimRequest{fight->transition, TreeAnimation::Roar};
    }
    // A tree acts in the tick after its time is up, and the wind-up must last until then.
    if (now > 0 && run->telegraphState.tickSpan.isActive(now - 1)) return run->telegraphState;
    if (run->animRequest.tickSpan.isActive(now)) return run->animRequest;
    return std::nullopt;
}

std::optional<Pose> findTreeDrivenPose(const Simulation& simulation, const Enemy& enemy) {
    if (enemy.isHurtOrStaggered() || enemy.abilityState.cast) return std::nullopt;
    const auto treeDriven = findTreeDrivenAnimation(simulation, enemy);
    if (!treeDriven) return std::nullopt;
    return std::visit([&](const auto& shown) { return computePose(shown, simulation.state().tick); }, *treeDriven);
}

} // namespace ledgehound
