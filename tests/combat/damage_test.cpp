#include <ledgehound/combat/damage.hpp>
#include <ledgehound/combat/hit_shape.hpp>

#include <gtest/gtest.h>

namespace ledgehound::damage_test {
namespace {

struct Dummy {
    Protection protection;
    Vitals vitals{.hp = 100};
    std::vector<Event> events;

    Wound take(const Blow& blow, Tick at = 0, Cause cause = Cause::Blow) {
        return suffer(vitals, {playerId, blow, {}, {1, 0}, cause}, protection, 9, {events, at, ActorId{1}});
    }
};

TEST(Damage, IsBaseTimesMultiplierThenResistedThenLessDefence) {
    Dummy dummy{{.defence = {.flat = 1, .resistance = {0, 0.5}}}};
    dummy.take({.damage = 4, .multiplier = 2});
    EXPECT_EQ(dummy.vitals.hp, 93);
    dummy.take({.damage = 4, .multiplier = 2, .type = DamageType::Fire});
    EXPECT_EQ(dummy.vitals.hp, 90);
    dummy.take({.damage = 0.5});
    EXPECT_EQ(dummy.vitals.hp, 90) << "defence never heals";
    dummy.take({.damage = 1, .type = DamageType::Fire}, 0, Cause::Burn);
    EXPECT_EQ(dummy.vitals.hp, 89.5);
    dummy.take({.damage = 1}, 0, Cause::Terrain);
    EXPECT_EQ(dummy.vitals.hp, 88.5);
}

TEST(Damage, PoiseHoldsBreaksAndRefills) {
    Dummy dummy{{.poise = {.amount = 2, .refillDelay = 1}}};
    EXPECT_EQ(dummy.take({}, 0), Wound::Shrugged);
    EXPECT_EQ(dummy.take({}, 60), Wound::Shrugged);
    EXPECT_EQ(dummy.take({}, 119), Wound::PoiseBroken);
    EXPECT_EQ(dummy.take({}, 120), Wound::Shrugged);
}

TEST(Damage, FullStaggerResistanceIsImmuneToStaggerAndStun) {
    Dummy dummy{{.poise = {.amount = 1, .staggerResistance = 1}}};
    EXPECT_EQ(dummy.take({.poiseDamage = 9, .status = {.kind = Status::Stun}}), Wound::Shrugged);
    EXPECT_FALSE(dummy.vitals.has(Status::Stun, 0));
}

TEST(Damage, NoKnockbackAndArmourKeepABodyInPlace) {
    Dummy dummy;
    EXPECT_EQ(dummy.take({.noKnockback = true}), Wound::Interrupting);
    dummy.protection.armoured = true;
    EXPECT_EQ(dummy.take({}), Wound::Shrugged);
    EXPECT_FALSE(dummy.vitals.pushed(1));
    dummy.protection.armoured = false;
    dummy.take({});
    EXPECT_TRUE(dummy.vitals.pushed(1));
}

TEST(Damage, AGuardCoversItsArc) {
    EXPECT_TRUE(covers({.arc = 120}, Facing::Left, {1, 0}));
    EXPECT_FALSE(covers({.arc = 120}, Facing::Left, {-1, 0}));
    EXPECT_FALSE(covers({.arc = 120}, Facing::Left, {0, -1}));
    EXPECT_TRUE(covers({.arc = 190}, Facing::Left, {0, -1}));
    Dummy dummy{{.shield = 0.75}};
    EXPECT_EQ(dummy.take({.damage = 4}), Wound::Guarded);
    EXPECT_EQ(dummy.vitals.hp, 99);
}

TEST(Status, StacksByItsRule) {
    const auto afterFourHits = [](Stacking rule) {
        Dummy dummy;
        for (const Tick tick : {0, 10, 20, 30}) dummy.take({.status = {Status::Burn, 1, 2, rule, 3}}, tick);
        return std::pair{dummy.vitals.affliction(Status::Burn).until, dummy.vitals.affliction(Status::Burn).strength};
    };
    EXPECT_EQ(afterFourHits(Stacking::Refresh), std::pair(90, 2.0));
    EXPECT_EQ(afterFourHits(Stacking::Extend), std::pair(210, 2.0));
    EXPECT_EQ(afterFourHits(Stacking::Intensify), std::pair(90, 6.0));
    EXPECT_EQ(afterFourHits(Stacking::Ignore), std::pair(60, 2.0));
}

TEST(HitShape, AForwardSwingStopsAtItsOwnersMiddle) {
    const Body body{.size = {0.9, 0.7}};
    const Box onTheLeft = Box::standingAt({-0.8, 0}, {0.7, 0.9});
    const Technique swipe{.trigger = {.radius = 0.8, .offset = {0.45, 0}}, .reach = 0.3};
    EXPECT_FALSE(hitShapeOf(swipe, body, Facing::Right)->overlaps(onTheLeft));
    EXPECT_TRUE(hitShapeOf(swipe, body, Facing::Left)->overlaps(onTheLeft));
    EXPECT_TRUE(hitShapeOf({}, body, Facing::Right)->overlaps(onTheLeft)) << "a centred circle is whole";
}

} // namespace
} // namespace ledgehound::damage_test
