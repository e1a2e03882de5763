#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/replay_player.hpp>
#include <ledgehound/io/replay/crash_replay.hpp>

#include <fmt/format.h>

namespace ledgehound {

ReplayPlayer::ReplayPlayer(const Replay& replay, EditorSession& session) : replay_(&replay) {
    session.playRecording(replay.runs.front());
}

void ReplayPlayer::observe(EditorSession& session) {
    const Recording* const run = session.playbackRecording();
    if (!run) return;
    const Tick ran = session.history().now() - 1;
    if (!desyncTick_ && !isCrashTick(*run, ran) &&
        computeChecksum(session.simulation().state(), run->checksumScope) !=
            run->checksums[static_cast<std::size_t>(ran)]) {
        desyncTick_ = ran;
        logInfo(statusMessage(session));
    }
    if (ran + 1 < run->length()) return;
    const auto later = std::span{replay_->runs}.subspan(runIndex_ + 1);
    const auto next = std::ranges::find_if(later, [](const Recording& other) { return other.length() > 0; });
    if (next == later.end()) return;
    runIndex_ += static_cast<std::size_t>(next - later.begin()) + 1;
    session.playRecording(*next);
    session.setPaused(false);
}

std::string ReplayPlayer::statusMessage(const EditorSession& session) const {
    const Recording* const run = session.playbackRecording();
    if (!run) return "You have taken over from the replay";
    if (desyncTick_)
        return fmt::format("From tick {}, this run differs from the one that release {} recorded", *desyncTick_,
                           replay_->recordedByVersion);
    return session.history().now() >= run->length() ? "The replay has ended" : "Replay";
}

} // namespace ledgehound
