#pragma once

#include <ledgehound/app/game/settings_file.hpp>
#include <ledgehound/app/menus/menu_context.hpp>
#include <ledgehound/app/menus/menu_keys.hpp>
#include <ledgehound/app/menus/room_list.hpp>
#include <ledgehound/view/hud/menu_panel.hpp>

#include <functional>
#include <utility>

namespace ledgehound {

enum class MenuPageId : std::uint8_t {
    Pause,
    Rooms,
    PracticeBosses,
    PracticeHeroes,
    Difficulty,
    Settings,
    Controls,
    Victory
};

/// The pause menu, its pages and the victory screen. It needs no window: it changes the settings directly, and returns
/// a `MenuRequest` for everything else.
class MenuController {
public:
    /// Both must outlive it.
    MenuController(UserSettings& settings, const PlayerInput& input) : settings_(settings), input_(input) {}

    void open(MenuPageId page, MenuContext context);
    void close();
    bool isOpen() const { return !pageStack_.empty(); }

    /// These need it to be open. Points are in the units of MenuLayout.
    void press(SDL_Scancode key, bool repeated = false);
    void press(GamepadInput input, bool repeated = false);
    void press(MenuNavAction key);
    void movePointer(Vec2 at, bool dragging);
    void click(Vec2 at);
    void scroll(int rows);
    MenuPanelContent menuPanel();

    std::optional<MenuRequest> takeRequest() { return std::exchange(pendingRequest_, std::nullopt); }
    /// The name of the sound for the last input, if any.
    std::string_view takeSound() { return std::exchange(pendingSoundName_, {}); }

private:
    struct PageStackEntry {
        MenuPageId page{};
        int selected = 0;
        int topVisibleRow = 0;
    };
    /// A row does something when chosen, or else is a slider or a switch for a setting.
    using Action = std::variant<std::function<void()>, double*, bool*>;
    struct Page {
        MenuPanelContent menuPanel;
        /// One for each row.
        std::vector<Action> actions;

        void add(MenuRow row, std::function<void()> action);
        void add(MenuRow row, double& level);
        void add(MenuRow row, bool& on);
    };

    Page buildCurrentPage();
    Page buildPausePage();
    Page buildRoomsPage();
    Page buildPracticeBossesPage();
    Page buildPracticeHeroesPage();
    Page buildDifficultyPage();
    Page buildSettingsPage();
    Page buildControlsPage();
    Page buildVictoryPage();
    std::vector<MenuCaptionedText> buildButtonHints() const;
    std::function<void()> makeRequestAction(MenuRequest request);
    std::function<void()> makeOpenPageAction(MenuPageId page);

    void select(int row);
    void activateSelected();
    void adjustSelected(int way);
    void setSlider(double& level, double wanted);
    void back();
    template <class Input> void captureBinding(DeviceBindings<Input>& bindings, Input input);

    UserSettings& settings_;
    const PlayerInput& input_;
    MenuContext context_;
    std::vector<RoomListEntry> rooms_;
    /// The room whose boss is to be practised, and the heroes to choose from.
    RoomListEntry practiceRoom_;
    std::vector<std::string> heroes_;
    /// The current page is last.
    std::vector<PageStackEntry> pageStack_;
    /// The button that the next press is bound to.
    std::optional<Button> rebindingButton_;
    /// The pointer went down on the selected row's slider.
    bool draggingSlider_ = false;
    std::optional<MenuRequest> pendingRequest_;
    std::string_view pendingSoundName_;
};

} // namespace ledgehound
