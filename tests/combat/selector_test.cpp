#include "support/stage.hpp"

#include <ledgehound/combat/hit_shape.hpp>

namespace ledgehound::selector_test {
namespace {

using testing::ElementsAre;

/// Three equal attacks, with the player in range of all.
struct Selector : testing::Test {
    std::vector<AbilityDef> abilities{{.id = "a"}, {.id = "b"}, {.id = "c"}};
    Arsenal arsenal;
    Situation situation{.now = 100, .target = Vec2{1, 0}};
    Selection mode = Selection::Weighted;
    Random random{7};

    Trigger& trigger(std::size_t index) { return abilities[index].technique.trigger; }
    Options options() const { return weigh(abilities, mode, arsenal, situation); }
    Eligibility standing(std::size_t index = 0) const { return options()[index].eligibility; }
    int choice() { return choose(options(), random).value; }

    std::array<double, 3> shares() {
        constexpr int draws = 20'000;
        const Options fixed = options();
        std::array<int, 3> counts{};
        for (int draw = 0; draw < draws; ++draw) ++counts.at(choose(fixed, random).index());
        return {1.0 * counts[0] / draws, 1.0 * counts[1] / draws, 1.0 * counts[2] / draws};
    }
};

TEST_F(Selector, ChoosesNothingWithNoCandidates) {
    abilities[0].category = Category::None;
    abilities[1].category = Category::Movement;
    abilities[2].category = Category::Utility;
    EXPECT_EQ(standing(), Eligibility::NotAnAttack);
    EXPECT_EQ(choice(), -1);
    abilities.clear();
    EXPECT_EQ(choice(), -1);
}

TEST_F(Selector, WaitsOutACooldown) {
    arsenal.readyAt[0] = 101;
    EXPECT_EQ(standing(), Eligibility::CoolingDown);
    situation.now = 101;
    EXPECT_EQ(standing(), Eligibility::Eligible);
}

TEST_F(Selector, CountsTheCircleEdgeAsInRange) {
    situation.target = {1.2, 0};
    EXPECT_EQ(standing(), Eligibility::Eligible);
    situation.target = {1.21, 0};
    EXPECT_EQ(standing(), Eligibility::OutOfRange);
    EXPECT_EQ(choice(), -1);
}

TEST_F(Selector, FlipsTheOffsetWithFacing) {
    trigger(0).offset = {1, 0};
    situation.target = {2, 0};
    EXPECT_EQ(standing(), Eligibility::Eligible);
    situation.facing = Facing::Left;
    EXPECT_EQ(standing(), Eligibility::OutOfRange);
}

TEST_F(Selector, NeedsSightAndGroundOnlyWhereAsked) {
    trigger(0).needsSight = true;
    trigger(2).needsGround = false;
    situation.hasSight = situation.grounded = false;
    EXPECT_EQ(standing(0), Eligibility::NoSight);
    EXPECT_EQ(standing(1), Eligibility::NotGrounded);
    EXPECT_EQ(standing(2), Eligibility::Eligible);
}

TEST_F(Selector, KeepsTheOptionalLimits) {
    situation.target = {0, 1};
    trigger(0).minRange = 1.1;
    trigger(1).maxHeightGap = 0.5;
    EXPECT_EQ(standing(0), Eligibility::TooClose);
    EXPECT_EQ(standing(1), Eligibility::HeightGap);
}

TEST_F(Selector, NeedsALivingOwnerAndAPlayer) {
    situation.target.reset();
    EXPECT_EQ(standing(), Eligibility::NoTarget);
    situation.alive = false;
    EXPECT_EQ(standing(), Eligibility::OwnerDead);
}

TEST_F(Selector, ExcludesTheGroupOfTheRunningAbility) {
    abilities[0].exclusionGroup = abilities[1].exclusionGroup = "jaws";
    arsenal.cast = Cast{.ability = {0}};
    EXPECT_EQ(standing(0), Eligibility::Running);
    EXPECT_EQ(standing(1), Eligibility::Excluded);
    EXPECT_EQ(standing(2), Eligibility::Eligible);
}

TEST_F(Selector, LimitsRepeatsOnlyWhileAnotherWouldDo) {
    abilities[0].maxRepeats = arsenal.repeats = 2;
    arsenal.last = {0};
    EXPECT_EQ(standing(), Eligibility::Repeated);
    arsenal.readyAt[1] = arsenal.readyAt[2] = 200;
    EXPECT_EQ(choice(), 0);
}

TEST_F(Selector, PriorityTakesTheHighest) {
    mode = Selection::Priority;
    abilities[1].priority = 5;
    abilities[0].weight = 100;
    EXPECT_THAT(shares(), ElementsAre(0, 1, 0));
}

TEST_F(Selector, PriorityGivesATieToTheFirst) {
    mode = Selection::Priority;
    abilities[1].priority = abilities[2].priority = 5;
    EXPECT_EQ(choice(), 1);
}

TEST_F(Selector, PrioritySkipsAnIneligibleHighest) {
    mode = Selection::Priority;
    abilities[0].priority = 9;
    abilities[1].priority = -3;
    abilities[2].priority = -1;
    trigger(0).radius = 0.5;
    EXPECT_EQ(choice(), 2);
}

TEST_F(Selector, WeightedAlwaysTakesTheOnlyEligible) {
    arsenal.readyAt[0] = arsenal.readyAt[2] = 200;
    EXPECT_THAT(shares(), ElementsAre(0, 1, 0));
}

TEST_F(Selector, WeightedNeverDrawsAnIneligible) {
    abilities[2].weight = 1000;
    trigger(2).radius = 0.5;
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

struct Casting : testing::Test {
    std::vector<AbilityDef> abilities{{.id = "a"}};
    Arsenal arsenal;
    std::vector<Event> events;

    Caster at(Tick tick) { return {arsenal, abilities, {}, {events, tick, playerId}}; }
    std::vector<Tick> playOut() {
        at(0).begin({0}, {});
        for (Tick tick = 1; arsenal.cast; ++tick) at(tick).advance();
        std::vector<Tick> ticks;
        ticks.reserve(events.size());
        for (const Event& event : events) ticks.push_back(event.tick);
        return ticks;
    }
};

TEST_F(Casting, PartsLastTheirTicksAndTheCooldownFollows) {
    EXPECT_THAT(playOut(), ElementsAre(0, 30, 36, 48));
    EXPECT_EQ(arsenal.readyAt[0], 108);
}

TEST_F(Casting, EveryPartIsReportedAndTheActiveOneTakesATick) {
    abilities[0].technique = {.windup = 0, .active = 0, .recovery = 0};
    EXPECT_THAT(playOut(), ElementsAre(0, 0, 1, 1));
}

TEST_F(Casting, AnInterruptionStartsTheCooldown) {
    at(0).begin({0}, {});
    at(10).interrupt();
    EXPECT_EQ(events.back().as<Attacked>()->part, AttackPart::Interrupted);
    EXPECT_EQ(arsenal.readyAt[0], 70);
}

TEST(HitShape, ACircleMissesABoxCornerThatItsBoundsWouldHit) {
    const HitShape circle{{}, 1};
    EXPECT_TRUE(circle.overlaps({{0.7, 0.7}, {2, 2}}));
    EXPECT_FALSE(circle.overlaps({{0.8, 0.8}, {2, 2}}));
}

} // namespace
} // namespace ledgehound::selector_test
