#include "support/random_room.hpp"

#include <ledgehound/physics/terrain.hpp>

#include <gmock/gmock.h>

namespace ledgehound::terrain_test {
namespace {

TEST(Terrain, KnowsWhatAnyPointIsInside) {
    Random random{1};
    TerrainDef def = randomTerrain(random, 40, 50);
    def.forbidden = {{{-5, -5}, {7, 90}}};
    const std::array doors{Box{{10, 5}, {11, 30}}, Box{{10, 20}, {14, 30}}};
    const Terrain terrain{def, doors};
    for (int x = 0; x < 2 * def.width; ++x)
        for (int y = -12; y < 100; ++y) {
            const Vec2 point{x / 2.0, y + 0.25};
            const Tile tile = def.at(x / 2, y);
            TerrainMaterials expected;
            expected.set(TerrainMaterial::Solid, tile == Tile::Solid);
            expected.set(TerrainMaterial::Hazard, tile == Tile::Spikes);
            expected.set(TerrainMaterial::Ladder, tile == Tile::Ladder);
            expected.set(TerrainMaterial::Forbidden, point.x < 7 && y >= -5 && y < 90);
            expected.set(TerrainMaterial::Door, std::ranges::any_of(doors, [&](const Box& door) {
                             return door.contains(point + Vec2{0.1, 0});
                         }));
            ASSERT_EQ(terrain.materialsAt(point).bits(), expected.bits()) << point.x << ", " << point.y;
        }
}

} // namespace
} // namespace ledgehound::terrain_test
