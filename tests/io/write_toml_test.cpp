#include "support/paths.hpp"

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/io/tree_file.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace ledgehound::write_toml_test {
namespace {

Data shipped() {
    Diagnostics diagnostics;
    return loadData({}, diagnostics).value();
}

Node parsed(const std::string& text) {
    Diagnostics diagnostics;
    const auto document = parseToml(cleanText(text).value(), "written", diagnostics);
    EXPECT_TRUE(document) << diagnostics.all().front().text() << '\n' << text;
    return document.value();
}

void expectClean(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << diagnostic.text();
}

template <class Def> Def laidOver(Def def, const std::string& text) {
    Origins origins;
    Diagnostics diagnostics;
    TableReader{"def", {}, origins, diagnostics}.read(describe(def), parsed(text));
    expectClean(diagnostics);
    return def;
}

template <class Def> void expectReadBack(Def def, Def blank) {
    const Table base = describe(blank);
    EXPECT_TRUE(laidOver(blank, tomlOf(describe(def))) == def);
    const std::string differences = tomlOf(describe(def), &base);
    EXPECT_TRUE(laidOver(blank, differences) == def) << differences;
}

void expectReadBack(const RoomDef& room) {
    for (const std::string& text : {tomlOf(room), explicitTomlOf(room, "")}) {
        Diagnostics diagnostics;
        EXPECT_TRUE(withoutSources(readTomlRoom(parsed(text), {}, diagnostics)) == withoutSources(room)) << text;
        expectClean(diagnostics);
    }
}

void expectReadBack(const TreeDef& tree) {
    for (const std::string& text : {tomlOf(tree), explicitTomlOf(tree, "")}) {
        TreeDef read{.id = tree.id};
        Origins origins;
        Diagnostics diagnostics;
        readTree(read, parsed(text), origins, diagnostics);
        expectClean(diagnostics);
        EXPECT_TRUE(read == tree) << text;
    }
}

TEST(WriteToml, AllShippedDataReadsBack) {
    const UseShippedData useShippedData;
    const Data data = shipped();
    expectReadBack(data.game, {});
    expectReadBack(data.player, {});
    for (const EnemyDef& enemy : data.enemies) expectReadBack(enemy, {.id = enemy.id});
    for (const TreeDef& tree : data.trees) expectReadBack(tree);
}

TEST(WriteToml, AllShippedRoomsReadBack) {
    const UseShippedData useShippedData;
    Diagnostics diagnostics;
    const auto files = entriesOf(builtInData() / "rooms", diagnostics);
    ASSERT_FALSE(files.empty());
    for (const auto& file : files) expectReadBack(loadRoom(file, {}, diagnostics).value());
}

TEST(WriteToml, OverABaseItIsOnlyWhatDiffers) {
    EnemyDef parent;
    parent.abilities = {{.id = "bite"}, {.id = "claw"}};
    EnemyDef child = parent;
    child.move.runSpeed = 9.5;
    child.abilities[1].weight = 3;
    child.abilities.push_back({.id = "tail"});
    const Table base = describe(parent);
    EXPECT_EQ(tomlOf(describe(child), &base, "enemy"), "\n[enemy.move]\nrun_speed = 9.5\n"
                                                       "\n[[enemy.ability]]\nid = \"claw\"\nweight = 3\n"
                                                       "\n[[enemy.ability]]\nid = \"tail\"\n");
    EXPECT_EQ(parent.abilities.size(), 2U);
}

TEST(WriteToml, AnyTextAndAnyNumberReadBack) {
    using namespace std::string_literals;
    EnemyDef enemy;
    enemy.boss.title = "守卫 \"'''\" \\x41 \\\x01\x7f\n\r\t\u00a0\ufeff\U0001F43A \0 #"s;
    enemy.body.size = {0.1 + 0.2, 1e-300};
    enemy.senses.eyeOffset = {-0.0, 1e22};
    expectReadBack(enemy, {});
    EXPECT_TRUE(std::signbit(laidOver(EnemyDef{}, tomlOf(describe(enemy))).senses.eyeOffset.x));
}

TEST(WriteToml, ARoomKeepsWhatNoLetterCanSay) {
    RoomDef room{.name = "Odd", .terrain = TerrainDef::blank(6, 3), .playerStart = Vec2{1.25, 1}};
    room.terrain.set(2, 0, Tile::SlopeDown);
    room.terrain.shapes = {Shape::box(Material::Solid, {{3, 0}, {5.5, 1}})};
    room.actors = {{.id = "walker", .at = {4.5, 1}}, {.id = "guard", .at = {0.5, 1}}, {.id = "flyer", .at = {2.5, 0}}};
    expectReadBack(room);
    EXPECT_NE(tomlOf(room).find("\n....w.\n"), std::string::npos);
    room.playerStart = Vec2{2.5, 0};
    expectReadBack(room);
    room.playerStart.reset();
    expectReadBack(room);
}

TEST(WriteToml, EveryKindOfNodeReadsBack) {
    TreeDef tree{.id = "all", .variables = {{"次数 1", {.type = ValueType::Number, .number = 2}}}};
    const auto add = [&](Task task, int depth) {
        TaskDef& def = tree.tasks.emplace_back(defaultTask(task));
        def.name = "node " + std::to_string(tree.tasks.size());
        def.depth = depth;
        if (tree.tasks.size() > 1 && (depth == 1 || tree.tasks.rbegin()[1].task == Task::RandomSelector))
            def.weight = 2;
    };
    add(Task::RandomSelector, 0);
    for (const std::string_view name : enumNames<Task>) {
        const Task task = enumNamed<Task>(name).value();
        add(task, 1);
        if (task < Task::Subtree) add(Task::Stop, 2);
    }
    expectReadBack(tree);
}

} // namespace
} // namespace ledgehound::write_toml_test
