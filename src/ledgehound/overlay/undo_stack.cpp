#include <ledgehound/overlay/undo_stack.hpp>

namespace ledgehound {

void UndoStack::settle(const Step& present) {
    if (steps_[at_] == present) return;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(++at_), steps_.end());
    steps_.push_back(present);
}

std::optional<UndoStack::Step> UndoStack::undo(const Step& present) {
    settle(present);
    if (at_ == 0) return std::nullopt;
    return steps_[--at_];
}

std::optional<UndoStack::Step> UndoStack::redo(const Step& present) {
    if (!canRedo(present)) return std::nullopt;
    return steps_[++at_];
}

void UndoStack::moveTo(const RoomDef& room) {
    std::vector<Step> moved;
    std::size_t at = 0;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const Step& old = steps_[index];
        const Edition committed{old.committed.data(), room, &(moved.empty() ? old : moved.back()).committed};
        Step step{committed, {old.draft.data(), room, &committed}};
        if (moved.empty() || step != moved.back()) moved.push_back(std::move(step));
        if (index == at_) at = moved.size() - 1;
    }
    steps_ = std::move(moved);
    at_ = at;
}

} // namespace ledgehound
