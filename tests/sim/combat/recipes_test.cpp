#include "support/blocks.hpp"

/// Well-known enemies beyond the cookbook, each of which needs a block that no other test has.
namespace ledgehound::recipes_test {
namespace {

constexpr Vec2 beside{11.7, 1};

void slash(TestWorld& world) {
    world.tap({Button::Attack});
    world.runSeconds(0.5);
}

TEST(Recipes, AGhostMovesOnlyWhileThePlayerLooksAwayAndNeverGivesUp) {
    TestWorld world = makeBlockWorld({{"ghost", R"toml(senses.chase_radius = 30
motion = { speed = "2 * (not target_facing)", follows = "target", terrain = "ignore" })toml"}},
                                     {20.5, 1});
    world.runSeconds(15);
    EXPECT_EQ(world.enemyPosition().x, 20.5);
    world.tap({Button::Left});
    world.runSeconds(2);
    EXPECT_NEAR(world.enemyPosition().x, 16.5, 0.1);
    EXPECT_EQ(world.count(enteredState(AiStateId::Return)), 0);
}

TEST(Recipes, ACloudRiderKeepsItsHeightAboveThePlayer) {
    TestWorld world = makeBlockWorld({{"rider", "motion = { speed = 5, follows = 'x' }"}}, {20.5, 7});
    world.tap({Button::Jump});
    world.runSeconds(3);
    EXPECT_NEAR(distance(world.enemyPosition(), {10.5, 7}), 0, 1e-6);
}

TEST(Recipes, ASkeletonCollapsesAndGetsUpAgain) {
    TestWorld world = makeBlockWorld({{"skeleton", R"(health.hp = 1
modifier = [{ id = "pile", duration = 3, frozen = true, intangible = true }]
reaction = [{ on = "lethal", applies = "pile", once = true }])"}},
                                     beside);
    slash(world);
    const Vec2 fallen = world.enemyPosition();
    world.movePlayer({7.5, 1});
    world.runSeconds(2);
    EXPECT_EQ(world.enemyPosition(), fallen);
    world.runSeconds(3);
    EXPECT_LT(world.enemyPosition().x, 9);
    slash(world);
    EXPECT_EQ(world.count(anyEvent<ActorDied>()), 1);
}

TEST(Recipes, AStompIsHarmlessAndATouchFromTheSideIsNot) {
    TestWorld world = makeBlockWorld({{"turtle", R"(body.contact_damage = 1
move.kind = "still"
reaction = [{ on = "stomped", dies = true }, { on = "touch", stun = 0.1 }])"}});
    world.spawn("turtle", {20.5, 1});
    world.movePlayer({14.5, 4});
    EXPECT_TRUE(world.runUntil(anyEvent<ActorDied>(), ticksPerSecond));
    EXPECT_EQ(world.player().healthState.hp, world.player().fullHp);
    world.hold({Button::Right});
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
    EXPECT_EQ(world.all<ReactionFired>(ActorId{2}).at(0).trigger, ReactionTrigger::Touch);
}

TEST(Recipes, ALatcherRidesThePlayerAndDrainsItWithoutStoppingIt) {
    TestWorld world = makeBlockWorld({{"latcher", R"(body.solid = false
motion = { speed = 20, follows = "target", follow_offset = [0, 0.3] }
shot = [{ id = "drain", radius = 0.5, lifetime = 0.1, no_interrupt = true }]
reaction = [{ on = "touch", cooldown = 1, emit = [{ shot = "drain", at = "target" }] }])"}});
    world.hold({Button::Right, Button::Run}).runSeconds(2.5);
    EXPECT_EQ(world.count(ofActor(playerId, anyEvent<ActorDamaged>())), 3);
    EXPECT_NEAR(world.playerPosition().x, 10.5 + 6 * 2.5, 0.3);
    EXPECT_NEAR(world.enemyPosition().x, world.playerPosition().x, 0.01);
}

TEST(Recipes, ACasterIsShieldedByItsOrbsUntilItThrowsThem) {
    TestWorld world = makeBlockWorld({{"caster", R"toml(move.kind = "still"
brain.engagement = "approach_attack"
shot = [{ id = "orb", orbit = 0.3, speed = 2, lifetime = 60, while = "not (throw and in_active)", emit = [{ shot = "bolt" }] },
        { id = "bolt", speed = 5 }]
modifier = [{ id = "shielded", when = "shots > 0", damage_taken = 0 }]
reaction = [{ on = "spawn", emit = [{ shot = "orb", count = 3, spread = 360 }] }]
ability = [{ id = "throw", effect = "none", range_radius = 9, windup = 2 }])toml"}},
                                     {12, 1});
    world.run(3);
    slash(world);
    EXPECT_EQ(world.count(anyEvent<HitGuarded>()), 1);
    ASSERT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>())));
    EXPECT_GT(world.now(), 2 * ticksPerSecond);
    EXPECT_TRUE(world.runUntil([&] { return world.state().projectiles.empty(); }));
    EXPECT_EQ(world.enemy().modifiers.damageTaken, 1);
}

TEST(Recipes, APlantStaysInsideItsPipe) {
    TestWorld world = makeBlockWorld({{"plant", "motion.terrain = 'ignore'"}}, {14.5, 0.05});
    world.runSeconds(1);
    EXPECT_EQ(world.enemyPosition(), (Vec2{14.5, 0.05}));
}

} // namespace
} // namespace ledgehound::recipes_test
