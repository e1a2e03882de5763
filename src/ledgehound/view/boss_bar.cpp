#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/boss_bar.hpp>
#include <ledgehound/view/palette.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehound {
namespace {

constexpr double trailWaitSeconds = 0.6;
constexpr double trailSharePerSecond = 0.3;
constexpr Tick flashTicks = 4;

Picture paintFrame(const Screen& screen, Vec2 size) {
    const auto lozenge = [&](double margin) {
        const Vec2 half = size / 2 + Vec2{margin, margin};
        const double tip = half.x + 1.6 * half.y;
        return Canvas::Points{{-tip, 0}, {-half.x, half.y}, half, {tip, 0}, {half.x, -half.y}, {-half.x, -half.y}};
    };
    Canvas canvas(Box::around({}, size).grown({2.4 * size.y, 0.6 * size.y}), 1);
    canvas.polygon(lozenge(0.5 * size.y), palette::ink);
    canvas.polygon(lozenge(0.34 * size.y), shaded(palette::woodLight, 0.25));
    canvas.polygon(lozenge(0.2 * size.y), palette::ink);
    return screen.keep(canvas);
}

} // namespace

void BossBar::draw(const Screen& screen, const Simulation& simulation, Comfort comfort) {
    const State& state = simulation.state();
    const Tick elapsed = state.tick - std::exchange(drawnAt_, state.tick);
    const Fight* const fight = ragingFight(state);
    const PhaseDef* const phase = fight ? phaseOf(*fight, state, simulation.content().data()) : nullptr;
    if (!phase || elapsed < 0) trail_ = 0;
    if (!phase) return;
    const Enemy& boss = *state.find(fight->boss);
    const EnemyDef& def = simulation.defOf(boss);

    // It fills up as the fight begins.
    const double filled = fight->phase.value == 0 ? std::min(1.0, 2 * fight->transition.progress(state.tick)) : 1;
    const double share = std::clamp(boss.vitals.hp / def.health.hp, 0.0, filled);
    const Tick sinceHit = state.tick - boss.vitals.hitAt;
    if (elapsed > 0 && sinceHit > ticksIn(trailWaitSeconds)) trail_ -= trailSharePerSecond * secondsIn(elapsed);
    trail_ = std::max(trail_, share);

    const Box& view = screen.camera().viewport;
    const double em = hudEm(screen);
    const Vec2 size{2 * std::round(0.22 * view.size().x), 2 * std::round(0.4 * em)};
    const Box bar = Box::around({std::round(view.centre().x), std::round(view.min.y + 6.2 * em)}, size);
    const auto xAt = [&](double part) { return std::round(bar.min.x + size.x * part); };
    const auto fill = [&](double part, Range heights, Color color) {
        screen.fillPixels(
            {{bar.min.x, bar.min.y + heights.min * size.y}, {xAt(part), bar.min.y + heights.max * size.y}}, color);
    };
    const Color color = comfort.flashes && sinceHit < flashTicks ? palette::white : phase->color;
    screen.put(frame_.get(screen, {size.x, size.y}, [&] { return paintFrame(screen, size); }), bar.centre());
    fill(1, {0, 1}, palette::rock);
    fill(trail_, {0.2, 0.8}, palette::cream);
    fill(share, {0, 1}, color);
    fill(share, {0, 0.25}, lit(color, 0.4));
    fill(share, {0.75, 1}, shaded(color, 0.3));
    for (const PhaseDef& later : std::span{def.boss.phases}.subspan(1)) {
        if (later.hpThreshold <= 0) continue;
        const Box notch = Box::around({xAt(later.hpThreshold), bar.centre().y}, {std::ceil(em / 8), 2 * size.y});
        screen.fillPixels(notch.grown(std::ceil(em / 10)), palette::ink);
        screen.fillPixels(notch, share > later.hpThreshold ? palette::cream : palette::rockFace);
    }

    const double y = bar.min.y - 1.5 * em;
    captions_.write(screen, def.boss.title.empty() ? def.id : def.boss.title, {bar.min.x, y},
                    {.size = 1.4, .color = palette::cream, .anchor = 0});
    captions_.write(screen, fmt::format("{}  {} / {}", phase->id, fight->phase.index() + 1, def.boss.phases.size()),
                    {bar.max.x, y}, {.size = 1, .color = lit(phase->color, 0.4), .anchor = 1});
}

} // namespace ledgehound
