#include "support/abilities.hpp"

/// Walls and closed doors stop every hit, and enemies know it.
namespace ledgehound::walls_test {
namespace {

using testing::IsEmpty;

enum class Barrier : std::uint8_t { None, Wall, Door };

/// The player and a hunter, each against its side of a thin barrier.
RoomDef dividedBy(Barrier barrier) {
    RoomDef room = roomOf(R"(
        ############
        ............
        ............
        ............
        ############)");
    room.playerStart = Vec2{5.5, 1};
    room.actors = {{.id = "hunter", .at = {6.7, 1}}};
    const DoorDef door{.at = {6, 1}, .size = {0.1, 3}};
    if (barrier == Barrier::Door) room.doors = {door};
    if (barrier == Barrier::Wall) room.terrain.shapes = {Shape::box(Material::Solid, door.box())};
    return room;
}

TEST(Walls, StopThePlayersSlash) {
    for (const Barrier barrier : {Barrier::None, Barrier::Wall, Barrier::Door}) {
        Stage stage{dividedBy(barrier), armedWith({})};
        stage.tap({Button::Attack});
        stage.runSeconds(0.5);
        EXPECT_EQ(stage.all<Damaged>().size(), barrier == Barrier::None ? 1U : 0U);
    }
}

TEST(Walls, StopEveryShapeOfAnEnemysHit) {
    const std::vector<AbilityDef> attacks{ability(Effect::Melee),
                                          ability(Effect::Melee,
                                                  [](Technique& it) {
                                                      it.hitSize = {6, 3};
                                                  }),
                                          ability(Effect::Charge,
                                                  [](Technique& it) {
                                                      it.hitSize = {6, 3};
                                                  }),
                                          ability(Effect::Leap, [](Technique& it) { it.reach = 5; }),
                                          ability(Effect::Projectile, [](Technique& it) { it.shot.radius = 1.2; }),
                                          ability(Effect::Projectile,
                                                  [](Technique& it) {
                                                      it.hitOffset = {1, 0};
                                                  }),
                                          ability(Effect::Projectile, [](Technique& it) { it.shot.blastRadius = 5; }),
                                          ability(Effect::Shockwave, [](Technique& it) { it.shot.waveHeight = 2.5; })};
    for (std::size_t index = 0; index < attacks.size(); ++index)
        for (const Barrier barrier : {Barrier::None, Barrier::Wall, Barrier::Door}) {
            // The barrier comes once the attack has been chosen.
            Stage stage{dividedBy(Barrier::None), armedWith({attacks[index]})};
            ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup))) << index;
            stage.apply(SwapContent{stage.simulation().content().withRoom(dividedBy(barrier))});
            stage.runSeconds(3);
            EXPECT_EQ(stage.all<Damaged>(playerId).empty(), barrier != Barrier::None) << index;
        }
}

TEST(Walls, KeepAnEnemyFromAttackingWhatItCannotHit) {
    for (const Effect effect : {Effect::Melee, Effect::Projectile, Effect::Shockwave, Effect::Charge}) {
        Stage stage{dividedBy(Barrier::Wall), armedWith({ability(effect)})};
        stage.runSeconds(10);
        EXPECT_THAT(stage.attacksBegun(), IsEmpty()) << effect;
    }
}

TEST(LineOfFire, AShooterThatSeesOverCoverMovesToWhereItsShotPasses) {
    const auto lowShot = [](Technique& it) {
        it.hitOffset = {0, -0.3};
        it.trigger.needsSight = true;
    };
    Stage stage{R"(
        ..............
        ..............
        ..........P...
        .....h..######
        ##############)",
                armedWith({ability(Effect::Projectile, lowShot)})};
    EXPECT_TRUE(stage.runUntil(of(playerId, any<Damaged>())));
    EXPECT_EQ(stage.attacksBegun().size(), 1U);
}

TEST(LineOfFire, ALobUnderALowRoofIsFlattened) {
    Stage stage{R"(
        ##############
        ..............
        ..............
        ..P.....h.....
        ##############)",
                armedWith({ability(Effect::Projectile, [](Technique& it) { it.shot.arcHeight = 5; })})};
    EXPECT_TRUE(stage.runUntil(of(playerId, any<Damaged>())));
    EXPECT_EQ(stage.attacksBegun().size(), 1U);
}

TEST(LineOfFire, AShotAimedBehindItsMuzzleFliesAtItsTarget) {
    Stage stage{dividedBy(Barrier::None), armedWith({ability(Effect::Projectile, [](Technique& it) {
                    it.hitOffset = {3, 0};
                })})};
    ASSERT_TRUE(stage.runUntil([&] { return !stage.state().projectiles.empty(); }));
    const Vec2 velocity = stage.state().projectiles.front().velocity;
    EXPECT_GT(-velocity.x, 2 * std::abs(velocity.y));
    EXPECT_TRUE(stage.runUntil(of(playerId, any<Damaged>())));
}

TEST(Lunges, EndInsideNeitherThePlayerNorEachOther) {
    const auto lunge = [](Technique& it) {
        it.trigger.radius = 4;
        it.motion.lunge = 6;
        it.recovery = 1;
    };
    Stage stage{"..h.h.P.h.h..\n#############", armedWith({ability(Effect::Melee, lunge)}), {.god = true}};
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Recovery)));
    stage.runSeconds(0.5);
    ASSERT_EQ(stage.count(attackPart(AttackPart::Recovery)), 4U);
    std::vector<Box> bodies{stage.player().body.box()};
    for (const Enemy& enemy : stage.state().enemies) {
        for (const Box& other : bodies) EXPECT_FALSE(other.overlaps(enemy.body.box().grown(-0.01))) << enemy.id.value;
        bodies.push_back(enemy.body.box());
    }
}

} // namespace
} // namespace ledgehound::walls_test
