#pragma once

#include <ledgehound/editor/documents/document_sync.hpp>
#include <ledgehound/editor/documents/toast.hpp>
#include <ledgehound/io/save/recovery_slot.hpp>

namespace ledgehound {

/// Keeps unsaved edits in a recovery file, so that they survive a crash, and offers those of earlier runs. It does
/// nothing until `start`.
class Autosave {
public:
    /// Both must outlive it. A failed write is reported through `toast`.
    Autosave(const EditorSession& session, Toast& toast) : session_(session), toast_(toast) {}
    /// Unsaved edits that were not discarded are left for the next start.
    ~Autosave() { write(); }
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// `documentSync` must outlive it.
    void start(DocumentSync& documentSync, const std::filesystem::path& stateFolder, const DataOptions& options);
    /// Call once a frame. Writes the file shortly after an edit.
    void update(double wallSeconds);
    /// Writes the file now. False if that failed, or if there is no file to write to.
    bool write();
    /// Deletes the file, and writes no more.
    void discard();

    /// The unsaved edits of an earlier run, if any are on offer.
    const std::optional<UnsavedEdits>& recoverableEdits() const { return recoverableEdits_; }
    /// Restores the offered edits or deletes them, then looks for the next offer.
    void answerRecoveryOffer(bool restore);
    /// Leaves the offered edits for the next start.
    void postponeRecoveryOffer() { recoverableEdits_.reset(); }

private:
    struct WrittenState {
        int revision = 0;
        std::size_t unsavedCount = 0;
        std::vector<DataChange> refusedChanges;

        bool operator==(const WrittenState&) const = default;
    };

    void findRecoveryOffer();

    const EditorSession& session_;
    Toast& toast_;
    DocumentSync* documentSync_ = nullptr;
    std::optional<RecoverySlot> recoverySlot_;
    /// What the file holds, or will after the next write.
    WrittenState writtenState_;
    std::optional<double> nextWriteTimeSeconds_;
    std::optional<RecoverySlot> recoverableEditsSlot_;
    std::optional<UnsavedEdits> recoverableEdits_;
};

} // namespace ledgehound
