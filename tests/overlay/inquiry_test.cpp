#include "support/stage.hpp"

#include <ledgehound/overlay/inquiry.hpp>

#include <thread>

namespace ledgehound::inquiry_test {
namespace {

TEST(Inquiry, AnswersTheLatestQuestionAndItsCureOpensTheWay) {
    RoomDef room = roomOf("########\n........\n.....###\n.....###\n.....###\n.....###\n.P...###\n########");
    room.doors = {{.name = "hatch", .at = {6.5, 6}, .size = {0.5, 1}}};
    Bench bench{Content{testData(), room}, {}};
    const KindId hunter = testData().findEnemy("hunter");
    Inquiry inquiry;
    const auto ask = [&](Vec2 to) { inquiry.ask(bench.simulation(), hunter, {1, 1}, to); };

    ask({6.5, 3.5});
    for (ask({7.5, 6}); !inquiry.diagnosis() && !inquiry.route(); ask({7.5, 6}))
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    ASSERT_TRUE(inquiry.canApply());
    EXPECT_EQ(inquiry.diagnosis()->changes.size(), 2U);

    inquiry.apply(bench);
    EXPECT_EQ(bench.commit().at(0).path, "hunter.move.jump_height");
    ask({7.5, 6});
    EXPECT_TRUE(inquiry.route());
    EXPECT_FALSE(inquiry.diagnosis());
}

TEST(Inquiry, CuresTheEnemyThatWasAskedAboutThoughTheDraftHasGainedOne) {
    const RoomDef room = roomOf("########\n........\n.....###\n.....###\n.....###\n.....###\n.P...###\n########");
    Bench bench{Content{testData(), room}, {}};
    for (Tick tick = 0; tick < 10; ++tick) bench.step({});
    EnemyDef newcomer = enemyIn(bench.draft(), "hunter");
    newcomer.id = "aardvark";
    bench.draft().enemies.insert(bench.draft().enemies.begin(), newcomer);
    bench.commit();
    bench.seek(5);

    Inquiry inquiry;
    while (!inquiry.diagnosis() && !inquiry.route()) {
        inquiry.ask(bench.simulation(), testData().findEnemy("hunter"), {1, 1}, {7.5, 6});
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    ASSERT_TRUE(inquiry.canApply());
    inquiry.apply(bench);
    EXPECT_EQ(bench.commit().at(0).path, "hunter.move.jump_height");
}

} // namespace
} // namespace ledgehound::inquiry_test
