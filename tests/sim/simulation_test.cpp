#include "support/allocations.hpp"
#include "support/stage.hpp"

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
        simulation.step(Buttons::fromBits(static_cast<std::uint32_t>(scrambled(stretch) & 0xffU)));
        if (!watched) continue;
        simulation.takeEvents();
        for (const Enemy& enemy : simulation.state().enemies) {
            simulation.optionsOf(enemy);
            simulation.pathOf(enemy);
            simulation.patrolOf(enemy);
        }
    }
}

std::string hashAfterPlaying(std::uint64_t seed, bool watched) {
    Stage stage{arena, {}, {.seed = seed}};
    play(stage.simulation(), 1500, watched);
    return hashOf(stage.state());
}

TEST(Determinism, TheSameSeedGivesTheSameHashWatchedOrNot) {
    EXPECT_EQ(hashAfterPlaying(1, false), hashAfterPlaying(1, true));
    EXPECT_NE(hashAfterPlaying(1, false), hashAfterPlaying(2, false));
}

TEST(Determinism, ASnapshotCarriesOnAlikeWithWarmCachesOrCold) {
    Stage stage{arena};
    Simulation& warm = stage.simulation();
    for (int round = 0; round < 8; ++round) {
        const State snapshot = warm.state();
        play(warm, 200);
        const std::string expected = hashOf(warm.state());

        Simulation cold{Content{testData(), roomOf(arena)}, snapshot};
        play(cold, 200);
        ASSERT_EQ(hashOf(cold.state()), expected) << round;
        warm.restore(warm.content(), snapshot);
        play(warm, 200);
        ASSERT_EQ(hashOf(warm.state()), expected) << round;
    }
}

TEST(Hash, SeesValuesHoweverDeepAndNotSpareCapacity) {
    State state = Stage{duel}.state();
    Steering& steering = state.enemies[0].agent.itinerary.flight.emplace().manoeuvre.steering;
    const std::string before = hashOf(state);
    steering.push({1, 2});
    const std::string pushed = hashOf(state);
    steering.back().x = 2.0000001;
    EXPECT_NE(pushed, before);
    EXPECT_NE(hashOf(state), pushed);
    steering.pop();
    EXPECT_EQ(hashOf(state), before);
}

TEST(Simulation, NoBodyEverEntersAWallWhateverIsPressed) {
    Stage stage{arena};
    const Terrain& terrain = stage.simulation().atlas().terrain();
    for (int tick = 0; tick < 6000; ++tick) {
        play(stage.simulation(), 1);
        ASSERT_TRUE(terrain.fits(stage.player().body.box())) << tick;
        for (const Enemy& enemy : stage.state().enemies) ASSERT_TRUE(terrain.fits(enemy.body.box())) << tick;
    }
}

TEST(Simulation, ASteadyTickAllocatesNothing) {
    Stage stage{arena, [](Data& data) {
                    for (EnemyDef& def : data.enemies) def.health.hp = 1000;
                    enemyIn(data, "walker").brain.rest = Rest::Wander;
                }};
    Simulation& simulation = stage.simulation();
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
    Stage stage{duel, {}, {.spawns = {{.id = "walker", .at = {20, 1}}}}};
    EXPECT_THAT(stage.ticksOf(any<Spawned>()), ElementsAre(0, 0, 0));
    EXPECT_EQ(stage.events()[0].actor, playerId);
    EXPECT_EQ(stage.enemyAt({2}).x, 20);
    stage.apply(RemoveEnemy{{2}});
    EXPECT_EQ(stage.state().find({2}), nullptr);
    EXPECT_EQ(stage.spawn("guard", {20, 1}).value, 3);
}

TEST(Spawning, ARoomWithNoStartPutsThePlayerOnASafeFloor) {
    Stage stage{"^^^^^^^.......\n#######...####"};
    stage.runSeconds(1);
    EXPECT_TRUE(stage.player().body.grounded());
    EXPECT_GT(stage.playerAt().x, 10);
}

std::string complaintAbout(const std::string& id, Vec2 at) {
    Diagnostics diagnostics;
    check({testData(), roomOf("..........\n.P../###..\n##########")},
          {.spawns = {{.id = id, .at = at, .source = {"room", 3, 4}}}}, diagnostics);
    return diagnostics.all().empty() ? "" : diagnostics.all()[0].text();
}

TEST(Check, ReportsWhatCannotStartAndForgivesAClip) {
    EXPECT_EQ(complaintAbout("huntr", {2, 1}), "room:3:4: error: unknown enemy 'huntr'; did you mean 'hunter'?");
    EXPECT_THAT(complaintAbout("hunter", {6.5, 1}), HasSubstr("inside a wall"));
    EXPECT_THAT(complaintAbout("hunter", {12, 1}), HasSubstr("outside the room"));
    EXPECT_EQ(complaintAbout("hunter", {4.5, 1.5}), "");
    EXPECT_EQ(complaintAbout("hunter", {8.2, 1}), "");
}

TEST(LiveEdit, HoldsFromTheNextTickForEveryEnemyOfTheKind) {
    Stage stage{duel};
    const ActorId second = stage.spawn("hunter", {10.5, 1});
    stage.run(15);
    stage.edit(tweak("hunter", [](EnemyDef& def) {
        def.move.runSpeed = 1;
        def.move.acceleration = 1000;
    }));
    stage.run(1);
    EXPECT_NEAR(stage.enemy().body.velocity.x, -1, 1e-9);
    EXPECT_NEAR(stage.enemy(second).body.velocity.x, -1, 1e-9);
}

TEST(LiveEdit, ARunningAttackEndsAsItBeganThoughIdsShift) {
    Stage stage{duel};
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
    const Tick begunAt = stage.now();
    stage.edit([](Data& data) {
        EnemyDef& hunter = enemyIn(data, "hunter");
        abilityIn(hunter, "spit").technique.windup = 5;
        std::ranges::reverse(hunter.abilities);
        data.enemies.insert(data.enemies.begin(), {.id = "ant"});
    });
    const EnemyDef& def = stage.simulation().defOf(stage.enemy());
    EXPECT_EQ(def.id, "hunter");
    EXPECT_EQ(def.abilities[stage.enemy().arsenal.cast.value().ability.index()].id, "spit");
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Active)));
    EXPECT_EQ(stage.now() - begunAt, ticksIn(0.6));
}

TEST(LiveEdit, AJumpEndsAsItBegan) {
    Stage stage{".P........h.\n####...#####", tweak("hunter", [](EnemyDef& def) { def.abilities.resize(1); })};
    ASSERT_TRUE(stage.runUntil([&] { return stage.enemy().body.velocity.y > 0; }));
    stage.edit([](Data& data) {
        data.game.gravity = 400;
        enemyIn(data, "hunter").move.runSpeed = 1;
    });
    ASSERT_TRUE(stage.runUntil(entered(StateId::Attack)));
    EXPECT_THAT(stage.linksTaken(), ElementsAre(LinkKind::Jump));
}

TEST(LiveEdit, SurvivesTheLossOfARunningAbilityAndOfAKind) {
    Stage stage{duel};
    ASSERT_TRUE(stage.runUntil(attackPart(AttackPart::Windup)));
    stage.edit(tweak("hunter", [](EnemyDef& def) { def.abilities.clear(); }));
    EXPECT_TRUE(stage.runUntil(because(Reason::AttackDone), 1));
    stage.edit([](Data& data) { data.enemies.clear(); });
    stage.run(1);
    EXPECT_THAT(stage.state().enemies, IsEmpty());
}

TEST(LiveEdit, HpKeepsItsShare) {
    Stage stage{duel};
    stage.movePlayer({7.3, 1});
    stage.tap({Button::Attack});
    ASSERT_TRUE(stage.runUntil(any<Damaged>()));
    stage.edit(tweak("hunter", [](EnemyDef& def) { def.health.hp = 12; }));
    EXPECT_DOUBLE_EQ(stage.enemy().vitals.hp, 10);
}

TEST(LiveEdit, ABodyThatNoLongerFitsIsMovedOut) {
    Stage stage{"..........\n..........\n..........\n###.....##\n.P.......h\n##########"};
    stage.edit([](Data& data) { data.player.size = enemyIn(data, "hunter").body.size = {1.5, 1.5}; });
    const Terrain& terrain = stage.simulation().atlas().terrain();
    EXPECT_EQ(stage.enemy().body.size, (Vec2{1.5, 1.5}));
    EXPECT_TRUE(terrain.fits(stage.enemy().body.box()));
    EXPECT_TRUE(terrain.fits(stage.player().body.box()));
}

TEST(LiveEdit, AStateThatNoLongerAppliesIsLeft) {
    Stage stage{duel};
    ASSERT_TRUE(stage.runUntil(entered(StateId::Approach)));
    stage.edit(tweak("hunter", [](EnemyDef& def) { def.brain.engagement = Engagement::ChaseAbility; }));
    stage.run(1);
    EXPECT_EQ(stage.transitions().back(), "Approach -edited-> Chase");
}

TEST(LiveEdit, ANewRoomTakesEffectUnderfoot) {
    Stage stage{".P..\n####\n....\n####"};
    stage.apply(SwapContent{stage.simulation().content().withRoom(roomOf(".P..\n....\n....\n####"))});
    stage.runSeconds(1);
    EXPECT_NEAR(stage.playerAt().y, 1, 1e-6);
}

} // namespace
} // namespace ledgehound::simulation_test
