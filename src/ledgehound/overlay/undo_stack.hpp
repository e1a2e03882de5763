#pragma once

#include <ledgehound/sim/edition.hpp>

namespace ledgehound {

/// The editions that a designer can go back and forth between. Each call is told the present one.
class UndoStack {
public:
    explicit UndoStack(Edition first) : steps_{std::move(first)} {}

    /// Makes `present` a step, if it is not one.
    void settle(const Edition& present);
    bool canUndo(const Edition& present) const { return at_ > 0 || steps_[at_] != present; }
    bool canRedo(const Edition& present) const { return at_ + 1 < steps_.size() && steps_[at_] == present; }
    /// Where to go; nothing at either end.
    std::optional<Edition> undo(const Edition& present);
    std::optional<Edition> redo(const Edition& present);
    /// In another room, only the steps that changed the data still mean anything.
    void moveTo(const RoomDef& room);

private:
    std::vector<Edition> steps_;
    std::size_t at_ = 0;
};

} // namespace ledgehound
