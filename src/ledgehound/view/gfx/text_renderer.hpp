#pragma once

#include <ledgehound/view/gfx/texture_cache.hpp>

#include <string>

namespace ledgehound {

/// Renders text in Inter, or in another installed font that has the characters. With no font the result is empty.
class TextRenderer {
public:
    TextRenderer();
    ~TextRenderer();
    TextRenderer(const TextRenderer&) = delete;
    TextRenderer& operator=(const TextRenderer&) = delete;

    /// Measured in pixels, with its origin at the middle of its left side. `height` is the font's size in pixels.
    SpriteTexture renderTextLine(const DrawContext& screen, const std::string& text, double height, Color color);

private:
    class FontCache;
    std::unique_ptr<FontCache> fonts_;
    TextureCache<std::tuple<std::string, int, std::uint32_t>> lineTextures_{256};
};

} // namespace ledgehound
