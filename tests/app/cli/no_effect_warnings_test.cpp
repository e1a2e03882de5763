#include "app/cli/command_fixture.hpp"

/// An option or value that can have no effect gets a warning, and the exit status does not change.
namespace ledgehound::no_effect_warnings_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct NoEffect : CommandTest {
    const std::string sim = "sim gap.txt --ticks 2 --quiet ";
    const std::string duel = "duel --enemy hunter --runs 1 --seconds 1 ";

    void expectWarning(const std::string& arguments, const std::string& words) const {
        const CommandResult result = run(arguments);
        EXPECT_EQ(result.status, 0) << arguments << '\n' << result.err;
        EXPECT_THAT(result.err, AllOf(HasSubstr(": warning: "), HasSubstr(words))) << arguments;
    }
    void expectSilence(const std::string& arguments) const { EXPECT_EQ(run(arguments).err, "") << arguments; }
};

TEST_F(NoEffect, Options) {
    tempFolder.write("passes.toml", "room = 'gap.txt'\nseconds = 0.1\n[[expect]]\nwho = 'player'\ndies = false\n");
    tempFolder.write("one.json", run(duel + "--json").out);
    for (const auto& [arguments, words] : std::initializer_list<std::pair<std::string, std::string>>{
             {sim + "--until died", "no 'died' event came in 2 ticks"},
             {sim + "--trace", "--trace has no effect"},
             {sim + "--solid Ground", "--solid has no effect"},
             {sim + "--ticks 3", "--ticks is given again"},
             {sim + "--set walker.health.hp=2", "walker.health.hp has no effect"},
             {sim + "--no-placed --set hunter.health.hp=2", "hunter.health.hp has no effect"},
             {sim + "--set game.gravity=30 --set game.gravity=35", "--set:1:1"},
             {"room gap.txt --seed 2", "--seed has no effect"},
             {"nav gap.txt --enemy hunter --set player.health.hp=2", "player.health.hp has no effect"},
             {"test passes.toml --set walker.health.hp=2", "walker.health.hp has no effect"},
             {duel + "--sweep walker.health.hp=1:2:1", "sweeping walker.health.hp has no effect"},
             {duel + "--level Caves", "--level has no effect"},
             {duel + "--skill expert --baseline one.json", "none was compared"}})
        expectWarning(arguments, words);
}

TEST_F(NoEffect, ASettingThatIsInheritedOrSummonedHasOne) {
    tempFolder.write("mine/enemies/heir.toml", "extends = 'walker'\n");
    expectSilence(sim + "--data mine --spawn heir@3,1 --set walker.health.hp=2 --until spawn");
    expectSilence(sim + "--spawn summoner@3,1 --set summoner.ability.call.summons=guard --set guard.health.hp=2");
}

TEST_F(NoEffect, DataFiles) {
    int number = 0;
    for (const auto& [file, words] :
         std::initializer_list<std::pair<std::string, std::string>>{{"enemys/hunter.toml", "did you mean 'enemies'"},
                                                                    {"Player.toml", "did you mean 'player.toml'"},
                                                                    {"game.toml.txt", "is not read"},
                                                                    {"hunter.toml", "enemies go in enemies/"},
                                                                    {"monsters/hunter.toml", "enemies go in enemies/"},
                                                                    {"enemies/hunter.tml", "rename it to hunter.toml"},
                                                                    {"enemies/bosses/ogre.toml", "move its files up"},
                                                                    {"sprites/ogre.json", "move it into assets/"},
                                                                    {"assets/ogre.png", "assets/ holds"}}) {
        const std::string folder = std::to_string(++number);
        tempFolder.write(folder + "/enemies/plain.toml", "");
        tempFolder.write(fmt::format("{}/{}", folder, file), "[move]\nrun_speed = 9\n");
        expectWarning(sim + "--data " + folder, words);
    }
    tempFolder.write("bare/main.cpp", "");
    expectWarning("check --data bare gap.txt", "nothing here is read");
}

TEST_F(NoEffect, AProjectsOtherFilesAreNoMistake) {
    ASSERT_EQ(run("new mine").status, 0);
    for (const char* const file : {"README.md", "enemies/README.txt", "src/main.cpp", "Cargo.toml"})
        tempFolder.write(std::string{"mine/"} + file, "[package]\nname = 'mine'\n");
    expectSilence(sim + "--data mine");
}

TEST_F(NoEffect, ValuesThatAreClamped) {
    const std::string bite = "--set hunter.ability.bite.";
    expectWarning(sim + "--set hunter.senses.vision_radius=1", "vision_radius is inside chase_radius");
    expectWarning(sim + bite + "hits=50", "too short for 50 hits");
    expectWarning(sim + bite + "aim_lock=5", "longer than the wind-up");
    expectWarning(sim + bite + "recovery=0.001", "under half a tick");
    expectWarning(sim + bite + "status=slow " + bite + "status_strength=2", "0.9 is used instead");
    expectWarning(sim + "--spawn summoner@3,1 --set summoner.ability.call.summon_count=16", "over summon_cap");
    tempFolder.write("keys.txt", "1 teleport 40,1\n");
    expectWarning(sim + "--input keys.txt", "keys.txt:1:");
}

TEST_F(CommandTest, CheckReadsEveryLevelOfAProjectAndTakesNoNoteForARoom) {
    const auto level = [](std::string_view name, std::string_view cells) {
        return fmt::format(R"({{"identifier":"{}","pxWid":16,"pxHei":16,"layerInstances":[{{"__identifier":"Solid",
            "__type":"IntGrid","__gridSize":8,"__cWid":2,"__cHei":2,"intGridCsv":[{}]}}]}})",
                           name, cells);
    };
    tempFolder.write("all/world.ldtk", fmt::format(R"({{"defs":{{}},"levels":[{},{},{},{}]}})", level("A", "0,0,1,1"),
                                                   level("Empty", "0,0,0,0"), level("B", "1"), level("C", "1,1")));
    tempFolder.write("all/README.txt", "说明\n====\n");
    tempFolder.write("all/credits.txt", ".P..\n####\n");
    tempFolder.write("all/about.txt", "These are my rooms.\n");
    tempFolder.write("all/keys.txt", "0 right\n");
    tempFolder.write("all/typo.txt", ".P..x.\n######\n");
    const CommandResult result = run("check all");
    EXPECT_EQ(result.out, "3 errors and 1 warning in the data and 6 rooms\n");
    EXPECT_THAT(result.err, AllOf(HasSubstr("has 1 values"), HasSubstr("has 2 values"), HasSubstr("typo.txt:1:5")));
    EXPECT_EQ(run("check all/world.ldtk all/README.txt --level A").status, 0);
}

} // namespace
} // namespace ledgehound::no_effect_warnings_test
