#include "view/offscreen_renderer.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/view/actors/tree_animation.hpp>
#include <ledgehound/view/fx/attack_effects.hpp>
#include <ledgehound/view/gfx/font_lookup.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/scene_renderer.hpp>

#include <SDL_render.h>
#include <gmock/gmock.h>

#include <set>

namespace ledgehound::scene_renderer_test {
namespace {

constexpr Box window{{0, 0}, {640, 360}};

/// A floor whose top is at 1.
TerrainDef flat() {
    TerrainDef def = TerrainDef::blank(20, 10);
    for (int x = 0; x < def.width; ++x) def.set(x, 0, Tile::Solid);
    return def;
}

Content contentWith(std::vector<EnemyPlacement> actors) {
    Diagnostics diagnostics;
    return {loadData({}, diagnostics).value_or(Data{}),
            {.terrain = flat(), .playerStart = Vec2{5.5, 1}, .actors = std::move(actors)}};
}

std::vector<std::uint32_t> pictureOf(const Simulation& simulation, SceneRenderer& scene, OffscreenRenderer& offscreen) {
    scene.updateCamera(simulation, window, 1, secondsPerTick);
    scene.draw(simulation, 1);
    return offscreen.take();
}

TEST(Camera, MapsTilesToPixelsAndBack) {
    const Camera camera{{10, 5}, 40, {{200, 0}, {1000, 400}}};
    EXPECT_EQ(camera.toScreen({11, 6}), (Vec2{640, 160}));
    EXPECT_EQ(camera.toWorld({640, 160}), (Vec2{11, 6}));
    EXPECT_EQ(camera.visibleArea(), (Box{{0, 0}, {20, 10}}));
}

TEST(FollowCamera, KeepsTheTargetInViewAndTheViewInTheRoom) {
    constexpr Vec2 room{200, 60};
    FollowCamera follow;
    Random random{1};
    for (int frame = 0; frame < 500; ++frame) {
        const Vec2 target{random.between(0.5, 199.5), random.between(0.5, 59.5)};
        const Box visible = follow.update(target, Facing::Left, room, window, random.between(0, 0.1)).visibleArea();
        EXPECT_TRUE(visible.contains(target));
        EXPECT_GT(visible.min.x, -0.05);
        EXPECT_LT(visible.max.x, room.x + 0.05);
        EXPECT_GT(visible.min.y, -1);
    }
}

TEST(FollowCamera, MovesTheSameAtAnyRefreshRate) {
    const auto afterAFifthOfASecond = [](int rate) {
        FollowCamera follow;
        Camera camera = follow.update({50, 5}, Facing::Right, {200, 60}, window, 0);
        for (int frame = 0; frame < rate / 5; ++frame)
            camera = follow.update({55, 5}, Facing::Right, {200, 60}, window, 1.0 / rate);
        return camera.centre.x;
    };
    EXPECT_THAT(afterAFifthOfASecond(30), testing::AllOf(testing::Gt(53), testing::Lt(56)));
    EXPECT_NEAR(afterAFifthOfASecond(30), afterAFifthOfASecond(240), 0.05);
}

TEST(Debris, ComesToRestOnTheFloorAndThenGoes) {
    Debris debris;
    debris.setTerrain(Terrain(flat()));
    debris.spawnPieces(Box::fromFeet({10, 1}, {0.8, 0.9}), {1, 0}, {}, 1);
    for (Tick tick = 0; tick < Debris::pieceLifetimeTicks - 1; ++tick) debris.step(tick, 40);

    ASSERT_FALSE(debris.pieces().empty());
    for (const Debris::Piece& piece : debris.pieces())
        for (const Vec2 corner : piece.corners) EXPECT_TRUE((Range{0.98, 1.4}.contains(corner.y))) << corner.y;
    debris.step(Debris::pieceLifetimeTicks, 40);
    EXPECT_TRUE(debris.pieces().empty());
}

TEST(Debris, TakesBodiesOfAnySizeAndKeepsToItsLimit) {
    Debris debris;
    debris.setTerrain(Terrain(flat()));
    Random random{2};
    for (Tick tick = 0; tick < 300; ++tick) {
        const Vec2 size{0.01 * std::pow(5000, random.nextDouble()), 0.01 * std::pow(5000, random.nextDouble())};
        debris.spawnPieces(Box::fromFeet({10, 1}, size), {}, {}, random.next());
        debris.step(tick, 40);
    }
    EXPECT_EQ(debris.pieces().size(), Debris::maxPieces);
}

TEST(PlaceholderPose, AFigureSinksOntoASlopeButNotOverALedge) {
    TerrainDef def = flat();
    def.set(5, 1, Tile::SlopeUp);
    def.set(6, 1, Tile::Solid);
    const Terrain terrain(def);
    const auto heightAt = [&](Vec2 at) {
        return computeFeetPosition({.position = at, .size = {0.8, 0.9}, .groundContact = GroundContact::Ground}, at, 1,
                                   terrain)
            .y;
    };
    EXPECT_NEAR(heightAt({5.3, 1.7}), 1.3, 1e-6);
    EXPECT_NEAR(heightAt({4.8, 1.2}), 1, 1e-6);
    EXPECT_NEAR(heightAt({7.2, 2}), 2, 1e-6);
}

TEST(PlaceholderRenderer, EachFacingAndEachPhaseOfAnAttackLooksDifferent) {
    OffscreenRenderer offscreen;
    PlaceholderRenderer placeholders;
    std::set<std::vector<std::uint32_t>> pictures;
    constexpr std::array clips{PlaceholderClip::Idle, PlaceholderClip::Windup, PlaceholderClip::Strike,
                               PlaceholderClip::Recover, PlaceholderClip::Hurt};
    for (const Facing facing : {Facing::Left, Facing::Right}) {
        for (const PlaceholderClip clip : clips) {
            placeholders.draw({offscreen.renderer(), {{}, 40, window}},
                              {true, palette::moss, {1, 1}, facing, {clip, 5}}, {});
            pictures.insert(offscreen.take());
        }
    }
    EXPECT_EQ(pictures.size(), 2 * clips.size());
}

TEST(PlaceholderPose, AnEnemyWithATreeDoesNotWindUpBeforeTheFirstTick) {
    const Simulation simulation(contentWith({{.id = "warden", .at = {15, 1}}}), ledgehound::Setup{});
    const Enemy& warden = simulation.state().enemies.at(0);
    ASSERT_NE(simulation.state().findTreeInstance(warden.id), nullptr);
    EXPECT_FALSE(findBehaviorTreePose(simulation, warden).has_value());
}

TEST(SceneRenderer, AKillLeavesDebrisUntilARestart) {
    Simulation simulation(contentWith({{.id = "walker", .at = {7, 1}}}), ledgehound::Setup{.god = true});
    OffscreenRenderer offscreen;
    SceneRenderer scene(offscreen.renderer());
    for (Tick tick = 0; tick < 150; ++tick) {
        simulation.step(tick % 8 == 0 ? Buttons{Button::Attack} : Buttons{});
        scene.observe(simulation, simulation.takeEvents());
        if (tick % 5 == 0) pictureOf(simulation, scene, offscreen);
    }
    EXPECT_FALSE(scene.debris().pieces().empty());
    scene.restart();
    EXPECT_TRUE(scene.debris().pieces().empty());
}

TEST(SceneRenderer, ShowsAnEditedRoomAtOnce) {
    Simulation simulation(contentWith({}), ledgehound::Setup{});
    OffscreenRenderer offscreen;
    SceneRenderer scene(offscreen.renderer());
    const auto before = pictureOf(simulation, scene, offscreen);
    EXPECT_TRUE(pictureOf(simulation, scene, offscreen) == before);

    RoomDef room = simulation.content().room();
    room.terrain.set(9, 3, Tile::Solid);
    simulation.apply(SwapContent{simulation.content().withRoom(room)});
    EXPECT_FALSE(pictureOf(simulation, scene, offscreen) == before);
}

TEST(TextRenderer, FindsInterAndTakesAnyText) {
    EXPECT_THAT(findInterfaceFont(FontWeight::Regular).value_or("").filename().string(), testing::HasSubstr("Inter"));
    OffscreenRenderer offscreen;
    const DrawContext screen(offscreen.renderer(), {{}, 40, window});
    TextRenderer textRenderer;
    const auto sizeOf = [&](const std::string& text) {
        return textRenderer.renderTextLine(screen, text, 16, {}).area.size();
    };
    EXPECT_EQ(sizeOf(""), Vec2{});
    EXPECT_LT(sizeOf("Go").x, 40);
    EXPECT_LT(sizeOf("Go\nleft").x, 40);
    EXPECT_GT(sizeOf("Go\nleft").y, sizeOf("Go").y);
    EXPECT_GT(sizeOf("猟犬 \xff").x, 0);
    EXPECT_LT(sizeOf(std::string(500, 'w')).x, window.size().x);
}

} // namespace
} // namespace ledgehound::scene_renderer_test
