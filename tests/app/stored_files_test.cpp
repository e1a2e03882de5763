#include "support/paths.hpp"

#include <ledgehound/app/game/settings_file.hpp>
#include <ledgehound/io/save/preferences.hpp>
#include <ledgehound/io/save/recovery_file.hpp>
#include <ledgehound/overlay/overlay_settings.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet.hpp>
#include <ledgehound/view/world/parallax_layers.hpp>

#include <gmock/gmock.h>

/// The window's part of io/compatibility_test.cpp. The fixtures are never edited.
namespace ledgehound::stored_files_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct StoredFiles : testing::Test {
    const std::filesystem::path fixtures = sourcePath("tests/io/fixtures");
    AssetLocator assets{{fixtures / "assets_format_1"}};
    Diagnostics diagnostics;

    void TearDown() override {
        EXPECT_THAT(diagnostics.all(), IsEmpty());
        EXPECT_TRUE(assets.takeWarnings().all().empty());
    }
};

TEST_F(StoredFiles, SettingsOfFormatOneOpen) {
    const UserSettings settings = SettingsFile{fixtures / "settings_format_1.toml", diagnostics}.savedSettings();
    EXPECT_EQ(settings.windowSizeInPoints, (Vec2{1000, 600}));
    EXPECT_THAT(settings.controls.keyBindings.inputsFor(Button::Jump), ElementsAre(SDL_SCANCODE_SPACE, SDL_SCANCODE_Z));
}

TEST_F(StoredFiles, AnOverlayLayoutOfFormatOneOpens) {
    OverlaySettings overlaySettings;
    loadPreferences(fixtures / "overlay_format_1.toml", describe(overlaySettings), diagnostics);
    EXPECT_EQ(overlaySettings.bottomTab, BottomTab::Log);
    EXPECT_TRUE(overlaySettings.gizmos.has(Gizmo::Reachability));
}

TEST_F(StoredFiles, UnsavedEditsOfFormatOneOpen) {
    const Data rest = loadData({}, diagnostics).value();
    const UnsavedEdits edits = readRecoveryFile(fixtures / "recovery_format_1.toml", rest, diagnostics).value();
    EXPECT_EQ(edits.beforeEdits.enemy(rest.findEnemy("walker")).health.hp, 3);
    EXPECT_EQ(edits.afterEdits.enemy(rest.findEnemy("walker")).health.hp, 9);
    const UnsavedRoomEdit& room = edits.rooms.at(0);
    EXPECT_EQ(room.file.filename(), "洞 穴.txt");
    EXPECT_NE(room.beforeEdits.terrain, room.afterEdits.terrain);
}

TEST_F(StoredFiles, ASpriteSheetOpens) {
    const SpriteSheet sheet = readSpriteSheet(assets.findOrWarn("sprites/imp.json").value(), assets).value();
    EXPECT_EQ(sheet.clips.at("walk").seconds(), 0.375);
    EXPECT_THAT(sheet.frames.at(1).events, ElementsAre("step"));
    EXPECT_EQ(sheet.bodyBoundsPixels.size(), (Vec2{4, 7}));
}

TEST_F(StoredFiles, SceneryOfFormatOneOpens) {
    const std::vector<ParallaxLayer> layers = loadParallaxLayers(assets, Biome::Dusk);
    ASSERT_EQ(layers.size(), 2U);
    EXPECT_EQ(layers[1].parallax(), 0.22);
}

} // namespace
} // namespace ledgehound::stored_files_test
