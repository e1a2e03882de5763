#include <ledgehound/view/world/biome_style.hpp>

namespace ledgehound {
namespace {

constexpr BiomeStyle duskStyle{
    .skyTop = Color::hex(0x2b2658),
    .skyBottom = Color::hex(0xa86a86),
    .rockPattern = RockPattern::Boulders,
    .rockInterior = Color::hex(0x151228),
    .rockSurface = Color::hex(0x4a3d68),
    .floorCover = Color::hex(0x4c8266),
    .floorHighlight = Color::hex(0xd8eb9c),
    .foliage = Color::hex(0x55906c),
    .accent = Color::hex(0xffd9e6),
    .plank = Color::hex(0x94604c),
    .floorDecorations =
        {{{Decoration::Grass, 0.42}, {Decoration::Flower, 0.09}, {Decoration::Rubble, 0.04}, {Decoration::Fern, 0.03}}},
    .ceilingDecorations = {{{Decoration::Root, 0.2}, {Decoration::Vine, 0.1}, {Decoration::Lamp, 0.012}}},
    .particleColor = Color::hex(0xffdca8),
    .wind = {-0.5, 0.12},
    .particleWander = 0.4,
};

constexpr BiomeStyle forestStyle{
    .skyTop = Color::hex(0x0c2a33),
    .skyBottom = Color::hex(0x3f8078),
    .rockPattern = RockPattern::Boulders,
    .rockInterior = Color::hex(0x08161b),
    .rockSurface = Color::hex(0x2c4a48),
    .floorCover = Color::hex(0x35804f),
    .floorHighlight = Color::hex(0xbdf08c),
    .foliage = Color::hex(0x3c8f5c),
    .accent = Color::hex(0xa8f0e0),
    .plank = Color::hex(0x85613f),
    .floorDecorations = {{{Decoration::Grass, 0.45},
                          {Decoration::Fern, 0.12},
                          {Decoration::Mushroom, 0.05},
                          {Decoration::Flower, 0.03}}},
    .ceilingDecorations = {{{Decoration::Vine, 0.26}, {Decoration::Root, 0.2}, {Decoration::Lamp, 0.012}}},
    .particleColor = Color::hex(0xd8ff8a),
    .wind = {0.1, 0.05},
    .particleWander = 0.9,
};

constexpr BiomeStyle cavernStyle{
    .skyTop = Color::hex(0x0f0e2c),
    .skyBottom = Color::hex(0x34397e),
    .rockPattern = RockPattern::Boulders,
    .rockInterior = Color::hex(0x0b0a1e),
    .rockSurface = Color::hex(0x403f74),
    .floorCover = Color::hex(0x5561a6),
    .floorHighlight = Color::hex(0xbcd2ff),
    .foliage = Color::hex(0x4c6fa0),
    .accent = Color::hex(0xb79bff),
    .plank = Color::hex(0x76586a),
    .floorDecorations = {{{Decoration::Rubble, 0.1},
                          {Decoration::Crystal, 0.06},
                          {Decoration::Mushroom, 0.04},
                          {Decoration::Grass, 0.06}}},
    .ceilingDecorations = {{{Decoration::Stalactite, 0.36}, {Decoration::Crystal, 0.04}, {Decoration::Root, 0.04}}},
    .particleColor = Color::hex(0x9fd0ff),
    .wind = {0, -1.6},
    .particleWander = 0.03,
};

constexpr BiomeStyle ruinsStyle{
    .skyTop = Color::hex(0x101a3a),
    .skyBottom = Color::hex(0x4a6794),
    .rockPattern = RockPattern::Masonry,
    .rockInterior = Color::hex(0x0d1324),
    .rockSurface = Color::hex(0x3a4a6c),
    .floorCover = Color::hex(0x566c92),
    .floorHighlight = Color::hex(0xdcebff),
    .foliage = Color::hex(0x44806e),
    .accent = Color::hex(0xcfe2ff),
    .plank = Color::hex(0x7a6558),
    .floorDecorations =
        {{{Decoration::Grass, 0.2}, {Decoration::Rubble, 0.08}, {Decoration::Fern, 0.04}, {Decoration::Flower, 0.03}}},
    .ceilingDecorations = {{{Decoration::Vine, 0.26}, {Decoration::Chain, 0.03}, {Decoration::Lamp, 0.02}}},
    .particleColor = Color::hex(0xcfe2ff),
    .wind = {0.4, -0.15},
    .particleWander = 0.5,
};

constexpr BiomeStyle keepStyle{
    .skyTop = Color::hex(0x160812),
    .skyBottom = Color::hex(0x5c2030),
    .rockPattern = RockPattern::Masonry,
    .rockInterior = Color::hex(0x100810),
    .rockSurface = Color::hex(0x5c3c4a),
    .floorCover = Color::hex(0x7a5058),
    .floorHighlight = Color::hex(0xffd2a8),
    .foliage = Color::hex(0x5c3040),
    .accent = Color::hex(0xffb866),
    .plank = Color::hex(0x6e4640),
    .floorDecorations = {{{Decoration::Rubble, 0.05}, {Decoration::Candles, 0.035}}},
    .ceilingDecorations = {{{Decoration::Chain, 0.09}, {Decoration::Lamp, 0.03}}},
    .particleColor = Color::hex(0xff9a4d),
    .wind = {0.3, 0.9},
    .particleWander = 0.35,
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
