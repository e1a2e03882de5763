#include "host/host_fixture.hpp"

#include <ledgehound/io/room_file.hpp>

namespace ledgehound::frames_test {
namespace {

using testing::Contains;
using testing::Each;
using testing::Field;
using testing::IsEmpty;
using testing::Not;
using testing::StrEq;

TEST(HostFrames, AnEnemyCrossesAGapAndItsHitsAreOnlyReported) {
    TestHost host{gapHostRows};
    const lh_id hunter = host.spawn("hunter", TestHost::at(14.5F, 5));
    host.targets = {TestHost::targetAt(TestHost::at(7.5F, 5))};
    host.run(40);
    EXPECT_THAT(host.events, Contains(Field(&lh_event::name, StrEq("jump"))));
    // The game's own player would have died long before.
    EXPECT_GT(host.hits.size(), 15U);
    const lh_hit& hit = host.hits.front();
    EXPECT_EQ(hit.target, LH_PLAYER);
    EXPECT_EQ(hit.damage.source, hunter);
    EXPECT_GT(hit.damage.amount, 0);
    EXPECT_EQ(hit.damage.direction.x, -1);
    EXPECT_NEAR(hit.at.x, TestHost::at(7.5F, 5).x, 5.01);
    EXPECT_NEAR(hit.at.y, TestHost::at(7.5F, 5).y - 11, 11.01);
    EXPECT_FLOAT_EQ(host.enemy().position.y, TestHost::at(0, 5).y);
    EXPECT_EQ(host.enemy().target, LH_PLAYER);
    EXPECT_EQ(host.expectReplayToVerify().length(), 40 * 60);
}

TEST(HostFrames, AnEnemyActsAsItDoesAgainstTheWorkbenchsPlayer) {
    const TempFolder folder;
    const std::string grid = "........................\n........................\n........................\n"
                             "........................\n.......P......h.........\n##########...###########\n";
    Diagnostics diagnostics;
    const Content content{loadData({}, diagnostics).value(),
                          loadRoom(folder.write("gap.txt", grid), {}, diagnostics).value()};
    Simulation workbench{content, ledgehound::Setup{.god = true}};

    TestHost host{gapHostRows};
    host.spawn("hunter", TestHost::at(14.5F, 5));
    const auto [width, height] = content.data().player.size;
    host.targets = {{.id = LH_PLAYER,
                     .box = {TestHost::at(static_cast<float>(7.5 - width / 2), static_cast<float>(5 - height)),
                             TestHost::at(static_cast<float>(7.5 + width / 2), 5)}}};
    while (host.hits.empty()) {
        ASSERT_LT(workbench.state().tick, 600);
        workbench.step();
        host.run(1 / 60.0);
        const Vec2 feet = workbench.state().enemies.at(0).body.position;
        const lh_vec2 expected = TestHost::at(static_cast<float>(feet.x), static_cast<float>(6 - feet.y));
        ASSERT_NEAR(host.enemy().position.x, expected.x, 1e-3) << workbench.state().tick;
        ASSERT_NEAR(host.enemy().position.y, expected.y, 1e-3) << workbench.state().tick;
    }
}

TEST(HostFrames, TheFrameRateChangesNoTickAndPosesAreSmooth) {
    std::set<std::vector<std::uint32_t>> runs;
    for (const int rate : {7, 30, 60, 144, 1000}) {
        TestHost host{gapHostRows};
        host.spawn("hunter", TestHost::at(14.5F, 5));
        host.targets = {TestHost::targetAt(TestHost::at(7.5F, 5))};
        host.run(3, rate);
        runs.insert(host.expectReplayToVerify().checksums);
    }
    EXPECT_EQ(runs.size(), 1U);

    TestHost host{flatHostRows};
    host.spawn("hunter", TestHost::at(14.5F, 5));
    host.targets = {TestHost::targetAt(TestHost::at(7, 5))};
    host.run(0.625, 144);
    ASSERT_STREQ(host.enemy().animation, "run");
    for (int frame = 0; frame < 10; ++frame) {
        const float before = host.enemy().position.x;
        host.run(1 / 144.0, 144);
        EXPECT_NEAR(host.enemy().position.x - before, host.enemy().velocity.x / 144, 1e-3);
    }
}

TEST(HostFrames, AFloatsSixtiethIsAlwaysOneTick) {
    TestHost host{flatHostRows};
    for (int frame = 0; frame < 5000; ++frame) host.expectOk(lh_update(host.world(), nullptr, 0, double{1 / 60.F}));
    EXPECT_EQ(host.expectReplayToVerify().length(), 5000);
}

TEST(HostFrames, OnlyAFoeThatIsThereAndVulnerableIsHit) {
    const auto hitsOn = [](std::optional<lh_target> target) {
        TestHost host{flatHostRows};
        host.spawn("hunter", TestHost::at(9, 5));
        host.spawn("shooter", TestHost::at(4, 5), 1);
        if (target) host.targets = {*target};
        host.run(6);
        host.expectReplayToVerify();
        return host.hits.size();
    };
    for (const lh_id id : {LH_PLAYER, -7}) {
        const lh_target plain = TestHost::targetAt(TestHost::at(7, 5), id);
        EXPECT_GT(hitsOn(plain), 0U);
        const auto changed = [&](auto member, auto value) {
            lh_target target = plain;
            target.*member = value;
            return target;
        };
        EXPECT_EQ(hitsOn(changed(&lh_target::flags, LH_TARGET_INVULNERABLE)), 0U);
        EXPECT_EQ(hitsOn(changed(&lh_target::flags, LH_TARGET_HIDDEN)), 0U);
        EXPECT_EQ(hitsOn(changed(&lh_target::hp_lost_ratio, 1.02F)), 0U);
        EXPECT_EQ(hitsOn(changed(&lh_target::team, "enemies")), 0U);
    }
    EXPECT_EQ(hitsOn(std::nullopt), 0U);
}

TEST(HostFrames, EachEnemyHuntsTheTargetNearItEvenPastTheLimitOfActiveBrains) {
    const TempFolder folder;
    folder.write("game.toml", "max_active = 2");
    std::vector<std::string> rows(5, std::string(80, '.'));
    rows.emplace_back(80, '#');
    TestHost host{rows, folder.path().string()};
    const lh_id left = host.spawn("hunter", TestHost::at(8, 5));
    host.spawn("hunter", TestHost::at(40, 5));
    const lh_id right = host.spawn("hunter", TestHost::at(70, 5));
    host.targets = {TestHost::targetAt(TestHost::at(75, 5), -2), TestHost::targetAt(TestHost::at(3, 5))};
    host.run(6);
    std::set<std::pair<lh_id, lh_id>> pairs;
    for (const lh_hit& hit : host.hits) pairs.emplace(hit.damage.source, hit.target);
    EXPECT_THAT(pairs, testing::ElementsAre(std::pair{left, LH_PLAYER}, std::pair{right, -2}));
    host.expectReplayToVerify();
}

TEST(HostFrames, ATouchHitsTwiceASecondAndNotInEveryTick) {
    const TempFolder folder;
    folder.write("enemies/thorn.toml", "[move]\nkind = 'still'\n[body]\ncontact_damage = 1");
    TestHost host{flatHostRows, folder.path().string()};
    host.spawn("thorn", TestHost::at(7, 5));
    host.targets = {TestHost::targetAt(TestHost::at(7.2F, 5))};
    host.run(2);
    EXPECT_EQ(host.hits.size(), 4U);
}

TEST(HostFrames, ATargetThatSinksOrHoversIsStillHunted) {
    for (const float error : {-0.06F, 0.06F}) {
        TestHost host{gapHostRows};
        host.spawn("hunter", TestHost::at(14.5F, 5));
        host.targets = {TestHost::targetAt(TestHost::at(7.5F, 5 + error))};
        host.run(6);
        EXPECT_THAT(host.hits, Not(IsEmpty())) << error;
    }
}

TEST(HostFrames, AShotIsTelegraphedAndThenFliesAtTheTarget) {
    TestHost host{flatHostRows};
    const lh_id shooter = host.spawn("shooter", TestHost::at(10, 5));
    host.targets = {TestHost::targetAt(TestHost::at(7, 5))};
    std::vector<lh_telegraph> warnings;
    for (int frame = 0; frame < 600 && host.list(lh_get_shots).empty(); ++frame) {
        std::ranges::copy(host.list(lh_get_telegraphs), std::back_inserter(warnings));
        host.run(1 / 60.0);
    }
    ASSERT_GT(warnings.size(), 10U);
    EXPECT_THAT(warnings, Each(Field(&lh_telegraph::kind, LH_TELEGRAPH_SHOT)));
    EXPECT_NEAR(warnings.front().seconds_left, static_cast<double>(warnings.size()) / 60, 1.5 / 60);
    EXPECT_LT(warnings.front().progress, warnings.back().progress);
    const lh_shot shot = host.list(lh_get_shots).at(0);
    EXPECT_EQ(shot.owner, shooter);
    EXPECT_LT(shot.velocity.x, 0);
    EXPECT_NEAR(shot.velocity.x, warnings.back().velocity.x, 1e-3);
    EXPECT_NEAR(shot.area.centre.y, warnings.back().area.centre.y, 1);
    EXPECT_GT(shot.area.bounds.max.y - shot.area.bounds.min.y, 2);
    host.run(2);
    EXPECT_EQ(host.hits.at(0).damage.source, shooter);
    EXPECT_GT(host.countEvents(LH_EVENT_SHOT_ENDED), 0);
}

} // namespace
} // namespace ledgehound::frames_test
