#include "support/test_world.hpp"

#include <ledgehound/combat/hit_shape.hpp>

namespace ledgehound::attack_selector_test {
namespace {

using testing::ElementsAre;

/// Three equal attacks, with the player in range of all.
struct Selector : testing::Test {
    std::vector<AbilityDef> abilities{{.id = "a"}, {.id = "b"}, {.id = "c"}};
    AbilityState abilityState;
    AttackContext attackContext{.now = 100, .target = Vec2{1, 0}};
    AttackSelectionMode mode = AttackSelectionMode::Weighted;
    Random random{7};

    AbilityTriggerRange& triggerRange(std::size_t index) { return abilities[index].params.triggerRange; }
    AttackRatings options() const { return rateAttacks(abilities, mode, abilityState, attackContext); }
    AttackEligibility standing(std::size_t index = 0) const { return options()[index].eligibility; }
    int choice() { return pickAttack(options(), random).value; }

    std::array<double, 3> shares() {
        constexpr int draws = 20'000;
        const AttackRatings fixed = options();
        std::array<int, 3> counts{};
        for (int draw = 0; draw < draws; ++draw) ++counts.at(pickAttack(fixed, random).index());
        return {1.0 * counts[0] / draws, 1.0 * counts[1] / draws, 1.0 * counts[2] / draws};
    }
};

TEST_F(Selector, ChoosesNothingWithNoCandidates) {
    abilities[0].category = AbilityCategory::None;
    abilities[1].category = AbilityCategory::Movement;
    abilities[2].category = AbilityCategory::Utility;
    EXPECT_EQ(standing(), AttackEligibility::NotAnAttack);
    EXPECT_EQ(choice(), -1);
    abilities.clear();
    EXPECT_EQ(choice(), -1);
}

TEST_F(Selector, WaitsOutACooldown) {
    abilityState.cooldownEndTicks[0] = 101;
    EXPECT_EQ(standing(), AttackEligibility::CoolingDown);
    attackContext.now = 101;
    EXPECT_EQ(standing(), AttackEligibility::Eligible);
}

TEST_F(Selector, CountsTheCircleEdgeAsInRange) {
    attackContext.target = {1.2, 0};
    EXPECT_EQ(standing(), AttackEligibility::Eligible);
    attackContext.target = {1.21, 0};
    EXPECT_EQ(standing(), AttackEligibility::OutOfRange);
    EXPECT_EQ(choice(), -1);
}

TEST_F(Selector, FlipsTheOffsetWithFacing) {
    triggerRange(0).offset = {1, 0};
    attackContext.target = {2, 0};
    EXPECT_EQ(standing(), AttackEligibility::Eligible);
    attackContext.facing = Facing::Left;
    EXPECT_EQ(standing(), AttackEligibility::OutOfRange);
}

TEST_F(Selector, NeedsSightAndGroundOnlyWhereAsked) {
    triggerRange(0).needsSight = true;
    triggerRange(2).needsOwnerGrounded = false;
    attackContext.hasSight = attackContext.grounded = false;
    EXPECT_EQ(standing(0), AttackEligibility::NoSight);
    EXPECT_EQ(standing(1), AttackEligibility::NotGrounded);
    EXPECT_EQ(standing(2), AttackEligibility::Eligible);
}

TEST_F(Selector, KeepsTheOptionalLimits) {
    attackContext.target = {0, 1};
    triggerRange(0).minRange = 1.1;
    triggerRange(1).maxHeightGap = 0.5;
    EXPECT_EQ(standing(0), AttackEligibility::TooClose);
    EXPECT_EQ(standing(1), AttackEligibility::HeightGapTooLarge);
}

TEST_F(Selector, NeedsALivingOwnerAndAPlayer) {
    attackContext.target.reset();
    EXPECT_EQ(standing(), AttackEligibility::NoTarget);
    attackContext.alive = false;
    EXPECT_EQ(standing(), AttackEligibility::OwnerDead);
}

TEST_F(Selector, ExcludesTheGroupOfTheRunningAbility) {
    abilities[0].exclusionGroup = abilities[1].exclusionGroup = "jaws";
    abilityState.cast = AbilityCast{.ability = {0}};
    EXPECT_EQ(standing(0), AttackEligibility::AlreadyRunning);
    EXPECT_EQ(standing(1), AttackEligibility::ExcludedByGroup);
    EXPECT_EQ(standing(2), AttackEligibility::Eligible);
}

TEST_F(Selector, LimitsRepeatsOnlyWhileAnotherWouldDo) {
    abilities[0].maxRepeats = abilityState.consecutiveUseCount = 2;
    abilityState.lastUsedAbility = {0};
    EXPECT_EQ(standing(), AttackEligibility::RepeatLimitReached);
    abilityState.cooldownEndTicks[1] = abilityState.cooldownEndTicks[2] = 200;
    EXPECT_EQ(choice(), 0);
}

TEST_F(Selector, PriorityTakesTheHighest) {
    mode = AttackSelectionMode::Priority;
    abilities[1].priority = 5;
    abilities[0].weight = 100;
    EXPECT_THAT(shares(), ElementsAre(0, 1, 0));
}

TEST_F(Selector, PriorityGivesATieToTheFirst) {
    mode = AttackSelectionMode::Priority;
    abilities[1].priority = abilities[2].priority = 5;
    EXPECT_EQ(choice(), 1);
}

TEST_F(Selector, PrioritySkipsAnIneligibleHighest) {
    mode = AttackSelectionMode::Priority;
    abilities[0].priority = 9;
    abilities[1].priority = -3;
    abilities[2].priority = -1;
    triggerRange(0).radius = 0.5;
    EXPECT_EQ(choice(), 2);
}

TEST_F(Selector, WeightedAlwaysTakesTheOnlyEligible) {
    abilityState.cooldownEndTicks[0] = abilityState.cooldownEndTicks[2] = 200;
    EXPECT_THAT(shares(), ElementsAre(0, 1, 0));
}

TEST_F(Selector, WeightedNeverDrawsAnIneligible) {
    abilities[2].weight = 1000;
    triggerRange(2).radius = 0.5;
    EXPECT_EQ(shares()[2], 0);
}

TEST_F(Selector, WeightedDrawsInProportion) {
    abilities[0].weight = 5;
    abilities[1].weight = 2;
    const auto near = [](double share) { return testing::DoubleNear(share, 0.01); };
    EXPECT_THAT(shares(), ElementsAre(near(0.625), near(0.25), near(0.125)));
    EXPECT_DOUBLE_EQ(options()[0].chance, 0.625);
}

TEST_F(Selector, AZeroWeightWinsOnlyAmongZeros) {
    abilities[0].weight = abilities[2].weight = 0;
    abilities[2].priority = 1;
    EXPECT_THAT(shares(), ElementsAre(0, 1, 0));
    abilities[1].weight = 0;
    EXPECT_THAT(shares(), ElementsAre(0, 0, 1));
}

TEST(HitShape, ACircleMissesABoxCornerThatItsBoundsWouldHit) {
    const HitShape circle{{}, 1};
    EXPECT_TRUE(circle.overlaps({{0.7, 0.7}, {2, 2}}));
    EXPECT_FALSE(circle.overlaps({{0.8, 0.8}, {2, 2}}));
}

} // namespace
} // namespace ledgehound::attack_selector_test
