#include <ledgehound/view/crowd/collage.hpp>
#include <ledgehound/view/whole_pixels.hpp>

#include <SDL_render.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace ledgehound {
namespace {

using Mask = Cutout::Mask;
constexpr int maskBits = 64;
constexpr std::uint32_t fullWeight = 256;
constexpr std::uint32_t opaqueAlpha = 0xff000000U;
/// What shows through a pixel this opaque is lost in its rounding.
constexpr std::uint32_t nearlyOpaque = 250;

std::size_t masksFor(int pixels) { return static_cast<std::size_t>((pixels + maskBits - 1) / maskBits); }
std::size_t indexOf(int x, int y, int width) { return static_cast<std::size_t>(std::ptrdiff_t{y} * width + x); }
Mask bitOf(int x) { return Mask{1} << (static_cast<unsigned>(x) % maskBits); }

/// Where the bits are of the 64 pixels from `x` on, which may lie across two masks.
struct MaskPlace {
    MaskPlace(int x, int y, std::size_t masksInRow)
        : first(masksInRow * static_cast<std::size_t>(y) + static_cast<unsigned>(x + maskBits) / maskBits),
          shift(static_cast<unsigned>(x + maskBits) % maskBits) {}

    Mask read(std::span<const Mask> masks) const {
        return shift == 0 ? masks[first] : masks[first] >> shift | masks[first + 1] << (maskBits - shift);
    }
    void flip(std::span<Mask> masks, Mask bits) const {
        masks[first] ^= bits << shift;
        if (shift != 0) masks[first + 1] ^= bits >> (maskBits - shift);
    }

    std::size_t first;
    unsigned shift;
};

/// The sum of two colours, each by a weight out of 256. It has no alpha.
std::uint32_t weighed(std::uint32_t one, std::uint32_t weight, std::uint32_t other, std::uint32_t otherWeight) {
    constexpr std::uint32_t redAndBlue = 0xff00ffU;
    constexpr std::uint32_t green = 0x00ff00U;
    const std::uint32_t outer = (one & redAndBlue) * weight + (other & redAndBlue) * otherWeight;
    const std::uint32_t inner = (one & green) * weight + (other & green) * otherWeight;
    return (outer >> 8U & redAndBlue) | (inner >> 8U & green);
}

} // namespace

Cutout::Cutout(const Canvas& canvas)
    : corner{canvas.area().min.x, canvas.area().max.y}, width(canvas.width()), height(canvas.height()),
      pixels(canvas.pixels()), inked(masksFor(width) * static_cast<std::size_t>(height)) {
    const auto paddedWidth = static_cast<int>(masksFor(width)) * maskBits;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (pixels[indexOf(x, y, width)] >> 24U != 0) inked[indexOf(x, y, paddedWidth) / maskBits] |= bitOf(x);
}

void Collage::begin(const Screen& screen) {
    camera_ = screen.camera();
    const int width = std::max(1, wholePixels(camera_.viewport.size().x));
    const int height = std::max(1, wholePixels(camera_.viewport.size().y));
    if (width != width_ || height != height_) {
        width_ = width;
        height_ = height;
        masksInRow_ = masksFor(width) + 2;
        pixels_.assign(indexOf(0, height, width), 0);
        open_.assign(masksInRow_ * static_cast<std::size_t>(height), 0);
        painted_ = open_;
        texture_ = {
            SDL_CreateTexture(screen.renderer(), SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING, width, height),
            SDL_DestroyTexture};
        SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    }
    wipe();
}

void Collage::wipe() {
    for (int y = 0; y < height_; ++y)
        for (int x = 0; x < width_; x += maskBits) {
            const std::size_t mask = MaskPlace{x, y, masksInRow_}.first;
            const int count = std::min(maskBits, width_ - x);
            open_[mask] = count == maskBits ? ~Mask{0} : bitOf(count) - 1;
            if (std::exchange(painted_[mask], 0) != 0) std::fill_n(&pixels_[indexOf(x, y, width_)], count, 0);
        }
    used_ = {{1.0 * width_, 1.0 * height_}, {}};
}

void Collage::putBehind(const Cutout& cutout, Vec2 at, double brightness, double opacity) {
    const Box all{{}, {1.0 * width_, 1.0 * height_}};
    const Vec2 corner = camera_.toScreen(at + cutout.corner) - camera_.viewport.min;
    const Vec2 size{1.0 * cutout.width, 1.0 * cutout.height};
    if (!all.overlaps({corner, corner + size})) return;
    const int left = wholePixels(corner.x);
    const int top = wholePixels(corner.y);
    const Vec2 placed{1.0 * left, 1.0 * top};
    used_ = used_.including(Box{all.clamp(placed), all.clamp(placed + size)});

    const Toning toning{static_cast<std::uint32_t>(fullWeight * brightness),
                        static_cast<std::uint32_t>(fullWeight * opacity)};
    const auto masks = static_cast<int>(masksFor(cutout.width));
    for (int mask = 0; mask < masks; ++mask) {
        const int x = left + mask * maskBits;
        if (x <= -maskBits || x >= width_) continue;
        for (int row = std::max(0, -top); row < std::min(cutout.height, height_ - top); ++row)
            if (const Mask wanted = cutout.inked[indexOf(mask, row, masks)] & openAt(x, top + row); wanted != 0)
                paint(std::span{cutout.pixels}.subspan(indexOf(mask * maskBits, row, cutout.width)), wanted, x,
                      top + row, toning);
    }
}

Mask Collage::openAt(int x, int y) const { return MaskPlace{x, y, masksInRow_}.read(open_); }

void Collage::paint(std::span<const std::uint32_t> source, Mask wanted, int x, int y, Toning toning) {
    const MaskPlace place{x, y, masksInRow_};
    const Mask bare = wanted & ~place.read(painted_);
    place.flip(painted_, bare);
    const std::ptrdiff_t start = std::ptrdiff_t{y} * width_ + x;
    Mask closed = wanted;
    for (; wanted != 0; wanted &= wanted - 1) {
        const int step = std::countr_zero(wanted);
        const std::uint32_t behind = source[static_cast<std::size_t>(step)];
        std::uint32_t& pixel = pixels_[static_cast<std::size_t>(start + step)];
        // Not reading a pixel that is known to be clear saves a wait for memory in every row.
        const std::uint32_t before = (bare & bitOf(step)) != 0 ? 0 : pixel;
        const std::uint32_t front = before >> 24U;
        const std::uint32_t added = (behind >> 24U) * toning.opacity * (fullWeight - front) >> 16U;
        if (added >= nearlyOpaque) {
            pixel = opaqueAlpha | weighed(0, 0, behind, toning.brightness);
            continue;
        }
        const std::uint32_t alpha = front + added;
        const std::uint32_t share = front == 0 ? fullWeight : fullWeight * added / alpha;
        pixel = weighed(before, fullWeight - share, behind, share * toning.brightness / fullWeight);
        pixel |= alpha >= nearlyOpaque ? opaqueAlpha : alpha << 24U;
        if (alpha < nearlyOpaque) closed &= ~bitOf(step);
    }
    place.flip(open_, closed);
}

void Collage::show(const Screen& screen) {
    const SDL_Rect part = rectOf(used_);
    if (!texture_ || part.w <= 0 || part.h <= 0) return;
    SDL_UpdateTexture(texture_.get(), &part, &pixels_[indexOf(part.x, part.y, width_)],
                      width_ * static_cast<int>(sizeof(std::uint32_t)));
    screen.putPart(texture_.get(), used_, used_.moved(camera_.viewport.min));
}

} // namespace ledgehound
