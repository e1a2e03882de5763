#include "support/props.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/export/event_json_lines_writer.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/room/room_record.hpp>

namespace ledgehound::prop_fight_test {
namespace {

using testing::HasSubstr;

const FileText dummy{"dummy", "move.kind = 'still'\nhealth.hp = 20"};

TEST(Props, ABarrelKnockedIntoAnEnemySetsOffAnotherAndThePlayerGetsTheCredit) {
    TestWorld world = makePropWorld({{"barrel", {11.8, 1}}, {"barrel", {19.5, 1}}}, {dummy});
    world.spawn("dummy", {18, 1});
    const ActorId far = world.spawn("dummy", {21.6, 1});
    world.tap({Button::Attack});
    world.runSeconds(3);
    EXPECT_TRUE(world.state().props.all.empty());
    ASSERT_FALSE(world.all<ActorDamaged>(far).empty());
    for (const ActorId victim : {firstEnemyId, far})
        for (const ActorDamaged& hit : world.all<ActorDamaged>(victim)) EXPECT_EQ(hit.source, playerId);
    EXPECT_EQ(world.player().healthState.hp, world.player().fullHp);
}

TEST(Props, OneThatFallsHurtsEitherTeamWithNoCredit) {
    TestWorld world = makePropWorld({{"crate", {10.5, 6}}, {"crate", {20, 6}}}, {dummy});
    world.spawn("dummy", {20, 1});
    world.runSeconds(2);
    for (const ActorId victim : {playerId, firstEnemyId}) {
        ASSERT_EQ(world.all<ActorDamaged>(victim).size(), 1);
        EXPECT_FALSE(world.all<ActorDamaged>(victim)[0].source.valid());
    }
}

TEST(Props, ALampHangsUntilItsChainIsCut) {
    TestWorld world = makePropWorld({{"lamp", {20, 6}}}, {dummy});
    world.spawn("dummy", {20, 1});
    world.runSeconds(3);
    EXPECT_NEAR(propOf(world).body.position.y, 6, 0.02);
    EXPECT_FALSE(propOf(world).isAwake());
    world.movePlayer({18.8, 9});
    world.tap({Button::Attack});
    world.runSeconds(2);
    EXPECT_EQ(world.count(anyEvent<ChainCut>()), 1);
    EXPECT_EQ(world.all<ActorDamaged>().at(0).source, playerId);
    EXPECT_TRUE(world.state().props.all.empty());
}

TEST(Props, ThePlayerPushesACrateIsStoppedByOneThatIsStuckAndCanStandOnIt) {
    TestWorld world = makePropWorld({{"crate", {36, 1}}});
    world.movePlayer({34, 1});
    world.hold({Button::Right, Button::Run}).runSeconds(3);
    EXPECT_NEAR(propOf(world).body.position.x, 38.5, 0.02);
    EXPECT_NEAR(world.playerPosition().x, 37.65, 0.03);
    world.hold({Button::Right, Button::Jump}).runSeconds(2);
    EXPECT_TRUE(world.player().body.grounded());
    EXPECT_NEAR(world.playerPosition().y, 2, 0.02);
    EXPECT_EQ(world.player().healthState.hp, world.player().fullHp);
}

TEST(Props, NeverStopAnEnemyOrMakeItMissALink) {
    TestWorld world = makePropWorld(
        {{"boulder", {21, 2}}, {"crate", {18, 2}}, {"crate", {18, 3}}, {"barrel", {15, 2}}, {"crate", {9.5, 2}}},
        {{"hunter", "senses.chase_radius = 40"}},
        roomFromGrid("#..P....................h#\n##########...#############\n##########...#############"));
    EXPECT_TRUE(world.runUntil(ofActor(firstEnemyId, attackEvent(AttackPhase::Windup))));
    EXPECT_EQ(world.count(linkEvent(LinkPhase::Missed)), 0);
    EXPECT_TRUE(world.all<ActorDamaged>().empty());
}

TEST(Props, AnAbilityThrowsThemUpToItsLimit) {
    TestWorld world =
        makePropWorld({}, {{"imp", "move.kind = 'still'\nreaction = [{ on = 'timer', every = 0.5, emit = [{ prop = "
                                   "'crate', speed = 9, heading = 'forward', angle = 45, max_alive = 2 }] }]"}});
    world.spawn("imp", {30, 1});
    world.runSeconds(4);
    EXPECT_EQ(world.state().props.all.size(), 2);
    EXPECT_LT(propOf(world).body.position.x, 28);
    EXPECT_TRUE(world.all<ActorDamaged>().empty());
}

TEST(Props, APotDropsItsCoinsOnceAndStaysBrokenOnTheNextVisit) {
    TestWorld world = makePropWorld({{"pot", {11.8, 1}}, {"pot", {30, 1}}});
    world.tap({Button::Attack});
    world.runSeconds(1);
    EXPECT_EQ(world.count(anyEvent<LootDropped>()), 1);
    const Content& content = world.simulation().content();
    const Simulation again{
        content, ledgehound::Setup{.carryOver = PlayerCarryOver{.room = makeRoomRecord(world.state(), content)}}};
    ASSERT_EQ(again.state().props.all.size(), 1);
    EXPECT_EQ(again.state().props.all[0].body.position.x, 30);
}

TEST(Props, ARoomEditAddsAndRemovesOnlyWhatItChanged) {
    TestWorld world = makePropWorld({{"crate", {20, 5}}, {"crate", {25, 1}}});
    world.runSeconds(2);
    RoomDef room = world.simulation().content().room();
    room.props = {{"pot", {30, 1}}, room.props[0]};
    world.apply(SwapContent{world.simulation().content().withRoom(room)});
    ASSERT_EQ(world.state().props.all.size(), 2);
    EXPECT_NEAR(propOf(world, 0).body.position.y, 1, 0.02);
    EXPECT_EQ(propOf(world, 2).body.position.x, 30);
}

TEST(Props, HaveEventsOfTheirOwnInTheLog) {
    TestWorld world = makePropWorld({{"crate", {20, 1}}});
    EventJsonLinesWriter log{world.simulation().content().data(), world.simulation().content().room()};
    for (const Event& event : world.events()) log.write(event);
    log.writePositions(world.state());
    EXPECT_THAT(log.text(), HasSubstr(R"("event":"prop_spawn","prop":1,"id":"crate")"));
    EXPECT_THAT(log.text(), HasSubstr(R"("event":"prop_pos","prop":1,"x":20.00000,"y":1.50000,"angle":0.00000})"));
}

TEST(Props, AnUnknownKindOrTooManyInOnePlaceIsAnError) {
    Data data = testData();
    addTestProps(data);
    RoomDef room = makeWalledHall();
    room.props.assign(65, {"crate", {20, 1}});
    room.props.push_back({"crat", {30, 1}});
    Diagnostics diagnostics;
    check({data, room}, {}, diagnostics);
    ASSERT_EQ(diagnostics.all().size(), 2);
    EXPECT_THAT(diagnostics.all()[0].text(), HasSubstr("more than 64 props in 4 by 4 tiles"));
    EXPECT_THAT(diagnostics.all()[1].text(), HasSubstr("unknown prop 'crat'; did you mean 'crate'?"));
}

TEST(Props, LoadFromTheirFolderExtendEachOtherAndComeFromTiledObjects) {
    const TempFolder folder;
    folder.write("props/box.toml", "body.mass = 7");
    folder.write("props/chest.toml", "extends = 'box'\nhealth.hp = 9");
    folder.write("enemies/box.toml", "");
    const auto level =
        folder.write("a.tmx", R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
<objectgroup name="things"><object id="1" type="solid" x="0" y="32" width="64" height="16"/>
<object id="2" type="chest" x="32" y="16" width="16" height="16"/></objectgroup></map>)");
    Diagnostics diagnostics;
    const auto data = loadData({{folder.path()}, {"prop.box.body.bounce=0.5"}}, diagnostics);
    ASSERT_TRUE(data) << diagnostics.all().front().text();
    const EnemyDef& chest = data->enemy(data->findEnemy("prop.chest"));
    EXPECT_EQ(chest.prop.mass, 7);
    EXPECT_EQ(chest.prop.bounce, 0.5);
    RoomOptions options;
    options.setKnownEnemies(*data);
    EXPECT_EQ(loadRoom(level, options, diagnostics).value().props, (std::vector<PropPlacement>{{"chest", {2.5, 1}}}));
}

TEST(Props, TheSideOfAStackIsNoLadder) {
    std::vector<PropPlacement> stack;
    for (int level = 1; level < 9; ++level) stack.push_back({"crate", {38.5, 1.0 * level}});
    TestWorld world = makePropWorld(stack);
    world.movePlayer({37.5, 1});
    for (Tick tick = 0; tick < 240; ++tick) {
        world.hold(tick % 50 < 40 ? Buttons{Button::Right, Button::Jump} : Buttons{Button::Right}).run(1);
        ASSERT_LT(world.playerPosition().y, 4.5);
    }
}

TEST(Props, AnEnemyReachesAPlayerWhoStandsOnOne) {
    TestWorld world = makePropWorld({{"boulder", {1.8, 1}}}, {{"hunter", "senses.chase_radius = 30"}});
    world.movePlayer({1.8, 3});
    world.spawn("hunter", {12, 1});
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
}

TEST(Props, OneThatSummonsDoesSoUpToItsLimit) {
    TestWorld world = makePropWorld(
        {{"crate", {30, 1}}},
        {{"prop.crate", "reaction = [{ on = 'timer', every = 0.5, emit = [{ enemy = 'walker', max_alive = 4 }] }]"}});
    world.runSeconds(4);
    EXPECT_EQ(world.state().enemies.size(), 4);
}

TEST(Props, ABarrelExplodesOnAShield) {
    TestWorld world = makePropWorld({{"barrel", {11.8, 1}}}, {{"dummy", "move.kind = 'still'\nguard.arc = 180"}});
    world.spawn("dummy", {16, 1});
    world.tap({Button::Attack});
    world.runSeconds(1);
    EXPECT_TRUE(world.state().props.all.empty());
}

TEST(RigidShots, AGrenadeThatIsBattedBackHitsItsThrower) {
    TestWorld world = makeBlockWorld({{"imp", R"(move.kind = "still"
shot = [{ id = "s", terrain = "rigid", gravity = 20, lifetime = 2, pierce = true, blast_radius = 1, struck = "reflect" }]
reaction = [{ on = "spawn", emit = [{ shot = "s", offset = [5, 0] }] }])"}},
                                     {16.5, 1});
    world.runSeconds(1);
    world.tap({Button::Attack});
    world.runSeconds(3);
    EXPECT_EQ(world.all<ActorDamaged>().at(0).source, playerId);
}

} // namespace
} // namespace ledgehound::prop_fight_test
