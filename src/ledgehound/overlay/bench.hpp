#pragma once

#include <ledgehound/defs/validate.hpp>
#include <ledgehound/overlay/inheritance.hpp>
#include <ledgehound/overlay/undo_stack.hpp>
#include <ledgehound/sim/history.hpp>

namespace ledgehound {

/// A value that has been put in force, as --set writes it.
struct Edit {
    std::string path;
    std::string value;

    bool operator==(const Edit&) const = default;
};

/// The run on the workbench: its clock, its past and its live edits. It knows no window.
///
/// Edits are apart from time: winding back shows the run as it was, and takes back no edit. They are put in force
/// wherever the run goes on from.
class Bench {
public:
    /// `setup` must have passed `check`.
    Bench(const Content& content, const Setup& setup);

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
    int takeSteps();

    /// Pauses, and shows a tick as it was.
    void seek(Tick tick);
    /// How often time has jumped, so that what trails the run can catch up.
    int seeks() const { return seeks_; }
    /// Runs on with the input that was recorded from here, until that ends or a person presses a button.
    void rerun();
    bool rerunning() const { return script_.has_value(); }
    /// Plays a recording from its start, with its own edits. An edit, a command or a button takes over from it.
    void watch(const Recording& recording);
    /// Null unless it is being watched.
    const Recording* watched() const { return watching_ && script_ ? &*script_ : nullptr; }
    /// Whether the latest edits differ from what the shown tick was recorded with.
    bool departs() const;

    /// Starts the run again, with the edits that are in force.
    void reset();
    /// Starts a run in another room. A reset then keeps what the player brought, and renews the room.
    void enter(const Content& content, Setup setup);
    /// How often it has been reset, so that whatever remembers the run knows when to forget it.
    int resets() const { return resets_; }
    /// The runs that a reset or another room has ended since the last call, if `keepEnded` has asked for them.
    std::vector<Recording> takeEnded();
    void keepEnded() { keepsEnded_ = true; }

    /// The data and the room as the designer has typed them, good or not. Change anything, then call `commit`.
    Data& draft() { return draft_; }
    RoomDef& roomDraft() { return roomDraft_; }
    /// Whether enemies that extend an edited one take its new values.
    enum class Children : std::uint8_t { Follow, AsDrafted };
    /// Puts the room and each valid change of the data in force at once. The others keep their last good values.
    /// Returns the values that changed, apart from inherited ones.
    std::vector<Edit> commit(Children children = Children::Follow);
    void setInheritance(const Inheritance& inheritance) { inheritance_ = inheritance; }
    /// Drops the changes that `commit` refused.
    void discardRefused();
    /// The draft's errors and warnings.
    std::span<const Problem> problems() const { return problems_; }
    /// What has been committed. It is in force unless an earlier tick is shown.
    const Content& latest() const { return latest_; }
    const Edition& edition() const { return edition_; }
    /// Goes up whenever `latest` changes.
    int revision() const { return revision_; }

    /// Ends a gesture: all that was committed or refused since the last call is one step for `undo`.
    void settle() { undo_.settle(present()); }
    bool canUndo() const { return undo_.canUndo(present()); }
    bool canRedo() const { return undo_.canRedo(present()); }
    void undo();
    void redo();

    static constexpr Range speeds{0.05, 2};

private:
    void revise(const Content& content);
    void adopt(const Content& content);
    /// Hands accepted changes down to the children, in the draft too.
    Data withInherited(const Data& accepted, std::vector<DataChange> changes);
    void trackOverrides(const Data& before, const Data& after);
    UndoStack::Step present() const;
    void returnTo(const UndoStack::Step& step);
    std::span<const Event> stepScript();
    void followWatched();
    void stopScript();
    /// Makes the latest edits part of the run.
    void branch();
    void start(const Content& content, const Setup& setup);

    Content original_;
    Setup setup_;
    History history_;
    /// Whose input is being played again.
    std::optional<Recording> script_;
    bool watching_ = false;
    std::vector<Recording> ended_;
    bool keepsEnded_ = false;

    Data draft_;
    RoomDef roomDraft_;
    std::vector<Problem> problems_;
    Content latest_;
    Edition edition_;
    UndoStack undo_;
    Inheritance inheritance_;
    /// Where a child has a value of its own. It keeps that even when its parent passes through the same value.
    std::vector<DataChange> overrides_;

    bool paused_ = false;
    double speed_ = 1;
    int steps_ = 0;
    int seeks_ = 0;
    int resets_ = 0;
    int revision_ = 0;
};

} // namespace ledgehound
