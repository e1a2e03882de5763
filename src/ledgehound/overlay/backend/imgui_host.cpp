#include <ledgehound/overlay/backend/font_atlas.hpp>
#include <ledgehound/overlay/backend/imgui_compat.hpp>
#include <ledgehound/overlay/backend/imgui_host.hpp>
#include <ledgehound/overlay/backend/shortcuts.hpp>
#include <ledgehound/overlay/backend/software_rasterizer.hpp>
#include <ledgehound/overlay/theme.hpp>

#include <imgui_internal.h>

namespace ledgehound {
namespace {

constexpr float uiFontSize = 15;
/// ImGui acts on a release in its frame, and says that it wants text in the next.
constexpr int textFocusDelayFrames = 3;

bool isMouseButtonEvent(const SDL_Event& event) {
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
}

/// A click, Enter or a shortcut.
bool mayOpenTextBox(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return isMouseButtonEvent(event);
    const SDL_Keysym& key = event.key.keysym;
    return key.sym == SDLK_RETURN || key.sym == SDLK_F2 ||
           ((key.mod & KMOD_CTRL) != 0 && key.scancode < SDL_SCANCODE_LCTRL);
}

/// ImGui does that only with keyboard navigation, which would take the arrow keys from the game.
void closeMenuOnEscape() {
    const auto& open = ImGui::GetCurrentContext()->OpenPopupStack;
    if (wasKeyPressedThisFrame(SDL_SCANCODE_ESCAPE) && !open.empty() &&
        open.back().Window != ImGui::GetTopMostPopupModal()) {
        ImGui::ClosePopupToLevel(open.size() - 1, true);
        setFrameKeyEvent(std::nullopt);
    }
}

/// While it is on, an input method may take the keys.
void setTextInput(bool on) {
    if (on != (SDL_IsTextInputActive() == SDL_TRUE)) on ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::size_t toImGuiMouseButton(Uint8 button) {
    if (button == SDL_BUTTON_LEFT) return ImGuiMouseButton_Left;
    return button == SDL_BUTTON_RIGHT ? ImGuiMouseButton_Right : ImGuiMouseButton_Middle;
}

/// The pixels that the software renderer draws on. Null for any other renderer, or an unusual format.
SDL_Surface* getSoftwareSurface(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    if (SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE) == 0) return nullptr;
    SDL_Surface* const surface = SDL_GetWindowSurface(SDL_RenderGetWindow(renderer));
    const Uint32 format = surface ? surface->format->format : 0;
    return format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888 ? surface : nullptr;
}

} // namespace

ImGuiHost::ImGuiHost(SDL_Window* window, SDL_Renderer* renderer) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    imgui::initBackends(window, renderer);
    SDL_StopTextInput();
    SDL_AddEventWatch(startTextInputEarly, this);
}

int ImGuiHost::startTextInputEarly(void* host, SDL_Event* event) {
    if (mayOpenTextBox(*event) && static_cast<const ImGuiHost*>(host)->isShown_) setTextInput(true);
    return 0;
}

ImGuiHost::~ImGuiHost() {
    SDL_DelEventWatch(startTextInputEarly, this);
    imgui::shutDownBackends();
    ImGui::DestroyContext();
}

Vec2 ImGuiHost::windowSize() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_, &width, &height);
    return {static_cast<double>(width), static_cast<double>(height)};
}

bool ImGuiHost::mayBeTyping() const {
    return ImGui::GetIO().WantTextInput || textFocusWaitFrames_ > 0 || std::ranges::any_of(eventQueue_, mayOpenTextBox);
}

bool ImGuiHost::queueEvent(const SDL_Event& event) {
    const ImGuiIO& io = ImGui::GetIO();
    // A click may be about to open a text box. Until that is known, a key goes both to it and to the game.
    const bool mayType = mayBeTyping();
    switch (event.type) {
    case SDL_KEYDOWN:
        // Repeats would pile up in slow frames, and go on after the key is let go.
        if (event.key.repeat == 0 || eventQueue_.empty()) eventQueue_.push_back(event);
        return io.WantTextInput;
    case SDL_TEXTINPUT:
        if (mayType) eventQueue_.push_back(event);
        return io.WantTextInput;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEWHEEL: eventQueue_.push_back(event); return io.WantCaptureMouse;
    case SDL_KEYUP:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEMOTION:
    case SDL_WINDOWEVENT: eventQueue_.push_back(event); return false;
    default: return false;
    }
}

void ImGuiHost::releaseAllInputs() {
    eventQueue_.clear();
    mouseButtons_ = {};
    textFocusWaitFrames_ = 0;
    ImGui::GetIO().ClearInputKeys();
    ImGui::GetIO().WantTextInput = false;
    ImGui::ClearActiveID();
    isShown_ = false;
    setTextInput(false);
}

void ImGuiHost::rebuildStyleAndFonts(float scale, float density) {
    uiScale_ = scale;
    pixelDensity_ = density;
    ImGui::GetStyle() = makeImGuiStyle(scale);
    // On a dense display a point is several pixels, and the letters are made in pixels.
    rebuildFontAtlas(std::round(uiFontSize * scale) * density);
    ImGui::GetIO().FontGlobalScale = 1 / density;
    imgui::destroyFontTexture();
}

bool ImGuiHost::forwardEvent(const SDL_Event& event) {
    if (mayOpenTextBox(event)) textFocusWaitFrames_ = textFocusDelayFrames;
    if (event.type == SDL_MOUSEMOTION) {
        mousePosition_ = {static_cast<double>(event.motion.x), static_cast<double>(event.motion.y)};
        return false;
    }
    if (isMouseButtonEvent(event)) {
        mousePosition_ = {static_cast<double>(event.button.x), static_cast<double>(event.button.y)};
        mouseButtons_[toImGuiMouseButton(event.button.button)] = event.type == SDL_MOUSEBUTTONDOWN;
        return true;
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE && !mouseButtons_[0])
        mousePosition_.reset();
    if (event.type == SDL_TEXTINPUT) requestGlyphs(std::data(event.text.text));
    imgui::processEvent(event);
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return false;
    keyModifiers_ = event.key.keysym.mod;
    if (event.type == SDL_KEYDOWN) setFrameKeyEvent(event.key);
    return true;
}

void ImGuiHost::flushEventQueue() {
    setFrameKeyEvent(std::nullopt);
    if (eventQueue_.empty()) keyModifiers_ = static_cast<Uint16>(SDL_GetModState());
    textFocusWaitFrames_ = std::max(textFocusWaitFrames_ - 1, 0);
    bool fedOthers = false;
    while (!eventQueue_.empty()) {
        const SDL_Event event = eventQueue_.front();
        // A press must wait until earlier motion and text are processed. Keys must wait until a clicked text box is
        // open.
        const bool press = isMouseButtonEvent(event) || event.type == SDL_KEYDOWN;
        const bool typed = event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT;
        if ((press && fedOthers) || (typed && textFocusWaitFrames_ > 0)) break;
        eventQueue_.pop_front();
        if (forwardEvent(event)) break;
        fedOthers = true;
    }
    imgui::overrideInput(toImGui(mousePosition_.value_or(Vec2{-FLT_MAX, -FLT_MAX})), mouseButtons_, keyModifiers_);
}

void ImGuiHost::beginFrame(double scale) {
    int pixels = 0;
    SDL_GetRendererOutputSize(SDL_GetRenderer(window_), &pixels, nullptr);
    const auto density = static_cast<float>(std::max(1.0, pixels / std::max(1.0, windowSize().x)));
    if (static_cast<float>(scale) != uiScale_ || density != pixelDensity_ || hasPendingGlyphs())
        rebuildStyleAndFonts(static_cast<float>(scale), density);
    imgui::beginBackendFrame();
    ImGuiIO& io = ImGui::GetIO();
    // A stall must not make a tapped key repeat.
    io.DeltaTime = std::clamp(io.DeltaTime, 1e-4F, 0.05F);
    flushEventQueue();
    ImGui::NewFrame();
    isShown_ = true;
    setTextInput(mayBeTyping() || mouseButtons_[0]);
    closeMenuOnEscape();
}

void ImGuiHost::finishFrame() const {
    SDL_Renderer* const renderer = SDL_GetRenderer(window_);
    SDL_RenderFlush(renderer);
    const SDL_Surface* const surface = getSoftwareSurface(renderer);
    ImGui::Render();
    ImDrawData& data = *ImGui::GetDrawData();
    if (!surface) return imgui::render(data);
    unsigned char* cover = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsAlpha8(&cover, &width, &height);
    const int stride = surface->pitch / static_cast<int>(sizeof(std::uint32_t));
    rasterizeDrawLists(imgui::getDrawLists(data), data.FramebufferScale,
                       {{cover, static_cast<std::size_t>(width * height)}, width, height, width},
                       {{static_cast<std::uint32_t*>(surface->pixels), static_cast<std::size_t>(stride * surface->h)},
                        surface->w,
                        surface->h,
                        stride});
}

} // namespace ledgehound
