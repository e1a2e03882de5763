#pragma once

#include <ledgehound/editor/content_draft.hpp>
#include <ledgehound/editor/playback_clock.hpp>
#include <ledgehound/editor/recording_playback.hpp>
#include <ledgehound/editor/undo_stack.hpp>

namespace ledgehound {

/// A running game that can be paused, rewound and edited. It connects the history to the clock, the playback, the
/// draft and the undo stack.
///
/// Edits are independent of time: rewinding shows the run as it was, and undoes no edit. The latest edits are applied
/// at the tick from which the run continues.
class EditorSession {
public:
    /// `setup` must have passed `check`.
    EditorSession(const Content& content, const Setup& setup);

    /// Changes made directly, not through `apply` or `step`, are not recorded.
    Simulation& simulation() { return history_.simulation(); }
    const Simulation& simulation() const { return history_.simulation(); }
    const History& history() const { return history_; }

    /// These continue from the shown tick with the latest edits, and discard the later ticks.
    void apply(const Command& command);
    std::span<const Event> step(Buttons held);

    /// See `PlaybackClock`.
    bool paused() const { return clock_.paused(); }
    void setPaused(bool paused) { clock_.setPaused(paused); }
    double speed() const { return clock_.speed(); }
    void setSpeed(double speed) { clock_.setSpeed(speed); }
    double timeScale() const { return clock_.timeScale(); }
    void requestStep() { clock_.requestStep(); }
    int takeRequestedSteps() { return clock_.takeRequestedSteps(); }

    /// Pauses, and shows a tick as it was.
    void seek(Tick tick);
    /// Increases with each seek, so that code that follows the run can detect the jump.
    int seekCount() const { return seekCount_; }
    /// Continues with the recorded input, until it ends or the user presses a button.
    void startInputReplay();
    bool isReplayingInput() const { return recordingPlayback_.has_value(); }
    /// Plays a recording from its start, with its own edits. An edit, a command or a button takes over from it.
    void playRecording(const Recording& recording);
    /// The recording given to `playRecording`, or null once the user has taken over.
    const Recording* playbackRecording() const {
        return recordingPlayback_ && recordingPlayback_->usesRecordedEdits() ? &recordingPlayback_->recording()
                                                                             : nullptr;
    }
    /// Whether the latest edits differ from what the shown tick was recorded with.
    bool editsDifferFromRecording() const;

    /// Restarts the run, and keeps the committed edits.
    void reset();
    /// Later runs leave out the enemy of this kind that the setup spawns nearest to a place.
    void forgetSetupSpawnNear(std::string_view enemyId, Vec2 place);
    /// Starts a run in another room. A later reset keeps what the player brought, and restores the room.
    void enterRoom(const Content& content, Setup setup);
    /// Increases with each new run, so that code that remembers the run can clear its state.
    int resetCount() const { return resetCount_; }
    /// The runs that a reset or a room change has ended since the last call. Empty without `enableKeepingFinishedRuns`.
    std::vector<Recording> takeFinishedRuns();
    void enableKeepingFinishedRuns() { keepsFinishedRuns_ = true; }

    /// See `ContentDraft`. A commit also applies the content to the run, which shows it until a seek.
    Data& draft() { return draft_.data(); }
    const Data& draft() const { return draft_.data(); }
    RoomDef& roomDraft() { return draft_.room(); }
    std::vector<CommittedValueEdit>
    commit(ContentDraft::InheritancePropagation children = ContentDraft::InheritancePropagation::Propagate);
    void setInheritance(const EnemyInheritance& inheritance) { draft_.setInheritance(inheritance); }
    void discardInvalidEdits() { draft_.discardInvalidEdits(); }
    bool hasInvalidEdits() const {
        return std::ranges::count(problems(), Severity::Error, &ValidationProblem::severity) > 0;
    }
    /// Commits the draft as an undo step of its own.
    void commitUndoStep(std::string_view name = {}) {
        commit();
        undoStack_.endUndoStep(currentUndoStep(), name);
    }
    std::span<const ValidationProblem> problems() const { return draft_.problems(); }
    const Content& committedContent() const { return draft_.committed(); }
    const ContentVersion& contentVersion() const { return draft_.version(); }
    int revision() const { return draft_.revision(); }

    /// Makes everything that was committed or refused since the last call one undo step.
    void endUndoStep() { undoStack_.endUndoStep(currentUndoStep()); }
    bool canUndo() const { return undoStack_.canUndo(currentUndoStep()); }
    bool canRedo() const { return undoStack_.canRedo(currentUndoStep()); }
    void undo();
    void redo();
    const UndoStack& undoStack() const { return undoStack_; }
    /// Undoes or redoes up to one of its steps.
    void goToUndoStep(std::size_t index);
    /// Forgets the steps, when the values in them no longer belong to the files that are open.
    void clearUndoSteps() { undoStack_ = UndoStack{currentUndoStep()}; }

private:
    UndoStack::Step currentUndoStep() const;
    void restoreUndoStep(const UndoStack::Step& step);
    std::span<const Event> stepPlayback();
    void copyRecordedEditsToDraft();
    /// Records the latest edits in the run.
    void applyEditsToRun();
    void startRun(const Content& content, const Setup& setup);

    Content originalContent_;
    Setup setup_;
    History history_;
    PlaybackClock clock_;
    std::optional<RecordingPlayback> recordingPlayback_;
    ContentDraft draft_;
    UndoStack undoStack_;

    std::vector<Recording> finishedRuns_;
    bool keepsFinishedRuns_ = false;
    int seekCount_ = 0;
    int resetCount_ = 0;
};

} // namespace ledgehound
