#include <ledgehound/core/counted.hpp>
#include <ledgehound/view/gauges.hpp>
#include <ledgehound/view/landmarks.hpp>
#include <ledgehound/view/palette.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr int mostHearts = 12;
constexpr double pulseSeconds = 0.45;

/// An empty heart is a hollow rim, and the red of a part of one ends in a straight edge.
Picture paintHeart(const Screen& screen, int quarters, double pixels) {
    const Canvas::Points outline{{0, -0.46}, {0, -0.46}, {0.52, 0},    {0.47, 0.43},  {0.1, 0.43},
                                 {0, 0.22},  {0, 0.22},  {-0.1, 0.43}, {-0.47, 0.43}, {-0.52, 0}};
    Canvas canvas(Box{}.grown(0.65 * pixels), 1);
    canvas.placed({}, 0, {pixels, pixels}, [&] {
        canvas.blob(outline, palette::muted);
        canvas.placed({}, 0, {0.8, 0.78}, [&] { canvas.blob(outline, palette::rock); });
        canvas.setInside(true);
        if (quarters > 0)
            canvas.gradient(cornersOf({{-0.5, -0.5}, {-0.5 + 0.25 * quarters, 0.5}}), {0, 0.3}, palette::health,
                            {0, -0.5}, Color::hex(0xb8244f));
        if (quarters > 1) canvas.ellipse({-0.26, 0.22}, {0.1, 0.075}, faded(palette::cream, 0.9));
    });
    canvas.outline(pixels / 15, palette::ink);
    return screen.keep(canvas);
}

/// Counts up quickly at first and then one by one. It falls at once.
double countedUp(double shown, int real, double seconds) {
    return std::min<double>(real, shown + std::max(14.0, 7 * (real - shown)) * seconds);
}

} // namespace

void Gauges::draw(const Screen& screen, Captions& captions, const Simulation& simulation,
                  std::optional<double> elapsed) {
    const State& state = simulation.state();
    const Purse& purse = state.fortune.purse;
    coins_ = elapsed ? countedUp(coins_, purse.coins, *elapsed) : purse.coins;
    points_ = elapsed ? countedUp(points_, purse.points, *elapsed) : purse.points;
    if (!elapsed) lostAt_ = wardedUntil_ = longAgo;
    if (elapsed && state.player.vitals.hp < hp_) {
        hpBeforeLoss_ = hp_;
        lostAt_ = state.tick;
    }
    hp_ = state.player.vitals.hp;

    drawHealth(screen, captions, simulation);
    drawPurse(screen, captions, state.fortune);
    if (state.player.alive()) drawTimers(screen, captions, simulation);
}

void Gauges::drawHealth(const Screen& screen, Captions& captions, const Simulation& simulation) {
    const double em = hudEm(screen);
    const double full = simulation.content().data().player.health.hp;
    const double pulse = secondsIn(simulation.state().tick - lostAt_) / pulseSeconds;
    Vec2 at = screen.camera().viewport.min + Vec2{2.6, 2.4} * em;
    const auto stamp = [&](double share, double swell, double opacity) {
        const int quarters = share >= 1 ? 4 : static_cast<int>(std::clamp(std::ceil(share * 4), 0.0, 3.0));
        const int pixels = static_cast<int>(2.2 * em * (1 + std::round(swell * 10) / 10));
        screen.put(hearts_.get(screen, {quarters, pixels}, [&] { return paintHeart(screen, quarters, pixels); }), at, 1,
                   faded(palette::white, opacity));
    };
    const auto heart = [&](double share, double before) {
        stamp(share, 0, 1);
        if (pulse < 1 && std::min(before, 1.0) > std::max(share, 0.0))
            stamp(before, comfort_.flashes ? std::sqrt(pulse) : 0, 1 - pulse);
        at.x += std::round(2.45 * em);
    };
    if (full <= mostHearts) {
        for (int index = 0; index < full; ++index) heart(hp_ - index, hpBeforeLoss_ - index);
        return;
    }
    heart(hp_ / full, hpBeforeLoss_ / full);
    captions.write(screen, fmt::format("{:.0f} / {:.0f}", std::ceil(std::max(hp_, 0.0)), std::ceil(full)),
                   at - Vec2{0.8 * em, 0}, {.size = 1.4, .color = palette::cream, .anchor = 0});
}

void Gauges::drawPurse(const Screen& screen, Captions& captions, const Fortune& fortune) {
    const double em = hudEm(screen);
    const int radius = static_cast<int>(em * (coins_ < fortune.purse.coins ? 0.9 : 0.72));
    const auto paint = [&] {
        Canvas canvas(Box{}.grown(1.3 * radius), 1);
        canvas.placed({}, 0, Vec2{5, 5} * radius, [&] { paintCoin(canvas, 0.2); });
        return screen.keep(canvas);
    };
    Vec2 at = screen.camera().viewport.min + Vec2{2.6, 4.9} * em;
    screen.put(coin_.get(screen, radius, paint), at);
    at.x += 1.25 * em;
    at.x += 1.2 * em + captions.write(screen, fmt::to_string(static_cast<int>(coins_)), at,
                                      {.size = 1.4, .color = palette::warning, .anchor = 0});
    captions.write(screen,
                   counted(static_cast<int>(points_), "point") +
                       (fortune.difficulty == Difficulty::Hard ? "  ·  Hard" : ""),
                   at, {.size = 1, .color = palette::cream, .anchor = 0});
}

void Gauges::drawTimers(const Screen& screen, Captions& captions, const Simulation& simulation) {
    const double em = hudEm(screen);
    const Tick now = simulation.state().tick;
    const Vitals& vitals = simulation.state().player.vitals;
    // The moment's grace after a hit is not worth a gauge.
    if (vitals.invulnerableUntil != wardedUntil_ &&
        vitals.invulnerableUntil - now > ticksIn(simulation.content().data().player.health.invulnerability)) {
        wardedAt_ = now;
        wardedUntil_ = vitals.invulnerableUntil;
    }

    Vec2 at = screen.camera().viewport.min + Vec2{1.8, 7} * em;
    const auto timer = [&](const std::string& name, Color color, Tick since, Tick until) {
        if (now >= until || until <= since) return;
        captions.write(screen, name, at, {.size = 0.95, .color = color, .anchor = 0});
        const Box bar{at + Vec2{0, 0.8 * em}, at + Vec2{7, 1.1} * em};
        const double left = std::min(1.0, secondsIn(until - now) / secondsIn(until - since));
        screen.fillPixels(bar.grown(1), palette::ink);
        screen.fillPixels({bar.min, {bar.min.x + left * bar.size().x, bar.max.y}}, color);
        at.y += 2.2 * em;
    };
    const auto ailment = [&](const std::string& name, Color color, Status status) {
        timer(name, color, vitals.affliction(status).since, vitals.affliction(status).until);
    };
    timer("Invulnerable", palette::hero, wardedAt_, wardedUntil_);
    ailment("Burning", palette::flame, Status::Burn);
    ailment("Slowed", palette::frost, Status::Slow);
    ailment("Stunned", palette::warning, Status::Stun);
}

} // namespace ledgehound
