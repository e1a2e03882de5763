#include "support/test_world.hpp"

#include <ledgehound/editor/debug/timeline_tracks.hpp>
#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/editor/editor_session.hpp>

namespace ledgehound::rewind_test {
namespace {

Content alley() {
    return {testData(), roomFromGrid(R"(
        ..............
        .P..w.........
        ##############)")};
}

struct RewindTest : testing::Test {
    EditorSession session{alley(), {}};

    void run(Tick ticks, Buttons held = {}) {
        for (Tick tick = 0; tick < ticks; ++tick) session.step(held);
    }
    void setHp(double hp) {
        enemyById(session.draft(), "walker").health.hp = hp;
        session.commit();
    }
    double appliedHp() const { return session.simulation().getEnemyDef(state().enemies.at(0)).health.hp; }
    const State& state() const { return session.simulation().state(); }
    const History& history() const { return session.history(); }
};

TEST_F(RewindTest, RewindingShowsOldValuesAndLosesNoEdit) {
    run(20);
    setHp(9);
    run(20);
    session.seek(10);
    EXPECT_EQ(appliedHp(), 3);
    EXPECT_TRUE(session.editsDifferFromRecording());
    run(1);
    EXPECT_EQ(appliedHp(), 9);
    EXPECT_FALSE(session.editsDifferFromRecording());
    EXPECT_EQ(history().lastTick(), 11);
}

TEST_F(RewindTest, ADragWhilePausedIsOneEditAndKeepsTheFuture) {
    run(60);
    session.seek(30);
    for (const double hp : {4, 5, 6}) setHp(hp);
    EXPECT_EQ(appliedHp(), 6);
    EXPECT_EQ(history().lastTick(), 60);
    run(1);
    EXPECT_EQ(history().recording().commands.size(), 1U);
}

TEST_F(RewindTest, ARerunPlaysTheRecordedInputAndStopsAtItsEnd) {
    run(10);
    run(20, {Button::Jump});
    const Vec2 end = state().player.body.position;
    session.seek(5);
    setHp(9);
    session.startInputReplay();
    run(25);
    EXPECT_EQ(state().player.body.position, end);
    EXPECT_EQ(appliedHp(), 9);
    EXPECT_TRUE(session.paused());
}

TEST_F(RewindTest, AButtonTakesOverFromARerun) {
    run(60);
    session.seek(5);
    session.startInputReplay();
    run(5);
    EXPECT_EQ(history().lastTick(), 60);
    run(1, {Button::Left});
    EXPECT_FALSE(session.isReplayingInput());
    EXPECT_EQ(history().lastTick(), 11);
}

TEST_F(RewindTest, AWatchedRecordingPlaysWithItsOwnEditsAlsoAfterARewind) {
    run(20, {Button::Right});
    setHp(9);
    session.apply(SpawnEnemy{testData().findEnemy("guard"), {11, 1}});
    run(40);
    EditorSession viewer{alley(), {}};
    viewer.playRecording(history().recording());
    for (Tick tick = 0; tick < 30; ++tick) viewer.step({});
    viewer.seek(10);
    EXPECT_FALSE(viewer.editsDifferFromRecording());
    for (Tick tick = 10; tick < 60; ++tick) viewer.step({});
    EXPECT_EQ(computeHash(viewer.simulation().state()), computeHash(state()));
}

TEST_F(RewindTest, UndoAndRedoCoverValuesAbilitiesAndPaint) {
    const ContentVersion first = session.contentVersion();
    setHp(4);
    setHp(5);
    session.endUndoStep();
    enemyById(session.draft(), "walker").abilities.push_back({.id = "kick"});
    session.commit();
    session.endUndoStep();
    session.roomDraft().terrain.set(9, 1, Tile::Solid);
    session.commit();
    const ContentVersion last = session.contentVersion();

    session.undo();
    EXPECT_EQ(session.simulation().content().room().terrain.at(9, 1), Tile::Empty);
    session.undo();
    EXPECT_EQ(appliedHp(), 5);
    session.undo();
    EXPECT_TRUE(session.contentVersion() == first);
    EXPECT_FALSE(session.canUndo());
    while (session.canRedo()) session.redo();
    EXPECT_TRUE(session.contentVersion() == last);

    session.undo();
    setHp(7);
    EXPECT_FALSE(session.canRedo());
}

TEST_F(RewindTest, InAnotherRoomUndoStillTakesBackAValueAndLeavesThatRoom) {
    setHp(9);
    session.endUndoStep();
    session.roomDraft().terrain.set(9, 1, Tile::Solid);
    session.commit();
    const RoomDef next = roomFromGrid(".P..w.\n######");
    session.enterRoom(session.committedContent().withRoom(next), {});
    session.undo();
    EXPECT_EQ(appliedHp(), 3);
    EXPECT_TRUE(session.simulation().content().room() == next);
    EXPECT_FALSE(session.canUndo());
}

TEST_F(RewindTest, TheLastHitLeadsToTheTickOfTheChoice) {
    run(120);
    const PlayerHitCause hitOrigin = findPreviousPlayerHit(history()).value_or(PlayerHitCause{});
    EXPECT_EQ(hitOrigin.actor, firstEnemyId);
    session.seek(hitOrigin.tick);
    EXPECT_EQ(state().enemies.at(0).fsm.state, AiStateId::Approach);
    TransitionLog transitionLog;
    transitionLog.rebuild(history(), firstEnemyId);
    EXPECT_EQ(transitionLog.transitionsFor(firstEnemyId).front().change.to, AiStateId::Approach);
    ASSERT_NE(transitionLog.lastAttackChoice(), nullptr);
    EXPECT_EQ(transitionLog.lastAttackChoice()->event.tick, hitOrigin.tick);
    session.seek(hitOrigin.tick + 1);
    EXPECT_EQ(state().enemies.at(0).fsm.state, AiStateId::Attack);
}

TEST_F(RewindTest, AnUpdatedTransitionLogEqualsARebuiltOne) {
    TransitionLog updated;
    for (int frame = 0; frame < 300; ++frame) {
        run(frame % 4);
        if (frame % 70 == 69) session.seek(history().now() - 45);
        updated.update(session, firstEnemyId);
        TransitionLog rebuilt;
        rebuilt.rebuild(history(), firstEnemyId);
        ASSERT_TRUE(std::ranges::equal(updated.transitionsFor(firstEnemyId), rebuilt.transitionsFor(firstEnemyId), {},
                                       &TransitionLog::Entry::tick, &TransitionLog::Entry::tick));
        ASSERT_EQ(updated.lastAttackChoice() ? updated.lastAttackChoice()->event.tick : -1,
                  rebuilt.lastAttackChoice() ? rebuilt.lastAttackChoice()->event.tick : -1);
    }
    EXPECT_GT(updated.transitionsFor(firstEnemyId).size(), 2U);
}

TEST_F(RewindTest, TracksAgreeWithTheStateAtEveryTick) {
    run(400);
    session.seek(200);
    const std::vector<ActorTimelineTrack> tracks = buildActorTracks(history(), 50, 350, {}, 10);
    ASSERT_EQ(tracks.size(), 2U);
    EXPECT_FALSE(tracks[0].damageMarkers.empty());
    EXPECT_FALSE(tracks[1].attackSpans.empty());
    Tick covered = 0;
    for (const ActorTimelineTrack::StateSpan& span : tracks[1].stateSpans)
        for (Tick tick = span.from; tick < span.to; ++tick, ++covered) {
            session.seek(tick + 1);
            ASSERT_EQ(state().enemies.at(0).fsm.state, span.state) << tick;
        }
    EXPECT_EQ(covered, 300);
}

TEST(Tracks, OfACrowdAreThePlayersTheInspectedOnesAndThoseWhoAttack) {
    EditorSession session{Content{testData(), roomFromGrid(R"(
        ................................................
        .w..w..w..w...............................P..w..
        ################################################)")},
                          {}};
    for (Tick tick = 0; tick < 120; ++tick) session.step({});
    const std::vector<Enemy>& enemies = session.simulation().state().enemies;
    const auto rightmost =
        std::ranges::max_element(enemies, {}, [](const Enemy& enemy) { return enemy.body.position.x; });
    const ActorId inspected = enemies.at(2).id;

    const std::vector<ActorTimelineTrack> tracks = buildActorTracks(session.history(), 0, 120, inspected, 3);
    ASSERT_EQ(tracks.size(), 3U);
    EXPECT_EQ(tracks[0].actor, playerId);
    EXPECT_EQ(tracks[1].actor, inspected);
    EXPECT_FALSE(tracks[1].stateSpans.empty());
    EXPECT_EQ(tracks[2].actor, rightmost->id);
    EXPECT_FALSE(tracks[2].attackSpans.empty());
}

} // namespace
} // namespace ledgehound::rewind_test
