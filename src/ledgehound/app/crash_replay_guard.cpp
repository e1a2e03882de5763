#include <ledgehound/app/crash_replay_guard.hpp>
#include <ledgehound/app/fallback_save.hpp>

#include <atomic>
#include <exception>

namespace ledgehound {
namespace {

std::atomic<const CrashReplayGuard*> activeCrashGuard = nullptr;

} // namespace

CrashReplayGuard::CrashReplayGuard(const Recording& run)
    : replayWriter_(run), file_(listFallbackSaveFolders().front() / "crashes" / makeTimestampedFileName(".replay")),
      printableFileName_(file_.string()) {
    std::filesystem::path folder;
    for (const std::filesystem::path& part : file_.parent_path()) parentFolders_.push_back(folder /= part);
    activeCrashGuard = this;
    platform::setCrashHandler([] {
        if (const CrashReplayGuard* const watch = activeCrashGuard.exchange(nullptr)) watch->saveReplay();
    });
}

CrashReplayGuard::~CrashReplayGuard() {
    if (activeCrashGuard.exchange(nullptr) && std::uncaught_exceptions() > 0) saveReplay();
}

void CrashReplayGuard::saveReplay() const {
    for (const std::filesystem::path& folder : parentFolders_) platform::makeFolder(folder);
    platform::SignalSafeFile file{file_};
    replayWriter_.writeTo(file);
    platform::writeToStandardError(file.finish() == 0
                                       ? "ledgehound: error: the program crashed; a replay of the run is in "
                                       : "ledgehound: error: the program crashed, and could not write a replay to ");
    platform::writeToStandardError(printableFileName_);
    platform::writeToStandardError("\n");
}

} // namespace ledgehound
