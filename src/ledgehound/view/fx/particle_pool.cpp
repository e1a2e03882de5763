#include <ledgehound/view/fx/particle_pool.hpp>
#include <ledgehound/view/fx/shot_paint.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <cmath>

namespace ledgehound {
namespace {

/// The fraction of its speed that a particle keeps in each tick.
constexpr double particleDrag = 0.89;
constexpr double particleOpacitySteps = 6;

void drawParticleRing(const DrawContext& screen, Vec2 centre, double radius, double width, Color color) {
    constexpr int step = 10;
    const double inner = std::max(0.0, radius - width);
    for (int degrees = 0; degrees < 360; degrees += step) {
        const Vec2 from = unitVectorFromDegrees(degrees);
        const Vec2 to = unitVectorFromDegrees(degrees + step);
        screen.fillConvexPolygon(
            std::array{centre + from * inner, centre + from * radius, centre + to * radius, centre + to * inner},
            color);
    }
}

} // namespace

void drawDiamond(const DrawContext& screen, Vec2 at, Vec2 along, double halfWidth, Color color) {
    const Vec2 across = normalized({-along.y, along.x}) * halfWidth;
    screen.fillConvexPolygon(std::array{at + along, at + across, at - along, at - across}, color);
}

void drawThickLine(const DrawContext& screen, Vec2 from, Vec2 to, double width, Color color) {
    // SDL's software renderer visits a triangle's whole bounding box, so short pieces are much faster.
    const int pieces = static_cast<int>(Range{1, 64}.clamp(distance(from, to) / std::max(1.0, 2 * width)));
    const Vec2 across = normalized({from.y - to.y, to.x - from.x}) * (width / 2);
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec2 start = lerp(from, to, 1.0 * piece / pieces);
        const Vec2 end = lerp(from, to, (piece + 1.0) / pieces);
        if (screen.isVisible(Box::fromCorners(start, end).expanded(width)))
            screen.fillConvexPolygon(std::array{start - across, end - across, end + across, start + across}, color);
    }
}

void ParticlePool::emit(const ParticleBurstParams& params, Vec2 at, Vec2 direction, double spread) {
    for (int count = 0; count < params.count; ++count) {
        const double degrees = angleInDegrees(direction) + random_.between(-spread, spread);
        Particle particle{params, at, unitVectorFromDegrees(degrees) * (params.maxSpeed * random_.between(0.35, 1)),
                          degrees};
        if (params.count > 1) particle.params.radius *= random_.between(0.6, 1);
        if (particles_.size() < capacity)
            particles_.push_back(particle);
        else
            particles_[nextRecycledIndex_++ % capacity] = particle;
    }
}

void ParticlePool::step() {
    for (Particle& particle : particles_) {
        particle.position += particle.velocity * secondsPerTick;
        particle.velocity =
            particle.velocity * particleDrag + Vec2{0, particle.params.upwardAcceleration * secondsPerTick};
        ++particle.age;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.params.lifetime; });
}

void ParticlePool::draw(const DrawContext& screen, double blend) const {
    OverdrawBudget overdraw{screen, 8};
    for (const auto& [params, position, velocity, degrees, age] : particles_) {
        const Vec2 at = position + velocity * (secondsPerTick * blend);
        if (!screen.isVisible(Box{at, at}.expanded(params.radius + 0.5)) ||
            !overdraw.trySpend(Box{at, at}.expanded(params.radius)))
            continue;
        const double left = std::max(0.0, 1 - (age + blend) / params.lifetime);
        const double size = params.radius * left;
        switch (params.shape) {
        case ParticleShape::Streak:
            drawDiamond(screen, at, normalized(velocity) * size + velocity * 0.022, size, params.color);
            break;
        case ParticleShape::Shard:
            drawDiamond(screen, at, unitVectorFromDegrees(degrees + 14 * (age + blend)) * (1.6 * size), 0.8 * size,
                        params.color);
            break;
        case ParticleShape::Puff:
            drawRoundParticle(screen, params.shape, at, params.radius * (1 - left * left / 2),
                              withOpacity(params.color, 0.7 * left));
            break;
        case ParticleShape::Glow:
            drawRoundParticle(screen, params.shape, at, params.radius, withOpacity(params.color, left));
            break;
        case ParticleShape::Star:
            drawDiamond(screen, at, unitVectorFromDegrees(degrees) * (params.radius + size) / 2, size / 7,
                        params.color);
            drawDiamond(screen, at, unitVectorFromDegrees(degrees + 90) * (0.65 * size), size / 7, params.color);
            break;
        case ParticleShape::Blast: drawBlast(screen, at, params.radius, 1 - left); break;
        case ParticleShape::Ring:
            drawParticleRing(screen, at, params.radius * (1 - 0.7 * left * left * left),
                             std::min(0.16, size / 7) * left, params.color);
        }
    }
}

void ParticlePool::drawBlast(const DrawContext& screen, Vec2 at, double radius, double progress) const {
    constexpr int frames = 10;
    const int pixels = 1 + static_cast<int>(radius * screen.pixelsPerTile());
    const int frame = std::min(frames - 1, static_cast<int>(progress * frames));
    const auto paint = [&] { return paintBlast(screen, pixels / screen.pixelsPerTile(), 1.0 * frame / frames); };
    screen.drawTextureInWorld(blastTextures_.get(screen, {pixels, frame}, paint), at);
}

void ParticlePool::drawRoundParticle(const DrawContext& screen, ParticleShape shape, Vec2 at, double radius,
                                     Color color) const {
    const int pixels = 1 + 2 * static_cast<int>(radius * screen.pixelsPerTile() / 2);
    color.alpha =
        static_cast<std::uint8_t>(std::round(color.alpha / 255.0 * particleOpacitySteps) * 255 / particleOpacitySteps);
    if (color.alpha == 0) return;
    const auto paint = [&] {
        const double drawn = pixels / screen.pixelsPerTile();
        Canvas canvas(Box{}.expanded(drawn), screen.pixelsPerTile());
        if (shape == ParticleShape::Glow)
            canvas.drawRadialGlow({}, drawn, color);
        else
            canvas.fillCircle({}, drawn, color);
        return screen.createTexture(canvas);
    };
    const std::array<int, 6> key{static_cast<int>(shape), pixels, color.red, color.green, color.blue, color.alpha};
    screen.drawTextureInWorld(roundParticleTextures_.get(screen, key, paint), at);
}

} // namespace ledgehound
