#include "support/blocks.hpp"
#include "support/paths.hpp"

#include <ledgehound/io/data_files.hpp>

namespace ledgehound::shipped_heroes_test {
namespace {

using enum Button;
using testing::ElementsAre;

/// In the walled hall, facing right. Loading must give neither an error nor a warning.
TestWorld makeShippedHero(const std::string& hero) {
    const UseShippedData useShippedData;
    Diagnostics diagnostics;
    const Data loaded = loadData({.hero = hero}, diagnostics).value();
    EXPECT_THAT(diagnostics.all(), testing::IsEmpty());
    return TestWorld{makeWalledHall(), [&](Data& data) { data = loaded; }};
}

double damageToTheEnemy(TestWorld& world) {
    return world.simulation().getEnemyDef(world.enemy()).health.hp - world.enemy().healthState.hp;
}

TEST(ShippedHeroes, EachHurtsAnEnemyWithAttack) {
    for (const char* const hero : {"nimble", "heavy", "shooter"}) {
        TestWorld world = makeShippedHero(hero);
        world.spawn("hunter", {12, 1});
        world.tap({Attack});
        world.run(22);
        EXPECT_GT(damageToTheEnemy(world), 0) << hero;
    }
}

TEST(ShippedHeroes, TheNimbleOneSpendsItsMeterOnASpellOrAHeal) {
    TestWorld world = makeShippedHero("nimble");
    for (int press = 0; press < 2; ++press) {
        world.tap({Cast});
        world.runSeconds(1);
    }
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("spell"));

    world = makeShippedHero("nimble");
    const ActorId hunter = world.spawn("hunter", {12, 1});
    ASSERT_TRUE(world.runUntil([&] { return world.player().healthState.hp < 5; }));
    world.apply(RemoveEnemy{hunter});
    const double hp = world.player().healthState.hp;
    world.hold({Heal}).runSeconds(3);
    EXPECT_EQ(world.player().healthState.hp, hp + 1);
}

TEST(ShippedHeroes, TheHeavyOneParriesThenBlocksAndCanJumpOutOfItsBlock) {
    TestWorld world = makeShippedHero("heavy");
    world.run(5);
    world.hold({Parry}).runSeconds(1);
    world.hold({Parry, Jump}).run(10);
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("parry", "block"));
    EXPECT_GT(world.playerPosition().y, 2);
    EXPECT_FALSE(world.player().abilityState.cast);
}

TEST(ShippedHeroes, TheHeavyOnesParryIsAnsweredByARiposte) {
    TestWorld world = makeShippedHero("heavy");
    world.spawn("hunter", {12, 1});
    ASSERT_TRUE(world.runUntil(ofActor(firstEnemyId, attackEvent(AttackPhase::Active))));
    const State strike = world.state();
    world = makeShippedHero("heavy");
    world.spawn("hunter", {12, 1});
    world.run(strike.tick - 4);
    world.tap({Parry});
    world.run(30);
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("parry", "riposte"));
    EXPECT_EQ(world.player().healthState.hp, 8);
    EXPECT_GT(damageToTheEnemy(world), 0);
}

TEST(ShippedHeroes, TheShooterChargesAShotAndThrowsAGrenade) {
    TestWorld world = makeShippedHero("shooter");
    world.hold({Cast}).runSeconds(1);
    world.hold({}).runSeconds(1);
    world.tap({Parry});
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("charged_shot", "grenade"));
}

} // namespace
} // namespace ledgehound::shipped_heroes_test
