#include <ledgehound/app/menus/menu_controller.hpp>
#include <ledgehound/view/hud/control_hints.hpp>

#include <fmt/format.h>

#include <cctype>

namespace ledgehound {
namespace {

std::string capitalizeMenuLabel(std::string_view word) {
    std::string text{word};
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

std::string formatMinutesAndSeconds(Tick ticks) {
    const Tick seconds = ticks / ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

template <class Input, class Legend> std::string joinInputNames(const std::vector<Input>& inputs, Legend legend) {
    std::string text;
    for (const Input input : inputs) text += (text.empty() ? "" : "  or  ") + legend(input);
    return text;
}

} // namespace

void MenuController::Page::add(MenuRow row, std::function<void()> action) {
    menuPanel.rows.push_back(std::move(row));
    actions.emplace_back(std::move(action));
}

void MenuController::Page::add(MenuRow row, double& level) {
    row.value = MenuSlider{level};
    menuPanel.rows.push_back(std::move(row));
    actions.emplace_back(&level);
}

void MenuController::Page::add(MenuRow row, bool& on) {
    row.value = MenuToggle{on};
    menuPanel.rows.push_back(std::move(row));
    actions.emplace_back(&on);
}

MenuController::Page MenuController::buildCurrentPage() {
    const PageStackEntry& place = pageStack_.back();
    Page page;
    switch (place.page) {
    case MenuPageId::Pause: page = buildPausePage(); break;
    case MenuPageId::Rooms: page = buildRoomsPage(); break;
    case MenuPageId::PracticeBosses: page = buildPracticeBossesPage(); break;
    case MenuPageId::PracticeHeroes: page = buildPracticeHeroesPage(); break;
    case MenuPageId::Difficulty: page = buildDifficultyPage(); break;
    case MenuPageId::Settings: page = buildSettingsPage(); break;
    case MenuPageId::Controls: page = buildControlsPage(); break;
    case MenuPageId::Victory: page = buildVictoryPage(); break;
    }
    if (pageStack_.size() > 1) page.add({"Back"}, [this] { back(); });
    page.menuPanel.selected = place.selected;
    page.menuPanel.firstVisibleRow = place.topVisibleRow;
    page.menuPanel.buttonHints = buildButtonHints();
    return page;
}

MenuController::Page MenuController::buildPausePage() {
    Page page{{.title = "Paused", .subtitle = context_.roomTitle}};
    page.add({"Resume"}, [this] { close(); });
    if (context_.isPractising)
        page.add({"Leave practice", "Back to your playthrough."}, makeRequestAction(MenuCommand::LeavePractice));
    if (context_.data)
        page.add({"Begin the run", "A new playthrough, all the way to the warden."},
                 makeRequestAction(MenuCommand::NewCampaign));
    if (const auto& otherSave = context_.otherSave)
        page.add({"Continue", "Continue your saved playthrough.", fmt::format("{} coins", otherSave->wallet.coins)},
                 makeRequestAction(MenuCommand::ContinueCampaign));
    page.add({"Restart room", "Full health, and every enemy back in its place.", "F5"},
             makeRequestAction(MenuCommand::RestartRoom));
    if (context_.data)
        page.add({"Rooms", "Go to any room. Your live edits come along."}, makeOpenPageAction(MenuPageId::Rooms));
    if (context_.data)
        page.add({"Practise a boss", "With any hero. Your playthrough waits, and nothing is saved."},
                 makeOpenPageAction(MenuPageId::PracticeBosses));
    if (context_.difficulty)
        page.add({"Difficulty", "Changes the odds of loot.", capitalizeMenuLabel(nameOf(*context_.difficulty))},
                 makeOpenPageAction(MenuPageId::Difficulty));
    page.add({"Settings", "Sound, shake, flashes and the screen."}, makeOpenPageAction(MenuPageId::Settings));
    page.add({"Controls", "See and change every key and button."}, makeOpenPageAction(MenuPageId::Controls));
    page.add({"Overlay", "Inspect the enemies, and tune them as you play.", "F1"},
             makeRequestAction(MenuCommand::ToggleOverlay));
    page.add({"Quit"}, makeRequestAction(MenuCommand::Quit));
    return page;
}

MenuController::Page MenuController::buildRoomsPage() {
    Page page{{.title = "Rooms", .subtitle = "Your coins and your live edits come along"}};
    for (const RoomListEntry& room : rooms_)
        page.add({room.title, room.title == context_.roomTitle ? "You are here." : "", room.id},
                 makeRequestAction(room.file));
    return page;
}

MenuController::Page MenuController::buildPracticeBossesPage() {
    Page page{{.title = "Practise a boss"}};
    for (const RoomListEntry& room : rooms_)
        if (!room.bosses.empty())
            page.add({room.bosses, "", room.title}, [this, room] {
                practiceRoom_ = room;
                heroes_ = listHeroes(*context_.data);
                pageStack_.push_back({MenuPageId::PracticeHeroes});
            });
    return page;
}

MenuController::Page MenuController::buildPracticeHeroesPage() {
    Page page{{.title = "Choose a hero", .subtitle = practiceRoom_.bosses}};
    page.add({"The player", "With the moves that you have when you reach that room."},
             makeRequestAction(PracticeRequest{practiceRoom_.file, ""}));
    for (const std::string& hero : heroes_)
        page.add({formatIdAsTitle(hero)}, makeRequestAction(PracticeRequest{practiceRoom_.file, hero}));
    return page;
}

MenuController::Page MenuController::buildDifficultyPage() {
    Page page{
        {.title = "Difficulty", .subtitle = "A change keeps your progress, and returns you to the last checkpoint"}};
    const auto offer = [&](Difficulty difficulty, const char* help) {
        const bool current = context_.difficulty == difficulty;
        page.add({capitalizeMenuLabel(nameOf(difficulty)), help, current ? "Current" : ""},
                 current ? [this] { back(); } : makeRequestAction(difficulty));
    };
    offer(Difficulty::Normal, "Loot drops at its usual odds.");
    offer(Difficulty::Hard, "The odds of rare loot change. Enemies fight the same.");
    return page;
}

MenuController::Page MenuController::buildSettingsPage() {
    Page page{{.title = "Settings", .subtitle = "Remembered from one game to the next"}};
    page.add({"Volume", "Everything that you hear."}, settings_.volumes.master);
    page.add({"Music"}, settings_.volumes.music);
    page.add({"Effects", "Hits, steps and warnings."}, settings_.volumes.effects);
    page.add({"Screen shake", "Heavy hits shake the camera."}, settings_.accessibility.screenShakeEnabled);
    page.add({"Flashes", "Without them, every hit and warning still shows."}, settings_.accessibility.flashesEnabled);
    page.add({"Full screen", "Also F11, or Alt+Enter."}, settings_.fullScreen);
    return page;
}

MenuController::Page MenuController::buildControlsPage() {
    const Gamepads& pads = input_.gamepads();
    ControlScheme& scheme = settings_.controls;
    Page page{{.title = "Controls",
               .columnHeaders = {"Keyboard", pads.anyConnected() ? "Controller" : "Controller (none found)"}}};
    for (const Button button : allButtons) {
        MenuRow row{capitalizeMenuLabel(nameOf(button)), "Choose it, then press the key or the button that you want.",
                    MenuColumnTexts{joinInputNames(scheme.keyBindings.inputsFor(button),
                                                   [](SDL_Scancode key) { return inputDisplayName(key); }),
                                    joinInputNames(scheme.gamepadBindings.inputsFor(button), [&](GamepadInput input) {
                                        return inputDisplayName(input, pads.family());
                                    })}};
        if (rebindingButton_ == button)
            row = {row.label, "If it is in use, the two change places.",
                   MenuColumnTexts{"Press a key…", pads.anyConnected() ? "or a button…" : ""}};
        page.add(std::move(row), [this, button] { rebindingButton_ = button; });
    }
    page.add({"Always run", "Keys and the d-pad run. A stick runs at full tilt either way."}, scheme.alwaysRun);
    page.add({"Reset to defaults"}, [&scheme] { scheme = {}; });
    return page;
}

MenuController::Page MenuController::buildVictoryPage() {
    Page page{{.title = "Victory",
               .subtitle = context_.roomTitle,
               .stats = {{formatMinutesAndSeconds(context_.stats.ticks), "Time"},
                         {std::to_string(context_.stats.deaths), "Deaths"},
                         {std::to_string(context_.stats.hitsTaken), "Hits taken"},
                         {std::to_string(context_.wallet.points), "Points"}}}};
    page.add({"Keep playing", "Gather the spoils, and walk on."}, [this] { close(); });
    page.add({"Run again", "A new playthrough, from the first room."}, makeRequestAction(MenuCommand::NewCampaign));
    page.add({"Quit"}, makeRequestAction(MenuCommand::Quit));
    return page;
}

std::vector<MenuCaptionedText> MenuController::buildButtonHints() const {
    const auto either = [&](const char* key, GamepadInput input) {
        return input_.isUsingGamepad() ? inputDisplayName(input, input_.gamepads().family()) : key;
    };
    if (rebindingButton_) return {{either("Esc", GamepadInput::Start), "Cancel"}};
    const bool sliders = pageStack_.back().page == MenuPageId::Settings;
    return {{"↑ ↓", "Move"},
            sliders ? MenuCaptionedText{"← →", "Change"}
                    : MenuCaptionedText{either("Enter", GamepadInput::South), "Choose"},
            {either("Esc", GamepadInput::East), pageStack_.size() > 1 ? "Back" : "Resume"}};
}

std::function<void()> MenuController::makeRequestAction(MenuRequest request) {
    return [this, request = std::move(request)] {
        pendingRequest_ = request;
        close();
    };
}

std::function<void()> MenuController::makeOpenPageAction(MenuPageId page) {
    return [this, page] {
        if (page == MenuPageId::Rooms || page == MenuPageId::PracticeBosses) rooms_ = listRooms(*context_.data);
        pageStack_.push_back({page});
    };
}

} // namespace ledgehound
