#include "support/random_room.hpp"
#include "support/test_world.hpp"

#include <ledgehound/physics/motor.hpp>

namespace ledgehound::motor_test {
namespace {

constexpr MotorParams motorParams{.acceleration = 100, .gravity = 40, .maxFallSpeed = 30, .maxSlopeGradient = 1.2};
constexpr Vec2 bodySize{0.7, 0.9};

/// One body alone in a terrain.
struct Walker {
    Walker(const TerrainDef& def, Vec2 feet, Vec2 size = bodySize)
        : terrain(def), body{.position = feet, .size = size} {
        snapToGround(body, motorParams, collision);
    }
    Walker(std::string_view grid, Vec2 feet, Vec2 size = bodySize) : Walker(roomFromGrid(grid).terrain, feet, size) {}

    void run(const MoveIntent& intent, Tick ticks = 1) {
        for (; ticks > 0; --ticks) {
            collision.setTick(now++);
            move(body, intent, motorParams, collision);
        }
    }

    Terrain terrain;
    CollisionQuery collision{terrain};
    Body body;
    Tick now = 0;
};

std::size_t edgesOf(const Terrain& terrain, TerrainMaterial material) {
    return static_cast<std::size_t>(std::ranges::count(terrain.edges(), material, &Edge::material));
}

constexpr std::size_t roomSides = 2;

TEST(Terrain, WeldsTilesIntoOneOutline) {
    const Terrain terrain{roomFromGrid(R"(
        ../####\..
        ./######\.)")
                              .terrain};
    EXPECT_EQ(edgesOf(terrain, TerrainMaterial::Solid), 4 + roomSides);
}

TEST(Terrain, MergesShapesWithTilesAndWithEachOther) {
    TerrainDef def = roomFromGrid("........\n.##.....").terrain;
    def.shapes = {TerrainShape::box(TerrainMaterial::Solid, {{2.5, 0}, {5, 1}}),
                  TerrainShape::box(TerrainMaterial::Solid, {{5, 0}, {7, 1}})};
    const Terrain terrain{def};
    EXPECT_EQ(edgesOf(terrain, TerrainMaterial::Solid), 4 + roomSides);
    EXPECT_TRUE(terrain.contains(TerrainMaterial::Solid, {5, 0.5}));
    EXPECT_FALSE(terrain.contains(TerrainMaterial::Solid, {5, 1.5}));
}

TEST(Terrain, ALineWithNoAreaStillCollides) {
    TerrainDef def = TerrainDef::blank(8, 8);
    def.shapes = {{TerrainMaterial::Solid, {{1, 3}, {7, 3}}, false}};
    Walker walker{def, {4, 7}};
    walker.run({}, 60);
    EXPECT_NEAR(walker.body.position.y, 3, 1e-9);
}

TEST(Terrain, FindsTheNearestPlaceThatFits) {
    const Terrain terrain{roomFromGrid("....\n.##.\n####").terrain};
    EXPECT_EQ(terrain.findNearestFit({2, 1.8}, bodySize), (Vec2{2, 2}));
    EXPECT_EQ(terrain.findNearestFit({2, 1}, {9, 1}), std::nullopt);
}

TEST(Terrain, NamesOnlyThePlaceThatChanged) {
    TerrainDef def = roomFromGrid("....................\n####################").terrain;
    const Terrain before{def};
    def.set(10, 1, Tile::Solid);
    const std::vector<Box> changes = Terrain{def}.findChangedAreas(before);
    ASSERT_FALSE(changes.empty());
    for (const Box& change : changes) EXPECT_TRUE((Box{{10, 1}, {11, 2}}.contains(change)));
}

TEST(Motor, AJumpLiftsTheFeetByItsHeight) {
    for (const double height : {0.5, 3.0, 4.5}) {
        Walker walker{"...\n###", {1.5, 1}};
        double highest = 0;
        for (walker.run({.jumpSpeed = jumpSpeedForHeight(height, motorParams.gravity)}); !walker.body.grounded();
             walker.run({}))
            highest = std::max(highest, walker.body.position.y - 1);
        EXPECT_GE(highest, height - 1e-9);
        EXPECT_LE(highest, height + 0.002);
    }
}

TEST(Motor, KeepsItsFeetAndItsSpeedOverAHill) {
    Walker walker{R"(
        ..../##\.......
        .../####\......
        ###############)",
                  {1, 1}};
    for (walker.run({.velocity = {7, 0}}, 10); walker.body.position.x < 13; walker.run({.velocity = {7, 0}})) {
        ASSERT_TRUE(walker.body.grounded());
        ASSERT_EQ(walker.body.velocity.x, 7);
    }
    EXPECT_NEAR(walker.body.position.y, 1, 1e-9);
}

TEST(Motor, PassesAGapExactlyAsHighAsItself) {
    Walker walker{"..##..\n......\n######", {0.5, 1}, {1, 1}};
    walker.run({.velocity = {6, 0}}, 60);
    EXPECT_NEAR(walker.body.position.x, 5.5, 1e-9);
}

TEST(Motor, DropsThroughOnePlatformOnly) {
    Walker walker{"...\n===\n===\n###", {1.5, 3}};
    walker.run({.dropThrough = true});
    walker.run({}, 60);
    EXPECT_NEAR(walker.body.position.y, 2, 1e-9);
}

TEST(Motor, IsCarriedByAMovingPlatform) {
    TerrainDef def = TerrainDef::blank(20, 10);
    def.platforms = {{.stops = {{3, 2}, {11, 8}}, .speed = 5, .wait = 0.5}};
    Walker walker{def, {3.5, 2.1}};
    walker.run({}, secondsToTicks(2.7));
    EXPECT_LT(distance(walker.body.position, {11.5, 8}), 1e-6);
    walker.run({}, secondsToTicks(2.5));
    EXPECT_LT(distance(walker.body.position, {3.5, 2}), 1e-6);
}

TEST(Motor, ComesToRestExactlyOnItsTarget) {
    Walker walker{"..........\n##########", {1, 1}};
    for (int tick = 0; tick < 90; ++tick) {
        walker.run({.velocity = {speedToStopAtOffset(7.123 - walker.body.position.x, 6, motorParams.acceleration), 0}});
        ASSERT_LE(walker.body.position.x, 7.123 + 1e-9);
    }
    EXPECT_NEAR(walker.body.position.x, 7.123, 1e-12);
}

TEST(Motor, NeverEntersTerrainWhateverItIsAsked) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 0);
        TerrainDef def = randomTerrain(random, 30, 16);
        const auto anywhere = [&] { return Vec2{random.between(0, 30), random.between(0, 10)}; };
        for (int count = 0; count < 3; ++count)
            def.shapes.push_back({TerrainMaterial::Solid, {anywhere(), anywhere(), anywhere()}});
        Walker walker{def, {15, 16}, {random.between(0.2, 2), random.between(0.2, 2)}};
        for (int change = 0; change < 150 && !hasFallenIntoPit(walker.body.box()); ++change) {
            walker.run({.jumpSpeed = walker.body.grounded() ? random.between(-10, 25) : 0});
            const MoveIntent intent{.velocity = {random.between(-60, 60), random.between(-9, 9)},
                                    .dropThrough = random.chance(0.2),
                                    .holdLadder = random.chance(0.3),
                                    .skipAcceleration = random.chance(0.3)};
            for (int tick = 0; tick < 8; ++tick) {
                walker.run(intent);
                ASSERT_TRUE(walker.terrain.fits(walker.body.box().expanded(-1e-5))) << "seed " << seed;
            }
        }
    }
}

} // namespace
} // namespace ledgehound::motor_test
