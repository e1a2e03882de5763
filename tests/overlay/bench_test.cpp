#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/focus.hpp>
#include <ledgehound/overlay/journal.hpp>
#include <ledgehound/overlay/layout.hpp>
#include <ledgehound/overlay/search.hpp>

#include <gmock/gmock.h>

namespace ledgehound::bench_test {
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
    hound.brain.engagement = Engagement::ApproachAttack;
    return {Data{.enemies = {hound}}, room};
}

struct BenchTest : testing::Test {
    Bench bench{yard(), {}};

    EnemyDef& draft() { return bench.draft().enemies[0]; }
    const EnemyDef& inForce() const { return bench.simulation().content().data().enemies[0]; }
    const State& state() const { return bench.simulation().state(); }
    const Enemy& hound() const { return state().enemies.at(0); }
    void run(Tick ticks) {
        for (Tick tick = 0; tick < ticks; ++tick) bench.simulation().step();
    }
    bool canJumpTheStep() const {
        const auto mesh = bench.simulation().atlas().mesh(bench.simulation().content().kind(hound().kind).profile);
        return std::ranges::any_of(mesh->links(), [](const Link& link) { return link.landing.y > link.start.y + 2; });
    }
};

TEST_F(BenchTest, PauseStopsTheClockAndKeepsTheSpeed) {
    bench.setSpeed(0.25);
    bench.setPaused(true);
    EXPECT_EQ(bench.timeScale(), 0);
    bench.setPaused(false);
    EXPECT_EQ(bench.timeScale(), 0.25);
    bench.setSpeed(-1);
    EXPECT_EQ(bench.timeScale(), Bench::speeds.min);
}

TEST_F(BenchTest, AStepPausesAndIsHandedOutOnce) {
    bench.requestStep();
    bench.requestStep();
    EXPECT_TRUE(bench.paused());
    EXPECT_EQ(bench.takeSteps(), 2);
    EXPECT_EQ(bench.takeSteps(), 0);
}

TEST_F(BenchTest, AnEditChangesWhatTheEnemyDoes) {
    run(20);
    ASSERT_EQ(hound().mind.state, StateId::Idle);
    draft().senses.chaseRadius = 30;
    EXPECT_THAT(bench.commit(), ElementsAre(Edit{"hound.senses.chase_radius", "30"}));
    run(5);
    EXPECT_EQ(hound().mind.state, StateId::Approach);
    EXPECT_THAT(bench.commit(), IsEmpty());
}

TEST_F(BenchTest, JumpHeightRebakesTheLinksWhilePaused) {
    bench.setPaused(true);
    ASSERT_FALSE(canJumpTheStep());
    draft().move.jumpHeight = 4;
    bench.commit();
    EXPECT_TRUE(canJumpTheStep());
    EXPECT_EQ(state().tick, 0);
}

TEST_F(BenchTest, ABadValueIsReportedAndBlocksNoOtherEdit) {
    draft().abilities[0].technique.trigger.radius = 0;
    draft().move.walkSpeed = std::nan("");
    EXPECT_THAT(bench.commit(), IsEmpty());
    draft().move.runSpeed = 9;
    EXPECT_THAT(bench.commit(), ElementsAre(Edit{"hound.move.run_speed", "9"}));
    EXPECT_EQ(inForce().abilities[0].technique.trigger.radius, Trigger{}.radius);
    EXPECT_EQ(inForce().move.walkSpeed, MoveDef{}.walkSpeed);
    ASSERT_EQ(bench.problems().size(), 2U);
    EXPECT_THAT(bench.problems(),
                Contains(testing::Field(&Problem::cause, HasSubstr("hound: attack 'bite' has range_radius 0"))));

    bench.discardRefused();
    EXPECT_THAT(bench.problems(), IsEmpty());
    EXPECT_EQ(draft(), inForce());
    EXPECT_EQ(inForce().move.runSpeed, 9);
}

TEST_F(BenchTest, ARefusedValueTakesEffectOnceAnotherEditMakesItGood) {
    bench.draft().game.gravity = -1;
    draft().brain.chaseAbility = "snap";
    EXPECT_THAT(bench.commit(), IsEmpty());
    draft().abilities[0].id = "snap";
    bench.commit();
    EXPECT_EQ(inForce().brain.chaseAbility, "snap");
}

TEST_F(BenchTest, AWarningIsReportedAndItsValueHolds) {
    draft().abilities[0].technique.windup = 0.1;
    bench.commit();
    EXPECT_EQ(inForce().abilities[0].technique.windup, 0.1);
    ASSERT_EQ(bench.problems().size(), 1U);
    EXPECT_EQ(bench.problems()[0].severity, Severity::Warning);
}

TEST_F(BenchTest, EditsAreSpelledAsSetReadsThem) {
    draft().body.size = {0.5, 1.25};
    draft().move.climbs = false;
    draft().senses.sightBlockers = {Material::Solid, Material::OneWay};
    draft().brain.selection = Selection::Priority;
    draft().look.color = Color::hex(0x0a0b0c);
    EXPECT_THAT(bench.commit(),
                ElementsAre(Edit{"hound.body.size", "[0.5,1.25]"}, Edit{"hound.move.climbs", "false"},
                            Edit{"hound.senses.sight_blockers", R"(["solid","one_way"])"},
                            Edit{"hound.brain.selection", R"("priority")"}, Edit{"hound.look.color", R"("#0a0b0c")"}));
}

TEST_F(BenchTest, ResetIsAFreshRunOfTheEditedData) {
    draft().senses.chaseRadius = 30;
    draft().health.hp = 11;
    bench.commit();
    run(60);
    bench.requestStep();
    bench.reset();
    EXPECT_EQ(hashOf(state()), hashOf(Simulation{yard().withData(bench.draft()), ledgehound::Setup{}}.state()));
    EXPECT_EQ(hound().vitals.hp, 11);
    EXPECT_EQ(bench.takeSteps(), 0);
    EXPECT_EQ(bench.resets(), 1);
}

TEST_F(BenchTest, ResetFindsRoomForABodyThatOutgrewItsPlace) {
    draft().body.size = {3, 2};
    bench.commit();
    bench.reset();
    EXPECT_EQ(hound().body.size, (Vec2{3, 2}));
    EXPECT_TRUE(bench.simulation().atlas().terrain().fits(hound().body.box()));
}

TEST_F(BenchTest, AClickPicksWhoeverIsThere) {
    Focus focus;
    focus.pick(state(), {12, 8});
    EXPECT_FALSE(focus.actor.valid());
    focus.pick(state(), hound().body.centre());
    EXPECT_EQ(focus.actor, hound().id);
    EXPECT_EQ(focus.owner, Owner::enemy(hound().kind));
    focus.pick(state(), state().player.body.centre());
    EXPECT_EQ(focus.owner.role, Owner::Role::Player);
    EXPECT_EQ(focus.kind, hound().kind);
}

TEST_F(BenchTest, TheJournalKeepsTheNewestTransitionsOfThoseWhoRemain) {
    Journal journal;
    for (Tick tick = 0; tick < 100; ++tick)
        journal.record(state(), std::array{Event{tick, hound().id, StateChanged{}}});
    ASSERT_EQ(journal.of(hound().id).size(), Journal::depth);
    EXPECT_EQ(journal.of(hound().id).front().tick, 99);
    journal.record(State{}, {});
    EXPECT_THAT(journal.of(hound().id), IsEmpty());
}

TEST(Tunables, ASearchNeedsEveryWordInAnyOrderAndCase) {
    EXPECT_TRUE(matches("hunter.ability.bite.windup", " Wind  bite "));
    EXPECT_TRUE(matches("game.gravity", ""));
    EXPECT_FALSE(matches("hunter.ability.bite.windup", "wind spit"));
}

TEST(Layout, PanelsNeverCoverTheStageOrEachOther) {
    for (const Vec2 window : {Vec2{1280, 720}, {3840, 2160}, {640, 360}, {800, 1400}, {120, 90}}) {
        const Layout layout{window};
        const std::array areas{layout.stage, layout.transport, layout.tuning, layout.legend, layout.inspector};
        for (const Box& area : areas) {
            EXPECT_TRUE((Box{{}, window}.contains(area)));
            EXPECT_EQ(std::ranges::count_if(areas, [&](const Box& other) { return area.overlaps(other); }), 1);
        }
    }
}

} // namespace
} // namespace ledgehound::bench_test
