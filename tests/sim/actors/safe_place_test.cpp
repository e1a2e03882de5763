#include "support/abilities.hpp"
#include "support/random_room.hpp"

#include <ledgehound/nav/query/safe_place.hpp>

namespace ledgehound::safe_place_test {
namespace {

using testing::IsEmpty;

TEST(SafePlace, FitsIsUnhurtAndHasNoWallBetween) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random = Random::fromSeedAndStream(seed, 3);
        const Terrain terrain{randomTerrain(random, 30, 16)};
        const AgentParams profile =
            makeAgentParams(EnemyDef{.body = {.size = {random.between(0.4, 2), random.between(0.4, 2)}}}, {});
        const Vec2 origin{random.between(1, 29), random.between(1, 15)};
        const GroundRequirement support = seed % 2 == 0 ? GroundRequirement::Floor : GroundRequirement::None;
        const auto feet = findSafePlace({origin + Vec2{random.between(-3, 3), 0}, origin, support}, profile, terrain);
        if (!feet || terrain.contains(TerrainMaterial::Solid, origin)) continue;
        ++found;
        Body body{.position = *feet, .size = profile.size};
        CollisionQuery collision{terrain};
        snapToGround(body, profile.motorParams, collision);
        EXPECT_TRUE(terrain.fits(body.box()) && !body.inHazard) << seed;
        EXPECT_FALSE(terrain.isLineBlocked(origin, body.centre(), wallMaterials)) << seed;
        EXPECT_TRUE(support == GroundRequirement::None || body.grounded()) << seed;
    }
    EXPECT_GT(found, 100);
}

TEST(SafePlace, ASummonThatDoesNotFitTheCorridorIsNotPutOnItsRoof) {
    AbilityDef call = makeAbility(AbilityEffect::Summon);
    call.summonedEnemyId = "warden";
    TestWorld world{R"(
        ............
        ............
        ............
        ............
        ############
        ..P.....h...
        ############)",
                    [&](Data& data) {
                        data.player.size = enemyById(data, "hunter").body.size = {0.7, 0.8};
                        hunterWithAbilities({call})(data);
                    }};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
    EXPECT_EQ(world.state().enemies.size(), 1U);
}

TEST(SafePlace, SummonsAppearInNeitherThePlayerNorEachOther) {
    AbilityDef call = makeAbility(AbilityEffect::Summon, [](AbilityParams& it) { it.summon.count = 3; });
    call.summonedEnemyId = "walker";
    TestWorld world{"P..h......\n##########", hunterWithAbilities({call})};
    ASSERT_TRUE(world.runUntil([&] { return world.state().enemies.size() == 4; }));
    std::vector<Box> bodies{world.player().body.box()};
    for (const Enemy& summon : std::span{world.state().enemies}.subspan(1)) {
        for (const Box& other : bodies) EXPECT_FALSE(other.overlaps(summon.body.box().expanded(-0.02)));
        bodies.push_back(summon.body.box());
    }
}

TEST(SafePlace, AFlyerDoesNotTeleportIntoAHazard) {
    RoomDef room = roomFromGrid("................\n................\n....h..P........\n################");
    room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Hazard, {{9, 1}, {12, 4}})};
    const AbilityDef blink = makeAbility(
        AbilityEffect::Teleport, [](AbilityParams& it) { it.motion.destination = AbilityDestinationMode::Behind; });
    TestWorld world{room, tweakEnemy("hunter", [&](EnemyDef& def) {
                        def.move.kind = LocomotionKind::Air;
                        def.abilities = {blink};
                    })};
    ASSERT_TRUE(world.runUntil(anyEvent<ActorTeleported>()));
    world.run(5);
    EXPECT_THAT(world.all<ActorDamaged>(), IsEmpty());
}

TEST(SafePlace, NoTeleportPassesAShutGate) {
    RoomDef room = roomFromGrid("############\n............\n..h......P..\n############");
    room.doors = {{.at = {6, 1}, .size = {1, 2}}};
    TestWorld world{room, hunterWithAbilities({makeAbility(AbilityEffect::Teleport)})};
    world.runSeconds(5);
    EXPECT_LT(world.enemyPosition().x, 6);
}

TEST(SafePlace, AFallThroughATrapdoorCostsOneHit) {
    RoomDef room = roomFromGrid("..........\n..P.......\n####...###");
    room.doors = {{.at = {5.5, 0}, .size = {3, 1}}};
    TestWorld world{room};
    world.hold({Button::Right}).runUntil([&] { return world.playerPosition().x > 5.2; });
    world.hold({}).runSeconds(1);
    world.apply(SetDoorOpen{DoorId::at(0), true});
    world.runSeconds(8);
    EXPECT_EQ(world.all<ActorDamaged>(playerId).size(), 1U);
    EXPECT_TRUE(world.player().body.grounded());
}

TEST(SafePlace, ADoorThatClosesOnABodyDoesNotPushItIntoSpikes) {
    RoomDef room = roomFromGrid("..........\n..........\n....^P....\n##########");
    room.playerStart = Vec2{5.4, 1};
    room.doors = {{.at = {5.5, 1}, .open = true}};
    TestWorld world{room};
    world.apply(SetDoorOpen{DoorId::at(0), false});
    world.runSeconds(1);
    EXPECT_THAT(world.all<ActorDamaged>(playerId), IsEmpty());
    EXPECT_TRUE(world.simulation().atlas().terrain().fits(world.player().body.box()));
}

TEST(Hazards, HurtABodyThatIsWhollyInside) {
    RoomDef room = roomFromGrid("P...........\n############");
    room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Hazard, {{4, 0}, {11, 9}})};
    for (const char* const id : {"hunter", "flyer", "shooter"}) {
        TestWorld world{room};
        world.spawn(id, {7, 2});
        EXPECT_TRUE(world.runUntil(ofActor(firstEnemyId, anyEvent<ActorDamaged>()), 5)) << id;
    }
    TestWorld world{room};
    world.movePlayer({7, 2});
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>()), 5));
}

TEST(Summons, DropNothing) {
    AbilityDef call = makeAbility(AbilityEffect::Summon);
    call.summonedEnemyId = "walker";
    TestWorld world{"..P.....h...\n############", hunterWithAbilities({call})};
    ASSERT_TRUE(world.runUntil([&] { return world.state().enemies.size() == 2; }));
    world.apply(MoveActor{ActorId{2}, {5, -9}});
    ASSERT_TRUE(world.runUntil(anyEvent<ActorDied>()));
    world.run(5);
    EXPECT_EQ(world.count(anyEvent<LootDropped>()), 0U);
}

} // namespace
} // namespace ledgehound::safe_place_test
