#include <ledgehound/app/game/window.hpp>
#include <ledgehound/io/fs/output_file.hpp>

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_opengl.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace ledgehound {
namespace {

constexpr int minWindowWidth = 640;
constexpr int minWindowHeight = 360;
constexpr int defaultRefreshRate = 60;

double refreshIntervalSeconds(SDL_Window* window) {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : defaultRefreshRate);
}

/// Shrinks a size that was saved on a larger display to fit this one.
SDL_Point fitWindowToDisplay(Vec2 points) {
    SDL_Point size{static_cast<int>(points.x), static_cast<int>(points.y)};
    if (SDL_Rect display{}; points != Window::defaultSize && SDL_GetDisplayUsableBounds(0, &display) == 0)
        size = {std::min(size.x, display.w), std::min(size.y, display.h)};
    return {std::max(size.x, minWindowWidth), std::max(size.y, minWindowHeight)};
}

Vec2 windowSizeInPoints(SDL_Window* window) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return {static_cast<double>(width), static_cast<double>(height)};
}

/// Whether OpenGL is emulated on the CPU, as in a virtual machine or on a remote desktop.
bool isSoftwareOpenGl() {
    if (SDL_GL_GetCurrentContext() == nullptr) return false;
    const auto getString = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
    const auto* name = getString != nullptr ? reinterpret_cast<const char*>(getString(GL_RENDERER)) : nullptr;
    return name != nullptr && (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

/// SDL's own software renderer is several times faster than emulated OpenGL, so it is used instead.
SDL_Renderer* createRenderer(SDL_Window* window, bool vsync) {
    // X11 can show the software renderer's pixels directly, rather than by way of OpenGL.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, vsync ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (renderer == nullptr || SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr || !isSoftwareOpenGl()) return renderer;
    SDL_DestroyRenderer(renderer);
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

} // namespace

Window::Window(const std::string& title, bool vsync, Vec2 points) : vsync_(vsync) {
    // Naming a renderer in the environment would otherwise switch batching off.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return;
    const SDL_Point size = fitWindowToDisplay(points);
    window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                               SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (window_ == nullptr) return;
    SDL_SetWindowMinimumSize(window_, minWindowWidth, minWindowHeight);
    renderer_ = createRenderer(window_, vsync);
    if (isOpen()) SDL_ShowWindow(window_);
}

Window::~Window() {
    if (renderer_ != nullptr) SDL_DestroyRenderer(renderer_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_Quit();
}

bool Window::isOffscreenFallback() {
    const char* driver = SDL_GetCurrentVideoDriver();
    return driver != nullptr && std::string_view(driver) == "offscreen" && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
}

Vec2 Window::size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return {static_cast<double>(width), static_cast<double>(height)};
}

double Window::dpiScale() const { return std::max(size().x / windowSizeInPoints(window_).x, 1.0); }

std::optional<Vec2> Window::windowedSize() const {
    if ((SDL_GetWindowFlags(window_) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return std::nullopt;
    return windowSizeInPoints(window_);
}

bool Window::fullScreen() const { return (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0; }

void Window::setFullScreen(bool full) {
    if (full != fullScreen()) SDL_SetWindowFullscreen(window_, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::clear() {
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(renderer_);
}

bool Window::savePng(const std::filesystem::path& file) const {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> image(
        SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(size().x), static_cast<int>(size().y), 24,
                                       SDL_PIXELFORMAT_RGB24),
        SDL_FreeSurface);
    if (!image || SDL_RenderReadPixels(renderer_, nullptr, SDL_PIXELFORMAT_RGB24, image->pixels, image->pitch) != 0)
        return false;
    // Large enough even for a picture that does not compress.
    std::string png(2 * static_cast<std::size_t>(image->pitch) * static_cast<std::size_t>(image->h), '\0');
    const auto close = [](SDL_RWops* stream) { SDL_RWclose(stream); };
    const std::unique_ptr<SDL_RWops, decltype(close)> stream{SDL_RWFromMem(png.data(), static_cast<int>(png.size()))};
    if (!stream || IMG_SavePNG_RW(image.get(), stream.get(), 0) != 0) return false;
    png.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    Diagnostics diagnostics;
    if (writeOutputFile(file, OutputFileKind::Png, png, diagnostics)) return true;
    SDL_SetError("%s", diagnostics.all().front().cause.c_str());
    return false;
}

void Window::present() {
    SDL_RenderPresent(renderer_);
    if (!vsync_) return;
    // A hidden window, and some drivers, do not wait for vsync. This sleeps a little less than a display frame, so that
    // it never slows those that do.
    std::this_thread::sleep_for(std::chrono::duration<double>(nextFrameTimeSeconds_ - wallClockSeconds()));
    nextFrameTimeSeconds_ = wallClockSeconds() + 0.9 * refreshIntervalSeconds(window_);
}

double wallClockSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace ledgehound
