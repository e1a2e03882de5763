#include "support/abilities.hpp"
#include "support/random_room.hpp"

#include <ledgehound/nav/safe_place.hpp>

namespace ledgehound::safe_place_test {
namespace {

using testing::IsEmpty;

TEST(SafePlace, FitsIsUnhurtAndHasNoWallBetween) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random = Random::stream(seed, 3);
        const Terrain terrain{randomTerrain(random, 30, 16)};
        const Profile profile =
            profileOf(EnemyDef{.body = {.size = {random.between(0.4, 2), random.between(0.4, 2)}}}, {});
        const Vec2 origin{random.between(1, 29), random.between(1, 15)};
        const Support support = seed % 2 == 0 ? Support::Floor : Support::None;
        const auto feet = findSafePlace({origin + Vec2{random.between(-3, 3), 0}, origin, support}, profile, terrain);
        if (!feet || terrain.contains(Material::Solid, origin)) continue;
        ++found;
        Body body{.position = *feet, .size = profile.size};
        Surroundings around{terrain};
        settle(body, profile.gait, around);
        EXPECT_TRUE(terrain.fits(body.box()) && !body.inHazard) << seed;
        EXPECT_FALSE(terrain.blocks(origin, body.centre(), walls)) << seed;
        EXPECT_TRUE(support == Support::None || body.grounded()) << seed;
    }
    EXPECT_GT(found, 100);
}

TEST(SafePlace, ASummonThatDoesNotFitTheCorridorIsNotPutOnItsRoof) {
    AbilityDef call = ability(Effect::Summon);
    call.summons = "warden";
    Stage stage{R"(
        ............
        ............
        ............
        ............
        ############
        ..P.....h...
        ############)",
                [&](Data& data) {
                    data.player.size = enemyIn(data, "hunter").body.size = {0.7, 0.8};
                    armedWith({call})(data);
                }};
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Done)));
    EXPECT_EQ(stage.state().enemies.size(), 1U);
}

TEST(SafePlace, SummonsAppearInNeitherThePlayerNorEachOther) {
    AbilityDef call = ability(Effect::Summon, [](Technique& it) { it.summon.count = 3; });
    call.summons = "walker";
    Stage stage{"P..h......\n##########", armedWith({call})};
    ASSERT_TRUE(stage.runUntil([&] { return stage.state().enemies.size() == 4; }));
    std::vector<Box> bodies{stage.player().body.box()};
    for (const Enemy& summon : std::span{stage.state().enemies}.subspan(1)) {
        for (const Box& other : bodies) EXPECT_FALSE(other.overlaps(summon.body.box().grown(-0.02)));
        bodies.push_back(summon.body.box());
    }
}

TEST(SafePlace, AFlyerDoesNotTeleportIntoAHazard) {
    RoomDef room = roomOf("................\n................\n....h..P........\n################");
    room.terrain.shapes = {Shape::box(Material::Hazard, {{9, 1}, {12, 4}})};
    const AbilityDef blink =
        ability(Effect::Teleport, [](Technique& it) { it.motion.destination = Destination::Behind; });
    Stage stage{room, tweak("hunter", [&](EnemyDef& def) {
                    def.move.kind = Locomotion::Air;
                    def.abilities = {blink};
                })};
    ASSERT_TRUE(stage.runUntil(any<Teleported>()));
    stage.run(5);
    EXPECT_THAT(stage.all<Damaged>(), IsEmpty());
}

TEST(SafePlace, NoTeleportPassesAShutGate) {
    RoomDef room = roomOf("############\n............\n..h......P..\n############");
    room.doors = {{.at = {6, 1}, .size = {1, 2}}};
    Stage stage{room, armedWith({ability(Effect::Teleport)})};
    stage.runSeconds(5);
    EXPECT_LT(stage.enemyAt().x, 6);
}

TEST(SafePlace, AFallThroughATrapdoorCostsOneHit) {
    RoomDef room = roomOf("..........\n..P.......\n####...###");
    room.doors = {{.at = {5.5, 0}, .size = {3, 1}}};
    Stage stage{room};
    stage.hold({Button::Right}).runUntil([&] { return stage.playerAt().x > 5.2; });
    stage.hold({}).runSeconds(1);
    stage.apply(SetDoor{DoorId::at(0), true});
    stage.runSeconds(8);
    EXPECT_EQ(stage.all<Damaged>(playerId).size(), 1U);
    EXPECT_TRUE(stage.player().body.grounded());
}

TEST(SafePlace, ADoorThatClosesOnABodyDoesNotPushItIntoSpikes) {
    RoomDef room = roomOf("..........\n..........\n....^P....\n##########");
    room.playerStart = Vec2{5.4, 1};
    room.doors = {{.at = {5.5, 1}, .open = true}};
    Stage stage{room};
    stage.apply(SetDoor{DoorId::at(0), false});
    stage.runSeconds(1);
    EXPECT_THAT(stage.all<Damaged>(playerId), IsEmpty());
    EXPECT_TRUE(stage.simulation().atlas().terrain().fits(stage.player().body.box()));
}

TEST(Hazards, HurtABodyThatIsWhollyInside) {
    RoomDef room = roomOf("P...........\n############");
    room.terrain.shapes = {Shape::box(Material::Hazard, {{4, 0}, {11, 9}})};
    for (const char* const id : {"hunter", "flyer", "shooter"}) {
        Stage stage{room};
        stage.spawn(id, {7, 2});
        EXPECT_TRUE(stage.runUntil(of(firstEnemy, any<Damaged>()), 5)) << id;
    }
    Stage stage{room};
    stage.movePlayer({7, 2});
    EXPECT_TRUE(stage.runUntil(of(playerId, any<Damaged>()), 5));
}

TEST(Summons, DropNothing) {
    AbilityDef call = ability(Effect::Summon);
    call.summons = "walker";
    Stage stage{"..P.....h...\n############", armedWith({call})};
    ASSERT_TRUE(stage.runUntil([&] { return stage.state().enemies.size() == 2; }));
    stage.apply(MoveActor{ActorId{2}, {5, -9}});
    ASSERT_TRUE(stage.runUntil(any<Died>()));
    stage.run(5);
    EXPECT_EQ(stage.count(any<Looted>()), 0U);
}

} // namespace
} // namespace ledgehound::safe_place_test
