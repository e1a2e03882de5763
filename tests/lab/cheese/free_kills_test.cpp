#include "lab/fair/lab_fixtures.hpp"

#include <ledgehound/lab/cheese/cheese.hpp>

namespace ledgehound::free_kills_test {
namespace {

using enum FreeKillKind;
using testing::Contains;
using testing::IsEmpty;
using testing::Not;

/// Hits whoever is on its head.
const std::string upswing = "[[ability]]\nid = 'up'\nrange_radius = 1.4\nrange_offset = [0, 1.7]\nwindup = "
                            "0.1\ncooldown = 0\nhit_size = [4, 6]\nhit_offset = [0, 3.6]\narmour = true\n";

/// Also checks that each kill has its warning, and a replay in which the enemy dies and the player is unharmed.
std::vector<FreeKillKind> freeKillsOf(const std::vector<FileText>& files, double enemyX = 20.5) {
    Data data = testData();
    withFileTexts(files)(data);
    RoomDef room = makeWalledHall();
    room.actors.push_back({.name = "e", .id = "e", .at = {enemyX, 1}});
    LabJob job;
    const CheeseResult cheese = findCheeseSpots({data, room}, data.findEnemy("e"), {}, job).value();
    std::vector<FreeKillKind> kinds;
    for (const FreeKill& kill : cheese.freeKills) {
        kinds.push_back(kill.kind);
        const Recording& recording = cheese.evidenceReplays.at(kill.evidenceReplayIndex.value()).recording;
        EXPECT_EQ(firstHarmOnTrial(recording), std::nullopt);
        Simulation simulation = recording.begin();
        while (simulation.state().tick < recording.length()) recording.replayTick(simulation);
        EXPECT_TRUE(std::ranges::none_of(simulation.state().enemies, &Enemy::alive));
    }
    EXPECT_GE(std::ranges::count(cheese.warnings, LabWarningKind::Cheese, &LabWarning::kind), std::ssize(kinds));
    return kinds;
}

TEST(FreeKills, ADeadZoneIsFoundWhereverTheEnemyStands) {
    const auto turret = [](const std::string& more) {
        return toughEnemy("move.kind = 'still'\n" + upswing +
                          "[[ability]]\nid = 'shot'\neffect = 'projectile'\nrange_radius = 40\n" + more);
    };
    for (const double x : {20.5, 21.5, 22.5, 22.9})
        EXPECT_THAT(freeKillsOf({turret("min_range = 1.6")}, x), Contains(DeadZone)) << x;
    EXPECT_THAT(freeKillsOf({turret("")}), IsEmpty());
}

TEST(FreeKills, AStunLockIsFoundUnlessTheEnemyGetsImmune) {
    const auto brute = [](const std::string& immunity) {
        return FileText{"e", "health = { hp = 60, hurt_time = 0.8, hurt_immunity = " + immunity +
                                 " }\nbrain.engagement = 'approach_attack'\n[[ability]]\nid = 'swing'\nrange_radius = "
                                 "2.5\nwindup = 0.6"};
    };
    EXPECT_THAT(freeKillsOf({brute("0")}), Contains(StunLock));
    EXPECT_THAT(freeKillsOf({brute("3")}), Not(Contains(StunLock)));
    const FileText healer{
        "e", "health = { hp = 8, hurt_time = 0.8, hurt_immunity = 0 }\nbrain.engagement = 'approach_attack'\n"
             "[[ability]]\nid = 'swing'\nrange_radius = 2.5\nwindup = 0.6\n[[reaction]]\non = 'timer'\nevery = 4\nheal "
             "= 1000"};
    EXPECT_THAT(freeKillsOf({healer}), Contains(StunLock));
}

TEST(FreeKills, BouncingIsFoundUnlessTheEnemyStrikesUpward) {
    const std::string swing =
        "[[ability]]\nid = 'swing'\nrange_radius = 2.5\nmax_height_gap = 0.3\nhit_size = [5, 0.6]\n";
    EXPECT_THAT(freeKillsOf({toughEnemy(swing)}), Contains(Bounce));
    EXPECT_THAT(freeKillsOf({toughEnemy(swing + upswing)}), Not(Contains(Bounce)));
}

TEST(FreeKills, AHeroThatShootsKillsFromOutOfReach) {
    const FileText sentry = toughEnemy("move.kind = 'still'\n[[ability]]\nid = 'swing'\nrange_radius = 3");
    const FileText gun{
        "player",
        "[[ability]]\nid = 'gun'\nbutton = 'cast'\neffect = 'projectile'\nwindup = 0\nspeed = 12\ncooldown = 0.2"};
    EXPECT_THAT(freeKillsOf({sentry, gun}), Contains(OutOfReach));
    EXPECT_THAT(freeKillsOf({sentry}), Not(Contains(OutOfReach)));
}

} // namespace
} // namespace ledgehound::free_kills_test
