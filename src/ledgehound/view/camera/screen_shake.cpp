#include <ledgehound/view/camera/screen_shake.hpp>
#include <ledgehound/view/fx/hit_stop.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <cmath>

namespace ledgehound {
namespace {

constexpr double shakeDecayPerTick = 0.84;
constexpr double vignetteSeconds = 0.4;

bool isGroundSlam(const AbilityDef& ability) {
    return EnumSet{AbilityEffect::Leap, AbilityEffect::Shockwave}.has(findMainEffect(ability)) &&
           ability.params.payload.isHarmful();
}

} // namespace

void ScreenShake::observe(const Simulation& simulation, std::span<const Event> events) {
    amplitudeTiles_ *= shakeDecayPerTick;
    ++ticksSinceImpulse_;
    vignetteStrength_ = moveToward(vignetteStrength_, 0, secondsPerTick / vignetteSeconds);

    const State& state = simulation.state();
    const double hardest = simulation.content().data().game.feel.maxShakeDistance;
    const auto rumble = [&](Vec2 at) {
        constexpr double feltWithin = 14;
        addImpulse({}, 0.8 * hardest * (1 - distance(at, state.player.body.position) / feltWithin));
    };
    for (const Event& event : events) {
        if (const auto* damaged = event.as<ActorDamaged>(); damaged && isDirectHit(*damaged)) {
            if (event.actor == playerId) {
                addImpulse(damaged->direction, hardest);
                vignetteStrength_ = 1;
            } else if (damaged->source == playerId) {
                addImpulse(damaged->direction, hardest * (damaged->hp > 0 ? 0.4 : 0.8));
            }
        }
        if (const auto* ended = event.as<ProjectileEnded>(); ended && ended->blastRadius > 0) rumble(ended->at);
        if (event.as<BossPhaseChanged>()) addImpulse({}, hardest);
        if (const auto* cue = event.as<CuePlayed>(); cue && cue->look == CueLook::Shake) rumble(cue->at);
    }
    for (const Enemy& enemy : state.enemies)
        if (const auto& cast = enemy.abilityState.cast; cast && cast->swing.until > 0 &&
                                                        cast->swing.from == cast->age &&
                                                        isGroundSlam(cast->definition(simulation.movesets())))
            rumble(enemy.body.position);
}

void ScreenShake::addImpulse(Vec2 direction, double tiles) {
    if (tiles < amplitudeTiles_) return;
    direction_ = direction == Vec2{} ? Vec2{0, -1} : normalized(direction);
    amplitudeTiles_ = tiles;
    ticksSinceImpulse_ = 0;
}

Camera ScreenShake::applyTo(Camera camera, AccessibilityOptions accessibility) const {
    if (!accessibility.screenShakeEnabled) return camera;
    const Vec2 swing = direction_ * std::cos(1.5 * ticksSinceImpulse_) +
                       Vec2{-direction_.y, direction_.x} * (0.5 * std::sin(2.3 * ticksSinceImpulse_));
    const Vec2 pixels = swing * (amplitudeTiles_ * camera.pixelsPerTile);
    camera.centre -= Vec2{std::round(pixels.x), std::round(pixels.y)} / camera.pixelsPerTile;
    return camera;
}

void ScreenShake::drawDamageVignette(const DrawContext& screen, AccessibilityOptions accessibility) const {
    if (vignetteStrength_ <= 0) return;
    constexpr int bands = 16;
    // With flashes off, it fades in and out faintly.
    const double strength =
        accessibility.flashesEnabled ? 0.55 * vignetteStrength_ : 0.18 * std::sin(radians(180 * vignetteStrength_));
    Box outer = screen.camera().viewport;
    const double width = std::ceil(outer.size().y / 190);
    for (int band = bands; band > 0; --band) {
        const Color color = withOpacity(darken(palette::danger, 0.25), strength * band * band / (bands * bands));
        const Box inner = outer.expanded(-width);
        screen.fillScreenRect({outer.min, {outer.max.x, inner.min.y}}, color);
        screen.fillScreenRect({{outer.min.x, inner.max.y}, outer.max}, color);
        screen.fillScreenRect({{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}}, color);
        screen.fillScreenRect({{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}}, color);
        outer = inner;
    }
}

} // namespace ledgehound
