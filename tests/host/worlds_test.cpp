#include "host/host_fixture.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/fs/embedded_data.hpp>
#include <ledgehound/io/room_file.hpp>

#include <future>

namespace ledgehound::worlds_test {
namespace {

using testing::HasSubstr;

constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();

TEST(HostWorlds, AnotherVersionAndAMissingWorldAreRefused) {
    lh_world* world = nullptr;
    EXPECT_EQ(lh_interface_version(), LH_INTERFACE_VERSION);
    EXPECT_EQ(lh_create(LH_INTERFACE_VERSION + 1, &world), LH_ERROR_VERSION);
    EXPECT_EQ(lh_update(world, nullptr, 0, 0), LH_ERROR_ARGUMENT);
    EXPECT_THAT(lh_message(world), HasSubstr("LH_INTERFACE_VERSION"));
    lh_destroy(world);
    const TestHost closed;
    EXPECT_EQ(lh_reload(closed.world()), LH_ERROR_STATE);
}

TEST(HostWorlds, TheEmbeddedDataIsTheShippedData) {
    Diagnostics diagnostics;
    const DataOptions embedded{.hero = "nimble", .baseFolder = embeddedDataFolder()};
    const DataOptions shipped{.hero = "nimble", .baseFolder = sourcePath("data")};
    EXPECT_TRUE(loadData(embedded, diagnostics).value() == loadData(shipped, diagnostics).value());
    EXPECT_EQ(findRoomFiles(embedded).size(), findRoomFiles(shipped).size());

    const TestHost host;
    const lh_level level{.file = "test_room"};
    host.expectOk(lh_open_level(host.world(), nullptr, &level));
    EXPECT_EQ(host.list(lh_get_enemies).size(), loadRoom("test_room", {shipped}, diagnostics).value().actors.size());
    EXPECT_EQ(lh_save_replay(host.world(), "unused.replay"), LH_ERROR_STATE);
}

TEST(HostWorlds, ATiledLevelIsInItsOwnPixels) {
    const TempFolder folder;
    const std::string file = folder
                                 .write("map.tmx", R"(<map width="9" height="7" tilewidth="8" tileheight="8">
        <objectgroup name="walls"><object y="40" width="72" height="16"/></objectgroup>
        <objectgroup name="who"><object name="hunter" x="28" y="32" width="8" height="8"/></objectgroup></map>)")
                                 .string();
    const TestHost host;
    const lh_options options{.y_down = 1, .origin = {1000, 0}};
    const lh_level level{.file = file.c_str(), .solid = "ground, walls", .cells_per_tile = 2};
    EXPECT_EQ(lh_open_level(host.world(), &options, &level), LH_ERROR_FILE);
    EXPECT_THAT(host.message(), HasSubstr("ground"));
    const lh_level right{.file = file.c_str(), .solid = " walls,", .cells_per_tile = 2};
    host.expectOk(lh_open_level(host.world(), &options, &right));
    EXPECT_FLOAT_EQ(host.enemy().position.x, 1032);
    EXPECT_FLOAT_EQ(host.enemy().position.y, 40);
}

TEST(HostWorlds, AWrongArgumentIsNamedAndChangesNothing) {
    TestHost host{gapHostRows};
    lh_world* const world = host.world();
    const lh_id hunter = host.spawn("hunter", TestHost::at(14, 5));
    const auto expectRefused = [&](lh_result result, lh_result expected, const std::string& words) {
        EXPECT_EQ(result, expected) << words;
        EXPECT_THAT(host.message(), HasSubstr(words));
    };
    const auto update = [&](std::vector<lh_target> targets, double seconds = 1) {
        return lh_update(world, targets.data(), static_cast<std::int32_t>(targets.size()), seconds);
    };
    const lh_target player = TestHost::targetAt(TestHost::at(3, 5));
    expectRefused(update({player}, -1), LH_ERROR_ARGUMENT, "seconds");
    expectRefused(update({player}, notANumber), LH_ERROR_ARGUMENT, "seconds");
    expectRefused(update({player, player}), LH_ERROR_ARGUMENT, "two targets");
    expectRefused(update({{.box = player.box}}), LH_ERROR_ARGUMENT, "id must be from -64 to -1");
    expectRefused(update({{.id = LH_PLAYER}}), LH_ERROR_ARGUMENT, "box is empty");
    expectRefused(update({TestHost::targetAt({notANumber, 0})}), LH_ERROR_ARGUMENT, "must be finite");
    expectRefused(lh_update(world, nullptr, 1, 1), LH_ERROR_ARGUMENT, "targets is NULL");
    expectRefused(lh_spawn(world, "huntr", TestHost::at(3, 5), 1, nullptr), LH_ERROR_NOT_FOUND, "'hunter'");
    expectRefused(lh_spawn(world, "hunter", {0, 0}, 1, nullptr), LH_ERROR_ARGUMENT, "from (-160, 320) to (224, 416)");
    expectRefused(lh_remove(world, LH_PLAYER), LH_ERROR_NOT_FOUND, "no enemy or prop -1");
    const lh_damage healing{.amount = -1};
    expectRefused(lh_damage_actor(world, hunter, &healing), LH_ERROR_ARGUMENT, "amount");
    expectRefused(lh_set_door(world, "gate", 1), LH_ERROR_NOT_FOUND, "no door 'gate'");
    const std::array<std::uint8_t, 2> tiles{LH_TILE_SOLID, 99};
    expectRefused(lh_set_tiles(world, 0, 0, 2, 1, tiles.data()), LH_ERROR_ARGUMENT, "column 1, row 0");
    expectRefused(lh_set_tiles(world, 23, 0, 2, 1, tiles.data()), LH_ERROR_ARGUMENT, "width");
    const lh_terrain huge{.width = 100'000, .height = 100'000};
    expectRefused(lh_open_terrain(world, nullptr, &huge), LH_ERROR_ARGUMENT, "number of tiles");
    const lh_options lost{.data_folder = "no such folder"};
    expectRefused(lh_open_terrain(world, &lost, &host.terrain), LH_ERROR_FILE, "no such data folder");
    std::int32_t count = 0;
    expectRefused(lh_get_enemies(world, nullptr, 0, &count), LH_ERROR_CAPACITY, "there are 1");
    const TempFolder folder;
    expectRefused(lh_save_replay(world, folder.write("notes", "mine").string().c_str()), LH_ERROR_FILE, "notes");
    EXPECT_EQ(folder.read("notes"), "mine");

    const Recording run = host.expectReplayToVerify();
    EXPECT_EQ(run.length(), 0);
    EXPECT_EQ(run.commands.size(), 1U);
}

TEST(HostWorlds, WorldsOnSeveralThreadsDoNotDisturbEachOther) {
    const auto play = [] {
        TestHost host{gapHostRows};
        for (const char* const kind : {"hunter", "shooter", "flyer"}) host.spawn(kind, TestHost::at(14.5F, 5));
        host.targets = {TestHost::targetAt(TestHost::at(8, 5))};
        host.run(3);
        return host.expectReplayToVerify().checksums;
    };
    const auto alone = play();
    std::vector<std::future<std::vector<std::uint32_t>>> others;
    for (int thread = 0; thread < 3; ++thread) others.push_back(std::async(std::launch::async, play));
    for (auto& other : others) EXPECT_EQ(other.get(), alone);
}

} // namespace
} // namespace ledgehound::worlds_test
