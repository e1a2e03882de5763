#pragma once

#include <ledgehound/view/actors/placeholder_renderer.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet_cache.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// Draws sprite frames. Each scaled, rotated and tinted frame is painted once and cached.
class SpriteRenderer {
public:
    /// Uses the size, facing, rotation and effects of `appearance`. `overlayColor` tints the frame by its alpha.
    void draw(const DrawContext& screen, const ActorSkin& skin, std::size_t frame, const ActorAppearance& appearance,
              Color overlayColor, Vec2 feet, double opacity = 1);
    /// The same picture, for a crowd. It is valid until the next call.
    const SharedSpriteBitmap& getBatchSpriteBitmap(const DrawContext& screen, const ActorSkin& skin, std::size_t frame,
                                                   const ActorAppearance& appearance, Color overlayColor);

private:
    using Key = std::tuple<const SheetFrame*, double, double, Facing, int, SpriteFx, std::uint32_t, std::uint32_t>;
    template <class Cached, class Convert>
    const Cached& get(TextureCache<Key, Cached>& cache, const DrawContext& screen, const ActorSkin& skin,
                      std::size_t frame, const ActorAppearance& appearance, Color overlayColor, Convert convert);

    TextureCache<Key> textures_{4096};
    TextureCache<Key, SharedSpriteBitmap> batchSpriteBitmaps_{4096};
    /// Pixels painted since the caches were last cleared here. It limits their memory.
    double cachedPixelCount_ = 0;
};

} // namespace ledgehound
