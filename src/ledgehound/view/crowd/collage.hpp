#pragma once

#include <ledgehound/view/screen.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace ledgehound {

/// A picture that stays in memory, to be put in a Collage.
struct Cutout {
    /// A bit for each of 64 pixels in a row, the leftmost lowest.
    using Mask = std::uint64_t;

    /// The canvas is measured in tiles.
    explicit Cutout(const Canvas& canvas);

    /// Its top left, in tiles from its origin.
    Vec2 corner;
    int width = 0;
    int height = 0;
    /// As a Canvas gives them.
    std::vector<std::uint32_t> pixels;
    /// Which are not clear. Each row begins a new mask.
    std::vector<Mask> inked;
};

/// Any number of cutouts, which reach the renderer as one picture. They are laid from the front to the back, so what
/// is covered costs next to nothing. It must not outlive its renderer.
class Collage {
public:
    /// Starts afresh, as large as the screen's viewport.
    void begin(const Screen& screen);
    /// Behind all that is there already. `at` is in tiles, and the other two run from 0 to 1.
    void putBehind(const Cutout& cutout, Vec2 at, double brightness = 1, double opacity = 1);
    void show(const Screen& screen);

private:
    /// From 0 to 256.
    struct Toning {
        std::uint32_t brightness = 0;
        std::uint32_t opacity = 0;
    };

    /// Of the 64 pixels from `x` on, those that are in the viewport and not yet opaque.
    Cutout::Mask openAt(int x, int y) const;
    void wipe();
    void paint(std::span<const std::uint32_t> source, Cutout::Mask wanted, int x, int y, Toning toning);

    Camera camera_;
    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint32_t> pixels_;
    /// Each row has an empty mask before and after it, which clips a cutout at the sides.
    std::vector<Cutout::Mask> open_;
    std::size_t masksInRow_ = 0;
    /// Like `open_`, with a bit for each pixel that has any paint.
    std::vector<Cutout::Mask> painted_;
    /// The pixels that may have been painted.
    Box used_;
    std::shared_ptr<SDL_Texture> texture_;
};

} // namespace ledgehound
