#include "support/paths.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>

namespace ledgehound::boss_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr ActorId warden{2};
constexpr DoorId entrance{0};
constexpr Vec2 inTheHall{21, 2};

RoomDef arena() {
    Diagnostics diagnostics;
    return loadRoom(sourcePath("tests/data/rooms/arena.toml"), {}, diagnostics).value();
}

const BossFight& fightIn(const TestWorld& world) { return world.state().bossFights.at(0); }

std::vector<int> phasesOf(const TestWorld& world) {
    std::vector<int> phases;
    for (const BossPhaseChanged& change : world.all<BossPhaseChanged>(warden)) phases.push_back(change.phase);
    return phases;
}

/// Plays with buttons alone. It tries a few moves on a copy of the run, and makes the one that turns out best.
class Bot {
public:
    explicit Bot(TestWorld& world) : world_(world), trial_(world.simulation().content(), world.state()) {}

    /// False if `done` did not happen in time.
    bool play(const EventPredicate& done, double seconds) {
        for (const Tick limit = world_.now() + secondsToTicks(seconds); world_.now() < limit;) {
            const Move move = *std::ranges::max_element(moves, {}, [&](Move each) { return worthOf(each); });
            for (Tick tick = 0; tick < ticksPerDecision; ++tick)
                if (world_.hold(buttonsFor(move, tick, world_.state())).runUntil(done, 1)) return true;
        }
        return false;
    }

private:
    /// It decides five times a second, and predicts about as far ahead as a wind-up shows.
    static constexpr Tick ticksPerDecision = 12;
    static constexpr Tick foresight = 36;

    struct Move {
        /// 1 is toward its foe, and -1 away.
        int way = 0;
        bool jumps = false;
    };
    static constexpr std::array<Move, 6> moves{{{1, false}, {0, false}, {-1, false}, {1, true}, {0, true}, {-1, true}}};

    static double gapToFoe(const State& state) {
        const auto foe = std::ranges::find_if(state.enemies, &Enemy::alive);
        return foe == state.enemies.end() ? 0 : foe->body.position.x - state.player.body.position.x;
    }

    static Buttons buttonsFor(Move move, Tick tick, const State& state) {
        const double gap = gapToFoe(state);
        Buttons buttons{Button::Run};
        if (move.way != 0) buttons.set(gap * move.way > 0 ? Button::Right : Button::Left);
        buttons.set(Button::Jump, move.jumps && !(state.player.body.grounded() && state.player.held.has(Button::Jump)));
        buttons.set(Button::Attack, move.way > 0 && std::abs(gap) < 2.2 && tick % 6 == 0);
        return buttons;
    }

    double worthOf(Move move) {
        trial_.restore(world_.simulation().content(), world_.state());
        for (Tick tick = 0; tick < foresight; ++tick) trial_.step(buttonsFor(move, tick, trial_.state()));
        const State& state = trial_.state();
        double worth = 10 * state.player.healthState.hp - 0.05 * std::abs(gapToFoe(state)) - 0.2 * move.jumps;
        for (const Enemy& enemy : state.enemies) worth -= enemy.healthState.hp;
        return worth;
    }

    TestWorld& world_;
    Simulation trial_;
};

TEST(Warden, ABotBeatsItThroughAllItsPhases) {
    TestWorld world{arena()};
    ASSERT_TRUE(Bot{world}.play(anyEvent<BossFightEnded>(), 240));
    EXPECT_TRUE(world.all<BossFightEnded>(warden).at(0).won);
    EXPECT_THAT(phasesOf(world), ElementsAre(1, 2, 3));
    EXPECT_EQ(world.state().closedDoors, DoorSet{});
    EXPECT_THAT(world.state().bossFights, IsEmpty());
}

TEST(Warden, APlayerWhoOnlySlashesLoses) {
    TestWorld world{arena()};
    world.movePlayer(inTheHall);
    while (world.count(anyEvent<BossFightEnded>()) == 0 && world.now() < secondsToTicks(240)) {
        world.hold(
            {world.enemyPosition(warden).x > world.playerPosition().x ? Button::Right : Button::Left, Button::Run});
        world.tap({Button::Attack});
        world.run(5);
    }
    EXPECT_FALSE(world.all<BossFightEnded>(warden).at(0).won);
}

/// One slash from anywhere in the hall begins its second phase, and its touch kills, whatever the shipped numbers are.
void makePlayerLose(Data& data) {
    EnemyDef& boss = enemyById(data, "warden");
    boss.health = {.hp = 100};
    boss.body.contactDamageSpec.damage = 1e6;
    boss.boss.phases.resize(2);
    boss.boss.phases[1].hpThreshold = 0.995;
    boss.boss.phases[1].speed = 2;
    for (AbilityDef& strike : data.player.abilities) {
        strike.params.payload = {.damage = 1};
        strike.params.hitSize = {100, 100};
    }
}

TEST(Warden, APlayerWhoDiesFindsItResetAndRecoversTheShade) {
    constexpr int coins = 7;
    TestWorld world{arena(), makePlayerLose, {.god = true, .carryOver = PlayerCarryOver{.wallet = {.coins = coins}}}};
    world.apply(RemoveEnemy{firstEnemyId});
    world.movePlayer(inTheHall);
    ASSERT_TRUE(world.runUntil(anyEvent<BossFightStarted>()));
    ASSERT_TRUE(world.runUntil([&] { return !fightIn(world).transition.isActive(world.now()); }));
    world.tap({Button::Attack});
    ASSERT_TRUE(world.runUntil([&] { return phasesOf(world).size() == 2; }));
    ASSERT_EQ(world.enemy(warden).phaseSpeedMultiplier, 2);
    ASSERT_EQ(world.state().playerProgress.wallet.coins, coins);
    world.apply(SetGodMode{false});
    world.movePlayer(inTheHall);
    world.apply(MoveActor{warden, inTheHall});
    ASSERT_TRUE(world.runUntil(anyEvent<BossFightEnded>()));
    EXPECT_FALSE(world.all<BossFightEnded>(warden).at(0).won);
    EXPECT_FALSE(world.state().closedDoors.has(entrance));

    ASSERT_TRUE(world.runUntil([&] { return world.player().alive(); }));
    world.run(5);
    EXPECT_EQ(world.enemy(warden).healthState.hp, world.simulation().getEnemyDef(world.enemy(warden)).health.hp);
    EXPECT_NEAR(world.enemyPosition(warden).x, 30, 0.01);
    EXPECT_EQ(world.enemy(warden).phaseSpeedMultiplier, 1);
    EXPECT_EQ(world.state().playerProgress.wallet.coins, 0);

    world.clearEvents();
    world.movePlayer(world.state().playerProgress.droppedCoins.value().at);
    world.tap({Button::Interact});
    EXPECT_GE(world.state().playerProgress.wallet.coins, coins);
    EXPECT_EQ(world.all<DroppedCoinsChanged>(playerId).at(0).part, DroppedCoinsEventKind::Recovered);
    EXPECT_THAT(phasesOf(world), ElementsAre(1));
}

TEST(Warden, EveryAttackCanBeReadInTime) {
    const Data& data = testData();
    for (const AbilityDef& ability : data.enemy(data.findEnemy("warden")).abilities)
        EXPECT_GE(ability.params.windup.min, 0.35) << ability.id;
}

TEST(Boss, WaitsUntilThePlayerEntersItsArena) {
    TestWorld world{arena()};
    world.enableGodMode();
    world.movePlayer({17.5, 2});
    world.runSeconds(2);
    EXPECT_THAT(world.transitions(warden), IsEmpty());
    EXPECT_EQ(currentBossMusic(world.state(), testData()), MusicTheme::None);
    ASSERT_TRUE(world.hold({Button::Right}).runUntil(anyEvent<BossFightStarted>()));
    EXPECT_TRUE(world.state().closedDoors.has(entrance));
    EXPECT_EQ(currentBossMusic(world.state(), testData()), MusicTheme::Dread);
}

TEST(Boss, WithNoArenaStartsOnNoticingThePlayer) {
    TestWorld world{R"(
        ..............................
        ..............................
        .P.........................B..
        ##############################)"};
    world.runSeconds(1);
    EXPECT_FALSE(fightIn(world).isInProgress());
    world.movePlayer({20, 1});
    EXPECT_TRUE(world.runUntil(anyEvent<BossFightStarted>(), 5));
}

TEST(Boss, OneHitAcrossTwoThresholdsEntersBothInOrder) {
    TestWorld world{arena(), [](Data& data) { data.player.abilities.at(0).params.payload.damage = 40; }};
    world.enableGodMode();
    world.movePlayer({28.5, 2});
    ASSERT_TRUE(world.runUntil(ofActor(warden, attackEvent(AttackPhase::Windup))));
    world.tap({Button::Attack});
    ASSERT_TRUE(world.runUntil(anyEvent<BossPhaseChanged>(), 10));
    EXPECT_THAT(phasesOf(world), ElementsAre(1, 2, 3));
    EXPECT_EQ(world.all<AttackPhaseChanged>(warden).back().part, AttackPhase::Interrupted);
    world.run(40);
    world.tap({Button::Attack});
    world.run(20);
    EXPECT_EQ(world.all<ActorDamaged>(warden).size(), 1U);
}

TEST(Boss, APhaseWithNoThresholdIsEnteredOnlyByATree) {
    TestWorld world{arena(), tweakEnemy("warden", [](EnemyDef& def) { def.boss.phases[1].hpThreshold = 0; })};
    world.enableGodMode();
    world.movePlayer(inTheHall);
    world.runSeconds(15);
    EXPECT_THAT(phasesOf(world), ElementsAre(1));
    EXPECT_THAT(world.startedAttacks(warden), testing::Contains("cleave"));
    EXPECT_THAT(world.startedAttacks(warden), testing::Not(testing::Contains("backswing")));
    world.edit([](Data& data) {
        data.trees.push_back({.id = "hasty", .nodes = {{.nodeKind = TreeNodeKind::EnterPhase, .name = "on"}}});
        enemyById(data, "warden").boss.phases[0].treeName = "hasty";
    });
    world.runSeconds(15);
    EXPECT_THAT(phasesOf(world), ElementsAre(1, 2));
    EXPECT_GT(world.enemy(warden).phaseSpeedMultiplier, 1);
    EXPECT_THAT(world.startedAttacks(warden), testing::Contains("backswing"));
}

TEST(Boss, OneThatIsRemovedOpensItsDoors) {
    TestWorld world{arena()};
    world.movePlayer(inTheHall);
    world.run(5);
    world.apply(RemoveEnemy{warden});
    world.run(1);
    EXPECT_EQ(world.state().closedDoors, DoorSet{});
}

TEST(Boss, AnArenaMustNameItsBossAndDoors) {
    RoomDef room = arena();
    room.arenas[0].boss = "walker";
    room.arenas[0].doors = {"entrence"};
    Diagnostics diagnostics;
    checkArenas({testData(), room}, diagnostics);
    EXPECT_EQ(diagnostics.errorCount(), 2U);
}

} // namespace
} // namespace ledgehound::boss_test
