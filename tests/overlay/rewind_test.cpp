#include "support/stage.hpp"

#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/journal.hpp>
#include <ledgehound/overlay/tracks.hpp>

namespace ledgehound::rewind_test {
namespace {

Content alley() {
    return {testData(), roomOf(R"(
        ..............
        .P..w.........
        ##############)")};
}

struct RewindTest : testing::Test {
    Bench bench{alley(), {}};

    void run(Tick ticks, Buttons held = {}) {
        for (Tick tick = 0; tick < ticks; ++tick) bench.step(held);
    }
    void setHp(double hp) {
        enemyIn(bench.draft(), "walker").health.hp = hp;
        bench.commit();
    }
    double hpInForce() const { return bench.simulation().defOf(state().enemies.at(0)).health.hp; }
    const State& state() const { return bench.simulation().state(); }
    const History& history() const { return bench.history(); }
};

TEST_F(RewindTest, WindingBackShowsOldValuesAndLosesNoEdit) {
    run(20);
    setHp(9);
    run(20);
    bench.seek(10);
    EXPECT_EQ(hpInForce(), 3);
    EXPECT_TRUE(bench.departs());
    run(1);
    EXPECT_EQ(hpInForce(), 9);
    EXPECT_FALSE(bench.departs());
    EXPECT_EQ(history().last(), 11);
}

TEST_F(RewindTest, ADragWhilePausedIsOneEditAndKeepsTheFuture) {
    run(60);
    bench.seek(30);
    for (const double hp : {4, 5, 6}) setHp(hp);
    EXPECT_EQ(hpInForce(), 6);
    EXPECT_EQ(history().last(), 60);
    run(1);
    EXPECT_EQ(history().recording().orders.size(), 1U);
}

TEST_F(RewindTest, ARerunPlaysTheRecordedInputAndStopsAtItsEnd) {
    run(10);
    run(20, {Button::Jump});
    const Vec2 end = state().player.body.position;
    bench.seek(5);
    setHp(9);
    bench.rerun();
    run(25);
    EXPECT_EQ(state().player.body.position, end);
    EXPECT_EQ(hpInForce(), 9);
    EXPECT_TRUE(bench.paused());
}

TEST_F(RewindTest, AButtonTakesOverFromARerun) {
    run(60);
    bench.seek(5);
    bench.rerun();
    run(5);
    EXPECT_EQ(history().last(), 60);
    run(1, {Button::Left});
    EXPECT_FALSE(bench.rerunning());
    EXPECT_EQ(history().last(), 11);
}

TEST_F(RewindTest, AWatchedRecordingPlaysWithItsOwnEditsAlsoAfterARewind) {
    run(20, {Button::Right});
    setHp(9);
    bench.apply(SpawnEnemy{testData().findEnemy("guard"), {11, 1}});
    run(40);
    Bench viewer{alley(), {}};
    viewer.watch(history().recording());
    for (Tick tick = 0; tick < 30; ++tick) viewer.step({});
    viewer.seek(10);
    EXPECT_FALSE(viewer.departs());
    for (Tick tick = 10; tick < 60; ++tick) viewer.step({});
    EXPECT_EQ(hashOf(viewer.simulation().state()), hashOf(state()));
}

TEST_F(RewindTest, UndoAndRedoCoverValuesAbilitiesAndPaint) {
    const Edition first = bench.edition();
    setHp(4);
    setHp(5);
    bench.settle();
    enemyIn(bench.draft(), "walker").abilities.push_back({.id = "kick"});
    bench.commit();
    bench.settle();
    bench.roomDraft().terrain.set(9, 1, Tile::Solid);
    bench.commit();
    const Edition last = bench.edition();

    bench.undo();
    EXPECT_EQ(bench.simulation().content().room().terrain.at(9, 1), Tile::Empty);
    bench.undo();
    EXPECT_EQ(hpInForce(), 5);
    bench.undo();
    EXPECT_TRUE(bench.edition() == first);
    EXPECT_FALSE(bench.canUndo());
    while (bench.canRedo()) bench.redo();
    EXPECT_TRUE(bench.edition() == last);

    bench.undo();
    setHp(7);
    EXPECT_FALSE(bench.canRedo());
}

TEST_F(RewindTest, InAnotherRoomUndoStillTakesBackAValueAndLeavesThatRoom) {
    setHp(9);
    bench.settle();
    bench.roomDraft().terrain.set(9, 1, Tile::Solid);
    bench.commit();
    const RoomDef next = roomOf(".P..w.\n######");
    bench.enter(bench.latest().withRoom(next), {});
    bench.undo();
    EXPECT_EQ(hpInForce(), 3);
    EXPECT_TRUE(bench.simulation().content().room() == next);
    EXPECT_FALSE(bench.canUndo());
}

TEST_F(RewindTest, TheLastHitLeadsToTheTickOfTheChoice) {
    run(120);
    const Culprit culprit = previousHit(history()).value_or(Culprit{});
    EXPECT_EQ(culprit.actor, firstEnemy);
    bench.seek(culprit.tick);
    EXPECT_EQ(state().enemies.at(0).mind.state, StateId::Approach);
    Journal journal;
    journal.recall(history(), firstEnemy);
    EXPECT_EQ(journal.of(firstEnemy).front().change.to, StateId::Approach);
    ASSERT_NE(journal.choice(), nullptr);
    EXPECT_EQ(journal.choice()->event.tick, culprit.tick);
    bench.seek(culprit.tick + 1);
    EXPECT_EQ(state().enemies.at(0).mind.state, StateId::Attack);
}

TEST_F(RewindTest, AJournalThatFollowsHoldsWhatOneRecalls) {
    Journal followed;
    for (int frame = 0; frame < 300; ++frame) {
        run(frame % 4);
        if (frame % 70 == 69) bench.seek(history().now() - 45);
        followed.follow(bench, firstEnemy);
        Journal recalled;
        recalled.recall(history(), firstEnemy);
        ASSERT_TRUE(std::ranges::equal(followed.of(firstEnemy), recalled.of(firstEnemy), {}, &Journal::Entry::tick,
                                       &Journal::Entry::tick));
        ASSERT_EQ(followed.choice() ? followed.choice()->event.tick : -1,
                  recalled.choice() ? recalled.choice()->event.tick : -1);
    }
    EXPECT_GT(followed.of(firstEnemy).size(), 2U);
}

TEST_F(RewindTest, TracksAgreeWithTheStateAtEveryTick) {
    run(400);
    bench.seek(200);
    const std::vector<ActorTrack> tracks = tracksOf(history(), 50, 350, {}, 10);
    ASSERT_EQ(tracks.size(), 2U);
    EXPECT_FALSE(tracks[0].wounds.empty());
    EXPECT_FALSE(tracks[1].swings.empty());
    Tick covered = 0;
    for (const ActorTrack::Band& band : tracks[1].bands)
        for (Tick tick = band.from; tick < band.to; ++tick, ++covered) {
            bench.seek(tick + 1);
            ASSERT_EQ(state().enemies.at(0).mind.state, band.state) << tick;
        }
    EXPECT_EQ(covered, 300);
}

TEST(Tracks, OfACrowdAreThePlayersTheInspectedOnesAndThoseWhoAttack) {
    Bench bench{Content{testData(), roomOf(R"(
        ................................................
        .w..w..w..w...............................P..w..
        ################################################)")},
                {}};
    for (Tick tick = 0; tick < 120; ++tick) bench.step({});
    const std::vector<Enemy>& enemies = bench.simulation().state().enemies;
    const auto rightmost =
        std::ranges::max_element(enemies, {}, [](const Enemy& enemy) { return enemy.body.position.x; });
    const ActorId inspected = enemies.at(2).id;

    const std::vector<ActorTrack> tracks = tracksOf(bench.history(), 0, 120, inspected, 3);
    ASSERT_EQ(tracks.size(), 3U);
    EXPECT_EQ(tracks[0].actor, playerId);
    EXPECT_EQ(tracks[1].actor, inspected);
    EXPECT_FALSE(tracks[1].bands.empty());
    EXPECT_EQ(tracks[2].actor, rightmost->id);
    EXPECT_FALSE(tracks[2].swings.empty());
}

} // namespace
} // namespace ledgehound::rewind_test
