#include "support/regex_matcher.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/app/game/settings_file.hpp>

#include <gmock/gmock.h>

namespace ledgehound::settings_file_test {
namespace {

TEST(SettingsFile, RemembersEverySetting) {
    const TempFolder tempFolder;
    const std::filesystem::path file = tempFolder.path() / "new folder" / "settings.toml";
    UserSettings settings{.volumes = {0.1, 0.2, 0.3},
                          .accessibility = {false, false},
                          .controls = {.alwaysRun = false},
                          .fullScreen = true,
                          .windowSizeInPoints = {900, 500}};
    settings.controls.keyBindings.rebind(Button::Jump, SDL_SCANCODE_BACKSLASH);
    settings.controls.gamepadBindings.rebind(Button::Dash, GamepadInput::South);
    Diagnostics diagnostics;
    SettingsFile{file, diagnostics}.store(settings, diagnostics);
    EXPECT_EQ(SettingsFile(file, diagnostics).savedSettings(), settings);
    EXPECT_TRUE(diagnostics.all().empty());
}

TEST(SettingsFile, ADamagedOneWarnsByNameAndIsKeptAside) {
    for (const char* const text :
         {"[volume", "format = 99", "[volume]\nmusic = 7", "[keyboard]\njump = ['Nothing']", "[keyboard]\njump = ['X']",
          "[keyboard]\njump = []", "[controller]\njump = ['start']"}) {
        const TempFolder tempFolder;
        Diagnostics diagnostics;
        SettingsFile file{tempFolder.write("settings.toml", text), diagnostics};
        ASSERT_FALSE(diagnostics.all().empty()) << text;
        EXPECT_THAT(diagnostics.all().front().text(), HasRegex("settings.toml:.*warning"));
        EXPECT_EQ(file.savedSettings(), UserSettings{}) << text;
        file.store({.fullScreen = true}, diagnostics);
        EXPECT_EQ(tempFolder.read("settings.1.toml"), text);
        EXPECT_FALSE(diagnostics.failed());
    }
}

TEST(SettingsFile, AButtonThatItLeavesOutGetsInputsThatAreFree) {
    const TempFolder tempFolder;
    Diagnostics diagnostics;
    const SettingsFile file{
        tempFolder.write("settings.toml", "[keyboard]\njump = ['V']\n[controller]\njump = ['left_shoulder']"),
        diagnostics};
    const ControlScheme& controls = file.savedSettings().controls;
    EXPECT_TRUE(diagnostics.all().empty());
    EXPECT_THAT(controls.keyBindings.inputsFor(Button::Jump), testing::ElementsAre(SDL_SCANCODE_V));
    EXPECT_THAT(controls.keyBindings.inputsFor(Button::Parry), testing::ElementsAre(SDL_SCANCODE_L));
    EXPECT_THAT(controls.gamepadBindings.inputsFor(Button::Parry), testing::ElementsAre(GamepadInput::South));
}

} // namespace
} // namespace ledgehound::settings_file_test
