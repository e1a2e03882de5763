#include "support/blocks.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/io/data_files.hpp>

namespace ledgehound::reactions_test {
namespace {

using testing::ElementsAre;

constexpr Vec2 beside{11.7, 1};

void slash(TestWorld& world) {
    world.tap({Button::Attack});
    world.runSeconds(1);
}

TEST(Parts, AShieldCoversOnlyItsOwnSide) {
    for (const auto& [offset, hp] : {std::pair{"0.45", 3}, {"-0.45", 2}}) {
        TestWorld world = makeBlockWorld(
            {{"imp", std::string{"move.kind = 'still'\npart = [{ id = 'p', damage_taken = 0, offset = ["} + offset +
                         ", 0] }]"}},
            beside);
        slash(world);
        EXPECT_EQ(world.enemy().healthState.hp, hp) << offset;
    }
}

TEST(Parts, OneWithHitPointsBreaksOffAndUncoversAWeakPoint) {
    TestWorld world = makeBlockWorld({{"imp", R"(move.kind = "still"
        health.hp = 9
        variable = [{ id = "broken" }]
        part = [{ id = "plate", hp = 2 }, { id = "core", when = "not plate", damage_taken = 3 }]
        reaction = [{ on = "part_broken", part = "plate", set = "broken", to = "broken + 1" }])"}},
                                     beside);
    for (const int hp : {9, 9, 6}) {
        slash(world);
        EXPECT_EQ(world.enemy().healthState.hp, hp);
    }
    EXPECT_EQ(world.enemy().blocks.variables[0], 1);
}

TEST(Reactions, AnAbilityEndsHurtInTheNextTick) {
    TestWorld world = makeBlockWorld({{"imp", R"(brain.engagement = "approach_attack"
        ability = [{ id = "counter", category = "utility" }]
        reaction = [{ on = "hurt", use = "counter" }])"}},
                                     beside);
    slash(world);
    EXPECT_EQ(world.eventTicks(ofActor(firstEnemyId, attackEvent(AttackPhase::Windup))).at(0),
              world.eventTicks(anyEvent<ActorDamaged>()).at(0) + 1);
    EXPECT_THAT(world.transitions(), testing::Contains("Hurt -reaction-> Attack"));
}

TEST(Reactions, ATimerRunsAnAbilityAtFullSpeedWithNobodyNear) {
    TestWorld world = makeBlockWorld({{"imp", R"(ability = [{ id = "puff", windup = 1 }]
        reaction = [{ on = "timer", every = 2, use = "puff" }])"}},
                                     {35.5, 1});
    world.runSeconds(6);
    const std::vector<Tick> starts = world.eventTicks(attackEvent(AttackPhase::Windup));
    ASSERT_EQ(starts.size(), 2);
    EXPECT_EQ(starts[1] - starts[0], 120);
    EXPECT_EQ(world.eventTicks(attackEvent(AttackPhase::Active)).at(0), starts[0] + 60);
}

TEST(Reactions, AVariableIsSharedWithATree) {
    const TempFolder folder;
    folder.write("enemies/imp.toml",
                 "brain.tree = 't'\nvariable = [{ id = 'hits' }]\nability = [{ id = 'a', range_radius = 9 }]\n"
                 "reaction = [{ on = 'hurt', set = 'hits', to = 'hits + 1' }]\nmove.kind = 'still'\nhealth.hp = 9");
    folder.write("trees/t.toml", "blackboard.hits = 0\nroot = { sequence = [{ is = 'hits', at_least = 2 }, { attack = "
                                 "'a' }, { set = 'hits', to = 0 }] }");
    Diagnostics diagnostics;
    TestWorld world{makeWalledHall(), [&](Data& data) { data = loadData({{folder.path()}}, diagnostics).value(); }};
    world.spawn("imp", beside);
    slash(world);
    EXPECT_THAT(world.startedAttacks(), testing::IsEmpty());
    slash(world);
    world.runSeconds(1);
    EXPECT_THAT(world.startedAttacks(), ElementsAre("a"));
    EXPECT_EQ(world.enemy().blocks.variables[0], 0);
}

TEST(Reactions, GrowthStopsAtTheLimitAndSaysSoOnce) {
    TestWorld world = makeBlockWorld({{"imp", R"(move.kind = "air"
        senses.chase_radius = 0
        health.corpse_time = 0
        body.size = [0.2, 0.2]
        reaction = [{ on = "timer", every = 0.1, emit = [{ enemy = "imp", count = 2 }] }])"}},
                                     {25.5, 5});
    world.runSeconds(1);
    EXPECT_EQ(world.count(anyEvent<SpawnLimitReached>()), 1);
    EXPECT_LE(world.state().enemies.size(), 1 + 256 + 16);
}

TEST(Modifiers, OneFollowsItsConditionAndAnotherItsDuration) {
    TestWorld world = makeBlockWorld({{"imp", R"(move.kind = "still"
        modifier = [{ id = "shy", when = "target_facing", intangible = true }, { id = "fresh", duration = 1, speed = 2 }]
        reaction = [{ on = "spawn", applies = "fresh" }])"}},
                                     beside);
    world.run(30);
    EXPECT_EQ(world.enemy().modifiers, (Modifiers{.intangible = true, .speed = 2}));
    slash(world);
    EXPECT_EQ(world.enemy().healthState.hp, 3);
    world.tap({Button::Left});
    EXPECT_EQ(world.enemy().modifiers, Modifiers{});
}

TEST(Modifiers, ThePlayerParriesAndSendsAShotBack) {
    TestWorld world = makeBlockWorld(
        {{"imp", "move.kind = 'still'\nbrain.chase_ability = 'a'\nability = [{ id = 'a', effect = 'projectile', "
                 "range_radius = 9, cooldown = 99 }]"},
         {"player", "ability = [{ id = 'slash', active = 3, modifier = [{ guard_arc = 180, reflects = true }] }]"}});
    world.tap({Button::Attack});
    world.runSeconds(3);
    EXPECT_EQ(world.player().healthState.hp, world.player().fullHp);
    EXPECT_EQ(world.enemy().healthState.hp, 2);
}

const std::string biter = "brain.engagement = 'approach_attack'\nability = [{ id = 'bite' }]\n";

TEST(Teams, TwoFactionsFightEachOtherWhateverTheirSizes) {
    TestWorld world = makeBlockWorld(
        {{"giant", biter + "brain.team = 'red'\nbrain.hunts = ['blue']\nbody.size = [1, 3]\nhealth.hp = 9"},
         {"gnat", biter + "brain.team = 'blue'\nbrain.hunts = ['red']\nbody.size = [0.4, 0.4]"}},
        {12.5, 1});
    const ActorId gnat = world.spawn("gnat", {19.5, 1});
    ASSERT_TRUE(world.runUntil(ofActor(gnat, anyEvent<ActorDied>())));
    EXPECT_LT(world.enemy().healthState.hp, 9);
    world.runSeconds(3);
    EXPECT_EQ(world.player().healthState.hp, world.player().fullHp);

    world.movePlayer(world.enemyPosition() - Vec2{1.2, 0});
    slash(world);
    EXPECT_TRUE(world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>()))) << "it turns on whoever hits it";
}

TEST(Teams, ACompanionFollowsThePlayerAndFightsForIt) {
    TestWorld world =
        makeBlockWorld({{"dog", biter + "brain.team = 'player'\nbrain.rest = 'follow'\nsenses.chase_radius = 5"},
                        {"post", "move.kind = 'still'"}},
                       beside);
    slash(world);
    EXPECT_EQ(world.enemy().healthState.hp, 3);
    world.movePlayer({30.5, 1});
    world.runSeconds(6);
    EXPECT_NEAR(world.enemyPosition().x, 30.5, 2.1);
    const ActorId post = world.spawn("post", {33.5, 1});
    ASSERT_TRUE(world.runUntil(ofActor(post, anyEvent<ActorDied>())));
    EXPECT_EQ(world.player().healthState.hp, world.player().fullHp);
}

TEST(Trees, ParallelBranchesEachMarkAndHitTheirOwnPlace) {
    const TempFolder folder;
    folder.write("enemies/imp.toml", "brain.tree = 't'\nability = [{ id = 'lob', effect = 'projectile', arc_height = "
                                     "2, speed = 9, cooldown = 99 }]");
    folder.write("trees/t.toml", R"(blackboard = { left = [20, 1], right = [33, 1] }
        root = { sequence = [{ parallel = [{ sequence = [{ telegraph = 1, at = "left" }, "spawn_projectile"] },
                                           { sequence = [{ telegraph = 1, at = "right" }, "spawn_projectile"] }] }, { wait = 99 }] })");
    Diagnostics diagnostics;
    TestWorld world{makeWalledHall(), [&](Data& data) { data = loadData({{folder.path()}}, diagnostics).value(); }};
    world.spawn("imp", {27.5, 1});
    world.run(30);
    EXPECT_EQ(world.state().trees.at(0).telegraphs.size(), 2);
    ASSERT_TRUE(world.runUntil([&] { return !world.state().projectiles.empty(); }));
    EXPECT_EQ(world.state().projectiles.size(), 2);
    world.runSeconds(3);
    const std::vector<ProjectileEnded> ends = world.all<ProjectileEnded>();
    ASSERT_EQ(ends.size(), 2);
    EXPECT_NEAR(ends[0].at.x, 33, 0.1);
    EXPECT_NEAR(ends[1].at.x, 20, 0.1);
}

/// Two bosses whose arenas overlap, each with a door of its own.
struct SharedFight : testing::Test {
    static constexpr ActorId second{2};
    TestWorld world{
        [] {
            RoomDef room = makeWalledHall();
            room.actors = {{.id = "one", .at = {11.7, 1}}, {.id = "two", .at = {30.5, 1}}};
            room.doors = {{.name = "a", .at = {2.5, 1}, .open = true}, {.name = "b", .at = {37.5, 1}, .open = true}};
            room.arenas = {{"one", {4, 1}, {21, 9}, {"a"}}, {"two", {20, 1}, {36, 9}, {"b"}}};
            return room;
        }(),
        withFileTexts({{"one", "health.hp = 1\nmove.kind = 'still'\nphase = [{ id = 'p', transition_time = 0 }]"},
                       {"two", "health.hp = 1\nmove.kind = 'still'\nphase = [{ id = 'p', transition_time = 0 }]"}})};

    bool areDoorsClosed() const { return world.state().closedDoors.has({0}) && world.state().closedDoors.has({1}); }
};

TEST_F(SharedFight, IsWonOnlyWhenItsLastBossDies) {
    slash(world);
    EXPECT_EQ(world.count(anyEvent<ActorDied>()), 1);
    EXPECT_EQ(world.count(anyEvent<BossFightStarted>()), 1);
    EXPECT_EQ(world.count(anyEvent<BossFightEnded>()), 0);
    EXPECT_TRUE(areDoorsClosed());

    world.movePlayer({29.3, 1});
    slash(world);
    EXPECT_EQ(world.count(anyEvent<BossFightEnded>()), 1);
    EXPECT_TRUE(world.all<BossFightEnded>(second).at(0).won);
    EXPECT_EQ(world.state().closedDoors, DoorSet{});
    EXPECT_TRUE(world.state().bossFights.empty());
}

TEST_F(SharedFight, BringsADeadBossBackWhenItIsLost) {
    slash(world);
    world.edit(withFileTexts({{"two", "body.contact_damage = 99"}}));
    world.movePlayer({29.8, 1});
    ASSERT_TRUE(world.runUntil(anyEvent<BossFightEnded>()));
    EXPECT_FALSE(world.all<BossFightEnded>(second).at(0).won);
    ASSERT_TRUE(world.runUntil(anyEvent<BossFightStarted>()));
    world.run(2);
    EXPECT_EQ(std::ranges::count_if(world.state().bossFights, &BossFight::isInProgress), 2);
}

TEST_F(SharedFight, GoesOnWithTheBossesAndShotsThatADeathSpawns) {
    world.edit(withFileTexts(
        {{"small", "move.kind = 'still'\nphase = [{ id = 'p' }]"}, {"two", R"(shot = [{ id = "s", speed = 1 }]
reaction = [{ on = "timer", every = 2, dies = true }, { on = "death", emit = [{ enemy = "small" }, { shot = "s" }] }])"}}));
    slash(world);
    ASSERT_TRUE(world.runUntil(ofActor(second, anyEvent<ActorDied>())));
    world.run(5);
    EXPECT_EQ(world.count(anyEvent<BossFightEnded>()), 0);
    EXPECT_TRUE(areDoorsClosed());
    EXPECT_EQ(world.state().projectiles.size(), 1);
}

TEST(Reactions, AnAbilityThatOneStartsAtRestCanBeInterrupted) {
    TestWorld world = makeBlockWorld({{"imp", R"(senses.chase_radius = 0
ability = [{ id = "a", windup = 3 }]
reaction = [{ on = "spawn", use = "a" }])"}},
                                     beside);
    slash(world);
    EXPECT_EQ(world.count(ofActor(firstEnemyId, attackEvent(AttackPhase::Interrupted))), 1);
}

TEST(Reactions, EggsOfADeadEnemyCountTowardItsLimit) {
    TestWorld world = makeBlockWorld({{"imp", R"(health.corpse_time = 0
move.kind = "air"
shot = [{ id = "egg", lifetime = 0.1, reaches = "self", emit = [{ enemy = "imp", count = 2 }] }]
reaction = [{ on = "timer", every = 0.1, emit = [{ shot = "egg" }], dies = true }])"}});
    EXPECT_TRUE(world.runUntil(anyEvent<SpawnLimitReached>(), 3 * ticksPerSecond));
    EXPECT_LE(world.state().enemies.size(), 256);
}

TEST(Reactions, AWalkerCanSpawnAFlyerAboveItself) {
    TestWorld world =
        makeBlockWorld({{"imp", "reaction = [{ on = 'spawn', emit = [{ enemy = 'flyer', offset = [0, 4] }] }]"}});
    world.run(1);
    EXPECT_GT(world.enemyPosition(ActorId{2}).y, 4);
}

TEST(Parts, ThePlayersHurtAndBlockByTouch) {
    TestWorld world =
        makeBlockWorld({{"imp", "body.contact_damage = 1\nmove.kind = 'still'"},
                        {"player", "part = [{ id = 'p', offset = [0.4, 0], damage_taken = 0, contact_damage = 1 }]"}},
                       beside);
    world.hold({Button::Right}).runSeconds(0.4);
    EXPECT_EQ(world.enemy().healthState.hp, 2);
    EXPECT_EQ(world.player().healthState.hp, world.player().fullHp);
}

} // namespace
} // namespace ledgehound::reactions_test
