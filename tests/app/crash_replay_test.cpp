#include "support/scratch.hpp"

#include <ledgehound/app/launch.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/io/crash_replay.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/sim/reachable_data.hpp>

#include <gmock/gmock.h>

namespace ledgehound::crash_replay_test {
namespace {

/// It is written straight after a tick that it was not told had ended, as if that tick had crashed at its very end.
TEST(CrashReplay, RunsToWhereTheBenchCrashedWhateverWasEditedAndWoundBack) {
    const Scratch scratch;
    Diagnostics diagnostics;
    const auto room = scratch.write("room.txt", "............\n............\n.P........h.\n############\n");
    const Launch launch = prepareLaunch({.room = room, .god = true}, diagnostics).value();
    Random random{1};
    Bench bench{launch.content, launch.setup};
    const History& history = bench.history();
    CrashReplay crash{history.recording()};
    for (int turn = 0; turn < 150; ++turn) {
        SCOPED_TRACE(turn);
        if (random.chance(0.15)) bench.seek(history.now() - random.integer(-3, 6));
        crash.follow(history.now());
        if (random.chance(0.3)) {
            bench.setPaused(random.chance(0.5));
            (random.chance(0.5) ? bench.draft().player.move.jumpHeight : bench.draft().game.gravity) =
                random.integer(10, 12);
            bench.commit();
        }
        if (random.chance(0.1)) bench.apply(MoveActor{playerId, {random.between(1, 8), 2}});
        if (random.chance(0.15))
            bench.apply(SpawnEnemy{launch.content.data().findEnemy(random.chance(0.5) ? "walker" : "guard"), {6, 1}});
        crash.follow(history.now(), bench.departs() ? &bench.edition() : nullptr);
        bench.step(random.chance(0.5) ? Buttons{Button::Jump, Button::Right} : Buttons{Button::Left});

        if (turn % 7 == 0) {
            const std::filesystem::path path = scratch.path() / std::to_string(turn);
            platform::NewFile file{path};
            crash.writeTo(file);
            ASSERT_EQ(file.finish(), 0);
            Recording run = loadReplay(path, diagnostics).value().runs.at(0);
            ASSERT_EQ(run.length(), history.now());
            ASSERT_TRUE(isUnfinished(run, run.length() - 1));
            EnemyIds met{"hunter"};
            for (const Order& order : history.recording().orders)
                if (const auto* const spawn = std::get_if<SpawnEnemy>(std::get_if<Command>(&order.what)))
                    met.insert(launch.content.data().enemy(spawn->kind).id);
            ASSERT_EQ(run.editionAt(run.length()).data(), reachableData(bench.latest().data(), met));
            run.checks.back() = checkOf(bench.simulation().state());
            ASSERT_EQ(firstDifference(run), std::nullopt);
        }
        crash.follow(history.now());
    }
}

} // namespace
} // namespace ledgehound::crash_replay_test
