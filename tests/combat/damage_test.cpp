#include <ledgehound/combat/damage.hpp>
#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/hitboxes.hpp>

#include <gtest/gtest.h>

namespace ledgehound::damage_test {
namespace {

struct Dummy {
    DamageMitigation mitigation;
    HealthState healthState{.hp = 100};
    std::vector<Event> events;

    HitResult take(const DamageSpec& damageSpec, Tick at = 0, DamageCause cause = DamageCause::Attack) {
        return applyDamage(healthState, {playerId, damageSpec, {}, {1, 0}, cause}, mitigation, 9,
                           {events, at, ActorId{1}});
    }
};

TEST(Damage, IsBaseTimesMultiplierThenResistedThenLessDefence) {
    Dummy dummy{{.defence = {.flatReduction = 1, .resistance = {0, 0.5}}}};
    dummy.take({.damage = 4, .multiplier = 2});
    EXPECT_EQ(dummy.healthState.hp, 93);
    dummy.take({.damage = 4, .multiplier = 2, .type = DamageType::Fire});
    EXPECT_EQ(dummy.healthState.hp, 90);
    dummy.take({.damage = 0.5});
    EXPECT_EQ(dummy.healthState.hp, 90) << "defence never heals";
    dummy.take({.damage = 1, .type = DamageType::Fire}, 0, DamageCause::Burn);
    EXPECT_EQ(dummy.healthState.hp, 89.5);
    dummy.take({.damage = 1}, 0, DamageCause::Terrain);
    EXPECT_EQ(dummy.healthState.hp, 88.5);
}

TEST(Damage, PoiseHoldsBreaksAndRefills) {
    Dummy dummy{{.poise = {.amount = 2, .refillDelay = 1}}};
    EXPECT_EQ(dummy.take({}, 0), HitResult::Uninterrupted);
    EXPECT_EQ(dummy.take({}, 60), HitResult::Uninterrupted);
    EXPECT_EQ(dummy.take({}, 119), HitResult::PoiseBroken);
    EXPECT_EQ(dummy.take({}, 120), HitResult::Uninterrupted);
}

TEST(Damage, FullStaggerResistanceIsImmuneToStaggerAndStun) {
    Dummy dummy{{.poise = {.amount = 1, .staggerResistance = 1}}};
    EXPECT_EQ(dummy.take({.poiseDamage = 9, .status = {.kind = StatusKind::Stun}}), HitResult::Uninterrupted);
    EXPECT_FALSE(dummy.healthState.has(StatusKind::Stun, 0));
}

TEST(Damage, NoKnockbackAndArmourKeepABodyInPlace) {
    Dummy dummy;
    EXPECT_EQ(dummy.take({.noKnockback = true}), HitResult::Interrupting);
    dummy.mitigation.armoured = true;
    EXPECT_EQ(dummy.take({}), HitResult::Uninterrupted);
    EXPECT_FALSE(dummy.healthState.isKnockedBack(1));
    dummy.mitigation.armoured = false;
    dummy.take({});
    EXPECT_TRUE(dummy.healthState.isKnockedBack(1));
}

TEST(Damage, AGuardCoversItsArc) {
    EXPECT_TRUE(isWithinGuardArc({.arc = 120}, Facing::Left, {1, 0}));
    EXPECT_FALSE(isWithinGuardArc({.arc = 120}, Facing::Left, {-1, 0}));
    EXPECT_FALSE(isWithinGuardArc({.arc = 120}, Facing::Left, {0, -1}));
    EXPECT_TRUE(isWithinGuardArc({.arc = 190}, Facing::Left, {0, -1}));
    Dummy dummy{{.shieldAbsorption = 0.75}};
    EXPECT_EQ(dummy.take({.damage = 4}), HitResult::HitGuarded);
    EXPECT_EQ(dummy.healthState.hp, 99);
}

TEST(StatusEffects, StacksByItsRule) {
    const auto afterFourHits = [](StatusStacking rule) {
        Dummy dummy;
        for (const Tick tick : {0, 10, 20, 30}) dummy.take({.status = {StatusKind::Burn, 1, 2, rule, 3}}, tick);
        return std::pair{dummy.healthState.statusEffect(StatusKind::Burn).until,
                         dummy.healthState.statusEffect(StatusKind::Burn).strength};
    };
    EXPECT_EQ(afterFourHits(StatusStacking::Refresh), std::pair(90, 2.0));
    EXPECT_EQ(afterFourHits(StatusStacking::Extend), std::pair(210, 2.0));
    EXPECT_EQ(afterFourHits(StatusStacking::Intensify), std::pair(90, 6.0));
    EXPECT_EQ(afterFourHits(StatusStacking::Ignore), std::pair(60, 2.0));
}

TEST(HitShape, AForwardSwingStopsAtItsOwnersMiddle) {
    const Body body{.size = {0.9, 0.7}};
    const Box onTheLeft = Box::fromFeet({-0.8, 0}, {0.7, 0.9});
    const Moveset moveset = makeMoveset(
        EnemyDef{.abilities = {{.params = {.triggerRange = {.radius = 0.8, .offset = {0.45, 0}}, .reach = 0.3}}, {}}});
    const auto hits = [&](std::size_t ability, Facing facing) {
        return findFirstHitShape(moveset.abilities[ability], body, facing).value().overlaps(onTheLeft);
    };
    EXPECT_FALSE(hits(0, Facing::Right));
    EXPECT_TRUE(hits(0, Facing::Left));
    EXPECT_TRUE(hits(1, Facing::Right)) << "a centred circle is whole";
}

} // namespace
} // namespace ledgehound::damage_test
