#include "support/abilities.hpp"

/// Walls and closed doors stop every hit, and enemies know it.
namespace ledgehound::walls_test {
namespace {

using testing::IsEmpty;

enum class Barrier : std::uint8_t { None, Wall, Door };

/// The player and a hunter, each against its side of a thin barrier.
RoomDef dividedBy(Barrier barrier) {
    RoomDef room = roomFromGrid(R"(
        ############
        ............
        ............
        ............
        ############)");
    room.playerStart = Vec2{5.5, 1};
    room.actors = {{.id = "hunter", .at = {6.7, 1}}};
    const DoorDef door{.at = {6, 1}, .size = {0.1, 3}};
    if (barrier == Barrier::Door) room.doors = {door};
    if (barrier == Barrier::Wall) room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Solid, door.box())};
    return room;
}

TEST(Walls, StopThePlayersSlash) {
    for (const Barrier barrier : {Barrier::None, Barrier::Wall, Barrier::Door}) {
        TestWorld world{dividedBy(barrier), hunterWithAbilities({})};
        world.tap({Button::Attack});
        world.runSeconds(0.5);
        EXPECT_EQ(world.all<ActorDamaged>().size(), barrier == Barrier::None ? 1U : 0U);
    }
}

TEST(Walls, StopEveryShapeOfAnEnemysHit) {
    const std::vector<AbilityDef> attacks{
        makeAbility(AbilityEffect::Melee),
        makeAbility(AbilityEffect::Melee,
                    [](AbilityParams& it) {
                        it.hitSize = {6, 3};
                    }),
        makeAbility(AbilityEffect::Charge,
                    [](AbilityParams& it) {
                        it.hitSize = {6, 3};
                    }),
        makeAbility(AbilityEffect::Leap, [](AbilityParams& it) { it.reach = 5; }),
        makeAbility(AbilityEffect::Projectile, [](AbilityParams& it) { it.shot.radius = 1.2; }),
        makeAbility(AbilityEffect::Projectile,
                    [](AbilityParams& it) {
                        it.hitOffset = {1, 0};
                    }),
        makeAbility(AbilityEffect::Projectile, [](AbilityParams& it) { it.shot.blastRadius = 5; }),
        makeAbility(AbilityEffect::Shockwave, [](AbilityParams& it) { it.shot.waveHeight = 2.5; })};
    for (std::size_t index = 0; index < attacks.size(); ++index)
        for (const Barrier barrier : {Barrier::None, Barrier::Wall, Barrier::Door}) {
            // The barrier comes once the attack has been chosen.
            TestWorld world{dividedBy(Barrier::None), hunterWithAbilities({attacks[index]})};
            ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup))) << index;
            world.apply(SwapContent{world.simulation().content().withRoom(dividedBy(barrier))});
            world.runSeconds(3);
            EXPECT_EQ(world.all<ActorDamaged>(playerId).empty(), barrier != Barrier::None) << index;
        }
}

TEST(Walls, KeepAnEnemyFromAttackingWhatItCannotHit) {
    for (const AbilityEffect effect :
         {AbilityEffect::Melee, AbilityEffect::Projectile, AbilityEffect::Shockwave, AbilityEffect::Charge}) {
        TestWorld world{dividedBy(Barrier::Wall), hunterWithAbilities({makeAbility(effect)})};
        world.runSeconds(10);
        EXPECT_THAT(world.startedAttacks(), IsEmpty()) << effect;
    }
}

TEST(LineOfFire, AShooterThatSeesOverCoverMovesToWhereItsShotPasses) {
    const auto lowShot = [](AbilityParams& it) {
        it.hitOffset = {0, -0.3};
        it.triggerRange.needsSight = true;
    };
    TestWorld world{R"(
        ..............
        ..............
        ..........P...
        .....h..######
        ##############)",
                    hunterWithAbilities({makeAbility(AbilityEffect::Projectile, lowShot)})};
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
    EXPECT_EQ(world.startedAttacks().size(), 1U);
}

TEST(LineOfFire, ALobUnderALowRoofIsFlattened) {
    TestWorld world{R"(
        ##############
        ..............
        ..............
        ..P.....h.....
        ##############)",
                    hunterWithAbilities(
                        {makeAbility(AbilityEffect::Projectile, [](AbilityParams& it) { it.shot.arcHeight = 5; })})};
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
    EXPECT_EQ(world.startedAttacks().size(), 1U);
}

TEST(LineOfFire, AShotAimedBehindItsMuzzleFliesAtItsTarget) {
    TestWorld world{dividedBy(Barrier::None),
                    hunterWithAbilities({makeAbility(AbilityEffect::Projectile, [](AbilityParams& it) {
                        it.hitOffset = {3, 0};
                    })})};
    ASSERT_TRUE(world.runUntil([&] { return !world.state().projectiles.empty(); }));
    const Vec2 velocity = world.state().projectiles.front().motion.velocity;
    EXPECT_GT(-velocity.x, 2 * std::abs(velocity.y));
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
}

TEST(Lunges, EndInsideNeitherThePlayerNorEachOther) {
    const auto lunge = [](AbilityParams& it) {
        it.triggerRange.radius = 4;
        it.motion.lungeDistance = 6;
        it.recovery = 1;
    };
    TestWorld world{
        "..h.h.P.h.h..\n#############", hunterWithAbilities({makeAbility(AbilityEffect::Melee, lunge)}), {.god = true}};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Recovery)));
    world.runSeconds(0.5);
    ASSERT_EQ(world.count(attackEvent(AttackPhase::Recovery)), 4U);
    std::vector<Box> bodies{world.player().body.box()};
    for (const Enemy& enemy : world.state().enemies) {
        for (const Box& other : bodies)
            EXPECT_FALSE(other.overlaps(enemy.body.box().expanded(-0.01))) << enemy.id.value;
        bodies.push_back(enemy.body.box());
    }
}

} // namespace
} // namespace ledgehound::walls_test
