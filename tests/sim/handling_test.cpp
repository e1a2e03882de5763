#include "support/stage.hpp"

#include <ledgehound/sim/pairing.hpp>

namespace ledgehound::sim_handling_test {
namespace {

using enum Button;
using testing::ElementsAre;

constexpr std::string_view hall = R"(
    ##############################
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    #............................#
    #.P..........................#
    ##############################)";

void editRoom(Stage& stage, const std::function<void(RoomDef&)>& change) {
    RoomDef room = stage.simulation().content().room();
    change(room);
    stage.apply(SwapContent{stage.simulation().content().withRoom(room)});
}

RoomDef hallWith(std::vector<Placement> actors) {
    RoomDef room = roomOf(hall);
    room.actors = std::move(actors);
    return room;
}

TEST(Control, TheButtonsDriveTheEnemyWithItsOwnNumbersAndThePlayerStands) {
    Stage stage{hall};
    const ActorId hunter = stage.spawn("hunter", {8, 1});
    const MoveDef& move = stage.simulation().defOf(stage.enemy()).move;
    const Vec2 playerWas = stage.playerAt();
    stage.apply(TakeControl{hunter});
    stage.runSeconds(1);
    EXPECT_EQ(stage.enemyAt().x, 8) << "its brain is off";
    stage.hold({Right}).runSeconds(0.5);
    EXPECT_DOUBLE_EQ(stage.enemy().body.velocity.x, move.walkSpeed);
    stage.hold({Right, Button::Run}).runSeconds(0.5);
    EXPECT_DOUBLE_EQ(stage.enemy().body.velocity.x, move.runSpeed);
    stage.hold({}).tap({Jump});
    ASSERT_TRUE(stage.runUntil([&] { return stage.enemy().body.velocity.y <= 0; }));
    EXPECT_NEAR(stage.enemyAt().y, 1 + move.jumpHeight, 0.05);
    EXPECT_EQ(stage.playerAt(), playerWas);

    stage.apply(TakeControl{playerId});
    stage.hold({Right}).runSeconds(0.5);
    EXPECT_GT(stage.playerAt().x, playerWas.x);
    EXPECT_TRUE(stage.runUntil(of(hunter, attackPart(AttackPart::Windup)))) << "its brain is back";
}

TEST(Control, AWalkerClimbsAndDrops) {
    RoomDef room = roomOf(hall);
    for (int y = 1; y <= 3; ++y) room.terrain.set(20, y, Tile::Ladder);
    for (int x = 21; x <= 26; ++x) room.terrain.set(x, 3, Tile::OneWay);
    Stage stage{room};
    stage.apply(TakeControl{stage.spawn("hunter", {20.5, 1})});
    stage.hold({Up}).runSeconds(2);
    stage.hold({Right}).runSeconds(1);
    EXPECT_NEAR(stage.enemyAt().y, 4, 0.01);
    stage.hold({}).tap({Down, Jump});
    stage.runSeconds(1);
    EXPECT_NEAR(stage.enemyAt().y, 1, 0.01);
}

TEST(Control, AFlyerFliesAndAStillOneOnlyTurns) {
    Stage stage{hall, tweak("walker", [](EnemyDef& def) { def.move.kind = Locomotion::Still; })};
    const ActorId flyer = stage.spawn("flyer", {20, 2});
    stage.apply(TakeControl{flyer});
    stage.hold({Up, Button::Run}).runSeconds(1.5);
    EXPECT_GT(stage.enemyAt(flyer).y, 3);
    const ActorId still = stage.spawn("walker", {25, 1});
    stage.apply(TakeControl{still});
    stage.hold({Right}).runSeconds(1);
    EXPECT_EQ(stage.enemy(still).facing, Facing::Right);
    EXPECT_EQ(stage.enemyAt(still).x, 25);
}

TEST(Control, ACrawlerKeepsOnRoundCornersAndLetsGo) {
    Stage stage{hall};
    stage.apply(TakeControl{stage.spawn("crawler", {26, 1})});
    ASSERT_TRUE(
        stage.hold({Right, Button::Run}).runUntil([&] { return stage.enemyAt().y > 6 && stage.enemyAt().x < 24; }));
    stage.hold({}).runSeconds(1);
    EXPECT_GT(stage.enemyAt().y, 6);
    stage.tap({Jump});
    stage.runSeconds(1);
    EXPECT_NEAR(stage.enemyAt().y, 1, 0.1);
}

TEST(Control, EveryAbilityCanBeFiredAwayFromAFarPlayer) {
    for (const EnemyDef& def : testData().enemies)
        for (std::size_t index = 0; index < def.abilities.size(); ++index) {
            SCOPED_TRACE(def.id + "." + def.abilities[index].id);
            Stage stage{hall};
            stage.makeGod();
            stage.apply(TakeControl{stage.spawn(def.id, {20, 1}, Facing::Right), AbilityId::at(index)});
            stage.tap({Attack});
            EXPECT_THAT(stage.attacksBegun(), ElementsAre(def.abilities[index].id));
            EXPECT_EQ(stage.enemy().facing, Facing::Right);
            EXPECT_TRUE(stage.runUntil([&] { return stage.enemy().mind.state == StateId::Idle; }));
        }
}

TEST(Control, ItIsPartOfASnapshotAndEndsWithTheEnemy) {
    Stage stage{hall};
    stage.apply(TakeControl{stage.spawn("hunter", {20, 1})});
    Simulation copy{stage.simulation().content(), stage.state()};
    stage.hold({Left, Jump}).run(30);
    for (int tick = 0; tick < 30; ++tick) copy.step({Left, Jump});
    EXPECT_EQ(hashOf(copy.state()), hashOf(stage.state()));

    const double x = stage.playerAt().x;
    stage.apply(RemoveEnemy{firstEnemy});
    stage.hold({Right}).run(30);
    EXPECT_GT(stage.playerAt().x, x);
}

TEST(LiveRoom, EnemiesComeGoAndMoveWithTheirPlacements) {
    Stage stage{hallWith({{.id = "hunter", .at = {15, 1}}, {.id = "hunter", .at = {20, 1}}})};
    editRoom(stage, [](RoomDef& room) { room.actors.push_back({.id = "hunter", .at = {25, 1}}); });
    EXPECT_EQ(stage.enemyAt(ActorId{3}).x, 25);

    editRoom(stage, [](RoomDef& room) { room.actors.erase(room.actors.begin()); });
    EXPECT_EQ(stage.state().find(firstEnemy), nullptr);
    EXPECT_EQ(stage.enemyAt(ActorId{2}).x, 20);

    editRoom(stage, [](RoomDef& room) { room.actors.front().at = {27, 1}; });
    EXPECT_EQ(stage.enemyAt(ActorId{2}).x, 27);
    EXPECT_EQ(stage.enemy(ActorId{2}).mind.home.x, 27);
    EXPECT_EQ(stage.state().enemies.size(), 2U);
}

TEST(LiveRoom, OneRemovedAndAnotherMovedAtOnceArePairedByDistance) {
    const std::vector<Placement> before{
        {.id = "a", .at = {1, 1}}, {.id = "a", .at = {9, 1}}, {.id = "b", .at = {8, 1}}};
    const std::vector<Placement> after{{.id = "a", .at = {8, 1}}};
    EXPECT_THAT(pairPlacements(before, after), ElementsAre(PlacementId{}, PlacementId{0}, PlacementId{}));
}

TEST(LiveRoom, NewPatrolPointsHoldAtOnce) {
    Stage stage{hallWith({{.id = "hunter", .at = {20, 1}, .patrol = {{15, 1}, {22, 1}}}}),
                tweak("hunter", [](EnemyDef& def) {
                    def.brain.rest = Rest::Patrol;
                    def.senses = {.chaseRadius = 1};
                })};
    stage.run(10);
    editRoom(stage, [](RoomDef& room) { room.actors.front().patrol.front() = {27, 1}; });
    stage.runSeconds(1);
    EXPECT_GT(stage.enemyAt().x, 20.5);
}

TEST(LiveRoom, ThePlayerGoesWithItsStartAndPaintBuriesNobody) {
    Stage stage{hallWith({{.id = "hunter", .at = {20.5, 1}}})};
    editRoom(stage, [](RoomDef& room) { room.playerStart = {6.5, 1}; });
    EXPECT_EQ(stage.playerAt().x, 6.5);
    editRoom(stage, [](RoomDef& room) {
        room.terrain.set(6, 1, Tile::Solid);
        room.terrain.set(20, 1, Tile::Solid);
    });
    EXPECT_TRUE(stage.simulation().atlas().terrain().fits(stage.player().body.box()));
    EXPECT_TRUE(stage.simulation().atlas().terrain().fits(stage.enemy().body.box()));
}

} // namespace
} // namespace ledgehound::sim_handling_test
