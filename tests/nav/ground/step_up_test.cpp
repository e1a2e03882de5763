#include <ledgehound/core/random.hpp>
#include <ledgehound/nav/query/verify_links.hpp>
#include <ledgehound/nav/route.hpp>

#include <gmock/gmock.h>

namespace ledgehound::step_up_test {
namespace {

constexpr double pixel = 1.0 / 16;

AgentParams nonJumper() { return makeAgentParams(EnemyDef{.move = {.jumpHeight = 0}}, {}); }

/// Thirty tiles of floor at a height of 1, with these on it.
TerrainDef floorWith(std::vector<TerrainShape> shapes) {
    TerrainDef def = TerrainDef::blank(30, 12);
    for (int x = 0; x < def.width; ++x) def.set(x, 0, Tile::Solid);
    def.shapes = std::move(shapes);
    return def;
}

TerrainShape slab(double left, double right, double height, TerrainMaterial material = TerrainMaterial::Solid) {
    return TerrainShape::box(material, {{left, 1}, {right, 1 + height}});
}

/// Walks at full speed for as long as it takes to cover `tiles`, and says where it ends.
Vec2 walked(const Terrain& terrain, const AgentParams& profile, Vec2 from, double tiles) {
    CollisionQuery collision{terrain};
    Body body{.position = from, .size = profile.size, .groundContact = GroundContact::Ground};
    for (Tick tick = secondsToTicks(std::abs(tiles) / profile.speed); tick > 0; --tick) {
        move(body, {.velocity = {sign(tiles) * profile.speed, 0}, .skipAcceleration = true}, profile.motorParams,
             collision);
        EXPECT_TRUE(terrain.fits(body.box()));
    }
    return body.position;
}

/// Whether it gets from x = 5 to past x = 15, on which the motor at any speed and the mesh must agree.
bool passes(const TerrainDef& def, AgentParams profile = nonJumper(), std::span<const Box> doors = {}) {
    const auto terrain = std::make_shared<const Terrain>(def, doors);
    const NavMesh mesh{terrain, profile};
    const bool joined = mesh.surface(mesh.surfaceMap().floorBelow({5, 1}).value().surface).extent().max > 15;
    for (const double speed : {0.5, 4.0, 30.0}) {
        profile.speed = speed;
        EXPECT_EQ(walked(*terrain, profile, {5, 1}, 12).x > 15, joined) << "at " << speed;
    }
    return joined;
}

TEST(Steps, TakesAStepUpToItsStepHeightAndNoHigher) {
    for (const int pixels : {1, 2, 3, 4}) EXPECT_TRUE(passes(floorWith({slab(10, 30, pixels * pixel)})));
    EXPECT_FALSE(passes(floorWith({slab(10, 30, 5 * pixel)})));
    EXPECT_FALSE(passes(floorWith({slab(10, 30, 1)})));
    AgentParams profile = nonJumper();
    profile.motorParams.stepHeight = 1;
    EXPECT_TRUE(passes(floorWith({slab(10, 30, 1)}), profile));
    profile.motorParams.stepHeight = 0;
    EXPECT_FALSE(passes(floorWith({slab(10, 30, pixel)}), profile));
}

TEST(Steps, NeedsHeadroom) {
    const auto roofed = [](double left, double right, double spare) {
        const double roof = 1 + nonJumper().size.y + spare;
        return floorWith(
            {slab(10, 30, 2 * pixel), TerrainShape::box(TerrainMaterial::Solid, {{left, roof}, {right, 9}})});
    };
    EXPECT_TRUE(passes(roofed(7, 13, 2.01 * pixel)));
    EXPECT_FALSE(passes(roofed(7, 10, pixel)));
    EXPECT_FALSE(passes(roofed(10, 13, pixel)));
}

TEST(Steps, TakesAStepWithASlantingFaceButNoSteepSlope) {
    const auto ramp = [](double run, double rise) {
        return floorWith({{TerrainMaterial::Solid, {{10, 1}, {30, 1}, {30, 1 + rise}, {10 + run, 1 + rise}}}});
    };
    EXPECT_TRUE(passes(ramp(pixel, 3 * pixel)));
    EXPECT_TRUE(passes(ramp(-pixel, 3 * pixel)));
    EXPECT_FALSE(passes(ramp(0.2, 0.4)));
    EXPECT_FALSE(passes(ramp(2, 3)));
}

TEST(Steps, ClimbsStairsOnlyWithinItsSlopeLimit) {
    const auto stairs = [](double run, double rise) {
        std::vector<TerrainShape> shapes;
        for (int step = 0; step < 20; ++step) shapes.push_back(slab(10 + step * run, 30, (step + 1) * rise));
        return floorWith(shapes);
    };
    EXPECT_TRUE(passes(stairs(pixel, pixel)));
    EXPECT_TRUE(passes(stairs(4 * pixel, 4 * pixel)));
    EXPECT_FALSE(passes(stairs(pixel, 2 * pixel)));
    EXPECT_FALSE(passes(stairs(pixel / 4, 4 * pixel)));
    EXPECT_FALSE(passes(stairs(pixel, pixel), makeAgentParams(EnemyDef{.move = {.maxSlope = 30}}, {})));
}

TEST(Steps, PassesNoClosedDoor) {
    const TerrainDef sill = floorWith({slab(10, 12, 2 * pixel)});
    for (const double left : {9.0, 10.0, 10.05, 11.0})
        EXPECT_FALSE(passes(sill, nonJumper(), std::array{Box{{left, 1}, {left + 0.1, 4}}}));
}

TEST(Steps, TheMeshDoesNotStepIntoAHazard) {
    const Terrain terrain{floorWith({slab(10, 30, 2 * pixel), slab(10, 11, 0.5, TerrainMaterial::Hazard)})};
    EXPECT_EQ(findSurfaces(terrain, nonJumper()).size(), 2U);
}

TEST(Steps, WalksOntoAOneWayBridgeThatLiesALittleHigh) {
    TerrainDef def = floorWith({slab(10, 20, pixel, TerrainMaterial::OneWay)});
    for (int x = 10; x < 20; ++x) def.set(x, 0, Tile::Empty);
    EXPECT_TRUE(passes(def));
    EXPECT_EQ(walked(Terrain{def}, nonJumper(), {5, 1}, 10).y, 1 + pixel);
    EXPECT_EQ(walked(Terrain{def}, nonJumper(), {25, 1}, -20).y, 1);
}

/// Freely drawn ground from wall to wall: pieces that meet a few pixels apart, level or tilted, with any kind of face.
TerrainDef roughFloor(Random& random, bool tilted) {
    TerrainDef def = TerrainDef::blank(40, 30);
    double y = 15;
    for (double x = -2; x < def.width;) {
        const double end = x + random.intBetween(40, 80) * pixel;
        const double endY = y + (tilted ? random.intBetween(-1, 1) * random.between(0, 0.02) : 0);
        const auto slant = [&] { return random.chance(0.5) ? 0 : random.between(-2, 2); };
        if (random.chance(0.2))
            def.shapes.push_back({TerrainMaterial::OneWay, {{x, y}, {end, endY}}, false});
        else
            def.shapes.push_back(
                {TerrainMaterial::Solid,
                 {{x, y}, {x - std::abs(slant()), y - 4}, {end + std::abs(slant()), y - 4}, {end, endY}}});
        x = end + random.intBetween(-2, 2) * pixel;
        y = endY + random.intBetween(-3, 3) * pixel;
    }
    return def;
}

TEST(Steps, ARoughFloorIsOneSurfaceThatTheMotorNeverLeaves) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 1);
        AgentParams profile = nonJumper();
        profile.size = {random.between(0.4, 1.9), random.between(0.4, 1.9)};
        const auto terrain = std::make_shared<const Terrain>(roughFloor(random, seed % 2 == 0));
        const SurfaceMap map{*terrain, profile};
        const SurfacePoint start = map.floorBelow({profile.size.x / 2, 29}).value();
        const Surface& floor = map[start.surface];
        // A step may be too near to the room's side to stand on.
        ASSERT_GT(floor.extent().size(), 39 - profile.size.x) << "seed " << seed;

        CollisionQuery collision{*terrain, 1};
        Body body{.position = start.at, .size = profile.size, .groundContact = GroundContact::Ground};
        for (int leg = 0; leg < 12; ++leg) {
            // Half of the targets are at a step, and some of those part of the way up it.
            const Vec2 corner = floor.points[random.next() % floor.points.size()];
            const double mark = floor.extent().inset(0.01).clamp(
                leg % 2 == 0 ? random.between(0, 40) : corner.x + random.intBetween(-1, 1) * 0.01);
            const double speed = random.between(2, 20);
            for (int tick = 0, resting = 0; resting < 3; ++tick) {
                const double wanted =
                    speedToStopAtOffset(mark - body.position.x, speed, profile.motorParams.acceleration);
                move(body, {.velocity = {wanted, 0}}, profile.motorParams, collision);
                const auto spot = map.locateBody(body, 0);
                ASSERT_TRUE(spot && spot->surface == start.surface && !body.blockedByWall && tick < 2000)
                    << "seed " << seed << " at " << body.position.x << ", " << body.position.y;
                resting = std::abs(mark - body.position.x) < contactEpsilon ? resting + 1 : 0;
            }
            ASSERT_TRUE(terrain->fits(body.box())) << "seed " << seed;
        }
    }
}

TEST(Steps, EveryLinkOfARoughRoomLands) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 2);
        TerrainDef def = roughFloor(random, true);
        for (int count = 0; count < 8; ++count)
            def.shapes.push_back(TerrainShape::box(
                TerrainMaterial::Solid, Box::fromCentre({random.between(0, 40), random.between(15, 20)}, {2, 1})));
        const NavMesh mesh{std::make_shared<const Terrain>(def), makeAgentParams(EnemyDef{}, {})};
        EXPECT_FALSE(mesh.links().empty());
        EXPECT_TRUE(verifyLinks(mesh, mesh.links()).missedLandings.empty()) << "seed " << seed;
    }
}

TEST(Ledges, AFloorStopsShortOfAHoleBesideAWallThatIsExactlyAsWideAsTheBody) {
    TerrainDef def = floorWith({slab(0, 10, 5)});
    def.set(10, 0, Tile::Empty);
    AgentParams profile = nonJumper();
    profile.size.x = 1;
    const Terrain terrain{def};
    const SurfaceMap map{terrain, profile};
    const double end = map[map.floorBelow({15, 1}).value().surface].extent().min;
    CollisionQuery collision{terrain};
    Body body{.position = {end, 1}, .size = profile.size};
    snapToGround(body, profile.motorParams, collision);
    EXPECT_TRUE(body.grounded());
}

} // namespace
} // namespace ledgehound::step_up_test
