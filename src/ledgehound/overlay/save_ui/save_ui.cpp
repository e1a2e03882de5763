#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/overlay/save_ui/save_ui.hpp>

#include <SDL.h>
#include <fmt/format.h>
#include <imgui.h>

#include <utility>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// In seconds. A change is loaded at the second poll that finds it.
constexpr double filePollInterval = 0.125;
/// A drag edits in every frame, and each write waits for the disk.
constexpr double recoveryDelay = 0.5;
constexpr double toastSeconds = 3;

std::string suggestSaveFolder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder{SDL_GetPrefPath("", "ledgehound"), SDL_free};
    return folder ? (fs::path{folder.get()} / "data").string() : "";
}

bool isTextInputActive() { return ImGui::GetCurrentContext() != nullptr && ImGui::GetIO().WantTextInput; }

} // namespace

SaveUi::SaveUi(EditorSession& session, std::optional<fs::path> stateFolder)
    : session_(session), stateFolder_(std::move(stateFolder)) {}

SaveUi::~SaveUi() { writeRecoveryFile(); }

void SaveUi::attach(const ProjectPaths& paths) {
    if (documentSync_) return documentSync_->enterRoom(paths);
    documentSync_.emplace(paths, session_);
    if (!stateFolder_) return;
    recovery_ = RecoverySlot::create(*stateFolder_, paths.options.data);
    findRecoveryFile();
}

void SaveUi::beforeRoomChange() {
    if (documentSync_) documentSync_->syncFromSession();
}

void SaveUi::update(double wallSeconds) {
    now_ = wallSeconds;
    if (!documentSync_) return;
    documentSync_->syncFromSession();
    if (!stateFolder_) return;
    if (now_ >= nextPollTime_) {
        nextPollTime_ = now_ + filePollInterval;
        documentSync_->poll();
    }
    const std::pair state{session_.revision(), documentSync_->unsavedCount()};
    if (std::exchange(recoveryVersion_, state) != state && !nextRecoveryWriteTime_)
        nextRecoveryWriteTime_ = now_ + recoveryDelay;
    if (nextRecoveryWriteTime_ && now_ >= *nextRecoveryWriteTime_) writeRecoveryFile();
}

bool SaveUi::writeRecoveryFile() {
    nextRecoveryWriteTime_.reset();
    if (!recovery_ || !documentSync_) return false;
    documentSync_->syncFromSession();
    if (documentSync_->unsavedCount() == 0) {
        recovery_->clear();
        return true;
    }
    Diagnostics diagnostics;
    if (recovery_->store(formatRecoveryFile(documentSync_->unsavedEdits()), diagnostics)) return true;
    logDiagnosticsAsWarnings(diagnostics);
    showToast("These edits would not survive a crash: the log says why");
    return false;
}

void SaveUi::answerRecoveryOffer(bool restore) {
    if (!recoverableEdits_ || !orphanedRecovery_ || !documentSync_) return;
    if (restore) documentSync_->restore(*recoverableEdits_);
    // Delete the old recovery file only after the new one is written.
    if (restore && !writeRecoveryFile()) return recoverableEdits_.reset();
    orphanedRecovery_->clear();
    findRecoveryFile();
}

void SaveUi::findRecoveryFile() {
    recoverableEdits_.reset();
    orphanedRecovery_.reset();
    if (!recovery_ || !documentSync_) return;
    for (RecoverySlot& slot : recovery_->findOrphans()) {
        // Keep an unreadable file: the release that wrote it can still read it.
        Diagnostics diagnostics;
        recoverableEdits_ = readRecoveryFile(slot.file(), documentSync_->data().onDisk(), diagnostics);
        logDiagnosticsAsWarnings(diagnostics);
        if (!recoverableEdits_) continue;
        orphanedRecovery_ = std::move(slot);
        return;
    }
}

bool SaveUi::handleEvent(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Keycode key = event.key.keysym.sym;
    // A text box may still have queued characters. The key is then queued behind them, and handled while drawing.
    if (isTextInputActive() && key != SDLK_ESCAPE) return false;
    if (dialog_ != Dialog::None) {
        if (key != SDLK_ESCAPE && key != SDLK_RETURN && key != SDLK_KP_ENTER) return false;
        if (event.key.repeat == 0) key == SDLK_ESCAPE ? closeDialog() : confirmDialog();
        return true;
    }
    if ((event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return false;
    if (key == SDLK_s) {
        if (event.key.repeat == 0) save();
        return true;
    }
    if (key != SDLK_z && key != SDLK_y) return false;
    key == SDLK_y || (event.key.keysym.mod & KMOD_SHIFT) != 0 ? session_.redo() : session_.undo();
    return true;
}

bool SaveUi::requestQuit() {
    writeRecoveryFile();
    beforeRoomChange();
    quitting_ = !documentSync_ || documentSync_->unsavedCount() == 0 || dialog_ == Dialog::Quit;
    if (!quitting_) openDialog(Dialog::Quit);
    return quitting_;
}

void SaveUi::discardAndQuit() {
    if (recovery_) recovery_->clear();
    recovery_.reset();
    quitting_ = true;
}

void SaveUi::openDialog(Dialog dialog) {
    if (dialog_ == Dialog::None) wasPaused_ = session_.paused();
    session_.setPaused(true);
    if (dialog == Dialog::ChooseFolder && saveFolderInput_.empty()) saveFolderInput_ = suggestSaveFolder();
    suspendedDialog_ = std::exchange(dialog_, dialog);
    saveErrors_.clear();
}

void SaveUi::closeDialog() {
    if (std::exchange(dialog_, Dialog::None) != Dialog::None) session_.setPaused(wasPaused_);
}

void SaveUi::confirmDialog() {
    if (dialog_ == Dialog::ChooseFolder && documentSync_) {
        Diagnostics diagnostics;
        if (!documentSync_->addFolder(saveFolderInput_, diagnostics)) return showSaveErrors(diagnostics);
        logInfo(fmt::format("start with --data \"{}\" to play with what is saved there", saveFolderInput_));
        if (suspendedDialog_ == Dialog::None) closeDialog();
        dialog_ = suspendedDialog_;
    }
    dialog_ == Dialog::SaveAs ? saveAs() : save();
}

void SaveUi::save() {
    if (!documentSync_) return;
    // Include the value that is still being typed.
    session_.commit();
    documentSync_->syncFromSession();
    if (documentSync_->needsSaveFolder()) return openDialog(Dialog::ChooseFolder);
    Diagnostics diagnostics;
    const auto files = documentSync_->save(diagnostics);
    if (!files) return showSaveErrors(diagnostics);
    logDiagnosticsAsWarnings(diagnostics);
    saveErrors_.clear();
    std::vector<std::string> saved;
    for (const fs::path& file : *files) saved.push_back(file.filename().string());
    showToast(saved.empty() ? "Nothing to save" : fmt::format("Saved {}", fmt::join(saved, ", ")));
    writeRecoveryFile();
    quitting_ = dialog_ == Dialog::Quit;
}

void SaveUi::openSaveAsDialog(std::string enemy) {
    if (!documentSync_) return;
    originalEnemyId_ = std::move(enemy);
    int number = 2;
    while (session_.committedContent().data().findEnemy(fmt::format("{}_{}", originalEnemyId_, number)).valid())
        ++number;
    newId_ = fmt::format("{}_{}", originalEnemyId_, number);
    openDialog(Dialog::SaveAs);
}

void SaveUi::saveAs() {
    const ArchetypeId kind = session_.committedContent().data().findEnemy(originalEnemyId_);
    if (!documentSync_ || !kind.valid()) return closeDialog();
    if (documentSync_->validateEnemyId(newId_)) return;
    if (!documentSync_->hasSaveFolder()) return openDialog(Dialog::ChooseFolder);
    Diagnostics diagnostics;
    const auto file = documentSync_->saveAs(kind, newId_, diagnostics);
    if (!file) return showSaveErrors(diagnostics);
    if (revertsOriginal_) documentSync_->revert({DataChange::Kind::Replaced, originalEnemyId_, originalEnemyId_});
    createdEnemyId_ = newId_;
    saveErrors_.clear();
    showToast(fmt::format("Saved {}", file->filename().string()));
    closeDialog();
}

std::optional<std::string> SaveUi::takeNewEnemyId() { return std::exchange(createdEnemyId_, std::nullopt); }

void SaveUi::showSaveErrors(const Diagnostics& diagnostics) {
    logDiagnosticsAsWarnings(diagnostics);
    saveErrors_.clear();
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity == Severity::Error) saveErrors_.push_back(formatShortDiagnostic(diagnostic));
}

void SaveUi::showToast(std::string message) {
    toastText_ = std::move(message);
    toastEndTime_ = now_ + toastSeconds;
}

} // namespace ledgehound
