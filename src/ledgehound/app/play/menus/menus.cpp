#include <ledgehound/app/play/menus/menus.hpp>

#include <cmath>

namespace ledgehound {
namespace {

constexpr std::string_view moveSound = "menu_move";
constexpr std::string_view confirmSound = "menu_confirm";
constexpr std::string_view backSound = "menu_back";
constexpr double sliderSteps = 20;

} // namespace

void Menus::open(MenuPageId page, MenuFacts facts) {
    facts_ = std::move(facts);
    trail_ = {{page}};
    sound_ = confirmSound;
}

void Menus::close() {
    trail_.clear();
    capturing_.reset();
}

template <class Input> void Menus::capture(DeviceBindings<Input>& bindings, Input input) {
    if (!isBindable(input)) return back();
    bindings.rebind(*capturing_, input);
    capturing_.reset();
    sound_ = confirmSound;
}

void Menus::press(SDL_Scancode key, bool repeated) {
    if (capturing_ && !repeated) return capture(settings_.controls.keys, key);
    if (const auto meant = menuKeyOf(key); meant && (!repeated || repeats(*meant))) press(*meant);
}

void Menus::press(PadInput input, bool repeated) {
    if (capturing_ && !repeated) return capture(settings_.controls.pad, input);
    if (const auto meant = menuKeyOf(input); meant && (!repeated || repeats(*meant))) press(*meant);
}

void Menus::press(MenuKey key) {
    if (capturing_ && key != MenuKey::Back) return;
    const auto count = static_cast<int>(card().rows.size());
    switch (key) {
    case MenuKey::Up: return select((trail_.back().selected + count - 1) % count);
    case MenuKey::Down: return select((trail_.back().selected + 1) % count);
    case MenuKey::Left: return adjust(-1);
    case MenuKey::Right: return adjust(1);
    case MenuKey::Confirm: return choose();
    case MenuKey::Back: return back();
    case MenuKey::Close: sound_ = backSound; return close();
    }
}

void Menus::point(Vec2 at, bool dragging) {
    if (capturing_) return;
    const Page shown = page();
    const MenuLayout layout{shown.card};
    const auto* const level = std::get_if<double*>(&shown.actions[static_cast<std::size_t>(shown.card.selected)]);
    sliding_ = sliding_ && dragging;
    if (const Range track = layout.track(shown.card.selected).xs(); sliding_ && level != nullptr)
        slideTo(**level, (at.x - track.min) / track.size());
    else if (const auto row = layout.rowAt(at))
        select(*row);
}

void Menus::click(Vec2 at) {
    if (capturing_) return back();
    const MenuLayout layout{card()};
    const auto row = layout.rowAt(at);
    if (!row) return;
    select(*row);
    sliding_ = layout.track(*row).xs().grown(12).contains(at.x);
    point(at, true);
    choose();
}

void Menus::scroll(int rows) {
    if (!capturing_) select(std::clamp(trail_.back().selected + rows, 0, static_cast<int>(card().rows.size()) - 1));
}

MenuCard Menus::card() { return page().card; }

void Menus::select(int row) {
    Place& place = trail_.back();
    if (std::exchange(place.selected, row) != row) sound_ = moveSound;
    place.top = std::clamp(place.top, row - MenuLayout::mostRows + 1, row);
}

void Menus::choose() {
    const Action action = page().actions[static_cast<std::size_t>(trail_.back().selected)];
    if (std::holds_alternative<double*>(action)) return;
    sound_ = confirmSound;
    if (const auto* const on = std::get_if<bool*>(&action))
        **on = !**on;
    else
        std::get<std::function<void()>>(action)();
}

void Menus::adjust(int way) {
    const Action action = page().actions[static_cast<std::size_t>(trail_.back().selected)];
    if (const auto* const level = std::get_if<double*>(&action)) slideTo(**level, **level + way / sliderSteps);
    if (const auto* const on = std::get_if<bool*>(&action); on != nullptr && **on != (way > 0)) choose();
}

void Menus::slideTo(double& level, double wanted) {
    const double stepped = std::round(std::clamp(wanted, 0.0, 1.0) * sliderSteps) / sliderSteps;
    if (std::exchange(level, stepped) != stepped) sound_ = moveSound;
}

void Menus::back() {
    sound_ = backSound;
    if (!std::exchange(capturing_, std::nullopt)) trail_.pop_back();
}

} // namespace ledgehound
