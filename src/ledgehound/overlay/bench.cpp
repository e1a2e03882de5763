#include <ledgehound/defs/changes.hpp>
#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/keeping/merge.hpp>
#include <ledgehound/overlay/valid_changes.hpp>
#include <ledgehound/sim/what_if.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// With full health, in a room whose enemies are all alive.
Setup renewed(Setup setup) {
    if (setup.baggage) setup.baggage = Baggage{.purse = setup.baggage->purse, .shade = setup.baggage->shade};
    return setup;
}

} // namespace

Bench::Bench(const Content& content, const Setup& setup)
    : original_(content), setup_(renewed(setup)), history_(content, setup), draft_(content.data()),
      roomDraft_(content.room()), problems_(validate(draft_)), latest_(content), edition_(history_.recording().start),
      undo_({edition_, edition_}) {}

void Bench::apply(const Command& command) {
    stopScript();
    if (const auto* const swap = std::get_if<SwapContent>(&command)) adopt(swap->content);
    branch();
    if (!std::holds_alternative<SwapContent>(command)) history_.apply(command);
}

std::span<const Event> Bench::step(Buttons held) {
    if (script_ && (held != Buttons{} || history_.now() >= script_->length())) stopScript();
    if (script_) return stepScript();
    branch();
    return history_.step(held);
}

std::span<const Event> Bench::stepScript() {
    const Recording& script = *script_;
    const Tick now = history_.now();
    std::span<const Event> events;
    if (now < history_.last() && !departs()) {
        events = history_.advance();
    } else {
        branch();
        for (const Order& order : script.ordersAt(now))
            if (const auto* const edition = std::get_if<Edition>(&order.what); edition && watching_)
                history_.apply(SwapContent{edition->over(simulation().content())});
            else if (const auto command = commandUnder(order, script, simulation().content().data()))
                history_.apply(*command);
        events = history_.step(script.heldAt(now));
    }
    followWatched();
    // It stops where the recorded input does, so that nobody is left standing in a fight.
    if (history_.now() >= script.length()) paused_ = true;
    return events;
}

void Bench::followWatched() {
    if (!watching_ || !departs()) return;
    adopt(simulation().content());
    undo_ = UndoStack{present()};
}

void Bench::stopScript() {
    script_.reset();
    watching_ = false;
}

bool Bench::departs() const {
    const Tick now = history_.now();
    return history_.recording().editionAt(now < history_.last() ? now : now + 1) != edition_;
}

void Bench::branch() {
    if (departs()) history_.apply(SwapContent{latest_});
}

void Bench::setSpeed(double speed) { speed_ = speeds.clamp(speed); }

void Bench::requestStep() {
    paused_ = true;
    ++steps_;
}

int Bench::takeSteps() { return std::exchange(steps_, 0); }

void Bench::seek(Tick tick) {
    paused_ = true;
    if (!watching_) stopScript();
    history_.seek(tick);
    followWatched();
    ++seeks_;
}

void Bench::rerun() {
    if (!script_) script_ = history_.recording();
    paused_ = false;
}

void Bench::watch(const Recording& recording) {
    enter(recording.start.content(), recording.setup);
    script_ = recording;
    watching_ = true;
}

void Bench::reset() {
    setup_.god = simulation().state().player.god;
    Diagnostics diagnostics;
    check(latest_, setup_, diagnostics);
    // A body may have outgrown its starting place. It then starts as it first did, and the edit moves it clear.
    start(diagnostics.failed() ? original_ : latest_, setup_);
    branch();
}

void Bench::enter(const Content& content, Setup setup) {
    settle();
    original_ = content;
    start(content, setup);
    setup_ = renewed(std::move(setup));
    if (content.data() != latest_.data()) draft_ = content.data();
    roomDraft_ = content.room();
    problems_ = validate(draft_);
    revise(content);
    undo_.moveTo(content.room());
    settle();
}

void Bench::start(const Content& content, const Setup& setup) {
    if (keepsEnded_ && history_.last() > 0) ended_.push_back(history_.recording());
    history_ = History{content, setup};
    stopScript();
    steps_ = 0;
    ++resets_;
}

std::vector<Recording> Bench::takeEnded() { return std::exchange(ended_, {}); }

std::vector<Edit> Bench::commit(Children children) {
    Data accepted = withValidChanges(latest_.data(), draft_);
    const std::vector<DataChange> changes = changesBetween(latest_.data(), accepted);
    std::vector<Edit> edits;
    for (const DataChange& change : changes)
        if (change.kind == DataChange::Kind::Value) edits.push_back({change.path, change.value});
    if (children == Children::Follow && !changes.empty()) accepted = withInherited(accepted, changes);
    problems_ = validate(draft_);

    const Edition edition{accepted, roomDraft_, &edition_};
    if (edition == edition_) return edits;
    revise(edition.over(latest_));
    watching_ = false;
    // While it is paused, only the last of many edits becomes part of the run, so none leaves a trace of its own.
    if (paused_)
        history_.preview(latest_);
    else
        branch();
    return edits;
}

Data Bench::withInherited(const Data& accepted, std::vector<DataChange> changes) {
    std::ranges::copy(overrides_, std::back_inserter(changes));
    Data inherited = inheritance_.applied(accepted, changes);
    for (const DataChange& change : changesBetween(accepted, inherited)) carry(change, inherited, draft_);
    return inherited;
}

void Bench::trackOverrides(const Data& before, const Data& after) {
    if (inheritance_ == Inheritance{}) return;
    const std::vector<DataChange> changes = changesBetween(before, after);
    const std::vector<DataChange> differences = inheritance_.differences(after);
    std::erase_if(overrides_,
                  [&](const DataChange& old) { return touches(changes, old) || touches(differences, old); });
    overrides_.insert(overrides_.end(), differences.begin(), differences.end());
}

void Bench::discardRefused() {
    draft_ = latest_.data();
    problems_ = validate(draft_);
}

void Bench::revise(const Content& content) {
    trackOverrides(latest_.data(), content.data());
    edition_ = Edition{content, &edition_};
    latest_ = content;
    ++revision_;
}

void Bench::adopt(const Content& content) {
    revise(content);
    roomDraft_ = content.room();
    discardRefused();
}

void Bench::undo() {
    if (const auto step = undo_.undo(present())) returnTo(*step);
}

void Bench::redo() {
    if (const auto step = undo_.redo(present())) returnTo(*step);
}

UndoStack::Step Bench::present() const { return {edition_, Edition{draft_, edition_.room(), &edition_}}; }

void Bench::returnTo(const UndoStack::Step& step) {
    draft_ = step.committed.data();
    roomDraft_ = step.committed.room();
    commit(Children::AsDrafted);
    draft_ = step.draft.data();
    problems_ = validate(draft_);
}

} // namespace ledgehound
