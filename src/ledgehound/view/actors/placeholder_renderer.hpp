#pragma once

#include <ledgehound/view/actors/pose.hpp>
#include <ledgehound/view/actors/sprite_fx.hpp>
#include <ledgehound/view/gfx/software_sprite_batch.hpp>
#include <ledgehound/view/gfx/texture_cache.hpp>

namespace ledgehound {

/// Everything that decides how an actor looks in one frame.
struct ActorAppearance {
    bool isEnemy = false;
    Color color;
    Vec2 size;
    Facing facing = Facing::Right;
    PlaceholderPose pose;
    /// In degrees anticlockwise, about its feet.
    int rotationDegrees = 0;
    SpriteFx fx;
};

/// Draws the stand-in figure for actors with no sprite sheet. Each frame is painted once and cached.
class PlaceholderRenderer {
public:
    void draw(const DrawContext& screen, const ActorAppearance& appearance, Vec2 feet, double opacity = 1);
    /// The same picture, for a crowd. It is valid until the next call.
    const SharedSpriteBitmap& getBatchSpriteBitmap(const DrawContext& screen, const ActorAppearance& appearance);

private:
    using Key = std::tuple<bool, std::uint32_t, double, double, Facing, PlaceholderPose, int, SpriteFx>;
    static Key makeKey(const ActorAppearance& appearance);

    TextureCache<Key> textures_{2048};
    TextureCache<Key, SharedSpriteBitmap> batchSpriteBitmaps_{2048};
};

} // namespace ledgehound
