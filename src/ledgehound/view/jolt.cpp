#include <ledgehound/view/hit_stop.hpp>
#include <ledgehound/view/jolt.hpp>
#include <ledgehound/view/palette.hpp>

#include <cmath>

namespace ledgehound {
namespace {

constexpr double keptEachTick = 0.84;
constexpr double vignetteSeconds = 0.4;

} // namespace

void Jolt::observe(const Simulation& simulation, std::span<const Event> events) {
    tiles_ *= keptEachTick;
    ++age_;
    hurt_ = approach(hurt_, 0, tickSeconds / vignetteSeconds);

    const State& state = simulation.state();
    const double hardest = simulation.content().data().game.feel.shake;
    const auto rumble = [&](Vec2 at) {
        constexpr double feltWithin = 14;
        kick({}, 0.8 * hardest * (1 - distance(at, state.player.body.position) / feltWithin));
    };
    for (const Event& event : events) {
        if (const auto* damaged = event.as<Damaged>(); damaged && isBlow(*damaged)) {
            if (event.actor == playerId) {
                kick(damaged->direction, hardest);
                hurt_ = 1;
            } else if (damaged->source == playerId) {
                kick(damaged->direction, hardest * (damaged->hp > 0 ? 0.4 : 0.8));
            }
        }
        if (const auto* ended = event.as<ShotEnded>(); ended && ended->blast > 0) rumble(ended->at);
        if (event.as<PhaseChanged>()) kick({}, hardest);
    }
    for (const Enemy& enemy : state.enemies)
        if (const auto& cast = enemy.arsenal.cast; cast && cast->onBeat() && cast->technique.blow.amount() > 0 &&
                                                   EnumSet{Effect::Leap, Effect::Shockwave}.has(cast->technique.effect))
            rumble(enemy.body.position);
}

void Jolt::kick(Vec2 direction, double tiles) {
    if (tiles < tiles_) return;
    way_ = direction == Vec2{} ? Vec2{0, -1} : normalized(direction);
    tiles_ = tiles;
    age_ = 0;
}

Camera Jolt::shaken(Camera camera, Comfort comfort) const {
    if (!comfort.shake) return camera;
    const Vec2 swing = way_ * std::cos(1.5 * age_) + Vec2{-way_.y, way_.x} * (0.5 * std::sin(2.3 * age_));
    const Vec2 pixels = swing * (tiles_ * camera.pixelsPerTile);
    camera.centre -= Vec2{std::round(pixels.x), std::round(pixels.y)} / camera.pixelsPerTile;
    return camera;
}

void Jolt::drawVignette(const Screen& screen, Comfort comfort) const {
    if (hurt_ <= 0) return;
    constexpr int bands = 16;
    // Without flashes it swells and ebbs, faintly.
    const double strength = comfort.flashes ? 0.55 * hurt_ : 0.18 * std::sin(radians(180 * hurt_));
    Box outer = screen.camera().viewport;
    const double width = std::ceil(outer.size().y / 190);
    for (int band = bands; band > 0; --band) {
        const Color color = faded(shaded(palette::danger, 0.25), strength * band * band / (bands * bands));
        const Box inner = outer.grown(-width);
        screen.fillPixels({outer.min, {outer.max.x, inner.min.y}}, color);
        screen.fillPixels({{outer.min.x, inner.max.y}, outer.max}, color);
        screen.fillPixels({{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, color);
        screen.fillPixels({{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}}, color);
        outer = inner;
    }
}

} // namespace ledgehound
