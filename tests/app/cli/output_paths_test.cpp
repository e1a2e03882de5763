#include "app/cli/command_fixture.hpp"

#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

namespace ledgehound::output_paths_test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct Outputs : CommandTest {
    const std::string duel = "duel --enemy walker --runs 2 --seconds 2 ";

    Outputs() {
        tempFolder.write("fails.toml", "room = 'gap.txt'\nseconds = 0.1\n[[expect]]\nwho = 'player'\ndies = true\n");
    }

    /// Each command that writes a file, up to the place of its path.
    std::vector<std::string> writers() const {
        return {"sim gap.txt --ticks 2 --record ",
                "nav gap.txt --enemy hunter --svg ",
                "test fails.toml --junit ",
                duel + "--csv ",
                duel + "--html ",
                "play gap.txt --frames 1 --record ",
                "play gap.txt --frames 1 --screenshot "};
    }

    void expectRefusedBeforeWork(const std::string& arguments, const std::string& cause) const {
        const CommandResult result = run(arguments);
        EXPECT_EQ(result.status, 2) << arguments;
        EXPECT_EQ(result.out, "") << arguments;
        EXPECT_THAT(result.err, HasSubstr(cause)) << arguments;
    }
};

TEST_F(Outputs, ReplaceTheirOwnKindAndEmptyFilesAndNoOtherKind) {
    std::string previous = "gap.txt";
    int number = 0;
    for (const std::string& writer : writers()) {
        const std::string own = std::to_string(++number);
        tempFolder.write(own, "");
        for (int time = 0; time < 2; ++time) EXPECT_LT(run(writer + own).status, 2) << writer;
        const std::string before = tempFolder.read(previous);
        expectRefusedBeforeWork(writer + previous, previous + ":1:1: error: ");
        EXPECT_EQ(tempFolder.read(previous), before) << writer;
        previous = own;
    }
}

#ifndef _WIN32
TEST_F(Outputs, LeaveAUsersFileWhateverItIsCalled) {
    tempFolder.write("scores.csv", "name,score\n");
    expectRefusedBeforeWork(duel + "--csv scores.csv", "is not a table of the lab");
    fs::create_symlink(tempFolder.write("notes.txt", "mine"), tempFolder.path() / "run.replay");
    expectRefusedBeforeWork("sim gap.txt --record run.replay", "is not a replay");
    tempFolder.write("mine/schemas/room.json", R"({"layers": []})");
    expectRefusedBeforeWork("new mine", "is not a JSON schema");
}
#endif

TEST_F(Outputs, NeverReplaceAnInput) {
    tempFolder.write("keys.replay", "0 right\n");
    tempFolder.write("mine/enemies/plain.toml", "");
    fs::create_directories(tempFolder.path() / "mine/assets/sprites");
    for (const char* const copy : {"tiles.png", "mine/assets/sprites/ogre.png"})
        fs::copy_file(builtInAssetsFolder() / "sprites/hunter.png", tempFolder.path() / copy);
    tempFolder.write("map.tmx", R"(<map width="1" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
        <layer width="1" height="2"><data encoding="csv">0,1</data></layer></map>)");
    for (const char* const arguments :
         {"sim gap.txt --input keys.replay --record ./keys.replay",
          "sim gap.txt --data mine --record mine/enemies/plain.toml", "play map.tmx --frames 1 --screenshot tiles.png",
          "play gap.txt --data mine --frames 1 --screenshot mine/assets/sprites/ogre.png"})
        expectRefusedBeforeWork(arguments, "this command reads this file");
}

TEST_F(Outputs, NeverReplaceEachOther) {
    ASSERT_EQ(run("sim gap.txt --ticks 2 --record short.replay").status, 0);
    for (const std::string& arguments :
         {duel + "--csv a --html ./a", duel + "--csv a --replays a", duel + "--csv a-replays --html a.html",
          duel + "--csv a --html a/b.html", std::string{"test fails.toml --junit a/fails.replay --replays a"},
          std::string{"play gap.txt --frames 1 --save a --record a"},
          std::string{"replay short.replay --film a --screenshot a/000001.png"}})
        expectRefusedBeforeWork(arguments, "would write to the same place");
    EXPECT_FALSE(fs::exists(tempFolder.path() / "a"));
}

TEST_F(Outputs, ThatCannotBeWrittenAreRefusedBeforeTheWork) {
    fs::create_directory(tempFolder.path() / "folder");
    for (const std::string& writer : writers())
        for (const std::string& path : {std::string{"folder"}, std::string{"gap.txt/a"}, std::string(300, 'a')})
            expectRefusedBeforeWork(writer + path, "cannot write");
    expectRefusedBeforeWork("test fails.toml --replays gap.txt", "cannot write");
    expectRefusedBeforeWork(duel + "--replays gap.txt", "cannot write");
}

#ifndef _WIN32
TEST_F(Outputs, ARelativeXdgFolderIsIgnored) {
    const std::string command =
        fmt::format(R"(cd "{0}" && HOME="{0}" XDG_DATA_HOME=relative SDL_VIDEODRIVER=dummy "{1}" )"
                    "play --continue --frames 1 2>.err",
                    tempFolder.path().string(), programPath());
    ASSERT_EQ(std::system(command.c_str()), 0);
    EXPECT_THAT(tempFolder.read(".err"), HasSubstr(".local/share/ledgehound/save.toml"));
    EXPECT_FALSE(fs::exists(tempFolder.path() / "relative"));
}
#endif

TEST_F(CommandTest, ASaveKeepsHowItsLevelWasRead) {
    tempFolder.write("map.tmx", R"(<map width="4" height="4" tilewidth="8" tileheight="8"><objectgroup name="a">
        <object y="16" width="32" height="16"/></objectgroup></map>)");
    ASSERT_EQ(run("play map.tmx --solid a --scale 2 --save s.toml --frames 1").status, 0);
    const std::string saved = tempFolder.read("s.toml");
    EXPECT_EQ(run("play --save s.toml --frames 1").status, 0);
    EXPECT_EQ(tempFolder.read("s.toml"), replaceAll(saved, "ticks = 1\n", "ticks = 2\n"));
}

} // namespace
} // namespace ledgehound::output_paths_test
