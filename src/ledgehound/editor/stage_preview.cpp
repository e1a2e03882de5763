#include <ledgehound/editor/stage_preview.hpp>

#include <atomic>

namespace ledgehound {
namespace {

int nextPreviewSerialNumber() {
    static std::atomic<int> last = 0;
    return ++last;
}

} // namespace

StagePreview::StagePreview(Subject subject, std::string title, const Recording& recording, Tick firstTick)
    : subject_(subject), title_(std::move(title)), session_(recording.start.content(), recording.setup),
      firstTick_(std::min(firstTick, recording.length())), lastTick_(recording.length()),
      serialNumber_(nextPreviewSerialNumber()) {
    session_.playRecording(recording);
    while (now() < lastTick_) session_.step({});
    firstTick_ = std::max(firstTick_, session_.history().firstTick());
    restart();
    selection_.inspectEnemyNearestPlayer(session_.simulation().state());
}

void StagePreview::restart() {
    seek(firstTick_);
    session_.setPaused(false);
}

std::span<const Event> StagePreview::step(Buttons held) {
    if (now() >= lastTick_) {
        if (std::exchange(isRecordingInput_, false)) recordedInput_ = session_.history().recording().inputChanges;
        restart();
        return {};
    }
    const bool wasPaused = session_.paused();
    const std::span<const Event> events = session_.step(isRecordingInput_ ? held : Buttons{});
    session_.setPaused(wasPaused);
    return events;
}

void StagePreview::startRecordingInput() {
    isRecordingInput_ = true;
    restart();
}

} // namespace ledgehound
