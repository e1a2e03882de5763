#pragma once

#include <ledgehound/sim/history/recording.hpp>

/// One attack, begun on a plain floor against a player at one place.
namespace ledgehound {

/// The enemy stands to the player's right, so that they face each other from the start.
inline constexpr Button towardEnemyButton = Button::Right;
inline constexpr Button awayFromEnemyButton = Button::Left;

struct FairnessTrial {
    /// In the first the enemy starts no attack by itself. In the second it has all its attacks.
    Content passiveEnemyContent;
    Content retaliatingEnemyContent;
    Setup setup;
    AbilityId ability;
};

/// A trial under way. The wind-up begins in tick 0, so the player can answer it from tick 1.
class FairnessTrialRun {
public:
    /// Runs tick 0. All that is done is added to `recording`, if there is one, and it must then never be restored.
    explicit FairnessTrialRun(const FairnessTrial& trial, Recording* recording = nullptr);

    void step(Buttons held);
    void restore(const State& state) { simulation_.restore(trial_->passiveEnemyContent, state); }
    /// Gives the enemy its brain and its attacks back.
    void enableEnemyRetaliation() { apply(SwapContent{trial_->retaliatingEnemyContent}); }

    const State& state() const { return simulation_.state(); }
    const Data& data() const { return simulation_.content().data(); }
    const Moveset& playerMoveset() const { return simulation_.content().moveset({}); }
    Tick now() const { return state().tick; }
    /// Null once it is dead.
    const Enemy* enemy() const;
    bool wasPlayerHit() const { return state().player.healthState.lastHitTick != distantPastTick; }
    /// The enemy has made the last attack of its combo, or has been interrupted.
    bool isEnemyComboFinished() const;
    bool isThreatOver() const;

private:
    void apply(const Command& command);

    const FairnessTrial* trial_;
    Recording* recording_;
    Simulation simulation_;
};

} // namespace ledgehound
