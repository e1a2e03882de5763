#include "support/allocations.hpp"
#include "support/temp_dir.hpp"
#include "support/test_world.hpp"

#include <ledgehound/defs/tree/compiled_tree.hpp>
#include <ledgehound/io/data_files.hpp>

#include <fmt/format.h>

namespace ledgehound::behavior_tree_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view puppetFile = R"(
health = { hp = 10 }
senses = { chase_radius = 12, lose_radius = 14 }
brain = { tree = "t" }
ability = [
    { id = "poke", range_radius = 1.5, damage = 0, knockback = 0 },
    { id = "bolt", category = "utility", effect = "projectile", speed = 20, cooldown = 9 },
    { id = "hop", category = "movement", effect = "leap" },
    { id = "blink", category = "movement", effect = "teleport" },
    { id = "call", category = "utility", effect = "summon", summons = "shooter", summon_cap = 1, cooldown = 0 },
])";

constexpr std::string_view hall = R"(
    #......................................#
    #......................................#
    #......................................#
    #.............#........................#
    #.P...........#........................#
    ###################################...##)";
constexpr Vec2 post{20.5, 1};
constexpr Vec2 beside{21.7, 1};
constexpr Vec2 nearby{26.5, 1};
constexpr Vec2 afar{2.5, 1};

struct Files {
    TempFolder tempFolder;
    Diagnostics diagnostics;

    explicit Files(std::string_view root) {
        tempFolder.write("enemies/puppet.toml", puppetFile);
        tempFolder.write("trees/t.toml",
                         fmt::format("root = {}\n[blackboard]\na = 0\nb = 0\nup = false\nspot = [24, 1]\n", root));
        tempFolder.write("trees/helper.toml", "root = { add = 'a', by = 5 }\n[blackboard]\na = 0\n");
    }
    std::optional<Data> load(std::vector<std::string> settings = {}) {
        return loadData({{tempFolder.path()}, std::move(settings)}, diagnostics);
    }
    std::string report() {
        load();
        std::string text;
        for (const Diagnostic& diagnostic : diagnostics.all()) text += diagnostic.text() + '\n';
        return text;
    }
};

DataTweak withTree(std::string_view root) {
    Files files{root};
    const std::optional<Data> loaded = files.load();
    if (!loaded) throw std::invalid_argument(files.report());
    return [loaded](Data& data) { data = *loaded; };
}

/// An enemy that runs the tree, with the player out of its way until a test brings it near.
struct TreeWorld : TestWorld {
    explicit TreeWorld(std::string_view root, Vec2 player = afar) : TestWorld(hall, withTree(root)) {
        movePlayer(player);
        spawn("puppet", post);
    }
    const TreeInstance& tree() const { return *state().findTreeInstance(firstEnemyId); }
    double a() const { return tree().variables[0].x; }
    double b() const { return tree().variables[1].x; }
    TreeNodeStatus root() const { return tree().memory.empty() ? TreeNodeStatus::None : tree().memory[0].status; }
    /// Runs until the root has ended once.
    TreeNodeStatus finish() {
        runUntil([&] { return root() == TreeNodeStatus::Success || root() == TreeNodeStatus::Failure; });
        return root();
    }
};

using enum TreeNodeStatus;

TEST(Tree, EachConditionAnswersBothWays) {
    struct Case {
        std::string_view node;
        Vec2 player;
        TreeNodeStatus expected;
    };
    for (const auto& [node, player, expected] : std::initializer_list<Case>{
             {"{ player_in_range = 7 }", nearby, Success},
             {"{ player_in_range = 5 }", nearby, Failure},
             {"'player_visible'", nearby, Success},
             {"'player_visible'", {12.5, 1}, Failure},
             {"'can_attack'", beside, Success},
             {"'can_attack'", nearby, Failure},
             {"{ can_attack = 'poke' }", beside, Success},
             {"{ hp_below = 1 }", afar, Failure},
             {"'grounded'", afar, Success},
             {"{ parallel = [{ jump_to = 'spot' }, { sequence = [{ wait = 0.2 }, 'grounded'] }] }", afar, Failure},
             {"'near_edge'", afar, Failure},
             {"{ sequence = [{ move_to = 'spot', offset = [10.8, 0] }, 'near_edge'] }", afar, Success},
             {"{ state_is = 'Idle' }", afar, Success},
             {"{ state_is = 'Approach' }", afar, Failure},
             {"{ is = 'up' }", afar, Failure},
             {"{ sequence = [{ set = 'up', to = true }, { is = 'up' }] }", afar, Success},
             {"{ is = 'hp_ratio', at_least = 0.9 }", afar, Success},
             {"{ invert = 'grounded' }", afar, Failure},
             {"{ invert = 'near_edge' }", afar, Success}})
        EXPECT_EQ(TreeWorld(node, player).finish(), expected) << node;
}

TEST(Tree, ASequenceStopsAtAFailureAndASelectorAtASuccess) {
    TreeWorld sequence{"{ sequence = [{ add = 'a' }, { wait = 0.2 }, 'near_edge', { add = 'b' }] }"};
    EXPECT_EQ(sequence.finish(), Failure);
    EXPECT_EQ(std::pair(sequence.a(), sequence.b()), std::pair(1.0, 0.0));
    TreeWorld selector{"{ selector = ['near_edge', { add = 'a' }, { add = 'b' }] }"};
    EXPECT_EQ(selector.finish(), Success);
    EXPECT_EQ(std::pair(selector.a(), selector.b()), std::pair(1.0, 0.0));
}

TEST(Tree, ARandomSelectorDrawsByWeightAmongThoseThatDoNotFail) {
    TreeWorld treeWorld{
        "{ random_selector = [{ add = 'a', weight = 3 }, { add = 'b' }, { near_edge = true, weight = 9 },"
        "{ set = 'up', to = true, weight = 0 }] }"};
    treeWorld.run(4000);
    EXPECT_EQ(treeWorld.a() + treeWorld.b(), 2000);
    EXPECT_NEAR(treeWorld.a() / 2000, 0.75, 0.04);
}

TEST(Tree, AParallelNeedsAllOrAnyAndAbortsTheRest) {
    TreeWorld all{"{ parallel = [{ wait = 0.2 }, { wait = 1 }] }"};
    EXPECT_EQ(all.finish(), Success);
    EXPECT_NEAR(all.now(), 60, 2);
    TreeWorld any{"{ parallel = ['patrol', { wait = 0.2 }], needs = 'any' }"};
    EXPECT_EQ(any.finish(), Success);
    EXPECT_NEAR(any.now(), 12, 2);
    EXPECT_FALSE(any.enemy().agent.goal);
    EXPECT_EQ(TreeWorld("{ parallel = ['patrol', 'near_edge'] }").finish(), Failure);
}

TEST(Tree, DecoratorsRepeatCoolDownAndTimeOut) {
    TreeWorld repeat{"{ repeat = 3, do = [{ add = 'a' }, { subtree = 'helper' }] }"};
    EXPECT_EQ(repeat.finish(), Success);
    EXPECT_EQ(repeat.a(), 18);
    TreeWorld cooldown{"{ cooldown = 1, do = { add = 'a' } }"};
    cooldown.runSeconds(3.5);
    EXPECT_EQ(cooldown.a(), 4);
    TreeWorld timeout{"{ timeout = 0.5, do = 'patrol' }"};
    EXPECT_EQ(timeout.finish(), Failure);
    EXPECT_NEAR(timeout.now(), 30, 2);
    EXPECT_FALSE(timeout.enemy().agent.goal);
}

TEST(Tree, WaitsLastTheirTime) {
    for (const auto& [node, least, most] : std::initializer_list<std::tuple<std::string_view, Tick, Tick>>{
             {"{ wait = 0.5 }", 30, 32},
             {"{ wait_random = [1, 2] }", 60, 122},
             {"{ sequence = [{ set = 'a', to = 1.5 }, { wait = 'a' }] }", 90, 92},
             {"{ play_animation = 'roar', seconds = 1 }", 0, 2},
             {"{ sequence = [{ play_animation = 'roar', seconds = 1 }, 'wait_for_animation'] }", 60, 62}}) {
        TreeWorld treeWorld{node};
        EXPECT_EQ(treeWorld.finish(), Success) << node;
        EXPECT_TRUE(least <= treeWorld.now() && treeWorld.now() <= most) << node << " took " << treeWorld.now();
    }
}

TEST(Tree, EachWayOfMovingEndsWhereItSays) {
    for (const auto& [node, x] : std::initializer_list<std::pair<std::string_view, double>>{
             {"{ move_to = 'spot' }", 24},
             {"{ move_to = 'patrol_end' }", 25.5},
             {"{ move_to = 'home', away = 2 }", 18.5},
             {"{ move_to_player = 3 }", 23.5},
             {"{ jump_to = 'spot' }", 24},
             {"{ teleport_to = 'player_position', away = -2 }", 28.5},
             {"{ teleport_to = 'own_position', offset = [-12, 0] }", 15.4},
             {"{ sequence = [{ set = 'target', to = 'spot' }, 'move_to'] }", 24},
             {"{ patrol = 2 }", 25.5}}) {
        TreeWorld treeWorld{node, nearby};
        EXPECT_EQ(treeWorld.finish(), Success) << node;
        EXPECT_NEAR(treeWorld.enemyPosition().x, x, 0.3) << node;
    }
}

TEST(Tree, StopAndFaceTargetWork) {
    TreeWorld treeWorld{"{ sequence = ['face_target', { parallel = [{ move_to = 'spot' }, 'stop'] }] }", nearby};
    treeWorld.run(1);
    EXPECT_EQ(treeWorld.enemy().facing, Facing::Right);
    EXPECT_FALSE(treeWorld.enemy().agent.goal);
}

TEST(Tree, AShotGoesWhereItsTelegraphWasShown) {
    TreeWorld treeWorld{"{ sequence = [{ telegraph = 0.5, at = 'player_position' }, 'spawn_projectile'] }", nearby};
    treeWorld.run(5);
    ASSERT_TRUE(treeWorld.tree().telegraphs[0].at);
    EXPECT_EQ(treeWorld.enemy().fsm.state, AiStateId::Attack);
    treeWorld.movePlayer({17, 1});
    ASSERT_TRUE(treeWorld.runUntil([&] { return !treeWorld.state().projectiles.empty(); }));
    EXPECT_NEAR(treeWorld.now(), 31, 2);
    EXPECT_GT(treeWorld.state().projectiles[0].motion.velocity.x, 0);
    EXPECT_EQ(treeWorld.count(enteredState(AiStateId::Attack)), 1U);
}

TEST(Tree, SummonFailsAtItsCap) {
    TreeWorld treeWorld{"{ summon = 'call', at = 'spot' }"};
    EXPECT_EQ(treeWorld.finish(), Success);
    EXPECT_NEAR(treeWorld.enemyPosition(ActorId{2}).x, 24, 0.6);
    treeWorld.run(10);
    EXPECT_EQ(treeWorld.root(), Failure);
}

constexpr std::string_view sentry = "{ reactive_selector = ['attack', 'move_to_player', 'patrol'] }";

TEST(Tree, ItsStatesReadLikeTheMachines) {
    TreeWorld treeWorld{sentry};
    treeWorld.run(20);
    treeWorld.movePlayer(nearby);
    ASSERT_TRUE(treeWorld.runUntil(changedStateBecause(TransitionReason::AttackDone)));
    treeWorld.movePlayer(afar);
    treeWorld.run(10);
    EXPECT_THAT(treeWorld.transitions(),
                ElementsAre("Idle -tree-> Patrol", "Patrol -inChaseZone-> Approach", "Approach -attackInRange-> Attack",
                            "Attack -attackDone-> Approach", "Approach -leftAllZones-> Patrol"));
    TreeWorld alarmed{"{ set_alert = true }"};
    alarmed.run(10);
    EXPECT_THAT(alarmed.transitions(), ElementsAre("Idle -inChaseZone-> Approach"));
}

TEST(Tree, AnAbortedActionCleansUpBeforeTheNewOneStarts) {
    TreeWorld treeWorld{
        "{ reactive_selector = [{ sequence = [{ player_in_range = 9 }, { move_to = 'spot' }] }, 'patrol'] }"};
    treeWorld.run(10);
    treeWorld.movePlayer(nearby);
    ASSERT_TRUE(treeWorld.runUntil([&] { return treeWorld.tree().memory[3].status == Running; }));
    // Had the patrol stopped the agent afterwards, there would be no goal.
    ASSERT_TRUE(treeWorld.enemy().agent.goal);
    EXPECT_NEAR(treeWorld.enemy().agent.goal->point.x, 24, 0.01);
    EXPECT_EQ(treeWorld.tree().memory[4].status, None);
}

TEST(Tree, AHigherBranchThatCannotStartDisturbsNothing) {
    TreeWorld treeWorld{"{ reactive_selector = ['attack', { wait = 0.5 }] }"};
    EXPECT_EQ(treeWorld.finish(), Success);
}

TEST(Tree, OnlyReactiveCompositesLookBack) {
    for (const auto& [kind, expected] : {std::pair{"sequence", Running}, {"reactive_sequence", Failure}}) {
        TreeWorld treeWorld{fmt::format("{{ {} = [{{ player_in_range = 9 }}, {{ telegraph = 5 }}] }}", kind), nearby};
        treeWorld.run(10);
        treeWorld.movePlayer(afar);
        treeWorld.run(4);
        EXPECT_EQ(treeWorld.root(), expected) << kind;
        EXPECT_EQ(treeWorld.tree().findActiveTelegraph(treeWorld.now()) != nullptr, expected == Running) << kind;
    }
}

TEST(Tree, AnAttackPlaysToItsEndUnlessItIsInterruptible) {
    for (const bool interruptible : {false, true}) {
        TreeWorld treeWorld{fmt::format("{{ reactive_selector = [{{ invert = {{ player_in_range = 3 }} }},"
                                        "{{ attack = 'poke', interruptible = {} }}] }}",
                                        interruptible),
                            beside};
        ASSERT_TRUE(treeWorld.runUntil(attackEvent(AttackPhase::Windup)));
        treeWorld.movePlayer(nearby);
        treeWorld.runSeconds(1);
        EXPECT_EQ(treeWorld.all<AttackPhaseChanged>().back().part,
                  interruptible ? AttackPhase::Interrupted : AttackPhase::Done);
    }
}

TEST(Tree, AHitAbortsItAndDeathEndsIt) {
    TreeWorld treeWorld{"{ selector = [{ sequence = [{ hp_below = 1 }, { add = 'a' }] }, { telegraph = 60 }] }",
                        {19.5, 1}};
    treeWorld.run(10);
    treeWorld.tap({Button::Attack});
    ASSERT_TRUE(treeWorld.runUntil(enteredState(AiStateId::Hurt)));
    treeWorld.run(2);
    EXPECT_EQ(treeWorld.root(), None);
    EXPECT_FALSE(treeWorld.tree().findActiveTelegraph(treeWorld.now()) != nullptr);
    ASSERT_TRUE(treeWorld.runUntil(changedStateBecause(TransitionReason::Recovered)));
    EXPECT_EQ(treeWorld.a(), 1);
    treeWorld.apply(MoveActor{firstEnemyId, {36.5, 0.5}});
    ASSERT_TRUE(treeWorld.runUntil(enteredState(AiStateId::Dead)));
    EXPECT_THAT(treeWorld.state().trees, IsEmpty());
}

TEST(Tree, OnlyAChangedTreeRestarts) {
    TreeWorld treeWorld{"{ sequence = [{ add = 'a' }, { wait = 0.2 }] }"};
    treeWorld.runSeconds(2);
    const double before = treeWorld.a();
    treeWorld.edit(tweakEnemy("puppet", [](EnemyDef& def) { def.move.runSpeed = 5; }));
    EXPECT_EQ(treeWorld.a(), before);
    treeWorld.edit(withTree("{ sequence = [{ add = 'a' }, { wait = 9 }] }"));
    treeWorld.runSeconds(2);
    EXPECT_EQ(treeWorld.a(), 1);
    treeWorld.edit(tweakEnemy("puppet", [](EnemyDef& def) { def.brain.treeName.clear(); }));
    EXPECT_THAT(treeWorld.state().trees, IsEmpty());
}

TEST(Tree, ACopyRunsTheSameAndAllocatesNothing) {
    TreeWorld treeWorld{sentry, nearby};
    treeWorld.runSeconds(5);
    Simulation copy{treeWorld.simulation().content(), treeWorld.state()};
    const std::size_t before = allocationCount();
    for (int tick = 0; tick < 200; ++tick) {
        treeWorld.simulation().step();
        treeWorld.simulation().takeEvents();
    }
    EXPECT_EQ(allocationCount(), before);
    for (int tick = 0; tick < 200; ++tick) copy.step();
    EXPECT_EQ(computeHash(copy.state()), computeHash(treeWorld.state()));
}

TEST(Tree, ALeashAbortsItAndTheEnemyWalksHome) {
    constexpr std::string_view chase = "{ sequence = ['move_to_player', { add = 'a' }, { wait = 60 }] }";
    TreeWorld loose{chase, nearby};
    EXPECT_TRUE(loose.runUntil([&] { return !loose.tree().memory.empty() && loose.a() == 1; }));

    TreeWorld tied{chase, nearby};
    tied.edit(tweakEnemy("puppet", [](EnemyDef& def) { def.senses.leashRadius = 2; }));
    ASSERT_TRUE(tied.runUntil(changedStateBecause(TransitionReason::LeashExceeded)));
    EXPECT_NEAR(tied.enemyPosition().x, post.x + 2, 0.2);
    EXPECT_EQ(tied.root(), None);
    ASSERT_TRUE(tied.runUntil(changedStateBecause(TransitionReason::ReachedHome)));
    EXPECT_NEAR(tied.enemyPosition().x, post.x, 0.3);
    EXPECT_EQ(tied.a(), 0);
    EXPECT_THAT(tied.transitions(), testing::IsSupersetOf({"Approach -leashed-> Return", "Return -home-> Idle"}));
}

TEST(Tree, OffsetsThatAddUpNeverLeadOutOfBox2DsReach) {
    TreeWorld treeWorld{"{ teleport_to = 'own_position', offset = [0, 1e5] }"};
    treeWorld.edit(tweakEnemy("puppet", [](EnemyDef& def) {
        def.move.kind = LocomotionKind::Air;
        AbilityParams& blink = abilityById(def, "blink").params;
        blink.active = blink.recovery = blink.cooldown = 0;
        // Each look casts a short ray to the eye.
        def.senses = {.chaseRadius = 1e6, .loseRadius = 1e7, .needsSight = true, .eyeOffset = {0, -0.5}};
    }));
    treeWorld.runSeconds(10);
    EXPECT_GT(treeWorld.count(anyEvent<ActorTeleported>()), 100);
    EXPECT_LT(treeWorld.enemyPosition().y, 2e6);
}

TEST(TreeFile, EachFaultHasItsPlaceAndCause) {
    for (const auto& [root, expected] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"{ wiat = 1 }", "t.toml:1:10: error: unknown node 'wiat'; did you mean 'wait'?"},
             {"{ wait = -1 }", "t.toml:1:17: error: tree t: wait.seconds must be from 0 to 3600"},
             {"{ wait = 1, stop = true }", "t.toml:1:20: error: wait has no key 'stop'; each node needs"},
             {"{ repeat = 2 }", "repeat needs nodes to run"},
             {"{ cooldown = 2 }", "as in do = [ ... ]"},
             {"{ stop = 3 }", "stop takes no value"},
             {"{ attack = 'pok' }", "t.toml:1:8: error: tree t: attack names no ability 'pok' of puppet; did you"},
             {"{ jump_to = 'spot', ability = 'bolt' }", "needs an ability with effect \"leap\""},
             {"{ move_to = 'a' }", "needs a point, but 'a' is a number"},
             {"{ set = 'up', to = 3 }", "needs a number, but 'up' is a flag"},
             {"{ set = 'hp_ratio', to = 3 }", "cannot change 'hp_ratio'"},
             {"{ is = 'upp' }", "did you mean 'up'?"},
             {"'enter_phase'", "needs puppet to have a [[phase]]"},
             {"{ subtree = 't' }", "goes round in a cycle: t -> t"},
             {"{ subtree = 'helpr' }", "did you mean 'helper'?"}})
        EXPECT_THAT(Files{root}.report(), HasSubstr(std::string{expected})) << root;
}

std::string flat(std::size_t nodes) {
    return fmt::format("{{ sequence = [{}] }}", fmt::join(std::vector<std::string>(nodes - 1, "'stop'"), ","));
}

TEST(TreeFile, WarnsJustAboveEachLimit) {
    EXPECT_THAT(Files{flat(30)}.report(), IsEmpty());
    EXPECT_THAT(Files{flat(31)}.report(), HasSubstr("warning: tree t: it has 31 nodes"));
    EXPECT_THAT(Files{flat(500)}.report(), HasSubstr("error: tree t: with its subtrees it has more than 128 nodes"));
    const std::string five = "{ invert = { invert = { invert = { invert = 'stop' } } } }";
    EXPECT_THAT(Files{five}.report(), IsEmpty());
    EXPECT_THAT(Files{"{ invert = " + five + " }"}.report(), HasSubstr("6 levels of depth"));

    Files nested{"{ subtree = 'u' }"};
    nested.tempFolder.write("trees/u.toml", "root = { subtree = 'v' }");
    std::string crowded = "root = { subtree = 'helper' }\n[blackboard]\n";
    for (int index = 0; index < 17; ++index) crowded += fmt::format("v{} = 0\n", index);
    nested.tempFolder.write("trees/v.toml", crowded);
    EXPECT_THAT(nested.report(),
                testing::AllOf(HasSubstr("tree t: it has 3 nested"), HasSubstr("tree t: it has 21 variables"),
                               testing::Not(HasSubstr("tree u"))));
}

TEST(TreeFile, SetReachesANodeByItsName) {
    Files files{"{ sequence = [{ wait = 1 }, { wait = 1 }, { wait = 1, name = 'nap' }] }"};
    const auto data = files.load({"tree.t.wait_2.seconds=2", "tree.t.nap.seconds=3", "tree.t.blackboard.a=4"});
    ASSERT_TRUE(data);
    const TreeDef& tree = *data->findTree("t");
    EXPECT_THAT((std::array{tree.nodes[1].amount, tree.nodes[2].amount, tree.nodes[3].amount,
                            tree.variables[0].initial.number}),
                ElementsAre(1, 2, 3, 4));
}

TEST(Tree, AHigherAttackCutsOffOnlyAnInterruptibleOne) {
    for (const bool interruptible : {true, false}) {
        TestWorld world{hall, withTree(fmt::format(R"({{ reactive_selector = [{{ attack = 'poke' }},
            {{ attack = 'bolt', interruptible = {} }}] }})",
                                                   interruptible))};
        world.edit(tweakEnemy("puppet", [](EnemyDef& def) {
            abilityById(def, "bolt").category = AbilityCategory::Attack;
            abilityById(def, "bolt").params.triggerRange.radius = 10;
        }));
        world.movePlayer(nearby);
        world.spawn("puppet", post);
        ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Windup)));
        world.movePlayer(beside);
        world.run(5);
        EXPECT_EQ(world.startedAttacks().back(), interruptible ? "poke" : "bolt");
    }
}

TEST(Tree, SpawnProjectileAimsAtThePointThatItIsGiven) {
    TreeWorld world{"{ spawn_projectile = 'bolt', at = 'spot', offset = [0, 2] }"};
    ASSERT_TRUE(world.runUntil([&] { return !world.state().projectiles.empty(); }));
    const Projectile& shot = world.state().projectiles.front();
    EXPECT_NEAR(distance(normalized(shot.motion.velocity), normalized(Vec2{24, 3} - shot.position)), 0, 1e-9);
}

TEST(Tree, HoldAShotAtAPlayerBehindAWallAndGiveUpGoingToOne) {
    constexpr Vec2 behindWall{12.5, 1};
    TreeWorld shooter{"{ spawn_projectile = 'bolt', at = 'player_position' }", behindWall};
    shooter.runSeconds(2);
    EXPECT_THAT(shooter.startedAttacks(), IsEmpty());

    TreeWorld chaser{
        "{ selector = ['attack', { sequence = [{ set_alert = true }, { move_to = 'player_position' }] }] }",
        behindWall};
    chaser.edit(tweakEnemy("puppet", [](EnemyDef& def) { def.move.jumpHeight = 0; }));
    chaser.runSeconds(60);
    EXPECT_EQ(chaser.count(changedStateBecause(TransitionReason::Unreachable)), 1U);
    EXPECT_EQ(chaser.enemy().fsm.state, AiStateId::Idle);
}

} // namespace
} // namespace ledgehound::behavior_tree_test
