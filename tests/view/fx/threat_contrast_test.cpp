#include "view/offscreen_renderer.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/fx/shot_paint.hpp>
#include <ledgehound/view/fx/telegraphs.hpp>
#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/background_renderer.hpp>
#include <ledgehound/view/world/biome_style.hpp>

#include <gtest/gtest.h>

#include <numbers>

namespace ledgehound::threat_contrast_test {
namespace {

constexpr Camera camera{{20, 6}, 30, {{0, 0}, {640, 360}}};
/// The ratio that WCAG asks of graphics.
constexpr double minContrastRatio = 3;

double relativeLuminance(std::uint32_t pixel) {
    const auto linear = [](std::uint8_t channel) { return std::pow(channel / 255.0, 2.2); };
    const Color color = pixelToColor(pixel);
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

struct ThreatContrast : testing::TestWithParam<Biome> {
    /// Draws a threat all over the backdrop. At the worst place, how many pixels differ enough in luminance, as a
    /// multiple of the length of a circle of `radius`.
    template <class Draw> double leastContrastingWidth(double radius, Draw draw) {
        std::vector<Vec2> places;
        for (int column = -3; column <= 3; ++column)
            for (int row = -1; row <= 2; ++row) places.push_back(camera.centre + Vec2{3.0 * column, 3 * row - 1.5});
        const DrawContext screen{offscreen.renderer(), camera};
        background.draw(screen, &assets, GetParam());
        const std::vector<std::uint32_t> bare = offscreen.take();
        background.draw(screen, &assets, GetParam());
        for (const Vec2 place : places) draw(screen, place);
        const std::vector<std::uint32_t> covered = offscreen.take();

        std::vector<int> counts;
        for (const Vec2 place : places) {
            const Box area = Box::fromCentre(camera.toScreen(place), {90, 90});
            int& count = counts.emplace_back();
            for (auto y = static_cast<std::size_t>(area.min.y); y < static_cast<std::size_t>(area.max.y); ++y)
                for (auto x = static_cast<std::size_t>(area.min.x); x < static_cast<std::size_t>(area.max.x); ++x) {
                    if (bare[640 * y + x] == covered[640 * y + x]) continue;
                    const double ratio = (relativeLuminance(bare[640 * y + x]) + 0.05) /
                                         (relativeLuminance(covered[640 * y + x]) + 0.05);
                    if (std::max(ratio, 1 / ratio) >= minContrastRatio) ++count;
                }
        }
        return std::ranges::min(counts) / (2 * std::numbers::pi * radius * camera.pixelsPerTile);
    }

    OffscreenRenderer offscreen;
    AssetLocator assets{{builtInAssetsFolder()}};
    BackgroundRenderer background;
};

TEST_P(ThreatContrast, ADangerZoneShowsInGreyscale) {
    for (const double progress : {0.0, 1.0})
        EXPECT_GT(leastContrastingWidth(1,
                                        [&](const DrawContext& screen, Vec2 at) {
                                            drawDangerZone(screen, {{at, at}, 1}, progress);
                                        }),
                  0.7)
            << progress;
}

TEST_P(ThreatContrast, EveryShotShowsInGreyscaleEvenInTheColourOfTheSky) {
    using enum ShotLook;
    constexpr double radius = 0.4;
    for (const ShotLook look : {Bolt, Bomb, Wave, Blade, Rock, Spikes, Cloud, Chain})
        for (const Color color : {palette::danger, biomeStyle(GetParam()).skyBottomColor})
            EXPECT_GT(leastContrastingWidth(
                          radius,
                          [&](const DrawContext& screen, Vec2 at) {
                              screen.drawTextureInWorld(paintShot(screen, {look, {radius, radius}, color}), at);
                          }),
                      0.7)
                << nameOf(look);
}

INSTANTIATE_TEST_SUITE_P(EachBiome, ThreatContrast,
                         testing::Values(Biome::Dusk, Biome::Forest, Biome::Cavern, Biome::Ruins, Biome::Keep),
                         [](const auto& one) { return std::string{nameOf(one.param)}; });

} // namespace
} // namespace ledgehound::threat_contrast_test
