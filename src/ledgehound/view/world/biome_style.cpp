#include <ledgehound/view/world/biome_style.hpp>

namespace ledgehound {
namespace {

constexpr BiomeStyle duskStyle{
    .skyTopColor = Color::fromHex(0x2b2658),
    .skyBottomColor = Color::fromHex(0xa86a86),
    .rockPattern = RockPattern::Strata,
    .rockInteriorColor = Color::fromHex(0x151228),
    .rockSurfaceColor = Color::fromHex(0x55446f),
    .rockVeinColor = Color::fromHex(0x80505c),
    .inclusionChances = {{{Inclusion::Pebbles, 0.62}, {Inclusion::Fossil, 0.1}, {Inclusion::Roots, 0.1}}},
    .floorCoverColor = Color::fromHex(0x4c8266),
    .floorHighlightColor = Color::fromHex(0xd8eb9c),
    .foliageColor = Color::fromHex(0x55906c),
    .accentColor = Color::fromHex(0xffd9e6),
    .plankColor = Color::fromHex(0x94604c),
    .platformStyle = PlatformStyle::Boards,
    .floorDecorationChances =
        {{{Decoration::Grass, 0.42}, {Decoration::Flower, 0.09}, {Decoration::Rubble, 0.04}, {Decoration::Fern, 0.03}}},
    .ceilingDecorationChances = {{{Decoration::Root, 0.2}, {Decoration::Vine, 0.1}, {Decoration::Lamp, 0.012}}},
    .particleColor = Color::fromHex(0xffdca8),
    .particleWindVelocity = {-0.5, 0.12},
    .particleWanderAmount = 0.4,
};

constexpr BiomeStyle forestStyle{
    .skyTopColor = Color::fromHex(0x0c2a33),
    .skyBottomColor = Color::fromHex(0x3f8078),
    .rockPattern = RockPattern::Strata,
    .rockInteriorColor = Color::fromHex(0x08161b),
    .rockSurfaceColor = Color::fromHex(0x35544e),
    .rockVeinColor = Color::fromHex(0x5c5236),
    .inclusionChances = {{{Inclusion::Roots, 0.5}, {Inclusion::Pebbles, 0.44}, {Inclusion::Fossil, 0.02}}},
    .floorCoverColor = Color::fromHex(0x35804f),
    .floorHighlightColor = Color::fromHex(0xbdf08c),
    .foliageColor = Color::fromHex(0x3c8f5c),
    .accentColor = Color::fromHex(0xa8f0e0),
    .plankColor = Color::fromHex(0x85613f),
    .platformStyle = PlatformStyle::Bough,
    .floorDecorationChances = {{{Decoration::Grass, 0.45},
                                {Decoration::Fern, 0.12},
                                {Decoration::Mushroom, 0.05},
                                {Decoration::Flower, 0.03}}},
    .ceilingDecorationChances = {{{Decoration::Vine, 0.26}, {Decoration::Root, 0.2}, {Decoration::Lamp, 0.012}}},
    .particleColor = Color::fromHex(0xd8ff8a),
    .particleWindVelocity = {0.1, 0.05},
    .particleWanderAmount = 0.9,
};

constexpr BiomeStyle cavernStyle{
    .skyTopColor = Color::fromHex(0x0f0e2c),
    .skyBottomColor = Color::fromHex(0x34397e),
    .rockPattern = RockPattern::Bedrock,
    .rockInteriorColor = Color::fromHex(0x0b0a1e),
    .rockSurfaceColor = Color::fromHex(0x45447c),
    .rockVeinColor = Color::fromHex(0x346488),
    .inclusionChances = {{{Inclusion::Crystals, 0.2}, {Inclusion::Fossil, 0.03}}},
    .floorCoverColor = Color::fromHex(0x5561a6),
    .floorHighlightColor = Color::fromHex(0xbcd2ff),
    .foliageColor = Color::fromHex(0x4c6fa0),
    .accentColor = Color::fromHex(0xb79bff),
    .plankColor = Color::fromHex(0x76586a),
    .platformStyle = PlatformStyle::CrystalShelf,
    .floorDecorationChances = {{{Decoration::Rubble, 0.1},
                                {Decoration::Crystal, 0.06},
                                {Decoration::Mushroom, 0.04},
                                {Decoration::Grass, 0.06}}},
    .ceilingDecorationChances = {{{Decoration::Stalactite, 0.36},
                                  {Decoration::Crystal, 0.04},
                                  {Decoration::Root, 0.04}}},
    .particleColor = Color::fromHex(0x9fd0ff),
    .particleWindVelocity = {0, -1.6},
    .particleWanderAmount = 0.03,
};

constexpr BiomeStyle ruinsStyle{
    .skyTopColor = Color::fromHex(0x101a3a),
    .skyBottomColor = Color::fromHex(0x4a6794),
    .rockPattern = RockPattern::Masonry,
    .rockInteriorColor = Color::fromHex(0x0d1324),
    .rockSurfaceColor = Color::fromHex(0x405276),
    .rockVeinColor = Color::fromHex(0x3c6460),
    .inclusionChances = {{{Inclusion::CarvedBlock, 0.09}, {Inclusion::Roots, 0.1}}},
    .floorCoverColor = Color::fromHex(0x566c92),
    .floorHighlightColor = Color::fromHex(0xdcebff),
    .foliageColor = Color::fromHex(0x44806e),
    .accentColor = Color::fromHex(0xcfe2ff),
    .plankColor = Color::fromHex(0x7a6558),
    .platformStyle = PlatformStyle::Lintel,
    .floorDecorationChances =
        {{{Decoration::Grass, 0.2}, {Decoration::Rubble, 0.08}, {Decoration::Fern, 0.04}, {Decoration::Flower, 0.03}}},
    .ceilingDecorationChances = {{{Decoration::Vine, 0.26}, {Decoration::Chain, 0.03}, {Decoration::Lamp, 0.02}}},
    .particleColor = Color::fromHex(0xcfe2ff),
    .particleWindVelocity = {0.4, -0.15},
    .particleWanderAmount = 0.5,
};

constexpr BiomeStyle keepStyle{
    .skyTopColor = Color::fromHex(0x0b1014),
    .skyBottomColor = Color::fromHex(0x2a3a40),
    .rockPattern = RockPattern::Masonry,
    .rockInteriorColor = Color::fromHex(0x0f1114),
    .rockSurfaceColor = Color::fromHex(0x505358),
    .rockVeinColor = Color::fromHex(0x625644),
    .inclusionChances = {{{Inclusion::IronRing, 0.08}, {Inclusion::CarvedBlock, 0.06}}},
    .floorCoverColor = Color::fromHex(0x74736e),
    .floorHighlightColor = Color::fromHex(0xf4e4bc),
    .foliageColor = Color::fromHex(0x3c5048),
    .accentColor = Color::fromHex(0xffb866),
    .plankColor = Color::fromHex(0x6e5640),
    .platformStyle = PlatformStyle::Grate,
    .floorDecorationChances = {{{Decoration::Rubble, 0.05}, {Decoration::Candles, 0.035}}},
    .ceilingDecorationChances = {{{Decoration::Chain, 0.09}, {Decoration::Lamp, 0.03}}},
    .particleColor = Color::fromHex(0xd8e4d0),
    .particleWindVelocity = {0.3, 0.9},
    .particleWanderAmount = 0.35,
};

} // namespace

const BiomeStyle& biomeStyle(Biome biome) {
    switch (biome) {
    case Biome::Dusk: break;
    case Biome::Forest: return forestStyle;
    case Biome::Cavern: return cavernStyle;
    case Biome::Ruins: return ruinsStyle;
    case Biome::Keep: return keepStyle;
    }
    return duskStyle;
}

} // namespace ledgehound
