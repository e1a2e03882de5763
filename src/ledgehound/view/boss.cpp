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

void drawMark(const Screen& screen, Vec2 at, double radius, double progress) {
    const Box bounds = Box::around(at, Vec2{2, 2} * radius);
    screen.sketch(Box{{bounds.min.x, at.y}, bounds.max}.grown({0.1, 0.05}), [&](Canvas& canvas) {
        canvas.disc(at, radius, faded(shaded(palette::danger, 0.7), 0.4));
        canvas.disc(at, radius * progress, faded(palette::danger, 0.5));
        canvas.frame(bounds, radius, 0.04, faded(lit(palette::danger, 0.2), 0.9));
    });
}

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

void drawFlourish(const Screen& screen, const PhaseDef& phase, const Body& body, double progress) {
    const double reach = body.size.y * 0.7;
    if (phase.transition == Flourish::Quake) drawQuake(screen, body.position, progress, phase.color);
    if (phase.transition == Flourish::Flare)
        screen.fillPixels(screen.camera().viewport, faded(phase.color, 0.35 * (1 - progress)));
    if (phase.transition != Flourish::None)
        drawSpokes(screen, body.centre(), {reach, reach + 3}, 16, 3 * progress, phase.color);
}

void drawAura(const Screen& screen, Vec2 centre, double radius, Color color) {
    screen.sketch(Box{centre, centre}.grown(radius), [&](Canvas& canvas) { canvas.glow(centre, radius, color); });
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

void drawPortents(const Screen& screen, const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    const Tick now = state.tick;
    for (const TreeRun& run : state.trees) {
        const Enemy* const enemy = state.find(run.actor);
        if (!enemy || enemy->reeling()) continue;
        if (run.omen.at) drawMark(screen, *run.omen.at, run.omen.radius, run.omen.showing.progress(now));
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
        if (fight.transition.on(now)) drawFlourish(screen, *phase, body, fight.transition.progress(now));
    }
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
