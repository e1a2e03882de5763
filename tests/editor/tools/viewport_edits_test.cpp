#include <ledgehound/editor/tools/handle_drag.hpp>
#include <ledgehound/editor/tools/room_edits.hpp>

#include <gmock/gmock.h>

namespace ledgehound::viewport_edits_test {
namespace {

using Part = EditHandle::Part;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr ActorId houndId{1};

/// A flat floor, and a hound that faces left with its centre at (20, 1.5).
Content yard() {
    RoomDef room{.terrain = TerrainDef::blank(40, 12), .playerStart = Vec2{2.5, 1}};
    for (int x = 0; x < 40; ++x) room.terrain.set(x, 0, Tile::Solid);
    room.actors.push_back({.name = "keeper", .id = "hound", .at = {20, 1}, .patrol = {{14, 1}, {26, 1}}});
    room.doors.push_back({.at = {38.5, 1}, .opensAfterDeathsOf = {"keeper"}});
    const AbilityParams bite{
        .triggerRange = {.radius = 3, .offset = {0.75, 0}}, .hitSize = {1, 1}, .hitOffset = {2, 0}};
    EnemyDef hound{.id = "hound", .body = {.size = {1, 1}}, .abilities = {{.id = "bite", .params = bite}}};
    hound.brain = {.rest = RestBehavior::Patrol, .engagement = EngagementMode::ApproachAttack};
    return {Data{.enemies = {hound}}, room};
}

struct ViewportEditTest : testing::Test {
    EditorSession session{yard(), {}};

    const State& state() const { return session.simulation().state(); }
    const RoomDef& room() const { return session.simulation().content().room(); }
    const EnemyDef& hound() const { return session.simulation().content().data().enemies[0]; }
    const AbilityParams& bite() const { return hound().abilities[0].params; }

    std::optional<EditHandle> at(Vec2 point) const {
        return pickHandleAt(collectEditHandles(session.simulation(), {houndId, AbilityId{0}}), point, 0.15);
    }
    std::vector<std::string> drag(Vec2 from, Vec2 to) {
        HandleDrag held{session, at(from).value(), from};
        held.moveTo(session, lerp(from, to, 0.5));
        held.moveTo(session, to);
        session.endUndoStep();
        return held.logLines();
    }
};

TEST_F(ViewportEditTest, APressTakesWhatIsUnderIt) {
    EXPECT_EQ(at({20, 1.5}).value().part, Part::Actor);
    EXPECT_EQ(at({19.25, 1.5}).value().part, Part::AttackRangeCentre);
    EXPECT_EQ(at({19.25, 4.6}).value().part, Part::AttackRange);
    EXPECT_EQ(at({20, 9.5}).value().part, Part::ChaseRadius);
    EXPECT_EQ(at({18, 1.5}).value().part, Part::HitBox);
    EXPECT_EQ(at({17.5, 2}).value().part, Part::HitBoxCorner);
    EXPECT_EQ(at({14, 1.35}).value().part, Part::PatrolPoint);
    EXPECT_FALSE(at({20, 7}));
}

TEST_F(ViewportEditTest, ACentreOnTheBodyLeavesTheBodyToBeDragged) {
    drag({19.25, 1.5}, {20, 1.5});
    EXPECT_EQ(bite().triggerRange.offset, Vec2{});
    EXPECT_EQ(at({20, 1.5}).value().part, Part::Actor);
    EXPECT_EQ(at({20, 0.65}).value().part, Part::AttackRangeCentre);
}

TEST_F(ViewportEditTest, ARadiusSnapsStaysValidAndIsOneUndoStep) {
    EXPECT_THAT(drag({19.25, 4.5}, {19.25, 5.76}), ElementsAre("edit hound.ability.bite.range_radius=4.25"));
    EXPECT_EQ(bite().triggerRange.radius, 4.25);
    session.undo();
    EXPECT_EQ(bite().triggerRange.radius, 3);
    drag({19.25, 4.5}, {19.25, 1.5});
    EXPECT_EQ(bite().triggerRange.radius, 0.05);
    EXPECT_THAT(session.problems(), IsEmpty());
}

TEST_F(ViewportEditTest, OffsetsFlipWithFacingAndKeepToTheirDeclaredRange) {
    drag({18, 1.5}, {17.5, 2.5});
    EXPECT_EQ(bite().hitOffset, (Vec2{2.5, 1}));
    drag({19.25, 1.5}, {-500, 1.5});
    EXPECT_EQ(bite().triggerRange.offset, (Vec2{100, 0}));
}

TEST_F(ViewportEditTest, ACornerResizesAboutTheOppositeOne) {
    drag({17.5, 2}, {16.5, 2.5});
    EXPECT_EQ(bite().hitSize, (Vec2{2, 1.5}));
    EXPECT_EQ(bite().hitOffset, (Vec2{2.5, 0.25}));
}

TEST_F(ViewportEditTest, AnEnemyMovesInTheRoomButThePlayerOnlyInTheRun) {
    drag({20, 1.5}, {30.1, 2});
    EXPECT_EQ(room().actors[0].at, (Vec2{30, 1}));
    EXPECT_EQ(state().enemies[0].body.position.x, 30);
    drag({2.5, 1.5}, {6.5, 1.5});
    EXPECT_EQ(state().player.body.position.x, 6.5);
    EXPECT_EQ(room().playerStart, (Vec2{2.5, 1}));
}

TEST_F(ViewportEditTest, PatrolPointsAreMovedAddedAndRemoved) {
    drag({14, 1.35}, {16, 1.35});
    drag({23, 1.35}, {24, 1.35});
    EXPECT_THAT(room().actors[0].patrol, ElementsAre(Vec2{16, 1}, Vec2{24, 1}, Vec2{26, 1}));
    removePatrolPoint(session, houndId, 0);
    addPatrolPoint(session, houndId);
    EXPECT_THAT(room().actors[0].patrol, ElementsAre(Vec2{24, 1}, Vec2{26, 1}, Vec2{28, 1}));
}

TEST_F(ViewportEditTest, ACloneTakesNoNameAndARemovalLeavesNoneDangling) {
    cloneEnemy(session, houndId);
    deleteEnemy(session, houndId);
    ASSERT_EQ(state().enemies.size(), 1U);
    EXPECT_EQ(state().enemies[0].id, ActorId{2});
    EXPECT_EQ(room().actors.at(0).name, "");
    EXPECT_THAT(room().doors[0].opensAfterDeathsOf, IsEmpty());
}

TEST_F(ViewportEditTest, AnEnemyThatTheRoomDoesNotPlaceLeavesTheRoomAlone) {
    const RoomDef before = room();
    session.apply(SpawnEnemy{ArchetypeId{0}, {8, 1}});
    drag({8, 1.5}, {9, 1.5});
    EXPECT_EQ(state().enemies.back().body.position.x, 9);
    cloneEnemy(session, ActorId{2});
    deleteEnemy(session, ActorId{2});
    EXPECT_EQ(state().enemies.back().id, ActorId{3});
    EXPECT_TRUE(room() == before);
}

TEST_F(ViewportEditTest, AFastStrokeLeavesNoGapAndBuriesNothing) {
    const Content before = session.committedContent();
    EXPECT_EQ(paintTiles(session, {-3, 1.5}, {30.5, 1.5}, Tile::Solid), 31);
    moveObjectsOutOfTerrain(session, before);
    EXPECT_EQ(room().actors[0].at, (Vec2{20, 2}));
    Diagnostics diagnostics;
    check(session.committedContent(), {}, diagnostics);
    EXPECT_FALSE(diagnostics.failed());
}

} // namespace
} // namespace ledgehound::viewport_edits_test
