#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/view/fx/boss_telegraphs.hpp>
#include <ledgehound/view/fx/phase_transition.hpp>
#include <ledgehound/view/fx/telegraphs.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {
namespace {

/// Lines that repeatedly move out from the centre. They are polygons, which unlike a canvas are cheap at any size.
void drawRadialLines(const DrawContext& screen, Vec2 centre, Range radii, int count, double turns, Color color) {
    const double fraction = turns - std::floor(turns);
    for (int spoke = 0; spoke < count; ++spoke) {
        const Vec2 direction = unitVectorFromDegrees(360.0 * (spoke + 0.5 * std::floor(turns)) / count);
        const Vec2 middle = centre + direction * (radii.min + radii.size() * fraction);
        const Vec2 across = Vec2{-direction.y, direction.x} * 0.07;
        screen.fillConvexPolygon(
            std::array{middle - direction * 0.5, middle + across, middle + direction * 0.5, middle - across},
            withOpacity(color, 1 - fraction));
    }
}

void drawBossAura(const DrawContext& screen, Vec2 centre, double radius, Color color) {
    screen.drawWithCanvas(Box{centre, centre}.expanded(radius),
                          [&](Canvas& canvas) { canvas.drawRadialGlow(centre, radius, color); });
}

} // namespace

void drawBossTelegraphs(const DrawContext& screen, const Simulation& simulation, double blend,
                        AccessibilityOptions accessibility) {
    const State& state = simulation.state();
    const Tick now = state.tick;
    for (const TreeInstance& run : state.trees) {
        const Enemy* const enemy = state.find(run.actor);
        if (!enemy || enemy->isHurtOrStaggered()) continue;
        for (const TelegraphState& telegraph : run.telegraphs)
            if (telegraph.at)
                drawDangerZone(screen, {{*telegraph.at, *telegraph.at}, telegraph.radius},
                               telegraph.tickSpan.progress(now));
        if (const double reach = enemy->body.size.y * 0.7;
            run.animRequest.tickSpan.isActive(now) && run.animRequest.animation == TreeNodeAnimation::Roar)
            drawRadialLines(screen, enemy->body.centre(), {reach, 2 * reach}, 8, 3 * secondsIn(now), palette::cream);
    }
    for (const BossFight& fight : state.bossFights) {
        const PhaseDef* const phase = currentBossPhase(fight, state, simulation.content().data());
        if (!phase || !fight.isInProgress()) continue;
        const Enemy& boss = *state.find(fight.boss);
        Body body = boss.body;
        body.position = lerp(boss.previousPosition, body.position, blend);
        drawBossAura(screen, body.centre(), body.size.y,
                     withOpacity(phase->color, fight.transition.isActive(now) ? 0.8 : 0.4));
        if (fight.transition.isActive(now))
            drawPhaseTransition(screen, *phase, body, fight.transition.progress(now), accessibility);
    }
}

} // namespace ledgehound
