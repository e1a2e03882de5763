#include "host/host_fixture.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/sim/history/what_if.hpp>

namespace ledgehound::changes_test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Empty if there is no route.
std::vector<std::string> routeMoves(const TestHost& host, const char* kind = "hunter") {
    std::array<lh_route_step, 16> steps{};
    std::int32_t count = 0;
    lh_find_route(host.world(), kind, TestHost::at(20, 5), TestHost::at(3, 5), steps.data(), 16, &count);
    std::vector<std::string> moves;
    for (const lh_route_step& step : std::span{steps}.first(static_cast<std::size_t>(count)))
        moves.emplace_back(step.move);
    return moves;
}

TEST(HostChanges, DamageInterruptsPushesAndKillsOnce) {
    TestHost host{flatHostRows};
    const lh_id hunter = host.spawn("hunter", TestHost::at(12, 5));
    host.targets = {TestHost::targetAt(TestHost::at(2, 5))};
    host.run(0.1);
    const lh_actor before = host.enemy();
    lh_damage damage{.source = LH_PLAYER, .amount = 1, .knockback = 160, .poise_damage = 100};
    host.expectOk(lh_damage_actor(host.world(), hunter, &damage));
    EXPECT_EQ(host.enemy().hp, before.hp - 1);
    host.run(0.1);
    EXPECT_STREQ(host.enemy().animation, "hurt");
    EXPECT_GT(host.enemy().position.x, before.position.x + 8);

    damage.amount = 1000;
    for (int blow = 0; blow < 3; ++blow) host.expectOk(lh_damage_actor(host.world(), hunter, &damage));
    EXPECT_EQ(host.enemy().hp, 0);
    EXPECT_EQ(host.enemy().state, LH_STATE_DEAD);
    host.run(10);
    EXPECT_EQ(host.countEvents(LH_EVENT_DAMAGED), 2);
    EXPECT_EQ(host.countEvents(LH_EVENT_DIED), 1);
    EXPECT_EQ(host.countEvents(LH_EVENT_LOOT), 1);
    EXPECT_THAT(host.list(lh_get_enemies), IsEmpty());
    EXPECT_EQ(lh_damage_actor(host.world(), hunter, &damage), LH_ERROR_NOT_FOUND);
    host.expectReplayToVerify();
}

TEST(HostChanges, AnAreaHitsFoesAndAShieldStopsWhatComesFromTheFront) {
    const TempFolder folder;
    folder.write("enemies/shield.toml", "[move]\nkind = 'still'\n[guard]\narc = 120");
    folder.write("enemies/friend.toml", "[move]\nkind = 'still'\n[brain]\nteam = 'player'");
    TestHost host{flatHostRows, folder.path().string()};
    for (const char* const kind : {"shield", "friend"}) host.spawn(kind, TestHost::at(12, 5));
    host.spawn("shield", TestHost::at(20, 5));
    const lh_box area{TestHost::at(11, 3), TestHost::at(13, 5)};
    const auto lostHp = [&](float direction) {
        const lh_damage damage{.source = LH_PLAYER, .amount = 1, .direction = {direction, 0}};
        host.expectOk(lh_damage_area(host.world(), area, &damage));
        std::vector<float> lost;
        for (const lh_actor& enemy : host.list(lh_get_enemies)) lost.push_back(enemy.max_hp - enemy.hp);
        return lost;
    };
    EXPECT_THAT(lostHp(1), testing::ElementsAre(0, 0, 0));
    EXPECT_THAT(lostHp(-1), testing::ElementsAre(1, 0, 0));
    host.run(0.1);
    EXPECT_EQ(host.countEvents(LH_EVENT_GUARDED), 1);
    host.expectReplayToVerify();
}

TEST(HostChanges, APropIsKnockedAwayAndTurns) {
    const TempFolder folder;
    folder.write("props/ball.toml", "[body]\nshape = 'circle'\nsize = [1, 1]\n[health]\nhp = 100");
    TestHost host{flatHostRows, folder.path().string()};
    const lh_id ball = host.spawn("prop.ball", TestHost::at(5, 5));
    host.run(1);
    EXPECT_NEAR(host.list(lh_get_props).at(0).position.y, TestHost::at(5, 5).y, 0.5);
    const lh_damage damage{.amount = 1, .direction = {1, 0}};
    host.expectOk(lh_damage_actor(host.world(), ball, &damage));
    host.run(0.1);
    const lh_actor rolled = host.list(lh_get_props).at(0);
    EXPECT_EQ(rolled.id, ball);
    EXPECT_GT(rolled.position.x, TestHost::at(5.5F, 5).x);
    // With y downward, a roll to the right is from +x toward +y.
    EXPECT_GT(rolled.angle, 0.2);
    host.expectOk(lh_remove(host.world(), ball));
    host.run(0.1);
    EXPECT_THAT(host.list(lh_get_props), IsEmpty());
    host.expectReplayToVerify();
}

TEST(HostChanges, RoutesFollowTilesShapesAndDoors) {
    const std::array doors{lh_door{"gate", {TestHost::at(6, -20), TestHost::at(7, 5)}, 1}};
    TestHost host{gapHostRows, "", doors};
    host.spawn("hunter", TestHost::at(20, 5));
    EXPECT_THAT(routeMoves(host), testing::ElementsAre("walk", "jump", "walk"));
    EXPECT_THAT(routeMoves(host, "flyer"), testing::AllOf(Not(IsEmpty()), testing::Each("fly")));
    host.run(0.1);

    const std::array<std::uint8_t, 3> bridge{LH_TILE_SOLID, LH_TILE_SOLID, LH_TILE_SOLID};
    host.expectOk(lh_set_tiles(host.world(), 10, 5, 3, 1, bridge.data()));
    EXPECT_THAT(routeMoves(host), testing::ElementsAre("walk"));
    host.expectOk(lh_set_door(host.world(), "gate", 0));
    EXPECT_THAT(routeMoves(host), IsEmpty());
    EXPECT_THAT(host.message(), HasSubstr("no route"));
    host.run(0.1);
    EXPECT_EQ(host.countEvents(LH_EVENT_DOOR), 1);

    const std::array segment{TestHost::at(10, 5), TestHost::at(13, 5)};
    const lh_shape plank{segment.data(), 2, 0, LH_MATERIAL_ONE_WAY};
    host.terrain.shapes = &plank;
    host.terrain.shape_count = 1;
    host.terrain.door_count = 0;
    host.expectOk(lh_set_terrain(host.world(), &host.terrain));
    EXPECT_THAT(routeMoves(host), testing::ElementsAre("walk"));
    host.run(0.1);
    host.expectReplayToVerify();
}

TEST(HostChanges, ASnapshotRepeatsTheRunAndTheRecordingFollowsItBackAndForward) {
    TestHost host{gapHostRows};
    for (const char* const kind : {"hunter", "shooter", "flyer"}) host.spawn(kind, TestHost::at(14.5F, 5));
    host.targets = {TestHost::targetAt(TestHost::at(8, 5))};
    host.run(0.5, 70);
    std::int32_t early = 0;
    std::int32_t late = 0;
    host.expectOk(lh_take_snapshot(host.world(), &early));
    host.run(3, 70);
    host.expectOk(lh_take_snapshot(host.world(), &late));
    const auto first = host.expectReplayToVerify().checksums;
    const float x = host.enemy().position.x;

    host.expectOk(lh_restore_snapshot(host.world(), early));
    host.run(3, 70);
    EXPECT_EQ(host.expectReplayToVerify().checksums, first);

    host.expectOk(lh_restore_snapshot(host.world(), early));
    const std::uint8_t hole = LH_TILE_EMPTY;
    host.expectOk(lh_set_tiles(host.world(), 14, 5, 1, 1, &hole));
    host.expectOk(lh_remove(host.world(), host.enemy().id));
    host.run(1);
    EXPECT_NE(host.expectReplayToVerify().checksums, first);
    host.expectOk(lh_restore_snapshot(host.world(), late));
    EXPECT_EQ(host.enemy().position.x, x);
    EXPECT_EQ(host.expectReplayToVerify().checksums, first);

    host.expectOk(lh_drop_snapshot(host.world(), late));
    EXPECT_EQ(lh_restore_snapshot(host.world(), late), LH_ERROR_NOT_FOUND);
}

TEST(HostChanges, SavedDataIsNoticedAndReloadedAndABadFileChangesNothing) {
    const TempFolder folder;
    folder.write("enemies/imp.toml", "extends = 'hunter'\n[health]\nhp = 10");
    TestHost host{flatHostRows, folder.path().string()};
    host.spawn("imp", TestHost::at(12, 5));
    const char* const kind = host.enemy().kind;
    std::int32_t snapshot = 0;
    host.expectOk(lh_take_snapshot(host.world(), &snapshot));
    const auto countNotices = [&] {
        int notices = 0;
        for (std::int32_t poll = 0, changed = 0; poll < 4; ++poll, notices += changed)
            host.expectOk(lh_poll_files(host.world(), &changed));
        return notices;
    };
    EXPECT_EQ(countNotices(), 0);

    folder.write("enemies/imp.toml", "extends = 'hunter'\n[health]\nhp = 250");
    folder.write("enemies/aardvark.toml", "");
    EXPECT_EQ(countNotices(), 1);
    host.expectOk(lh_reload(host.world()));
    EXPECT_EQ(host.enemy().max_hp, 250);
    EXPECT_STREQ(kind, "imp");

    folder.write("enemies/imp.toml", "extends = 'hunter'\n[health]\nhp = 'lots'");
    EXPECT_EQ(lh_reload(host.world()), LH_ERROR_FILE);
    EXPECT_THAT(host.message(), HasSubstr("imp.toml:3:6: error: "));
    host.run(0.1);
    host.expectOk(lh_restore_snapshot(host.world(), snapshot));
    EXPECT_EQ(host.enemy().max_hp, 250);
    host.run(0.1);
    host.expectReplayToVerify();
}

TEST(HostChanges, ARemovedKeeperOpensItsGateAndAReloadedLevelOutlastsASnapshot) {
    const TempFolder folder;
    const std::string room =
        "grid = '''\n......\n......\n######'''\n[[actor]]\nid = 'walker'\nname = 'keeper'\nat = [2, 1]\n"
        "[[door]]\nname = 'gate'\nat = [5, 1]\nopens_after = ['keeper']\n";
    const std::string file = folder.write("gate.toml", room).string();
    TestHost host;
    const lh_options options{.record = 1};
    const lh_level level{.file = file.c_str()};
    host.expectOk(lh_open_level(host.world(), &options, &level));
    std::int32_t snapshot = 0;
    host.expectOk(lh_take_snapshot(host.world(), &snapshot));
    host.expectOk(lh_remove(host.world(), host.enemy().id));
    host.run(0.1);
    EXPECT_EQ(host.countEvents(LH_EVENT_DOOR), 1);

    folder.write("gate.toml", room + "[[actor]]\nid = 'flyer'\nat = [1, 2]");
    host.expectOk(lh_reload(host.world()));
    host.expectOk(lh_restore_snapshot(host.world(), snapshot));
    host.run(0.1);
    EXPECT_EQ(host.list(lh_get_enemies).size(), 2U);
    host.expectReplayToVerify();
}

TEST(HostChanges, ARunThatIsTooLongForAReplayKeepsItsStart) {
    TestHost host{flatHostRows};
    const lh_damage damage{.amount = 1};
    host.run(4);
    for (int blow = 0; blow < 100'000; ++blow) lh_damage_area(host.world(), {{0, 0}, {1, 1}}, &damage);
    host.run(0.5);
    const Tick kept = host.expectReplayToVerify().length();
    EXPECT_THAT(kept, testing::AllOf(testing::Gt(180), testing::Le(240)));
    EXPECT_THAT(host.message(), HasSubstr("too long for a replay"));
}

TEST(HostChanges, TheWorkbenchCanTuneARunAndTakeOverItsPlayer) {
    TestHost host{gapHostRows};
    host.spawn("hunter", TestHost::at(14.5F, 5));
    host.targets = {TestHost::targetAt(TestHost::at(7.5F, 5))};
    host.run(6);
    const Recording run = host.expectReplayToVerify();
    const auto countHits = [](const Recording& recording) {
        std::size_t hits = 0;
        for (Simulation simulation = recording.begin(); simulation.state().tick < recording.length();) {
            recording.replayTick(simulation);
            hits += simulation.targetHits().size();
        }
        return hits;
    };
    ASSERT_THAT(host.hits, Not(IsEmpty()));
    EXPECT_EQ(countHits(run), host.hits.size());
    Diagnostics diagnostics;
    EXPECT_EQ(countHits(withOtherData(run, loadData({}, diagnostics).value())), host.hits.size());
    EXPECT_EQ(countHits(withOtherData(run, loadData({.settings = {"hunter.move.jump_height=0"}}, diagnostics).value())),
              0U);

    Simulation simulation = run.begin();
    run.replayTick(simulation);
    for (int tick = 0; tick < 30; ++tick) simulation.step({Button::Left});
    EXPECT_LT(simulation.state().player.body.position.x, 7);
}

} // namespace
} // namespace ledgehound::changes_test
