#pragma once

#include <ledgehound/sim/history.hpp>

#include <utility>

namespace ledgehound {

/// Feeds the input and commands of a recording to a history, one tick at a time.
class RecordingPlayback {
public:
    enum class EditSource : std::uint8_t { Recorded, Latest };

    RecordingPlayback(Recording recording, EditSource edits) : recording_(std::move(recording)), editSource_(edits) {}

    const Recording& recording() const { return recording_; }
    bool usesRecordedEdits() const { return editSource_ == EditSource::Recorded; }
    void useLatestEdits() { editSource_ = EditSource::Latest; }
    bool hasEndedAt(Tick tick) const { return tick >= recording_.length(); }
    /// Runs the history's next tick as it was recorded.
    std::span<const Event> step(History& history) const;

private:
    Recording recording_;
    EditSource editSource_;
};

} // namespace ledgehound
