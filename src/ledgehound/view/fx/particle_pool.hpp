#pragma once

#include <ledgehound/core/random.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

#include <array>
#include <vector>

namespace ledgehound {

enum class ParticleShape : std::uint8_t { Streak, Shard, Puff, Glow, Star, Ring, Blast };

/// A kind of particle, and how many are emitted at once.
struct ParticleBurstParams {
    ParticleShape shape = ParticleShape::Streak;
    int count = 1;
    /// The maximum, in tiles per second.
    double maxSpeed = 0;
    /// A radius, in tiles.
    double radius = 0;
    Tick lifetime = 0;
    Color color;
    /// Upward acceleration.
    double upwardAcceleration = 0;

    constexpr ParticleBurstParams withColor(Color other) const {
        return {shape, count, maxSpeed, radius, lifetime, other, upwardAcceleration};
    }
    constexpr ParticleBurstParams scaledBy(double scale) const {
        return {shape, count, maxSpeed * scale, radius * scale, lifetime, color, upwardAcceleration};
    }
};

/// A fixed-size pool of particles. When it is full, new particles replace old ones.
class ParticlePool {
public:
    static constexpr std::size_t capacity = 400;

    /// Emits particles at most `spread` degrees to each side of `direction`.
    void emit(const ParticleBurstParams& params, Vec2 at, Vec2 direction = {0, 1}, double spread = 180);
    void step();
    void draw(const DrawContext& screen, double blend) const;
    std::size_t size() const { return particles_.size(); }

private:
    struct Particle {
        ParticleBurstParams params;
        Vec2 position;
        Vec2 velocity;
        double degrees = 0;
        Tick age = 0;
    };

    void drawRoundParticle(const DrawContext& screen, ParticleShape shape, Vec2 at, double radius, Color color) const;
    void drawBlast(const DrawContext& screen, Vec2 at, double radius, double progress) const;

    std::vector<Particle> particles_;
    std::size_t nextRecycledIndex_ = 0;
    Random random_;
    /// Keyed by shape, radius in pixels and the four colour channels.
    mutable TextureCache<std::array<int, 6>> roundParticleTextures_{600};
    /// Keyed by radius in pixels, and frame.
    mutable TextureCache<std::pair<int, int>> blastTextures_{32};
};

/// A diamond that reaches `along` to each side of `at`, and is `halfWidth` thick to each side of that.
void drawDiamond(const DrawContext& screen, Vec2 at, Vec2 along, double halfWidth, Color color);
/// A straight line with square ends.
void drawThickLine(const DrawContext& screen, Vec2 from, Vec2 to, double width, Color color);

} // namespace ledgehound
