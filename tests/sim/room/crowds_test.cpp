#include "support/paths.hpp"
#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/room/crowds.hpp>

#include <gmock/gmock.h>

#include <algorithm>

namespace ledgehound::crowds_test {
namespace {

using testing::HasSubstr;

RoomDef tiersWith(CrowdDef crowd) {
    RoomDef room = roomFromGrid(R"(
        ....................
        ..====..............
        ....................
        P........../#\..^^..
        ########..##########)");
    room.crowds = {std::move(crowd)};
    return room;
}

std::string faultsOf(const RoomDef& room) {
    Diagnostics diagnostics;
    check(Content{testData(), room}, {}, diagnostics);
    return diagnostics.all().empty() ? "" : diagnostics.all().front().text();
}

TEST(Crowds, StandEvenlyOnTheSafeFloorsOfTheirArea) {
    TestWorld world{tiersWith({.id = "hunter", .count = 1000, .from = {20, 5}, .to = {2, 0}})};
    const Terrain& terrain = world.simulation().atlas().terrain();
    const std::vector<Enemy>& enemies = world.state().enemies;
    ASSERT_EQ(enemies.size(), 1000U);
    for (const Enemy& enemy : enemies) {
        ASSERT_TRUE(terrain.fits(enemy.body.box()) && enemy.body.grounded()) << enemy.body.position;
        ASSERT_FALSE(terrain.overlaps(enemy.body.box(), {TerrainMaterial::Hazard})) << enemy.body.position;
        ASSERT_GE(enemy.body.position.x, 2);
    }
    const auto countIn = [&](const Box& area) {
        return static_cast<double>(
            std::ranges::count_if(enemies, [&](const Enemy& enemy) { return area.contains(enemy.body.position); }));
    };
    EXPECT_GT(countIn({{2, 3}, {6, 5}}), 200);
    EXPECT_NEAR(countIn({{2, 3}, {6, 5}}), countIn({{2, 0}, {6, 2}}), 5);
}

TEST(Crowds, AreLeftOutWithTheRoomsOtherEnemies) {
    EXPECT_TRUE(TestWorld(tiersWith({.id = "hunter", .to = {20, 5}}), {}, {.placed = false}).state().enemies.empty());
}

TEST(Crowds, AreAllAwakeOnlyIfTheRoomSays) {
    RoomDef room = tiersWith({.id = "hunter", .count = 50, .to = {20, 5}});
    for (const bool allEnemiesActive : {false, true}) {
        room.allEnemiesActive = allEnemiesActive;
        TestWorld world{room, [](Data& data) { data.game.maxActiveEnemies = 15; }};
        world.run(1);
        EXPECT_EQ(std::ranges::count(world.state().enemies, true, &Enemy::active), allEnemiesActive ? 50 : 15);
    }
}

TEST(Crowds, AreRefusedWhereTheyAreWritten) {
    const TempFolder tempFolder;
    Diagnostics diagnostics;
    const auto file =
        tempFolder.write("r.toml", "grid = '.P.'\n[[crowd]]\nid = 'hunter'\nfrom = [0, 0]\nto = [3, 1]\n");
    EXPECT_THAT(faultsOf(loadRoom(file, {}, diagnostics).value()), HasSubstr("r.toml:3:6: error: no floor"));
    EXPECT_THAT(faultsOf(tiersWith({.id = "huntr", .to = {20, 5}})), HasSubstr("did you mean 'hunter'"));
    RoomDef room = tiersWith({.id = "hunter", .count = maxCrowdMembers, .to = {20, 5}});
    EXPECT_EQ(faultsOf(room), "");
    room.crowds.push_back({.id = "walker", .count = 1, .to = {20, 5}});
    EXPECT_THAT(faultsOf(room), HasSubstr("at most"));
}

TEST(Crowds, TheHordeIsTenThousandHunters) {
    const UseShippedData useShippedData;
    Diagnostics diagnostics;
    TestWorld world{loadRoom("horde", {}, diagnostics).value()};
    world.run(1);
    const ArchetypeId hunter = testData().findEnemy("hunter");
    EXPECT_EQ(std::ranges::count_if(world.state().enemies,
                                    [&](const Enemy& enemy) { return enemy.kind == hunter && enemy.active; }),
              10'000);
}

TEST(ActiveBrains, NoneIsFrozenByDefaultAndUnderALimitAFighterGoesFirst) {
    RoomDef room = roomFromGrid(R"(
        .....P......h.
        ##############
        #............#
        ##############)");
    room.crowds = {{.id = "walker", .count = 30, .from = {3, 0}, .to = {8, 2}}};
    for (const int limit : {testData().game.maxActiveEnemies, 3}) {
        TestWorld world{room, [&](Data& data) {
                            data.game.maxActiveEnemies = limit;
                            enemyById(data, "walker").senses.needsSight = true;
                        }};
        EXPECT_TRUE(world.runUntil(ofActor(firstEnemyId, attackEvent(AttackPhase::Active)))) << limit;
        EXPECT_EQ(std::ranges::count(world.state().enemies, true, &Enemy::active), limit == 3 ? 3 : 31);
    }
}

} // namespace
} // namespace ledgehound::crowds_test
