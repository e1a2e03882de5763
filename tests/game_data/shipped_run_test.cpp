#include "support/paths.hpp"
#include "support/playthrough_bot.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/journey.hpp>
#include <ledgehound/sim/combat/boss_system.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehound::shipped_run_test {
namespace {

using testing::IsEmpty;

const std::vector<std::string> mainRooms{"run_1",  "run_2", "run_3", "run_3b", "run_4", "run_4b",
                                         "run_4c", "run_5", "run_6", "run_6b", "run_7", "run_8"};

std::filesystem::path fileOf(const std::string& room) { return builtInDataFolder() / "rooms" / (room + ".toml"); }

Content contentOf(const std::string& room) {
    Diagnostics diagnostics;
    return {shippedData(), loadRoom(fileOf(room), {}, diagnostics).value()};
}

const std::string& grantOf(const PickupPlacement& pickup) {
    const LootRulesDef& lootRules = shippedData().game.lootRules;
    return lootRules.items[lootRules.findItem(pickup.item).index()].grantedMove;
}

std::vector<std::string> listMovesAtEndOf(const RoomDef& room) {
    std::vector<std::string> moves = room.grantedMoves;
    for (const PickupPlacement& pickup : room.pickups)
        if (!grantOf(pickup).empty()) moves.push_back(grantOf(pickup));
    return moves;
}

/// Kills the named enemies, which bar the way, and takes the moves, from left to right.
testing::AssertionResult clearsTheWay(Simulation& simulation) {
    const RoomDef& room = simulation.content().room();
    const auto move = std::ranges::find_if(room.pickups, [](const auto& each) { return !grantOf(each).empty(); });
    const auto takesMoveBefore = [&](double x) {
        return move == room.pickups.end() || move->at.x > x || simulation.state().playerProgress.hasCollected(*move) ||
               PlaythroughBot{simulation}.collect(*move);
    };
    for (std::size_t index = 0; index < room.actors.size(); ++index)
        if (const EnemyPlacement& actor = room.actors[index];
            !actor.name.empty() &&
            !(takesMoveBefore(actor.at.x) && PlaythroughBot{simulation}.killEnemy(PlacementId::at(index))))
            return testing::AssertionFailure() << actor.name << " lives";
    return testing::AssertionResult{takesMoveBefore(room.terrain.width)};
}

std::string whereabouts(const State& state) {
    const auto place = [](const Body& body) { return testing::PrintToString(body.position); };
    std::string text = fmt::format("at tick {} the player is at {}", state.tick, place(state.player.body));
    for (const Enemy& enemy : state.enemies)
        text += fmt::format("\nan enemy with {} hp is at {}", enemy.healthState.hp, place(enemy.body));
    return text;
}

template <class What> std::optional<What> lastOf(Simulation& simulation) {
    std::optional<What> last;
    for (const Event& event : simulation.takeEvents())
        if (const What* what = event.as<What>()) last = *what;
    return last;
}

TEST(ShippedCampaign, IsPlayedWithButtonsFromItsFirstRoomToTheWardensDeath) {
    const UseShippedData useShippedData;
    Journey journey{fileOf("run_1"), {}};
    Simulation simulation{contentOf("run_1"), ledgehound::Setup{.god = true}};
    Tick ticks = 0;
    std::vector<std::string> movesTaken;
    for (const std::string& room : mainRooms) {
        SCOPED_TRACE(journey.roomId());
        ASSERT_EQ(journey.roomId(), room);
        ASSERT_THAT(simulation.state().playerProgress.grantedMoves, testing::ElementsAreArray(movesTaken));
        ASSERT_TRUE(clearsTheWay(simulation)) << whereabouts(simulation.state());
        if (room == mainRooms.back()) break;

        movesTaken = simulation.state().playerProgress.grantedMoves;
        PlaythroughBot bot{simulation};
        ASSERT_TRUE(bot.goTo(simulation.content().room().exits.back().at)) << whereabouts(simulation.state());
        bot.press({Button::Interact});
        const auto exited = lastOf<ExitRequested>(simulation);
        ASSERT_TRUE(exited);
        Diagnostics diagnostics;
        const auto arrivalPosition = journey.takeExit(simulation, exited->exit, diagnostics);
        ASSERT_TRUE(arrivalPosition);
        ticks += simulation.state().tick;
        simulation = Simulation{arrivalPosition->content, arrivalPosition->setup};
    }
    EXPECT_TRUE(lastOf<BossFightEnded>(simulation).value().won);
    RecordProperty("seconds_played", static_cast<int>(secondsIn(ticks + simulation.state().tick)));
}

TEST(ShippedCampaign, ShowsEveryEnemyAndEveryBiome) {
    const UseShippedData useShippedData;
    std::set<std::string> enemies;
    std::set<Biome> biomes;
    for (const std::string& room : mainRooms) {
        const Content content = contentOf(room);
        biomes.insert(content.room().biome);
        for (const EnemyPlacement& actor : content.room().actors) enemies.insert(actor.id);
    }
    EXPECT_THAT(enemies, testing::IsSupersetOf({"walker", "flyer", "shooter", "guard", "wanderer", "hunter", "crawler",
                                                "shield_bearer", "bomber", "summoner", "warden"}));
    EXPECT_GE(enemies.size(), 20U);
    EXPECT_EQ(biomes.size(), enumValueNames(Biome{}).size());
}

TEST(ShippedCampaign, APackFollowsThePlayerAcrossGapsAndUpLedges) {
    const UseShippedData useShippedData;
    RoomDef room = contentOf("run_6").room();
    // A hunter that strikes a barrel dies in the blast.
    room.props.clear();
    Simulation simulation{Content{shippedData(), room}, ledgehound::Setup{.god = true}};
    PlaythroughBot bot{simulation};
    const Vec2 end = simulation.content().room().exits.back().at;
    ASSERT_TRUE(bot.goTo(end));
    for (Tick tick = 0; tick < secondsToTicks(10); ++tick) bot.press({});
    const auto atItsHeels = [&](const Enemy& enemy) { return enemy.alive() && distance(enemy.body.position, end) < 8; };
    EXPECT_GE(std::ranges::count_if(simulation.state().enemies, atItsHeels), 4);
}

TEST(ShippedCampaign, TheWayOnNeedsTheFeatherAndTheClaws) {
    const UseShippedData useShippedData;
    for (const char* const id : {"run_3b", "run_4b"}) {
        RoomDef room = contentOf(id).room();
        room.pickups.clear();
        const Content content{shippedData(), room};
        const auto mesh = content.navWorldWithDoors({})->mesh(
            makeAgentParams(shippedData().player, shippedData().game, room.grantedMoves));
        EXPECT_FALSE(std::holds_alternative<Route>(findRoute(*mesh, findPlayerStart(content), room.exits.back().at)))
            << id;
    }
}

TEST(ShippedCampaign, NoMoveLeadsRoundAClosedGate) {
    const UseShippedData useShippedData;
    for (const char* const id :
         {"run_3", "run_3b", "run_4", "run_4b", "run_4c", "run_5", "run_5_twins", "run_6b", "run_7", "run_8"}) {
        RoomDef room = contentOf(id).room();
        for (DoorDef& door : room.doors) door.open = false;
        const Content content{shippedData(), room};
        const auto mesh = content.navWorldWithDoors(room.initiallyClosedDoors())
                              ->mesh(makeAgentParams(shippedData().player, shippedData().game, listMovesAtEndOf(room)));
        const Vec2 goal = room.exits.size() > 1 ? room.exits.back().at : room.pickups.back().at;
        EXPECT_FALSE(std::holds_alternative<Route>(findRoute(*mesh, findPlayerStart(content), goal))) << id;
    }
}

TEST(ShippedCampaign, ABossFightThatIsLeftBeginsAgain) {
    const UseShippedData useShippedData;
    const Content content = contentOf("run_8");
    Simulation simulation{content, ledgehound::Setup{.playerAt = Vec2{40, 5}, .god = true}};
    const auto warden = [&] { return simulation.state().find(simulation.state().bossFights.at(0).boss); };
    while (warden()->healthState.hp == warden()->fullHp && simulation.state().tick < secondsToTicks(60))
        simulation.step(simulation.state().tick % 20 == 0 ? Buttons{Button::Attack} : Buttons{});
    ASSERT_LT(warden()->healthState.hp, warden()->fullHp);
    EXPECT_THAT(makeRoomRecord(simulation.state(), content).enemies,
                testing::Each(testing::Field(&EnemyRecord::outcome, SavedEnemyCondition::Unhurt)));
}

TEST(ShippedCampaign, ABossIsFoughtAgainWithinTwoSecondsOfADeath) {
    const UseShippedData useShippedData;
    for (const char* const id : {"run_4c", "run_5_twins", "run_8"}) {
        const Content content = contentOf(id);
        Simulation simulation{content, ledgehound::Setup{.playerAt = findPlaceBeforeArena(content)}};
        const State& state = simulation.state();
        const auto runUntil = [&](Buttons held, auto isDone) {
            while (!isDone() && state.tick < secondsToTicks(180)) simulation.step(held);
            return state.tick;
        };
        const auto isFighting = [&] { return findActiveBossFight(state) != nullptr; };
        runUntil({Button::Run, Button::Right}, isFighting);
        const Tick death = runUntil({}, [&] { return !state.player.alive(); });
        runUntil({}, [&] { return state.player.alive(); });
        ASSERT_EQ(state.playerProgress.deaths, 1) << id;
        EXPECT_LE(runUntil({Button::Run, Button::Right}, isFighting) - death, secondsToTicks(2)) << id;
    }
}

/// The frozen rooms are those of the release whose saves must still open.
TEST(ShippedCampaign, ContinuesFromEachCheckpointOfTheEarlierRun) {
    for (int number = 1; number <= 8; ++number) {
        const std::string id = fmt::format("run_{}", number);
        Diagnostics diagnostics;
        const Content earlier{testData(), loadRoom(fileOf(id), {}, diagnostics).value()};
        SaveGame save = Journey{fileOf(id), {}}.save(Simulation{earlier, ledgehound::Setup{}});
        save.wallet = {12, 34};
        for (EnemyRecord& enemy : save.rooms.at(0).record.enemies) enemy.outcome = SavedEnemyCondition::Dead;

        const UseShippedData useShippedData;
        const Content content = contentOf(id);
        for (const CheckpointDef& checkpoint : earlier.room().checkpoints) {
            save.at = checkpoint.at;
            const Simulation simulation{content, Journey{fileOf(id), {}, save}.applySavedProgress(content, {})};
            const State& state = simulation.state();
            EXPECT_EQ(state.playerProgress.wallet, save.wallet);
            EXPECT_LT(distance(state.player.body.position, checkpoint.at), 0.1) << id;
            EXPECT_EQ(state.playerProgress.grantedMoves, content.room().grantedMoves);
            EXPECT_EQ(state.closedDoors, DoorSet{}) << id;
        }
    }
}

TEST(ShippedCampaign, HidesHeartsThatTheFirstVisitCannotReach) {
    const UseShippedData useShippedData;
    for (const char* const id : {"run_1", "run_3b"}) {
        const Content content = contentOf(id);
        const auto heart = std::ranges::find_if(content.room().pickups, [](const PickupPlacement& pickup) {
            return pickup.item == "great_heart" && pickup.price == 0;
        });
        const auto isReachedWith = [&](const std::vector<std::string>& moves) {
            const auto mesh =
                content.navWorldWithDoors({})->mesh(makeAgentParams(shippedData().player, shippedData().game, moves));
            return std::holds_alternative<Route>(findRoute(*mesh, findPlayerStart(content), heart->at));
        };
        EXPECT_FALSE(isReachedWith(listMovesAtEndOf(content.room()))) << id;
        EXPECT_TRUE(isReachedWith({"air_jump", "wall_jump"})) << id;
    }
}

class CampaignRoom : public testing::TestWithParam<std::string> {};

TEST_P(CampaignRoom, HasNoWarningAndNoExitToNowhere) {
    const UseShippedData useShippedData;
    Diagnostics diagnostics;
    RoomOptions options;
    options.setKnownEnemies(shippedData());
    const Content content{shippedData(), loadRoom(fileOf(GetParam()), options, diagnostics).value()};
    check(content, {}, diagnostics);
    for (const ExitDef& exit : content.room().exits)
        EXPECT_TRUE(loadExitDestination(exit, fileOf(GetParam()), options, diagnostics).value().arrivalPosition)
            << exit.to;
    for (const Diagnostic& diagnostic : diagnostics.all()) ADD_FAILURE() << diagnostic.text();
}

TEST_P(CampaignRoom, NeedsOnlyComfortableJumpsAndHasNoTrap) {
    const UseShippedData useShippedData;
    const Content content = contentOf(GetParam());
    const auto mesh = makeConservativePlayerMesh(content, listMovesAtEndOf(content.room()));
    const Vec2 start = findPlayerStart(content);
    const auto across = findRoute(*mesh, start, content.room().exits.back().at);
    ASSERT_TRUE(std::holds_alternative<Route>(across));
    for (const CheckpointDef& checkpoint : content.room().checkpoints)
        EXPECT_TRUE(std::holds_alternative<Route>(findRoute(*mesh, start, checkpoint.at))) << checkpoint.at;

    const std::vector<SurfaceReachability> access =
        computeSurfaceReachability(std::get<Route>(across).steps.front().surface, *mesh);
    std::vector<Vec2> traps;
    for (std::size_t index = 0; index < access.size(); ++index)
        if (access[index] == SurfaceReachability::OneWay) traps.push_back(mesh->surfaces()[index].points.front());
    EXPECT_THAT(traps, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, CampaignRoom, testing::ValuesIn(mainRooms), [](const auto& each) { return each.param; });

} // namespace
} // namespace ledgehound::shipped_run_test
