#include "support/paths.hpp"
#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/view/actors/sprites/playhead.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet_cache.hpp>
#include <ledgehound/view/gfx/palette_swap.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace ledgehound::sprite_sheet_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// As Aseprite writes a hash, whose names do not sort in their order.
constexpr std::string_view exported = R"({ "frames": {
   "imp 9.aseprite": { "frame": { "x": 0, "y": 0, "w": 6, "h": 7 }, "rotated": false, "trimmed": true,
    "spriteSourceSize": { "x": 5, "y": 9, "w": 6, "h": 7 }, "sourceSize": { "w": 16, "h": 16 }, "duration": 100 },
   "imp 10.aseprite": { "frame": { "x": 8, "y": 0, "w": 8, "h": 8 }, "duration": 300 },
   "imp 11.aseprite": { "frame": { "x": 16, "y": 0, "w": 8, "h": 8 }, "duration": 50 },
   "imp 12.aseprite": { "frame": { "x": 24, "y": 0, "w": 8, "h": 8 }, "duration": 50 } },
 "meta": { "app": "https://www.aseprite.org/", "image": "C:\\art\\小 鬼.png", "format": "RGBA8888", "scale": "1",
  "frameTags": [
   { "name": "Walk", "from": 0, "to": 3, "direction": "forward", "color": "#000000ff" },
   { "name": "hurt", "from": 1, "to": 3, "direction": "reverse" },
   { "name": "attack", "from": 0, "to": 3, "direction": "pingpong" },
   { "name": "bite_attack", "from": 0, "to": 2, "direction": "pingpong_reverse" } ],
  "layers": [ { "name": "Group" }, { "name": "legs", "cels": [{ "frame": 1, "data": "step  clank" }] },
              { "name": "arms", "cels": [{ "frame": 1, "data": "step" }, { "frame": 2, "zIndex": 1 }] } ],
  "slices": [ { "name": "body", "color": "#0000ffff", "data": "#e8604f",
                "keys": [{ "frame": 0, "bounds": {"x": 4, "y": 6, "w": 8, "h": 10 } }] } ] } })";

std::string changed(std::string_view from, std::string_view to) {
    std::string text{exported};
    return text.replace(text.find(from), from.size(), to);
}

std::vector<std::size_t> framesOf(const SheetClip* clip) {
    std::vector<std::size_t> frames;
    for (const SheetClip::Step& step : clip->steps) frames.push_back(step.frame);
    return frames;
}

class Sheets : public testing::Test {
protected:
    Sheets() {
        std::filesystem::copy_file(builtInAssetsFolder() / "sprites/hunter.png", tempFolder.path() / "小 鬼.png");
    }
    std::optional<SpriteSheet> read(std::string_view json) {
        return readSpriteSheet(tempFolder.write("imp.json", json), assets);
    }

    /// The one warning that this must give.
    std::string complaintOf(std::string_view json) {
        assets.resetWarnings();
        EXPECT_FALSE(read(json));
        const Diagnostics warnings = assets.takeWarnings();
        return warnings.all().size() == 1 ? warnings.all().front().text() : "not one warning";
    }

    TempFolder tempFolder;
    AssetLocator assets;
};

TEST_F(Sheets, ReadsAnExportWithItsTagsEventsAndBody) {
    const SpriteSheet sheet = read("\xEF\xBB\xBF" + std::string{exported}).value();
    EXPECT_EQ(sheet.frames.at(0).cels.at(0).sourceRect, (Box{{0, 0}, {6, 7}}));
    EXPECT_EQ(sheet.frames.at(0).cels.at(0).offset, (Vec2{5, 9}));
    EXPECT_THAT(sheet.frames.at(1).events, ElementsAre("step", "clank"));
    EXPECT_EQ(sheet.bodyBoundsPixels, (Box{{4, 6}, {12, 16}}));
    EXPECT_EQ(sheet.baseColor, Color::fromHex(0xe8604f));
    EXPECT_THAT(framesOf(sheet.clip("walk")), ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(framesOf(sheet.clip("hurt")), ElementsAre(3, 2, 1));
    EXPECT_THAT(framesOf(sheet.clip("attack")), ElementsAre(0, 1, 2, 3, 2, 1));
    EXPECT_THAT(framesOf(sheet.clip("bite_attack")), ElementsAre(2, 1, 0, 1));
    EXPECT_DOUBLE_EQ(sheet.clip("walk")->seconds(), 0.5);
    EXPECT_TRUE(assets.takeWarnings().all().empty());
}

TEST_F(Sheets, AnArrayWithNoTagsIdlesThroughAllItsFrames) {
    const SpriteSheet sheet = read(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 9}},
        {"frame": {"x": 8, "y": 0, "w": 8, "h": 9}}], "meta": {"image": "../../小 鬼.png"}})")
                                  .value();
    EXPECT_THAT(framesOf(sheet.clip("idle")), ElementsAre(0, 1));
    EXPECT_EQ(sheet.bodyBoundsPixels, (Box{{0, 0}, {8, 9}}));
}

TEST_F(Sheets, InnerPaddingIsNoPartOfAFrame) {
    const SpriteSheet sheet = read(changed(R"("w": 6, "h": 7 }, "rot)", R"("w": 14, "h": 15 }, "rot)")).value();
    EXPECT_EQ(sheet.frames.at(0).cels.at(0).sourceRect, (Box{{4, 4}, {10, 11}}));
    EXPECT_EQ(sheet.frames.at(0).area, (Box{{5, 9}, {11, 16}}));
}

TEST_F(Sheets, ATagThatRepeatsPlaysSoManyPassesAndStops) {
    const SpriteSheet sheet = read(changed(R"("pingpong_reverse")", R"("pingpong_reverse", "repeat": "3")")).value();
    EXPECT_THAT(framesOf(sheet.clip("bite_attack")), ElementsAre(2, 1, 0, 1, 2, 1, 0));
    EXPECT_FALSE(sheet.clip("bite_attack")->loops);
}

TEST_F(Sheets, LayersAndTagsThatWereExportedApartAreJoined) {
    std::string frames;
    for (const char* const name :
         {"(legs) #run 0", "(legs) #run 1", "(arms) #run 0", "(arms) #run 1", "(legs) #hurt 0"})
        frames += fmt::format(R"({}"imp {}.aseprite": {{"frame": {{"x": 0, "y": 0, "w": 8, "h": 8}}}})",
                              frames.empty() ? "" : ",", name);
    const SpriteSheet sheet = read(R"({"meta": {"image": "小 鬼.png"}, "frames": {)" + frames + "}}").value();
    ASSERT_EQ(sheet.clip("run")->steps.size(), 2U);
    EXPECT_EQ(sheet.frames.at(sheet.clip("run")->steps[1].frame).cels.size(), 2U);
    EXPECT_EQ(sheet.frames.at(sheet.clip("hurt")->steps.at(0).frame).cels.size(), 1U);
}

TEST_F(Sheets, ASlicesPivotPlacesTheFeetFromItsFrameOn) {
    const SpriteSheet sheet =
        read(changed(R"("h": 10 } })", R"("h": 10 } }, {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 8, "h": 8},
            "pivot": {"x": 1, "y": 7}})"))
            .value();
    EXPECT_EQ(sheet.frames.at(1).feetPivot, (Vec2{8, 16}));
    EXPECT_EQ(sheet.frames.at(3).feetPivot, (Vec2{1, 7}));
}

TEST_F(Sheets, DamageGivesOneWarningThatNamesThePlace) {
    EXPECT_THAT(complaintOf(changed(R"("x": 24)", R"("x": 9000)")),
                testing::AllOf(HasSubstr("imp.json:6:"), HasSubstr("warning: this frame lies outside")));
    for (const std::string& json :
         {changed(R"("to": 3)", R"("to": 4)"), changed(R"("from": 1, "to": 3)", R"("from": 3, "to": 0)"),
          changed(R"("reverse")", R"("sideways")"), changed(R"("duration": 300)", R"("duration": 0)"),
          changed(R"("w": 6)", R"("w": 1e30)"), changed(R"("w": 6)", R"("w": "wide")"),
          changed(R"("h": 10)", R"("h": 0)"), changed(R"("frame": 1,)", R"("frame": 7,)"),
          std::string{R"({"frames": []})"}, std::string{"[1]"}, std::string{"{}"},
          "{\"frames\":" + std::string(100000, '[')})
        EXPECT_THAT(complaintOf(json), HasSubstr("imp.json:")) << json.substr(0, 2000);
    for (std::size_t size = 0; size < exported.size(); size += 13)
        EXPECT_THAT(complaintOf(exported.substr(0, size)), HasSubstr("imp.json:"));
}

TEST_F(Sheets, AMissingDamagedOrHugeImageIsNamed) {
    EXPECT_THAT(complaintOf(changed("小 鬼", "lost")), HasSubstr("lost.png:1:1: warning"));
    std::string png = tempFolder.read("小 鬼.png");
    tempFolder.write("小 鬼.png", png.substr(0, png.size() / 2));
    EXPECT_THAT(complaintOf(exported), HasSubstr("鬼.png:1:1: warning: this image is damaged"));
    png[17] = 1;
    tempFolder.write("小 鬼.png", png);
    EXPECT_THAT(complaintOf(exported), HasSubstr("too large"));
}

TEST_F(Sheets, AMissingClipFallsBackButNeverOnAnAttack) {
    const SpriteSheet sheet = read(exported).value();
    const auto clipOf = [&](AnimId animId, std::string_view ability = {}) {
        return computePlayhead(sheet, {.animId = animId, .abilityTagPrefix = ability}, 0).clip;
    };
    EXPECT_EQ(clipOf(AnimId::Attack, "bite"), sheet.clip("bite_attack"));
    EXPECT_EQ(clipOf(AnimId::Attack, "spit"), sheet.clip("attack"));
    EXPECT_EQ(clipOf(AnimId::Run), sheet.clip("walk"));
    EXPECT_EQ(clipOf(AnimId::Death), sheet.clip("hurt"));
    EXPECT_EQ(clipOf(AnimId::Windup, "bite"), sheet.clip("idle"));
    for (const std::string_view name : enumNames<AnimId>)
        EXPECT_EQ(clipOf(parseEnum<AnimId>(name).value()) == sheet.clip("attack"), name == "attack") << name;
}

TEST_F(Sheets, AStretchedClipEntersEachFrameOnceHoweverLongItLasts) {
    const SpriteSheet sheet = read(exported).value();
    for (Tick ticks = 1; ticks < 90; ++ticks) {
        std::vector<std::size_t> entered;
        ClipPlayhead before;
        for (Tick tick = 1; tick <= ticks; ++tick) {
            const ClipPlayhead after =
                computePlayhead(sheet, {AnimId::Attack, PlaybackMode::Stretched, secondsIn(tick), secondsIn(ticks)}, 0);
            for (const std::size_t frame : findFramesEnteredBetween(std::exchange(before, after), after))
                entered.push_back(frame);
        }
        EXPECT_THAT(entered, ElementsAre(0, 1, 2, 3, 2, 1)) << ticks;
    }
}

TEST_F(Sheets, ALoopKeepsItsDurationsAndWrapsBothWays) {
    const SpriteSheet sheet = read(exported).value();
    const auto at = [&](double seconds) {
        return computePlayhead(sheet, {.animId = AnimId::Walk, .elapsedSeconds = seconds}, 0);
    };
    EXPECT_EQ(at(0.39).frame(), 1U);
    EXPECT_EQ(at(0.41).frame(), 2U);
    EXPECT_THAT(findFramesEnteredBetween(at(0.39), at(0.55)), ElementsAre(2, 3, 0));
    EXPECT_THAT(findFramesEnteredBetween(at(0.05), at(-0.07)), ElementsAre(3, 2));
    EXPECT_THAT(findFramesEnteredBetween(at(0.05), at(100.2)), ElementsAre(1));
}

TEST(SpriteSheetCache, EveryShippedSheetReadsWithNoWarning) {
    const UseShippedData useShippedData;
    AssetLocator assets{{builtInAssetsFolder()}};
    SpriteSheetCache sheetCache{&assets};
    const Content content{testData(), roomFromGrid(".P.\n###")};
    EXPECT_NE(sheetCache.getSkin(content, {}).sheet, nullptr);
    for (std::size_t kind = 0; kind < content.data().enemies.size(); ++kind) {
        const EnemyDef& def = content.data().enemies[kind];
        EXPECT_EQ(sheetCache.getSkin(content, ArchetypeId::at(kind)).sheet == nullptr, def.look.sheet.empty())
            << def.id;
    }
    EXPECT_TRUE(assets.takeWarnings().all().empty());
}

TEST(SpriteSheetCache, ReleasesOnlyTheSheetsThatTheRoomDoesNotUse) {
    const UseShippedData useShippedData;
    AssetLocator assets{{builtInAssetsFolder()}};
    SpriteSheetCache sheetCache{&assets};
    RoomDef room = roomFromGrid(".P..\n####");
    const Simulation empty{Content{testData(), room}, ledgehound::Setup{}};
    room.actors = {{.id = "walker", .at = {3, 1}}};
    const Simulation withWalker{Content{testData(), room}, ledgehound::Setup{}};
    sheetCache.getSkin(withWalker.content(), {});
    EXPECT_FALSE(sheetCache.releaseUnusedSheets(withWalker));
    EXPECT_TRUE(sheetCache.releaseUnusedSheets(empty));
    EXPECT_FALSE(sheetCache.releaseUnusedSheets(empty));
}

TEST(RunLengthBitmap, GivesBackAnyPartOfItsRows) {
    std::vector<std::uint32_t> row(700, 5);
    row[300] = 6;
    row.back() = 7;
    RunLengthBitmap image;
    image.appendRow(std::vector<std::uint32_t>(row.size(), 1));
    image.appendRow(row);
    EXPECT_EQ(image.crop({{0, 1}, {700, 2}}).pixels, row);
    EXPECT_THAT(image.crop({{299, 0}, {302, 2}}).pixels, ElementsAre(1, 1, 1, 5, 6, 5));
    EXPECT_TRUE(image.crop({{700, 2}, {700, 2}}).pixels.empty());
}

TEST(PaletteSwap, ChangesTheMainColourButNotOutlinesOrEyes) {
    constexpr Color fur = Color::fromHex(0xe8604f);
    constexpr Color nearBlack = Color::fromHex(0x0e0d1f);
    constexpr Color eye = Color::fromHex(0x5effd4);
    constexpr Color blue = Color::fromHex(0x4f80e8);
    constexpr Color transparent{0, 255, 0, 0};
    const auto row = [&](Color main) {
        return std::vector{colorToPixel(main), colorToPixel(main), colorToPixel(nearBlack), colorToPixel(eye),
                           colorToPixel(transparent)};
    };
    Bitmap image{5, 1, row(fur)};
    EXPECT_EQ(findDominantColor(image), fur);
    paletteSwap(image, fur, blue);
    EXPECT_EQ(image.pixels, row(blue));
}

} // namespace
} // namespace ledgehound::sprite_sheet_test
