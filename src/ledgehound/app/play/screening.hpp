#pragma once

#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/overlay/bench.hpp>

namespace ledgehound {

/// Plays a replay's runs on the bench one after another, and checks each tick against the recording.
class Screening {
public:
    /// `replay` must have a run, and outlive it.
    Screening(const Replay& replay, Bench& bench);

    /// Call after each tick.
    void observe(Bench& bench);
    bool differs() const { return differsFrom_.has_value(); }
    std::string notice(const Bench& bench) const;

private:
    const Replay* replay_;
    std::size_t run_ = 0;
    std::optional<Tick> differsFrom_;
};

} // namespace ledgehound
