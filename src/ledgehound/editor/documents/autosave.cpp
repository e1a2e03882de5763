#include <ledgehound/editor/documents/autosave.hpp>
#include <ledgehound/editor/documents/change_text.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// In seconds. A drag edits in every frame, and each write waits for the disk.
constexpr double autosaveDelaySeconds = 0.5;

} // namespace

void Autosave::start(DocumentSync& documentSync, const std::filesystem::path& stateFolder, const DataOptions& options) {
    documentSync_ = &documentSync;
    recoverySlot_ = RecoverySlot::create(stateFolder, options);
    findRecoveryOffer();
}

void Autosave::update(double wallSeconds) {
    if (!documentSync_) return;
    const WrittenState state{session_.revision(), documentSync_->unsavedCount(),
                             session_.hasInvalidEdits() ? diffData(session_.committedContent().data(), session_.draft())
                                                        : std::vector<DataChange>{}};
    if (std::exchange(writtenState_, state) != state && !nextWriteTimeSeconds_)
        nextWriteTimeSeconds_ = wallSeconds + autosaveDelaySeconds;
    if (nextWriteTimeSeconds_ && wallSeconds >= *nextWriteTimeSeconds_) write();
}

bool Autosave::write() {
    nextWriteTimeSeconds_.reset();
    if (!recoverySlot_) return false;
    documentSync_->syncFromSession();
    if (documentSync_->unsavedCount() == 0 && !session_.hasInvalidEdits()) {
        recoverySlot_->clear();
        return true;
    }
    Diagnostics diagnostics;
    if (recoverySlot_->store(formatRecoveryFile(documentSync_->unsavedEdits()), diagnostics)) return true;
    logDiagnosticsAsWarnings(diagnostics);
    toast_.show("These edits would not survive a crash: the log says why");
    return false;
}

void Autosave::discard() {
    if (recoverySlot_) recoverySlot_->clear();
    recoverySlot_.reset();
}

void Autosave::answerRecoveryOffer(bool restore) {
    if (!recoverableEdits_ || !recoverableEditsSlot_) return;
    if (restore) documentSync_->restore(*recoverableEdits_);
    // Delete the old recovery file only after the new one is written.
    if (restore && !write()) return recoverableEdits_.reset();
    recoverableEditsSlot_->clear();
    findRecoveryOffer();
}

void Autosave::findRecoveryOffer() {
    recoverableEdits_.reset();
    recoverableEditsSlot_.reset();
    if (!recoverySlot_) return;
    for (RecoverySlot& slot : recoverySlot_->findOrphans()) {
        // Keep an unreadable file: the release that wrote it can still read it.
        Diagnostics diagnostics;
        recoverableEdits_ = readRecoveryFile(slot.file(), documentSync_->data().onDiskData(), diagnostics);
        logDiagnosticsAsWarnings(diagnostics);
        if (!recoverableEdits_) continue;
        recoverableEditsSlot_ = std::move(slot);
        return;
    }
}

} // namespace ledgehound
