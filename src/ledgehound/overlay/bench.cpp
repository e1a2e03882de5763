#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/overlay/bench.hpp>
#include <ledgehound/overlay/tunables.hpp>

#include <utility>

namespace ledgehound {
namespace {

bool hasError(std::span<const Problem> problems) {
    return std::ranges::any_of(problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
}

/// `good`, with as many of the draft's changes as leave it valid. One change may clear the way for another.
Data withValidChanges(Data good, Data& draft) {
    const std::vector<Tunable> kept = tunablesOf(good);
    const std::vector<Tunable> wanted = tunablesOf(draft);
    for (bool progress = true; std::exchange(progress, false);)
        for (std::size_t index = 0; index < kept.size(); ++index) {
            const Field& field = kept[index].field;
            const FieldValue before = valueOf(field);
            const FieldValue after = valueOf(wanted[index].field);
            if (before == after) continue;
            assign(field, after);
            if (hasError(validate(good)))
                assign(field, before);
            else
                progress = true;
        }
    return good;
}

std::vector<Edit> editsBetween(Data before, Data after) {
    const std::vector<Tunable> old = tunablesOf(before);
    const std::vector<Tunable> fresh = tunablesOf(after);
    std::vector<Edit> edits;
    for (std::size_t index = 0; index < old.size(); ++index)
        if (valueOf(old[index].field) != valueOf(fresh[index].field))
            edits.push_back({old[index].path, textOf(fresh[index].field)});
    return edits;
}

/// With full health, in a room whose enemies are all alive.
Setup renewed(Setup setup) {
    if (setup.baggage) setup.baggage = Baggage{.purse = setup.baggage->purse, .shade = setup.baggage->shade};
    return setup;
}

} // namespace

Bench::Bench(const Content& content, const Setup& setup)
    : original_(content), setup_(renewed(setup)), simulation_(content, setup), draft_(content.data()),
      problems_(validate(draft_)) {}

void Bench::setSpeed(double speed) { speed_ = speeds.clamp(speed); }

void Bench::requestStep() {
    paused_ = true;
    ++steps_;
}

int Bench::takeSteps() { return std::exchange(steps_, 0); }

void Bench::reset() {
    const Content edited = simulation_.content();
    setup_.god = simulation_.state().player.god;
    Diagnostics diagnostics;
    check(edited, setup_, diagnostics);
    // A body may have outgrown its starting place. It then starts as it first did, and the edit moves it clear.
    simulation_ = Simulation{diagnostics.failed() ? original_ : edited, setup_};
    if (diagnostics.failed()) simulation_.apply(SwapContent{edited});
    steps_ = 0;
    ++resets_;
}

void Bench::enter(const Content& content, Setup setup) {
    original_ = content;
    simulation_ = Simulation{content, setup};
    setup_ = renewed(std::move(setup));
    steps_ = 0;
    ++resets_;
}

std::vector<Edit> Bench::commit() {
    const Content content = simulation_.content();
    problems_ = validate(draft_);
    Data accepted = hasError(problems_) ? withValidChanges(content.data(), draft_) : draft_;
    std::vector<Edit> edits = editsBetween(content.data(), accepted);
    if (!edits.empty()) simulation_.apply(SwapContent{content.withData(std::move(accepted))});
    return edits;
}

void Bench::discardRefused() {
    draft_ = simulation_.content().data();
    problems_ = validate(draft_);
}

} // namespace ledgehound
