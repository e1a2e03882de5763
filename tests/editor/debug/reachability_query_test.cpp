#include "support/test_world.hpp"

#include <ledgehound/editor/debug/reachability_query.hpp>

#include <thread>

namespace ledgehound::reachability_query_test {
namespace {

TEST(ReachabilityQuery, AnswersTheLatestQueryAndItsFixOpensARoute) {
    RoomDef room = roomFromGrid("########\n........\n.....###\n.....###\n.....###\n.....###\n.P...###\n########");
    room.doors = {{.name = "hatch", .at = {6.5, 6}, .size = {0.5, 1}}};
    EditorSession session{Content{testData(), room}, {}};
    const ArchetypeId hunter = testData().findEnemy("hunter");
    ReachabilityQuery query;
    const auto ask = [&](Vec2 to) { query.update(session.simulation(), hunter, {1, 1}, to); };

    ask({6.5, 3.5});
    for (ask({7.5, 6}); !query.diagnosis() && !query.route(); ask({7.5, 6}))
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    ASSERT_TRUE(query.canApplyFix());
    EXPECT_EQ(query.diagnosis()->changes.size(), 2U);

    query.applyFix(session);
    EXPECT_EQ(session.commit().at(0).path, "hunter.move.jump_height");
    ask({7.5, 6});
    EXPECT_TRUE(query.route());
    EXPECT_FALSE(query.diagnosis());
}

TEST(ReachabilityQuery, FixesTheQueriedEnemyAfterTheDraftGainsAnother) {
    const RoomDef room = roomFromGrid("########\n........\n.....###\n.....###\n.....###\n.....###\n.P...###\n########");
    EditorSession session{Content{testData(), room}, {}};
    for (Tick tick = 0; tick < 10; ++tick) session.step({});
    EnemyDef newcomer = enemyById(session.draft(), "hunter");
    newcomer.id = "aardvark";
    session.draft().enemies.insert(session.draft().enemies.begin(), newcomer);
    session.commit();
    session.seek(5);

    ReachabilityQuery query;
    while (!query.diagnosis() && !query.route()) {
        query.update(session.simulation(), testData().findEnemy("hunter"), {1, 1}, {7.5, 6});
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    ASSERT_TRUE(query.canApplyFix());
    query.applyFix(session);
    EXPECT_EQ(session.commit().at(0).path, "hunter.move.jump_height");
}

} // namespace
} // namespace ledgehound::reachability_query_test
