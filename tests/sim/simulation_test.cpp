#include "support/allocations.hpp"
#include "support/test_world.hpp"

namespace ledgehound::simulation_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view arena = R"(
    ..............................
    ..........f...................
    ......====......s....====.....
    ...............###............
    ..w.......P...........g....h..
    #############..####^##########
    ##############################)";

constexpr std::string_view duel = R"(
    ..............................
    ..............................
    .P......h.....................
    ##############################)";

/// Mashes buttons that depend only on the tick, and looks at everything that the overlay looks at if `watched`.
void play(Simulation& simulation, Tick ticks, bool watched = false) {
    for (Tick tick = 0; tick < ticks; ++tick) {
        const auto stretch = static_cast<std::uint64_t>(simulation.state().tick / 12);
        simulation.step(Buttons::fromBits(static_cast<std::uint32_t>(mixBits(stretch) & 0xffU)));
        if (!watched) continue;
        simulation.takeEvents();
        for (const Enemy& enemy : simulation.state().enemies) {
            simulation.getAttackRatings(enemy);
            simulation.getEnemyPath(enemy);
            simulation.getPatrolPoints(enemy);
        }
    }
}

std::string hashAfterPlaying(std::uint64_t seed, bool watched) {
    TestWorld world{arena, {}, {.seed = seed}};
    play(world.simulation(), 1500, watched);
    return computeHash(world.state());
}

TEST(Determinism, TheSameSeedGivesTheSameHashWatchedOrNot) {
    EXPECT_EQ(hashAfterPlaying(1, false), hashAfterPlaying(1, true));
    EXPECT_NE(hashAfterPlaying(1, false), hashAfterPlaying(2, false));
}

TEST(Determinism, ASnapshotContinuesTheSameWithWarmCachesOrCold) {
    TestWorld world{arena};
    Simulation& warm = world.simulation();
    for (int round = 0; round < 8; ++round) {
        const State snapshot = warm.state();
        play(warm, 200);
        const std::string expected = computeHash(warm.state());

        Simulation cold{Content{testData(), roomFromGrid(arena)}, snapshot};
        play(cold, 200);
        ASSERT_EQ(computeHash(cold.state()), expected) << round;
        warm.restore(warm.content(), snapshot);
        play(warm, 200);
        ASSERT_EQ(computeHash(warm.state()), expected) << round;
    }
}

TEST(Hash, SeesValuesHoweverDeepAndNotSpareCapacity) {
    State state = TestWorld{duel}.state();
    SteeringKeyframes& steeringKeyframes =
        state.enemies[0].agent.followState.activeTraversal.emplace().traversal.steeringKeyframes;
    const std::string before = computeHash(state);
    steeringKeyframes.push({1, 2});
    const std::string pushed = computeHash(state);
    steeringKeyframes.back().x = 2.0000001;
    EXPECT_NE(pushed, before);
    EXPECT_NE(computeHash(state), pushed);
    steeringKeyframes.pop();
    EXPECT_EQ(computeHash(state), before);
}

TEST(Simulation, NoBodyEverEntersAWallWhateverIsPressed) {
    TestWorld world{arena};
    const Terrain& terrain = world.simulation().atlas().terrain();
    for (int tick = 0; tick < 6000; ++tick) {
        play(world.simulation(), 1);
        ASSERT_TRUE(terrain.fits(world.player().body.box())) << tick;
        for (const Enemy& enemy : world.state().enemies) ASSERT_TRUE(terrain.fits(enemy.body.box())) << tick;
    }
}

TEST(Simulation, ASteadyTickAllocatesNothing) {
    TestWorld world{arena, [](Data& data) {
                        for (EnemyDef& def : data.enemies) def.health.hp = 1000;
                        enemyById(data, "walker").brain.rest = RestBehavior::Wander;
                    }};
    Simulation& simulation = world.simulation();
    const auto allocationsIn = [&](int seconds) {
        const std::size_t before = allocationCount();
        for (int second = 0; second < seconds; ++second) {
            play(simulation, ticksPerSecond);
            simulation.takeEvents();
        }
        return allocationCount() - before;
    };
    EXPECT_GT(allocationsIn(30), 0U) << "the first ticks bake the navmeshes";
    EXPECT_EQ(allocationsIn(60), 0U);
}

TEST(Spawning, NumbersActorsInOrderAtTickZeroAndNeverReusesANumber) {
    TestWorld world{duel, {}, {.spawns = {{.id = "walker", .at = {20, 1}}}}};
    EXPECT_THAT(world.eventTicks(anyEvent<ActorSpawned>()), ElementsAre(0, 0, 0));
    EXPECT_EQ(world.events()[0].actor, playerId);
    EXPECT_EQ(world.enemyPosition({2}).x, 20);
    world.apply(RemoveEnemy{{2}});
    EXPECT_EQ(world.state().find({2}), nullptr);
    EXPECT_EQ(world.spawn("guard", {20, 1}).value, 3);
}

TEST(Spawning, ARoomWithNoStartPutsThePlayerOnASafeFloor) {
    TestWorld world{"^^^^^^^.......\n#######...####"};
    world.runSeconds(1);
    EXPECT_TRUE(world.player().body.grounded());
    EXPECT_GT(world.playerPosition().x, 10);
}

std::string getSpawnErrorText(const std::string& id, Vec2 at) {
    Diagnostics diagnostics;
    check({testData(), roomFromGrid("..........\n.P../###..\n##########")},
          {.spawns = {{.id = id, .at = at, .source = {"room", 3, 4}}}}, diagnostics);
    return diagnostics.all().empty() ? "" : diagnostics.all()[0].text();
}

TEST(Check, ReportsWhatCannotStartAndForgivesAClip) {
    EXPECT_EQ(getSpawnErrorText("huntr", {2, 1}), "room:3:4: error: unknown enemy 'huntr'; did you mean 'hunter'?");
    EXPECT_THAT(getSpawnErrorText("hunter", {6.5, 1}), HasSubstr("inside a wall"));
    EXPECT_THAT(getSpawnErrorText("hunter", {12, 1}), HasSubstr("outside the room"));
    EXPECT_EQ(getSpawnErrorText("hunter", {4.5, 1.5}), "");
    EXPECT_EQ(getSpawnErrorText("hunter", {8.2, 1}), "");
}

TEST(LiveEdit, HoldsFromTheNextTickForEveryEnemyOfTheKind) {
    TestWorld world{duel};
    const ActorId second = world.spawn("hunter", {10.5, 1});
    world.run(15);
    world.edit(tweakEnemy("hunter", [](EnemyDef& def) {
        def.move.runSpeed = 1;
        def.move.acceleration = 1000;
    }));
    world.run(1);
    EXPECT_NEAR(world.enemy().body.velocity.x, -1, 1e-9);
    EXPECT_NEAR(world.enemy(second).body.velocity.x, -1, 1e-9);
}

TEST(LiveEdit, ARunningAttackEndsAsItBeganThoughIdsShift) {
    TestWorld world{duel};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    const Tick begunAt = world.now();
    world.edit([](Data& data) {
        EnemyDef& hunter = enemyById(data, "hunter");
        abilityById(hunter, "spit").params.windup = 5;
        std::ranges::reverse(hunter.abilities);
        data.enemies.insert(data.enemies.begin(), {.id = "ant"});
    });
    const EnemyDef& def = world.simulation().getEnemyDef(world.enemy());
    EXPECT_EQ(def.id, "hunter");
    EXPECT_EQ(def.abilities[world.enemy().abilityState.cast.value().ability.index()].id, "spit");
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Active)));
    EXPECT_EQ(world.now() - begunAt, secondsToTicks(0.6));
}

TEST(LiveEdit, AJumpEndsAsItBegan) {
    TestWorld world{".P........h.\n####...#####", tweakEnemy("hunter", [](EnemyDef& def) { def.abilities.resize(1); })};
    ASSERT_TRUE(world.runUntil([&] { return world.enemy().body.velocity.y > 0; }));
    world.edit([](Data& data) {
        data.game.gravity = 400;
        enemyById(data, "hunter").move.runSpeed = 1;
    });
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Attack)));
    EXPECT_THAT(world.completedLinks(), ElementsAre(LinkKind::Jump));
}

TEST(LiveEdit, SurvivesTheLossOfARunningAbilityAndOfAKind) {
    TestWorld world{duel};
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
    world.edit(tweakEnemy("hunter", [](EnemyDef& def) { def.abilities.clear(); }));
    EXPECT_TRUE(world.runUntil(changedStateBecause(TransitionReason::AttackDone), 1));
    world.edit([](Data& data) { data.enemies.clear(); });
    world.run(1);
    EXPECT_THAT(world.state().enemies, IsEmpty());
}

TEST(LiveEdit, HpKeepsItsShare) {
    TestWorld world{duel};
    world.movePlayer({7.3, 1});
    world.tap({Button::Attack});
    ASSERT_TRUE(world.runUntil(anyEvent<ActorDamaged>()));
    world.edit(tweakEnemy("hunter", [](EnemyDef& def) { def.health.hp = 12; }));
    EXPECT_DOUBLE_EQ(world.enemy().healthState.hp, 10);
}

TEST(LiveEdit, ABodyThatNoLongerFitsIsMovedOut) {
    TestWorld world{"..........\n..........\n..........\n###.....##\n.P.......h\n##########"};
    world.edit([](Data& data) { data.player.size = enemyById(data, "hunter").body.size = {1.5, 1.5}; });
    const Terrain& terrain = world.simulation().atlas().terrain();
    EXPECT_EQ(world.enemy().body.size, (Vec2{1.5, 1.5}));
    EXPECT_TRUE(terrain.fits(world.enemy().body.box()));
    EXPECT_TRUE(terrain.fits(world.player().body.box()));
}

TEST(LiveEdit, AStateThatNoLongerAppliesIsLeft) {
    TestWorld world{duel};
    ASSERT_TRUE(world.runUntil(enteredState(AiStateId::Approach)));
    world.edit(tweakEnemy("hunter", [](EnemyDef& def) { def.brain.engagement = EngagementMode::ChaseAbility; }));
    world.run(1);
    EXPECT_EQ(world.transitions().back(), "Approach -edited-> Chase");
}

TEST(LiveEdit, ANewRoomTakesEffectUnderfoot) {
    TestWorld world{".P..\n####\n....\n####"};
    world.apply(SwapContent{world.simulation().content().withRoom(roomFromGrid(".P..\n....\n....\n####"))});
    world.runSeconds(1);
    EXPECT_NEAR(world.playerPosition().y, 1, 1e-6);
}

} // namespace
} // namespace ledgehound::simulation_test
