#include <ledgehound/core/parallel.hpp>
#include <ledgehound/view/gfx/pixel_rounding.hpp>
#include <ledgehound/view/gfx/software_sprite_batch.hpp>

#include <SDL_render.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace ledgehound {
namespace {

using PixelMask = BatchSpriteBitmap::PixelMask;
constexpr int maskBits = 64;
constexpr int stripRows = 24;
constexpr std::uint32_t fullBlendWeight = 256;
constexpr std::uint32_t opaqueAlpha = 0xff000000U;
/// Pixels with at least this alpha count as opaque: the difference is lost in rounding.
constexpr std::uint32_t nearlyOpaqueAlpha = 250;

std::size_t maskCountForWidth(int pixels) { return static_cast<std::size_t>((pixels + maskBits - 1) / maskBits); }
std::size_t rowMajorIndex(int x, int y, int width) { return static_cast<std::size_t>(std::ptrdiff_t{y} * width + x); }
PixelMask maskBitAt(int x) { return PixelMask{1} << (static_cast<unsigned>(x) % maskBits); }

/// Locates the bits of the 64 pixels that start at `x`. They may span two masks.
struct MaskPosition {
    MaskPosition(int x, int y, std::size_t masksPerRow)
        : first(masksPerRow * static_cast<std::size_t>(y) + static_cast<unsigned>(x + maskBits) / maskBits),
          shift(static_cast<unsigned>(x + maskBits) % maskBits) {}

    PixelMask read(std::span<const PixelMask> masks) const {
        return shift == 0 ? masks[first] : masks[first] >> shift | masks[first + 1] << (maskBits - shift);
    }
    void flip(std::span<PixelMask> masks, PixelMask bits) const {
        masks[first] ^= bits << shift;
        if (shift != 0) masks[first + 1] ^= bits >> (maskBits - shift);
    }

    std::size_t first;
    unsigned shift;
};

/// The weighted sum of two colours, with weights out of 256. The result has no alpha.
std::uint32_t blendRgb(std::uint32_t one, std::uint32_t weight, std::uint32_t other, std::uint32_t otherWeight) {
    constexpr std::uint32_t redAndBlue = 0xff00ffU;
    constexpr std::uint32_t green = 0x00ff00U;
    const std::uint32_t outer = (one & redAndBlue) * weight + (other & redAndBlue) * otherWeight;
    const std::uint32_t inner = (one & green) * weight + (other & green) * otherWeight;
    return (outer >> 8U & redAndBlue) | (inner >> 8U & green);
}

} // namespace

BatchSpriteBitmap::BatchSpriteBitmap(const Canvas& canvas)
    : Bitmap(canvas.toBitmap()), topLeft{canvas.area().min.x, canvas.area().max.y},
      coverageMasks(maskCountForWidth(width) * static_cast<std::size_t>(height)) {
    const auto paddedWidth = static_cast<int>(maskCountForWidth(width)) * maskBits;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (pixels[rowMajorIndex(x, y, width)] >> 24U != 0)
                coverageMasks[rowMajorIndex(x, y, paddedWidth) / maskBits] |= maskBitAt(x);
}

void SoftwareSpriteBatch::begin(const DrawContext& screen) {
    camera_ = screen.camera();
    const int width = std::max(1, roundToWholePixel(camera_.viewport.size().x));
    const int height = std::max(1, roundToWholePixel(camera_.viewport.size().y));
    if (width != width_ || height != height_) {
        width_ = width;
        height_ = height;
        masksPerRow_ = maskCountForWidth(width) + 2;
        pixels_.assign(rowMajorIndex(0, height, width), 0);
        uncoveredMasks_.assign(masksPerRow_ * static_cast<std::size_t>(height), 0);
        paintedMasks_ = uncoveredMasks_;
        texture_ = {
            SDL_CreateTexture(screen.renderer(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING, width, height),
            SDL_DestroyTexture};
        SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    }
    sprites_.clear();
}

void SoftwareSpriteBatch::clearRows(int top, int bottom) {
    for (int y = top; y < bottom; ++y)
        for (int x = 0; x < width_; x += maskBits) {
            const std::size_t mask = MaskPosition{x, y, masksPerRow_}.first;
            const int count = std::min(maskBits, width_ - x);
            uncoveredMasks_[mask] = count == maskBits ? ~PixelMask{0} : maskBitAt(count) - 1;
            if (std::exchange(paintedMasks_[mask], 0) != 0)
                std::fill_n(&pixels_[rowMajorIndex(x, y, width_)], count, 0);
        }
}

void SoftwareSpriteBatch::addSpriteBehind(SharedSpriteBitmap spriteImage, Vec2 at, double brightness, double opacity) {
    const Box all{{}, {1.0 * width_, 1.0 * height_}};
    const Vec2 topLeft = camera_.toScreen(at + spriteImage->topLeft) - camera_.viewport.min;
    const Vec2 size{1.0 * spriteImage->width, 1.0 * spriteImage->height};
    if (!all.overlaps({topLeft, topLeft + size})) return;
    const BrightnessAndOpacity modulation{static_cast<std::uint32_t>(fullBlendWeight * brightness),
                                          static_cast<std::uint32_t>(fullBlendWeight * opacity)};
    sprites_.push_back(
        {std::move(spriteImage), roundToWholePixel(topLeft.x), roundToWholePixel(topLeft.y), modulation});
}

void SoftwareSpriteBatch::paintRows(const Sprite& sprite, int top, int bottom) {
    const BatchSpriteBitmap& image = *sprite.image;
    const auto masks = static_cast<int>(maskCountForWidth(image.width));
    for (int mask = 0; mask < masks; ++mask) {
        const int x = sprite.left + mask * maskBits;
        if (x <= -maskBits || x >= width_) continue;
        for (int row = std::max(0, top - sprite.top); row < std::min(image.height, bottom - sprite.top); ++row)
            if (const PixelMask wanted =
                    image.coverageMasks[rowMajorIndex(mask, row, masks)] & uncoveredMaskAt(x, sprite.top + row);
                wanted != 0)
                blendRow(std::span{image.pixels}.subspan(rowMajorIndex(mask * maskBits, row, image.width)), wanted, x,
                         sprite.top + row, sprite.modulation);
    }
}

PixelMask SoftwareSpriteBatch::uncoveredMaskAt(int x, int y) const {
    return MaskPosition{x, y, masksPerRow_}.read(uncoveredMasks_);
}

void SoftwareSpriteBatch::blendRow(std::span<const std::uint32_t> source, PixelMask wanted, int x, int y,
                                   BrightnessAndOpacity modulation) {
    const MaskPosition place{x, y, masksPerRow_};
    const PixelMask bare = wanted & ~place.read(paintedMasks_);
    place.flip(paintedMasks_, bare);
    const std::ptrdiff_t start = std::ptrdiff_t{y} * width_ + x;
    PixelMask closed = wanted;
    for (; wanted != 0; wanted &= wanted - 1) {
        const int step = std::countr_zero(wanted);
        const std::uint32_t behind = source[static_cast<std::size_t>(step)];
        std::uint32_t& pixel = pixels_[static_cast<std::size_t>(start + step)];
        // Skipping the read of a pixel known to be transparent avoids a cache miss in every row.
        const std::uint32_t before = (bare & maskBitAt(step)) != 0 ? 0 : pixel;
        const std::uint32_t front = before >> 24U;
        const std::uint32_t added = (behind >> 24U) * modulation.opacity * (fullBlendWeight - front) >> 16U;
        if (added >= nearlyOpaqueAlpha) {
            pixel = opaqueAlpha | blendRgb(0, 0, behind, modulation.brightness);
            continue;
        }
        const std::uint32_t alpha = front + added;
        const std::uint32_t fraction = front == 0 ? fullBlendWeight : fullBlendWeight * added / alpha;
        pixel =
            blendRgb(before, fullBlendWeight - fraction, behind, fraction * modulation.brightness / fullBlendWeight);
        pixel |= alpha >= nearlyOpaqueAlpha ? opaqueAlpha : alpha << 24U;
        if (alpha < nearlyOpaqueAlpha) closed &= ~maskBitAt(step);
    }
    place.flip(uncoveredMasks_, closed);
}

std::vector<Box> SoftwareSpriteBatch::findPaintedAreas() const {
    std::vector<Box> areas;
    for (int top = 0; top < height_; top += stripRows) {
        const int bottom = std::min(top + stripRows, height_);
        for (int left = 0; left < width_; left += maskBits) {
            PixelMask painted = 0;
            for (int y = top; y < bottom; ++y) painted |= paintedMasks_[MaskPosition{left, y, masksPerRow_}.first];
            if (painted == 0) continue;
            const Box cell{{1.0 * left, 1.0 * top}, {1.0 * std::min(left + maskBits, width_), 1.0 * bottom}};
            if (!areas.empty() && areas.back().max == Vec2{cell.min.x, cell.max.y})
                areas.back().max = cell.max;
            else
                areas.push_back(cell);
        }
    }
    return areas;
}

void SoftwareSpriteBatch::flush(const DrawContext& screen) {
    if (!texture_) return;
    parallelFor(static_cast<std::size_t>((height_ + stripRows - 1) / stripRows), [&](std::size_t strip) {
        const int top = static_cast<int>(strip) * stripRows;
        const int bottom = std::min(top + stripRows, height_);
        clearRows(top, bottom);
        for (const Sprite& sprite : sprites_) paintRows(sprite, top, bottom);
    });
    const std::vector<Box> areas = findPaintedAreas();
    // All updates come first, because SDL must finish every draw of a texture before it can change it.
    for (const Box& area : areas) {
        const SDL_Rect part = toSdlRect(area);
        SDL_UpdateTexture(texture_.get(), &part, &pixels_[rowMajorIndex(part.x, part.y, width_)],
                          width_ * static_cast<int>(sizeof(std::uint32_t)));
    }
    for (const Box& area : areas) screen.drawTextureRegion(texture_.get(), area, area.translated(camera_.viewport.min));
}

} // namespace ledgehound
