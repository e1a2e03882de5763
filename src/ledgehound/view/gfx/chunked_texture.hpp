#pragma once

#include <ledgehound/view/gfx/draw_context.hpp>

namespace ledgehound {

/// A large image split into chunks: opaque ones are copied, transparent ones are skipped, and only the rest
/// are blended. It must not outlive its renderer.
class ChunkedTexture {
public:
    ChunkedTexture() = default;
    ChunkedTexture(SDL_Renderer* renderer, const Bitmap& bitmap);

    Vec2 size() const { return size_; }
    /// Every row from this one to the bottom is fully opaque.
    double opaqueBottomStartRow() const { return opaqueBottomStartRow_; }

    /// Draws the part inside `shown`, with the image's top left at `corner`. Both are in window pixels.
    void draw(const DrawContext& screen, Vec2 corner, const Box& shown, double stretch = 1) const;

private:
    /// Each chunk has its own texture, so that its rows are contiguous in memory.
    struct Chunk {
        std::shared_ptr<SDL_Texture> texture;
        Box area;
    };

    Vec2 size_;
    double opaqueBottomStartRow_ = 0;
    std::vector<Chunk> chunks_;
};

} // namespace ledgehound
