#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/portents.hpp>

namespace ledgehound {
namespace {

/// Spokes that fly out from the centre again and again. Polygons are cheap at any size, where a canvas is not.
void drawSpokes(const Screen& screen, Vec2 centre, Range radii, int count, double turns, Color color) {
    const double share = turns - std::floor(turns);
    for (int spoke = 0; spoke < count; ++spoke) {
        const Vec2 way = heading(360.0 * (spoke + 0.5 * std::floor(turns)) / count);
        const Vec2 middle = centre + way * (radii.min + radii.size() * share);
        const Vec2 across = Vec2{-way.y, way.x} * 0.07;
        screen.fillConvex(std::array{middle - way * 0.5, middle + across, middle + way * 0.5, middle - across},
                          faded(color, 1 - share));
    }
}

void drawQuake(const Screen& screen, Vec2 feet, double progress, Color color) {
    constexpr int shards = 9;
    for (int shard = 1; shard <= shards; ++shard) {
        const double rise = std::sin(radians(180 * std::clamp(progress * 2.2 - 1.2 * shard / shards, 0.0, 1.0)));
        for (const double side : {-1, 1}) {
            const Vec2 base = feet + Vec2{side * (0.6 + 0.55 * shard), 0};
            const Vec2 tip = base + Vec2{0.2 * side, shard % 2 == 0 ? 1.5 : 0.9} * rise;
            screen.fillConvex(std::array{base - Vec2{0.22, 0}, base + Vec2{0.22, 0}, tip}, faded(color, 0.6));
        }
    }
}

void drawFlourish(const Screen& screen, const PhaseDef& phase, const Body& body, double progress, Comfort comfort) {
    const double reach = body.size.y * 0.7;
    if (phase.transition == Flourish::Quake) drawQuake(screen, body.position, progress, phase.color);
    if (phase.transition == Flourish::Flare && comfort.flashes)
        screen.fillPixels(screen.camera().viewport, faded(phase.color, 0.35 * (1 - progress)));
    if (phase.transition != Flourish::None)
        drawSpokes(screen, body.centre(), {reach, reach + 3}, 16, 3 * progress, phase.color);
}

void drawAura(const Screen& screen, Vec2 centre, double radius, Color color) {
    screen.sketch(Box{centre, centre}.grown(radius), [&](Canvas& canvas) { canvas.glow(centre, radius, color); });
}

} // namespace

void drawPortents(const Screen& screen, const Simulation& simulation, double blend, Comfort comfort) {
    const State& state = simulation.state();
    const Tick now = state.tick;
    for (const TreeRun& run : state.trees) {
        const Enemy* const enemy = state.find(run.actor);
        if (!enemy || enemy->reeling()) continue;
        if (run.omen.at)
            drawDangerZone(screen, {{*run.omen.at, *run.omen.at}, run.omen.radius}, run.omen.showing.progress(now));
        if (const double reach = enemy->body.size.y * 0.7;
            run.gesture.showing.on(now) && run.gesture.animation == Animation::Roar)
            drawSpokes(screen, enemy->body.centre(), {reach, 2 * reach}, 8, 3 * secondsIn(now), palette::cream);
    }
    for (const Fight& fight : state.fights) {
        const PhaseDef* const phase = phaseOf(fight, state, simulation.content().data());
        if (!phase || !fight.raging()) continue;
        const Enemy& boss = *state.find(fight.boss);
        Body body = boss.body;
        body.position = lerp(boss.previous, body.position, blend);
        drawAura(screen, body.centre(), body.size.y, faded(phase->color, fight.transition.on(now) ? 0.8 : 0.4));
        if (fight.transition.on(now)) drawFlourish(screen, *phase, body, fight.transition.progress(now), comfort);
    }
}

} // namespace ledgehound
