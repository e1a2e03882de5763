#include <ledgehound/defs/data_diff.hpp>
#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/valid_changes.hpp>
#include <ledgehound/sim/history/what_if.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// With full health, in a room whose enemies are all alive.
Setup withFreshRoomAndHealth(Setup setup) {
    if (setup.baggage) setup.baggage = CarryOver{.wallet = setup.baggage->wallet, .shade = setup.baggage->shade};
    return setup;
}

} // namespace

EditorSession::EditorSession(const Content& content, const Setup& setup)
    : originalContent_(content), setup_(withFreshRoomAndHealth(setup)), history_(content, setup),
      draft_(content.data()), roomDraft_(content.room()), problems_(validate(draft_)), committedContent_(content),
      contentVersion_(history_.recording().start), undoStack_({contentVersion_, contentVersion_}) {}

void EditorSession::apply(const Command& command) {
    stopPlayback();
    if (const auto* const swap = std::get_if<SwapContent>(&command)) adoptContent(swap->content);
    applyEditsToRun();
    if (!std::holds_alternative<SwapContent>(command)) history_.apply(command);
}

std::span<const Event> EditorSession::step(Buttons held) {
    if (playback_ && (held != Buttons{} || history_.now() >= playback_->length())) stopPlayback();
    if (playback_) return stepPlayback();
    applyEditsToRun();
    return history_.step(held);
}

std::span<const Event> EditorSession::stepPlayback() {
    const Recording& script = *playback_;
    const Tick now = history_.now();
    std::span<const Event> events;
    if (now < history_.last() && !editsDifferFromRecording()) {
        events = history_.advance();
    } else {
        applyEditsToRun();
        for (const RecordedCommand& order : script.commandsAt(now))
            if (const auto* const contentVersion = std::get_if<ContentVersion>(&order.what);
                contentVersion && playingRecording_)
                history_.apply(SwapContent{contentVersion->toContentReusingBakes(simulation().content())});
            else if (const auto command = remapRecordedCommand(order, script, simulation().content().data()))
                history_.apply(*command);
        events = history_.step(script.heldAt(now));
    }
    adoptPlaybackEdits();
    // It stops where the recorded input does, so that nobody is left standing in a fight.
    if (history_.now() >= script.length()) paused_ = true;
    return events;
}

void EditorSession::adoptPlaybackEdits() {
    if (!playingRecording_ || !editsDifferFromRecording()) return;
    adoptContent(simulation().content());
    undoStack_ = UndoStack{currentUndoStep()};
}

void EditorSession::stopPlayback() {
    playback_.reset();
    playingRecording_ = false;
}

bool EditorSession::editsDifferFromRecording() const {
    const Tick now = history_.now();
    return history_.recording().contentVersionAt(now < history_.last() ? now : now + 1) != contentVersion_;
}

void EditorSession::applyEditsToRun() {
    if (editsDifferFromRecording()) history_.apply(SwapContent{committedContent_});
}

void EditorSession::setSpeed(double speed) { speed_ = speedRange.clamp(speed); }

void EditorSession::requestStep() {
    paused_ = true;
    ++requestedSteps_;
}

int EditorSession::takeRequestedSteps() { return std::exchange(requestedSteps_, 0); }

void EditorSession::seek(Tick tick) {
    paused_ = true;
    if (!playingRecording_) stopPlayback();
    history_.seek(tick);
    adoptPlaybackEdits();
    ++seekCount_;
}

void EditorSession::rerun() {
    if (!playback_) playback_ = history_.recording();
    paused_ = false;
}

void EditorSession::playRecording(const Recording& recording) {
    enterRoom(recording.start.content(), recording.setup);
    playback_ = recording;
    playingRecording_ = true;
}

void EditorSession::reset() {
    setup_.god = simulation().state().player.god;
    Diagnostics diagnostics;
    check(committedContent_, setup_, diagnostics);
    // A body may have outgrown its starting place. It then starts as it first did, and the edit moves it clear.
    startRun(diagnostics.failed() ? originalContent_ : committedContent_, setup_);
    applyEditsToRun();
}

void EditorSession::enterRoom(const Content& content, Setup setup) {
    endUndoStep();
    originalContent_ = content;
    startRun(content, setup);
    setup_ = withFreshRoomAndHealth(std::move(setup));
    if (content.data() != committedContent_.data()) draft_ = content.data();
    roomDraft_ = content.room();
    problems_ = validate(draft_);
    setCommittedContent(content);
    undoStack_.switchRoom(content.room());
    endUndoStep();
}

void EditorSession::startRun(const Content& content, const Setup& setup) {
    if (keepsFinishedRuns_ && history_.last() > 0) finishedRuns_.push_back(history_.recording());
    history_ = History{content, setup};
    stopPlayback();
    requestedSteps_ = 0;
    ++resetCount_;
}

std::vector<Recording> EditorSession::takeFinishedRuns() { return std::exchange(finishedRuns_, {}); }

std::vector<AppliedEdit> EditorSession::commit(InheritMode children) {
    Data accepted = applyValidChanges(committedContent_.data(), draft_);
    const std::vector<DataChange> changes = diffData(committedContent_.data(), accepted);
    std::vector<AppliedEdit> edits;
    for (const DataChange& change : changes)
        if (change.kind == DataChange::Kind::Value) edits.push_back({change.path, change.value});
    if (children == InheritMode::Propagate && !changes.empty()) accepted = propagateToChildren(accepted, changes);
    problems_ = validate(draft_);

    const ContentVersion contentVersion{accepted, roomDraft_, &contentVersion_};
    if (contentVersion == contentVersion_) return edits;
    setCommittedContent(contentVersion.toContentReusingBakes(committedContent_));
    playingRecording_ = false;
    // While it is paused, only the last of many edits becomes part of the run, so none leaves a trace of its own.
    if (paused_)
        history_.preview(committedContent_);
    else
        applyEditsToRun();
    return edits;
}

Data EditorSession::propagateToChildren(const Data& accepted, std::vector<DataChange> changes) {
    std::ranges::copy(overrides_, std::back_inserter(changes));
    Data inherited = inheritance_.propagate(accepted, changes);
    for (const DataChange& change : diffData(accepted, inherited)) applyDataChange(change, inherited, draft_);
    return inherited;
}

void EditorSession::trackOverrides(const Data& before, const Data& after) {
    if (inheritance_ == EnemyInheritance{}) return;
    const std::vector<DataChange> changes = diffData(before, after);
    const std::vector<DataChange> findOverrides = inheritance_.findOverrides(after);
    std::erase_if(overrides_, [&](const DataChange& old) {
        return anyChangeOverlaps(changes, old) || anyChangeOverlaps(findOverrides, old);
    });
    overrides_.insert(overrides_.end(), findOverrides.begin(), findOverrides.end());
}

void EditorSession::discardInvalidEdits() {
    draft_ = committedContent_.data();
    problems_ = validate(draft_);
}

void EditorSession::setCommittedContent(const Content& content) {
    trackOverrides(committedContent_.data(), content.data());
    contentVersion_ = ContentVersion{content, &contentVersion_};
    committedContent_ = content;
    ++revision_;
}

void EditorSession::adoptContent(const Content& content) {
    setCommittedContent(content);
    roomDraft_ = content.room();
    discardInvalidEdits();
}

void EditorSession::undo() {
    if (const auto step = undoStack_.undo(currentUndoStep())) restoreUndoStep(*step);
}

void EditorSession::redo() {
    if (const auto step = undoStack_.redo(currentUndoStep())) restoreUndoStep(*step);
}

UndoStack::Step EditorSession::currentUndoStep() const {
    return {contentVersion_, ContentVersion{draft_, contentVersion_.room(), &contentVersion_}};
}

void EditorSession::restoreUndoStep(const UndoStack::Step& step) {
    draft_ = step.committed.data();
    roomDraft_ = step.committed.room();
    commit(InheritMode::KeepDraft);
    draft_ = step.draft.data();
    problems_ = validate(draft_);
}

} // namespace ledgehound
