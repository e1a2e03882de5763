#pragma once

#include <ledgehound/core/vec2.hpp>

#include <filesystem>
#include <memory>
#include <optional>

struct SDL_Renderer;
struct SDL_Window;

namespace ledgehound {

/// SDL's video, with one resizable window and its renderer.
class Window {
public:
    static constexpr Vec2 defaultSize{1280, 720};

    /// With `vsync`, `present` waits for the display. Check `isOpen` afterwards.
    Window(const std::string& title, bool vsync, Vec2 points = defaultSize);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// If not, SDL_GetError says why.
    bool isOpen() const { return renderer_ != nullptr; }
    /// SDL falls back to drawing off screen where there is no display.
    static bool isOffscreenFallback();
    SDL_Window* handle() const { return window_; }
    SDL_Renderer* renderer() const { return renderer_; }
    /// In pixels.
    Vec2 size() const;
    /// Pixels for each point, which is the unit of the mouse. Above 1 on a high-DPI display.
    double dpiScale() const;
    /// In points. Nothing while it is maximised or fills the screen.
    std::optional<Vec2> windowedSize() const;
    bool fullScreen() const;
    void setFullScreen(bool full);

    void clear();
    /// Saves what has been drawn, before it is presented. If that fails, SDL_GetError says why.
    bool savePng(const std::filesystem::path& file) const;
    void present();

private:
    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr;
    bool vsync_;
    double nextFrameTimeSeconds_ = 0;
};

/// Seconds since some fixed moment.
double wallClockSeconds();

} // namespace ledgehound
