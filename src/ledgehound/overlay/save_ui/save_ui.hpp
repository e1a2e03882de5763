#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/editor/documents/save_flow.hpp>

union SDL_Event;

namespace ledgehound {

/// The keys, menus, notices and dialogs for saving, reloading and recovery. Until `attach`, it has only undo and redo.
class SaveUi {
public:
    /// Recovery files are kept in `stateFolder`. Without one, as in a --frames run, it watches no files and writes no
    /// recovery file.
    SaveUi(EditorSession& session, std::optional<std::filesystem::path> stateFolder);

    /// Call at the start and right after each `EditorSession::enterRoom`. Call `beforeRoomChange` right before that.
    void attach(const ProjectPaths& paths);
    void beforeRoomChange();
    /// Call once a frame, also while the overlay is hidden.
    void update(double wallSeconds);
    /// Takes Ctrl+S, Ctrl+Z, Ctrl+Y and the keys of its dialogs. Give it events first; true if it has used one.
    bool handleEvent(const SDL_Event& event);

    /// Inside a menu, each with a button that reverts it.
    void drawUnsavedChanges();
    /// Inside a menu bar.
    void drawHeroMenu();
    /// At the right end of a menu bar.
    void drawStatus() const;
    bool hasNotices() const;
    bool dialogIsOpen() const { return saveFlow_.dialog() != SaveFlow::Dialog::None; }
    void drawNotices(const Box& viewport);

    /// See `SaveFlow`.
    bool requestQuit() { return saveFlow_.requestQuit(); }
    bool quitting() const { return saveFlow_.quitting(); }
    void discardAndQuit() { saveFlow_.discardAndQuit(); }
    void save() { saveFlow_.save(); }
    void openSaveAsDialog(std::string enemy) { saveFlow_.openSaveAsDialog(std::move(enemy)); }
    std::optional<std::string> takeNewEnemyId() { return saveFlow_.takeNewEnemyId(); }

    /// See `Autosave`.
    bool hasRecoveryOffer() const { return autosave_.recoverableEdits().has_value(); }
    void answerRecoveryOffer(bool restore) { autosave_.answerRecoveryOffer(restore); }

    bool takeAssetsChanged() { return documentSync_ && documentSync_->takeAssetsChanged(); }
    /// Null until it is attached.
    DocumentSync* documentSync() { return documentSync_ ? &*documentSync_ : nullptr; }

private:
    void drawDialog();
    void drawErrors();
    void drawConflicts();
    void drawRecoveryOffer();

    EditorSession& session_;
    std::optional<std::filesystem::path> recoveryFolder_;
    std::optional<DocumentSync> documentSync_;
    double nextFilePollTime_ = 0;
    /// Declared in this order because `autosave_` uses `documentSync_` and `toast_` in its destructor.
    Toast toast_;
    Autosave autosave_;
    SaveFlow saveFlow_;
};

} // namespace ledgehound
