#include <ledgehound/core/random.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/world/background_renderer.hpp>
#include <ledgehound/view/world/terrain_renderer.hpp>

#include <SDL_render.h>
#include <gmock/gmock.h>

#include <fstream>
#include <set>

namespace ledgehound::parallax_layers_test {
namespace {

namespace fs = std::filesystem;
using Pixels = std::vector<std::uint32_t>;

/// What shows where nothing is drawn.
constexpr std::uint32_t bare = 0xff00ff;
constexpr std::array biomes{Biome::Dusk, Biome::Forest, Biome::Cavern, Biome::Ruins, Biome::Keep};

class SceneryArt : public testing::Test {
protected:
    static constexpr int side = 320;

    void TearDown() override { fs::remove_all(folder); }

    template <class Draw> Pixels shot(Vec2 centre, Vec2 size, Draw draw) {
        SDL_FillRect(surface.get(), nullptr, bare);
        draw(DrawContext{renderer.get(), {centre, 20, {{}, size}}});
        const SDL_Rect area{0, 0, static_cast<int>(size.x), static_cast<int>(size.y)};
        Pixels pixels(static_cast<std::size_t>(size.x * size.y));
        SDL_RenderReadPixels(renderer.get(), &area, SDL_PIXELFORMAT_RGB888, pixels.data(), area.w * 4);
        for (std::uint32_t& pixel : pixels) pixel &= 0xffffffU;
        return pixels;
    }
    Pixels sky(BackgroundRenderer& background, AssetLocator* assets, Biome biome, Vec2 centre = {10, 4},
               Vec2 size = {side, 180}) {
        return shot(centre, size, [&](const DrawContext& screen) { background.draw(screen, assets, biome); });
    }
    Pixels land(TerrainRenderer& ground, const TerrainDef& def, Biome biome) {
        return shot({7, 6}, {side, side},
                    [&](const DrawContext& screen) { ground.draw(screen, def, Terrain(def), biome); });
    }
    void write(const std::string& name, const std::string& text) const {
        fs::create_directories((folder / name).parent_path());
        std::ofstream(folder / name) << text;
    }

    fs::path folder = fs::path(testing::TempDir()) /
                      (std::string("scenery ") + testing::UnitTest::GetInstance()->current_test_info()->name());
    std::shared_ptr<SDL_Surface> surface{SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_RGB888),
                                         SDL_FreeSurface};
    std::shared_ptr<SDL_Renderer> renderer{SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer};
};

TEST_F(SceneryArt, EachBiomeHasItsOwnBackdropThatFillsAnyWindowAtAnyHeight) {
    AssetLocator assets({builtInAssetsFolder()});
    BackgroundRenderer background;
    BackgroundRenderer plain;
    std::set<Pixels> pictures;
    for (const Biome biome : biomes) {
        pictures.insert({sky(background, &assets, biome), sky(plain, nullptr, biome)});
        for (const Vec2 size : {Vec2{side, 41}, Vec2{77, side}})
            for (const Vec2 centre : {Vec2{-300.3, -20}, Vec2{977, 500}})
                EXPECT_EQ(std::ranges::count(sky(background, &assets, biome, centre, size), bare), 0) << nameOf(biome);
    }
    EXPECT_EQ(pictures.size(), 2 * biomes.size());
    EXPECT_TRUE(assets.takeWarnings().all().empty());
}

TEST_F(SceneryArt, TheBackdropCountsAmongTheDrawCalls) {
    AssetLocator assets({builtInAssetsFolder()});
    BackgroundRenderer background;
    shot({10, 4}, {side, side}, [&](const DrawContext& screen) {
        background.draw(screen, &assets, Biome::Forest);
        EXPECT_GT(screen.drawCallCount(), 1);
    });
}

TEST_F(SceneryArt, AnErrorGivesOneWarningAndAGradientUntilItIsFixed) {
    const std::string layer = "format = 1\n[[layer]]\n";
    const std::vector<std::pair<std::string, std::string>> faults{
        {layer + "image = 'torn.png'", "torn.png:1:1: warning: cannot read"},
        {layer + "image = 'gone.png'", "gone.png:1:1: warning: there is no such file"},
        {layer + "image = 'dusk/sky.png'\nparallax = 7", "dusk.toml:4:12: warning: parallax"},
        {layer + "image = 'dusk/sky.png'\nparalax = 1", "did you mean 'parallax'"},
        {"format = 1\nlayer = [3]", "a layer needs an image"},
        {"format = 1", "[[layer]]"},
        {"format = 99", "dusk.toml:1:"},
        {"[[", "dusk.toml:1:"}};
    write("scenery/torn.png", "\x89PNG\r\n\x1a\n and no more");
    AssetLocator assets({builtInAssetsFolder(), folder});
    BackgroundRenderer background;
    const Pixels gradient = sky(background, nullptr, Biome::Dusk);
    for (const auto& [manifest, warning] : faults) {
        write("scenery/dusk.toml", manifest);
        background.reload();
        for (int frame = 0; frame < 2; ++frame) EXPECT_TRUE(sky(background, &assets, Biome::Dusk) == gradient);
        const Diagnostics warnings = assets.takeWarnings();
        ASSERT_EQ(warnings.all().size(), 1U) << manifest;
        EXPECT_THAT(warnings.all().front().text(), testing::HasSubstr(warning));
    }
    write("scenery/dusk.toml", layer + "image = 'dusk/sky.png'");
    background.reload();
    EXPECT_FALSE(sky(background, &assets, Biome::Dusk) == gradient);
}

TEST_F(SceneryArt, EditedTerrainLooksLikeAFullRepaint) {
    Random random{5};
    std::set<Pixels> pictures;
    for (const Biome biome : biomes) {
        TerrainDef def = TerrainDef::blank(14, 12);
        for (int x = 0; x < def.width; ++x)
            for (const int y : {0, 1, 11}) def.set(x, y, Tile::Solid);
        TerrainRenderer edited;
        pictures.insert(land(edited, def, biome));
        for (int edit = 0; edit < 8; ++edit) {
            def.set(random.intBetween(0, 13), random.intBetween(0, 11), static_cast<Tile>(random.intBetween(0, 6)));
            edited.invalidate();
            TerrainRenderer fresh;
            ASSERT_TRUE(land(edited, def, biome) == land(fresh, def, biome)) << nameOf(biome) << ", edit " << edit;
        }
    }
    EXPECT_EQ(pictures.size(), biomes.size());
}

} // namespace
} // namespace ledgehound::parallax_layers_test
