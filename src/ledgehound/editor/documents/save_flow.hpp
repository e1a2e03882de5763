#pragma once

#include <ledgehound/editor/documents/autosave.hpp>

namespace ledgehound {

/// The steps of saving and quitting: which dialog is open, what was typed into it, and what each answer does. The game
/// is paused while a dialog is open. It draws nothing, and saves nothing until `attach`.
class SaveFlow {
public:
    enum class Dialog : std::uint8_t { None, Quit, SaveAs, ChooseFolder };
    /// The values that the dialogs edit.
    struct DialogFields {
        std::string originalEnemyId;
        std::string newEnemyId;
        bool revertOriginalEnemy = true;
        std::string folder;
    };
    using SuggestFolderFunction = std::string (*)();

    /// The references, and that of `attach`, must outlive it.
    SaveFlow(EditorSession& session, Autosave& autosave, Toast& toast, SuggestFolderFunction suggestFolder)
        : session_(session), autosave_(autosave), toast_(toast), suggestFolder_(suggestFolder) {}
    void attach(DocumentSync& documentSync) { documentSync_ = &documentSync; }

    void save();
    /// Asks for an id, and writes a copy of the enemy under it.
    void openSaveAsDialog(std::string enemy);
    /// The id of the enemy that has been created since the last call.
    std::optional<std::string> takeNewEnemyId();
    /// Why the last save failed.
    std::span<const std::string> errors() const { return lastSaveErrors_; }
    void clearErrors() { lastSaveErrors_.clear(); }

    /// True if nothing is unsaved. Otherwise it opens a dialog, and `quitting` gives the answer. A second request while
    /// that dialog is open quits, and leaves the edits for the next start.
    bool requestQuit();
    void discardAndQuit();
    bool quitting() const { return quitting_; }

    Dialog dialog() const { return dialog_; }
    DialogFields& dialogFields() { return dialogFields_; }
    void confirmDialog();
    void closeDialog();

private:
    void openDialog(Dialog dialog);
    void saveAs();
    void showSaveErrors(const Diagnostics& diagnostics);

    EditorSession& session_;
    Autosave& autosave_;
    Toast& toast_;
    SuggestFolderFunction suggestFolder_;
    DocumentSync* documentSync_ = nullptr;

    Dialog dialog_ = Dialog::None;
    /// The dialog whose save is waiting for a folder.
    Dialog suspendedDialog_ = Dialog::None;
    DialogFields dialogFields_;
    bool wasPausedBeforeDialog_ = false;
    bool quitting_ = false;
    std::optional<std::string> createdEnemyId_;
    std::vector<std::string> lastSaveErrors_;
};

} // namespace ledgehound
