#include <ledgehound/editor/debug/transition_log.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/panel_layout.hpp>
#include <ledgehound/editor/selection.hpp>
#include <ledgehound/editor/text_search.hpp>

#include <gmock/gmock.h>

namespace ledgehound::editor_session_test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A floor with a step three tiles high at its right end, and a hound too far from the player to notice.
Content yard() {
    RoomDef room{.terrain = TerrainDef::blank(30, 12), .playerStart = Vec2{2.5, 1}};
    for (int x = 0; x < 30; ++x)
        for (int y = 0; y < (x < 24 ? 1 : 4); ++y) room.terrain.set(x, y, Tile::Solid);
    room.actors.push_back({.id = "hound", .at = {23.5, 1}});
    EnemyDef hound{.id = "hound", .abilities = {{.id = "bite"}}};
    hound.brain.engagement = EngagementMode::ApproachAttack;
    return {Data{.enemies = {hound}}, room};
}

struct EditorSessionTest : testing::Test {
    EditorSession session{yard(), {}};

    EnemyDef& draft() { return session.draft().enemies[0]; }
    const EnemyDef& applied() const { return session.simulation().content().data().enemies[0]; }
    const State& state() const { return session.simulation().state(); }
    const Enemy& hound() const { return state().enemies.at(0); }
    void run(Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick) session.simulation().step();
    }
    bool canJumpTheStep() const {
        const auto mesh = session.simulation().atlas().mesh(session.simulation().content().kind(hound().kind).profile);
        return std::ranges::any_of(mesh->links(),
                                   [](const NavLink& link) { return link.landing.y > link.start.y + 2; });
    }
};

TEST_F(EditorSessionTest, PauseStopsTheClockAndKeepsTheSpeed) {
    session.setSpeed(0.25);
    session.setPaused(true);
    EXPECT_EQ(session.timeScale(), 0);
    session.setPaused(false);
    EXPECT_EQ(session.timeScale(), 0.25);
    session.setSpeed(-1);
    EXPECT_EQ(session.timeScale(), PlaybackClock::speedRange.min);
}

TEST_F(EditorSessionTest, AStepPausesAndIsHandedOutOnce) {
    session.requestStep();
    session.requestStep();
    EXPECT_TRUE(session.paused());
    EXPECT_EQ(session.takeRequestedSteps(), 2);
    EXPECT_EQ(session.takeRequestedSteps(), 0);
}

TEST_F(EditorSessionTest, AnEditChangesWhatTheEnemyDoes) {
    run(20);
    ASSERT_EQ(hound().fsm.state, AiStateId::Idle);
    draft().senses.chaseRadius = 30;
    EXPECT_THAT(session.commit(), ElementsAre(CommittedValueEdit{"hound.senses.chase_radius", "30"}));
    run(5);
    EXPECT_EQ(hound().fsm.state, AiStateId::Approach);
    EXPECT_THAT(session.commit(), IsEmpty());
}

TEST_F(EditorSessionTest, JumpHeightRebakesTheLinksWhilePaused) {
    session.setPaused(true);
    ASSERT_FALSE(canJumpTheStep());
    draft().move.jumpHeight = 4;
    session.commit();
    EXPECT_TRUE(canJumpTheStep());
    EXPECT_EQ(state().tick, 0);
}

TEST_F(EditorSessionTest, ABadValueIsReportedAndBlocksNoOtherEdit) {
    draft().abilities[0].params.triggerRange.radius = 0;
    draft().move.walkSpeed = std::nan("");
    EXPECT_THAT(session.commit(), IsEmpty());
    draft().move.runSpeed = 9;
    EXPECT_THAT(session.commit(), ElementsAre(CommittedValueEdit{"hound.move.run_speed", "9"}));
    EXPECT_EQ(applied().abilities[0].params.triggerRange.radius, AbilityTriggerRange{}.radius);
    EXPECT_EQ(applied().move.walkSpeed, MoveDef{}.walkSpeed);
    ASSERT_EQ(session.problems().size(), 2U);
    EXPECT_THAT(session.problems(), Contains(testing::Field(&ValidationProblem::cause,
                                                            HasSubstr("hound: attack 'bite' has range_radius 0"))));

    session.discardInvalidEdits();
    EXPECT_THAT(session.problems(), IsEmpty());
    EXPECT_EQ(draft(), applied());
    EXPECT_EQ(applied().move.runSpeed, 9);
}

TEST_F(EditorSessionTest, ARefusedValueTakesEffectOnceAnotherEditMakesItGood) {
    session.draft().game.gravity = -1;
    draft().brain.chaseAbility = "snap";
    EXPECT_THAT(session.commit(), IsEmpty());
    draft().abilities[0].id = "snap";
    session.commit();
    EXPECT_EQ(applied().brain.chaseAbility, "snap");
}

TEST_F(EditorSessionTest, AWarningIsReportedAndItsValueHolds) {
    draft().abilities[0].params.windup = 0.1;
    session.commit();
    EXPECT_EQ(applied().abilities[0].params.windup, 0.1);
    ASSERT_EQ(session.problems().size(), 1U);
    EXPECT_EQ(session.problems()[0].severity, Severity::Warning);
}

TEST_F(EditorSessionTest, EditsAreSpelledAsSetReadsThem) {
    draft().body.size = {0.5, 1.25};
    draft().move.climbs = false;
    draft().senses.sightBlockers = {TerrainMaterial::Solid, TerrainMaterial::OneWay};
    draft().brain.selection = AttackSelectionMode::Priority;
    draft().look.color = Color::fromHex(0x0a0b0c);
    EXPECT_THAT(session.commit(),
                ElementsAre(CommittedValueEdit{"hound.body.size", "[0.5,1.25]"},
                            CommittedValueEdit{"hound.move.climbs", "false"},
                            CommittedValueEdit{"hound.senses.sight_blockers", R"(["solid","one_way"])"},
                            CommittedValueEdit{"hound.brain.selection", R"("priority")"},
                            CommittedValueEdit{"hound.look.color", R"("#0a0b0c")"}));
}

TEST_F(EditorSessionTest, ResetIsAFreshRunOfTheEditedData) {
    draft().senses.chaseRadius = 30;
    draft().health.hp = 11;
    session.commit();
    run(60);
    session.requestStep();
    session.reset();
    EXPECT_EQ(computeHash(state()),
              computeHash(Simulation{yard().withData(session.draft()), ledgehound::Setup{}}.state()));
    EXPECT_EQ(hound().healthState.hp, 11);
    EXPECT_EQ(session.takeRequestedSteps(), 0);
    EXPECT_EQ(session.resetCount(), 1);
}

TEST_F(EditorSessionTest, ResetFindsRoomForABodyThatOutgrewItsPlace) {
    draft().body.size = {3, 2};
    session.commit();
    session.reset();
    EXPECT_EQ(hound().body.size, (Vec2{3, 2}));
    EXPECT_TRUE(session.simulation().atlas().terrain().fits(hound().body.box()));
}

TEST_F(EditorSessionTest, AClickPicksWhoeverIsThere) {
    EditorSelection selection;
    selection.selectActorAt(state(), {12, 8});
    EXPECT_FALSE(selection.inspectedActor.valid());
    selection.selectActorAt(state(), hound().body.centre());
    EXPECT_EQ(selection.inspectedActor, hound().id);
    EXPECT_EQ(selection.tuningTarget, TunableOwner::enemy(hound().kind));
    selection.selectActorAt(state(), state().player.body.centre());
    EXPECT_EQ(selection.tuningTarget.role, TunableOwner::Role::Player);
    EXPECT_EQ(selection.navMeshArchetype, hound().kind);
}

TEST_F(EditorSessionTest, TheTransitionLogKeepsTheNewestEntriesOfExistingEnemies) {
    TransitionLog transitionLog;
    for (Tick tick = 0; tick < 100; ++tick)
        transitionLog.record(state(), std::array{Event{tick, hound().id, AiStateChanged{}}});
    ASSERT_EQ(transitionLog.transitionsFor(hound().id).size(), TransitionLog::maxTransitionsPerActor);
    EXPECT_EQ(transitionLog.transitionsFor(hound().id).front().tick, 99);
    transitionLog.record(State{}, {});
    EXPECT_THAT(transitionLog.transitionsFor(hound().id), IsEmpty());
}

TEST(Tunables, ASearchNeedsEveryWordInAnyOrderAndCase) {
    EXPECT_TRUE(matchesSearch("hunter.ability.bite.windup", " Wind  bite "));
    EXPECT_TRUE(matchesSearch("game.gravity", ""));
    EXPECT_FALSE(matchesSearch("hunter.ability.bite.windup", "wind spit"));
}

TEST(PanelLayout, TheStageHasMostOfTheWindowAndMoreOfALargerOne) {
    double least = 0.6;
    for (const Vec2 window : {Vec2{1280, 720}, {1920, 1080}, {3840, 2160}}) {
        const Vec2 stage = PanelLayout{window}.viewport.size();
        const double share = stage.x * stage.y / (window.x * window.y);
        EXPECT_GT(share, std::exchange(least, share)) << window.x;
    }
}

TEST(PanelLayout, PanelsNeverCoverTheViewportOrEachOther) {
    for (const Vec2 window : {Vec2{1280, 720}, {3840, 2160}, {640, 360}, {800, 1400}, {120, 90}}) {
        const PanelLayout layout{window};
        const std::array areas{layout.viewport, layout.playbackBarRect, layout.tuningPanelRect, layout.menuBarRect,
                               layout.bottomPanelRect};
        for (const Box& area : areas) {
            EXPECT_TRUE((Box{{}, window}.contains(area)));
            EXPECT_EQ(std::ranges::count_if(areas, [&](const Box& other) { return area.overlaps(other); }), 1);
        }
    }
}

} // namespace
} // namespace ledgehound::editor_session_test
