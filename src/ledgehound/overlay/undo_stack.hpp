#pragma once

#include <ledgehound/sim/edition.hpp>

namespace ledgehound {

/// The editions that a designer can go back and forth between. Each call is told the present one.
class UndoStack {
public:
    struct Step {
        Edition committed;
        /// The same, with the values that were refused.
        Edition draft;

        bool operator==(const Step&) const = default;
    };

    explicit UndoStack(Step first) : steps_{std::move(first)} {}

    /// Makes `present` a step, if it is not one.
    void settle(const Step& present);
    bool canUndo(const Step& present) const { return at_ > 0 || steps_[at_] != present; }
    bool canRedo(const Step& present) const { return at_ + 1 < steps_.size() && steps_[at_] == present; }
    /// Where to go; nothing at either end.
    std::optional<Step> undo(const Step& present);
    std::optional<Step> redo(const Step& present);
    /// In another room, only the steps that changed the data still mean anything.
    void moveTo(const RoomDef& room);

private:
    std::vector<Step> steps_;
    std::size_t at_ = 0;
};

} // namespace ledgehound
