#include <ledgehound/app/play/shell.hpp>
#include <ledgehound/app/report.hpp>

#include <SDL_events.h>

namespace ledgehound {
namespace {

constexpr double firstRepeatSeconds = 0.4;
constexpr double repeatSeconds = 0.09;

bool togglesFullScreen(const SDL_Keysym& key) {
    return key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && (key.mod & KMOD_ALT) != 0);
}

} // namespace

Shell::Shell(Window& window, SettingsFile file)
    : window_(window), file_(std::move(file)), settings_(file_.stored()), menus_(settings_, input_),
      painter_(window.renderer()) {
    update(0);
}

Shell::~Shell() { remember(); }

bool Shell::handle(const SDL_Event& event) {
    const bool struck = event.type == SDL_KEYDOWN && event.key.repeat == 0;
    if (struck && togglesFullScreen(event.key.keysym)) {
        settings_.fullScreen = !settings_.fullScreen;
        return false;
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_RESIZED)
        settings_.windowSize = window_.freeSize().value_or(settings_.windowSize);
    const auto pressed = input_.handle(event);
    if (!menus_.isOpen()) return pressed == PadInput::Start || (struck && event.key.keysym.sym == SDLK_ESCAPE);
    menuWasOpen_ = true;
    if (deafFor_ <= 0) workMenu(event, pressed);
    return false;
}

void Shell::workMenu(const SDL_Event& event, std::optional<PadInput> pressed) {
    if (pressed) {
        held_ = pressed;
        repeatIn_ = firstRepeatSeconds;
        return menus_.press(*pressed);
    }
    switch (event.type) {
    case SDL_KEYDOWN: menus_.press(event.key.keysym.scancode, event.key.repeat != 0); break;
    case SDL_MOUSEMOTION:
        menus_.point(menuPoint(event.motion.x, event.motion.y), (event.motion.state & SDL_BUTTON_LMASK) != 0);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event.button.button == SDL_BUTTON_LEFT) menus_.click(menuPoint(event.button.x, event.button.y));
        if (event.button.button == SDL_BUTTON_RIGHT) menus_.press(MenuKey::Back);
        break;
    case SDL_MOUSEWHEEL: menus_.scroll(-event.wheel.y); break;
    default: break;
    }
}

void Shell::update(double seconds) {
    deafFor_ -= seconds;
    repeatHeld(seconds);
    input_.use(settings_.controls);
    if (std::exchange(fullScreen_, settings_.fullScreen) != settings_.fullScreen) window_.setFullScreen(fullScreen_);
    if (!std::exchange(menuWasOpen_, menus_.isOpen()) || menus_.isOpen()) return;
    input_.forgetPresses();
    remember();
}

void Shell::repeatHeld(double seconds) {
    if (held_ && (!menus_.isOpen() || !input_.gamepads().down().has(*held_))) held_.reset();
    repeatIn_ -= seconds;
    if (!held_ || repeatIn_ > 0) return;
    repeatIn_ = repeatSeconds;
    menus_.press(*held_, true);
}

void Shell::draw(const std::optional<Proclamation>& proclamation, const Box& stage) {
    if (menus_.isOpen())
        painter_.draw(menus_.card(), {{}, window_.size()});
    else if (proclamation)
        painter_.draw(*proclamation, stage);
}

Vec2 Shell::menuPoint(int x, int y) const {
    const Vec2 pixel = Vec2{static_cast<double>(x), static_cast<double>(y)} * window_.density();
    return MenuLayout::cameraFor({{}, window_.size()}).toWorld(pixel);
}

void Shell::remember() {
    Diagnostics diagnostics;
    file_.store(settings_, diagnostics);
    reportAll(diagnostics);
}

} // namespace ledgehound
