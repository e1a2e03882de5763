#pragma once

#include <ledgehound/overlay/editor_context.hpp>
#include <ledgehound/overlay/properties/name_field.hpp>
#include <ledgehound/overlay/properties/reference_picker.hpp>

#include <map>

namespace ledgehound {

struct OverlaySettings;
struct PropertyGrid;

/// A widget for every value of what is selected, made from its `describe` table, and the draft's errors and warnings.
class TuningPanel {
public:
    void draw(const Box& area, const EditorContext& context, OverlaySettings& settings);
    /// Finishes the current edit: commits it as one undo step, and logs the final values.
    void endUndoStep(EditorSession& session);
    /// Commits and logs a change that other code has made to the draft.
    void commitExternalEdit(EditorSession& session) {
        hasUncommittedEdit_ = true;
        endUndoStep(session);
    }

private:
    void drawKeys(const EditorContext& context);
    void drawSelectedPart(PropertyGrid& grid, const FieldTable& table, const EditorContext& context);
    void drawTreeNode(PropertyGrid& grid, TreeDef& tree, std::size_t node);
    void applyListEdit(PropertyGrid& grid, const EditorContext& context);
    void drawProblems(EditorSession& session);
    void commit(EditorSession& session);

    ReferencePicker picker_;
    NameField nameField_;

    /// While the room is selected: a copy of it, since a room that has an error is not committed at all.
    std::optional<RoomDef> editedRoom_;
    int editedRoomRevision_ = 0;
    std::optional<std::string> roomError_;

    /// The draft has an uncommitted change. Text is not committed while it is typed, so typing 12 never applies 1.
    bool hasUncommittedEdit_ = false;
    bool undoStepOpen_ = false;
    /// By path. A drag makes an edit each frame, and only its last is logged.
    std::map<std::string, std::string> unloggedEdits_;
};

} // namespace ledgehound
