#include "support/temp_dir.hpp"

#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/journey.hpp>
#include <ledgehound/scenario/scenario_draft.hpp>

#include <gmock/gmock.h>

/// Files from somebody else must not steer a save to a place that the user did not choose.
namespace ledgehound::untrusted_files_test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct UntrustedFiles : testing::Test {
    TempFolder tempFolder;
    const fs::path data = tempFolder.write("data/game.toml", "").parent_path();
    const fs::path precious = tempFolder.write("home/precious.txt", "....\n.P..\n####\n");
    const DataOptions options{{data}};
    Diagnostics diagnostics;

    std::optional<PlannedFileChange> planPainting(const ProjectPaths& place) {
        const RoomDef loaded = loadRoom(place.roomFile, place.options, diagnostics).value();
        RoomDef wanted = loaded;
        wanted.terrain.set(3, 1, Tile::Solid);
        return planSaveFileChanges(loaded, wanted, place, diagnostics);
    }

    ProjectPaths behindExitTo(const std::string& room) {
        const fs::path level = tempFolder.write(
            "gift/level.toml", "grid = '''\n.P.\n###\n'''\n[[exit]]\nat = [1.5, 1]\nto = '" + room + "'\n");
        Journey journey{level, {options}};
        const Content content{loadData(options, diagnostics).value(), loadRoom(level, {options}, diagnostics).value()};
        EXPECT_TRUE(journey.takeExit(Simulation{content, ledgehound::Setup{}}, ExitId{0}, diagnostics));
        return journey.projectPaths();
    }

    std::string said() const { return diagnostics.all().empty() ? "" : diagnostics.all().back().text(); }
};

TEST_F(UntrustedFiles, WithinIsNotJustANameThatBeginsAlike) {
    EXPECT_TRUE(isInsideFolder(data / "new/file", data));
    EXPECT_TRUE(isInsideFolder(data / "new/file", data / "new/"));
    EXPECT_TRUE(isInsideFolder("file", ""));
    EXPECT_FALSE(isInsideFolder(data / "new/../../file", data));
    EXPECT_FALSE(isInsideFolder(tempFolder.path() / "data2/file", data));
}

TEST_F(UntrustedFiles, ARoomThatAnExitLeadsOutToIsSavedAsACopy) {
    for (const std::string& name : {std::string{"../home/precious"}, precious.string()}) {
        EXPECT_EQ(planPainting(behindExitTo(name)).value().file, data / "rooms/precious.txt");
        EXPECT_THAT(said(), HasSubstr("outside the folders that you chose"));
    }
    const fs::path beside = tempFolder.write("gift/more/next.txt", "....\n.P..\n####\n");
    EXPECT_EQ(planPainting(behindExitTo("more/next")).value().file, canonicalPath(beside));
}

#ifndef _WIN32
TEST_F(UntrustedFiles, NoEditFollowsALinkOutOfTheData) {
    for (const char* const folder : {"rooms", "enemies"}) fs::create_directory_symlink("../home", data / folder);
    EXPECT_FALSE(planPainting({data / "rooms/precious.txt", {options}}));
    EXPECT_THAT(said(), HasSubstr("a link leads out"));

    const Data loaded = loadData(options, diagnostics).value();
    Data wanted = loaded;
    wanted.enemies.front().health.hp += 1;
    Diagnostics found;
    EXPECT_FALSE(planSaveFileChanges(loaded, wanted, options, found));
    EXPECT_THAT(found.all().back().text(), HasSubstr("a link leads out"));
}
#endif

TEST_F(UntrustedFiles, AScenarioIsNamedWithinItsFolder) {
    ScenarioDraft draft{data / "scenarios"};
    for (const char* const name : {"../../home/precious", "/home/precious", "..\\precious", ".."}) {
        draft.def.name = name;
        EXPECT_EQ(draft.file().parent_path(), draft.folder) << name;
    }
}

} // namespace
} // namespace ledgehound::untrusted_files_test
