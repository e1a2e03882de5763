#include <ledgehound/app/menus/menu_controller.hpp>

#include <cmath>

namespace ledgehound {
namespace {

constexpr std::string_view menuMoveSound = "menu_move";
constexpr std::string_view menuConfirmSound = "menu_confirm";
constexpr std::string_view menuBackSound = "menu_back";
constexpr double sliderSteps = 20;

} // namespace

void MenuController::open(MenuPageId page, MenuContext context) {
    context_ = std::move(context);
    pageStack_ = {{page}};
    pendingSoundName_ = menuConfirmSound;
}

void MenuController::close() {
    pageStack_.clear();
    rebindingButton_.reset();
}

template <class Input> void MenuController::captureBinding(DeviceBindings<Input>& bindings, Input input) {
    if (!isBindable(input)) return back();
    bindings.rebind(*rebindingButton_, input);
    rebindingButton_.reset();
    pendingSoundName_ = menuConfirmSound;
}

void MenuController::press(SDL_Scancode key, bool repeated) {
    if (rebindingButton_ && !repeated) return captureBinding(settings_.controls.keyBindings, key);
    if (const auto meant = toMenuNavAction(key); meant && (!repeated || isRepeatableMenuNavAction(*meant)))
        press(*meant);
}

void MenuController::press(GamepadInput input, bool repeated) {
    if (rebindingButton_ && !repeated) return captureBinding(settings_.controls.gamepadBindings, input);
    if (const auto meant = toMenuNavAction(input); meant && (!repeated || isRepeatableMenuNavAction(*meant)))
        press(*meant);
}

void MenuController::press(MenuNavAction key) {
    if (rebindingButton_ && key != MenuNavAction::Back) return;
    const auto count = static_cast<int>(menuPanel().rows.size());
    switch (key) {
    case MenuNavAction::Up: return select((pageStack_.back().selected + count - 1) % count);
    case MenuNavAction::Down: return select((pageStack_.back().selected + 1) % count);
    case MenuNavAction::Left: return adjustSelected(-1);
    case MenuNavAction::Right: return adjustSelected(1);
    case MenuNavAction::Confirm: return activateSelected();
    case MenuNavAction::Back: return back();
    case MenuNavAction::Close: pendingSoundName_ = menuBackSound; return close();
    }
}

void MenuController::movePointer(Vec2 at, bool dragging) {
    if (rebindingButton_) return;
    const Page shown = buildCurrentPage();
    const MenuLayout layout{shown.menuPanel};
    const auto* const level = std::get_if<double*>(&shown.actions[static_cast<std::size_t>(shown.menuPanel.selected)]);
    draggingSlider_ = draggingSlider_ && dragging;
    if (const Range sliderTrackBounds = layout.sliderTrackBounds(shown.menuPanel.selected).xs();
        draggingSlider_ && level != nullptr)
        setSlider(**level, (at.x - sliderTrackBounds.min) / sliderTrackBounds.size());
    else if (const auto row = layout.rowIndexAt(at))
        select(*row);
}

void MenuController::click(Vec2 at) {
    if (rebindingButton_) return back();
    const MenuLayout layout{menuPanel()};
    const auto row = layout.rowIndexAt(at);
    if (!row) return;
    select(*row);
    draggingSlider_ = layout.sliderTrackBounds(*row).xs().expanded(12).contains(at.x);
    movePointer(at, true);
    activateSelected();
}

void MenuController::scroll(int rows) {
    if (!rebindingButton_)
        select(std::clamp(pageStack_.back().selected + rows, 0, static_cast<int>(menuPanel().rows.size()) - 1));
}

MenuPanelContent MenuController::menuPanel() { return buildCurrentPage().menuPanel; }

void MenuController::select(int row) {
    PageStackEntry& place = pageStack_.back();
    if (std::exchange(place.selected, row) != row) pendingSoundName_ = menuMoveSound;
    place.topVisibleRow = std::clamp(place.topVisibleRow, row - MenuLayout::maxVisibleRows + 1, row);
}

void MenuController::activateSelected() {
    const Action action = buildCurrentPage().actions[static_cast<std::size_t>(pageStack_.back().selected)];
    if (std::holds_alternative<double*>(action)) return;
    pendingSoundName_ = menuConfirmSound;
    if (const auto* const on = std::get_if<bool*>(&action))
        **on = !**on;
    else
        std::get<std::function<void()>>(action)();
}

void MenuController::adjustSelected(int way) {
    const Action action = buildCurrentPage().actions[static_cast<std::size_t>(pageStack_.back().selected)];
    if (const auto* const level = std::get_if<double*>(&action)) setSlider(**level, **level + way / sliderSteps);
    if (const auto* const on = std::get_if<bool*>(&action); on != nullptr && **on != (way > 0)) activateSelected();
}

void MenuController::setSlider(double& level, double wanted) {
    const double stepped = std::round(std::clamp(wanted, 0.0, 1.0) * sliderSteps) / sliderSteps;
    if (std::exchange(level, stepped) != stepped) pendingSoundName_ = menuMoveSound;
}

void MenuController::back() {
    pendingSoundName_ = menuBackSound;
    if (!std::exchange(rebindingButton_, std::nullopt)) pageStack_.pop_back();
}

} // namespace ledgehound
