#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/defs/room.hpp>

namespace ledgehound {

enum class Stonework : std::uint8_t { Boulders, Masonry };

/// What grows on, lies on or hangs from the rock.
enum class Ornament : std::uint8_t {
    Grass,
    Flower,
    Fern,
    Mushroom,
    Crystal,
    Rubble,
    Candles,
    Root,
    Vine,
    Stalactite,
    Chain,
    Lamp
};

/// The share of places that get an ornament.
struct Sprinkling {
    Ornament ornament = Ornament::Grass;
    double share = 0;
};

/// The colours and materials of a biome, apart from its backdrop's pictures.
struct BiomeLook {
    /// The sky, when it is drawn plain.
    Color zenith;
    Color horizon;

    Stonework stonework = Stonework::Boulders;
    /// The rock far from the air, and next to it.
    Color core;
    Color face;
    /// What covers a floor, and the line of light along it.
    Color cap;
    Color rim;
    Color leaf;
    /// Flowers, crystals and flames.
    Color accent;
    Color plank;
    std::array<Sprinkling, 4> onFloors;
    std::array<Sprinkling, 3> onCeilings;

    Color mote;
    /// How motes drift, in tiles a second, and how far they stray from that.
    Vec2 wind;
    double wander = 0;
};

const BiomeLook& lookOf(Biome biome);

} // namespace ledgehound
