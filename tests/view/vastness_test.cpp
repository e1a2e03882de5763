#include "support/ordeal.hpp"
#include "support/stage.hpp"

#include <ledgehound/view/attacks.hpp>
#include <ledgehound/view/overdraw.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/scene.hpp>

#include <SDL_render.h>

#include <set>

/// What is far larger than the window costs no more than the window does. A test here that never ends has failed.
namespace ledgehound::vastness_test {
namespace {

constexpr int side = 200;
constexpr Camera camera{{0, 0}, 20, {{0, 0}, {side, side}}};

struct Easel {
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

TEST(Vastness, OverdrawCountsOnlyWhatShows) {
    const Easel easel;
    Overdraw overdraw{Screen{easel.renderer.get(), camera}, 2};
    EXPECT_TRUE(overdraw.affords(Box::around({100, 0}, {50, 50})));
    EXPECT_TRUE(overdraw.affords(Box{}.grown(1e6)));
    EXPECT_TRUE(overdraw.affords(Box{}.grown(1e6)));
    EXPECT_FALSE(overdraw.affords(Box{}.grown(1)));
}

TEST(Vastness, OfAVastPictureThePartThatShowsIsInItsPlace) {
    const Easel easel;
    const Screen screen{easel.renderer.get(), camera};
    Canvas canvas{Box{}.grown(4000), 0.25};
    canvas.box({{0, -4000}, {4000, 4000}}, palette::white);
    screen.stamp(screen.keep(canvas), {1, 0});
    const std::vector<std::uint32_t> row = easel.row();
    EXPECT_EQ(std::ranges::count(row, 0U), 120);
    EXPECT_NE(row.back(), 0U);
}

TEST(Vastness, ADangerZoneOfTenThousandTilesIsStriped) {
    const Easel easel;
    drawDangerZone({easel.renderer.get(), camera}, {Box{}, 1e4}, 1);
    EXPECT_GT(easel.colors(), 1);
}

TEST(Vastness, TheMarkOfALobThatFindsNoFloorEnds) {
    Cast lob{.duration = 10, .aim = {3, 3}, .heading = {1, 0}};
    lob.technique.effect = Effect::Projectile;
    lob.technique.speed = 1000;
    lob.technique.shot = {.lifetime = 60, .count = maxVolley, .spread = 10, .arcHeight = 5};
    const Easel easel;
    drawWarning({easel.renderer.get(), camera}, {lob, {.position = {2, -1}, .size = {1, 1}}, Facing::Right},
                Terrain{TerrainDef::blank(1000, 1)});
    EXPECT_GT(easel.colors(), 1);
}

TEST(Vastness, ADoorOfAMillionTilesHasBars) {
    RoomDef room = roomOf("P.\n##");
    room.doors = {{.at = {0, -500}, .size = {1000, 1000}}};
    const Simulation simulation{{testData(), room}, State{.closedDoors = room.closedAtFirst()}};
    const Easel easel;
    Fixtures{}.draw({easel.renderer.get(), {{0, 0}, 4, camera.viewport}}, simulation);
    EXPECT_GT(easel.colors(), 1);
}

TEST(Vastness, TheSceneDrawsWhateverTheRangesAllow) {
    const Easel easel;
    Random random{1};
    for (const std::string_view enemy : testData().enemyIds()) {
        const Tuning shipped{std::string{enemy}};
        Tuning tuning = shipped;
        tuning.push(0.3, random);
        SCOPED_TRACE(tuning.changesFrom(shipped));
        Scene scene{easel.renderer.get()};
        const auto watch = [&](const Simulation& simulation, std::span<const Event> events) {
            scene.observe(simulation, events);
            scene.follow(simulation, camera.viewport, 1, tickSeconds);
            if (simulation.state().tick % 30 == 0) scene.draw(simulation, 0.5);
        };
        EXPECT_EQ(Ordeal(tuning, random.next()).run(120, watch), std::nullopt);
    }
}

} // namespace
} // namespace ledgehound::vastness_test
