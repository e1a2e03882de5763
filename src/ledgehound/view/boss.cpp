#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/boss.hpp>

namespace ledgehound {
namespace {

Pose playing(Clip clip, double progress) {
    return {clip, static_cast<int>(std::lround(progress * (Pose::frames - 1)))};
}

Pose poseOf(const Omen& omen, Tick now) { return playing(Clip::Windup, omen.showing.progress(now)); }

Pose poseOf(const Gesture& gesture, Tick now) {
    switch (gesture.animation) {
    case Animation::Crouch: return {Clip::Dash};
    case Animation::Swing: return playing(Clip::Strike, gesture.showing.progress(now));
    case Animation::Slump: return playing(Clip::Recover, gesture.showing.progress(now));
    case Animation::Roar: break;
    }
    return {Clip::Roar, now * 2 % Pose::frames};
}

} // namespace

std::optional<Directive> directiveOf(const Simulation& simulation, const Enemy& enemy) {
    const State& state = simulation.state();
    const Tick now = state.tick;
    const TreeRun* const run = state.treeOf(enemy.id);
    if (!run) return std::nullopt;
    if (const Fight* const fight = state.fightOf(enemy.id); fight && fight->transition.on(now)) {
        const PhaseDef* const phase = phaseOf(*fight, state, simulation.content().data());
        if (phase && phase->transition != Flourish::None) return Gesture{fight->transition, Animation::Roar};
    }
    // A tree acts in the tick after its time is up, and the wind-up must last until then.
    if (now > 0 && run->omen.showing.on(now - 1)) return run->omen;
    if (run->gesture.showing.on(now)) return run->gesture;
    return std::nullopt;
}

std::optional<Pose> actedPoseOf(const Simulation& simulation, const Enemy& enemy) {
    if (enemy.reeling() || enemy.arsenal.cast) return std::nullopt;
    const auto directive = directiveOf(simulation, enemy);
    if (!directive) return std::nullopt;
    return std::visit([&](const auto& shown) { return poseOf(shown, simulation.state().tick); }, *directive);
}

} // namespace ledgehound
