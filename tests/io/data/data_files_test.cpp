#include "support/temp_dir.hpp"

#include <ledgehound/core/random.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/save/recovery_file.hpp>

#include <gmock/gmock.h>

namespace ledgehound::data_files_test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Files : testing::Test {
    TempFolder tempFolder;
    Diagnostics diagnostics;
    SourceMap origins;

    std::optional<Data> data(std::vector<std::string> settings = {}) {
        diagnostics = {};
        return loadData({{tempFolder.path()}, std::move(settings)}, origins, diagnostics);
    }
    EnemyDef enemy(std::string_view id, std::vector<std::string> settings = {}) {
        const Data loaded = data(std::move(settings)).value();
        return loaded.enemies.at(loaded.findEnemy(id).index());
    }
    std::optional<RoomDef> room(const std::string& name, std::string_view text) {
        diagnostics = {};
        return loadRoom(tempFolder.write(name, text), {.enemyIds = {"walker", "hunter"}}, diagnostics);
    }
    std::vector<std::string> said() const {
        std::vector<std::string> lines;
        for (const Diagnostic& diagnostic : diagnostics.all()) lines.push_back(diagnostic.text());
        return lines;
    }
};

/// Wrong input, and where and why it is wrong.
struct Wrong {
    std::string text;
    std::string place;
    std::string cause;

    auto error() const { return ElementsAre(AllOf(HasSubstr(place + ": error: "), HasSubstr(cause))); }
};

/// The ways in which editors save the same ASCII text.
std::vector<std::string> savedForms(std::string_view text) {
    std::string windows;
    std::string mac;
    std::string padded;
    for (const char letter : text) {
        windows += letter == '\n' ? "\r\n" : std::string{letter};
        mac += letter == '\n' ? '\r' : letter;
        padded += letter == '\n' ? " \t\n" : std::string{letter};
    }
    std::string little;
    std::string big;
    for (const char letter : windows) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    return {windows, mac, padded + "\n  \n", "\xef\xbb\xbf" + windows, "\xff\xfe" + little, "\xfe\xff" + big};
}

TEST_F(Files, TheBuiltInDataAndTestRoomAreClean) {
    EXPECT_TRUE(loadData({}, diagnostics).value().findEnemy("hunter").valid());
    EXPECT_TRUE(loadRoom("test_room", {}, diagnostics).value().playerStart);
    EXPECT_THAT(said(), IsEmpty());
}

TEST_F(Files, AnEmptyFileIsAPlainEnemy) {
    tempFolder.write("enemies/plain.toml", "");
    EXPECT_EQ(enemy("plain"), EnemyDef{.id = "plain"});
}

TEST_F(Files, FilesOfTheSameNameMergeKeyByKey) {
    EnemyDef expected = enemy("hunter");
    expected.move.runSpeed = 9.5;
    tempFolder.write("enemies/hunter.toml", "move.run_speed = 9.5");
    EXPECT_EQ(enemy("hunter"), expected);
    tempFolder.write("enemies/hunter.toml", "extends = 'hunter'\nmove.run_speed = 9.5");
    EXPECT_EQ(enemy("hunter"), expected);
}

TEST_F(Files, AnOverrideThatExtendsAnotherEnemyStartsFromThat) {
    tempFolder.write("enemies/walker.toml", "extends = 'hunter'");
    EXPECT_EQ(enemy("walker").abilities, enemy("hunter").abilities);
}

TEST(Paths, KeepEveryCharacterOfTheirText) {
    for (const char* const name : {"a b.toml", "é.toml", "守卫.toml", "🐺x.toml"})
        EXPECT_EQ(std::filesystem::path{name}.string(), name);
}

TEST_F(Files, ExtendsMergesTablesByKeyAndAbilitiesById) {
    tempFolder.write("enemies/z.toml", "[move]\nwalk_speed = 1\nrun_speed = 2\n[[ability]]\nid = 'a'\nweight = 5");
    tempFolder.write("enemies/heir.toml",
                     "extends = 'z'\nmove.run_speed = 3\nability = [{id = 'b'}, {id = 'a', damage = 4}]");
    const EnemyDef heir = enemy("heir", {"z.health.hp=7"});
    EXPECT_EQ(heir.move.walkSpeed, 1);
    EXPECT_EQ(heir.move.runSpeed, 3);
    EXPECT_EQ(heir.health.hp, 7);
    ASSERT_EQ(heir.abilities.size(), 2U);
    EXPECT_EQ(heir.abilities[0].weight, 5);
    EXPECT_EQ(heir.abilities[0].params.payload.damage, 4);
    EXPECT_EQ(origins.at("heir.move.walk_speed"),
              (SourceLocation{(tempFolder.path() / "enemies" / "z.toml").string(), 2, 14}));
}

TEST_F(Files, AnExtendsCycleIsSpelledOut) {
    tempFolder.write("enemies/a.toml", "extends = 'b'");
    tempFolder.write("enemies/b.toml", "\nextends = 'a'");
    EXPECT_FALSE(data());
    EXPECT_THAT(said(), (Wrong{"", "b.toml:2:11", "cycle: a -> b -> a"}.error()));
}

TEST_F(Files, AWrongEnemyGetsItsPlaceAndCause) {
    for (const Wrong& wrong :
         std::vector<Wrong>{{"[move]\nrun_speed = = 3", "2:13", "bad TOML"},
                            {"[move]\nrun_sped = 3", "2:1", "did you mean 'run_speed'?"},
                            {"hp = 3", "1:1", "belongs under [health]"},
                            {"[move]\nrun_speed = 'fast'", "2:13", "must be a number"},
                            {"[move]\nrun_speed = nan", "2:13", "finite"},
                            {"[move]\nkind = 'grund'", "2:8", "did you mean 'ground'?"},
                            {"move = 3", "1:8", "must be a table"},
                            {"[body]\nsize = [-1, 1]", "2:8", "not -1"},
                            {"[body]\nsize = [1]", "2:8", "two numbers"},
                            {"[look]\ncolor = '#12345g'", "2:9", "colour"},
                            {"[ability]\nid = 'poke'", "1:1", "[[ability]]"},
                            {"\n[[ability]]\nweight = 1", "2:1", "no 'id'"},
                            {"[[ability]]\nid = 'a'\n[[ability]]\nid = 'a'", "4:6", "already has"},
                            {"[[ability]]\nid = 'a'\npriority = 1.5", "3:12", "whole number"},
                            {"[[ability]]\nid = 'poke'\nrange_radius = 0", "3:16", "imp: attack 'poke'"},
                            {"[[ability]]\nid = 'poke'\nrange_radius = -1", "3:16", "imp: attack 'poke'"},
                            {"extends = 'HUNTR'", "1:11", "did you mean 'hunter'?"},
                            {"extends = 'imp'", "1:11", "cycle"},
                            {"format = 2\nfuture = true", "1:10", "newer"},
                            {std::string{"\x89PNG\0\0\x01", 7}, "1:1", "save the file as UTF-8"}}) {
        tempFolder.write("enemies/imp.toml", wrong.text);
        EXPECT_FALSE(data()) << wrong.text;
        EXPECT_THAT(said(), (Wrong{"", "imp.toml:" + wrong.place, wrong.cause}.error()));
    }
}

TEST_F(Files, AWarningDoesNotStopALoad) {
    tempFolder.write("enemies/imp.toml", "[[ability]]\nid = 'jab'\nwindup = 0.1");
    EXPECT_TRUE(data());
    EXPECT_THAT(said(), ElementsAre(HasSubstr("imp.toml:3:10: warning: ")));
}

TEST_F(Files, SetTakesTomlOrABareWord) {
    tempFolder.write("enemies/big.imp.toml", "[[ability]]\nid = 'jab'");
    const EnemyDef imp =
        enemy("big.imp", {"big.imp.body.size=[1,2]", "big.imp.brain.rest=wander", "big.imp.look.color=#102030",
                          "big.imp.ability.jab.weight = .5", "big.imp.senses.sight_blockers=[one_way]"});
    EXPECT_EQ(imp.body.size, (Vec2{1, 2}));
    EXPECT_EQ(imp.brain.rest, RestBehavior::Wander);
    EXPECT_EQ(imp.look.color, Color::fromHex(0x102030));
    EXPECT_EQ(imp.abilities.at(0).weight, 0.5);
    EXPECT_EQ(imp.senses.sightBlockers, TerrainMaterials{TerrainMaterial::OneWay});
    EXPECT_EQ(data({"game.max_active=3.0"}).value().game.maxActiveEnemies, 3);
}

TEST_F(Files, AWrongSetGetsItsNumberAndCause) {
    for (const Wrong& wrong : std::vector<Wrong>{{"gravity=3", "--set:2:1", "KEY=VALUE"},
                                                 {"gmae.gravity=3", "--set:2:1", "did you mean 'game'?"},
                                                 {"game.gravity=heavy", "--set:2:1", "must be a number"},
                                                 {"game.gravity=-1", "--set:2:1", "not -1"},
                                                 {"hunter.ability.bit.weight=1", "--set:2:1", "ability.bite.weight"}}) {
        EXPECT_FALSE(data({"player.health.hp=2", wrong.text}));
        EXPECT_THAT(said(), wrong.error());
    }
}

TEST_F(Files, EverySavedFormReadsLikeTheCleanOne) {
    const std::string enemyText = "format = 1\n[health]\nhp = 9\n";
    const std::string gridText = "#.P.w\n####\n";
    const std::string roomText = "grid = '''\n" + gridText + "'''\n";
    const auto grid = room("a.txt", gridText).value();
    const auto wrapped = room("a.toml", roomText).value();
    for (const std::string& form : savedForms(gridText)) EXPECT_EQ(room("a.txt", form), grid);
    for (const std::string& form : savedForms(roomText)) EXPECT_EQ(room("a.toml", form), wrapped);
    for (const std::string& form : savedForms(enemyText)) {
        tempFolder.write("enemies/imp.toml", form);
        EXPECT_EQ(enemy("imp").health.hp, 9);
    }
}

TEST_F(Files, OtherEncodingsAreRefusedAtTheirLine) {
    using namespace std::string_literals;
    for (const auto& [bytes, place] : std::vector<std::pair<std::string, std::string>>{
             {"grid = '#'\r\nname = '\xb6\xb4\xd1\xa8'", "2:9"}, // GBK
             {"# é\n\n# é caf\xe9\n", "3:8"},                    // Windows-1252
             {"g\0r\0i\0d\0"s, "1:2"},                           // UTF-16 with no mark
             {"\xff\xfe\0\0g\0\0\0"s, "1:1"},                    // UTF-32
             {"\xff\xfe#\0\n\0\0\xd8#\0"s, "2:1"},               // Half of a surrogate pair
             {"# \xe6\xb4", "1:3"}}) {
        diagnostics = {};
        EXPECT_FALSE(room("a.toml", bytes));
        EXPECT_THAT(said(),
                    ElementsAre(HasSubstr(":" + place + ": error: this is not UTF-8 text; save the file as UTF-8")));
    }
}

TEST_F(Files, ANoBreakSpaceIsKeptInAStringAndIsABlankElsewhere) {
    const RoomDef def = room("a.toml", "\u00a0name\u00a0=\u00a0'a\u00a0b'\ngrid = '''\n\u00a0P\u00a0\n##'''").value();
    EXPECT_EQ(def.name, "a\u00a0b");
    EXPECT_EQ(def.playerStart, (Vec2{1.5, 1}));
    EXPECT_EQ(def.terrain.width, 2);
    EXPECT_EQ(parseInputScript("3\u00a0jump", "keys", diagnostics).value().heldAt(3), Buttons{Button::Jump});
}

TEST_F(Files, AGridsLastRowIsAtTheBottom) {
    const RoomDef def = room("a.txt", " P w\n#=H^/\\\n#").value();
    EXPECT_EQ(def.playerStart, (Vec2{1.5, 2}));
    EXPECT_EQ(def.actors.at(0).id, "walker");
    EXPECT_EQ(def.terrain.at(4, 1), Tile::SlopeUp);
    EXPECT_EQ(formatGrid(def.terrain), "......\n#=H^/\\\n#.....\n");
}

TEST(Grid, ShapesPrintWhereTheyCoverACentre) {
    TerrainDef terrain = TerrainDef::blank(4, 2);
    terrain.shapes = {TerrainShape::box(TerrainMaterial::Solid, {{-3, -1}, {2.4, 1.4}})};
    EXPECT_EQ(formatGrid(terrain), "....\n##..\n");
}

TEST_F(Files, ARoomListsLettersAndThenActors) {
    const RoomDef def = room("a.toml", "grid = '''\né.P\n###'''\n[legend]\n'é' = 'hunter'\n"
                                       "[[actor]]\nid = 'walker'\nat = [1.5, 1]\npatrol = [[1, 1], [2, 1]]")
                            .value();
    EXPECT_EQ(def.playerStart, (Vec2{2.5, 1}));
    ASSERT_EQ(def.actors.size(), 2U);
    EXPECT_EQ(def.actors[0].id, "hunter");
    EXPECT_EQ(def.actors[0].source.line, 2);
    EXPECT_EQ(def.actors[1].source.line, 8);
    EXPECT_THAT(def.actors[1].patrol, ElementsAre(Vec2{1, 1}, Vec2{2, 1}));
}

TEST_F(Files, AWrongRoomGetsItsPlaceAndCause) {
    for (const Wrong& wrong : std::vector<Wrong>{{"\ngrid = '''\n...\n.x.'''", "4:2", "unknown letter 'x'"},
                                                 {"grid = '..x'", "1:11", "unknown letter 'x'"},
                                                 {"grid = '''\nP\nP'''", "3:1", "second P"},
                                                 {"grid = '''\n\t#'''", "2:1", "tab"},
                                                 {"grid = ''", "1:9", "empty"},
                                                 {"name = 'a'", "1:1", "needs a grid"},
                                                 {"grid = 'k'\n[legend]\nk = 'huntr'", "3:5", "'hunter'?"},
                                                 {"grid = '#'\n[legend]\nP = 'hunter'", "3:1", "already"},
                                                 {"grid = '#'\n[[actor]]\nid = 'walker'", "2:1", "no 'at'"},
                                                 {"grid = '#'\n[[actor]]\nid = 'imp'\nat = [1, 1]", "3:6", "'imp'"},
                                                 {"grid = '#'\n[[sign]]\ntext = ''\nat = [1e9, 1]", "4:6", "from"}}) {
        EXPECT_FALSE(room("a.toml", wrong.text)) << wrong.text;
        EXPECT_THAT(said(), wrong.error());
    }
}

TEST_F(Files, AnEndlessKeyIsAnErrorButALongRowIsNot) {
    std::string dotted;
    for (int part = 0; part < 40'000; ++part) dotted += "w.";
    EXPECT_TRUE(room("a.toml", "# " + dotted + "\ngrid = '''" + dotted + "'''"));
    EXPECT_FALSE(room("a.toml", "grid = '#'\n" + dotted + "w = 1"));
    EXPECT_THAT(said(), (Wrong{"", "a.toml:2:1", "dotted"}.error()));
}

TEST_F(Files, ADamagedFileLoadsOrGetsAnError) {
    const std::string enemyText = readText(builtInDataFolder() / "enemies/hunter.toml", diagnostics).value();
    const std::string roomText = readText(builtInDataFolder() / "rooms/test_room.toml", diagnostics).value();
    Random random{7};
    const auto damaged = [&](std::string text) {
        constexpr std::string_view junk = "[]{}'\"=.,\\\n-09e_#\xff";
        for (int edits = random.intBetween(1, 4); edits > 0; --edits)
            text[random.next() % text.size()] = junk[random.next() % junk.size()];
        return text;
    };
    for (int run = 0; run < 150; ++run) {
        tempFolder.write("enemies/imp.toml", damaged(enemyText));
        const bool loaded = data().has_value();
        EXPECT_NE(loaded, diagnostics.failed());
        const bool roomLoaded = room("a.toml", damaged(roomText)).has_value();
        EXPECT_NE(roomLoaded, diagnostics.failed());
    }
}

TEST_F(Files, ARecoveredTreeThatIsNoTableIsAnError) {
    EXPECT_FALSE(
        readRecoveryFile(tempFolder.write("r.toml", "[[data]]\nowner = 'tree.t'\nnow = 3\n"), {}, diagnostics));
    EXPECT_THAT(said(), ElementsAre(HasSubstr("r.toml:3:7: error: a tree must be a table, not 3")));
}

TEST_F(Files, AScriptHoldsButtonsUntilItsNextLine) {
    const auto script = parseInputScript("5  right run # go\n\n45\n300 teleport 80.5, 2", "in", diagnostics).value();
    EXPECT_TRUE(script.heldAt(4).empty());
    EXPECT_EQ(script.heldAt(44), (Buttons{Button::Right, Button::Run}));
    EXPECT_TRUE(script.heldAt(45).empty());
    EXPECT_EQ(script.teleportTargetAtTick(300), (Vec2{80.5, 2}));
    EXPECT_FALSE(script.teleportTargetAtTick(301));
}

TEST_F(Files, AWrongScriptGetsItsPlaceAndCause) {
    for (const Wrong& wrong : std::vector<Wrong>{{"0\n5 rihgt", "in:2:3", "'right'?"},
                                                 {"-1 left", "in:1:1", "tick"},
                                                 {"5 teleport nan,2", "in:1:12", "X,Y"}}) {
        diagnostics = {};
        EXPECT_FALSE(parseInputScript(wrong.text, "in", diagnostics));
        EXPECT_THAT(said(), wrong.error());
    }
}

} // namespace
} // namespace ledgehound::data_files_test
