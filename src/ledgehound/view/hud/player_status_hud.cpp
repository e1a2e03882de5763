#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/sim/actors/player_meter.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/hud/player_status_hud.hpp>
#include <ledgehound/view/world/interactable_renderer.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr int maxHearts = 12;
constexpr double heartPulseSeconds = 0.45;

/// An empty heart is an outline. A partly full one is filled up to a straight edge.
SpriteTexture paintHeart(const DrawContext& screen, int quarters, double pixels) {
    const Canvas::Points outline{{0, -0.46}, {0, -0.46}, {0.52, 0},    {0.47, 0.43},  {0.1, 0.43},
                                 {0, 0.22},  {0, 0.22},  {-0.1, 0.43}, {-0.47, 0.43}, {-0.52, 0}};
    Canvas canvas(Box{}.expanded(0.65 * pixels), 1);
    canvas.withTransform({}, 0, {pixels, pixels}, [&] {
        canvas.fillRoundedPolygon(outline, palette::muted);
        canvas.withTransform({}, 0, {0.8, 0.78}, [&] { canvas.fillRoundedPolygon(outline, palette::rock); });
        canvas.setAlphaLock(true);
        if (quarters > 0)
            canvas.fillGradientPolygon(boxToPolygon({{-0.5, -0.5}, {-0.5 + 0.25 * quarters, 0.5}}), {0, 0.3},
                                       palette::health, {0, -0.5}, Color::fromHex(0xb8244f));
        if (quarters > 1) canvas.fillEllipse({-0.26, 0.22}, {0.1, 0.075}, withOpacity(palette::cream, 0.9));
    });
    canvas.outlineAllDrawn(pixels / 15, palette::nearBlack);
    return screen.createTexture(canvas);
}

/// In ems.
double meterRowHeight(const Simulation& simulation) {
    return simulation.content().data().player.meter.max > 0 ? 1.5 : 0;
}

/// Counts up quickly at first and then one by one. It falls at once.
double animateCounter(double shown, int real, double seconds) {
    return std::min<double>(real, shown + std::max(14.0, 7 * (real - shown)) * seconds);
}

} // namespace

void PlayerStatusHud::draw(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation,
                           std::optional<double> elapsed) {
    const State& state = simulation.state();
    const Wallet& wallet = state.playerProgress.wallet;
    displayedCoins_ = elapsed ? animateCounter(displayedCoins_, wallet.coins, *elapsed) : wallet.coins;
    displayedPoints_ = elapsed ? animateCounter(displayedPoints_, wallet.points, *elapsed) : wallet.points;
    if (!elapsed) hpLostTick_ = itemInvulnerabilityEndTick_ = distantPastTick;
    if (elapsed && state.player.healthState.hp < lastSeenHp_) {
        hpBeforeLoss_ = lastSeenHp_;
        hpLostTick_ = state.tick;
    }
    lastSeenHp_ = state.player.healthState.hp;

    drawHealth(screen, labels, simulation);
    drawMeter(screen, simulation);
    drawCoinsAndScore(screen, labels, simulation);
    if (state.player.alive()) drawStatusTimers(screen, labels, simulation);
}

void PlayerStatusHud::drawHealth(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation) {
    const double em = hudFontSize(screen);
    const double full = simulation.state().player.fullHp;
    const double pulse = secondsIn(simulation.state().tick - hpLostTick_) / heartPulseSeconds;
    Vec2 at = screen.camera().viewport.min + Vec2{2.6, 2.4} * em;
    const auto stamp = [&](double fraction, double swell, double opacity) {
        const int quarters = fraction >= 1 ? 4 : static_cast<int>(std::clamp(std::ceil(fraction * 4), 0.0, 3.0));
        const int pixels = static_cast<int>(2.2 * em * (1 + std::round(swell * 10) / 10));
        screen.drawTextureOnScreen(
            heartTextures_.get(screen, {quarters, pixels}, [&] { return paintHeart(screen, quarters, pixels); }), at, 1,
            withOpacity(palette::white, opacity));
    };
    const auto heart = [&](double fraction, double before) {
        stamp(fraction, 0, 1);
        if (pulse < 1 && std::min(before, 1.0) > std::max(fraction, 0.0))
            stamp(before, accessibility_.flashesEnabled ? std::sqrt(pulse) : 0, 1 - pulse);
        at.x += std::round(2.45 * em);
    };
    if (full <= maxHearts) {
        for (int index = 0; index < full; ++index) heart(lastSeenHp_ - index, hpBeforeLoss_ - index);
        return;
    }
    heart(lastSeenHp_ / full, hpBeforeLoss_ / full);
    labels.drawText(screen, fmt::format("{:.0f} / {:.0f}", std::ceil(std::max(lastSeenHp_, 0.0)), std::ceil(full)),
                    at - Vec2{0.8 * em, 0}, {.fontScale = 1.4, .color = palette::cream, .anchorXFraction = 0});
}

void PlayerStatusHud::drawMeter(const DrawContext& screen, const Simulation& simulation) {
    const PlayerMeterDef& meter = simulation.content().data().player.meter;
    if (meter.max == 0) return;
    const double em = hudFontSize(screen);
    const double filled = readMeter(simulation.state(), simulation.content()) / meter.max * meter.segments;
    const double gap = std::round(0.3 * em);
    const Vec2 size{std::round((14.2 * em + gap) / meter.segments - gap), std::round(0.75 * em)};
    Vec2 corner = screen.camera().viewport.min + Vec2{1.6, 4} * em;
    for (int index = 0; index < meter.segments; ++index, corner.x += size.x + gap) {
        const double part = std::clamp(filled - index, 0.0, 1.0);
        const Color color = part < 1 && meter.segments > 1 ? withOpacity(meter.color, 0.55) : meter.color;
        screen.fillScreenRect(Box{corner, corner + size}.expanded(std::ceil(em / 10)), palette::nearBlack);
        screen.fillScreenRect({corner, corner + size}, palette::rock);
        screen.fillScreenRect({corner, corner + Vec2{part * size.x, size.y}}, color);
        screen.fillScreenRect({corner, corner + Vec2{part * size.x, size.y / 3}}, withOpacity(palette::white, 0.3));
    }
}

void PlayerStatusHud::drawCoinsAndScore(const DrawContext& screen, LabelRenderer& labels,
                                        const Simulation& simulation) {
    const PlayerProgress& playerProgress = simulation.state().playerProgress;
    const double em = hudFontSize(screen);
    const int radius = static_cast<int>(em * (displayedCoins_ < playerProgress.wallet.coins ? 0.9 : 0.72));
    const auto paint = [&] {
        Canvas canvas(Box{}.expanded(1.3 * radius), 1);
        canvas.withTransform({}, 0, Vec2{5, 5} * radius, [&] { paintCoin(canvas, 0.2); });
        return screen.createTexture(canvas);
    };
    Vec2 at = screen.camera().viewport.min + Vec2{2.6, 4.9 + meterRowHeight(simulation)} * em;
    screen.drawTextureOnScreen(coinTextures_.get(screen, radius, paint), at);
    at.x += 1.25 * em;
    at.x += 1.2 * em + labels.drawText(screen, fmt::to_string(static_cast<int>(displayedCoins_)), at,
                                       {.fontScale = 1.4, .color = palette::warning, .anchorXFraction = 0});
    labels.drawText(screen,
                    formatCount(static_cast<int>(displayedPoints_), "point") +
                        (playerProgress.difficulty == Difficulty::Hard ? "  ·  Hard" : ""),
                    at, {.fontScale = 1, .color = palette::cream, .anchorXFraction = 0});
}

void PlayerStatusHud::drawStatusTimers(const DrawContext& screen, LabelRenderer& labels, const Simulation& simulation) {
    const double em = hudFontSize(screen);
    const Tick now = simulation.state().tick;
    const HealthState& healthState = simulation.state().player.healthState;
    // The short invulnerability after a hit gets no gauge.
    if (healthState.invulnerableUntil != itemInvulnerabilityEndTick_ &&
        healthState.invulnerableUntil - now >
            secondsToTicks(simulation.content().data().player.health.invulnerabilitySeconds)) {
        itemInvulnerabilityStartTick_ = now;
        itemInvulnerabilityEndTick_ = healthState.invulnerableUntil;
    }

    Vec2 at = screen.camera().viewport.min + Vec2{1.8, 7 + meterRowHeight(simulation)} * em;
    const auto timer = [&](const std::string& name, Color color, Tick since, Tick until) {
        if (now >= until || until <= since) return;
        labels.drawText(screen, name, at, {.fontScale = 0.95, .color = color, .anchorXFraction = 0});
        const Box bar{at + Vec2{0, 0.8 * em}, at + Vec2{7, 1.1} * em};
        const double left = std::min(1.0, secondsIn(until - now) / secondsIn(until - since));
        screen.fillScreenRect(bar.expanded(1), palette::nearBlack);
        screen.fillScreenRect({bar.min, {bar.min.x + left * bar.size().x, bar.max.y}}, color);
        at.y += 2.2 * em;
    };
    const auto statusTimer = [&](const std::string& name, Color color, StatusKind status) {
        timer(name, color, healthState.statusEffect(status).since, healthState.statusEffect(status).until);
    };
    timer("Invulnerable", palette::player, itemInvulnerabilityStartTick_, itemInvulnerabilityEndTick_);
    statusTimer("Burning", palette::flame, StatusKind::Burn);
    statusTimer("Slowed", palette::frost, StatusKind::Slow);
    statusTimer("Stunned", palette::warning, StatusKind::Stun);
}

} // namespace ledgehound
