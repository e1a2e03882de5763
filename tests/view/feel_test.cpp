#include <ledgehound/io/data_files.hpp>
#include <ledgehound/view/follow.hpp>
#include <ledgehound/view/hit_stop.hpp>
#include <ledgehound/view/jolt.hpp>
#include <ledgehound/view/sparks.hpp>

#include <gtest/gtest.h>

namespace ledgehound::feel_test {
namespace {

constexpr Box window{{0, 0}, {1280, 720}};
constexpr Vec2 room{200, 60};
constexpr ActorId enemy{1};
const Event hit{0, enemy, Damaged{playerId, 1, 2, {}, {1, 0}}};
const Event kill{0, enemy, Damaged{playerId, 1, 0, {}, {1, 0}}};
const Event burn{0, playerId, Damaged{enemy, 1, 2, {}, {}, DamageType::Fire}};

Simulation emptyRun() {
    Diagnostics diagnostics;
    return {
        {loadData({}, diagnostics).value_or(Data{}), {.terrain = TerrainDef::blank(20, 10), .playerStart = Vec2{5, 5}}},
        ledgehound::Setup{}};
}

TEST(HitStop, IsTheLongestThatAppliesAndNoneForBurnsOrOthersBlows) {
    const Simulation simulation = emptyRun();
    const FeelDef& feel = simulation.content().data().game.feel;
    EXPECT_EQ(hitStopOf(simulation, std::array{hit, hit}), feel.hitStop);
    EXPECT_EQ(hitStopOf(simulation, std::array{kill, hit}), feel.killStop);
    EXPECT_EQ(hitStopOf(simulation, std::array{burn, Event{0, enemy, Damaged{ActorId{2}, 1, 2, {}, {1, 0}}}}), 0);
}

TEST(Jolt, KicksAlongTheBlowUnlessSwitchedOffAndDiesAway) {
    const Simulation simulation = emptyRun();
    const Camera camera{{}, 60, window};
    Jolt jolt;
    jolt.observe(simulation, std::array{hit});
    EXPECT_GT(jolt.shaken(camera, {}).toScreen({}).x, camera.toScreen({}).x);
    EXPECT_EQ(jolt.shaken(camera, {.shake = false}).centre, camera.centre);
    for (Tick tick = 0; tick < 30; ++tick) jolt.observe(simulation, {});
    EXPECT_EQ(jolt.shaken(camera, {}).centre, camera.centre);
}

TEST(Follow, LeadsARunButNotATurn) {
    Follow follow;
    CameraSubject subject{.centre = {50, 20}, .velocity = {6, 0}};
    const auto after = [&](Tick ticks) {
        Camera camera;
        for (Tick tick = 0; tick < ticks; ++tick) {
            subject.centre += subject.velocity * tickSeconds;
            camera = follow.update(subject, {}, room, window, tickSeconds);
        }
        return camera.centre.x - subject.centre.x;
    };
    EXPECT_GT(after(120), 1);
    subject.velocity = {};
    subject.facing = Facing::Left;
    EXPECT_NEAR(after(120), FeelDef{}.lookAhead, 0.05);
}

TEST(Follow, HoldsABossInView) {
    const CameraSubject subject{.centre = {50, 20}, .rival = Vec2{35, 20}};
    const Box visible = Follow{}.update(subject, {}, room, window, 0).visible();
    EXPECT_TRUE(visible.contains(Box{{34, 19}, {51, 21}}));
    EXPECT_NEAR(visible.size().y, FeelDef{}.viewHeight, 0.01);
}

TEST(Sparks, KeepToTheirPoolAndDieAway) {
    Sparks sparks;
    for (int count = 0; count < 200; ++count) sparks.observe(hit);
    EXPECT_EQ(sparks.size(), ParticlePool::capacity);
    for (Tick tick = 0; tick < ticksPerSecond; ++tick) sparks.step();
    EXPECT_EQ(sparks.size(), 0U);
}

} // namespace
} // namespace ledgehound::feel_test
