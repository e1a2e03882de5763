#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/editor/undo_stack.hpp>

#include <cctype>

namespace ledgehound {

void UndoStack::endUndoStep(const Step& current, std::string_view name) {
    if (steps_[currentIndex_] == current) return;
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(++currentIndex_), steps_.end());
    names_.resize(currentIndex_);
    names_.push_back(name.empty() ? describeEdit(steps_.back().draft, current.draft) : std::string{name});
    names_.back().front() = static_cast<char>(std::toupper(static_cast<unsigned char>(names_.back().front())));
    steps_.push_back(current);
}

std::optional<UndoStack::Step> UndoStack::undo(const Step& current) {
    endUndoStep(current);
    if (currentIndex_ == 0) return std::nullopt;
    return steps_[--currentIndex_];
}

std::optional<UndoStack::Step> UndoStack::redo(const Step& current) {
    if (!canRedo(current)) return std::nullopt;
    return steps_[++currentIndex_];
}

void UndoStack::rebaseStepsOntoRoom(const RoomDef& room) {
    std::vector<Step> moved;
    std::vector<std::string> names;
    std::size_t at = 0;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const Step& old = steps_[index];
        const auto lacksKindOf = [&](const EnemyPlacement& actor) {
            return !old.committed.data().findEnemy(actor.id).valid();
        };
        if (index != currentIndex_ && std::ranges::any_of(steps_[currentIndex_].committed.room().actors, lacksKindOf))
            continue;
        const ContentVersion committed{old.committed.data(), room, &(moved.empty() ? old : moved.back()).committed};
        Step step{committed, {old.draft.data(), room, &committed}};
        if (moved.empty() || step != moved.back()) {
            moved.push_back(std::move(step));
            names.push_back(names_[index]);
        }
        if (index == currentIndex_) at = moved.size() - 1;
    }
    steps_ = std::move(moved);
    names_ = std::move(names);
    currentIndex_ = at;
}

} // namespace ledgehound
