#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/boss.hpp>

namespace ledgehound {
namespace {

Pose playing(Clip clip, double progress) {
    return {clip, static_cast<int>(std::lround(progress * (Pose::frames - 1)))};
}
Pose roaring(Tick now) { return {Clip::Roar, now * 2 % Pose::frames}; }

Pose poseOf(const Gesture& gesture, Tick now) {
    switch (gesture.animation) {
    case Animation::Crouch: return {Clip::Dash};
    case Animation::Swing: return playing(Clip::Strike, gesture.showing.progress(now));
    case Animation::Slump: return playing(Clip::Recover, gesture.showing.progress(now));
    case Animation::Roar: break;
    }
    return roaring(now);
}

} // namespace

std::optional<Pose> actedPoseOf(const Simulation& simulation, const Enemy& enemy) {
    const State& state = simulation.state();
    const TreeRun* const run = state.treeOf(enemy.id);
    if (!run || enemy.reeling() || enemy.arsenal.cast) return std::nullopt;
    if (const Fight* const fight = state.fightOf(enemy.id); fight && fight->transition.on(state.tick)) {
        const PhaseDef* const phase = phaseOf(*fight, state, simulation.content().data());
        if (phase && phase->transition != Flourish::None) return roaring(state.tick);
    }
    // A tree acts in the tick after its time is up, and the pose must last until then.
    if (run->omen.showing.on(state.tick - 1)) return playing(Clip::Windup, run->omen.showing.progress(state.tick));
    if (run->gesture.showing.on(state.tick)) return poseOf(run->gesture, state.tick);
    return std::nullopt;
}

} // namespace ledgehound
