#pragma once

#include <ledgehound/sim/recording.hpp>

/// One attack, begun on a plain floor against a player at one place.
namespace ledgehound {

/// The enemy stands to the player's right, so that they face each other from the start.
inline constexpr Button towardEnemy = Button::Right;
inline constexpr Button awayFromEnemy = Button::Left;

struct FairTrial {
    /// In which the enemy starts nothing by itself, and in which it has all its attacks.
    Content quiet;
    Content armed;
    Setup setup;
    AbilityId ability;
};

/// A trial under way. The wind-up begins in tick 0, so the player can answer it from tick 1.
class TrialRun {
public:
    /// Runs tick 0. All that is done is added to `recording`, if there is one, and it must then never be restored.
    explicit TrialRun(const FairTrial& trial, Recording* recording = nullptr);

    void step(Buttons held);
    void restore(const State& state) { simulation_.restore(trial_->quiet, state); }
    /// Gives the enemy its brain and its attacks back.
    void arm() { apply(SwapContent{trial_->armed}); }

    const State& state() const { return simulation_.state(); }
    const Data& data() const { return simulation_.content().data(); }
    Tick now() const { return state().tick; }
    /// Null once it is dead.
    const Enemy* enemy() const;
    bool playerHit() const { return state().player.vitals.hitAt != longAgo; }
    /// The enemy has struck the last blow of its string, or has been stopped.
    bool spent() const;
    bool threatOver() const;

private:
    void apply(const Command& command);

    const FairTrial* trial_;
    Recording* recording_;
    Simulation simulation_;
};

} // namespace ledgehound
