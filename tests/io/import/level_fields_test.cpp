#include "io/import/level_fixture.hpp"

#include <ledgehound/defs/room/scenery.hpp>
#include <ledgehound/io/fs/paths.hpp>

/// The fields of Tiled and LDtk that change collision, placement or what is drawn.
namespace ledgehound::level_fields_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct LevelFields : LevelImportTest {
    const std::string floor = layer("Ground", "0,0,0,1,1,1");
    std::string told;

    LevelFields() {
        options.data.importOptions.logImportDecision = [this](std::string_view line) {
            told.append(line).append("\n");
        };
        std::filesystem::copy_file(builtInAssetsFolder() / "sprites/hunter.png", tempFolder.path() / "art.png");
    }

    static std::string mapWith(std::string_view tileset, std::string_view layers, std::string_view attributes = "") {
        return fmt::format(R"(<map width="3" height="2" tilewidth="16" tileheight="16" {}>{}</tileset>{}</map>)",
                           attributes, tileset, layers);
    }
    static constexpr std::string_view pictures =
        R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="art.png" trans="ff00ff"/>)";

    static std::string project(std::string_view definitions, std::string_view layers) {
        return fmt::format(R"({{"defaultGridSize":16,"defs":{{{}}},
            "levels":[{{"identifier":"A","pxWid":24,"pxHei":16,"layerInstances":[{}]}}]}})",
                           definitions, layers);
    }
};

TEST_F(LevelFields, ANameOfDecorationOrOfHarmlessnessMakesNoHazard) {
    for (const char* const name : {"Lava background (decor)", "non-lethal", "lava_bg", "NoSpikes", "Spike warning",
                                   "Lava (no damage)", "not a hazard", "Ornamental spikes"})
        EXPECT_EQ(read("map.tmx", tmx(floor + layer(name, "1,0,0,0,0,0"))), "...\n###\n") << name;
    for (const char* const name : {"Lava", "lethal", "FloorSpikes", "Not safe: spikes"})
        EXPECT_TRUE(Terrain{open("map.tmx", tmx(floor + layer(name, "1,0,0,0,0,0"))).value().terrain}.contains(
            TerrainMaterial::Hazard, {0.5, 1.25}))
            << name;
}

TEST_F(LevelFields, ANameOfDecorationTakesAwayNoGroundAndNoLadder) {
    EXPECT_EQ(read("map.tmx", tmx("<group name='Scenery'>" + floor + layer("Ladders BG", "1,0,0,0,0,0") + "</group>")),
              "H..\n###\n");
}

TEST_F(LevelFields, AnObjectCalledPlayerBeatsOneCalledSpawn) {
    const std::string objects =
        R"(<objectgroup><object name="spawn" x="8" y="16"/><object name="Player" x="40" y="16"/></objectgroup>)";
    EXPECT_EQ(open("map.tmx", tmx(floor + objects)).value().playerStart, (Vec2{2.5, 1}));
}

TEST_F(LevelFields, LayersThatGaveNoTerrainAreListed) {
    open("map.tmx", tmx(floor + layer("Ledges", "1,0,0,0,0,0")));
    EXPECT_THAT(told, HasSubstr("no terrain from 'Ledges'\n"));
}

TEST_F(LevelFields, ATilesShapeHasItsOwnClassAndIsFlippedWithIt) {
    const std::string_view tiles = R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
        <tile id="1"><objectgroup><object class="one_way" width="16" height="16"/></objectgroup></tile>
        <tile id="2" class="spikes"><objectgroup><object y="10" width="16" height="6"/></objectgroup></tile>)";
    const RoomDef room = open("map.tmx", mapWith(tiles, layer("Ground", "2,0,1073741827,1,1,1"))).value();
    EXPECT_EQ(formatGrid(room.terrain), "=.^\n###\n");
    EXPECT_TRUE(Terrain{room.terrain}.contains(TerrainMaterial::Hazard, {2.5, 1.8}));
    EXPECT_FALSE(Terrain{room.terrain}.contains(TerrainMaterial::Hazard, {2.5, 1.5}));
}

TEST_F(LevelFields, ALargeTileFillsOneCellOnlyIfItsTilesetSays) {
    const auto gridWith = [&](std::string_view attribute) {
        const std::string tiles = fmt::format(R"(<tileset firstgid="1" tilewidth="32" tileheight="32" {}>)", attribute);
        return read("map.tmx", mapWith(tiles, layer("Ground", "0,0,0,1,0,0")));
    };
    EXPECT_EQ(gridWith(""), "##.\n##.\n");
    EXPECT_EQ(gridWith(R"(tilerendersize="grid")"), "...\n#..\n");
}

TEST_F(LevelFields, AnInfiniteMapKeepsALayerThatIsMoved) {
    EXPECT_EQ(read("map.tmj", R"({"infinite":true,"tilewidth":8,"tileheight":8,
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8}],"layers":[{"type":"tilelayer","offsety":16,
        "chunks":[{"x":0,"y":0,"width":2,"height":2,"data":[1,0,1,1]}]}]})"),
              "#.\n##\n");
}

TEST_F(LevelFields, PicturesKeepTheirOrderOpacityTransparentColourAndAnimation) {
    const std::string tiles = std::string{pictures} + R"(<tile id="0"><animation>
        <frame tileid="1" duration="100"/><frame tileid="2" duration="150"/></animation></tile>)";
    const std::string layers = R"(<imagelayer parallaxx="0.5" repeatx="1"><image source="art.png"/></imagelayer>
        <group opacity="0.5">)" +
                               floor + "</group>";
    const Scenery scenery = *open("map.tmx", mapWith(tiles, layers, R"(renderorder="left-up")")).value().scenery;
    ASSERT_EQ(scenery.layers.size(), 2U);
    EXPECT_EQ(scenery.layers[0].scrolling.parallax, (Vec2{0.5, 1}));
    EXPECT_TRUE(scenery.layers[0].scrolling.repeatX);
    EXPECT_EQ(scenery.layers[1].instances.at(0).centre, (Vec2{2.5, 0.5}));
    const Scenery::Sprite& tile = scenery.layers[1].sprites.at(0);
    EXPECT_EQ(tile.tint.alpha, 128);
    // The tileset gives no width, so its image is measured.
    EXPECT_EQ(tile.frames.at(1).source, (Box{{32, 0}, {48, 16}}));
    EXPECT_EQ(tile.frames.at(1).end, 0.25);
    EXPECT_EQ(tile.frames.at(1).colorKey, Color::fromHex(0xff00ff));
}

TEST_F(LevelFields, AnEffectThatIsNotDrawnGetsAWarning) {
    open("map.tmx", mapWith(pictures, floor + R"(<objectgroup><object><text>Hello</text></object></objectgroup>)"));
    EXPECT_THAT(diagnostics.all().back().text(), HasSubstr("warning: text objects are not drawn"));
}

TEST_F(LevelFields, ATallHeroSuggestsAScaleThatShrinksTheLevel) {
    const std::string map = tmx(R"(<objectgroup><object class="Collision" y="64" width="96" height="32"/>
        <object class="Player" x="16" y="32" width="16" height="32"/></objectgroup>)",
                                R"(width="6" height="6")");
    open("map.tmx", map);
    EXPECT_THAT(told, HasSubstr("try --scale 2"));
    options.data.importOptions.cellsPerTile = 2;
    EXPECT_EQ(read("map.tmx", map), "...\n...\n###\n");
    EXPECT_EQ(open("map.tmx", map).value().playerStart, (Vec2{0.75, 1}));
}

TEST_F(LevelFields, AnActorOutsideTheLevelGetsAWarning) {
    open("map.tmx", tmx(floor + R"(<objectgroup><object class="hunter" x="900" y="8"/></objectgroup>)"));
    EXPECT_THAT(diagnostics.all().back().text(), HasSubstr("outside the level"));
}

TEST_F(LevelFields, AnIntGridValueHasTheNameOfItsGroup) {
    const std::string_view definitions = R"("layers":[{"uid":1,"intGridValuesGroups":[{"uid":4,"identifier":"Solid"}],
        "intGridValues":[{"value":1,"identifier":"grass","groupUid":4},{"value":2,"identifier":"ice","groupUid":4},
        {"value":3,"identifier":"water"}]}])";
    EXPECT_EQ(read("world.ldtk", project(definitions, R"({"__identifier":"Map","__type":"IntGrid","layerDefUid":1,
        "__gridSize":8,"__cWid":3,"__cHei":2,"intGridCsv":[2,0,3,1,1,1]})")),
              "#..\n###\n");
    EXPECT_THAT(told, AllOf(HasSubstr("value 3 ('water')"), Not(HasSubstr("ice"))));
}

TEST_F(LevelFields, AnLdtkTileLayerHasItsOwnGridAndOffset) {
    EXPECT_EQ(read("world.ldtk", project("", R"({"__identifier":"Ground","__type":"Tiles","__gridSize":8,
        "__pxTotalOffsetX":8,"gridTiles":[{"px":[0,8]},{"px":[8,8]}]})")),
              "...\n.##\n");
}

} // namespace
} // namespace ledgehound::level_fields_test
