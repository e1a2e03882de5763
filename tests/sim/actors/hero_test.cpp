#include "support/blocks.hpp"
#include "support/test_world.hpp"

#include <ledgehound/sim/actors/player_meter.hpp>
#include <ledgehound/sim/room/hero_reach.hpp>
#include <ledgehound/sim/room/room_record.hpp>

#include <fmt/format.h>

namespace ledgehound::hero_test {
namespace {

using enum Button;
using testing::ElementsAre;

/// In the walled hall, whose right wall is at x = 39.
TestWorld makeHero(const std::string& text, Vec2 at = {10.5, 1}) {
    return TestWorld{makeWalledHall(), withFileTexts({{"player", text}}), {.playerAt = at}};
}

double highestFeet(TestWorld& world, Tick ticks) {
    double highest = 0;
    for (; ticks > 0; --ticks) {
        world.run(1);
        highest = std::max(highest, world.playerPosition().y);
    }
    return highest;
}

double meterOf(TestWorld& world) { return readMeter(world.state(), world.simulation().content()); }

/// Releases Jump for a tick, and holds it again.
void pressJumpAgain(TestWorld& world, Buttons held = {}) {
    world.hold(held).run(1);
    world.hold(held | Buttons{Jump}).run(1);
}

TEST(HeroMovement, EachAirJumpLiftsTheFeetByItsHeightUntilItLands) {
    TestWorld world = makeHero("move = { jump_height = 2, air_jumps = 2, air_jump_height = 1.5 }");
    for (int round = 1; round <= 2; ++round) {
        pressJumpAgain(world);
        for (const double top : {3.0, 4.5, 6.0}) {
            world.runUntil([&] { return world.player().body.velocity.y <= 0; });
            EXPECT_NEAR(world.playerPosition().y, top, 0.08);
            pressJumpAgain(world);
        }
        EXPECT_LT(highestFeet(world, 90), 6.05);
        EXPECT_EQ(world.eventTicks(moveEvent(MoveEventKind::AirJump)).size(), 2U * static_cast<unsigned>(round));
    }
}

TEST(HeroMovement, ItSlidesOnlyWhileItPressesAgainstAWall) {
    TestWorld world = makeHero("move.wall_slide_speed = 2", {38.65, 9});
    world.hold({Right}).run(30);
    const double before = world.playerPosition().y;
    world.run(30);
    EXPECT_NEAR(before - world.playerPosition().y, 1, 1e-6);
    EXPECT_EQ(world.player().body.velocity.y, -2);
    world.hold({}).run(10);
    EXPECT_LT(world.player().body.velocity.y, -8);
}

TEST(HeroMovement, AWallJumpHasItsSpeedAndHeightAndKeepsTheAirJump) {
    TestWorld world = makeHero("move = { wall_jump = [9, 2], air_jumps = 1 }", {38.65, 5});
    world.hold({Right}).run(10);
    const double start = world.playerPosition().y;
    world.hold({Right, Jump}).run(1);
    EXPECT_EQ(world.player().body.velocity.x, -9);
    EXPECT_NEAR(highestFeet(world, 25), start + 2, 0.02);
    EXPECT_EQ(world.player().timers.input.airJumpsUsed, 0);
}

TEST(HeroMovement, ItClimbsAWallWhileUpIsHeld) {
    TestWorld world = makeHero("move.wall_climb_speed = 3", {38.65, 1});
    world.hold({Right}).run(10);
    EXPECT_EQ(world.playerPosition().y, 1);
    world.hold({Right, Up}).run(60);
    EXPECT_NEAR(world.playerPosition().y, 4, 1e-6);
}

TEST(HeroMovement, GravityChangesTheTimesOfAJumpAndNotItsHeight) {
    TestWorld world = makeHero("move = { jump_height = 2.5, rise_gravity = 0.5, fall_gravity = 2 }");
    world.hold({Jump}).run(1);
    world.runUntil([&] { return world.player().body.velocity.y <= 0; });
    EXPECT_NEAR(world.now(), 30, 1);
    EXPECT_NEAR(world.playerPosition().y, 3.5, 0.02);
    world.runUntil(moveEvent(MoveEventKind::Land));
    EXPECT_NEAR(world.now(), 45, 2);
}

TEST(HeroMovement, WithNoAirControlAJumpCannotBeSteered) {
    TestWorld world = makeHero("move.air_control = 0");
    world.hold({Right, Button::Run}).run(20);
    world.hold({Right, Button::Run, Jump}).run(1);
    world.hold({Left, Button::Run, Jump}).run(20);
    EXPECT_EQ(world.player().body.velocity.x, 6);
}

TEST(HeroMovement, ItCrawlsThroughALowGapAndStandsOnlyWhereThereIsRoom) {
    RoomDef room = makeWalledHall();
    room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Solid, {{12, 1.6}, {15, 6}})};
    TestWorld world{room, withFileTexts({{"player", "move = { crouch_height = 0.5, crouch_speed = 2 }"}})};
    world.hold({Right}).runSeconds(1);
    EXPECT_LT(world.playerPosition().x, 12);
    world.hold({Right, Down}).runSeconds(0.5);
    world.hold({Right}).runSeconds(0.5);
    world.edit([](Data& data) { data.player.health.hp = 9; });
    EXPECT_EQ(world.player().body.size.y, 0.5);
    EXPECT_NEAR(world.playerPosition().x, 13.65, 0.1);
    world.runSeconds(1.5);
    EXPECT_EQ(world.player().body.size.y, 0.9);
}

TEST(HeroDash, TheAirLimitHolds) {
    for (const int limit : {0, 1, 3}) {
        TestWorld world =
            makeHero(fmt::format("dash = {{ air_dashes = {}, cooldown = 0, duration = 0.05 }}", limit), {5, 9});
        for (int press = 0; press < 5; ++press) {
            world.tap({Dash});
            world.run(3);
        }
        EXPECT_EQ(std::ssize(world.eventTicks(moveEvent(MoveEventKind::Dash))), limit);
    }
}

constexpr auto spikedPost = "move.kind = 'still'\nbody.contact_damage = 1\nhealth.hp = 50";

TEST(HeroDash, ItIsHurtAndStoppedOnlyAsItsKeysSay) {
    const auto dashAtPost = [](const std::string& dash) {
        TestWorld world = makeBlockWorld({{"post", spikedPost}, {"player", dash}}, {12, 1});
        world.tap({Dash});
        world.run(11);
        return std::pair{world.player().hpRatio() < 1, world.playerPosition().x > 12};
    };
    EXPECT_EQ(dashAtPost("dash.speed = 16"), std::pair(true, false));
    EXPECT_EQ(dashAtPost("dash.invulnerable = 0.3"), std::pair(false, false));
    EXPECT_EQ(dashAtPost("dash = { invulnerable = 0.3, passes_enemies = true }"), std::pair(false, true));
    EXPECT_TRUE(dashAtPost("dash = { invulnerable = 0.02, passes_enemies = true }").first);
}

std::string boundAbility(std::string_view id, std::string_view keys) {
    return fmt::format("[[ability]]\nid = '{}'\nwindup = 0.2\nactive = 0.1\nrecovery = 0.3\ncooldown = 0\n{}\n", id,
                       keys);
}

TEST(HeroAbilities, TheMostSpecificBindingWins) {
    TestWorld world =
        makeHero(boundAbility("upper", "button = 'attack'\ndirection = 'up'") +
                 boundAbility("aerial", "button = 'cast'\nstance = 'air'") + boundAbility("spell", "button = 'cast'") +
                 boundAbility("slide", "button = 'dash'\ndirection = 'down'"));
    for (const Buttons buttons : {Buttons{Attack}, {Up, Attack}, {Cast}, {Down, Dash}, {Heal}}) {
        world.tap(buttons);
        world.runSeconds(1.2);
    }
    world.hold({Jump}).run(5);
    world.tap({Cast});
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("slash", "upper", "spell", "slide", "aerial"));
    EXPECT_EQ(world.count(moveEvent(MoveEventKind::Dash)), 0U);
}

TEST(HeroAbilities, OneOnJumpReplacesTheJumpWhileItCoolsDownToo) {
    TestWorld world = makeHero("[[ability]]\nid = 'blink'\nbutton = 'jump'\nwindup = 0\nactive = 0.1\ncooldown = 5");
    for (int press = 0; press < 2; ++press) {
        world.tap({Jump});
        world.runSeconds(1.5);
    }
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("blink"));
    EXPECT_EQ(world.count(moveEvent(MoveEventKind::Jump)), 0U);
}

TEST(HeroAbilities, AChargeStartsOnReleaseAndTheLongestThatWasReachedWins) {
    TestWorld world = makeHero(boundAbility("small", "button = 'attack'\npress = 'charge'\ncharge_time = 0.5") +
                               boundAbility("big", "button = 'attack'\npress = 'charge'\ncharge_time = 1"));
    for (const Tick ticks : {29, 30, 60}) {
        world.hold({Attack}).run(ticks);
        world.hold({}).runSeconds(1.5);
    }
    EXPECT_THAT(world.startedAttacks(playerId), ElementsAre("slash", "slash", "small", "slash", "big"));
}

TEST(HeroAbilities, AHeldHealIsPaidForOnlyOnceItsWindupIsOver) {
    TestWorld world = makeBlockWorld(
        {{"post", spikedPost},
         {"player",
          "meter = { max = 9, start = 4 }\n" +
              boundAbility("heal",
                           "button = 'heal'\npress = 'hold'\ncost = 3\nhitbox = [{ reaches = 'self', heal = 1 }]")}},
        {11.1, 1});
    world.runUntil(ofActor(playerId, anyEvent<ActorDamaged>()));
    world.apply(RemoveEnemy{firstEnemyId});
    world.runSeconds(1);
    world.hold({Heal}).run(8);
    world.hold({}).runSeconds(1);
    EXPECT_EQ(meterOf(world), 4);
    EXPECT_LT(world.player().hpRatio(), 1);
    world.hold({Heal}).runSeconds(2);
    EXPECT_EQ(meterOf(world), 1);
    EXPECT_EQ(world.player().hpRatio(), 1);
    world.hold({}).run(1);
    world.tap({Heal});
    EXPECT_EQ(world.count(moveEvent(MoveEventKind::MeterEmpty)), 1U);
}

TEST(HeroAbilities, ACommittedAbilityIsLeftOnlyInItsCancelWindowAndAnEarlyPressWaits) {
    const std::string heavy =
        boundAbility("heavy", "button = 'cast'\ncommits = true\ncancel = [{ start = 0.1, into = 'dash' }]");
    const auto dashTicks = [&](const std::string& buffer, Tick pressAt) {
        TestWorld world = makeHero(buffer + heavy);
        world.tap({Cast});
        world.run(pressAt - 1);
        world.tap({Dash, Jump});
        world.run(8);
        EXPECT_EQ(world.count(moveEvent(MoveEventKind::Jump)), 0U);
        return world.eventTicks(moveEvent(MoveEventKind::Dash));
    };
    EXPECT_THAT(dashTicks("", 20), ElementsAre());
    EXPECT_THAT(dashTicks("", 25), ElementsAre(25));
    EXPECT_THAT(dashTicks("combat.input_buffer = 0.1\n", 20), ElementsAre(24));
}

TEST(HeroMeter, HitsFillItAndItRegeneratesAfterItsDelay) {
    TestWorld world = makeBlockWorld(
        {{"post", "move.kind = 'still'"}, {"player", "meter = { max = 10, per_hit = 4 }\ndash.cost = 3"}}, {11.7, 1});
    world.tap({Dash});
    world.tap({Attack});
    world.runSeconds(1);
    EXPECT_EQ(world.count(moveEvent(MoveEventKind::Dash)), 0U);
    EXPECT_EQ(meterOf(world), 4);
    world.edit([](Data& data) { data.player.meter.regenRate = 2; });
    world.tap({Dash});
    world.runSeconds(0.6);
    EXPECT_NEAR(meterOf(world), 1, 0.05);
    world.runSeconds(1);
    EXPECT_NEAR(meterOf(world), 3, 0.1);
}

void lockAirJumpBehindFeather(Data& data) {
    data.player.move.air.airJumps = 1;
    data.player.lockedMoves = {"air_jump"};
    data.game.lootRules.items.push_back({.id = "feather", .grantedMove = "air_jump"});
}

TEST(HeroPickups, OneGrantsAMoveAndIsNotThereOnTheNextVisit) {
    RoomDef room = makeWalledHall();
    room.pickups = {{"feather", {14, 1.5}}};
    const auto jumpsInAir = [](TestWorld& world) {
        world.clearEvents();
        world.hold({Jump}).run(15);
        pressJumpAgain(world);
        world.hold({}).runSeconds(2);
        return world.count(moveEvent(MoveEventKind::AirJump)) == 1;
    };
    TestWorld world{room, lockAirJumpBehindFeather};
    EXPECT_FALSE(jumpsInAir(world));
    ASSERT_TRUE(world.hold({Right}).runUntil(anyEvent<LootPickedUp>()));
    EXPECT_TRUE(jumpsInAir(world));

    const PlayerCarryOver carried{.room = makeRoomRecord(world.state(), world.simulation().content()),
                                  .grantedMoves = world.state().playerProgress.grantedMoves};
    TestWorld again{room, lockAirJumpBehindFeather, {.carryOver = carried}};
    EXPECT_TRUE(jumpsInAir(again));
    EXPECT_FALSE(again.hold({Right}).runUntil(anyEvent<LootPickedUp>(), 200));
}

TEST(HeroPickups, ARoomGivesItsMovesToAHeroWhoHasNoneOfItsOwn) {
    RoomDef room = makeWalledHall();
    const auto passesThrough = [&] {
        TestWorld world{room};
        world.spawn("shield_bearer", world.playerPosition() + Vec2{1.2, 0});
        world.tap({Right, Dash});
        world.run(15);
        return world.playerPosition().x > world.enemyPosition().x;
    };
    EXPECT_FALSE(passesThrough());
    room.grantedMoves = {"air_jump", "wall_jump", "dodge"};
    EXPECT_TRUE(passesThrough());

    PlayerDef hero;
    hero.move.air.airJumps = 3;
    const AirMovesDef air = hero.movesWith(room.grantedMoves).move.air;
    EXPECT_EQ(air.airJumps, 3);
    EXPECT_EQ(air.wallJump, hero.whenGranted.wallJump);
}

TEST(HeroPickups, OneWithAPriceIsBoughtWithInteractAndItsHealthLasts) {
    RoomDef room = makeWalledHall();
    room.pickups = {{.item = "great", .at = *room.playerStart + Vec2{0, 0.5}, .price = 10}};
    const auto addItem = [](Data& data) { data.game.lootRules.items.push_back({.id = "great", .extraHp = 2}); };
    const double usual = testData().player.health.hp;
    for (const int coins : {9, 25}) {
        TestWorld world{room, addItem, {.carryOver = PlayerCarryOver{.wallet = {coins}}}};
        world.run(30);
        EXPECT_EQ(world.player().fullHp, usual);
        for (int press = 0; press < 2; ++press) {
            world.tap({Interact});
            world.run(2);
        }
        EXPECT_EQ(world.state().playerProgress.wallet.coins, coins == 9 ? 9 : 15);
        world.edit([](Data& data) { data.player.move.runSpeed = 5; });
        EXPECT_EQ(world.player().healthState.hp, usual + (coins == 9 ? 0 : 2));
    }
    EXPECT_EQ((TestWorld{room, addItem, {.carryOver = PlayerCarryOver{.extraHp = 2}}}.player().fullHp), usual + 2);
}

TEST(HeroReach, AnExitOrAPickupCountsOnlyWithTheMovesThatCanBeHadFirst) {
    RoomDef room = makeWalledHall();
    room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Solid, {{30, 1}, {39, 7}})};
    room.exits = {{.at = {35, 7}}, {.at = {3, 1}}};
    const auto reached = [&](Vec2 feather) {
        room.pickups = {{"feather", feather}};
        Data data = testData();
        lockAirJumpBehindFeather(data);
        const ReachedPlaces places = findReachedPlaces({data, room});
        return std::vector<bool>{places.pickups[0], places.exits[0], places.exits[1]};
    };
    EXPECT_THAT(reached({20, 5.3}), ElementsAre(true, true, true));
    EXPECT_THAT(reached({20, 7}), ElementsAre(false, false, true));
    EXPECT_THAT(reached({33, 7.5}), ElementsAre(false, false, true));
}

TEST(HeroReach, ADashCrossesAGapThatAJumpCannot) {
    const RoomDef room = roomFromGrid(R"(
        ....................
        ....................
        ....................
        ....................
        .P..................
        ######........######)");
    const auto crosses = [&](double dashSeconds) {
        Data data = testData();
        data.player.dash.duration = dashSeconds;
        const HeroReach reach = findHeroReach(bakeHeroMesh({data, room}, {}, {}), {1, 1});
        return std::ranges::count(reach.surfaces, SurfaceReachability::Unreachable) == 0;
    };
    EXPECT_TRUE(crosses(0.18));
    EXPECT_FALSE(crosses(0));
}

TEST(HeroReach, ACrouchGivesNoJumpIntoALowSlot) {
    RoomDef room = makeWalledHall();
    room.terrain.shapes = {TerrainShape::box(TerrainMaterial::Solid, {{30, 1}, {39, 3}}),
                           TerrainShape::box(TerrainMaterial::Solid, {{30, 3.6}, {39, 11}})};
    Data data = testData();
    data.player.move.crouchHeight = 0.5;
    EXPECT_THAT(bakeHeroMesh({data, room}, {}, {})->links(), testing::IsEmpty());
}

} // namespace
} // namespace ledgehound::hero_test
