#include "support/test_world.hpp"
#include "view/offscreen_renderer.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/fx/hit_stop.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/scene_renderer.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace ledgehound::crowd_test {
namespace {

using Pixels = std::vector<std::uint32_t>;

constexpr Camera camera{{8, 4}, 40, {{0, 0}, {640, 360}}};

RoomDef hallWithHunters(int hunters, Range xs = {1, 15}) {
    RoomDef room = roomFromGrid("................\n................\n........P.......\n################");
    room.crowds = {{.id = "hunter", .count = hunters, .from = {xs.min, 1}, .to = {xs.max, 1}}};
    room.allEnemiesActive = true;
    return room;
}

int differenceOf(std::uint32_t one, std::uint32_t other) {
    int most = 0;
    for (const unsigned shift : {0U, 8U, 16U})
        most =
            std::max(most, std::abs(static_cast<int>(one >> shift & 255U) - static_cast<int>(other >> shift & 255U)));
    return most;
}

struct CrowdOnScreen : testing::Test {
    OffscreenRenderer offscreen;
    AssetLocator assets{{builtInAssetsFolder()}};

    int drawCallsOf(const Simulation& simulation, AssetLocator* art) {
        SceneRenderer scene{offscreen.renderer(), art};
        scene.updateCamera(simulation, camera.viewport, 1, 0);
        scene.setCamera(camera);
        scene.draw(simulation, 1);
        return scene.drawCallCount();
    }
};

TEST_F(CrowdOnScreen, TakesNoMoreDrawCallsAsItGrows) {
    for (AssetLocator* const art : {&assets, static_cast<AssetLocator*>(nullptr)}) {
        const int empty = drawCallsOf(TestWorld{hallWithHunters(0)}.simulation(), art);
        EXPECT_EQ(drawCallsOf(TestWorld{hallWithHunters(40)}.simulation(), art), empty + 40);
        for (const int hunters : {100, 1000, 10'000})
            EXPECT_THAT(drawCallsOf(TestWorld{hallWithHunters(hunters)}.simulation(), art) - empty,
                        testing::AllOf(testing::Ge(1), testing::Le(8)))
                << hunters;
    }
}

TEST_F(CrowdOnScreen, ABatchLooksLikeItsSpritesDrawnOneByOne) {
    // It is off the window's corner, and not a whole number of masks wide.
    const DrawContext screen{offscreen.renderer(), {{}, 40, {{30, 20}, {601, 330}}}};
    Canvas canvas{{{-2, -1}, {2, 1}}, screen.pixelsPerTile()};
    canvas.drawRadialGlow({}, 1, palette::player);
    canvas.fillBox({{-2, -1}, {-0.5, 0.3}}, palette::danger, 0.2);
    canvas.fillCircle({1.5, 0.5}, 0.5, palette::warning);
    const SpriteTexture picture = screen.createTexture(canvas);
    const auto spriteImage = std::make_shared<const BatchSpriteBitmap>(canvas);

    SoftwareSpriteBatch batch;
    Random random{3};
    for (const std::size_t count : {60U, 1U, 20U}) {
        std::vector<Vec2> places(count);
        for (Vec2& place : places) place = {random.between(-10, 10), random.between(-5.5, 5.5)};
        places.front() = {};
        for (const Vec2 place : places) screen.drawTextureInWorld(picture, place);
        const Pixels singly = offscreen.take();

        std::ranges::reverse(places);
        batch.begin(screen);
        for (const Vec2 place : places) batch.addSpriteBehind(spriteImage, place);
        batch.flush(screen);
        const Pixels together = offscreen.take();
        int worst = 0;
        for (std::size_t index = 0; index < singly.size(); ++index)
            worst = std::max(worst, differenceOf(singly[index], together[index]));
        EXPECT_LE(worst, 12) << count;
        EXPECT_LT(std::ranges::count(together, 0U), std::ssize(together) - 1000);
    }
}

TEST(CrowdLod, KeepsAttackersAndRareKindsInFullAndLeavesOutOnlyTheCovered) {
    RoomDef room = hallWithHunters(2000, {5, 11});
    room.maxAttackers = 3;
    TestWorld world{room, {}, {.god = true}};
    const ActorId walker = world.spawn("walker", {10, 1});
    const ActorId straggler = world.spawn("hunter", {0.5, 1});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));

    CrowdLod crowdLod;
    crowdLod.classifyVisibleEnemies(world.state(), camera);
    for (const Enemy& enemy : world.state().enemies)
        EXPECT_EQ(std::ranges::count(crowdLod.fullDetailEnemies(), &enemy),
                  enemy.abilityState.cast || enemy.id == walker ? 1 : 0);
    EXPECT_EQ(std::ranges::count(crowdLod.lowDetailEnemies(), &world.enemy(straggler)),
              world.enemy(straggler).abilityState.cast ? 0 : 1);
    EXPECT_LT(crowdLod.lowDetailEnemies().size(), 200U);
    for (const Enemy& enemy : world.state().enemies) {
        const auto near = [&](const Enemy* shown) {
            return distance(shown->body.position, enemy.body.position) < 0.71;
        };
        ASSERT_TRUE(std::ranges::any_of(crowdLod.lowDetailEnemies(), near) ||
                    std::ranges::any_of(crowdLod.fullDetailEnemies(), near));
    }
}

TEST(EventCuller, KeepsThePlayersEventsAndTheNearestOfEachType) {
    const TestWorld world{hallWithHunters(0)};
    std::vector<Event> events;
    for (int victim = 500; victim > 0; --victim)
        events.push_back({0, ActorId{victim}, ActorDamaged{.at = world.playerPosition() + Vec2{1.0 * victim, 0}}});
    events.push_back({0, ActorId{500}, ActorDied{.at = {500, 0}}});
    events.push_back({0, playerId, ActorDamaged{.at = {900, 0}}});

    EventCuller culler;
    std::vector<int> actors;
    for (const Event& event : culler.cull(world.state(), events)) actors.push_back(event.actor.value);
    EXPECT_THAT(actors, testing::ElementsAre(8, 7, 6, 5, 4, 3, 2, 1, 500, 0));
}

TEST(HitStop, ASwingThroughACrowdStopsOnce) {
    TestWorld world{hallWithHunters(500, {9.3, 12}), {}, {.god = true}};
    world.tap({Button::Attack});
    int ticksWithHits = 0;
    int stops = 0;
    while (world.player().abilityState.cast) {
        world.spawn("hunter", world.playerPosition() + Vec2{1.2, 0});
        world.clearEvents();
        world.run(1);
        ticksWithHits += world.count(anyEvent<ActorDamaged>()) > 0 ? 1 : 0;
        stops += computeHitStopSeconds(world.simulation(), world.events()) > 0 ? 1 : 0;
    }
    EXPECT_GT(ticksWithHits, 2);
    EXPECT_EQ(stops, 1);
}

} // namespace
} // namespace ledgehound::crowd_test
