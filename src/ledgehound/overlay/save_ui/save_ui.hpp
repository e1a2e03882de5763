#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/io/save/recovery_slot.hpp>

union SDL_Event;

namespace ledgehound {

/// Saving, reloading and recovering as the designer meets them: the menus, the keys, the notices and their timing.
/// Until it is attached it keeps nothing, and has only undo and redo.
class SaveUi {
public:
    /// Edits that outlive a crash are kept in `stateFolder`. Without one, as for a --frames run, it neither watches
    /// files nor leaves any of its own.
    SaveUi(EditorSession& session, std::optional<std::filesystem::path> stateFolder);
    /// Unsaved edits that were not discarded are left for the next start.
    ~SaveUi();
    SaveUi(const SaveUi&) = delete;
    SaveUi& operator=(const SaveUi&) = delete;

    /// Call at the start, and straight after each EditorSession::enter. Call `beforeRoomChange` straight before that.
    void attach(const ProjectPaths& paths);
    void beforeRoomChange();
    /// Call once a frame, also while the overlay is hidden.
    void update(double wallSeconds);
    /// Takes Ctrl+S, Ctrl+Z, Ctrl+Y and the keys of its dialogs. Give it events first; true if it has used one.
    bool handleEvent(const SDL_Event& event);

    /// Inside a menu bar, after the panels that have text boxes: File and Edit.
    void drawMenus();
    /// At the right end of a menu bar.
    void drawStatus() const;
    bool hasNotices() const;
    bool dialogIsOpen() const { return dialog_ != Dialog::None; }
    void drawNotices(const Box& viewport);

    /// True if nothing is unsaved. Otherwise it asks, and `quitting` gives the answer. Asked again meanwhile, it gives
    /// way and leaves the edits for the next start.
    bool requestQuit();
    bool quitting() const { return quitting_; }

    /// Whether the edits of an earlier run are on offer, and the answer: restore them, or else discard them.
    bool hasRecoveryOffer() const { return recoverableEdits_.has_value(); }
    void answerRecoveryOffer(bool restore);
    void discardAndQuit();

    void save();
    /// Asks for an id, and writes a copy of the enemy under it.
    void openSaveAsDialog(std::string enemy);
    /// The id of an enemy that has been made since the last call.
    std::optional<std::string> takeNewEnemyId();
    bool takeAssetsChanged() { return documentSync_ && documentSync_->takeAssetsChanged(); }
    /// Null until it is attached.
    DocumentSync* documentSync() { return documentSync_ ? &*documentSync_ : nullptr; }

private:
    enum class Dialog : std::uint8_t { None, Quit, SaveAs, ChooseFolder };

    void openDialog(Dialog dialog);
    void closeDialog();
    /// What Enter and a dialog's first button do.
    void confirmDialog();
    void saveAs();
    void showSaveErrors(const Diagnostics& diagnostics);
    void showToast(std::string message);
    /// False if there are edits and they could not be written.
    bool writeRecoveryFile();
    void findRecoveryFile();

    void drawChanges();
    void drawDialog();
    void drawErrors();
    void drawConflicts();
    void drawRecoveryOffer();

    EditorSession& session_;
    std::optional<std::filesystem::path> stateFolder_;
    std::optional<DocumentSync> documentSync_;
    double now_ = 0;
    double nextPollTime_ = 0;

    std::optional<RecoverySlot> recovery_;
    /// The session's revision and the count of unsaved changes that the recovery file reflects, or is about to.
    std::pair<int, std::size_t> recoveryVersion_;
    std::optional<double> nextRecoveryWriteTime_;
    /// What an earlier run left, and its edits.
    std::optional<RecoverySlot> orphanedRecovery_;
    std::optional<UnsavedEdits> recoverableEdits_;

    Dialog dialog_ = Dialog::None;
    /// The dialog whose save is waiting for a folder.
    Dialog suspendedDialog_ = Dialog::None;
    bool wasPaused_ = false;
    bool quitting_ = false;
    std::string originalEnemyId_;
    std::string newId_;
    bool revertsOriginal_ = true;
    std::optional<std::string> createdEnemyId_;
    std::string saveFolderInput_;

    /// Why the last save failed.
    std::vector<std::string> saveErrors_;
    std::string toastText_;
    double toastEndTime_ = 0;
};

} // namespace ledgehound
