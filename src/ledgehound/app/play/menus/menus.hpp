#pragma once

#include <ledgehound/app/play/menus/menu_facts.hpp>
#include <ledgehound/app/play/menus/menu_keys.hpp>
#include <ledgehound/app/play/menus/room_list.hpp>
#include <ledgehound/app/play/settings_file.hpp>
#include <ledgehound/view/menu_card.hpp>

#include <functional>
#include <utility>

namespace ledgehound {

enum class MenuPageId : std::uint8_t { Pause, Rooms, Difficulty, Settings, Controls, Victory };

/// The pause menu, its pages and the victory screen. It knows no window: it changes the settings, and asks for the
/// rest.
class Menus {
public:
    /// Both must outlive it.
    Menus(UserSettings& settings, const PlayerInput& input) : settings_(settings), input_(input) {}

    void open(MenuPageId page, MenuFacts facts);
    void close();
    bool isOpen() const { return !trail_.empty(); }

    /// These need it to be open. Points are in the units of MenuLayout.
    void press(SDL_Scancode key, bool repeated = false);
    void press(PadInput input, bool repeated = false);
    void press(MenuKey key);
    void point(Vec2 at, bool dragging);
    void click(Vec2 at);
    void scroll(int rows);
    MenuCard card();

    std::optional<MenuRequest> takeRequest() { return std::exchange(request_, std::nullopt); }
    /// The name of the sound that the last of those made, if any.
    std::string_view takeSound() { return std::exchange(sound_, {}); }

private:
    struct Place {
        MenuPageId page{};
        int selected = 0;
        int top = 0;
    };
    /// A row does something when chosen, or else is a slider or a switch for a setting.
    using Action = std::variant<std::function<void()>, double*, bool*>;
    struct Page {
        MenuCard card;
        /// One for each row.
        std::vector<Action> actions;

        void add(MenuRow row, std::function<void()> action);
        void add(MenuRow row, double& level);
        void add(MenuRow row, bool& on);
    };

    Page page();
    Page pausePage();
    Page roomsPage();
    Page difficultyPage();
    Page settingsPage();
    Page controlsPage();
    Page victoryPage();
    std::vector<MenuCaption> hints() const;
    std::function<void()> asking(MenuRequest request);
    std::function<void()> entering(MenuPageId page);

    void select(int row);
    void choose();
    void adjust(int way);
    void slideTo(double& level, double wanted);
    void back();
    template <class Input> void capture(DeviceBindings<Input>& bindings, Input input);

    UserSettings& settings_;
    const PlayerInput& input_;
    MenuFacts facts_;
    std::vector<ListedRoom> rooms_;
    /// The pages that lead to the one on show, which is last.
    std::vector<Place> trail_;
    /// The button that the next press is bound to.
    std::optional<Button> capturing_;
    /// The pointer went down on the selected row's slider.
    bool sliding_ = false;
    std::optional<MenuRequest> request_;
    std::string_view sound_;
};

} // namespace ledgehound
