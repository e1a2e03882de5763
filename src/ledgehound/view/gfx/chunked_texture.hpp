#pragma once

#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// A large picture, cut into pieces so that what is opaque is copied, what is clear is skipped, and only the rest
/// is blended. It must not outlive its renderer.
class ChunkedTexture {
public:
    ChunkedTexture() = default;
    ChunkedTexture(SDL_Renderer* renderer, const Bitmap& bitmap);

    Vec2 size() const { return size_; }
    /// The row from which it hides all that is behind it, down to its bottom edge.
    double firstOpaqueRow() const { return firstOpaqueRow_; }

    /// Draws what falls in `shown` when its top left is at `corner`. Both are in window pixels.
    void draw(const DrawContext& screen, Vec2 corner, const Box& shown, double stretch = 1) const;

private:
    /// Each has a texture of its own, so that its rows lie together in memory.
    struct Chunk {
        std::shared_ptr<SDL_Texture> texture;
        Box area;
    };

    Vec2 size_;
    double firstOpaqueRow_ = 0;
    std::vector<Chunk> chunks_;
};

} // namespace ledgehound
