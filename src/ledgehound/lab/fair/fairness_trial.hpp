#pragma once

#include <ledgehound/lab/fair/attack_chain.hpp>
#include <ledgehound/lab/input_plan.hpp>
#include <ledgehound/sim/history/recording.hpp>

namespace ledgehound {

enum class TrialScope : std::uint8_t {
    /// Other enemies and earlier shots are gone, and no later attack begins. It is over when the attack is.
    AttackAlone,
    /// Nothing is changed. It is over at a fixed tick.
    WholeFight
};

struct TrialSnapshot {
    State state;
    /// Nothing once the attack's chain has ended.
    std::optional<AttackChainTracker> tracker;
    Tick lastBusyTick = 0;
    bool isPlayerHarmed = false;
};

/// An attack that has just begun, against a player at one place.
struct FairnessTrial {
    Content content;
    ActorId attacker;
    /// After the tick of the cue.
    TrialSnapshot start;
    /// Enemies from this one on appeared with the cue.
    ActorId firstNewActorId;
    TrialScope scope = TrialScope::WholeFight;
    /// How long the chain may pause and still go on.
    Tick maxPauseTicks = 0;
    /// The first tick in which the player can answer what it has seen.
    Tick firstAnswerTick = 0;
    Tick minEndTick = 0;
    /// Nothing if a player who does nothing is unharmed.
    std::optional<Tick> idleHitTick;
    /// If the attack comes after a random pause, the tick at which it does here. Until then a player can only guess.
    std::optional<Tick> randomPauseEndTick;

    Facing towardAttacker() const;
    /// The same attack alone. This finds its `idleHitTick` and when it can first be seen.
    FairnessTrial isolated() const;
};

/// A trial under way.
class FairnessTrialRun {
public:
    /// All that is done is added to `recording`, if there is one. That needs the scope WholeFight, and no `restore`.
    explicit FairnessTrialRun(const FairnessTrial& trial, Recording* recording = nullptr);

    void step(Buttons held);
    /// Goes on until the player is harmed or the trial is over. True if it was not harmed.
    bool finish(const InputPlan& plan);
    void apply(const Command& command);
    TrialSnapshot snapshot() const { return {state(), tracker_, lastBusyTick_, isPlayerHarmed_}; }
    void restore(const TrialSnapshot& snapshot);

    const FairnessTrial& trial() const { return *trial_; }
    const Simulation& simulation() const { return simulation_; }
    const State& state() const { return simulation_.state(); }
    Tick now() const { return state().tick; }
    /// Of the last tick.
    std::span<const Event> events() const { return events_; }
    /// Null once it is dead.
    const Enemy* attacker() const;
    bool isPlayerHarmed() const { return isPlayerHarmed_; }
    bool isOver() const;
    /// How many ticks it has run in all.
    std::int64_t stepCount() const { return stepCount_; }

private:
    void stopFurtherAttacks();

    const FairnessTrial* trial_;
    Recording* recording_;
    Simulation simulation_;
    std::span<const Event> events_;
    std::optional<AttackChainTracker> tracker_;
    Tick lastBusyTick_ = 0;
    bool isPlayerHarmed_ = false;
    /// With spikes or a pit, an escape must end on its feet.
    bool mustLand_ = false;
    std::int64_t stepCount_ = 0;
};

} // namespace ledgehound
