#include <ledgehound/io/data_files.hpp>
#include <ledgehound/view/camera/follow_camera.hpp>
#include <ledgehound/view/camera/screen_shake.hpp>
#include <ledgehound/view/fx/hit_stop.hpp>
#include <ledgehound/view/fx/particle_effects.hpp>

#include <gtest/gtest.h>

namespace ledgehound::hit_feedback_test {
namespace {

constexpr Box window{{0, 0}, {1280, 720}};
constexpr Vec2 room{200, 60};
constexpr ActorId enemy{1};
const Event hit{0, enemy, ActorDamaged{playerId, 1, 2, {}, {1, 0}}};
const Event kill{0, enemy, ActorDamaged{playerId, 1, 0, {}, {1, 0}}};
const Event burn{0, playerId, ActorDamaged{enemy, 1, 2, {}, {}, DamageType::Fire}};

Simulation emptyRun() {
    Diagnostics diagnostics;
    return {
        {loadData({}, diagnostics).value_or(Data{}), {.terrain = TerrainDef::blank(20, 10), .playerStart = Vec2{5, 5}}},
        ledgehound::Setup{}};
}

TEST(HitStop, IsTheLongestThatAppliesAndIgnoresBurnsAndHitsOnOthers) {
    const Simulation simulation = emptyRun();
    const GameFeelDef& feel = simulation.content().data().game.feel;
    EXPECT_EQ(computeHitStopSeconds(simulation, std::array{hit, hit}), feel.hitStopSeconds);
    EXPECT_EQ(computeHitStopSeconds(simulation, std::array{kill, hit}), feel.killFreezeSeconds);
    EXPECT_EQ(computeHitStopSeconds(simulation,
                                    std::array{burn, Event{0, enemy, ActorDamaged{ActorId{2}, 1, 2, {}, {1, 0}}}}),
              0);
}

TEST(ScreenShake, KicksAlongTheHitUnlessSwitchedOffAndFades) {
    const Simulation simulation = emptyRun();
    const Camera camera{{}, 60, window};
    ScreenShake screenShake;
    screenShake.observe(simulation, std::array{hit});
    EXPECT_GT(screenShake.applyTo(camera, {}).toScreen({}).x, camera.toScreen({}).x);
    EXPECT_EQ(screenShake.applyTo(camera, {.screenShakeEnabled = false}).centre, camera.centre);
    for (Tick tick = 0; tick < 30; ++tick) screenShake.observe(simulation, {});
    EXPECT_EQ(screenShake.applyTo(camera, {}).centre, camera.centre);
}

TEST(FollowCamera, LooksAheadOfARunButNotATurn) {
    FollowCamera follow;
    CameraTarget subject{.centre = {50, 20}, .velocity = {6, 0}};
    const auto after = [&](Tick ticks) {
        Camera camera;
        for (Tick tick = 0; tick < ticks; ++tick) {
            subject.centre += subject.velocity * secondsPerTick;
            camera = follow.update(subject, {}, room, window, secondsPerTick);
        }
        return camera.centre.x - subject.centre.x;
    };
    EXPECT_GT(after(120), 1);
    subject.velocity = {};
    subject.facing = Facing::Left;
    EXPECT_NEAR(after(120), GameFeelDef{}.cameraLookAhead, 0.05);
}

TEST(FollowCamera, HoldsABossInView) {
    const CameraTarget subject{.centre = {50, 20}, .bossCentre = Vec2{35, 20}};
    const Box visible = FollowCamera{}.update(subject, {}, room, window, 0).visibleArea();
    EXPECT_TRUE(visible.contains(Box{{34, 19}, {51, 21}}));
    EXPECT_NEAR(visible.size().y, GameFeelDef{}.viewHeight, 0.01);
}

TEST(ParticleEffects, StayWithinTheirPoolAndExpire) {
    ParticleEffects effects;
    for (int count = 0; count < 200; ++count) effects.observe(hit);
    EXPECT_EQ(effects.size(), ParticlePool::capacity);
    for (Tick tick = 0; tick < ticksPerSecond; ++tick) effects.step();
    EXPECT_EQ(effects.size(), 0U);
}

} // namespace
} // namespace ledgehound::hit_feedback_test
