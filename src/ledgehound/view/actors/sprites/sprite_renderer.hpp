#pragma once

#include <ledgehound/view/actors/placeholder_renderer.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet_cache.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// Draws sheets' frames. Each is scaled, turned and tinted once, so a crowd costs one copy a head.
class SpriteRenderer {
public:
    /// Takes the size, facing, turn and accent from `appearance`. `overlayColor` is laid over the frame by its own
    /// opacity.
    void draw(const DrawContext& screen, const Skin& skin, std::size_t frame, const ActorAppearance& appearance,
              Color overlayColor, Vec2 feet, double opacity = 1);
    /// The same picture, for a crowd. It is valid until the next call.
    const SpriteImage& getSpriteImage(const DrawContext& screen, const Skin& skin, std::size_t frame,
                                      const ActorAppearance& appearance, Color overlayColor);

private:
    using Key = std::tuple<const SheetFrame*, double, double, Facing, int, SpriteFx, std::uint32_t, std::uint32_t>;
    template <class Cached, class Convert>
    const Cached& get(TextureCache<Key, Cached>& cache, const DrawContext& screen, const Skin& skin, std::size_t frame,
                      const ActorAppearance& appearance, Color overlayColor, Convert convert);

    TextureCache<Key> textures_{4096};
    TextureCache<Key, SpriteImage> spriteImages_{4096};
    /// Painted since the albums were last emptied here. It bounds their memory on a large screen.
    double cachedPixelCount_ = 0;
};

} // namespace ledgehound
