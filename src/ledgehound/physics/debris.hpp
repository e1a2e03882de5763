#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <memory>
#include <vector>

namespace ledgehound {

/// The pieces of killed enemies, simulated by Box2D. They are only visual: the game loop steps them, and the simulation
/// cannot read them.
class Debris {
public:
    /// Beyond this many, the oldest pieces are removed.
    static constexpr std::size_t maxPieces = 240;
    static constexpr Tick pieceLifetimeTicks = 5 * ticksPerSecond;

    struct Piece {
        InlineVector<Vec2, 4> corners;
        Color color;
        /// From 1 when it is new, down to 0 when it goes.
        double remainingLifeFraction = 1;
    };

    Debris();
    ~Debris();
    Debris(const Debris&) = delete;
    Debris& operator=(const Debris&) = delete;

    /// Pieces that are already there stay. Given the same edges and platforms again, it does nothing.
    void setTerrain(const Terrain& terrain);
    /// Breaks `body` into pieces that fly off along `direction`. The same seed breaks it in the same way.
    void spawnPieces(const Box& body, Vec2 direction, Color color, std::uint64_t seed);
    /// Runs one tick, at whose end the moving platforms are where they are at `now`.
    void step(Tick now, double gravity);
    void clear();

    /// The pieces, `blend` of the way from the tick before to the last one.
    std::vector<Piece> pieces(double blend = 1) const;

private:
    struct PhysicsWorld;
    std::unique_ptr<PhysicsWorld> physics_;
};

} // namespace ledgehound
