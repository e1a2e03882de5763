#pragma once

#include <ledgehound/view/gfx/draw_context.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace ledgehound {

/// A bitmap with the origin and coverage masks that SoftwareSpriteBatch needs.
struct BatchSpriteBitmap : Bitmap {
    /// A bit for each of 64 pixels in a row, the leftmost lowest.
    using PixelMask = std::uint64_t;

    /// The canvas is measured in tiles.
    explicit BatchSpriteBitmap(const Canvas& canvas);

    /// Its top left, in tiles from its origin.
    Vec2 topLeft;
    /// A bit is set for each pixel that is not transparent. Each row starts a new mask.
    std::vector<PixelMask> coverageMasks;
};

using SharedSpriteBitmap = std::shared_ptr<const BatchSpriteBitmap>;

/// Composites many sprites into one texture, on all cores. They are added from front to back, so covered pixels
/// cost almost nothing. It must not outlive its renderer.
class SoftwareSpriteBatch {
public:
    /// Clears the batch, and sizes it to the viewport.
    void begin(const DrawContext& screen);
    /// Adds a sprite behind the earlier ones. `at` is in tiles. `brightness` and `opacity` are from 0 to 1.
    void addSpriteBehind(SharedSpriteBitmap spriteImage, Vec2 at, double brightness = 1, double opacity = 1);
    void flush(const DrawContext& screen);

private:
    /// From 0 to 256.
    struct BrightnessAndOpacity {
        std::uint32_t brightness = 0;
        std::uint32_t opacity = 0;
    };

    struct Sprite {
        SharedSpriteBitmap image;
        int left = 0;
        int top = 0;
        BrightnessAndOpacity modulation;
    };

    /// Of the 64 pixels from `x` on, those that are in the viewport and not yet opaque.
    BatchSpriteBitmap::PixelMask uncoveredMaskAt(int x, int y) const;
    /// Both work on the rows from `top` up to `bottom`, and on nothing that other rows use.
    void clearRows(int top, int bottom);
    void paintRows(const Sprite& sprite, int top, int bottom);
    /// Rectangles that hold all the painted pixels, and do not overlap.
    std::vector<Box> findPaintedAreas() const;
    void blendRow(std::span<const std::uint32_t> source, BatchSpriteBitmap::PixelMask wanted, int x, int y,
                  BrightnessAndOpacity modulation);

    Camera camera_;
    std::vector<Sprite> sprites_;
    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint32_t> pixels_;
    /// Each row has an empty mask before and after it, which clips sprites at the sides.
    std::vector<BatchSpriteBitmap::PixelMask> uncoveredMasks_;
    std::size_t masksPerRow_ = 0;
    /// Like `uncoveredMasks_`, with a bit for each pixel that has any paint.
    std::vector<BatchSpriteBitmap::PixelMask> paintedMasks_;
    std::shared_ptr<SDL_Texture> texture_;
};

} // namespace ledgehound
