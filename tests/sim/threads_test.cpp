#include "support/blocks.hpp"
#include "support/horde.hpp"
#include "support/random_room.hpp"
#include "support/test_world.hpp"

#include <ledgehound/core/parallel.hpp>
#include <ledgehound/io/export/event_json_lines_writer.hpp>

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <future>
#include <latch>

namespace ledgehound::threads_test {
namespace {

/// However many cores there are.
template <class Work> auto onThreads(int count, Work work) {
    const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(count)};
    return tbb::task_arena{count}.execute(work);
}

struct Outcome {
    std::string hash;
    std::string events;
    std::vector<ActorId> deciders;

    bool operator==(const Outcome&) const = default;
};

/// A crowd of every kind but the bosses, in a room with a door.
struct MixedCrowd {
    const Data& data = testData();
    Content content = [this] {
        Random random{2};
        RoomDef room{.terrain = randomTerrain(random, 48, 16)};
        room.doors.push_back({.at = {30.5, 6}});
        return Content{withRelentlessEnemies(data), room};
    }();

    Setup setup(std::size_t count) const {
        std::vector<std::string_view> kinds;
        for (const EnemyDef& def : content.data().enemies)
            if (def.boss.phases.empty()) kinds.emplace_back(def.id);
        // A mesh of its own, so that the run has all of its meshes still to bake.
        const NavMesh mesh{std::make_shared<Terrain>(content.room().terrain),
                           makeAgentParams(content.data().player, content.data().game)};
        const Vec2 start = findPlayerStart(content);
        return makeHordeSetup(randomPositionsWithRouteTo(start, 48, count, mesh), kinds, start);
    }

    /// With a door that opens and an edit on the way, after each of which meshes are baked in the middle of a tick.
    Outcome fight(std::size_t count) const {
        Simulation simulation{content, setup(count)};
        EventJsonLinesWriter log{content.data(), content.room()};
        Outcome outcome;
        for (Tick tick = 0; tick < 100; ++tick) {
            if (tick == 40) simulation.apply(SetDoorOpen{DoorId::at(0), true});
            if (tick == 70) {
                Data edited = content.data();
                enemyById(edited, "hunter").move.runSpeed += 1;
                simulation.apply(SwapContent{content.withData(edited)});
            }
            Buttons held{Button::Right, Button::Run};
            held.set(Button::Jump, tick % 40 < 20);
            held.set(Button::Attack, tick % 25 == 0);
            simulation.step(held);
            for (const Event& event : simulation.takeEvents()) log.write(event);
            for (const AttackDecision& decision : simulation.attackDecisions())
                outcome.deciders.push_back(decision.actor);
        }
        outcome.hash = computeHash(simulation.state());
        outcome.events = log.text();
        return outcome;
    }
};

TEST(Threads, ChangeNeitherTheHashNorTheEventsOfAHorde) {
    const auto on = [](int threads) { return onThreads(threads, [] { return MixedCrowd{}.fight(1100); }); };
    const Outcome alone = on(1);
    EXPECT_GT(alone.deciders.size(), 20U);
    EXPECT_THAT(alone.events, testing::HasSubstr("\"link\""));
    for (const int threads : {2, 4}) EXPECT_TRUE(on(threads) == alone) << threads << " threads";
}

TEST(Threads, GiveTheSameRunOfEveryPatternInTwoTeams) {
    Data data = patternData();
    for (std::size_t index = 0; index < data.enemies.size(); index += 2) data.enemies[index].brain.team = "rebels";
    const auto on = [&](int threads) { return onThreads(threads, [&] { return MixedCrowd{data}.fight(600); }); };
    const Outcome alone = on(1);
    EXPECT_THAT(alone.events, testing::HasSubstr("\"reaction\""));
    EXPECT_TRUE(on(4) == alone);
}

TEST(Threads, RunsThatShareTheirContentDoNotDisturbEachOther) {
    const MixedCrowd shared;
    auto beside = std::async(std::launch::async, [&] { return shared.fight(30); });
    const Outcome here = shared.fight(30);
    EXPECT_TRUE(beside.get() == here);
    EXPECT_TRUE(MixedCrowd{}.fight(30) == here);
}

TEST(Threads, ShareAMeshAndItsLandmarks) {
    const auto bake = [] {
        const MixedCrowd mixedCrowd;
        return mixedCrowd.content.atlas().mesh(makeAgentParams(testData().player, testData().game));
    };
    const auto secondsOfRoutes = [&] {
        const auto mesh = bake();
        std::vector<double> seconds(mesh->surfaces().size());
        parallelFor(seconds.size(), [&](std::size_t index) {
            const auto route = findRoute(*mesh, mesh->surfaces()[index].points[0], mesh->surfaces()[0].points[0]);
            seconds[index] = std::holds_alternative<Route>(route) ? std::get<Route>(route).seconds : 0;
        });
        return seconds;
    };
    const std::vector<double> alone = onThreads(1, secondsOfRoutes);
    EXPECT_THAT(alone, testing::Contains(testing::Gt(0)));
    EXPECT_EQ(onThreads(4, secondsOfRoutes), alone);
}

TEST(Threads, ReallyRunAtOnceAndPassOnWhatIsThrown) {
    std::latch together{3};
    const auto meet = [&](std::size_t index) {
        together.arrive_and_wait();
        if (index == 2) throw std::range_error{"the last"};
    };
    EXPECT_THROW(onThreads(3, [&] { parallelFor(threadCount(), meet); }), std::range_error);
}

#ifdef LEDGEHOUND_THREAD_SANITIZER
TEST(Threads, ARaceAmongThemIsCaught) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto race = [] {
        std::latch together{2};
        std::size_t last = 0;
        parallelFor(2, [&](std::size_t index) {
            together.arrive_and_wait();
            last = index;
        });
        std::exit(static_cast<int>(last / 2));
    };
    EXPECT_DEATH(onThreads(2, race), "data race");
}
#endif

} // namespace
} // namespace ledgehound::threads_test
