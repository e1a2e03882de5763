#pragma once

#include <ledgehound/view/camera.hpp>
#include <ledgehound/view/canvas.hpp>

struct SDL_Renderer;
struct SDL_Texture;

namespace ledgehound {

/// A texture, and the area that it covers around its own origin, with y upward. It must not outlive its renderer.
struct Picture {
    std::shared_ptr<SDL_Texture> texture;
    Box area;
};

struct Turn {
    /// Clockwise, about the middle, after any flip.
    double degrees = 0;
    bool flipX = false;
    bool flipY = false;
};

/// One frame's drawing, clipped to the camera's viewport. It keeps to what SDL's software renderer does quickly:
/// filling rectangles and copying pictures at their own size.
class Screen {
public:
    Screen(SDL_Renderer* renderer, const Camera& camera);
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    SDL_Renderer* renderer() const { return renderer_; }
    const Camera& camera() const { return camera_; }
    double scale() const { return camera_.pixelsPerTile; }
    bool shows(const Box& area) const { return camera_.visible().overlaps(area); }

    /// How many pictures and shapes it has handed to the renderer.
    int drawCalls() const { return drawCalls_; }

    Picture keep(const Canvas& canvas) const;

    /// These take window pixels.
    void fillPixels(const Box& pixels, Color color) const;
    void put(const Picture& picture, Vec2 pixel, double pixelsPerUnit = 1, Color tint = {}) const;
    void putPart(SDL_Texture* texture, const Box& part, const Box& pixels, const Turn& turn = {}) const;

    /// These take tiles.
    void fill(const Box& area, Color color) const;
    void fillConvex(std::span<const Vec2> corners, Color color) const;
    void stamp(const Picture& picture, Vec2 at, Color tint = {}) const {
        put(picture, camera_.toScreen(at), scale(), tint);
    }
    /// Calls `draw` with a canvas over what shows of `area`, for shapes that differ in every frame.
    template <class Draw> void sketch(const Box& area, Draw draw) const {
        if (!shows(area)) return;
        const Box visible = camera_.visible();
        Canvas canvas({visible.clamp(area.min), visible.clamp(area.max)}, scale());
        draw(canvas);
        stamp(keep(canvas), {});
    }

private:
    SDL_Renderer* renderer_;
    Camera camera_;
    mutable int drawCalls_ = 0;
};

} // namespace ledgehound
