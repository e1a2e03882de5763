#include <ledgehound/core/random.hpp>
#include <ledgehound/view/fx/ambient_particles.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/biome_style.hpp>

namespace ledgehound {
namespace {

constexpr int ambientParticleCount = 26;
constexpr int ambientBrightnessLevels = 8;

SpriteTexture paintAmbientParticle(const DrawContext& screen, Color color, double brightness) {
    const double radius = 0.08 + 0.12 * brightness;
    Canvas canvas(Box{}.expanded(radius), screen.pixelsPerTile());
    canvas.drawRadialGlow({}, radius, withOpacity(color, 0.4 * brightness));
    canvas.fillCircle({}, 0.015 + 0.02 * brightness, withOpacity(lighten(color, 0.4), brightness));
    return screen.createTexture(canvas);
}

} // namespace

void AmbientParticles::draw(const DrawContext& screen, Biome biome, Tick now) {
    const BiomeStyle& look = biomeStyle(biome);
    const Box field = screen.camera().visibleArea().expanded(0.5);
    const auto wrapped = [](double value, double period) { return value - std::floor(value / period) * period; };
    const double seconds = secondsIn(now);
    Random random{11};
    for (int particle = 0; particle < ambientParticleCount; ++particle) {
        const Vec2 start{random.nextDouble() * field.size().x, random.nextDouble() * field.size().y};
        const double nearness = random.between(0.5, 0.95);
        const double phase = seconds * random.between(0.5, 1.2) + particle;
        const Vec2 wander = Vec2{std::sin(phase), std::cos(phase * 0.7)} * look.particleWanderAmount;
        const Vec2 at = start + wander + (look.particleWindVelocity * seconds - field.min) * nearness;
        const int level = static_cast<int>(ambientBrightnessLevels * nearness * (0.65 + 0.4 * std::sin(phase * 2)));
        const auto paint = [&] {
            return paintAmbientParticle(screen, look.particleColor, (level + 1.0) / ambientBrightnessLevels);
        };
        screen.drawTextureInWorld(textures_.get(screen, {biome, level}, paint),
                                  field.min + Vec2{wrapped(at.x, field.size().x), wrapped(at.y, field.size().y)});
    }
}

} // namespace ledgehound
