#pragma once

#include <ledgehound/sim/history/recording.hpp>

#include <deque>

namespace ledgehound::host {

/// Records a run that may go back to any snapshot, and forward again to a later one. Each entry names the one before,
/// so a snapshot needs only a position.
class BranchingRecording {
public:
    using Position = Id<struct BranchingRecordingTag>;

    BranchingRecording(const Content& content, Setup setup);

    void add(const Command& command);
    void addTick(const State& after);

    Position position() const { return position_; }
    void goTo(Position position) { position_ = position; }
    /// The run that leads to the present position.
    Recording toRecording() const;

private:
    struct TickChecksum {
        std::uint32_t value = 0;
    };
    using Step = std::variant<Command, ContentVersion, TickChecksum>;
    struct Entry {
        Position previous;
        Step step;
    };

    void append(Step step);

    ContentVersion start_;
    ContentVersion latestEdit_;
    Setup setup_;
    std::deque<Entry> entries_;
    Position position_;
};

} // namespace ledgehound::host
