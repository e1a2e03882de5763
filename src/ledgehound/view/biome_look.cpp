#include <ledgehound/view/biome_look.hpp>

namespace ledgehound {
namespace {

constexpr BiomeLook dusk{
    .zenith = Color::hex(0x2b2658),
    .horizon = Color::hex(0xa86a86),
    .stonework = Stonework::Boulders,
    .core = Color::hex(0x151228),
    .face = Color::hex(0x4a3d68),
    .cap = Color::hex(0x4c8266),
    .rim = Color::hex(0xd8eb9c),
    .leaf = Color::hex(0x55906c),
    .accent = Color::hex(0xffd9e6),
    .plank = Color::hex(0x94604c),
    .onFloors = {{{Ornament::Grass, 0.42}, {Ornament::Flower, 0.09}, {Ornament::Rubble, 0.04}, {Ornament::Fern, 0.03}}},
    .onCeilings = {{{Ornament::Root, 0.2}, {Ornament::Vine, 0.1}, {Ornament::Lamp, 0.012}}},
    .mote = Color::hex(0xffdca8),
    .wind = {-0.5, 0.12},
    .wander = 0.4,
};

constexpr BiomeLook forest{
    .zenith = Color::hex(0x0c2a33),
    .horizon = Color::hex(0x3f8078),
    .stonework = Stonework::Boulders,
    .core = Color::hex(0x08161b),
    .face = Color::hex(0x2c4a48),
    .cap = Color::hex(0x35804f),
    .rim = Color::hex(0xbdf08c),
    .leaf = Color::hex(0x3c8f5c),
    .accent = Color::hex(0xa8f0e0),
    .plank = Color::hex(0x85613f),
    .onFloors =
        {{{Ornament::Grass, 0.45}, {Ornament::Fern, 0.12}, {Ornament::Mushroom, 0.05}, {Ornament::Flower, 0.03}}},
    .onCeilings = {{{Ornament::Vine, 0.26}, {Ornament::Root, 0.2}, {Ornament::Lamp, 0.012}}},
    .mote = Color::hex(0xd8ff8a),
    .wind = {0.1, 0.05},
    .wander = 0.9,
};

constexpr BiomeLook cavern{
    .zenith = Color::hex(0x0f0e2c),
    .horizon = Color::hex(0x34397e),
    .stonework = Stonework::Boulders,
    .core = Color::hex(0x0b0a1e),
    .face = Color::hex(0x403f74),
    .cap = Color::hex(0x5561a6),
    .rim = Color::hex(0xbcd2ff),
    .leaf = Color::hex(0x4c6fa0),
    .accent = Color::hex(0xb79bff),
    .plank = Color::hex(0x76586a),
    .onFloors =
        {{{Ornament::Rubble, 0.1}, {Ornament::Crystal, 0.06}, {Ornament::Mushroom, 0.04}, {Ornament::Grass, 0.06}}},
    .onCeilings = {{{Ornament::Stalactite, 0.36}, {Ornament::Crystal, 0.04}, {Ornament::Root, 0.04}}},
    .mote = Color::hex(0x9fd0ff),
    .wind = {0, -1.6},
    .wander = 0.03,
};

constexpr BiomeLook ruins{
    .zenith = Color::hex(0x101a3a),
    .horizon = Color::hex(0x4a6794),
    .stonework = Stonework::Masonry,
    .core = Color::hex(0x0d1324),
    .face = Color::hex(0x3a4a6c),
    .cap = Color::hex(0x566c92),
    .rim = Color::hex(0xdcebff),
    .leaf = Color::hex(0x44806e),
    .accent = Color::hex(0xcfe2ff),
    .plank = Color::hex(0x7a6558),
    .onFloors = {{{Ornament::Grass, 0.2}, {Ornament::Rubble, 0.08}, {Ornament::Fern, 0.04}, {Ornament::Flower, 0.03}}},
    .onCeilings = {{{Ornament::Vine, 0.26}, {Ornament::Chain, 0.03}, {Ornament::Lamp, 0.02}}},
    .mote = Color::hex(0xcfe2ff),
    .wind = {0.4, -0.15},
    .wander = 0.5,
};

constexpr BiomeLook keepLook{
    .zenith = Color::hex(0x160812),
    .horizon = Color::hex(0x5c2030),
    .stonework = Stonework::Masonry,
    .core = Color::hex(0x100810),
    .face = Color::hex(0x5c3c4a),
    .cap = Color::hex(0x7a5058),
    .rim = Color::hex(0xffd2a8),
    .leaf = Color::hex(0x5c3040),
    .accent = Color::hex(0xffb866),
    .plank = Color::hex(0x6e4640),
    .onFloors = {{{Ornament::Rubble, 0.05}, {Ornament::Candles, 0.035}}},
    .onCeilings = {{{Ornament::Chain, 0.09}, {Ornament::Lamp, 0.03}}},
    .mote = Color::hex(0xff9a4d),
    .wind = {0.3, 0.9},
    .wander = 0.35,
};

} // namespace

const BiomeLook& lookOf(Biome biome) {
    switch (biome) {
    case Biome::Dusk: break;
    case Biome::Forest: return forest;
    case Biome::Cavern: return cavern;
    case Biome::Ruins: return ruins;
    case Biome::Keep: return keepLook;
    }
    return dusk;
}

} // namespace ledgehound
