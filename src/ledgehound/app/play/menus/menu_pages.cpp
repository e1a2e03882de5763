#include <ledgehound/app/play/menus/menus.hpp>

#include <fmt/format.h>

#include <cctype>

namespace ledgehound {
namespace {

std::string capitalised(std::string_view word) {
    std::string text{word};
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

std::string clockOf(Tick ticks) {
    const Tick seconds = ticks / ticksPerSecond;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

template <class Input, class Legend> std::string listed(const std::vector<Input>& inputs, Legend legend) {
    std::string text;
    for (const Input input : inputs) text += (text.empty() ? "" : "  or  ") + legend(input);
    return text;
}

} // namespace

void Menus::Page::add(MenuRow row, std::function<void()> action) {
    card.rows.push_back(std::move(row));
    actions.emplace_back(std::move(action));
}

void Menus::Page::add(MenuRow row, double& level) {
    row.value = MenuSlider{level};
    card.rows.push_back(std::move(row));
    actions.emplace_back(&level);
}

void Menus::Page::add(MenuRow row, bool& on) {
    row.value = MenuSwitch{on};
    card.rows.push_back(std::move(row));
    actions.emplace_back(&on);
}

Menus::Page Menus::page() {
    const Place& place = trail_.back();
    Page page;
    switch (place.page) {
    case MenuPageId::Pause: page = pausePage(); break;
    case MenuPageId::Rooms: page = roomsPage(); break;
    case MenuPageId::Difficulty: page = difficultyPage(); break;
    case MenuPageId::Settings: page = settingsPage(); break;
    case MenuPageId::Controls: page = controlsPage(); break;
    case MenuPageId::Victory: page = victoryPage(); break;
    }
    if (trail_.size() > 1) page.add({"Back"}, [this] { back(); });
    page.card.selected = place.selected;
    page.card.top = place.top;
    page.card.hints = hints();
    return page;
}

Menus::Page Menus::pausePage() {
    Page page{{.title = "Paused", .subtitle = facts_.roomTitle}};
    page.add({"Resume"}, [this] { close(); });
    if (facts_.data)
        page.add({"Begin the run", "A fresh journey, all the way to the warden."}, asking(MenuOrder::BeginRun));
    if (const auto& saved = facts_.saved)
        page.add({"Continue", "Carry on your saved journey.", fmt::format("{} coins", saved->purse.coins)},
                 asking(MenuOrder::CarryOn));
    page.add({"Restart room", "Full health, and every enemy back in its place.", "F5"}, asking(MenuOrder::RestartRoom));
    if (facts_.data) page.add({"Rooms", "Go to any room. Your live edits come along."}, entering(MenuPageId::Rooms));
    if (facts_.difficulty)
        page.add({"Difficulty", "Changes the odds of loot.", capitalised(nameOf(*facts_.difficulty))},
                 entering(MenuPageId::Difficulty));
    page.add({"Settings", "Sound, shake, flashes and the screen."}, entering(MenuPageId::Settings));
    page.add({"Controls", "See and change every key and button."}, entering(MenuPageId::Controls));
    page.add({"Workbench", "Inspect the enemies, and tune them as you play.", "F1"}, asking(MenuOrder::OpenWorkbench));
    page.add({"Quit"}, asking(MenuOrder::Quit));
    return page;
}

Menus::Page Menus::roomsPage() {
    Page page{{.title = "Rooms", .subtitle = "Your coins and your live edits come along"}};
    for (const ListedRoom& room : rooms_)
        page.add({room.title, room.title == facts_.roomTitle ? "You are here." : "", room.id}, asking(room.file));
    return page;
}

Menus::Page Menus::difficultyPage() {
    Page page{
        {.title = "Difficulty", .subtitle = "A change keeps your progress, and returns you to the last checkpoint"}};
    const auto offer = [&](Difficulty difficulty, const char* help) {
        const bool current = facts_.difficulty == difficulty;
        page.add({capitalised(nameOf(difficulty)), help, current ? "Current" : ""},
                 current ? [this] { back(); } : asking(difficulty));
    };
    offer(Difficulty::Normal, "Loot drops at its usual odds.");
    offer(Difficulty::Hard, "The odds of rare loot change. Enemies fight the same.");
    return page;
}

Menus::Page Menus::settingsPage() {
    Page page{{.title = "Settings", .subtitle = "Remembered from one game to the next"}};
    page.add({"Volume", "Everything that you hear."}, settings_.volumes.master);
    page.add({"Music"}, settings_.volumes.music);
    page.add({"Effects", "Blows, steps and warnings."}, settings_.volumes.effects);
    page.add({"Screen shake", "Heavy blows shake the camera."}, settings_.comfort.shake);
    page.add({"Flashes", "Without them, every hit and warning still shows."}, settings_.comfort.flashes);
    page.add({"Full screen", "Also F11, or Alt+Enter."}, settings_.fullScreen);
    return page;
}

Menus::Page Menus::controlsPage() {
    const Gamepads& pads = input_.gamepads();
    ControlScheme& scheme = settings_.controls;
    Page page{{.title = "Controls", .columns = {"Keyboard", pads.any() ? "Controller" : "Controller (none found)"}}};
    for (const Button button : everyButton) {
        MenuRow row{
            capitalised(nameOf(button)), "Choose it, then press the key or the button that you want.",
            MenuCells{listed(scheme.keys.of(button), [](SDL_Scancode key) { return legendOf(key); }),
                      listed(scheme.pad.of(button), [&](PadInput input) { return legendOf(input, pads.family()); })}};
        if (capturing_ == button)
            row = {row.label, "If it is in use, the two change places.",
                   MenuCells{"Press a key…", pads.any() ? "or a button…" : ""}};
        page.add(std::move(row), [this, button] { capturing_ = button; });
    }
    page.add({"Always run", "Keys and the d-pad run. A stick runs at full tilt either way."}, scheme.alwaysRun);
    page.add({"Reset to defaults"}, [&scheme] { scheme = {}; });
    return page;
}

Menus::Page Menus::victoryPage() {
    Page page{{.title = "Victory",
               .subtitle = facts_.roomTitle,
               .figures = {{clockOf(facts_.tally.ticks), "Time"},
                           {std::to_string(facts_.purse.points), "Points"},
                           {std::to_string(facts_.purse.coins), "Coins"},
                           {std::to_string(facts_.tally.deaths), "Deaths"}}}};
    page.add({"Keep playing", "Gather the spoils, and walk on."}, [this] { close(); });
    page.add({"Run again", "A fresh journey, from the first room."}, asking(MenuOrder::BeginRun));
    page.add({"Quit"}, asking(MenuOrder::Quit));
    return page;
}

std::vector<MenuCaption> Menus::hints() const {
    const auto either = [&](const char* key, PadInput input) {
        return input_.onController() ? legendOf(input, input_.gamepads().family()) : key;
    };
    if (capturing_) return {{either("Esc", PadInput::Start), "Cancel"}};
    const bool sliders = trail_.back().page == MenuPageId::Settings;
    return {{"↑ ↓", "Move"},
            sliders ? MenuCaption{"← →", "Change"} : MenuCaption{either("Enter", PadInput::South), "Choose"},
            {either("Esc", PadInput::East), trail_.size() > 1 ? "Back" : "Resume"}};
}

std::function<void()> Menus::asking(MenuRequest request) {
    return [this, request = std::move(request)] {
        request_ = request;
        close();
    };
}

std::function<void()> Menus::entering(MenuPageId page) {
    return [this, page] {
        if (page == MenuPageId::Rooms) rooms_ = listRooms(*facts_.data);
        trail_.push_back({page});
    };
}

} // namespace ledgehound
