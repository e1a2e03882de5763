#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/defs/room/room.hpp>

namespace ledgehound {

enum class RockPattern : std::uint8_t { Strata, Bedrock, Masonry };
enum class PlatformStyle : std::uint8_t { Boards, Bough, CrystalShelf, Lintel, Grate };

/// The kinds of object inside the ground.
enum class Inclusion : std::uint8_t { Pebbles, Fossil, Roots, Crystals, CarvedBlock, IronRing };

/// The fraction of positions that get an inclusion.
struct InclusionChance {
    Inclusion inclusion = Inclusion::Pebbles;
    double probability = 0;
};

/// The kinds of decoration on rock.
enum class Decoration : std::uint8_t {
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

/// The fraction of positions that get a decoration.
struct DecorationChance {
    Decoration decoration = Decoration::Grass;
    double probability = 0;
};

/// The colours and materials of a biome, apart from its backdrop's pictures.
struct BiomeStyle {
    /// The sky, when it is drawn plain.
    Color skyTopColor;
    Color skyBottomColor;

    RockPattern rockPattern = RockPattern::Strata;
    /// The gaps between stones, the stones next to the air, and the second colour of some stones and strata.
    Color rockInteriorColor;
    Color rockSurfaceColor;
    Color rockVeinColor;
    std::array<InclusionChance, 3> inclusionChances;
    /// What covers a floor, and the line of light along it.
    Color floorCoverColor;
    Color floorHighlightColor;
    Color foliageColor;
    /// Flowers, crystals and flames.
    Color accentColor;
    Color plankColor;
    PlatformStyle platformStyle = PlatformStyle::Boards;
    std::array<DecorationChance, 4> floorDecorationChances;
    std::array<DecorationChance, 3> ceilingDecorationChances;

    Color particleColor;
    /// The velocity of ambient particles in tiles per second, and how far they deviate from it.
    Vec2 particleWindVelocity;
    double particleWanderAmount = 0;
};

const BiomeStyle& biomeStyle(Biome biome);

} // namespace ledgehound
