#include <ledgehound/editor/editor_session.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// With full health, in a room whose enemies are all alive.
Setup withResetRoomAndHealth(Setup setup) {
    if (setup.carryOver)
        setup.carryOver =
            PlayerCarryOver{.wallet = setup.carryOver->wallet,
                            .shade = setup.carryOver->shade,
                            .room = {.collectedPickupPlaces = setup.carryOver->room.collectedPickupPlaces},
                            .grantedMoves = setup.carryOver->grantedMoves,
                            .extraHp = setup.carryOver->extraHp};
    return setup;
}

} // namespace

EditorSession::EditorSession(const Content& content, const Setup& setup)
    : originalContent_(content), setup_(withResetRoomAndHealth(setup)), history_(content, setup),
      draft_(content, history_.recording().start), undoStack_({draft_.version(), draft_.version()}) {}

void EditorSession::apply(const Command& command) {
    recordingPlayback_.reset();
    if (const auto* const swap = std::get_if<SwapContent>(&command)) draft_.replace(swap->content);
    applyEditsToRun();
    if (!std::holds_alternative<SwapContent>(command)) history_.apply(command);
}

std::span<const Event> EditorSession::step(Buttons held) {
    if (recordingPlayback_ && (held != Buttons{} || recordingPlayback_->hasEndedAt(history_.now())))
        recordingPlayback_.reset();
    if (recordingPlayback_) return stepPlayback();
    applyEditsToRun();
    return history_.step(held);
}

std::span<const Event> EditorSession::stepPlayback() {
    std::span<const Event> events;
    if (history_.now() < history_.lastTick() && !editsDifferFromRecording()) {
        events = history_.advance();
    } else {
        applyEditsToRun();
        events = recordingPlayback_->step(history_);
    }
    copyRecordedEditsToDraft();
    // Pause where the recorded input ends, so that the player is not left idle in a fight.
    if (recordingPlayback_->hasEndedAt(history_.now())) setPaused(true);
    return events;
}

void EditorSession::copyRecordedEditsToDraft() {
    if (!playbackRecording() || !editsDifferFromRecording()) return;
    draft_.replace(simulation().content());
    undoStack_ = UndoStack{currentUndoStep()};
}

bool EditorSession::editsDifferFromRecording() const {
    const Tick now = history_.now();
    return history_.recording().contentVersionAt(now < history_.lastTick() ? now : now + 1) != draft_.version();
}

void EditorSession::applyEditsToRun() {
    if (editsDifferFromRecording()) history_.apply(SwapContent{committedContent()});
}

void EditorSession::seek(Tick tick) {
    setPaused(true);
    if (!playbackRecording()) recordingPlayback_.reset();
    history_.seek(tick);
    copyRecordedEditsToDraft();
    ++seekCount_;
}

void EditorSession::startInputReplay() {
    if (!recordingPlayback_) recordingPlayback_.emplace(history_.recording(), RecordingPlayback::EditSource::Latest);
    setPaused(false);
}

void EditorSession::playRecording(const Recording& recording) {
    enterRoom(recording.start.content(), recording.setup);
    recordingPlayback_.emplace(recording, RecordingPlayback::EditSource::Recorded);
}

void EditorSession::reset() {
    setup_.god = simulation().state().player.god;
    Diagnostics diagnostics;
    check(committedContent(), setup_, diagnostics);
    // An edited body may not fit at its start. Then start with the original content; applying the edit moves it free.
    startRun(diagnostics.failed() ? originalContent_ : committedContent(), setup_);
    applyEditsToRun();
}

void EditorSession::forgetSetupSpawnNear(std::string_view enemyId, Vec2 place) {
    const auto nearest = std::ranges::min_element(setup_.spawns, {}, [&](const EnemyPlacement& spawn) {
        return std::pair{spawn.id != enemyId, distance(spawn.at, place)};
    });
    if (nearest != setup_.spawns.end() && nearest->id == enemyId) setup_.spawns.erase(nearest);
}

void EditorSession::enterRoom(const Content& content, Setup setup) {
    endUndoStep();
    originalContent_ = content;
    startRun(content, setup);
    setup_ = withResetRoomAndHealth(std::move(setup));
    draft_.enterRoom(content);
    undoStack_.rebaseStepsOntoRoom(content.room());
    endUndoStep();
}

void EditorSession::startRun(const Content& content, const Setup& setup) {
    if (keepsFinishedRuns_ && history_.lastTick() > 0) finishedRuns_.push_back(history_.recording());
    history_ = History{content, setup};
    recordingPlayback_.reset();
    clock_.takeRequestedSteps();
    ++resetCount_;
}

std::vector<Recording> EditorSession::takeFinishedRuns() { return std::exchange(finishedRuns_, {}); }

std::vector<CommittedValueEdit> EditorSession::commit(ContentDraft::InheritancePropagation children) {
    const int before = revision();
    std::vector<CommittedValueEdit> edits = draft_.commit(children);
    if (revision() == before) return edits;
    if (recordingPlayback_) recordingPlayback_->useLatestEdits();
    // While paused, edits are only previewed, so that just the last of them is recorded.
    if (paused())
        history_.preview(committedContent());
    else
        applyEditsToRun();
    return edits;
}

void EditorSession::undo() {
    if (const auto step = undoStack_.undo(currentUndoStep())) restoreUndoStep(*step);
}

void EditorSession::redo() {
    if (const auto step = undoStack_.redo(currentUndoStep())) restoreUndoStep(*step);
}

void EditorSession::goToUndoStep(std::size_t index) {
    endUndoStep();
    while (undoStack_.currentIndex() > index) undo();
    while (undoStack_.currentIndex() < index && canRedo()) redo();
}

UndoStack::Step EditorSession::currentUndoStep() const {
    return {draft_.version(), ContentVersion{draft_.data(), draft_.version().room(), &draft_.version()}};
}

void EditorSession::restoreUndoStep(const UndoStack::Step& step) {
    draft_.data() = step.committed.data();
    draft_.room() = step.committed.room();
    commit(ContentDraft::InheritancePropagation::DoNotPropagate);
    draft_.setData(step.draft.data());
}

} // namespace ledgehound
