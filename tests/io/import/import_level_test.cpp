#include "io/import/level_fixture.hpp"

#include <ledgehound/defs/room/scenery.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

namespace ledgehound::import_level_test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string ground = layer("Ground", "0,0,0,1,1,1");

TEST_F(LevelImportTest, EveryEncodingGivesTheSameGrid) {
    const auto packed = [](std::string_view how, std::string_view data) {
        return layer("Ground", data, fmt::format(R"(encoding="base64" compression="{}")", how));
    };
    for (const std::string& written :
         {layer("Ground", "0,0,1,\n1,2,1\n"),
          layer("Ground", R"(<tile/><tile/><tile gid="1"/><tile gid="1"/><tile gid="2"/><tile gid="1"/>)", ""),
          packed("", "AAAAAAAAAAABAAAAAQAAAAIAAAABAAAA"), packed("zlib", "eJxjYIAARihmgtIAAEgABg=="),
          packed("gzip", "H4sIAAAAAAACA2NggABGKGaC0gDGd5VsGAAAAA=="),
          packed("zstd", "KLUv/SAYwQAAAAAAAAAAAAABAAAAAQAAAAIAAAABAAAA")})
        EXPECT_EQ(read("map.tmx", tmx(written)), "..#\n#^#\n") << written;
}

TEST_F(LevelImportTest, AFlipAlsoFlipsATilesShape) {
    const Terrain terrain{open("map.tmx", tmx(layer("Ground", "3,0,2147483651,1,1,1"))).value().terrain};
    EXPECT_TRUE(terrain.contains(TerrainMaterial::Solid, {0.8, 1.5}));
    EXPECT_FALSE(terrain.contains(TerrainMaterial::Solid, {0.2, 1.5}));
    EXPECT_TRUE(terrain.contains(TerrainMaterial::Solid, {2.2, 1.5}));
    EXPECT_FALSE(terrain.contains(TerrainMaterial::Solid, {2.8, 1.5}));
}

TEST_F(LevelImportTest, LayersInheritTheirGroupsNameAndOffset) {
    EXPECT_EQ(read("map.tmx",
                   tmx(ground + R"(<group name="Ladders" offsetx="16">)" + layer("a", "1,0,0,0,0,0") + "</group>")),
              ".H.\n###\n");
}

TEST_F(LevelImportTest, AnInfiniteMapIsAsLargeAsWhatIsInIt) {
    EXPECT_EQ(read("map.tmj", R"({"infinite":true,"width":99,"height":99,"tilewidth":8,"tileheight":8,
        "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8}],
        "layers":[{"type":"tilelayer","name":"x","chunks":[{"x":-4,"y":-2,"width":3,"height":2,"data":[0,1,0,0,1,1]}]}]})"),
              "#.\n##\n");
}

TEST_F(LevelImportTest, ObjectsTurnAndInheritFromTemplates) {
    tempFolder.write("foe.tx", R"(<template><object type="Hunter" width="8" height="8"/></template>)");
    const RoomDef room = open("map.tmx", tmx(R"(<objectgroup name="Collision">
        <object x="48" y="16" width="16" height="48" rotation="90"/></objectgroup>
        <objectgroup><object template="foe.tx" x="36" y="8"/><object class="Player" x="8" y="20"><point/></object></objectgroup>)"))
                             .value();
    EXPECT_EQ(formatGrid(room.terrain), "...\n###\n");
    ASSERT_EQ(room.actors.size(), 1);
    EXPECT_EQ(room.actors[0].id, "hunter");
    EXPECT_EQ(room.actors[0].at, (Vec2{2.5, 1}));
    EXPECT_EQ(room.playerStart, (Vec2{0.5, 1}));
}

TEST_F(LevelImportTest, AnAmbiguousMapListsItsLayersAndAFlagSettlesIt) {
    const std::string map = tmx(layer("one", "1,0,0,0,0,0") + layer("two", "0,0,0,1,1,0"));
    EXPECT_THAT(read("map.tmx", map), AllOf(HasSubstr("--solid"), HasSubstr("'one', 'two'")));
    options.data.importOptions = {.solidLabels = {"TWO"}, .oneWayLabels = {"one"}};
    EXPECT_EQ(read("map.tmx", map), "=..\n##.\n");
}

TEST_F(LevelImportTest, ItsOwnTilesAreKeptOnlyIfTheImageIsThere) {
    const std::string map = R"(<map width="3" height="2" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" columns="2" spacing="1"><image source="art.png"/></tileset>)" +
                            layer("Ground", "0,0,0,4,0,0") + "</map>";
    EXPECT_EQ(open("map.tmx", map).value().scenery, nullptr);
    EXPECT_THAT(diagnostics.all().back().text(), AllOf(HasSubstr("warning"), HasSubstr("art.png")));
    tempFolder.write("art.png", "");
    const Scenery::Layer drawn = open("map.tmx", map).value().scenery->layers.at(0);
    EXPECT_EQ(drawn.sprites.at(0).frames.at(0).source, (Box{{17, 17}, {33, 33}}));
    EXPECT_EQ(Box::fromCentre(drawn.instances.at(0).centre, drawn.sprites.at(0).size), (Box{{0, 0}, {1, 1}}));
}

TEST_F(LevelImportTest, LdtkReadsOnlyTheLevelAskedFor) {
    tempFolder.write("b.ldtkl", R"({"layerInstances":[
        {"__identifier":"Things","__type":"Entities","entityInstances":[{"__identifier":"Hero","px":[4,8],"__pivot":[0.5,1],"width":8,"height":8}]},
        {"__identifier":"Grid","__type":"IntGrid","layerDefUid":7,"__gridSize":8,"__cWid":3,"__cHei":2,"intGridCsv":[0,2,3,1,1,1]}]})");
    const std::string_view project = R"({"levels":[],"defs":{"layers":[{"uid":7,"intGridValues":[
        {"value":3,"identifier":"Ladder"},{"value":1,"identifier":"Wall"},{"value":2,"identifier":"Platform"}]}]},
        "worlds":[{"levels":[{"identifier":"A","layerInstances":null,"externalRelPath":"gone.ldtkl"},
        {"identifier":"B","pxWid":24,"pxHei":16,"layerInstances":null,"externalRelPath":"b.ldtkl"}]}]})";
    EXPECT_THAT(read("world.ldtk", project), HasSubstr("gone.ldtkl"));
    options.data.importOptions.levelName = "C";
    EXPECT_THAT(read("world.ldtk", project), HasSubstr("--level can be A, B"));
    options.data.importOptions.levelName = "B";
    EXPECT_EQ(read("world.ldtk", project), ".=H\n###\n");
    EXPECT_EQ(open("world.ldtk", project).value().playerStart, (Vec2{0.5, 1}));
}

TEST_F(LevelImportTest, ABadMapGetsItsPlaceAndCause) {
    EXPECT_THAT(read("map.tmx", tmx(ground).substr(0, 120)), AllOf(HasSubstr("map.tmx:3:"), HasSubstr("cut short")));
    EXPECT_THAT(read("map.tmj", "{\n\"layers\": [1,"), AllOf(HasSubstr("map.tmj:2:"), HasSubstr("cut short")));
    EXPECT_THAT(read("map.json", R"({"name":"a package"})"), HasSubstr("neither a Tiled map nor"));
    EXPECT_THAT(read("map.tmx", "####"), HasSubstr("neither XML nor JSON"));
    EXPECT_THAT(read("map.json", "{\"a\":" + std::string(100, '[')), HasSubstr("nests"));
    EXPECT_THAT(read("map.tmx", tmx(R"(<tileset firstgid="9" source="map.tmx"/>)")),
                AllOf(HasSubstr("map.tmx:6:"), HasSubstr("includes itself")));
    EXPECT_THAT(read("map.tmx", tmx(R"(<tileset firstgid="9" source="gone.tsx"/>)")),
                HasSubstr("gone.tsx', which is missing"));
    EXPECT_THAT(read("map.tmx", tmx(ground, R"(width="3" height="2" orientation="isometric")")),
                HasSubstr("isometric"));
    EXPECT_THAT(read("map.tmx", tmx(ground, R"(width="90000" height="2")")), HasSubstr("limits"));
    EXPECT_THAT(read("map.tmx", tmx(layer("Ground", "1,1"))), HasSubstr("has 2 tiles"));
    EXPECT_THAT(read("map.tmx", tmx(layer("Ground", "eNrtwQENAAAAwqD3T20PBxQAAAAAAAAAAPwbIygAAQ==",
                                          R"(encoding="base64" compression="zlib")"))),
                HasSubstr("does not unpack to its 6 tiles"));
}

TEST_F(LevelImportTest, ATilesIdMustBeANumber) {
    for (const std::string_view id : {"nan", "inf", "-inf", "1e999", "stone"})
        EXPECT_THAT(read("map.tmx", tmx(layer("Ground", fmt::format("\n<tile/><tile gid='{}'/>", id), ""))),
                    HasSubstr(fmt::format("map.tmx:7:8: error: gid must be a number, not '{}'", id)));
}

TEST_F(LevelImportTest, AColumnCountsCharacters) {
    const auto faultAfter = [&](std::string_view name) {
        return read("map.tmx", tmx(layer(name, "<tile gid='x'/>", "")));
    };
    EXPECT_THAT(faultAfter("ab"), HasSubstr("map.tmx:6:46:"));
    EXPECT_THAT(faultAfter("地面"), HasSubstr("map.tmx:6:46:"));
}

} // namespace
} // namespace ledgehound::import_level_test
