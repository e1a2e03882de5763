#include "support/blocks.hpp"

namespace ledgehound::tracks_test {
namespace {

using testing::ElementsAre;

/// An enemy that uses one ability, once, from where it stands.
TestWorld worldWithAbility(const std::string& keys, const std::string& rest = "", Vec2 feet = {14.5, 1}) {
    return makeBlockWorld(
        {{"imp", "health.hp = 50\nsenses.chase_radius = 50\nbrain = { chase_ability = 'a', holds_post = true }\n" +
                     rest + "\n[[ability]]\nid = 'a'\nrange_radius = 50\ncooldown = 999\n" + keys},
         {"player", "health = { hp = 50, invulnerability = 0 }"}},
        feet);
}

/// The lengths of the three phases.
std::vector<Tick> playPhases(TestWorld& world) {
    EXPECT_TRUE(world.runUntil(attackEvent(AttackPhase::Done)));
    const std::vector<Tick> ticks = world.eventTicks(ofActor(firstEnemyId, anyEvent<AttackPhaseChanged>()));
    return {ticks.at(1) - ticks.at(0), ticks.at(2) - ticks.at(1), ticks.at(3) - ticks.at(2)};
}

/// Counted from the start of the active phase.
std::vector<Tick> playerHitTicks(const TestWorld& world) {
    std::vector<Tick> ticks = world.eventTicks(ofActor(playerId, anyEvent<ActorDamaged>()));
    for (Tick& tick : ticks) tick -= world.eventTicks(attackEvent(AttackPhase::Active)).at(0);
    return ticks;
}

TEST(Tracks, PhasesLastTheirTicksAndTheActiveOneAtLeastOne) {
    TestWorld usual = worldWithAbility("");
    EXPECT_THAT(playPhases(usual), ElementsAre(30, 6, 12));
    EXPECT_EQ(usual.enemy().abilityState.cooldownEndTicks[0], usual.now() - 1 + 999 * ticksPerSecond);
    TestWorld instant = worldWithAbility("windup = 0\nactive = 0\nrecovery = 0");
    EXPECT_THAT(playPhases(instant), ElementsAre(0, 1, 0));
}

TEST(Tracks, AnInterruptionStartsTheCooldown) {
    TestWorld world = worldWithAbility("windup = 5", "", {11.5, 1});
    world.run(5);
    world.tap({Button::Attack});
    ASSERT_TRUE(world.runUntil(attackEvent(AttackPhase::Interrupted)));
    EXPECT_EQ(world.enemy().abilityState.cooldownEndTicks[0], world.now() - 1 + 999 * ticksPerSecond);
}

TEST(Tracks, APhaseWaitsForItsTracks) {
    TestWorld world =
        worldWithAbility("hitbox = [{ radius = 9, knockback = 0, start = '20f', repeat = 3, interval = '10f' }]");
    EXPECT_THAT(playPhases(world), ElementsAre(30, 50, 12));
    EXPECT_THAT(playerHitTicks(world), ElementsAre(20, 30, 40));
}

TEST(Tracks, HitboxesThatOpenTogetherShareOneHit) {
    TestWorld world = worldWithAbility(
        "hitbox = [{ radius = 1, damage = 9 }, { radius = 9, damage = 3 }, { radius = 9, damage = 2 }]");
    playPhases(world);
    EXPECT_EQ(world.player().healthState.hp, 47);
}

TEST(Tracks, MovesFollowEachOtherAndAHitWaitsForThem) {
    TestWorld world = worldWithAbility(R"(move = [
        { kind = "fly", heading = "up", speed = 6, distance = 3 },
        { kind = "fly", heading = "down", speed = 30, after = "stopped", until = "landed" }]
        hitbox = [{ after = "stopped", radius = 9 }])");
    playPhases(world);
    ASSERT_EQ(playerHitTicks(world).size(), 1);
    EXPECT_NEAR(playerHitTicks(world).front(), 30 + 6, 2);
    EXPECT_NEAR(world.enemyPosition().y, 1, 0.01);
}

TEST(Tracks, ATrackThatWaitsForAHitRunsOnlyAfterOne) {
    for (const auto& [radius, cues] : {std::pair{"1", 0}, {"9", 1}}) {
        TestWorld world = worldWithAbility(
            std::string{"cue = [{ during = 'recovery', after = 'hit' }]\nhitbox = [{ radius = "} + radius + " }]");
        playPhases(world);
        EXPECT_EQ(world.count(anyEvent<CuePlayed>()), cues);
    }
}

TEST(Tracks, AFastSweepSkipsNobodyAndCoverStopsABeam) {
    const std::string beam = "active = '3f'\nhitbox = [{ length = 20, width = 0.05, angle = 80, sweep = -165 }]";
    TestWorld open = worldWithAbility(beam, "", {25.5, 1});
    playPhases(open);
    EXPECT_EQ(playerHitTicks(open).size(), 1);

    TestWorld covered = worldWithAbility("windup = 1\n" + beam, "", {25.5, 1});
    ASSERT_TRUE(covered.runUntil(attackEvent(AttackPhase::Windup)));
    RoomDef room = makeWalledHall();
    room.terrain.set(12, 1, Tile::Solid);
    covered.apply(SwapContent{covered.simulation().content().withRoom(room)});
    playPhases(covered);
    EXPECT_EQ(playerHitTicks(covered).size(), 0);
}

TEST(Tracks, ARangeIsDrawnAnewForEachUse) {
    TestWorld world = makeBlockWorld(
        {{"imp", "brain = { chase_ability = 'a', holds_post = true }\n"
                 "ability = [{ id = 'a', effect = 'none', range_radius = 9, cooldown = 0, windup = [0.25, 0.5] }]"}});
    world.runSeconds(6);
    const std::vector<Tick> starts = world.eventTicks(attackEvent(AttackPhase::Windup));
    std::set<Tick> lengths;
    std::size_t use = 0;
    for (const Tick end : world.eventTicks(attackEvent(AttackPhase::Active))) lengths.insert(end - starts.at(use++));
    ASSERT_GT(lengths.size(), 3);
    EXPECT_GE(*lengths.begin(), 15);
    EXPECT_LE(*lengths.rbegin(), 30);
}

TEST(Tracks, ALiveEditChangesNeitherARunningAbilityNorItsShots) {
    const std::string shot = "shot = [{ id = 's', speed = 3, emit = [{ shot = 't' }], knockback = 0 }, { id = 't', "
                             "radius = 2, lifetime = 0.1, damage = 5 }]";
    TestWorld world = worldWithAbility("emit = [{ shot = 's' }]", shot);
    world.run(10);
    world.edit(tweakEnemy("imp", [](EnemyDef& def) {
        def.abilities[0].tracks = {};
        def.blocks = {};
    }));
    EXPECT_EQ(world.state().retiredMovesets.size(), 1);
    world.runSeconds(3);
    EXPECT_EQ(world.player().healthState.hp, 44);
    EXPECT_TRUE(world.state().retiredMovesets.empty());
}

TEST(Forecast, AChargeEndsAtALedgeAndAtAWall) {
    for (const auto& [grid, end] :
         {std::pair{"..P........h\n#####..#####", 6.6}, {"..P....#...h\n############", 8.0}}) {
        TestWorld world{
            grid, withFileTexts(
                      {{"hunter", "ability = [{ id = 'bite', effect = 'charge', distance = 9, hit_size = [0, 0] }]"}})};
        world.apply(PossessEnemy{firstEnemyId});
        world.tap({Button::Attack});
        EXPECT_NEAR(world.simulation().forecast(world.enemy()).hits.back().shape.bounds().min.x, end, 0.15) << grid;
    }
}

TEST(Payloads, ALaunchRisesItsHeightAndAPullStopsAtTheAttacker) {
    TestWorld launched = worldWithAbility("hitbox = [{ radius = 9, damage = 0, knockback = 0, launch = 3 }]");
    double highest = 0;
    launched.runUntil([&] { return (highest = std::max(highest, launched.playerPosition().y)) > 9; }, 120);
    EXPECT_NEAR(highest, 4, 0.05);
    EXPECT_EQ(launched.count(anyEvent<ActorDamaged>()), 0);

    TestWorld pulled = worldWithAbility("hitbox = [{ radius = 9, pull = 50 }]");
    pulled.runSeconds(2);
    EXPECT_NEAR(pulled.playerPosition().x, 14.5 - 0.7, 0.1);
}

TEST(Payloads, MashingShortensAHold) {
    const auto holdTicks = [](bool mashes) {
        TestWorld world =
            worldWithAbility("hitbox = [{ radius = 9, damage = 0, hold = 2, mash = 0.1, hold_offset = [0, 2] }]");
        EXPECT_TRUE(world.runUntil(anyEvent<ActorSeized>()));
        const Tick start = world.now();
        world.run(2);
        EXPECT_NEAR(world.playerPosition().y, 3, 0.01);
        while (world.count(anyEvent<ActorEscaped>()) == 0 && world.now() < 600)
            world.tap(mashes && world.now() % 6 == 0 ? Buttons{Button::Jump} : Buttons{});
        return world.now() - start;
    };
    EXPECT_EQ(holdTicks(false), 120);
    EXPECT_NEAR(holdTicks(true), 60, 6);
}

TEST(Shots, AnAreaHitsAgainAfterItsRehitTime) {
    TestWorld world = worldWithAbility("emit = [{ shot = 's', at = 'aim', marker = 0.5 }]",
                                       "shot = [{ id = 's', radius = 1, lifetime = 1, rehit = 0.4, knockback = 0 }]");
    world.runSeconds(4);
    EXPECT_THAT(playerHitTicks(world), ElementsAre(30, 54, 78));
}

TEST(Shots, ARoundAreaMissesTheCornerOfItsBounds) {
    TestWorld world = worldWithAbility("emit = [{ shot = 's', at = 'aim', offset = [2.2, 2.2] }]",
                                       "shot = [{ id = 's', radius = 2 }]");
    world.runSeconds(2);
    EXPECT_EQ(playerHitTicks(world).size(), 0);
}

TEST(Shots, OneThatReturnsTurnsAtItsDistanceAndHitsOnBothWays) {
    TestWorld world = worldWithAbility(
        "emit = [{ shot = 's' }]",
        "shot = [{ id = 's', speed = 9, distance = 7, returns = true, pierce = true, knockback = 0 }]");
    double farthest = 14.5;
    ASSERT_TRUE(world.runUntil([&] {
        for (const Projectile& shot : world.state().projectiles) farthest = std::min(farthest, shot.position.x);
        return world.count(anyEvent<ProjectileEnded>()) > 0;
    }));
    EXPECT_NEAR(farthest, 7.5, 0.15);
    EXPECT_NEAR(world.all<ProjectileEnded>().front().at.x, 14.5, 0.35);
    EXPECT_EQ(playerHitTicks(world).size(), 2);
}

TEST(Shots, APierceLimitCountsHitsOnAnyTeam) {
    TestWorld world = worldWithAbility(
        "emit = [{ shot = 's' }]",
        "shot = [{ id = 's', speed = 90, pierce = true, pierce_limit = 1, reaches = ['foes', 'allies'] }]", {30.5, 1});
    world.edit(withFileTexts({{"post", "move.kind = 'still'"}}));
    for (const double x : {27.5, 24.5, 21.5}) world.spawn("post", {x, 1});
    world.runSeconds(2);
    EXPECT_EQ(world.count(anyEvent<ActorDamaged>()), 2);
    EXPECT_EQ(world.enemy({4}).healthState.hp, 3);
}

TEST(Shots, ABouncingOneComesToRestOnTheFloor) {
    TestWorld world = worldWithAbility("emit = [{ shot = 's', heading = 'forward', angle = 120 }]",
                                       "shot = [{ id = 's', speed = 9, gravity = 30, terrain = 'bounce', bounciness = "
                                       "0.5, friction = 9, lifetime = 9 }]");
    world.runSeconds(5);
    const Projectile& shot = world.state().projectiles.at(0);
    EXPECT_NEAR(shot.position.y, 1.15, 0.01);
    EXPECT_LT(distance(shot.position, shot.previousPosition), 1e-3);
}

TEST(Shots, ThePlayerFiresTheSameBlocks) {
    TestWorld world = makeBlockWorld({{"imp", "move.kind = 'still'"},
                                      {"player", "shot = [{ id = 's', speed = 9, homing = 720 }]\nability = [{ id = "
                                                 "'slash', emit = [{ shot = 's', heading = 'up' }] }]"}},
                                     {5.5, 1});
    world.run(1);
    world.tap({Button::Attack});
    ASSERT_TRUE(world.runUntil(ofActor(firstEnemyId, anyEvent<ActorDamaged>()), 120));
    EXPECT_EQ(world.all<ActorDamaged>().front().source, playerId);
}

TEST(Tracks, AMoveKeepsTheDistanceThatItsFormulaFirstGave) {
    TestWorld world =
        worldWithAbility("move = [{ kind = 'charge', speed = 10, distance = 'distance_x - 2' }]", "", {24.5, 1});
    playPhases(world);
    EXPECT_NEAR(world.enemyPosition().x, 12.5, 0.01);
}

TEST(Tracks, ARepeatThatComesToOneActsOnce) {
    TestWorld world =
        worldWithAbility("active = 1\nhitbox = [{ radius = 9, knockback = 0, repeat = '1 + 0 * hp', interval = 0.1 }]");
    playPhases(world);
    EXPECT_THAT(playerHitTicks(world), ElementsAre(0));
}

TEST(Tracks, OneWithWhileEndsWhenThatIsFalse) {
    TestWorld world = worldWithAbility("move = [{ speed = 3, while = 'distance_x > 3' }]", "", {20.5, 1});
    playPhases(world);
    EXPECT_NEAR(world.enemyPosition().x, 13.5, 0.11);
}

TEST(Tracks, ALandingBeforeAMoveDoesNotCountForIt) {
    TestWorld world = worldWithAbility(R"(move = [
        { during = "windup", kind = "leap", destination = "toward", distance = 0, leap_height = 1 },
        { kind = "fly", heading = "up", speed = 10, gravity = 20, until = "landed" }]
hitbox = [{ after = "landed", radius = 9 }])");
    playPhases(world);
    EXPECT_THAT(playerHitTicks(world), ElementsAre(testing::Gt(50)));
}

TEST(Tracks, AHitInTheRecoveryIsNoMiss) {
    TestWorld world =
        worldWithAbility("hitbox = [{ during = 'recovery', radius = 9 }]", "reaction = [{ on = 'miss', stun = 1 }]");
    playPhases(world);
    EXPECT_EQ(world.count(anyEvent<ReactionFired>()), 0);
}

TEST(Shots, OnesThatShotsEmitKeepTheirOwnersDamageMultiplier) {
    TestWorld world = worldWithAbility("emit = [{ shot = 'seed', at = 'aim' }]",
                                       R"(modifier = [{ id = "strong", when = "1", damage_dealt = 3 }]
shot = [{ id = "seed", lifetime = 0.1, reaches = "self", emit = [{ shot = "pool" }] }, { id = "pool" }])");
    world.runSeconds(2);
    EXPECT_EQ(world.player().healthState.hp, 47);
}

} // namespace
} // namespace ledgehound::tracks_test
