#pragma once

#include <ledgehound/view/screen.hpp>

namespace ledgehound {

/// Pixels row by row from the top, as 0xAARRGGBB, not premultiplied.
struct Pixmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;
};

/// A large picture, cut into pieces so that what is opaque is copied, what is clear is skipped, and only the rest
/// is blended. It must not outlive its renderer.
class Mosaic {
public:
    Mosaic() = default;
    Mosaic(SDL_Renderer* renderer, const Pixmap& pixmap);

    Vec2 size() const { return size_; }
    /// The row from which it hides all that is behind it, down to its bottom edge.
    double opaqueFrom() const { return opaqueFrom_; }

    /// Draws what falls in `shown` when its top left is at `corner`. Both are in window pixels.
    void draw(const Screen& screen, Vec2 corner, const Box& shown, double stretch = 1) const;

private:
    /// Each has a texture of its own, so that its rows lie together in memory.
    struct Piece {
        std::shared_ptr<SDL_Texture> texture;
        Box area;
    };

    Vec2 size_;
    double opaqueFrom_ = 0;
    std::vector<Piece> pieces_;
};

} // namespace ledgehound
