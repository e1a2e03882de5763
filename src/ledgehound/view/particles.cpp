#include <ledgehound/view/overdraw.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/particles.hpp>

#include <cmath>

namespace ledgehound {
namespace {

/// The share of its speed that a particle keeps in each tick.
constexpr double drag = 0.89;
constexpr double opacitySteps = 6;

void drawRing(const Screen& screen, Vec2 centre, double radius, double width, Color color) {
    constexpr int step = 10;
    const double inner = std::max(0.0, radius - width);
    for (int degrees = 0; degrees < 360; degrees += step) {
        const Vec2 from = heading(degrees);
        const Vec2 to = heading(degrees + step);
        screen.fillConvex(
            std::array{centre + from * inner, centre + from * radius, centre + to * radius, centre + to * inner},
            color);
    }
}

} // namespace

void drawDiamond(const Screen& screen, Vec2 at, Vec2 along, double halfWidth, Color color) {
    const Vec2 across = normalized({-along.y, along.x}) * halfWidth;
    screen.fillConvex(std::array{at + along, at + across, at - along, at - across}, color);
}

void ParticlePool::emit(const ParticleSpray& spray, Vec2 at, Vec2 direction, double spread) {
    for (int count = 0; count < spray.count; ++count) {
        const double degrees = degreesOf(direction) + random_.between(-spread, spread);
        Particle particle{spray, at, heading(degrees) * (spray.speed * random_.between(0.35, 1)), degrees};
        if (spray.count > 1) particle.spray.size *= random_.between(0.6, 1);
        if (particles_.size() < capacity)
            particles_.push_back(particle);
        else
            particles_[nextReplaced_++ % capacity] = particle;
    }
}

void ParticlePool::step() {
    for (Particle& particle : particles_) {
        particle.position += particle.velocity * tickSeconds;
        particle.velocity = particle.velocity * drag + Vec2{0, particle.spray.lift * tickSeconds};
        ++particle.age;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.spray.lifetime; });
}

void ParticlePool::draw(const Screen& screen, double blend) const {
    Overdraw overdraw{screen, 8};
    for (const auto& [spray, position, velocity, degrees, age] : particles_) {
        const Vec2 at = position + velocity * (tickSeconds * blend);
        if (!screen.shows(Box{at, at}.grown(spray.size + 0.5)) || !overdraw.affords(Box{at, at}.grown(spray.size)))
            continue;
        const double left = std::max(0.0, 1 - (age + blend) / spray.lifetime);
        const double size = spray.size * left;
        switch (spray.form) {
        case ParticleForm::Streak:
            drawDiamond(screen, at, normalized(velocity) * size + velocity * 0.022, size, spray.color);
            break;
        case ParticleForm::Shard:
            drawDiamond(screen, at, heading(degrees + 14 * (age + blend)) * (1.6 * size), 0.8 * size, spray.color);
            break;
        case ParticleForm::Puff:
            drawRound(screen, spray.form, at, spray.size * (1 - left * left / 2), faded(spray.color, 0.7 * left));
            break;
        case ParticleForm::Glow: drawRound(screen, spray.form, at, spray.size, faded(spray.color, left)); break;
        case ParticleForm::Star:
            drawDiamond(screen, at, heading(degrees) * (spray.size + size) / 2, size / 7, spray.color);
            drawDiamond(screen, at, heading(degrees + 90) * (0.65 * size), size / 7, spray.color);
            break;
        case ParticleForm::Ring:
            drawRing(screen, at, spray.size * (1 - 0.7 * left * left * left), std::min(0.16, size / 7) * left,
                     spray.color);
        }
    }
}

void ParticlePool::drawRound(const Screen& screen, ParticleForm form, Vec2 at, double radius, Color color) const {
    const int pixels = 1 + 2 * static_cast<int>(radius * screen.scale() / 2);
    color.alpha = static_cast<std::uint8_t>(std::round(color.alpha / 255.0 * opacitySteps) * 255 / opacitySteps);
    if (color.alpha == 0) return;
    const auto paint = [&] {
        const double drawn = pixels / screen.scale();
        Canvas canvas(Box{}.grown(drawn), screen.scale());
        if (form == ParticleForm::Glow)
            canvas.glow({}, drawn, color);
        else
            canvas.disc({}, drawn, color);
        return screen.keep(canvas);
    };
    const std::array<int, 6> key{static_cast<int>(form), pixels, color.red, color.green, color.blue, color.alpha};
    screen.stamp(rounds_.get(screen, key, paint), at);
}

} // namespace ledgehound
