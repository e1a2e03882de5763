#include "support/temp_dir.hpp"

#include <ledgehound/core/random.hpp>
#include <ledgehound/io/editing/edit_room.hpp>
#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>

#include <gmock/gmock.h>

namespace ledgehound::save_room_test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

struct SavingRooms : testing::Test {
    TempFolder tempFolder;
    ProjectPaths place{.options = {.data = {{tempFolder.path()}}}};
    Diagnostics diagnostics;
    RoomDef loaded;
    RoomDef wanted;

    void open(const std::filesystem::path& file) {
        place.roomFile = file;
        wanted = loaded = loadRoom(file, place.options, diagnostics).value();
    }
    void start(std::string_view text, const std::string& name = "r.toml") { open(tempFolder.write(name, text)); }
    std::string said() const { return diagnostics.all().empty() ? "" : diagnostics.all().back().text(); }
    /// Once the room that is wanted loads from it.
    PlannedFileChange save() {
        const auto change = planSaveFileChanges(loaded, wanted, place, diagnostics);
        EXPECT_TRUE(change && writeFileChanges({&*change, 1}, diagnostics)) << said();
        const RoomDef expected = wanted;
        open(change.value().file);
        EXPECT_TRUE(editing::isSameRoom(loaded, expected)) << change->after;
        return *change;
    }
};

TEST_F(SavingRooms, RandomEditsLeaveEveryOtherByte) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        const bool bare = seed % 3 == 0;
        const std::string end = random.chance(0.5) ? "\r\n" : "\n";
        std::vector<std::string> rows{"........", "........", "########"};
        std::string x = "3.25";
        const auto text = [&] {
            const std::string grid = rows[0] + end + rows[1] + end + rows[2];
            if (bare) return "P.w" + end + grid;
            return "\xef\xbb\xbf# 洞" + end + "legend = { \"鬼\" = 'guard' }" + end + "grid = ''' " + end + "P.鬼" +
                   end + grid + "''' # 图" + end + "[[actor]] # 甲" + end + "name='甲'" + end + "id = 'walker'" + end +
                   "at = [ " + x + " ,1.0 ]";
        };
        start(text(), bare ? "r.txt" : "r.toml");
        for (int stroke = random.intBetween(0, 12); stroke > 0; --stroke) {
            const int column = random.intBetween(0, 7);
            const int row = random.intBetween(0, 2);
            const int tile = random.intBetween(0, 6);
            wanted.terrain.set(column, 2 - row, static_cast<Tile>(tile));
            rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] = ".#=H^/\\"[tile];
        }
        if (!bare && random.chance(0.5)) {
            x = std::to_string(random.intBetween(0, 7)) + ".75";
            wanted.actors.back().at.x = std::stod(x);
        }
        ASSERT_EQ(save().after, text());
    }
}

TEST_F(SavingRooms, RandomRoomEditsLoadAgain) {
    const std::array<std::string, 4> texts{
        "grid = '''\n#\n  P  w\t\n\n g    h #\n######\n'''\n\n# 甲\n[[actor]]\nid = 'walker'\nat = [1, 1]\npatrol = [\n"
        "  [1, 1], # 左\n  [3, 1]\n]\n\n[[sign]]\ntext = 'a'\nat = [1, 1]\n[[actor]]\nid = 'guard'\nat = [2, 1]\n",
        "actor = [{ id = 'walker', at = [1, 1] }, {id='flyer',at=[2,2],patrol=[[1,1],[2,2],]}]\r\n"
        "grid = \"\"\"\r\n..P.\\\\.w\r\n#######\"\"\"",
        "grid = \"P..w\\n####\"\nactor = [\n  { id = 'walker', at = [1, 1] } # 一\n  , { id = 'guard', at = [1, 1] "
        "}\n]\n",
        "player_at = [1, 1]\ngrid = '''.w.\n###'''"};
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        SCOPED_TRACE(seed);
        Random random{seed};
        start(texts[seed % texts.size()]);
        EXPECT_EQ(save().after, texts[seed % texts.size()]);
        const auto point = [&] {
            return Vec2{random.intBetween(0, 6) + (random.chance(0.8) ? 0.5 : 0.25), 1.0 * random.intBetween(0, 3)};
        };
        for (int round = 0; round < 3; ++round) {
            std::erase_if(wanted.actors, [&](const EnemyPlacement&) { return random.chance(0.2); });
            while (random.chance(0.5))
                wanted.actors.push_back({.id = random.chance(0.7) ? "hunter" : "imp", .at = point()});
            for (EnemyPlacement& actor : wanted.actors) {
                if (random.chance(0.3)) actor.at = point();
                if (random.chance(0.3)) actor.patrol.resize(static_cast<std::size_t>(random.intBetween(0, 3)), point());
            }
            if (random.chance(0.3)) wanted.playerStart = point();
            if (random.chance(0.3))
                wanted.signs.resize(static_cast<std::size_t>(random.intBetween(0, 2)), {"牌", point()});
            while (random.chance(0.8))
                wanted.terrain.set(random.intBetween(0, wanted.terrain.width - 1),
                                   random.intBetween(0, wanted.terrain.height - 1),
                                   static_cast<Tile>(random.intBetween(0, 6)));
            save();
        }
    }
}

TEST_F(SavingRooms, ALetterMovesUntilItNeedsATable) {
    start("grid = '''\nP.w.\n####\n'''\n");
    wanted.actors[0].at.x += 1;
    EXPECT_EQ(save().after, "grid = '''\nP..w\n####\n'''\n");
    wanted.actors[0].patrol = {{1, 1}, {3, 1}};
    EXPECT_EQ(save().after,
              "grid = '''\nP...\n####\n'''\n\n[[actor]]\nid = \"walker\"\nat = [3.5, 1]\npatrol = [[1, 1], [3, 1]]\n");
    wanted.actors.clear();
    EXPECT_EQ(save().after, "grid = '''\nP...\n####\n'''\n");
}

TEST_F(SavingRooms, PatrolPointsKeepTheirComments) {
    start("grid = '.'\n[[actor]]\nid = 'walker'\nat = [1, 1]\npatrol = [\n  [1, 1], # left\n  [3, 1] # right\n]\n");
    wanted.actors[0].patrol = {{2, 1}, {3, 1}, {4, 1}};
    EXPECT_THAT(save().after, EndsWith("patrol = [\n  [2, 1], # left\n  [3, 1], # right\n  [4, 1]\n]\n"));
}

TEST_F(SavingRooms, AGridThatNeedsMoreBecomesANewFileOverNoOther) {
    tempFolder.write("r.toml", "# Something else.\n");
    start("P.w\n###\n", "r.txt");
    wanted.actors[0].facing = Facing::Right;
    EXPECT_EQ(save().file, tempFolder.path() / "r_2.toml");
    EXPECT_EQ(tempFolder.read("r.txt"), "P.w\n###\n");
    EXPECT_EQ(tempFolder.read("r.toml"), "# Something else.\n");
}

TEST_F(SavingRooms, ATiledMapIsLeftAlone) {
    const std::string map = R"(<map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1"/>
<layer name="solid" width="3" height="3"><data encoding="csv">0,0,0,0,0,0,1,1,1</data></layer></map>)";
    start(map, "cave.tmx");
    wanted.terrain.set(2, 1, Tile::Ladder);
    EXPECT_EQ(save().file, tempFolder.path() / "cave.toml");
    EXPECT_EQ(tempFolder.read("cave.tmx"), map);
}

TEST_F(SavingRooms, ABuiltInRoomIsCopiedToTheDataFolderWithOneCellChanged) {
    for (const auto& file : listFolder(builtInDataFolder() / "rooms", diagnostics)) {
        open(file);
        wanted.terrain.set(0, 0, Tile::Ladder);
        const PlannedFileChange change = save();
        EXPECT_EQ(change.file, findRoom(file.stem(), place.options, diagnostics));
        std::string original = readBytes(file, diagnostics).value();
        original.at(static_cast<std::size_t>(std::ranges::mismatch(original, change.after).in1 - original.begin())) =
            'H';
        EXPECT_EQ(change.after, original);
    }
}

TEST_F(SavingRooms, AnOutsideChangeOrABrokenRoomIsRefused) {
    start("grid = '..'\n");
    wanted.actors.push_back({.id = "walker", .spawnsAfterDeathsOf = {"nobody"}});
    EXPECT_FALSE(planSaveFileChanges(loaded, wanted, place, diagnostics));
    EXPECT_THAT(said(), HasSubstr("no actor is called 'nobody'"));
    tempFolder.write("r.toml", "grid = '.#'\n");
    EXPECT_FALSE(planSaveFileChanges(loaded, loaded, place, diagnostics));
    EXPECT_THAT(said(), HasSubstr("has changed since"));
}

} // namespace
} // namespace ledgehound::save_room_test
