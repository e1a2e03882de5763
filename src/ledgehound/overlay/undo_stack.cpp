#include <ledgehound/overlay/undo_stack.hpp>

namespace ledgehound {

void UndoStack::settle(const Edition& present) {
    if (steps_[at_] == present) return;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(++at_), steps_.end());
    steps_.push_back(present);
}

std::optional<Edition> UndoStack::undo(const Edition& present) {
    settle(present);
    if (at_ == 0) return std::nullopt;
    return steps_[--at_];
}

std::optional<Edition> UndoStack::redo(const Edition& present) {
    if (!canRedo(present)) return std::nullopt;
    return steps_[++at_];
}

void UndoStack::moveTo(const RoomDef& room) {
    std::vector<Edition> moved;
    std::size_t at = 0;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        Edition step{steps_[index].data(), room, moved.empty() ? &steps_[index] : &moved.back()};
        if (moved.empty() || step != moved.back()) moved.push_back(std::move(step));
        if (index == at_) at = moved.size() - 1;
    }
    steps_ = std::move(moved);
    at_ = at;
}

} // namespace ledgehound
