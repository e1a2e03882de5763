#pragma once

#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/editor/stage_preview.hpp>
#include <ledgehound/overlay/dialogs/prompt_dialog.hpp>

namespace ledgehound {

struct EvidenceReplay;

/// What every panel works on. It may be copied and kept, for as long as the overlay and the session last.
struct EditorContext {
    EditorSession& session;
    EditorSelection& selection;
    /// What the stage shows in place of the run, if anything.
    std::optional<StagePreview>& preview;
    PromptDialog& prompt;
    /// Null for a replay, which has no files.
    DocumentSync* documentSync = nullptr;

    /// Call after anything that can add or remove an enemy or a tree, undo, reload or seek.
    void remapSelection() const;
    /// Commits the draft as one undo step, and logs `done`. Does nothing if that is empty.
    void finishEdit(const std::string& done) const;

    /// The kind that is tuned, or else the one that was last inspected. Empty if there is none.
    std::string selectedEnemyId() const;
    /// Tunes a kind, and inspects one of it if the room has any.
    void selectEnemy(std::string_view enemyId, std::string item = {}) const;
    void selectTree(std::string_view treeId, std::string node = {}) const;
    void watch(const EvidenceReplay& replay) const;
    bool isOnStage(StagePreview::Subject subject) const { return preview && preview->subject() == subject; }
};

} // namespace ledgehound
