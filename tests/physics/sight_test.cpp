#include "support/random_room.hpp"
#include "support/test_world.hpp"

namespace ledgehound::sight_test {
namespace {

TEST(Sight, IsBlockedExactlyWhenARaycastHitsSomething) {
    Random random{1};
    int blocked = 0;
    constexpr int rooms = 10;
    constexpr int raysEach = 3000;
    for (int room = 0; room < rooms; ++room) {
        TerrainDef def = randomTerrain(random, 40, 24);
        def.shapes.push_back({TerrainMaterial::Solid, {{10, 8}, {17.3, 9.1}, {12, 15.5}}});
        const Terrain terrain{def, std::array{Box{{20, 10}, {21, 13}}}};
        // Most ends lie on the lines between tiles and between the index's cells, and some outside the room.
        const auto coordinate = [&](int size) {
            return random.intBetween(-3, size + 3) + (random.chance(0.4) ? random.nextDouble() : 0);
        };
        for (int ray = 0; ray < raysEach; ++ray) {
            const Vec2 from{coordinate(def.width), coordinate(def.height)};
            const double share = random.chance(0.7) ? 0.125 : 1;
            Vec2 to = lerp(from, {coordinate(def.width), coordinate(def.height)}, share);
            if (random.chance(0.15)) to.x = from.x;
            if (random.chance(0.15)) to.y = from.y;
            const TerrainMaterials materials =
                random.chance(0.5) ? wallMaterials : TerrainMaterials{TerrainMaterial::OneWay, TerrainMaterial::Solid};
            const bool meets = terrain.raycast(from, to, materials).has_value();
            ASSERT_EQ(terrain.isLineBlocked(from, to, materials), meets)
                << "room " << room << ": " << from << " to " << to;
            blocked += meets ? 1 : 0;
        }
    }
    EXPECT_GT(blocked, rooms * raysEach / 5);
    EXPECT_LT(blocked, rooms * raysEach * 4 / 5);
}

} // namespace
} // namespace ledgehound::sight_test
