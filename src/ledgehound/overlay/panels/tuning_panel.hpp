#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/selection.hpp>

#include <map>

namespace ledgehound {

class SaveUi;
struct PropertyGrid;

/// A widget for every value of one owner, made from its `describe` table, and the draft's errors and warnings.
class TuningPanel {
public:
    /// With `saveUi`, changed values are marked and can be reverted, and an enemy can be saved as a new one.
    void draw(const Box& area, EditorSession& session, EditorSelection& selection, SaveUi* saveUi = nullptr);
    /// Finishes the current edit: commits it as one undo step, and logs the final values.
    void endUndoStep(EditorSession& session);
    /// Commits and logs a change that other code has made to the draft.
    void commitExternalEdit(EditorSession& session) {
        hasUncommittedEdit_ = true;
        endUndoStep(session);
    }

private:
    void commit(EditorSession& session);

    std::string searchText_;
    /// The draft has an uncommitted change. Text is not committed while it is typed, so typing 12 never applies 1.
    bool hasUncommittedEdit_ = false;
    bool undoStepOpen_ = false;
    /// The path of an ability that has just been added, to scroll to.
    std::string scrollToPath_;
    /// By path. A drag makes an edit each frame, and only its last is logged.
    std::map<std::string, std::string> unloggedEdits_;
};

} // namespace ledgehound
