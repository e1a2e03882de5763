#include "support/test_world.hpp"

#include <ledgehound/sim/room/placement_matching.hpp>

namespace ledgehound::possession_test {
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

void editRoom(TestWorld& world, const std::function<void(RoomDef&)>& change) {
    RoomDef room = world.simulation().content().room();
    change(room);
    world.apply(SwapContent{world.simulation().content().withRoom(room)});
}

RoomDef hallWith(std::vector<EnemyPlacement> actors) {
    RoomDef room = roomFromGrid(hall);
    room.actors = std::move(actors);
    return room;
}

TEST(Possession, TheButtonsDriveTheEnemyWithItsOwnNumbersAndThePlayerStands) {
    TestWorld world{hall};
    const ActorId hunter = world.spawn("hunter", {8, 1});
    const MoveDef& move = world.simulation().getEnemyDef(world.enemy()).move;
    const Vec2 playerWas = world.playerPosition();
    world.apply(PossessEnemy{hunter});
    world.runSeconds(1);
    EXPECT_EQ(world.enemyPosition().x, 8) << "its brain is off";
    world.hold({Right}).runSeconds(0.5);
    EXPECT_DOUBLE_EQ(world.enemy().body.velocity.x, move.walkSpeed);
    world.hold({Right, Button::Run}).runSeconds(0.5);
    EXPECT_DOUBLE_EQ(world.enemy().body.velocity.x, move.runSpeed);
    world.hold({}).tap({Jump});
    ASSERT_TRUE(world.runUntil([&] { return world.enemy().body.velocity.y <= 0; }));
    EXPECT_NEAR(world.enemyPosition().y, 1 + move.jumpHeight, 0.05);
    EXPECT_EQ(world.playerPosition(), playerWas);

    world.apply(PossessEnemy{playerId});
    world.hold({Right}).runSeconds(0.5);
    EXPECT_GT(world.playerPosition().x, playerWas.x);
    EXPECT_TRUE(world.runUntil(ofActor(hunter, attackEvent(AttackPhase::Windup)))) << "its brain is back";
}

TEST(Possession, AWalkerClimbsAndDrops) {
    RoomDef room = roomFromGrid(hall);
    for (int y = 1; y <= 3; ++y) room.terrain.set(20, y, Tile::Ladder);
    for (int x = 21; x <= 26; ++x) room.terrain.set(x, 3, Tile::OneWay);
    TestWorld world{room};
    world.apply(PossessEnemy{world.spawn("hunter", {20.5, 1})});
    world.hold({Up}).runSeconds(2);
    world.hold({Right}).runSeconds(1);
    EXPECT_NEAR(world.enemyPosition().y, 4, 0.01);
    world.hold({}).tap({Down, Jump});
    world.runSeconds(1);
    EXPECT_NEAR(world.enemyPosition().y, 1, 0.01);
}

TEST(Possession, AFlyerFliesAndAStillOneOnlyTurns) {
    TestWorld world{hall, tweakEnemy("walker", [](EnemyDef& def) { def.move.kind = LocomotionKind::Still; })};
    const ActorId flyer = world.spawn("flyer", {20, 2});
    world.apply(PossessEnemy{flyer});
    world.hold({Up, Button::Run}).runSeconds(1.5);
    EXPECT_GT(world.enemyPosition(flyer).y, 3);
    const ActorId still = world.spawn("walker", {25, 1});
    world.apply(PossessEnemy{still});
    world.hold({Right}).runSeconds(1);
    EXPECT_EQ(world.enemy(still).facing, Facing::Right);
    EXPECT_EQ(world.enemyPosition(still).x, 25);
}

TEST(Possession, ACrawlerKeepsOnRoundCornersAndLetsGo) {
    TestWorld world{hall};
    world.apply(PossessEnemy{world.spawn("crawler", {26, 1})});
    ASSERT_TRUE(world.hold({Right, Button::Run}).runUntil([&] {
        return world.enemyPosition().y > 6 && world.enemyPosition().x < 24;
    }));
    world.hold({}).runSeconds(1);
    EXPECT_GT(world.enemyPosition().y, 6);
    world.tap({Jump});
    world.runSeconds(1);
    EXPECT_NEAR(world.enemyPosition().y, 1, 0.1);
}

TEST(Possession, EveryAbilityCanBeFiredAwayFromAFarPlayer) {
    for (const EnemyDef& def : testData().enemies)
        for (std::size_t index = 0; index < def.abilities.size(); ++index) {
            SCOPED_TRACE(def.id + "." + def.abilities[index].id);
            TestWorld world{hall};
            world.enableGodMode();
            world.apply(PossessEnemy{world.spawn(def.id, {20, 1}, Facing::Right), AbilityId::at(index)});
            world.tap({Attack});
            EXPECT_THAT(world.startedAttacks(), ElementsAre(def.abilities[index].id));
            EXPECT_EQ(world.enemy().facing, Facing::Right);
            EXPECT_TRUE(world.runUntil([&] { return world.enemy().fsm.state == AiStateId::Idle; }));
        }
}

TEST(Possession, ItIsPartOfASnapshotAndEndsWithTheEnemy) {
    TestWorld world{hall};
    world.apply(PossessEnemy{world.spawn("hunter", {20, 1})});
    Simulation copy{world.simulation().content(), world.state()};
    world.hold({Left, Jump}).run(30);
    for (int tick = 0; tick < 30; ++tick) copy.step({Left, Jump});
    EXPECT_EQ(computeHash(copy.state()), computeHash(world.state()));

    const double x = world.playerPosition().x;
    world.apply(RemoveEnemy{firstEnemyId});
    world.hold({Right}).run(30);
    EXPECT_GT(world.playerPosition().x, x);
}

TEST(LiveRoom, EnemiesComeGoAndMoveWithTheirPlacements) {
    TestWorld world{hallWith({{.id = "hunter", .at = {15, 1}}, {.id = "hunter", .at = {20, 1}}})};
    editRoom(world, [](RoomDef& room) { room.actors.push_back({.id = "hunter", .at = {25, 1}}); });
    EXPECT_EQ(world.enemyPosition(ActorId{3}).x, 25);

    editRoom(world, [](RoomDef& room) { room.actors.erase(room.actors.begin()); });
    EXPECT_EQ(world.state().find(firstEnemyId), nullptr);
    EXPECT_EQ(world.enemyPosition(ActorId{2}).x, 20);

    editRoom(world, [](RoomDef& room) { room.actors.front().at = {27, 1}; });
    EXPECT_EQ(world.enemyPosition(ActorId{2}).x, 27);
    EXPECT_EQ(world.enemy(ActorId{2}).fsm.home.x, 27);
    EXPECT_EQ(world.state().enemies.size(), 2U);
}

TEST(LiveRoom, OneRemovedAndAnotherMovedAtOnceArePairedByDistance) {
    const std::vector<EnemyPlacement> before{
        {.id = "a", .at = {1, 1}}, {.id = "a", .at = {9, 1}}, {.id = "b", .at = {8, 1}}};
    const std::vector<EnemyPlacement> after{{.id = "a", .at = {8, 1}}};
    EXPECT_THAT(mapOldPlacementsToNew(before, after), ElementsAre(PlacementId{}, PlacementId{0}, PlacementId{}));
}

TEST(LiveRoom, NewPatrolPointsHoldAtOnce) {
    TestWorld world{hallWith({{.id = "hunter", .at = {20, 1}, .patrol = {{15, 1}, {22, 1}}}}),
                    tweakEnemy("hunter", [](EnemyDef& def) {
                        def.brain.rest = RestBehavior::Patrol;
                        def.senses = {.chaseRadius = 1};
                    })};
    world.run(10);
    editRoom(world, [](RoomDef& room) { room.actors.front().patrol.front() = {27, 1}; });
    world.runSeconds(1);
    EXPECT_GT(world.enemyPosition().x, 20.5);
}

TEST(LiveRoom, ThePlayerGoesWithItsStartAndPaintBuriesNobody) {
    TestWorld world{hallWith({{.id = "hunter", .at = {20.5, 1}}})};
    editRoom(world, [](RoomDef& room) { room.playerStart = {6.5, 1}; });
    EXPECT_EQ(world.playerPosition().x, 6.5);
    editRoom(world, [](RoomDef& room) {
        room.terrain.set(6, 1, Tile::Solid);
        room.terrain.set(20, 1, Tile::Solid);
    });
    EXPECT_TRUE(world.simulation().atlas().terrain().fits(world.player().body.box()));
    EXPECT_TRUE(world.simulation().atlas().terrain().fits(world.enemy().body.box()));
}

} // namespace
} // namespace ledgehound::possession_test
