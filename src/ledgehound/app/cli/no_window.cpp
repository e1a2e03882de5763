#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/play_command.hpp>

namespace ledgehound {

/// Replaces game/ in a build without SDL.
int runPlayCommand(const PlayCommandOptions&) {
    logError("this program was built without its window; configure with -DLEDGEHOUND_GAME=ON to play");
    return exitBadInput;
}

int runReplayCommand(const ReplayCommandOptions&) {
    logError("this program was built without its window, so a replay needs --verify");
    return exitBadInput;
}

} // namespace ledgehound
