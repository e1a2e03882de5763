#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/frontend.hpp>

#include <SDL_events.h>

namespace ledgehound {
namespace {

constexpr double menuRepeatDelaySeconds = 0.4;
constexpr double menuRepeatIntervalSeconds = 0.09;

bool isFullScreenShortcut(const SDL_Keysym& key) {
    return key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && (key.mod & KMOD_ALT) != 0);
}

} // namespace

GameFrontend::GameFrontend(Window& window, SettingsFile file)
    : window_(window), settingsFile_(std::move(file)), settings_(settingsFile_.savedSettings()),
      menus_(settings_, input_), menuRenderer_(std::make_unique<MenuRenderer>(window.renderer())) {
    update(0);
}

GameFrontend::~GameFrontend() { saveSettings(); }

bool GameFrontend::handle(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET) menuRenderer_ = std::make_unique<MenuRenderer>(window_.renderer());
    const bool keyPressed = event.type == SDL_KEYDOWN && event.key.repeat == 0;
    if (keyPressed && isFullScreenShortcut(event.key.keysym)) {
        settings_.fullScreen = !settings_.fullScreen;
        return false;
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED)
        settings_.windowSizeInPoints = window_.windowedSize().value_or(settings_.windowSizeInPoints);
    const auto pressed = input_.handle(event);
    if (!menus_.isOpen()) return pressed == GamepadInput::Start || (keyPressed && event.key.keysym.sym == SDLK_ESCAPE);
    menuWasOpen_ = true;
    if (ignoreInputSeconds_ <= 0) handleMenuInput(event, pressed);
    return false;
}

void GameFrontend::handleMenuInput(const SDL_Event& event, std::optional<GamepadInput> pressed) {
    if (pressed) {
        heldGamepadInput_ = pressed;
        secondsUntilRepeat_ = menuRepeatDelaySeconds;
        return menus_.press(*pressed);
    }
    switch (event.type) {
    case SDL_KEYDOWN: menus_.press(event.key.keysym.scancode, event.key.repeat != 0); break;
    case SDL_MOUSEMOTION:
        menus_.movePointer(toMenuCoordinates(event.motion.x, event.motion.y),
                           (event.motion.state & SDL_BUTTON_LMASK) != 0);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) menus_.click(toMenuCoordinates(event.button.x, event.button.y));
        if (event.button.button == SDL_BUTTON_RIGHT) menus_.press(MenuNavAction::Back);
        break;
    case SDL_MOUSEWHEEL: menus_.scroll(-event.wheel.y); break;
    default: break;
    }
}

void GameFrontend::update(double seconds) {
    ignoreInputSeconds_ -= seconds;
    repeatHeldInput(seconds);
    input_.setControlScheme(settings_.controls);
    if (std::exchange(requestedFullScreen_, settings_.fullScreen) != settings_.fullScreen)
        window_.setFullScreen(requestedFullScreen_);
    if (!std::exchange(menuWasOpen_, menus_.isOpen()) || menus_.isOpen()) return;
    input_.clearPresses();
    saveSettings();
}

void GameFrontend::repeatHeldInput(double seconds) {
    if (heldGamepadInput_ && (!menus_.isOpen() || !input_.gamepads().down().has(*heldGamepadInput_)))
        heldGamepadInput_.reset();
    secondsUntilRepeat_ -= seconds;
    if (!heldGamepadInput_ || secondsUntilRepeat_ > 0) return;
    secondsUntilRepeat_ = menuRepeatIntervalSeconds;
    menus_.press(*heldGamepadInput_, true);
}

void GameFrontend::draw(const std::optional<Banner>& banner, const Box& viewport) {
    if (menus_.isOpen())
        menuRenderer_->draw(menus_.menuPanel(), {{}, window_.size()});
    else if (banner)
        menuRenderer_->draw(*banner, viewport);
}

Vec2 GameFrontend::toMenuCoordinates(int x, int y) const {
    const Vec2 pixel = Vec2{static_cast<double>(x), static_cast<double>(y)} * window_.dpiScale();
    return MenuLayout::makeCameraForViewport({{}, window_.size()}).toWorld(pixel);
}

void GameFrontend::saveSettings() {
    Diagnostics diagnostics;
    settingsFile_.store(settings_, diagnostics);
    reportDiagnostics(diagnostics);
}

} // namespace ledgehound
