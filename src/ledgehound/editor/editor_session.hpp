#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/editor/enemy_inheritance.hpp>
#include <ledgehound/editor/undo_stack.hpp>
#include <ledgehound/sim/history.hpp>

namespace ledgehound {

/// A value that has been put in force, as --set writes it.
struct AppliedEdit {
    std::string path;
    std::string value;

    bool operator==(const AppliedEdit&) const = default;
};

/// The run on the workbench: its clock, its past and its live edits. It knows no window.
///
/// Edits are apart from time: winding back shows the run as it was, and takes back no edit. They are put in force
/// wherever the run goes on from.
class EditorSession {
public:
    /// `setup` must have passed `check`.
    EditorSession(const Content& content, const Setup& setup);

    /// What is done straight to it, and not through `apply` and `step`, is not recorded.
    Simulation& simulation() { return history_.simulation(); }
    const Simulation& simulation() const { return history_.simulation(); }
    const History& history() const { return history_; }

    /// These go on from the tick that is shown, with the latest edits, and forget what had come after it.
    void apply(const Command& command);
    std::span<const Event> step(Buttons held);

    bool paused() const { return paused_; }
    void setPaused(bool paused) { paused_ = paused; }
    /// Game seconds for each real second, while it is not paused.
    double speed() const { return speed_; }
    void setSpeed(double speed);
    /// What the loop multiplies real time by: the speed, or 0 while paused.
    double timeScale() const { return paused_ ? 0 : speed_; }
    /// Pauses, and asks the loop for one tick.
    void requestStep();
    /// How many single ticks have been asked for since the last call. The loop runs them, with the buttons held.
    int takeRequestedSteps();

    /// Pauses, and shows a tick as it was.
    void seek(Tick tick);
    /// How often time has jumped, so that what trails the run can catch up.
    int seekCount() const { return seekCount_; }
    /// Runs on with the input that was recorded from here, until that ends or a person presses a button.
    void rerun();
    bool isRerunning() const { return playback_.has_value(); }
    /// Plays a recording from its start, with its own edits. An edit, a command or a button takes over from it.
    void playRecording(const Recording& recording);
    /// Null unless it is being watched.
    const Recording* playbackRecording() const { return playingRecording_ && playback_ ? &*playback_ : nullptr; }
    /// Whether the latest edits differ from what the shown tick was recorded with.
    bool editsDifferFromRecording() const;

    /// Starts the run again, with the edits that are in force.
    void reset();
    /// Starts a run in another room. A reset then keeps what the player brought, and renews the room.
    void enterRoom(const Content& content, Setup setup);
    /// How often it has been reset, so that whatever remembers the run knows when to forget it.
    int resetCount() const { return resetCount_; }
    /// The runs that a reset or another room has ended since the last call, if `keepFinishedRuns` has asked for them.
    std::vector<Recording> takeFinishedRuns();
    void keepFinishedRuns() { keepsFinishedRuns_ = true; }

    /// The data and the room as the designer has typed them, good or not. Change anything, then call `commit`.
    Data& draft() { return draft_; }
    RoomDef& roomDraft() { return roomDraft_; }
    /// Whether enemies that extend an edited one take its new values.
    enum class InheritMode : std::uint8_t { Propagate, KeepDraft };
    /// Puts the room and each valid change of the data in force at once. The others keep their last good values.
    /// Returns the values that changed, apart from inherited ones.
    std::vector<AppliedEdit> commit(InheritMode children = InheritMode::Propagate);
    void setInheritance(const EnemyInheritance& inheritance) { inheritance_ = inheritance; }
    /// Drops the changes that `commit` refused.
    void discardInvalidEdits();
    /// The draft's errors and warnings.
    std::span<const ValidationProblem> problems() const { return problems_; }
    /// What has been committed. It is in force unless an earlier tick is shown.
    const Content& committedContent() const { return committedContent_; }
    const ContentVersion& contentVersion() const { return contentVersion_; }
    /// Goes up whenever `committedContent` changes.
    int revision() const { return revision_; }

    /// Ends a gesture: all that was committed or refused since the last call is one step for `undo`.
    void endUndoStep() { undoStack_.endUndoStep(currentUndoStep()); }
    bool canUndo() const { return undoStack_.canUndo(currentUndoStep()); }
    bool canRedo() const { return undoStack_.canRedo(currentUndoStep()); }
    void undo();
    void redo();

    static constexpr Range speedRange{0.05, 2};

private:
    void setCommittedContent(const Content& content);
    void adoptContent(const Content& content);
    /// Hands accepted changes down to the children, in the draft too.
    Data propagateToChildren(const Data& accepted, std::vector<DataChange> changes);
    void trackOverrides(const Data& before, const Data& after);
    UndoStack::Step currentUndoStep() const;
    void restoreUndoStep(const UndoStack::Step& step);
    std::span<const Event> stepPlayback();
    void adoptPlaybackEdits();
    void stopPlayback();
    /// Makes the latest edits part of the run.
    void applyEditsToRun();
    void startRun(const Content& content, const Setup& setup);

    Content originalContent_;
    Setup setup_;
    History history_;
    /// Whose input is being played again.
    std::optional<Recording> playback_;
    bool playingRecording_ = false;
    std::vector<Recording> finishedRuns_;
    bool keepsFinishedRuns_ = false;

    Data draft_;
    RoomDef roomDraft_;
    std::vector<ValidationProblem> problems_;
    Content committedContent_;
    ContentVersion contentVersion_;
    UndoStack undoStack_;
    EnemyInheritance inheritance_;
    /// Where a child has a value of its own. It keeps that even when its parent passes through the same value.
    std::vector<DataChange> overrides_;

    bool paused_ = false;
    double speed_ = 1;
    int requestedSteps_ = 0;
    int seekCount_ = 0;
    int resetCount_ = 0;
    int revision_ = 0;
};

} // namespace ledgehound
