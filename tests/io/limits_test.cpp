#include "support/capped.hpp"

#include <ledgehound/io/input_script.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/save_file.hpp>
#include <ledgehound/io/scenarios/scenario_file.hpp>

#include <fmt/format.h>
#include <sys/stat.h>

namespace ledgehound::limits_test {
namespace {

void refusesRoom(const std::string& name, const std::string& text, const std::string& report) {
    expectCapped(2, name + report, [&](const Scratch& scratch, Diagnostics& diagnostics) {
        loadRoom(scratch.write(name, text), {}, diagnostics);
    });
}

void refusesData(const std::string& name, const std::string& text, const std::string& report) {
    expectCapped(2, report, [&](const Scratch& scratch, Diagnostics& diagnostics) {
        scratch.write(name, text);
        loadData({{scratch.path()}}, diagnostics);
    });
}

const std::string smallGrid = "grid = '''\n....\n####\n'''\n";

/// Few bytes for its cells, as short rows are padded.
std::string sparseGrid(std::size_t side) { return repeated("\n", side - 1) + repeated("#", side) + '\n'; }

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
    expectCapped(
        2, "room.txt:1:1: error: .*over 256 MiB",
        [](const Scratch& scratch, Diagnostics& diagnostics) {
            const auto file = scratch.write("room.txt", "");
            std::filesystem::resize_file(file, 16 * limits::fileBytes);
            loadRoom(file, {}, diagnostics);
        },
        1024);
}

TEST(Limits, TomlHasFewAndShallowValues) {
    refusesRoom("many.toml", "\na = [" + repeated("1,", 5'000'000) + "]",
                ":2:[0-9]+: error: .*more than 2000000 values");
    refusesRoom("deep.toml", "a = " + repeated("[", 100'000), ":1:261: error: it nests more than 256 deep");
    refusesRoom("dots.toml", repeated("a.", 100'000) + "a = 1", ":1:1: error: .*too many dotted parts");
    const std::string key = repeated("a.", 30) + "a = {";
    refusesRoom("both.toml", repeated(key, 200) + repeated("}", 200), ":1:[0-9]+: error: it nests more than");
}

TEST(Limits, ALongLineOfTextsIsReadOnce) {
    refusesRoom("line.toml", smallGrid + "name = [" + repeated(R"("",)", 200'000) + "]",
                ":5:8: error: name must be text");
}

TEST(Limits, ReadingStopsWhenTooMuchIsWrong) {
    const std::string givenUp = ":1:1: error: too much is wrong";
    const std::string keys = numbered("key{0} = 1\n", 20'000);
    refusesRoom("keys.toml", smallGrid + keys, givenUp);
    refusesRoom("legend.toml", smallGrid + "[legend]\n" + keys, givenUp);
    refusesRoom("ranges.toml", smallGrid + repeated("[[actor]]\nid = 'a'\nat = [1e9, 0]\n", 5000), givenUp);
    refusesData("trees/keys.toml", keys, givenUp);
    refusesData("trees/nodes.toml", "root.sequence = [" + repeated("'what',\n", 20'000) + "]", givenUp);
    expectCapped(2, givenUp, [&](const Scratch& scratch, Diagnostics& diagnostics) {
        loadInputScript(scratch.write("input.txt", keys), diagnostics);
    });
    expectCapped(2, givenUp, [&](const Scratch& scratch, Diagnostics& diagnostics) {
        readSave(scratch.write("save.toml", "format = 1\nend = {}\n" + keys), diagnostics);
    });
    expectCapped(2, givenUp, [&](const Scratch& scratch, Diagnostics& diagnostics) {
        loadReplay(scratch.write("run.replay", keys + replayOf("#\n", "")), diagnostics);
    });
}

TEST(Limits, AGridIsNotTooLargeOrTooFull) {
    refusesRoom("tall.txt", repeated("\n", 30'000'000) + "#", ":1:1: error: the grid has more than 100000 rows");
    refusesRoom("vast.txt", sparseGrid(5001), ":1:1: error: the grid is 5001 by 5001");
    refusesRoom("full.txt", repeated(repeated("h", 1000) + '\n', 2000),
                ":101:1: error: a room has at most 100000 actors");
    refusesRoom("busy.txt", repeated(repeated("#.", 500) + '\n', 1000), ":1:1: error: .*250000 tiles of outline");
}

TEST(Limits, AFewShapesCannotMakeAnEndlessBake) {
    const auto refuses = [](const std::string& rest, const std::string& cause) {
        refusesRoom("room.toml", smallGrid + rest, ":1:1: error: this room is too .*" + cause);
    };
    refuses("[[shape]]\npoints = [" + numbered("[0, 1.{0}], [4, 2.{1}7], [1.{0}, 0], [2.{1}3, 4],", 500) + "]",
            "crossings");
    refuses(numbered("[[shape]]\nmaterial = 'one_way'\npoints = [[1, 1.{0}], [2, 1.{0}]]\n", 1000), "one-way shapes");
    refuses("[[platform]]\nstops = [" + numbered("[1.{0}, 1],", 1000) + "]", "32 stops");
    refuses("[[platform]]\nspeed = 0.1\nstops = [" + repeated("[-1e5, 1], [1e5, 1],", 10) + "]", "outline");
    refuses(numbered("[[shape]]\nmaterial = 'ladder'\npoints = [[{0}, 0], [{1}, 1e5]]\n", 4), "outline");
}

TEST(Limits, ALongChainOfWaitsIsCheckedQuickly) {
    const std::string chain =
        smallGrid + numbered("[[actor]]\nid = 'a'\nat = [1, 1]\nname = '{0}'\nspawns_after = ['{1}']\n", 5000) +
        "[[actor]]\nid = 'a'\nat = [1, 1]\nname = '5000'\n";
    expectCapped(0, "", [&](const Scratch& scratch, Diagnostics& diagnostics) {
        loadRoom(scratch.write("chain.toml", chain), {}, diagnostics);
    });
    refusesRoom("ring.toml", chain + "spawns_after = ['4999']", ":25004:16: error: '4999' waits for its own death");
}

TEST(Limits, LongNamesAreComparedQuickly) {
    const std::string name = repeated("n", 200'000);
    const std::string actor = "[[actor]]\nid = 'a'\nat = [1, 1]\nname = '" + name;
    refusesRoom("names.toml", smallGrid + actor + "1'\n" + actor + "2'\nspawns_after = ['" + name + "']",
                ":13:16: error: no actor is called");
}

TEST(Limits, OnlyTheFirstActorsInWallsAreReported) {
    const Scratch scratch;
    Diagnostics diagnostics;
    const std::string wall = repeated("#", 500) + '\n';
    const auto file = scratch.write("room.txt", wall + wall + repeated("B", 500) + '\n' + wall + wall);
    check({loadData({}, diagnostics).value(), loadRoom(file, {}, diagnostics).value()}, {}, diagnostics);
    EXPECT_EQ(diagnostics.errorCount(), 200);
}

TEST(Limits, DataHasFewKindsAndShortLines) {
    const auto family = [](std::size_t size, int step) {
        return [=](const Scratch& scratch, Diagnostics& diagnostics) {
            for (int index = 0; index < static_cast<int>(size); ++index)
                scratch.write(fmt::format("enemies/e{}.toml", 5000 + step * index),
                              index == 0 ? "" : fmt::format("extends = 'e{}'", 5000 + step * (index - 1)));
            loadData({{scratch.path()}}, diagnostics);
        };
    };
    // Whether parents or children load first.
    for (const int step : {1, -1}) {
        expectCapped(0, "", family(limits::ancestors + 1, step));
        expectCapped(2, "toml:1:11: error: extends goes through more than 64", family(limits::ancestors + 2, step));
    }
    expectCapped(2, "enemies:1:1: error: .*more than 1000 TOML files", family(limits::kinds + 1, 1));
    refusesData("trees/t.toml", "root = 'stop'\n[blackboard]\n" + numbered("v{0} = 1\n", 100'000),
                "t.toml:2:1: error: .*more than 32 variables");
}

TEST(Limits, ScriptsAndScenariosAreNotEndless) {
    expectCapped(2, "input.txt:1:1: error: .*more than 2000000 lines",
                 [](const Scratch& scratch, Diagnostics& diagnostics) {
                     loadInputScript(scratch.write("input.txt", repeated("\n", 30'000'000)), diagnostics);
                 });
    expectCapped(
        2, "s.toml:1002:1: error: .*at most 1000 values", [](const Scratch& scratch, Diagnostics& diagnostics) {
            loadScenario(scratch.write("s.toml", "[set.hunter]\n" + numbered("key{0} = 1\n", 5000)), {}, diagnostics);
        });
}

TEST(Limits, AReplayCannotMultiplyALargeRoom) {
    const std::string edits = repeated(R"({ tick = 0, do = "edit", paint = { cells = [[1, 1]], with = "#" } },
        { tick = 0, do = "edit", paint = { cells = [[1, 1]], with = "." } },)",
                                       1000);
    const auto read = [&](const Scratch& scratch, Diagnostics& diagnostics) {
        loadReplay(scratch.write("run.replay", replayOf(sparseGrid(2000), "order = [" + edits + "]")), diagnostics);
    };
    expectCapped(2, "run.replay:[0-9]+:[0-9]+: error: .*more than 1024 MiB", read, 1536);
}

TEST(Limits, AReplayCannotPaintPastTheOutline) {
    // 248,000 tiles of outline, above a row that is empty.
    const std::string grid = repeated(repeated("#.", 2000) + "\n\n", 31) + repeated(".", 4000) + '\n';
    const std::string edits =
        numbered(R"({{ tick = 0, do = "edit", paint = {{ cells = [[{0}, 0]], with = "=" }} }},)", 1000);
    const auto reading = [&](const std::string& orders) {
        return [&, orders](const Scratch& scratch, Diagnostics& diagnostics) {
            loadReplay(scratch.write("run.replay", replayOf(grid, orders)), diagnostics);
        };
    };
    expectCapped(0, "", reading(""));
    expectCapped(2, "run.replay:[0-9]+:[0-9]+: error: .*250000 tiles of outline", reading("order = [" + edits + "]"));
}

TEST(Limits, NoFileCanNameAPipe) {
    const auto refuses = [](const std::string& pipe, const std::string& place, const CappedReading& read) {
        expectCapped(2, place + ": error: .*is a pipe or a device",
                     [&](const Scratch& scratch, Diagnostics& diagnostics) {
                         std::filesystem::create_directories((scratch.path() / pipe).parent_path());
                         ASSERT_EQ(mkfifo((scratch.path() / pipe).c_str(), 0600), 0);
                         read(scratch, diagnostics);
                     });
    };
    refuses("pipe", "map.tmx:2:1", [](const Scratch& scratch, Diagnostics& diagnostics) {
        loadRoom(scratch.write("map.tmx", "<map tilewidth='8'>\n<tileset source='pipe'/></map>"), {}, diagnostics);
    });
    refuses("pipe", "s.toml:1:8", [](const Scratch& scratch, Diagnostics& diagnostics) {
        loadScenario(scratch.write("s.toml", "room = 'pipe'"), {}, diagnostics);
    });
    refuses("pipe", "s.toml:1:14", [](const Scratch& scratch, Diagnostics& diagnostics) {
        loadScenario(scratch.write("s.toml", "input_file = 'pipe'"), {}, diagnostics);
    });
    refuses("enemies/a.toml", "a.toml:1:1",
            [](const Scratch& scratch, Diagnostics& diagnostics) { loadData({{scratch.path()}}, diagnostics); });
}

TEST(Limits, TwelveThousandEnemiesAndTheirReplayAreWithin) {
    const Scratch scratch;
    Diagnostics diagnostics;
    const std::string storey = repeated("h.", 400) + '\n' + repeated("#######=", 100) + "\n\n";
    const RoomDef room = loadRoom(scratch.write("horde.txt", repeated(storey, 30)), {}, diagnostics).value();
    const auto file = scratch.path() / "horde.replay";
    ASSERT_TRUE(writeReplay(file, {{Recording{Edition{loadData({}, diagnostics).value(), room}}}}, diagnostics));
    EXPECT_EQ(loadReplay(file, diagnostics).value().runs.at(0).start.room().actors.size(), 12'000);
}

} // namespace
} // namespace ledgehound::limits_test
