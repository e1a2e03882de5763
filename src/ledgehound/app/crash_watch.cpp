#include <ledgehound/app/crash_watch.hpp>
#include <ledgehound/app/rescue.hpp>

#include <atomic>
#include <exception>

namespace ledgehound {
namespace {

std::atomic<const CrashWatch*> watching = nullptr;

} // namespace

CrashWatch::CrashWatch(const Recording& run)
    : replay_(run), file_(spareFolders().front() / "crashes" / datedName(".replay")), name_(file_.string()) {
    std::filesystem::path folder;
    for (const std::filesystem::path& part : file_.parent_path()) folders_.push_back(folder /= part);
    watching = this;
    platform::onCrash([] {
        if (const CrashWatch* const watch = watching.exchange(nullptr)) watch->leaveReplay();
    });
}

CrashWatch::~CrashWatch() {
    if (watching.exchange(nullptr) && std::uncaught_exceptions() > 0) leaveReplay();
}

void CrashWatch::leaveReplay() const {
    for (const std::filesystem::path& folder : folders_) platform::makeFolder(folder);
    platform::NewFile file{file_};
    replay_.writeTo(file);
    platform::writeToStandardError(file.finish() == 0
                                       ? "ledgehound: error: the program crashed; a replay of the run is in "
                                       : "ledgehound: error: the program crashed, and could not write a replay to ");
    platform::writeToStandardError(name_);
    platform::writeToStandardError("\n");
}

} // namespace ledgehound
