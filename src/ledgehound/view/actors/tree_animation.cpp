#include <ledgehound/view/actors/tree_animation.hpp>

namespace ledgehound {
namespace {

PlaceholderPose poseAtProgress(PlaceholderClip clip, double progress) {
    return {clip, static_cast<int>(std::lround(progress * (PlaceholderPose::frameCount - 1)))};
}

PlaceholderPose computePlaceholderPose(const TelegraphState& telegraphState, Tick now) {
    return poseAtProgress(PlaceholderClip::Windup, telegraphState.tickSpan.progress(now));
}

PlaceholderPose computePlaceholderPose(const AnimRequest& animRequest, Tick now) {
    switch (animRequest.animation) {
    case TreeNodeAnimation::Crouch: return {PlaceholderClip::Dash};
    case TreeNodeAnimation::Swing: return poseAtProgress(PlaceholderClip::Strike, animRequest.tickSpan.progress(now));
    case TreeNodeAnimation::Slump: return poseAtProgress(PlaceholderClip::Recover, animRequest.tickSpan.progress(now));
    case TreeNodeAnimation::Roar: break;
    }
    return {PlaceholderClip::Roar, now * 2 % PlaceholderPose::frameCount};
}

} // namespace

std::optional<PlaceholderPose> findBehaviorTreePose(const Simulation& simulation, const Enemy& enemy) {
    if (enemy.isHurtOrStaggered() || enemy.abilityState.cast) return std::nullopt;
    const auto treeDriven = findBehaviorTreeAnimation(simulation, enemy);
    if (!treeDriven) return std::nullopt;
    return std::visit([&](const auto& shown) { return computePlaceholderPose(shown, simulation.state().tick); },
                      *treeDriven);
}

} // namespace ledgehound
