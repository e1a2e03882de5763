#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/boss.hpp>
#include <ledgehound/view/palette.hpp>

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

void BossBar::draw(const Screen& screen, const Simulation& simulation) {
    const State& state = simulation.state();
    const Fight* const fight = ragingFight(state);
    const PhaseDef* const phase = fight ? phaseOf(*fight, state, simulation.content().data()) : nullptr;
    if (!phase) return;
    const Enemy& boss = *state.find(fight->boss);
    const EnemyDef& def = simulation.defOf(boss);
    const Box& view = screen.camera().viewport;
    const double em = std::max(11.0, std::round(screen.scale() * 0.255));
    const Box bar = Box::around({view.centre().x, view.min.y + 6.4 * em}, {0.46 * view.size().x, 0.9 * em});
    const auto xAt = [&](double share) { return std::round(bar.min.x + bar.size().x * share); };

    // It fills up as the fight begins.
    const double shown = fight->phase.value == 0 ? std::min(1.0, 2 * fight->transition.progress(state.tick)) : 1;
    const bool struck = state.tick - boss.vitals.hitAt < 5;
    screen.fillPixels(bar.grown(0.25 * em), palette::ink);
    screen.fillPixels(bar, palette::rockFace);
    screen.fillPixels({bar.min, {xAt(std::min(shown, boss.vitals.hp / def.health.hp)), bar.max.y}},
                      struck ? palette::white : phase->color);
    for (const PhaseDef& later : std::span{def.boss.phases}.subspan(1))
        if (const double x = xAt(later.hpThreshold); later.hpThreshold > 0)
            screen.fillPixels({{x - 1, bar.min.y}, {x + 2, bar.max.y}}, palette::ink);

    const double y = bar.min.y - 1.2 * em;
    screen.put(lettering_.line(screen, def.boss.title.empty() ? def.id : def.boss.title, 1.35 * em, palette::cream),
               {bar.min.x, y});
    const Picture name = lettering_.line(screen, phase->id, 1.15 * em, phase->color);
    screen.put(name, {bar.max.x - name.area.size().x, y});
}

} // namespace ledgehound
