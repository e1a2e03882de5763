#include "support/temp_dir.hpp"

#include <ledgehound/app/launch.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/io/replay/crash_replay.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <gmock/gmock.h>

namespace ledgehound::crash_replay_test {
namespace {

/// The replay is written straight after a tick that was not reported as finished, as if that tick had crashed at its
/// end.
TEST(CrashReplayWriter, RunsToWhereTheSessionCrashedWhateverWasEditedAndRewound) {
    const TempFolder tempFolder;
    Diagnostics diagnostics;
    const auto room = tempFolder.write("room.txt", "............\n............\n.P........h.\n############\n");
    const PreparedLaunch launch = prepareLaunch({.room = room, .god = true}, diagnostics).value();
    Random random{1};
    EditorSession session{launch.content, launch.setup};
    const History& history = session.history();
    CrashReplayWriter crash{history.recording()};
    for (int turn = 0; turn < 150; ++turn) {
        SCOPED_TRACE(turn);
        if (random.chance(0.15)) session.seek(history.now() - random.intBetween(-3, 6));
        crash.syncToTick(history.now());
        if (random.chance(0.3)) {
            session.setPaused(random.chance(0.5));
            (random.chance(0.5) ? session.draft().player.move.jumpHeight : session.draft().game.gravity) =
                random.intBetween(10, 12);
            session.commit();
        }
        if (random.chance(0.1)) session.apply(MoveActor{playerId, {random.between(1, 8), 2}});
        if (random.chance(0.15))
            session.apply(SpawnEnemy{launch.content.data().findEnemy(random.chance(0.5) ? "walker" : "guard"), {6, 1}});
        crash.syncToTick(history.now(), session.editsDifferFromRecording() ? &session.contentVersion() : nullptr);
        session.step(random.chance(0.5) ? Buttons{Button::Jump, Button::Right} : Buttons{Button::Left});

        if (turn % 7 == 0) {
            const std::filesystem::path path = tempFolder.path() / std::to_string(turn);
            platform::SignalSafeFile file{path};
            crash.writeTo(file);
            ASSERT_EQ(file.finish(), 0);
            Recording run = loadReplay(path, diagnostics).value().runs.at(0);
            ASSERT_EQ(run.length(), history.now());
            ASSERT_TRUE(isCrashTick(run, run.length() - 1));
            EnemyIdSet met{"hunter"};
            for (const RecordedCommand& order : history.recording().commands)
                if (const auto* const spawn = std::get_if<SpawnEnemy>(std::get_if<Command>(&order.commandOrEdit)))
                    met.insert(launch.content.data().enemy(spawn->kind).id);
            ASSERT_EQ(run.contentVersionAt(run.length()).data(),
                      filterToUsedData(session.committedContent().data(), met));
            run.checksums.back() = computeChecksum(session.simulation().state());
            ASSERT_EQ(findFirstDesyncTick(run), std::nullopt);
        }
        crash.syncToTick(history.now());
    }
}

} // namespace
} // namespace ledgehound::crash_replay_test
