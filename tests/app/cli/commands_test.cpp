#include "app/cli/command_fixture.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace ledgehound::commands_test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::StartsWith;

TEST_F(CommandTest, ARecordedRunIsVerifiedWithNoOtherFile) {
    tempFolder.write("keys.txt", "10 left\n20 teleport 7.5,1\n");
    const std::string sim = "sim gap.txt --input keys.txt --ticks 90 --set game.gravity=25 --seed 4";
    const std::string plain = run(sim).out;
    EXPECT_EQ(run(sim + " --record 'a run.replay'").out, plain);
    EXPECT_EQ(run(sim + " --record gap.txt/inside").status, 2);
    for (const char* const file : {"gap.txt", "keys.txt"}) std::filesystem::remove(tempFolder.path() / file);
    const CommandResult same = run("replay 'a run.replay' --verify");
    EXPECT_EQ(same.status, 0);
    EXPECT_EQ(same.out, "verified: all 90 ticks are as recorded\n");

    std::string text = tempFolder.read("a run.replay");
    text.replace(text.find("tick = 20"), 9, "tick = 25");
    text.insert(text.find("release = \"") + 11, "old ");
    tempFolder.write("changed.replay", text);
    const CommandResult changed = run("replay changed.replay --verify");
    EXPECT_EQ(changed.status, 1);
    EXPECT_THAT(changed.out, StartsWith("differs at tick 20; it was recorded by release \"old "));

    tempFolder.write("cut.replay", text.substr(0, text.size() / 2));
    const CommandResult cut = run("replay cut.replay --verify");
    EXPECT_EQ(cut.status, 2);
    EXPECT_THAT(cut.err, StartsWith("cut.replay:"));
}

TEST_F(CommandTest, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(run("--version").out, StartsWith("ledgehound "));
    EXPECT_THAT(run("--help").out, HasSubstr("check"));
    const CommandResult help = run("sim --help");
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("--until"));
}

TEST_F(CommandTest, NoCommandMeansPlay) {
    EXPECT_THAT(run("--frames 0").err, HasSubstr("--frames must be"));
    EXPECT_THAT(run("gap.txt --frames 0").err, HasSubstr("--frames must be"));
}

TEST_F(CommandTest, TheHashFollowsTheSeedAndInputButNotThePrinting) {
    tempFolder.write("input", "0 right run\n30 right run jump\n100 teleport 75.5,6\n");
    const auto hash = [&](const std::string& flags) { return run("sim test_room " + flags).last().at("hash"); };
    const Json plain = hash("--input input --seed 4");
    EXPECT_EQ(hash("--input input --seed 4 --trace"), plain);
    EXPECT_EQ(hash("--input input --seed 4 --quiet"), plain);
    EXPECT_NE(hash("--input input --seed 5"), plain);
    EXPECT_NE(hash("--seed 4"), plain);
}

TEST_F(CommandTest, SimPrintsAChaseAsLinesOfJson) {
    const CommandResult outcome = run("sim gap.txt --trace");
    std::set<std::string> events;
    for (const Json& line : outcome.lines()) events.insert(line.at("event").get<std::string>());
    EXPECT_THAT(events, IsSupersetOf({"spawn", "state", "link", "attack", "damage", "pos", "end"}));
    EXPECT_EQ(outcome.last().at("tick"), 600);
    EXPECT_EQ(outcome.last().at("actors").at(0).at("id"), "player");
    EXPECT_EQ(outcome.err, "");
}

TEST_F(CommandTest, UntilStopsAfterTheEventsTick) {
    const std::vector<Json> lines = run("sim gap.txt --until link").lines();
    const auto link = std::ranges::find_if(lines, [](const Json& line) { return line.at("event") == "link"; });
    ASSERT_NE(link, lines.end());
    EXPECT_EQ(lines.back().at("tick"), link->at("tick").get<int>() + 1);
}

#ifndef _WIN32 // It does not allow such a file name.
TEST_F(CommandTest, OptionsSetTheSceneAndANameStaysText) {
    tempFolder.write("mod/enemies/a\"b.toml", "");
    const CommandResult outcome =
        run("sim --data mod --set player.health.hp=9 gap.txt --no-placed --spawn 'a\"b@2.05,1' "
            "--player-at 7.5,1 --ticks 0 --quiet");
    ASSERT_EQ(outcome.lines().size(), 1U);
    const Json actors = outcome.last().at("actors");
    ASSERT_EQ(actors.size(), 2U);
    EXPECT_EQ(actors[0].at("x"), 7.5);
    EXPECT_EQ(actors[0].at("hp"), 9);
    EXPECT_EQ(actors[1].at("id"), "a\"b");
    EXPECT_EQ(actors[1].at("x"), 2.05);
}
#endif

TEST_F(CommandTest, BadInputIsStatusTwoWithAPlaceAndNoResult) {
    tempFolder.write("odd.txt", "...\n.?.\n");
    tempFolder.write("wall.toml", "grid = '''\nP..\n###'''\n[[actor]]\nid = 'walker'\nat = [1.5, 0]");
    for (const auto& [arguments, place] : std::vector<std::pair<std::string, std::string>>{
             {"sim odd.txt", "odd.txt:2:2"},
             {"sim wall.toml", "wall.toml:6:6"},
             {"sim missing.txt", "missing.txt:1:1"},
             {"sim gap.txt --data missing", "missing:1:1"},
             {"sim gap.txt --input missing", "missing:1:1"},
             {"sim gap.txt --spawn hunter", "--spawn:1:1"},
             {"sim gap.txt --spawn imp@1,1", "--spawn:1:1"},
             {"sim gap.txt --until never", "--until:1:1"},
             {"sim gap.txt --ticks -1", "<command line>:1:1"},
             {"sim", "<command line>:1:1"},
             {"smi", "<command line>:1:1"},
             {"room odd.txt --grid", "odd.txt:2:2"},
             {"nav gap.txt --enemy imp", "--enemy:1:1"},
             {"nav gap.txt --enemy hunter --from 1,1", "<command line>:1:1"}}) {
        const CommandResult outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.out, "") << arguments;
        EXPECT_THAT(outcome.err, StartsWith(place + ": error: ")) << arguments;
    }
}

TEST_F(CommandTest, CheckFindsNothingWrongWithTheShippedData) {
    const UseShippedData useShippedData;
    EXPECT_THAT(run("check").out, StartsWith("0 errors and 0 warnings"));
}

TEST_F(CommandTest, ADuelFightsEverybodyOrSaysWhoIsLeftOut) {
    const Json everybody = run("duel test_room --runs 2 --json").last();
    EXPECT_THAT(everybody["enemy"].get<std::string>(),
                testing::AllOf(HasSubstr("walker"), HasSubstr("+"), HasSubstr("hunter")));
    EXPECT_THAT(run("duel test_room --enemy hunter --runs 2").out, HasSubstr("The duels leave out the room's"));
    EXPECT_EQ(run("duel --enemy hunter --enemy walker --runs 2 --json").last()["enemy"], "hunter+walker");
    EXPECT_EQ(run("duel test_room workshop --runs 2 --json").last()["rooms"].size(), 2U);
    for (const char* const arguments : {"duel", "duel test_room workshop --shard 1/2"})
        EXPECT_EQ(run(arguments).status, 2) << arguments;
}

TEST_F(CommandTest, CheckFindsAMisspeltGrantAndTwoPickupsAtOnePlace) {
    tempFolder.write("mod/game.toml", "[[loot.item]]\nid = 'wing'\ngrants = 'air_jmp'");
    tempFolder.write("mod/rooms/two.toml", "grid = \"\"\"\n.P..\n####\n\"\"\"\n[[pickup]]\nitem = 'wing'\nat = [2.5, "
                                           "1.5]\n[[pickup]]\nitem = 'wing'\nat = [2.5, 1.5]");
    const CommandResult result = run("check mod");
    EXPECT_THAT(result.err, HasSubstr("no hero has a move or an ability 'air_jmp'"));
    EXPECT_THAT(result.err, HasSubstr("another pickup has the same place"));
}

TEST_F(CommandTest, CheckPassesWarningsAndReportsEveryError) {
    tempFolder.write("mod/enemies/imp.toml", "[[ability]]\nid = 'jab'\nwindup = 0.1");
    for (const char* const arguments : {"check --data mod", "check mod", "check mod/enemies/imp.toml gap.txt"}) {
        const CommandResult warned = run(arguments);
        EXPECT_EQ(warned.status, 0) << arguments;
        EXPECT_THAT(warned.err, StartsWith("mod/enemies/imp.toml:3:10: warning: ")) << arguments;
    }
    tempFolder.write("mod/rooms/a.txt", "?");
    tempFolder.write("mod/rooms/deep/b.txt", "!");
    const CommandResult failed = run("check mod");
    EXPECT_EQ(failed.status, 2);
    EXPECT_THAT(failed.out, StartsWith("2 errors and 1 warning"));
}

TEST_F(CommandTest, RoomPrintsTheGridWithoutActors) {
    EXPECT_EQ(run("room gap.txt --grid").out, "..........\n..........\n####..####\n");
}

TEST_F(CommandTest, NavPrintsAMeshARouteOrWhyNot) {
    const Json mesh = run("nav gap.txt --enemy hunter").last();
    EXPECT_EQ(mesh.at("surfaces").size(), 2U);
    EXPECT_EQ(mesh.at("links").at(0).at("kind"), "jump");

    const std::string across = "nav gap.txt --enemy hunter --from 1.5,1 --to 8.5,1";
    EXPECT_EQ(run(across).last().at("reachable"), true);
    const CommandResult blocked = run(across + " --set hunter.move.jump_height=0");
    EXPECT_EQ(blocked.status, 0);
    EXPECT_EQ(blocked.last().at("reachable"), false);
    EXPECT_THAT(blocked.last().at("why").get<std::string>(), StartsWith("needs jump_height"));
    const std::string cure = blocked.last().at("set").at(0);
    EXPECT_EQ(run(across + " --set " + cure).last().at("reachable"), true);
}

TEST_F(CommandTest, TheExportPlacesItsLevelAndLeavesOutWhatIsTooTight) {
    tempFolder.write("map.tmx", R"(<map width="5" height="4" tilewidth="8" tileheight="8"><objectgroup name="solid">
        <object y="16" width="40" height="16"/></objectgroup></map>)");
    EXPECT_EQ(run("nav map.tmx --enemy hunter --scale 2").last().at("level"),
              Json::parse(R"({"width": 3, "height": 2, "tile_size": [16, 16], "origin": [0, 32]})"));

    tempFolder.write("hole.txt", ".....\n.....\n##.##\n.....\n.....\n#####\n");
    const std::string nav = "nav hole.txt --enemy hunter --set 'hunter.body.size=[0.99, 0.9]'";
    EXPECT_EQ(run(nav).last().at("profile").at("size").at(0), 0.99);
    EXPECT_EQ(run(nav).last().at("links").size(), 0U);
    EXPECT_GT(run(nav + " --margin 0").last().at("links").size(), 0U);
    const CommandResult tight = run(nav + " --from 0.5,4 --to 0.5,1");
    EXPECT_EQ(tight.last().at("margin"), 0);
    EXPECT_THAT(tight.err, HasSubstr("too tight"));
    EXPECT_EQ(run(nav + " --from 0.5,4 --to 0.5,1 --margin 3").last().at("reachable"), false);
}

TEST_F(CommandTest, NavVerifiesAndDrawsWithNamesAsText) {
    const CommandResult verified = run("nav workshop --enemy hunter --verify");
    EXPECT_EQ(verified.status, 0);
    EXPECT_GT(verified.last().at("flights"), verified.last().at("links"));

    tempFolder.write("odd.toml", "name = 'R&D <b>'\ngrid = '##..##'\n[[door]]\nname = '</text>'\nat = [5, 1]");
    EXPECT_EQ(run("nav odd.toml --enemy hunter --svg odd.svg").status, 0);
    EXPECT_THAT(tempFolder.read("odd.svg"), HasSubstr("R&#38;D &#60;b&#62;"));
    EXPECT_THAT(tempFolder.read("odd.svg"), HasSubstr(">&#60;/text&#62;<"));
    EXPECT_THAT(tempFolder.read("odd.svg"), HasSubstr(R"(class="line jump")"));

    const CommandResult unwritable = run("nav gap.txt --enemy hunter --svg nowhere/gap.svg");
    EXPECT_EQ(unwritable.status, 2);
    EXPECT_THAT(unwritable.err, StartsWith("nowhere/gap.svg:1:1: error: "));
}

/// Follows the rule of docs/nav-export.md, and uses no engine code.
struct StandaloneBody {
    Json profile;
    double dt = 0;
    double x = 0;
    double vx = 0;
    int ticks = 0;

    double top() const { return profile.at("run_speed"); }
    double brake() const { return profile.at("acceleration").get<double>() * dt; }
    double toward(double wanted) const { return std::clamp(wanted, vx - brake(), vx + brake()); }

    void runUp(double takeOff) {
        const double way = takeOff > x ? 1 : -1;
        for (; (x + toward(way * top()) * dt - takeOff) * way <= 0; ++ticks) {
            vx = toward(way * top());
            x += vx * dt;
        }
    }
    void steerTo(double mark) {
        const double gap = std::abs(mark - x) / (brake() * dt);
        const double n = std::floor((1 + std::sqrt(1 + 8 * gap)) / 2);
        vx = toward(std::copysign(std::min(top(), brake() * (gap / n + (n - 1) / 2)), mark - x));
        x += vx * dt;
    }
    void fly(const Json& link, double y) {
        double vy = link.at("launch_velocity").at(1);
        for (int tick = 0; tick == 0 || vy > 0 || y > link.at("landing").at(1).get<double>() - 1e-6; ++tick, ++ticks) {
            double mark = link.at("steering").at(0).at("x");
            for (const Json& leg : link.at("steering"))
                if (leg.at("tick") <= tick) mark = leg.at("x");
            steerTo(mark);
            const double next =
                std::max(vy - profile.at("gravity").get<double>() * dt, -profile.at("max_fall_speed").get<double>());
            y += (vy + next) / 2 * dt;
            vy = next;
        }
    }
};

TEST_F(CommandTest, ExportedLinksCanBeFlownFromTheJsonAlone) {
    tempFolder.write("air.txt", ".........====...............\n\n....===.........==..........\n\n"
                                "..=======....=====....=====.\n\n\n......====.....====.........\n");
    std::set<std::string> kinds;
    for (const char* const acceleration : {"80", "6"}) {
        const Json mesh =
            run(fmt::format("nav air.txt --enemy hunter --set hunter.move.acceleration={}", acceleration)).last();
        EXPECT_EQ(mesh.at("format"), 1);
        for (const Json& link : mesh.at("links")) {
            SCOPED_TRACE(link.dump());
            const Json& liftOff = link.at("lift_off");
            StandaloneBody body{mesh.at("profile"), 1 / mesh.at("ticks_per_second").get<double>(),
                                link.at("start").at(0)};
            kinds.insert(link.at("kind").get<std::string>());
            if (link.at("kind") == "fall") {
                for (; body.ticks < liftOff.at("tick"); ++body.ticks) body.steerTo(link.at("steering").at(0).at("x"));
            } else if (link.at("start") != link.at("take_off")) {
                body.runUp(link.at("take_off").at(0));
                kinds.insert("run-up");
            }
            EXPECT_NEAR(body.x, liftOff.at("at").at(0), 1e-6);
            EXPECT_NEAR(body.vx, link.at("launch_velocity").at(0), 1e-6);
            body.fly(link, liftOff.at("at").at(1).get<double>() - (link.at("kind") == "drop" ? 0.001 : 0));
            EXPECT_NEAR(body.x, link.at("landing").at(0), 1e-6);
            EXPECT_EQ(body.ticks, link.at("ticks"));
        }
    }
    EXPECT_THAT(kinds, IsSupersetOf({"jump", "fall", "drop", "run-up"}));
}

TEST_F(CommandTest, FairPrintsWhatScriptsReadAndEachReplayVerifies) {
    const CommandResult fair = run("fair --enemy walker --places 5 --json --replays shown");
    ASSERT_EQ(fair.status, 0) << fair.err;
    const Json result = fair.last();
    const Json& swipe = result["attacks"].at(0);
    EXPECT_EQ(swipe["ability"], "swipe");
    EXPECT_EQ(swipe["dodgeable"], true);
    EXPECT_GT(swipe["react_seconds"], 0.25);
    EXPECT_GT(swipe["punish_seconds"], 0);
    ASSERT_FALSE(result["replays"].empty());
    for (const Json& file : result["replays"]) EXPECT_EQ(run("replay --verify " + file.dump()).status, 0) << file;
}

TEST_F(CommandTest, StrictFailsOnAChangeForTheWorseSinceTheBaseline) {
    const std::string fair = "fair --enemy walker --places 5 --json --set walker.ability.swipe.windup=";
    tempFolder.write("before.json", run(fair + "1").out);
    EXPECT_EQ(run(fair + "1 --strict --baseline before.json").status, 0);
    EXPECT_EQ(run(fair + "1.2 --strict --baseline before.json").status, 0);
    EXPECT_EQ(run(fair + "0.8 --baseline before.json").status, 0);
    const CommandResult quicker = run(fair + "0.8 --strict --baseline before.json");
    EXPECT_EQ(quicker.status, 1);
    EXPECT_EQ(quicker.last()["warnings"].at(0)["kind"], "changed");
    EXPECT_THAT(run(fair + "1 --baseline gap.txt").err, StartsWith("gap.txt:1:"));
    EXPECT_THAT(run("fair --enemy guard --places 3 --baseline before.json").err, HasSubstr("is about 'walker'"));
}

TEST_F(CommandTest, FindsTheProgramsOwnExamplesFromAnyFolderThatHasNone) {
    EXPECT_EQ(run("room examples/patterns/rooms/gallery.toml --data examples/patterns").status, 0);
    tempFolder.write("examples/mine.txt", "");
    EXPECT_EQ(run("room examples/patterns/rooms/gallery.toml --data examples/patterns").status, 2);
}

#ifndef _WIN32
TEST_F(CommandTest, ShardsRunByGnuParallelMergeToTheWholeRun) {
    const std::string duel = "duel --enemy hunter --runs 20 --sweep hunter.health.hp=10:30:10 --json";
    const std::string spread = fmt::format(
        R"(cd "{}" && PARALLEL_HOME=. parallel --will-cite '"{}" {} --shard {{}}/3 > shard-{{}}.json' ::: 1 2 3)",
        tempFolder.path().string(), programPath(), duel);
    ASSERT_EQ(std::system(spread.c_str()), 0);
    const CommandResult whole = run(duel + " --jobs 1");
    EXPECT_EQ(whole.last()["runs"], 60);
    EXPECT_EQ(run("merge shard-3.json shard-1.json shard-2.json --json").out, whole.out);

    EXPECT_THAT(run("merge shard-1.json shard-3.json").err, HasSubstr("shard 2/3 is missing"));
    EXPECT_THAT(run("merge shard-*.json shard-1.json").err, HasSubstr("shard 1 is also in"));
    tempFolder.write("shard-2.json", run(duel + " --shard 2/3 --set game.gravity=41").out);
    EXPECT_THAT(run("merge shard-*.json").err, HasSubstr("other data or options"));
}
#endif

#ifndef _WIN32 // It does not allow such a file name.
TEST_F(CommandTest, AReportLinksToReplaysInItsOwnFolderWhateverTheEnemyIsCalled) {
    tempFolder.write("mine/enemies/<b>..=1.toml", "extends = 'walker'\n");
    const CommandResult report = run(
        "report gap.txt --data mine --enemy '<b>..=1' --runs 4 --places 3 --json --html out/r.html --csv out/r.csv");
    ASSERT_EQ(report.status, 0) << report.err;
    const Json result = report.last();
    EXPECT_TRUE(result["attacks"].is_array() && result["safe_spots"].is_array() && result["traps"].is_array());
    EXPECT_EQ(result["points"].size(), 3U);
    for (const Json& file : result["replays"])
        EXPECT_THAT(file.get<std::string>(), StartsWith("out/r-replays/_b____1-"));
    EXPECT_THAT(tempFolder.read("out/r.html"), HasSubstr("href=\"r-replays/_b____1-"));
    EXPECT_THAT(tempFolder.read("out/r.html"), testing::Not(HasSubstr("<b>..")));
}
#endif

TEST_F(CommandTest, TheLabRefusesBadOptionsBeforeItRuns) {
    for (const char* const arguments :
         {"fair --enemy huntr", "cheese --enemy hunter", "duel --enemy hunter --shard 4/3",
          "duel --enemy hunter --runs 0", "duel --enemy hunter --sweep hunter.health.hp=1:2",
          "duel --enemy hunter --sweep hunter.helth.hp=1:2:1", "duel --enemy hunter --sweep hunter.health.hp=1:2:0",
          "duel --enemy hunter --target-win-rate 0.5", "merge gap.txt"}) {
        const CommandResult outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_EQ(outcome.out, "") << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(": error: ")) << arguments;
    }
}

TEST_F(CommandTest, AMistypedSweepIsPointedToTheEnemyThatIsFought) {
    for (const auto& [typed, meant] : {std::pair{"health.hp", "hunter.health.hp"},
                                       {"huntr.health.hp", "hunter.health.hp"},
                                       {"player.helth.hp", "player.health.hp"}})
        EXPECT_THAT(run("duel --enemy hunter --sweep " + std::string{typed} + "=1:2:1").err,
                    HasSubstr("did you mean '" + std::string{meant} + "'"));
}

TEST_F(CommandTest, ANewFolderPassesItsScenarioAndIsNeverOverwritten) {
    ASSERT_EQ(run("new '我的 game'").status, 0);
    EXPECT_EQ(run("check --data '我的 game'").status, 0);
    const CommandResult tested = run("test '我的 game/scenarios' --data '我的 game'");
    EXPECT_EQ(tested.status, 0) << tested.out << tested.err;
    const Json schema = Json::parse(tempFolder.read("我的 game/schemas/enemy.json"));
    EXPECT_EQ(schema["properties"]["ability"]["items"]["properties"]["windup"]["anyOf"][0]["type"][0], "number");
    EXPECT_THAT(tempFolder.read("我的 game/enemies/lancer.toml"), StartsWith("#:schema ../schemas/enemy.json\n"));

    tempFolder.write("我的 game/rooms/yard.toml", "mine");
    EXPECT_EQ(run("new '我的 game'").status, 2);
    EXPECT_EQ(run("new '我的 game' --schemas").status, 0);
    EXPECT_EQ(tempFolder.read("我的 game/rooms/yard.toml"), "mine");
}

TEST_F(CommandTest, BeginnerMistakesGetTheRightHint) {
    ASSERT_EQ(run("new .").status, 0);
    EXPECT_THAT(run("test_room").err, HasSubstr("did you mean 'play test_room'?"));
    EXPECT_THAT(run("sim yard").err, HasSubstr("add --data ."));
    EXPECT_THAT(run("sim gap.txt --set hunter.bite.windup=1").err, HasSubstr("'hunter.ability.bite.windup'?"));
    for (const std::string folder : {"enemies", "enemies/", "./rooms"}) {
        const CommandResult outcome = run("sim gap.txt --ticks 1 --data " + folder);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr("a data folder is the one above it")) << folder;
    }
    tempFolder.write("mod/enemies/enemies/imp.toml", "");
    EXPECT_EQ(run("sim gap.txt --ticks 1 --data mod/enemies").err, "");
}

} // namespace
} // namespace ledgehound::commands_test
