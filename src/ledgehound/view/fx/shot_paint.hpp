#pragma once

#include <ledgehound/defs/ability/shot.hpp>
#include <ledgehound/view/gfx/draw_context.hpp>

/// The pictures of shots. Each has light parts and a dark outline, so that it shows on any backdrop.
namespace ledgehound {

/// Each shot's animation has this many pictures.
inline constexpr int shotFrameCount = 12;

struct ShotPicture {
    ShotLook look = ShotLook::Bolt;
    Vec2 halfSize;
    Color color;
    Facing facing = Facing::Right;
    int frame = 0;
};

/// The shot's centre is at the origin.
SpriteTexture paintShot(const DrawContext& screen, const ShotPicture& shot);
void paintSpikedBall(Canvas& canvas, Vec2 centre, double radius, Color spikeColor);
/// A ball of fire at the origin. It turns to smoke as `progress` goes from 0 to 1.
SpriteTexture paintBlast(const DrawContext& screen, double radius, double progress);

} // namespace ledgehound
