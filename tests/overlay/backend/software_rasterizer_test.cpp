#include <ledgehound/core/random.hpp>
#include <ledgehound/overlay/backend/software_rasterizer.hpp>

#include <gmock/gmock.h>
#include <imgui.h>
#include <imgui_internal.h>

namespace ledgehound::software_rasterizer_test {
namespace {

struct RasterTest : testing::Test {
    static constexpr int side = 32;

    RasterTest() {
        list._ResetForNewFrame();
        list.PushClipRect({0, 0}, {side, side});
    }

    void draw() {
        const std::array lists{&list};
        rasterizeDrawLists(lists, {1, 1}, {font, 2, 2, 2}, {pixels, side, side, side});
    }
    std::uint32_t at(std::size_t x, std::size_t y) const { return pixels[y * side + x] & 0xffffffU; }

    ImDrawListSharedData shared;
    ImDrawList list{&shared};
    std::array<std::uint8_t, 4> font{255, 0, 0, 255};
    std::vector<std::uint32_t> pixels = std::vector<std::uint32_t>(std::size_t{side} * side);
};

TEST_F(RasterTest, ARectangleCoversItsPixelsWithinTheClip) {
    list.PushClipRect({0, 0}, {6, side});
    list.AddRectFilled({2, 3}, {9, 5}, IM_COL32(1, 2, 3, 255));
    draw();
    EXPECT_EQ(std::ranges::count(pixels, 0xff010203U), 4 * 2);
    EXPECT_EQ(at(2, 3), 0x010203U);
    EXPECT_EQ(at(5, 4), 0x010203U);
}

TEST_F(RasterTest, AFanBlendsEachPixelExactlyOnce) {
    Random random{1};
    const ImVec2 hub{static_cast<float>(random.between(5, 25)), 16.5F};
    const std::array<ImVec2, 5> rim{{{-40.3F, -9}, {1e6F, -7.7F}, {70, 90.1F}, {-9, 41}, {-40.3F, -9}}};
    for (std::size_t index = 0; index + 1 < rim.size(); ++index)
        list.AddTriangleFilled(hub, rim[index], rim[index + 1], IM_COL32(200, 0, 0, 128));
    draw();
    EXPECT_THAT(pixels, testing::Each(0xff640000U));
}

TEST_F(RasterTest, AGlyphTakesItsCoverFromTheFont) {
    list.PrimReserve(6, 4);
    list.PrimRectUV({4, 4}, {6, 6}, {0, 0}, {1, 1}, IM_COL32_WHITE);
    draw();
    EXPECT_THAT((std::array{at(4, 4), at(5, 4), at(4, 5), at(5, 5)}), testing::ElementsAre(0xffffffU, 0, 0, 0xffffffU));
}

} // namespace
} // namespace ledgehound::software_rasterizer_test
