#include <ledgehound/app/play/play.hpp>
#include <ledgehound/app/report.hpp>

namespace ledgehound {

/// Takes the place of play/ in a build without SDL.
int play(const PlayOptions&) {
    logError("this program was built without its window; configure with -DLEDGEHOUND_GAME=ON to play");
    return exitBadInput;
}

int showReplay(const ReplayOptions&) {
    logError("this program was built without its window, so a replay needs --verify");
    return exitBadInput;
}

} // namespace ledgehound
