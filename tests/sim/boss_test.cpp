#include "support/paths.hpp"
#include "support/stage.hpp"

#include <ledgehound/io/room_file.hpp>
#include <ledgehound/sim/boss.hpp>

namespace ledgehound::boss_test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr ActorId warden{2};
constexpr DoorId entrance{0};
constexpr Vec2 inTheHall{21, 2};

RoomDef arena() {
    Diagnostics diagnostics;
    return loadRoom(inSource("tests/data/rooms/arena.toml"), {}, diagnostics).value();
}

const Fight& fightIn(const Stage& stage) { return stage.state().fights.at(0); }

std::vector<int> phasesOf(const Stage& stage) {
    std::vector<int> phases;
    for (const PhaseChanged& change : stage.all<PhaseChanged>(warden)) phases.push_back(change.phase);
    return phases;
}

/// Plays with buttons alone. It tries a few moves on a copy of the run, and makes the one that turns out best.
class Bot {
public:
    explicit Bot(Stage& stage) : stage_(stage), trial_(stage.simulation().content(), stage.state()) {}

    /// False if `done` did not happen in time.
    bool play(const EventTest& done, double seconds) {
        for (const Tick limit = stage_.now() + ticksIn(seconds); stage_.now() < limit;) {
            const Move move = *std::ranges::max_element(moves, {}, [&](Move each) { return worthOf(each); });
            for (Tick tick = 0; tick < commitment; ++tick)
                if (stage_.hold(buttonsFor(move, tick, stage_.state())).runUntil(done, 1)) return true;
        }
        return false;
    }

private:
    /// It decides five times a second, and foresees about as much as a wind-up shows.
    static constexpr Tick commitment = 12;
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
        trial_.restore(stage_.simulation().content(), stage_.state());
        for (Tick tick = 0; tick < foresight; ++tick) trial_.step(buttonsFor(move, tick, trial_.state()));
        const State& state = trial_.state();
        double worth = 10 * state.player.vitals.hp - 0.05 * std::abs(gapToFoe(state)) - 0.2 * move.jumps;
        for (const Enemy& enemy : state.enemies) worth -= enemy.vitals.hp;
        return worth;
    }

    Stage& stage_;
    Simulation trial_;
};

TEST(Warden, ABotBeatsItThroughAllItsPhases) {
    Stage stage{arena()};
    ASSERT_TRUE(Bot{stage}.play(any<FightEnded>(), 240));
    EXPECT_TRUE(stage.all<FightEnded>(warden).at(0).won);
    EXPECT_THAT(phasesOf(stage), ElementsAre(1, 2, 3));
    EXPECT_EQ(stage.state().closedDoors, DoorSet{});
    EXPECT_THAT(stage.state().fights, IsEmpty());
}

TEST(Warden, APlayerWhoOnlySlashesLoses) {
    Stage stage{arena()};
    stage.movePlayer(inTheHall);
    while (stage.count(any<FightEnded>()) == 0 && stage.now() < ticksIn(240)) {
        stage.hold({stage.enemyAt(warden).x > stage.playerAt().x ? Button::Right : Button::Left, Button::Run});
        stage.tap({Button::Attack});
        stage.run(5);
    }
    EXPECT_FALSE(stage.all<FightEnded>(warden).at(0).won);
}

/// One slash from anywhere in the hall begins its second phase, and its touch kills, whatever the shipped numbers are.
void stageALoss(Data& data) {
    EnemyDef& boss = enemyIn(data, "warden");
    boss.health = {.hp = 100};
    boss.body.contact.damage = 1e6;
    boss.boss.phases.resize(2);
    boss.boss.phases[1].hpThreshold = 0.995;
    boss.boss.phases[1].speed = 2;
    for (AbilityDef& strike : data.player.abilities) {
        strike.technique.blow = {.damage = 1};
        strike.technique.hitSize = {100, 100};
    }
}

TEST(Warden, APlayerWhoDiesFindsItResetAndRecoversTheShade) {
    constexpr int coins = 7;
    Stage stage{arena(), stageALoss, {.god = true, .baggage = Baggage{.purse = {.coins = coins}}}};
    stage.apply(RemoveEnemy{firstEnemy});
    stage.movePlayer(inTheHall);
    ASSERT_TRUE(stage.runUntil(any<FightStarted>()));
    ASSERT_TRUE(stage.runUntil([&] { return !fightIn(stage).transition.on(stage.now()); }));
    stage.tap({Button::Attack});
    ASSERT_TRUE(stage.runUntil([&] { return phasesOf(stage).size() == 2; }));
    ASSERT_EQ(stage.enemy(warden).haste, 2);
    ASSERT_EQ(stage.state().fortune.purse.coins, coins);
    stage.apply(SetGod{false});
    stage.movePlayer(inTheHall);
    stage.apply(MoveActor{warden, inTheHall});
    ASSERT_TRUE(stage.runUntil(any<FightEnded>()));
    EXPECT_FALSE(stage.all<FightEnded>(warden).at(0).won);
    EXPECT_FALSE(stage.state().closedDoors.has(entrance));

    ASSERT_TRUE(stage.runUntil([&] { return stage.player().alive(); }));
    stage.run(5);
    EXPECT_EQ(stage.enemy(warden).vitals.hp, stage.simulation().defOf(stage.enemy(warden)).health.hp);
    EXPECT_NEAR(stage.enemyAt(warden).x, 30, 0.01);
    EXPECT_EQ(stage.enemy(warden).haste, 1);
    EXPECT_EQ(stage.state().fortune.purse.coins, 0);

    stage.forget();
    stage.movePlayer(stage.state().fortune.shade.value().at);
    stage.tap({Button::Interact});
    EXPECT_GE(stage.state().fortune.purse.coins, coins);
    EXPECT_EQ(stage.all<ShadeChanged>(playerId).at(0).part, ShadePart::Recovered);
    EXPECT_THAT(phasesOf(stage), ElementsAre(1));
}

TEST(Warden, EveryAttackCanBeReadInTime) {
    const Data& data = testData();
    for (const AbilityDef& ability : data.enemy(data.findEnemy("warden")).abilities)
        EXPECT_GE(ability.technique.windup, 0.35) << ability.id;
}

TEST(Boss, WaitsUntilThePlayerEntersItsArena) {
    Stage stage{arena()};
    stage.makeGod();
    stage.movePlayer({17.5, 2});
    stage.runSeconds(2);
    EXPECT_THAT(stage.transitions(warden), IsEmpty());
    EXPECT_EQ(themeOf(stage.state(), testData()), Theme::None);
    ASSERT_TRUE(stage.hold({Button::Right}).runUntil(any<FightStarted>()));
    EXPECT_TRUE(stage.state().closedDoors.has(entrance));
    EXPECT_EQ(themeOf(stage.state(), testData()), Theme::Dread);
}

TEST(Boss, WithNoArenaStartsOnNoticingThePlayer) {
    Stage stage{R"(
        ..............................
        ..............................
        .P.........................B..
        ##############################)"};
    stage.runSeconds(1);
    EXPECT_FALSE(fightIn(stage).raging());
    stage.movePlayer({20, 1});
    EXPECT_TRUE(stage.runUntil(any<FightStarted>(), 5));
}

TEST(Boss, OneHitAcrossTwoThresholdsEntersBothInOrder) {
    Stage stage{arena(), [](Data& data) { data.player.abilities.at(0).technique.blow.damage = 40; }};
    stage.makeGod();
    stage.movePlayer({28.5, 2});
    ASSERT_TRUE(stage.runUntil(of(warden, attackPart(AttackPart::Windup))));
    stage.tap({Button::Attack});
    ASSERT_TRUE(stage.runUntil(any<PhaseChanged>(), 10));
    EXPECT_THAT(phasesOf(stage), ElementsAre(1, 2, 3));
    EXPECT_EQ(stage.all<Attacked>(warden).back().part, AttackPart::Interrupted);
    stage.run(40);
    stage.tap({Button::Attack});
    stage.run(20);
    EXPECT_EQ(stage.all<Damaged>(warden).size(), 1U);
}

TEST(Boss, APhaseWithNoThresholdIsEnteredOnlyByATree) {
    Stage stage{arena(), tweak("warden", [](EnemyDef& def) { def.boss.phases[1].hpThreshold = 0; })};
    stage.makeGod();
    stage.movePlayer(inTheHall);
    stage.runSeconds(15);
    EXPECT_THAT(phasesOf(stage), ElementsAre(1));
    EXPECT_THAT(stage.attacksBegun(warden), testing::Contains("cleave"));
    EXPECT_THAT(stage.attacksBegun(warden), testing::Not(testing::Contains("backswing")));
    stage.edit([](Data& data) {
        data.trees.push_back({.id = "hasty", .tasks = {{.task = Task::EnterPhase, .name = "on"}}});
        enemyIn(data, "warden").boss.phases[0].tree = "hasty";
    });
    stage.runSeconds(15);
    EXPECT_THAT(phasesOf(stage), ElementsAre(1, 2));
    EXPECT_GT(stage.enemy(warden).haste, 1);
    EXPECT_THAT(stage.attacksBegun(warden), testing::Contains("backswing"));
}

TEST(Boss, OneThatIsRemovedOpensItsDoors) {
    Stage stage{arena()};
    stage.movePlayer(inTheHall);
    stage.run(5);
    stage.apply(RemoveEnemy{warden});
    stage.run(1);
    EXPECT_EQ(stage.state().closedDoors, DoorSet{});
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
