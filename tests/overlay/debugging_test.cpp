#include "support/stage.hpp"

#include <ledgehound/overlay/breakpoints.hpp>
#include <ledgehound/overlay/graph_layout.hpp>
#include <ledgehound/overlay/log_index.hpp>

#include <gmock/gmock.h>

#include <set>

namespace ledgehound::debugging_test {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

/// A guard, who is actor 1 and hardly stirs, and a hunter, who is actor 2 and comes at once.
constexpr std::string_view yard = R"(
    #........................#
    #........................#
    #........................#
    #.g.........P......h.....#
    ##########################)";
constexpr ActorId hunter{2};

struct BreakpointsTest : testing::Test {
    Stage stage{yard, {}, {.god = true}};
    Breakpoints breakpoints;

    std::optional<Breakpoints::Hit> runToHit() {
        for (Tick tick = 0; tick < Stage::patience; ++tick) {
            stage.forget();
            stage.run(1);
            if (auto hit = breakpoints.observe(stage.simulation(), stage.events())) return hit;
        }
        return std::nullopt;
    }
};

TEST_F(BreakpointsTest, StopOnTheTickThatAStateIsEntered) {
    breakpoints.add(StateId::Attack, Breakpoint::Anybody{});
    const auto hit = runToHit();
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->actor, hunter);
    EXPECT_EQ(hit->sentence, "hunter 2 goes Approach → Attack: attackInRange");
    EXPECT_EQ(stage.enemy(hunter).mind.enteredAt, stage.now() - 1);
}

TEST_F(BreakpointsTest, CountEveryHitButOnlyForWhomTheyNameAndWhileEnabled) {
    breakpoints.add(Reason::AttackInRange, Breakpoint::OfKind{"guard"});
    breakpoints.add(Reason::AttackInRange, firstEnemy);
    breakpoints.add(Reason::AttackInRange, Breakpoint::Anybody{});
    breakpoints.all().back().enabled = false;
    EXPECT_FALSE(runToHit());
    breakpoints.add(Reason::AttackInRange, Breakpoint::OfKind{"hunter"});
    breakpoints.add(Reason::AttackInRange, hunter);
    ASSERT_TRUE(runToHit() && runToHit());
    std::vector<int> hits;
    for (const Breakpoint& point : breakpoints.all()) hits.push_back(point.hits);
    EXPECT_EQ(hits, (std::vector{0, 0, 0, 2, 2}));
}

TEST_F(BreakpointsTest, KeepToTheirAbilityWhenAnEditMovesIt) {
    breakpoints.add(Breakpoint::Windup{"bite"}, Breakpoint::OfKind{"hunter"});
    stage.edit(tweak("hunter", [](EnemyDef& def) { std::ranges::reverse(def.abilities); }));
    const auto hit = runToHit();
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->sentence, "hunter 2 winds up bite");
    const auto& cast = stage.enemy(hunter).arsenal.cast;
    ASSERT_TRUE(cast);
    EXPECT_EQ(cast->ability, AbilityId{2});
    EXPECT_EQ(cast->part, AttackPart::Windup);
}

TEST_F(BreakpointsTest, StopOnAFailedPath) {
    breakpoints.add(Breakpoint::FailedPath{}, Breakpoint::Anybody{});
    stage = Stage{R"(
        #.P......#
        ####.....#
        ####.....#
        ####.....#
        ####.....#
        ####.....#
        ####...h.#
        ##########)",
                  tweak("hunter", [](EnemyDef& def) { def.abilities.resize(1); })};
    const auto hit = runToHit();
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->sentence, "hunter 1 finds no path");
}

TEST_F(BreakpointsTest, ToggleForTheWholeKind) {
    breakpoints.toggle(StateId::Hurt, hunter, "hunter");
    EXPECT_TRUE(breakpoints.armed(StateId::Hurt, ActorId{9}, "hunter"));
    EXPECT_FALSE(breakpoints.armed(StateId::Hurt, firstEnemy, "guard"));
    breakpoints.toggle(StateId::Hurt, hunter, "hunter");
    EXPECT_TRUE(breakpoints.all().empty());
}

Buttons mash(Random& random) {
    Buttons held{random.unit() < 0.5 ? Button::Left : Button::Right};
    held.set(Button::Attack, random.unit() < 0.5);
    held.set(Button::Jump, random.unit() < 0.2);
    return held;
}

TEST(MachineGraph, HasOnlyTheStatesThatTheKindCanEnter) {
    using enum StateId;
    const Data& data = testData();
    const auto statesOf = [&](std::string_view id) {
        return chartOf(Kind{*std::ranges::find(data.enemies, id, &EnemyDef::id), data}, data).states;
    };
    EXPECT_EQ(statesOf("guard"), (StateSet{Idle, Alert, Chase, Return, Hurt, Dead}));
    EXPECT_EQ(statesOf("hunter"), (StateSet{Patrol, Alert, Approach, Attack, Return, Hurt, Dead}));
}

TEST(MachineGraph, HasAnEdgeForEveryTransitionOfRandomPlay) {
    const Data& data = testData();
    std::set<Reason> seen;
    for (const EnemyDef& def : data.enemies) {
        const Kind kind{def, data};
        if (kind.trees) continue;
        const Lanes lanes = lanesOf(kind, data);
        Stage stage{yard, {}, {.placed = false, .god = true}};
        const ActorId actor = stage.spawn(def.id, {16.5, 1});
        Random random{7};
        for (int burst = 0; burst < 120; ++burst) stage.hold(mash(random)).run(15);
        for (const StateChanged& change : stage.all<StateChanged>(actor)) {
            seen.insert(change.reason);
            EXPECT_TRUE(std::ranges::any_of(lanes.edges,
                                            [&](const Lanes::Edge& edge) {
                                                return edge.from.value_or(change.from) == change.from &&
                                                       edge.to == change.to &&
                                                       std::ranges::count(edge.reasons, change.reason) > 0;
                                            }))
                << def.id << ": " << change.from << " to " << change.to << " for " << change.reason;
        }
    }
    EXPECT_GE(seen.size(), 7U);
}

TEST(MachineGraph, PutsNoTwoEdgesOnOneStretch) {
    Data data = testData();
    data.player.abilities[0].technique.blow.status.kind = Status::Stun;
    for (const EnemyDef& def : data.enemies) {
        std::set<std::pair<int, int>> taken;
        for (const Lanes::Edge& edge : lanesOf(Kind{def, data}, data).edges) {
            EXPECT_NE(edge.fromColumn, edge.toColumn) << def.id;
            for (int gap = std::min(edge.fromColumn, edge.toColumn); gap < std::max(edge.fromColumn, edge.toColumn);
                 ++gap)
                EXPECT_TRUE(taken.emplace(gap, edge.lane).second) << def.id << ": into " << edge.to;
        }
    }
}

TEST(TreeGraph, KeepsTheNodesOfAColumnApartAndInOrder) {
    Random random{3};
    for (int round = 0; round < 200; ++round) {
        TreePlan plan{.steps = {PlanStep{}}};
        while (plan.steps.size() < 30)
            plan.steps.push_back({.depth = 1 + static_cast<int>(random.unit() * (plan.steps.back().depth + 1))});
        for (std::size_t index = 0; index < plan.steps.size(); ++index) {
            PlanStep& step = plan.steps[index];
            for (step.end = index + 1; step.end < plan.steps.size() && plan.steps[step.end].depth > step.depth;)
                ++step.end;
        }
        const std::vector<double> rows = rowsOf(plan);
        std::map<int, double> freeFrom;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            ASSERT_GE(rows[index], freeFrom[plan.steps[index].depth]);
            freeFrom[plan.steps[index].depth] = rows[index] + 1;
        }
    }
}

struct LogTest : testing::Test {
    Bench bench{Content{testData(), roomOf(yard)}, {}};
    LogIndex index;

    std::vector<std::string> lines(LogIndex& from, const LogFilter& filter) {
        do from.update(bench, filter, 5);
        while (!from.complete());
        std::vector<std::string> all;
        for (std::size_t row = 0; row < from.size(); ++row)
            all.push_back(sentenceOf(from.at(row, bench.history()), from.roster()));
        return all;
    }
};

TEST_F(LogTest, FiltersByActorTopicAndWords) {
    for (Tick tick = 0; tick < 400; ++tick) bench.step({});
    EXPECT_THAT(lines(index, {}), Contains(HasSubstr("guard 1 appears")));
    const auto hunters = lines(index, {.actor = hunter});
    EXPECT_THAT(hunters, Each(HasSubstr("hunter 2")));
    EXPECT_THAT(hunters, Contains(HasSubstr("player takes 1 damage from hunter 2")));
    EXPECT_THAT(lines(index, {.hidden = {Topic::Hits}}), Each(Not(HasSubstr("damage"))));
    const auto windups = lines(index, {.words = "WINDS hunter"});
    EXPECT_FALSE(windups.empty());
    EXPECT_THAT(windups, Each(HasSubstr("hunter 2 winds up")));
}

TEST_F(LogTest, KeepsUpWithRewindsAndResetsWhetherOrNotItWatched) {
    Random random{11};
    const LogFilter filter{.hidden = {Topic::Attacks}};
    for (int round = 0; round < 300; ++round) {
        const double choice = random.unit();
        if (choice < 0.02) {
            bench.reset();
        } else if (choice < 0.25) {
            bench.seek(bench.history().last() - static_cast<Tick>(random.unit() * 60));
        } else {
            const Buttons held = mash(random);
            for (Tick tick = 0; tick < 20; ++tick) bench.step(held);
        }
        if (random.unit() < 0.3) continue;
        LogIndex fresh;
        ASSERT_EQ(lines(index, filter), lines(fresh, filter)) << "round " << round;
    }
}

} // namespace
} // namespace ledgehound::debugging_test
