#pragma once

#include <ledgehound/sim/history.hpp>

#include <utility>

namespace ledgehound {

/// Feeds the input and commands of a recording to a history, one tick at a time.
class RecordingPlayback {
public:
    enum class Edits : std::uint8_t { Recorded, Latest };

    RecordingPlayback(Recording recording, Edits edits) : recording_(std::move(recording)), edits_(edits) {}

    const Recording& recording() const { return recording_; }
    bool usesRecordedEdits() const { return edits_ == Edits::Recorded; }
    void useLatestEdits() { edits_ = Edits::Latest; }
    bool hasEndedAt(Tick tick) const { return tick >= recording_.length(); }
    /// Runs the history's next tick as it was recorded.
    std::span<const Event> step(History& history) const;

private:
    Recording recording_;
    Edits edits_;
};

} // namespace ledgehound
