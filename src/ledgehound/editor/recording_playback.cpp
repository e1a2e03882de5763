#include <ledgehound/editor/recording_playback.hpp>
#include <ledgehound/sim/history/what_if.hpp>

namespace ledgehound {

std::span<const Event> RecordingPlayback::step(History& history) const {
    const Tick now = history.now();
    for (const RecordedCommand& recorded : recording_.commandsAt(now)) {
        const Content& content = history.simulation().content();
        if (const auto* const version = std::get_if<ContentVersion>(&recorded.commandOrEdit);
            version && usesRecordedEdits())
            history.apply(SwapContent{version->toContentReusingBakes(content)});
        else if (const auto command = remapRecordedCommand(recorded, recording_, content.data()))
            history.apply(*command);
    }
    return history.step(recording_.heldAt(now));
}

} // namespace ledgehound
