#pragma once

#include <ledgehound/sim/history/content_version.hpp>

namespace ledgehound {

/// The content versions that undo and redo move between. Each call takes the current one.
class UndoStack {
public:
    struct Step {
        ContentVersion committed;
        /// The same, with the values that were refused.
        ContentVersion draft;

        bool operator==(const Step&) const = default;
    };

    explicit UndoStack(Step first) : steps_{std::move(first)}, names_{"Start"} {}

    /// Makes `current` a step, if it is not one. With no name, it is named after what it changed.
    void endUndoStep(const Step& current, std::string_view name = {});
    bool canUndo(const Step& current) const { return currentIndex_ > 0 || steps_[currentIndex_] != current; }
    bool canRedo(const Step& current) const {
        return currentIndex_ + 1 < steps_.size() && steps_[currentIndex_] == current;
    }
    /// The step to restore, or nothing at the end of the stack.
    std::optional<Step> undo(const Step& current);
    std::optional<Step> redo(const Step& current);
    /// What each step did, from the oldest. The first stands for the start.
    std::span<const std::string> names() const { return names_; }
    std::size_t currentIndex() const { return currentIndex_; }
    /// In another room, only the steps that changed the data still mean anything. Those that lack an enemy of the room
    /// that is left are dropped too.
    void rebaseStepsOntoRoom(const RoomDef& room);

private:
    std::vector<Step> steps_;
    std::vector<std::string> names_;
    std::size_t currentIndex_ = 0;
};

} // namespace ledgehound
