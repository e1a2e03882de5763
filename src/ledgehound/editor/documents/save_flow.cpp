#include <ledgehound/core/log.hpp>
#include <ledgehound/editor/documents/change_text.hpp>
#include <ledgehound/editor/documents/save_flow.hpp>

#include <fmt/format.h>

#include <utility>

namespace ledgehound {

bool SaveFlow::requestQuit() {
    autosave_.write();
    if (documentSync_) documentSync_->syncFromSession();
    quitting_ = !documentSync_ || documentSync_->unsavedCount() == 0 || dialog_ == Dialog::Quit;
    if (!quitting_) openDialog(Dialog::Quit);
    return quitting_;
}

void SaveFlow::discardAndQuit() {
    autosave_.discard();
    quitting_ = true;
}

void SaveFlow::openDialog(Dialog dialog) {
    if (dialog_ == Dialog::None) wasPausedBeforeDialog_ = session_.paused();
    session_.setPaused(true);
    if (dialog == Dialog::ChooseFolder && dialogFields_.folder.empty()) dialogFields_.folder = suggestFolder_();
    suspendedDialog_ = std::exchange(dialog_, dialog);
    lastSaveErrors_.clear();
}

void SaveFlow::closeDialog() {
    if (std::exchange(dialog_, Dialog::None) != Dialog::None) session_.setPaused(wasPausedBeforeDialog_);
}

void SaveFlow::confirmDialog() {
    if (dialog_ == Dialog::ChooseFolder && documentSync_) {
        Diagnostics diagnostics;
        if (!documentSync_->addFolder(dialogFields_.folder, diagnostics)) return showSaveErrors(diagnostics);
        logInfo(fmt::format("start with --data \"{}\" to play with what is saved there", dialogFields_.folder));
        if (suspendedDialog_ == Dialog::None) closeDialog();
        dialog_ = suspendedDialog_;
    }
    dialog_ == Dialog::SaveAs ? saveAs() : save();
}

void SaveFlow::save() {
    if (!documentSync_) return;
    // Include the value that is still being typed.
    session_.commit();
    documentSync_->syncFromSession();
    if (documentSync_->needsSaveFolder()) return openDialog(Dialog::ChooseFolder);
    Diagnostics diagnostics;
    const auto files = documentSync_->save(diagnostics);
    if (!files) return showSaveErrors(diagnostics);
    logDiagnosticsAsWarnings(diagnostics);
    lastSaveErrors_.clear();
    std::vector<std::string> saved;
    for (const std::filesystem::path& file : *files) saved.push_back(file.filename().string());
    toast_.show(saved.empty() ? "Nothing to save" : fmt::format("Saved {}", fmt::join(saved, ", ")));
    autosave_.write();
    quitting_ = dialog_ == Dialog::Quit;
}

void SaveFlow::openSaveAsDialog(std::string enemy) {
    if (!documentSync_) return;
    dialogFields_.originalEnemyId = std::move(enemy);
    int number = 2;
    while (session_.committedContent()
               .data()
               .findEnemy(fmt::format("{}_{}", dialogFields_.originalEnemyId, number))
               .valid())
        ++number;
    dialogFields_.newEnemyId = fmt::format("{}_{}", dialogFields_.originalEnemyId, number);
    openDialog(Dialog::SaveAs);
}

void SaveFlow::saveAs() {
    const ArchetypeId kind = session_.committedContent().data().findEnemy(dialogFields_.originalEnemyId);
    if (!documentSync_ || !kind.valid()) return closeDialog();
    if (documentSync_->validateEnemyId(dialogFields_.newEnemyId)) return;
    if (!documentSync_->hasSaveFolder()) return openDialog(Dialog::ChooseFolder);
    Diagnostics diagnostics;
    const auto file = documentSync_->saveAs(kind, dialogFields_.newEnemyId, diagnostics);
    if (!file) return showSaveErrors(diagnostics);
    if (dialogFields_.revertOriginalEnemy)
        documentSync_->revert(
            {DataChange::Kind::Replaced, dialogFields_.originalEnemyId, dialogFields_.originalEnemyId});
    createdEnemyId_ = dialogFields_.newEnemyId;
    lastSaveErrors_.clear();
    toast_.show(fmt::format("Saved {}", file->filename().string()));
    closeDialog();
}

std::optional<std::string> SaveFlow::takeNewEnemyId() { return std::exchange(createdEnemyId_, std::nullopt); }

void SaveFlow::showSaveErrors(const Diagnostics& diagnostics) {
    logDiagnosticsAsWarnings(diagnostics);
    lastSaveErrors_.clear();
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity == Severity::Error) lastSaveErrors_.push_back(formatShortDiagnostic(diagnostic));
}

} // namespace ledgehound
