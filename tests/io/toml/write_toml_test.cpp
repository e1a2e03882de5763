#include "support/paths.hpp"

#include <ledgehound/defs/describe.hpp>
#include <ledgehound/io/data/tree_file.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/toml/read_table.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace ledgehound::write_toml_test {
namespace {

Data shipped() {
    Diagnostics diagnostics;
    return loadData({}, diagnostics).value();
}

TomlNode parsed(const std::string& text) {
    Diagnostics diagnostics;
    const auto document = parseToml(normalizeText(text).value(), "written", diagnostics);
    EXPECT_TRUE(document) << diagnostics.all().front().text() << '\n' << text;
    return document.value();
}

void expectClean(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << diagnostic.text();
}

template <class Def> Def laidOver(Def def, const std::string& text) {
    SourceMap origins;
    Diagnostics diagnostics;
    TomlTableReader{"def", {}, origins, diagnostics}.read(describe(def), parsed(text));
    expectClean(diagnostics);
    return def;
}

template <class Def> void expectReadBack(Def def, Def blank) {
    const FieldTable base = describe(blank);
    EXPECT_TRUE(laidOver(blank, toToml(describe(def))) == def);
    const std::string differences = toToml(describe(def), &base);
    EXPECT_TRUE(laidOver(blank, differences) == def) << differences;
}

void expectReadBack(const RoomDef& room) {
    for (const std::string& text : {toToml(room), toTomlWithAllValues(room, "")}) {
        Diagnostics diagnostics;
        EXPECT_TRUE(withoutSourceLocations(readTomlRoom(parsed(text), {}, diagnostics)) == withoutSourceLocations(room))
            << text;
        expectClean(diagnostics);
    }
}

void expectReadBack(const TreeDef& tree) {
    for (const std::string& text : {toToml(tree), toTomlWithAllValues(tree, "")}) {
        TreeDef read{.id = tree.id};
        SourceMap origins;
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
    const auto files = listFolder(builtInDataFolder() / "rooms", diagnostics);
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
    const FieldTable base = describe(parent);
    EXPECT_EQ(toToml(describe(child), &base, "enemy"), "\n[enemy.move]\nrun_speed = 9.5\n"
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
    EXPECT_TRUE(std::signbit(laidOver(EnemyDef{}, toToml(describe(enemy))).senses.eyeOffset.x));
}

TEST(WriteToml, ARoomKeepsWhatNoLetterCanSay) {
    RoomDef room{.name = "Odd", .terrain = TerrainDef::blank(6, 3), .playerStart = Vec2{1.25, 1}};
    room.terrain.set(2, 0, Tile::SlopeDown);
    room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Solid, {{3, 0}, {5.5, 1}})};
    room.actors = {{.id = "walker", .at = {4.5, 1}}, {.id = "guard", .at = {0.5, 1}}, {.id = "flyer", .at = {2.5, 0}}};
    expectReadBack(room);
    EXPECT_NE(toToml(room).find("\n....w.\n"), std::string::npos);
    room.playerStart = Vec2{2.5, 0};
    expectReadBack(room);
    room.playerStart.reset();
    expectReadBack(room);
}

TEST(WriteToml, EveryKindOfNodeReadsBack) {
    TreeDef tree{.id = "all", .variables = {{"次数 1", {.type = BlackboardValueType::Number, .number = 2}}}};
    const auto add = [&](TreeNodeKind nodeKind, int depth) {
        TreeNodeDef& def = tree.nodes.emplace_back(makeDefaultTreeNode(nodeKind));
        def.name = "node " + std::to_string(tree.nodes.size());
        def.depth = depth;
        if (tree.nodes.size() > 1 && (depth == 1 || tree.nodes.rbegin()[1].nodeKind == TreeNodeKind::RandomSelector))
            def.weight = 2;
    };
    add(TreeNodeKind::RandomSelector, 0);
    for (const std::string_view name : enumNames<TreeNodeKind>) {
        const TreeNodeKind nodeKind = parseEnum<TreeNodeKind>(name).value();
        add(nodeKind, 1);
        if (nodeKind < TreeNodeKind::Subtree) add(TreeNodeKind::Stop, 2);
    }
    expectReadBack(tree);
}

} // namespace
} // namespace ledgehound::write_toml_test
