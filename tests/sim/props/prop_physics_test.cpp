#include "support/allocations.hpp"
#include "support/props.hpp"
#include "support/stress_run.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/sim/history.hpp>

#include <future>

namespace ledgehound::prop_physics_test {
namespace {

Buttons randomButtons(Random& random) { return Buttons::fromBits(static_cast<std::uint32_t>(random.next() & 0xffU)); }

void expectNoPropInAWall(const Simulation& simulation) {
    for (const Prop& prop : simulation.state().props.all) {
        const Vec2 centre = prop.rigidMotion.position;
        ASSERT_TRUE(std::isfinite(centre.x + centre.y + prop.rigidMotion.angle));
        ASSERT_TRUE(simulation.atlas().terrain().fits(Box{centre, centre}.expanded(0.01)))
            << propNumber(prop.id) << " at " << centre << " in tick " << simulation.state().tick;
    }
}

TEST(PropPhysics, AStackOfFiveStandsSleepsAndThenCostsNoAllocation) {
    TestWorld world = makePropWorld(
        {{"crate", {20, 1}}, {"crate", {20.05, 2}}, {"crate", {19.95, 3}}, {"crate", {20, 4}}, {"crate", {20.1, 5}}});
    world.runSeconds(2);
    EXPECT_TRUE(world.state().props.activeIds.empty());
    const RigidMotion top = propOf(world, 4).rigidMotion;
    EXPECT_LT(distance(top.position, {20.1, 5.5}), 0.03);
    const std::size_t before = allocationCount();
    for (Tick tick = 0; tick < 600; ++tick) world.simulation().step();
    EXPECT_EQ(allocationCount(), before);
    EXPECT_EQ(propOf(world, 4).rigidMotion.position, top.position);
}

TEST(PropPhysics, AStackFallsIntoTheGapWhenItsLowestBreaks) {
    TestWorld world = makePropWorld(
        {{"crate", {11.8, 1}}, {"crate", {11.8, 2}}},
        {{"player", "ability = [{ id = 'slash', damage = 9, hit_size = [1.5, 0.2], hit_offset = [0.85, 0] }]"}});
    world.runSeconds(1);
    world.tap({Button::Attack});
    world.runSeconds(2);
    EXPECT_EQ(world.state().props.all.size(), 1);
    EXPECT_NEAR(propOf(world, 1).rigidMotion.position.y, 1.5, 0.02);
}

TEST(PropPhysics, ABarrelRollsDownASlopeAndComesToRest) {
    TestWorld world = makePropWorld({{"barrel", {1.7, 2.9}}}, {},
                                    roomFromGrid("#\\" + std::string(59, '.') + "P\n##\\\n" + std::string(62, '#')));
    world.runSeconds(0.8);
    const RigidMotion& rolling = propOf(world).rigidMotion;
    EXPECT_GT(rolling.velocity.x, 3);
    EXPECT_NEAR(rolling.spin, -rolling.velocity.x / 0.45, 1);
    world.runSeconds(8);
    EXPECT_FALSE(propOf(world).isAwake());
}

TEST(PropPhysics, TheBounciestPropNeverGainsHeight) {
    for (const char* const shape : {"box", "circle"}) {
        TestWorld world = makePropWorld(
            {{"crate", {20, 9}}}, {{"prop.crate", std::string{"body.bounce = 0.9\nbody.shape = '"} + shape + "'"}});
        double peak = 9.5;
        for (double rise = 0; world.now() < 1500; rise = propOf(world).rigidMotion.velocity.y) {
            world.run(1);
            const RigidMotion& motion = propOf(world).rigidMotion;
            const double energy = motion.position.y + dot(motion.velocity, motion.velocity) / 80;
            if (rise <= 0 || motion.velocity.y > 0) continue;
            EXPECT_LT(energy, peak + 0.02) << shape;
            peak = std::min(peak, energy + 0.25);
        }
        EXPECT_FALSE(propOf(world).isAwake()) << shape;
    }
}

TEST(PropPhysics, APlatformCarriesAPropAndADoorHoldsItUntilItOpens) {
    RoomDef room = makeWalledHall();
    room.terrain.platforms = {{.stops = {{20, 4}, {26, 6}}, .wait = 2}};
    room.doors = {{.at = {32, 5}, .size = {3, 0.5}}};
    TestWorld world = makePropWorld({{"crate", {20, 4}}, {"crate", {32, 5.5}}}, {}, room);
    const MovingPlatform& platform = world.simulation().atlas().terrain().platforms()[0];
    world.run(platform.stops()[1].arrivalTick + 30);
    EXPECT_LT(distance(propOf(world).rigidMotion.position, {26, 6.5}), 0.15);
    EXPECT_NEAR(propOf(world, 1).rigidMotion.position.y, 6, 0.02);
    world.apply(SetDoorOpen{DoorId{0}, true});
    world.runSeconds(2);
    EXPECT_NEAR(propOf(world, 1).rigidMotion.position.y, 1.5, 0.02);
}

TEST(PropPhysics, AHazardKeepsSwingingAsHighAsItStartedOnAChainThatDoesNotStretch) {
    TestWorld world = makePropWorld({{"swinging_ball", {26, 6.5}, {30, 10}}});
    double highest = 0;
    for (Tick tick = 0; tick < 30 * ticksPerSecond; ++tick) {
        world.run(1);
        const Vec2 centre = propOf(world).rigidMotion.position;
        ASSERT_LT(distance(centre, {30, 10}), 5.05);
        ASSERT_LT(centre.y, 7.1);
        if (tick > 26 * ticksPerSecond) highest = std::max(highest, centre.y);
    }
    EXPECT_GT(highest, 6.85);
}

TEST(PropPhysics, RewindsAndReplaysExactlyWithPropsInMotionAndLosesNoneInAWall) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Random random{seed};
        History history{makeRandomPropContent(random, 24), {.spawns = {{.id = "hunter", .at = {15, 14}}}}};
        std::vector<std::string> hashes;
        Buttons held;
        for (Tick tick = 0; tick < 300; ++tick) {
            hashes.push_back(computeHash(history.simulation().state()));
            if (tick == 100) {
                Data edited = history.simulation().content().data();
                enemyById(edited, "prop.crate").body.size = {1.5, 0.7};
                history.apply(SwapContent{history.simulation().content().withData(edited)});
            }
            if (tick % 12 == 0) held = randomButtons(random);
            history.step(held);
            ASSERT_NO_FATAL_FAILURE(expectNoPropInAWall(history.simulation())) << seed;
        }
        for (int round = 0; round < 6; ++round) {
            const Tick tick = random.intBetween(0, 299);
            history.seek(tick);
            EXPECT_EQ(computeHash(history.simulation().state()), hashes[static_cast<std::size_t>(tick)])
                << seed << ' ' << tick;
        }
        const TempFolder folder;
        Diagnostics diagnostics;
        ASSERT_TRUE(writeReplay(folder.path() / "a.replay", {{history.recording()}}, diagnostics));
        const auto replay = loadReplay(folder.path() / "a.replay", diagnostics);
        ASSERT_TRUE(replay) << diagnostics.all().front().text();
        EXPECT_EQ(findFirstDesyncTick(replay->runs.front()), std::nullopt);
    }
}

TEST(Threads, SimulationsWithPropsDoNotDisturbEachOther) {
    Random random{5};
    const Content content = makeRandomPropContent(random, 24);
    const auto run = [&] {
        Simulation simulation{content, ledgehound::Setup{}};
        for (Tick tick = 0; tick < 150; ++tick) simulation.step({Button::Right});
        return computeHash(simulation.state());
    };
    auto first = std::async(std::launch::async, run);
    auto second = std::async(std::launch::async, run);
    const std::string here = run();
    EXPECT_EQ(first.get(), here);
    EXPECT_EQ(second.get(), here);
}

TEST(PropPhysics, NoExtremeValueTripsBox2dOrLosesAProp) {
    for (std::uint64_t seed = 1; seed <= 25; ++seed) {
        Random random{seed};
        const Content usual = makeRandomPropContent(random, 12);
        Data data = usual.data();
        const auto randomize = [&](const std::string& path, const Field& field) {
            const std::vector<FieldValue> values = extremeValuesOf(field);
            const bool isPhysical = path.starts_with("body.") || path.starts_with("chain.") ||
                                    path.starts_with("props.") || path == "gravity" || path == "max_fall_speed";
            if (isPhysical && !values.empty() && random.chance(0.4))
                setFieldValue(field, values[random.next() % values.size()]);
        };
        for (EnemyDef& def : data.enemies)
            if (def.isProp()) forEachField(describe(def), randomize);
        forEachField(describe(data.game), randomize);
        Simulation simulation{usual, ledgehound::Setup{}};
        for (Tick tick = 0; tick < 120; ++tick) {
            if (tick == 30) simulation.apply(SwapContent{usual.withData(data)});
            simulation.step(randomButtons(random));
            ASSERT_NO_FATAL_FAILURE(expectNoPropInAWall(simulation)) << seed;
        }
    }
}

TEST(RigidShots, AGrenadeLandsWhereItsForecastSaysAndBouncesOffACrate) {
    const std::vector<FileText> thrower{{"imp", R"(move.kind = "still"
shot = [{ id = "s", terrain = "rigid", speed = 8, gravity = 20, bounciness = 0.5, friction = 2, pierce = true, blast_radius = 0.1 }]
reaction = [{ on = "spawn", emit = [{ shot = "s", heading = "forward", angle = 20 }] }])"}};
    for (const bool hasCrate : {false, true}) {
        TestWorld world = makePropWorld(
            hasCrate ? std::vector<PropPlacement>{{"crate", {23, 1}}} : std::vector<PropPlacement>{}, thrower);
        world.spawn("imp", {30, 1});
        world.run(1);
        Projectile predicted = world.state().projectiles.at(0);
        CollisionQuery collision{world.simulation().atlas().terrain()};
        for (Tick tick = 0; tick < 150; ++tick) advanceProjectile(predicted, {}, collision);
        world.run(150);
        const Vec2 position = world.state().projectiles.at(0).position;
        EXPECT_LT(predicted.position.x, 21);
        if (hasCrate)
            EXPECT_GT(position.x, 23.5);
        else
            EXPECT_EQ(position, predicted.position);
    }
}

TEST(PropPhysics, AOneWayPlatformCatchesATallPropFromAnyHeight) {
    RoomDef room = makeWalledHall();
    std::vector<PropPlacement> drops;
    for (int x = 15; x < 35; ++x) {
        room.terrain.set(x, 2, Tile::OneWay);
        drops.push_back({"crate", {x + 0.5, 3 + 0.33 * (x - 15)}});
    }
    TestWorld world = makePropWorld(drops, {{"prop.crate", "body.size = [0.6, 0.9]"}}, room);
    world.runSeconds(3);
    EXPECT_TRUE(world.state().props.activeIds.empty());
    for (const Prop& prop : world.state().props.all) EXPECT_NEAR(prop.body.position.y, 3, 0.02) << propNumber(prop.id);
}

} // namespace
} // namespace ledgehound::prop_physics_test
