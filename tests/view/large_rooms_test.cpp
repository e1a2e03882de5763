#include "support/abilities.hpp"
#include "support/stress_run.hpp"
#include "support/test_world.hpp"

#include <ledgehound/view/fx/telegraphs.hpp>
#include <ledgehound/view/gfx/overdraw_budget.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/scene_renderer.hpp>

#include <SDL_render.h>

#include <set>

/// Something far larger than the window must cost no more to draw than the window. These tests fail by hanging.
namespace ledgehound::large_rooms_test {
namespace {

constexpr int side = 200;
constexpr Camera camera{{0, 0}, 20, {{0, 0}, {side, side}}};

struct DrawFixture {
    std::shared_ptr<SDL_Surface> surface{SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGB888),
                                         SDL_FreeSurface};
    std::shared_ptr<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer};

    /// The middle row of what has been drawn.
    std::vector<std::uint32_t> row() const {
        std::vector<std::uint32_t> pixels(side);
        const SDL_Rect middle{0, side / 2, side, 1};
        SDL_RenderReadPixels(renderer.get(), &middle, SDL_PIXELFORMAT_RGB888, pixels.data(), surface->pitch);
        for (std::uint32_t& pixel : pixels) pixel &= 0xffffffU;
        return pixels;
    }
    std::size_t colors() const {
        const std::vector<std::uint32_t> pixels = row();
        return std::set(pixels.begin(), pixels.end()).size();
    }
};

TEST(HugeSizes, OverdrawCountsOnlyWhatShows) {
    const DrawFixture fixture;
    OverdrawBudget overdraw{DrawContext{fixture.renderer.get(), camera}, 2};
    EXPECT_TRUE(overdraw.trySpend(Box::fromCentre({100, 0}, {50, 50})));
    EXPECT_TRUE(overdraw.trySpend(Box{}.expanded(1e6)));
    EXPECT_TRUE(overdraw.trySpend(Box{}.expanded(1e6)));
    EXPECT_FALSE(overdraw.trySpend(Box{}.expanded(1)));
}

TEST(HugeSizes, TheVisiblePartOfAHugeTextureIsInTheRightPlace) {
    const DrawFixture fixture;
    const DrawContext screen{fixture.renderer.get(), camera};
    Canvas canvas{Box{}.expanded(4000), 0.25};
    canvas.fillBox({{0, -4000}, {4000, 4000}}, palette::white);
    screen.drawTextureInWorld(screen.createTexture(canvas), {1, 0});
    const std::vector<std::uint32_t> row = fixture.row();
    EXPECT_EQ(std::ranges::count(row, 0U), 120);
    EXPECT_NE(row.back(), 0U);
}

TEST(HugeSizes, ADangerZoneOfTenThousandTilesIsStriped) {
    const DrawFixture fixture;
    drawDangerZone({fixture.renderer.get(), camera}, {Box{}, 1e4}, 1);
    EXPECT_GT(fixture.colors(), 1);
}

TEST(HugeSizes, TheMarkOfALobThatFindsNoFloorEnds) {
    const AbilityDef lob = makeAbility(AbilityEffect::Projectile, [](AbilityParams& params) {
        params.triggerRange.needsOwnerGrounded = false;
        params.speed = 1000;
        params.shot = {.lifetime = 60, .count = maxEmitCount, .spread = 10, .arcHeight = 5};
    });
    TestWorld world{"..h.P" + std::string(995, '.') + "\n#####" + std::string(995, '.'), hunterWithAbilities({lob})};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    const DrawFixture fixture;
    const Camera onEnemy{world.enemy().body.centre(), camera.pixelsPerTile, camera.viewport};
    drawAttackTelegraph({fixture.renderer.get(), onEnemy}, world.simulation(), world.enemy(), {});
    EXPECT_GT(fixture.colors(), 1);
}

TEST(HugeSizes, ADoorOfAMillionTilesHasBars) {
    RoomDef room = roomFromGrid("P.\n##");
    room.doors = {{.at = {0, -500}, .size = {1000, 1000}}};
    const Simulation simulation{{testData(), room}, State{.closedDoors = room.initiallyClosedDoors()}};
    const DrawFixture fixture;
    DoorAndPortalRenderer{}.draw({fixture.renderer.get(), {{0, 0}, 4, camera.viewport}}, simulation);
    EXPECT_GT(fixture.colors(), 1);
}

TEST(HugeSizes, TheSceneDrawsWhateverTheRangesAllow) {
    const DrawFixture fixture;
    Random random{1};
    for (const std::string_view enemy : testData().enemyIds()) {
        const StressTuning shipped{std::string{enemy}};
        StressTuning tuning = shipped;
        tuning.randomizeToExtremes(0.3, random);
        SCOPED_TRACE(tuning.describeChangesFrom(shipped));
        SceneRenderer scene{fixture.renderer.get()};
        const auto watch = [&](const Simulation& simulation, std::span<const Event> events) {
            scene.observe(simulation, events);
            scene.updateCamera(simulation, camera.viewport, 1, secondsPerTick);
            if (simulation.state().tick % 30 == 0) scene.draw(simulation, 0.5);
        };
        EXPECT_EQ(StressRun(tuning, random.next()).run(120, watch), std::nullopt);
    }
}

} // namespace
} // namespace ledgehound::large_rooms_test
