#pragma once

#include <ledgehound/view/camera/camera.hpp>
#include <ledgehound/view/gfx/canvas.hpp>

struct SDL_Renderer;
struct SDL_Texture;

namespace ledgehound {

/// A texture, and the area that it covers around its own origin, with y upward. It must not outlive its renderer.
struct SpriteTexture {
    std::shared_ptr<SDL_Texture> texture;
    Box area;
};

struct BlitTransform {
    /// Clockwise, about the middle, after any flip.
    double degrees = 0;
    bool flipX = false;
    bool flipY = false;
};

/// Draws one frame, clipped to the camera's viewport. It prefers what SDL's software renderer does quickly:
/// filling rectangles and copying unscaled textures.
class DrawContext {
public:
    DrawContext(SDL_Renderer* renderer, const Camera& camera);
    ~DrawContext();
    DrawContext(const DrawContext&) = delete;
    DrawContext& operator=(const DrawContext&) = delete;

    SDL_Renderer* renderer() const { return renderer_; }
    const Camera& camera() const { return camera_; }
    double pixelsPerTile() const { return camera_.pixelsPerTile; }
    bool isVisible(const Box& area) const { return camera_.visibleArea().overlaps(area); }

    /// The number of textures and shapes sent to the renderer so far.
    int drawCallCount() const { return drawCallCount_; }

    SpriteTexture createTexture(const Canvas& canvas) const;

    /// These take window pixels.
    void fillScreenRect(const Box& pixels, Color color) const;
    void drawTextureOnScreen(const SpriteTexture& picture, Vec2 pixel, double pixelsPerUnit = 1, Color tint = {}) const;
    void drawTextureRegion(SDL_Texture* texture, const Box& part, const Box& pixels,
                           const BlitTransform& transform = {}) const;

    /// These take tiles.
    void fillWorldRect(const Box& area, Color color) const;
    void fillConvexPolygon(std::span<const Vec2> corners, Color color) const;
    void drawTextureInWorld(const SpriteTexture& picture, Vec2 at, Color tint = {}) const {
        drawTextureOnScreen(picture, camera_.toScreen(at), pixelsPerTile(), tint);
    }
    /// Calls `draw` with a canvas over the visible part of `area`. For shapes that change in every frame.
    template <class Draw> void drawWithCanvas(const Box& area, Draw draw) const {
        if (!isVisible(area)) return;
        const Box visible = camera_.visibleArea();
        Canvas canvas({visible.clamp(area.min), visible.clamp(area.max)}, pixelsPerTile());
        draw(canvas);
        drawTextureInWorld(createTexture(canvas), {});
    }

private:
    SDL_Renderer* renderer_;
    Camera camera_;
    mutable int drawCallCount_ = 0;
};

} // namespace ledgehound
