#include <ledgehound/core/overloaded.hpp>
#include <ledgehound/host/branching_recording.hpp>

namespace ledgehound::host {

BranchingRecording::BranchingRecording(const Content& content, Setup setup)
    : start_(content), latestEdit_(start_), setup_(std::move(setup)) {}

void BranchingRecording::add(const Command& command) {
    if (const auto* const swap = std::get_if<SwapContent>(&command))
        append(latestEdit_ = ContentVersion{swap->content, &latestEdit_});
    else
        append(command);
}

void BranchingRecording::addTick(const State& after) { append(TickChecksum{computeChecksum(after)}); }

void BranchingRecording::append(Step step) {
    entries_.push_back({position_, std::move(step)});
    position_ = Position::at(entries_.size() - 1);
}

Recording BranchingRecording::toRecording() const {
    std::vector<const Step*> steps;
    for (Position at = position_; at.valid(); at = entries_[at.index()].previous)
        steps.push_back(&entries_[at.index()].step);
    Recording run{start_, setup_};
    for (; !steps.empty(); steps.pop_back())
        std::visit(Overloaded{[&](TickChecksum checksum) { run.checksums.push_back(checksum.value); },
                              [&](const auto& command) {
                                  run.commands.push_back({run.length(), command});
                              }},
                   *steps.back());
    return run;
}

} // namespace ledgehound::host
