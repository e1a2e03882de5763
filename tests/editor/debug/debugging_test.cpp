#include "support/test_world.hpp"

#include <ledgehound/editor/debug/breakpoints.hpp>
#include <ledgehound/editor/debug/graph_layout.hpp>
#include <ledgehound/editor/debug/log_index.hpp>

#include <gmock/gmock.h>

#include <set>

namespace ledgehound::debugging_test {
namespace {

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::Not;

/// Actor 1 is a guard that hardly moves. Actor 2 is a hunter that attacks at once.
constexpr std::string_view yard = R"(
    #........................#
    #........................#
    #........................#
    #.g.........P......h.....#
    ##########################)";
constexpr ActorId hunter{2};

struct BreakpointsTest : testing::Test {
    TestWorld world{yard, {}, {.god = true}};
    Breakpoints breakpoints;

    std::optional<Breakpoints::Hit> runToHit() {
        for (Tick tick = 0; tick < TestWorld::defaultTimeoutTicks; ++tick) {
            world.clearEvents();
            world.run(1);
            if (auto hit = breakpoints.checkForHits(world.simulation(), world.events())) return hit;
        }
        return std::nullopt;
    }
};

TEST_F(BreakpointsTest, StopOnTheTickThatAStateIsEntered) {
    breakpoints.add(AiStateId::Attack, Breakpoint::AnyActor{});
    const auto hit = runToHit();
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->actor, hunter);
    EXPECT_EQ(hit->description, "hunter 2 goes Approach → Attack: attack in range");
    EXPECT_EQ(world.enemy(hunter).fsm.stateEnteredTick, world.now() - 1);
}

TEST_F(BreakpointsTest, CountEveryHitButOnlyForWhomTheyNameAndWhileEnabled) {
    breakpoints.add(TransitionReason::AttackInRange, Breakpoint::ActorsOfKind{"guard"});
    breakpoints.add(TransitionReason::AttackInRange, firstEnemyId);
    breakpoints.add(TransitionReason::AttackInRange, Breakpoint::AnyActor{});
    breakpoints.all().back().enabled = false;
    EXPECT_FALSE(runToHit());
    breakpoints.add(TransitionReason::AttackInRange, Breakpoint::ActorsOfKind{"hunter"});
    breakpoints.add(TransitionReason::AttackInRange, hunter);
    ASSERT_TRUE(runToHit() && runToHit());
    std::vector<int> hits;
    for (const Breakpoint& point : breakpoints.all()) hits.push_back(point.hitCount);
    EXPECT_EQ(hits, (std::vector{0, 0, 0, 2, 2}));
}

TEST_F(BreakpointsTest, KeepToTheirAbilityWhenAnEditMovesIt) {
    breakpoints.add(Breakpoint::Windup{"bite"}, Breakpoint::ActorsOfKind{"hunter"});
    world.edit(tweakEnemy("hunter", [](EnemyDef& def) { std::ranges::reverse(def.abilities); }));
    const auto hit = runToHit();
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->description, "hunter 2 winds up bite");
    const auto& cast = world.enemy(hunter).abilityState.cast;
    ASSERT_TRUE(cast);
    EXPECT_EQ(cast->ability, AbilityId{2});
    EXPECT_EQ(cast->part, AttackPhase::Windup);
}

TEST_F(BreakpointsTest, StopOnAFailedPath) {
    breakpoints.add(Breakpoint::FailedPath{}, Breakpoint::AnyActor{});
    world = TestWorld{R"(
        #.P......#
        ####.....#
        ####.....#
        ####.....#
        ####.....#
        ####.....#
        ####...h.#
        ##########)",
                      tweakEnemy("hunter", [](EnemyDef& def) { def.abilities.resize(1); })};
    const auto hit = runToHit();
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->description, "hunter 1 finds no path");
}

TEST_F(BreakpointsTest, ToggleForTheWholeKind) {
    breakpoints.toggle(AiStateId::Hurt, hunter, "hunter");
    EXPECT_TRUE(breakpoints.isSet(AiStateId::Hurt, ActorId{9}, "hunter"));
    EXPECT_FALSE(breakpoints.isSet(AiStateId::Hurt, firstEnemyId, "guard"));
    breakpoints.toggle(AiStateId::Hurt, hunter, "hunter");
    EXPECT_TRUE(breakpoints.all().empty());
}

Buttons randomButtons(Random& random) {
    Buttons held{random.nextDouble() < 0.5 ? Button::Left : Button::Right};
    held.set(Button::Attack, random.nextDouble() < 0.5);
    held.set(Button::Jump, random.nextDouble() < 0.2);
    return held;
}

TEST(StateGraph, HasOnlyTheStatesThatTheKindCanEnter) {
    using enum AiStateId;
    const Data& data = testData();
    const auto statesOf = [&](std::string_view id) {
        return buildFsmGraph(Archetype{*std::ranges::find(data.enemies, id, &EnemyDef::id), data}, data).states;
    };
    EXPECT_EQ(statesOf("guard"), (AiStateSet{Idle, Alert, Chase, Return, Hurt, Dead}));
    EXPECT_EQ(statesOf("hunter"), (AiStateSet{Patrol, Alert, Approach, Attack, Return, Hurt, Dead}));
}

TEST(StateGraph, HasAnEdgeForEveryTransitionOfRandomPlay) {
    const Data& data = testData();
    std::set<TransitionReason> seen;
    for (const EnemyDef& def : data.enemies) {
        const Archetype kind{def, data};
        if (kind.trees || def.isProp()) continue;
        const StateGraphLayout layout = layOutStateGraph(kind, data);
        TestWorld world{yard, {}, {.placed = false, .god = true}};
        const ActorId actor = world.spawn(def.id, {16.5, 1});
        Random random{7};
        for (int burst = 0; burst < 120; ++burst) world.hold(randomButtons(random)).run(15);
        for (const AiStateChanged& change : world.all<AiStateChanged>(actor)) {
            seen.insert(change.reason);
            EXPECT_TRUE(std::ranges::any_of(layout.edges,
                                            [&](const StateGraphLayout::Edge& edge) {
                                                return edge.from.value_or(change.from) == change.from &&
                                                       edge.to == change.to &&
                                                       std::ranges::count(edge.reasons, change.reason) > 0;
                                            }))
                << def.id << ": " << change.from << " to " << change.to << " for " << change.reason;
        }
    }
    EXPECT_GE(seen.size(), 7U);
}

TEST(StateGraph, HasNoOverlappingEdges) {
    Data data = testData();
    data.player.abilities[0].params.payload.status.kind = StatusKind::Stun;
    for (const EnemyDef& def : data.enemies) {
        std::set<std::pair<int, int>> taken;
        for (const StateGraphLayout::Edge& edge : layOutStateGraph(Archetype{def, data}, data).edges) {
            EXPECT_NE(edge.fromColumn, edge.toColumn) << def.id;
            for (int gap = std::min(edge.fromColumn, edge.toColumn); gap < std::max(edge.fromColumn, edge.toColumn);
                 ++gap)
                EXPECT_TRUE(taken.emplace(gap, edge.rowIndex).second) << def.id << ": into " << edge.to;
        }
    }
}

TEST(TreeGraph, KeepsTheNodesOfAColumnApartAndInOrder) {
    Random random{3};
    for (int round = 0; round < 200; ++round) {
        CompiledTree tree{.nodes = {CompiledTreeNode{}}};
        while (tree.nodes.size() < 30)
            tree.nodes.push_back({.depth = 1 + static_cast<int>(random.nextDouble() * (tree.nodes.back().depth + 1))});
        for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
            CompiledTreeNode& step = tree.nodes[index];
            for (step.end = index + 1; step.end < tree.nodes.size() && tree.nodes[step.end].depth > step.depth;)
                ++step.end;
        }
        const std::vector<double> rows = layOutBehaviorTreeRows(tree);
        std::map<int, double> freeFrom;
        for (std::size_t index = 0; index < rows.size(); ++index) {
            ASSERT_GE(rows[index], freeFrom[tree.nodes[index].depth]);
            freeFrom[tree.nodes[index].depth] = rows[index] + 1;
        }
    }
}

struct LogTest : testing::Test {
    EditorSession session{Content{testData(), roomFromGrid(yard)}, {}};
    FilteredEventIndex index;

    std::vector<std::string> lines(FilteredEventIndex& from, const LogFilter& filter) {
        do from.update(session, filter, 5);
        while (!from.isComplete());
        std::vector<std::string> all;
        for (std::size_t row = 0; row < from.size(); ++row)
            all.push_back(formatEventSentence(from.at(row, session.history()), from.actorRegistry()));
        return all;
    }
};

TEST_F(LogTest, FiltersByActorCategoryAndText) {
    for (Tick tick = 0; tick < 400; ++tick) session.step({});
    EXPECT_THAT(lines(index, {}), Contains(HasSubstr("guard 1 appears")));
    const auto hunters = lines(index, {.actor = hunter});
    EXPECT_THAT(hunters, Each(HasSubstr("hunter 2")));
    EXPECT_THAT(hunters, Contains(HasSubstr("player takes 1 damage from hunter 2")));
    EXPECT_THAT(lines(index, {.hiddenCategories = {LogCategory::Hits}}), Each(Not(HasSubstr("damage"))));
    const auto windups = lines(index, {.searchText = "WINDS hunter"});
    EXPECT_FALSE(windups.empty());
    EXPECT_THAT(windups, Each(HasSubstr("hunter 2 winds up")));
}

TEST_F(LogTest, KeepsUpWithRewindsAndResetsWhetherOrNotItWatched) {
    Random random{11};
    const LogFilter filter{.hiddenCategories = {LogCategory::Attacks}};
    for (int round = 0; round < 300; ++round) {
        const double choice = random.nextDouble();
        if (choice < 0.02) {
            session.reset();
        } else if (choice < 0.25) {
            session.seek(session.history().lastTick() - static_cast<Tick>(random.nextDouble() * 60));
        } else {
            const Buttons held = randomButtons(random);
            for (Tick tick = 0; tick < 20; ++tick) session.step(held);
        }
        if (random.nextDouble() < 0.3) continue;
        FilteredEventIndex fresh;
        ASSERT_EQ(lines(index, filter), lines(fresh, filter)) << "round " << round;
    }
}

} // namespace
} // namespace ledgehound::debugging_test
