#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/hud/boss_health_bar.hpp>
#include <ledgehound/view/hud/control_hints.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehound {
namespace {

constexpr double damageTrailDelaySeconds = 0.6;
constexpr double damageTrailDrainPerSecond = 0.3;
constexpr Tick bossBarFlashTicks = 4;
/// More would cover the fight.
constexpr std::size_t maxBossBars = 4;

SpriteTexture paintBossBarBorder(const DrawContext& screen, Vec2 size) {
    const auto lozenge = [&](double margin) {
        const Vec2 half = size / 2 + Vec2{margin, margin};
        const double tip = half.x + 1.6 * half.y;
        return Canvas::Points{{-tip, 0}, {-half.x, half.y}, half, {tip, 0}, {half.x, -half.y}, {-half.x, -half.y}};
    };
    Canvas canvas(Box::fromCentre({}, size).expanded({2.4 * size.y, 0.6 * size.y}), 1);
    canvas.fillPolygon(lozenge(0.5 * size.y), palette::nearBlack);
    canvas.fillPolygon(lozenge(0.34 * size.y), darken(palette::woodLight, 0.25));
    canvas.fillPolygon(lozenge(0.2 * size.y), palette::nearBlack);
    return screen.createTexture(canvas);
}

} // namespace

void BossHealthBar::draw(const DrawContext& screen, const Simulation& simulation, AccessibilityOptions accessibility) {
    const State& state = simulation.state();
    const Tick elapsed = state.tick - std::exchange(lastDrawTick_, state.tick);
    std::vector<const BossFight*> fights;
    for (const BossFight& fight : state.bossFights)
        if (fight.isInProgress() && currentBossPhase(fight, state, simulation.content().data()) &&
            fights.size() < maxBossBars)
            fights.push_back(&fight);
    if (fights.empty() || elapsed < 0) damageTrailFractions_.clear();

    const Box& view = screen.camera().viewport;
    const double em = hudFontSize(screen);
    const std::size_t columns = std::min<std::size_t>(fights.size(), 2);
    const Vec2 size{2 * std::round((columns == 1 ? 0.22 : 0.135) * view.size().x), 2 * std::round(0.4 * em)};
    for (std::size_t index = 0; index < fights.size(); ++index) {
        const std::size_t row = index / columns;
        const double column = static_cast<double>(index % columns) - static_cast<double>(columns - 1) / 2;
        const Vec2 centre{std::round(view.centre().x + column * (size.x + 4 * em)),
                          std::round(view.min.y + (7.4 + 4.2 * static_cast<double>(row)) * em)};
        drawBar(screen, simulation, *fights[index], Box::fromCentre(centre, size), elapsed, accessibility);
    }
}

void BossHealthBar::drawBar(const DrawContext& screen, const Simulation& simulation, const BossFight& fight,
                            const Box& bar, Tick elapsed, AccessibilityOptions accessibility) {
    const State& state = simulation.state();
    const PhaseDef* const phase = currentBossPhase(fight, state, simulation.content().data());
    const Enemy& boss = *state.find(fight.boss);
    double& damageTrailFraction = damageTrailFractions_[fight.boss];
    const EnemyDef& def = simulation.getEnemyDef(boss);

    // It fills up as the fight begins.
    const double filled = fight.phase.value == 0 ? std::min(1.0, 2 * fight.transition.progress(state.tick)) : 1;
    const double fraction = std::clamp(boss.healthState.hp / def.health.hp, 0.0, filled);
    const Tick sinceHit = state.tick - boss.healthState.lastHitTick;
    if (elapsed > 0 && sinceHit > secondsToTicks(damageTrailDelaySeconds))
        damageTrailFraction -= damageTrailDrainPerSecond * secondsIn(elapsed);
    damageTrailFraction = std::max(damageTrailFraction, fraction);

    const double em = hudFontSize(screen);
    const Vec2 size = bar.size();
    const auto xAt = [&](double part) { return std::round(bar.min.x + size.x * part); };
    const auto fill = [&](double part, Range heights, Color color) {
        screen.fillScreenRect(
            {{bar.min.x, bar.min.y + heights.min * size.y}, {xAt(part), bar.min.y + heights.max * size.y}}, color);
    };
    const Color color = accessibility.flashesEnabled && sinceHit < bossBarFlashTicks ? palette::white : phase->color;
    screen.drawTextureOnScreen(
        borderTexture_.get(screen, {size.x, size.y}, [&] { return paintBossBarBorder(screen, size); }), bar.centre());
    fill(1, {0, 1}, palette::rock);
    fill(damageTrailFraction, {0.2, 0.8}, palette::cream);
    fill(fraction, {0, 1}, color);
    fill(fraction, {0, 0.25}, lighten(color, 0.4));
    fill(fraction, {0.75, 1}, darken(color, 0.3));
    for (const PhaseDef& later : std::span{def.boss.phases}.subspan(1)) {
        if (later.hpThreshold <= 0) continue;
        const Box notch = Box::fromCentre({xAt(later.hpThreshold), bar.centre().y}, {std::ceil(em / 8), 2 * size.y});
        screen.fillScreenRect(notch.expanded(std::ceil(em / 10)), palette::nearBlack);
        screen.fillScreenRect(notch, fraction > later.hpThreshold ? palette::cream : palette::rockFace);
    }

    const double y = bar.min.y - 1.9 * em;
    const std::array title{LabelPart{def.boss.title.empty() ? formatIdAsTitle(def.id) : def.boss.title}};
    labelRenderer_.drawLabel(screen, title, {bar.min.x, y},
                             {.fontScale = 1.25, .color = palette::cream, .anchorXFraction = 0}, size.x);
    if (def.boss.phases.size() == 1) return;
    const std::array phaseName{LabelPart{formatIdAsTitle(phase->id)}};
    labelRenderer_.drawLabel(screen, phaseName, {bar.max.x, y},
                             {.fontScale = 1.1, .color = lighten(phase->color, 0.6), .anchorXFraction = 1}, size.x);
}

} // namespace ledgehound
