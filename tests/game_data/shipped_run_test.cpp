#include "support/paths.hpp"
#include "support/playthrough_bot.hpp"
#include "support/test_world.hpp"

#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/journey.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ledgehound::shipped_run_test {
namespace {

using testing::IsEmpty;

constexpr int roomCount = 8;

std::filesystem::path fileOf(int number) { return builtInDataFolder() / "rooms" / fmt::format("run_{}.toml", number); }

Content contentOf(int number) {
    Diagnostics diagnostics;
    return {shippedData(), loadRoom(fileOf(number), {}, diagnostics).value()};
}

/// The rooms of the run name only the enemies that bar the way, and list them in the order in which they come.
testing::AssertionResult killsBlockingEnemies(PlaythroughBot& bot, const RoomDef& room) {
    for (std::size_t index = 0; index < room.actors.size(); ++index)
        if (const std::string& name = room.actors[index].name; !name.empty() && !bot.killEnemy(PlacementId::at(index)))
            return testing::AssertionFailure() << name << " lives";
    return testing::AssertionSuccess();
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
    Journey journey{fileOf(1), {}};
    Simulation simulation{contentOf(1), ledgehound::Setup{.god = true}};
    Tick ticks = 0;
    for (int number = 1;; ++number) {
        SCOPED_TRACE(journey.roomId());
        ASSERT_EQ(journey.roomId(), fileOf(number).stem());
        PlaythroughBot bot{simulation};
        ASSERT_TRUE(killsBlockingEnemies(bot, simulation.content().room())) << whereabouts(simulation.state());
        if (number == roomCount) break;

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
    for (int number = 1; number <= roomCount; ++number) {
        const Content content = contentOf(number);
        biomes.insert(content.room().biome);
        for (const EnemyPlacement& actor : content.room().actors) enemies.insert(actor.id);
    }
    EXPECT_THAT(enemies, testing::IsSupersetOf({"walker", "flyer", "shooter", "guard", "wanderer", "hunter", "crawler",
                                                "shield_bearer", "bomber", "summoner", "warden"}));
    EXPECT_EQ(biomes.size(), enumValueNames(Biome{}).size());
}

TEST(ShippedCampaign, APackFollowsThePlayerAcrossGapsAndUpLedges) {
    const UseShippedData useShippedData;
    Simulation simulation{contentOf(6), ledgehound::Setup{.god = true}};
    PlaythroughBot bot{simulation};
    const Vec2 end = simulation.content().room().exits.back().at;
    ASSERT_TRUE(bot.goTo(end));
    for (Tick tick = 0; tick < secondsToTicks(10); ++tick) bot.press({});
    const auto atItsHeels = [&](const Enemy& enemy) { return enemy.alive() && distance(enemy.body.position, end) < 8; };
    EXPECT_GE(std::ranges::count_if(simulation.state().enemies, atItsHeels), 4);
}

class CampaignRoom : public testing::TestWithParam<int> {};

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
    const auto mesh = makeConservativePlayerMesh(content);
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

INSTANTIATE_TEST_SUITE_P(All, CampaignRoom, testing::Range(1, roomCount + 1));

} // namespace
} // namespace ledgehound::shipped_run_test
