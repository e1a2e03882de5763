#include <ledgehound/app/play/screening.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/crash_replay.hpp>

#include <fmt/format.h>

namespace ledgehound {

Screening::Screening(const Replay& replay, Bench& bench) : replay_(&replay) { bench.watch(replay.runs.front()); }

void Screening::observe(Bench& bench) {
    const Recording* const run = bench.watched();
    if (!run) return;
    const Tick ran = bench.history().now() - 1;
    if (!differsFrom_ && !isUnfinished(*run, ran) &&
        checkOf(bench.simulation().state(), run->checkScope) != run->checks[static_cast<std::size_t>(ran)]) {
        differsFrom_ = ran;
        logInfo(notice(bench));
    }
    if (ran + 1 < run->length()) return;
    const auto later = std::span{replay_->runs}.subspan(run_ + 1);
    const auto next = std::ranges::find_if(later, [](const Recording& other) { return other.length() > 0; });
    if (next == later.end()) return;
    run_ += static_cast<std::size_t>(next - later.begin()) + 1;
    bench.watch(*next);
    bench.setPaused(false);
}

std::string Screening::notice(const Bench& bench) const {
    const Recording* const run = bench.watched();
    if (!run) return "You have taken over from the replay";
    if (differsFrom_)
        return fmt::format("From tick {}, this run differs from the one that release {} recorded", *differsFrom_,
                           replay_->release);
    return bench.history().now() >= run->length() ? "The replay has ended" : "Replay";
}

} // namespace ledgehound
