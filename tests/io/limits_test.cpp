#include "support/resource_limits.hpp"

#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/save/save_file.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

#include <fmt/format.h>
#include <sys/stat.h>

namespace ledgehound::limits_test {
namespace {

void refusesRoom(const std::string& name, const std::string& text, const std::string& report) {
    expectExitWithResourceLimits(2, name + report, [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadRoom(tempFolder.write(name, text), {}, diagnostics);
    });
}

void refusesData(const std::string& name, const std::string& text, const std::string& report) {
    expectExitWithResourceLimits(2, report, [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        tempFolder.write(name, text);
        loadData({{tempFolder.path()}}, diagnostics);
    });
}

const std::string smallGrid = "grid = '''\n....\n####\n'''\n";

/// Few bytes for its cells, as short rows are padded.
std::string sparseGrid(std::size_t side) { return repeatText("\n", side - 1) + repeatText("#", side) + '\n'; }

std::string replayOf(const std::string& grid, const std::string& rest) {
    return fmt::format(R"(format = 1
release = "0.1.0"
end = {{}}
[[run]]
seed = "1"
input = ""
checks = ""
start.game = {{}}
start.player.combat = {{ slash = "", down_strike = "" }}
start.room.grid = """
{}"""
{})",
                       grid, rest);
}

TEST(Limits, AFileIsNotReadPastItsSize) {
    expectExitWithResourceLimits(
        2, "room.txt:1:1: error: .*over 256 MiB",
        [](const TempFolder& tempFolder, Diagnostics& diagnostics) {
            const auto file = tempFolder.write("room.txt", "");
            std::filesystem::resize_file(file, 16 * limits::maxFileBytes);
            loadRoom(file, {}, diagnostics);
        },
        1024);
}

TEST(Limits, TomlHasFewAndShallowValues) {
    refusesRoom("many.toml", "\na = [" + repeatText("1,", 5'000'000) + "]",
                ":2:[0-9]+: error: .*more than 2000000 values");
    refusesRoom("deep.toml", "a = " + repeatText("[", 100'000), ":1:261: error: it nests more than 256 deep");
    refusesRoom("dots.toml", repeatText("a.", 100'000) + "a = 1", ":1:1: error: .*too many dotted parts");
    const std::string key = repeatText("a.", 30) + "a = {";
    refusesRoom("both.toml", repeatText(key, 200) + repeatText("}", 200), ":1:[0-9]+: error: it nests more than");
}

TEST(Limits, ALongLineOfTextsIsReadOnce) {
    refusesRoom("line.toml", smallGrid + "name = [" + repeatText(R"("",)", 200'000) + "]",
                ":5:8: error: name must be text");
}

TEST(Limits, ReadingStopsWhenTooMuchIsWrong) {
    const std::string givenUp = ":1:1: error: too much is wrong";
    const std::string keys = repeatNumbered("key{0} = 1\n", 20'000);
    refusesRoom("keys.toml", smallGrid + keys, givenUp);
    refusesRoom("legend.toml", smallGrid + "[legend]\n" + keys, givenUp);
    refusesRoom("ranges.toml", smallGrid + repeatText("[[actor]]\nid = 'a'\nat = [1e9, 0]\n", 5000), givenUp);
    refusesData("trees/keys.toml", keys, givenUp);
    refusesData("trees/nodes.toml", "root.sequence = [" + repeatText("'what',\n", 20'000) + "]", givenUp);
    expectExitWithResourceLimits(2, givenUp, [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadInputScript(tempFolder.write("input.txt", keys), diagnostics);
    });
    expectExitWithResourceLimits(2, givenUp, [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        readSave(tempFolder.write("save.toml", "format = 1\nend = {}\n" + keys), diagnostics);
    });
    expectExitWithResourceLimits(2, givenUp, [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadReplay(tempFolder.write("run.replay", keys + replayOf("#\n", "")), diagnostics);
    });
}

TEST(Limits, AGridIsNotTooLargeOrTooFull) {
    refusesRoom("tall.txt", repeatText("\n", 30'000'000) + "#", ":1:1: error: the grid has more than 100000 rows");
    refusesRoom("vast.txt", sparseGrid(5001), ":1:1: error: the grid is 5001 by 5001");
    refusesRoom("full.txt", repeatText(repeatText("h", 1000) + '\n', 2000),
                ":101:1: error: a room has at most 100000 actors");
    refusesRoom("busy.txt", repeatText(repeatText("#.", 500) + '\n', 1000), ":1:1: error: .*250000 tiles of outline");
}

TEST(Limits, AFewShapesCannotMakeAnEndlessBake) {
    const auto refuses = [](const std::string& rest, const std::string& cause) {
        refusesRoom("room.toml", smallGrid + rest, ":1:1: error: this room is too .*" + cause);
    };
    refuses("[[shape]]\npoints = [" + repeatNumbered("[0, 1.{0}], [4, 2.{1}7], [1.{0}, 0], [2.{1}3, 4],", 500) + "]",
            "crossings");
    refuses(repeatNumbered("[[shape]]\nmaterial = 'one_way'\npoints = [[1, 1.{0}], [2, 1.{0}]]\n", 1000),
            "one-way shapes");
    refuses("[[platform]]\nstops = [" + repeatNumbered("[1.{0}, 1],", 1000) + "]", "32 stops");
    refuses("[[platform]]\nspeed = 0.1\nstops = [" + repeatText("[-1e5, 1], [1e5, 1],", 10) + "]", "outline");
    refuses(repeatNumbered("[[shape]]\nmaterial = 'ladder'\npoints = [[{0}, 0], [{1}, 1e5]]\n", 4), "outline");
}

TEST(Limits, ALongChainOfWaitsIsCheckedQuickly) {
    const std::string chain =
        smallGrid + repeatNumbered("[[actor]]\nid = 'a'\nat = [1, 1]\nname = '{0}'\nspawns_after = ['{1}']\n", 5000) +
        "[[actor]]\nid = 'a'\nat = [1, 1]\nname = '5000'\n";
    expectExitWithResourceLimits(0, "", [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadRoom(tempFolder.write("chain.toml", chain), {}, diagnostics);
    });
    refusesRoom("ring.toml", chain + "spawns_after = ['4999']", ":25004:16: error: '4999' waits for its own death");
}

TEST(Limits, LongNamesAreComparedQuickly) {
    const std::string name = repeatText("n", 200'000);
    const std::string actor = "[[actor]]\nid = 'a'\nat = [1, 1]\nname = '" + name;
    refusesRoom("names.toml", smallGrid + actor + "1'\n" + actor + "2'\nspawns_after = ['" + name + "']",
                ":13:16: error: no actor is called");
}

TEST(Limits, OnlyTheFirstActorsInWallsAreReported) {
    const TempFolder tempFolder;
    Diagnostics diagnostics;
    const std::string wall = repeatText("#", 500) + '\n';
    const auto file = tempFolder.write("room.txt", wall + wall + repeatText("B", 500) + '\n' + wall + wall);
    check({loadData({}, diagnostics).value(), loadRoom(file, {}, diagnostics).value()}, {}, diagnostics);
    EXPECT_EQ(diagnostics.errorCount(), 200);
}

TEST(Limits, DataHasFewKindsAndShortLines) {
    const auto family = [](std::size_t size, int step) {
        return [=](const TempFolder& tempFolder, Diagnostics& diagnostics) {
            for (int index = 0; index < static_cast<int>(size); ++index)
                tempFolder.write(fmt::format("enemies/e{}.toml", 5000 + step * index),
                                 index == 0 ? "" : fmt::format("extends = 'e{}'", 5000 + step * (index - 1)));
            loadData({{tempFolder.path()}}, diagnostics);
        };
    };
    // Whether parents or children load first.
    for (const int step : {1, -1}) {
        expectExitWithResourceLimits(0, "", family(limits::maxInheritanceDepth + 1, step));
        expectExitWithResourceLimits(2, "toml:1:11: error: extends goes through more than 64",
                                     family(limits::maxInheritanceDepth + 2, step));
    }
    expectExitWithResourceLimits(2, "enemies:1:1: error: .*more than 1000 TOML files",
                                 family(limits::maxDefinitions + 1, 1));
    refusesData("trees/t.toml", "root = 'stop'\n[blackboard]\n" + repeatNumbered("v{0} = 1\n", 100'000),
                "t.toml:2:1: error: .*more than 32 variables");
}

TEST(Limits, ScriptsAndScenariosAreNotEndless) {
    expectExitWithResourceLimits(2, "input.txt:1:1: error: .*more than 2000000 lines",
                                 [](const TempFolder& tempFolder, Diagnostics& diagnostics) {
                                     loadInputScript(tempFolder.write("input.txt", repeatText("\n", 30'000'000)),
                                                     diagnostics);
                                 });
    expectExitWithResourceLimits(
        2, "s.toml:1002:1: error: .*at most 1000 values", [](const TempFolder& tempFolder, Diagnostics& diagnostics) {
            loadScenario(tempFolder.write("s.toml", "[set.hunter]\n" + repeatNumbered("key{0} = 1\n", 5000)), {},
                         diagnostics);
        });
}

TEST(Limits, AReplayCannotMultiplyALargeRoom) {
    const std::string edits = repeatText(R"({ tick = 0, do = "edit", paint = { cells = [[1, 1]], with = "#" } },
        { tick = 0, do = "edit", paint = { cells = [[1, 1]], with = "." } },)",
                                         1000);
    const auto read = [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadReplay(tempFolder.write("run.replay", replayOf(sparseGrid(2000), "order = [" + edits + "]")), diagnostics);
    };
    expectExitWithResourceLimits(2, "run.replay:[0-9]+:[0-9]+: error: .*more than 1024 MiB", read, 1536);
}

TEST(Limits, AReplayCannotPaintPastTheOutline) {
    // 248,000 tiles of outline, above a row that is empty.
    const std::string grid = repeatText(repeatText("#.", 2000) + "\n\n", 31) + repeatText(".", 4000) + '\n';
    const std::string edits =
        repeatNumbered(R"({{ tick = 0, do = "edit", paint = {{ cells = [[{0}, 0]], with = "=" }} }},)", 1000);
    const auto reading = [&](const std::string& orders) {
        return [&, orders](const TempFolder& tempFolder, Diagnostics& diagnostics) {
            loadReplay(tempFolder.write("run.replay", replayOf(grid, orders)), diagnostics);
        };
    };
    expectExitWithResourceLimits(0, "", reading(""));
    expectExitWithResourceLimits(2, "run.replay:[0-9]+:[0-9]+: error: .*250000 tiles of outline",
                                 reading("order = [" + edits + "]"));
}

TEST(Limits, NoFileCanNameAPipe) {
    const auto refuses = [](const std::string& pipe, const std::string& place, const LimitedReadFunction& read) {
        expectExitWithResourceLimits(2, place + ": error: .*is a pipe or a device",
                                     [&](const TempFolder& tempFolder, Diagnostics& diagnostics) {
                                         std::filesystem::create_directories((tempFolder.path() / pipe).parent_path());
                                         ASSERT_EQ(mkfifo((tempFolder.path() / pipe).c_str(), 0600), 0);
                                         read(tempFolder, diagnostics);
                                     });
    };
    refuses("pipe", "map.tmx:2:1", [](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadRoom(tempFolder.write("map.tmx", "<map tilewidth='8'>\n<tileset source='pipe'/></map>"), {}, diagnostics);
    });
    refuses("pipe", "s.toml:1:8", [](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadScenario(tempFolder.write("s.toml", "room = 'pipe'"), {}, diagnostics);
    });
    refuses("pipe", "s.toml:1:14", [](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadScenario(tempFolder.write("s.toml", "input_file = 'pipe'"), {}, diagnostics);
    });
    refuses("enemies/a.toml", "a.toml:1:1", [](const TempFolder& tempFolder, Diagnostics& diagnostics) {
        loadData({{tempFolder.path()}}, diagnostics);
    });
}

TEST(Limits, TwelveThousandEnemiesAndTheirReplayAreWithin) {
    const TempFolder tempFolder;
    Diagnostics diagnostics;
    const std::string storey = repeatText("h.", 400) + '\n' + repeatText("#######=", 100) + "\n\n";
    const RoomDef room = loadRoom(tempFolder.write("horde.txt", repeatText(storey, 30)), {}, diagnostics).value();
    const auto file = tempFolder.path() / "horde.replay";
    ASSERT_TRUE(writeReplay(file, {{Recording{ContentVersion{loadData({}, diagnostics).value(), room}}}}, diagnostics));
    EXPECT_EQ(loadReplay(file, diagnostics).value().runs.at(0).start.room().actors.size(), 12'000);
}

} // namespace
} // namespace ledgehound::limits_test
