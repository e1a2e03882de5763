#pragma once

#include <ledgehound/lab/fair/escape_search.hpp>
#include <ledgehound/lab/fair/trial_setup.hpp>

namespace ledgehound {

/// How an attack that can be escaped alone fares with all else that goes on.
enum class FightOutcome : std::uint8_t {
    Escaped,
    /// The quick search found no way.
    Unsettled,
    /// There is no way, because of threats that can each be escaped alone.
    Trapped,
    NoEscape,
    Unknown
};

/// What is known of one attack against a player at one place. Each step adds to it.
class PlaceAnalysis {
public:
    PlaceAnalysis(const TrialSetup& setup, const FairnessOptions& options, const LabJob& job);

    /// Looks for an easy escape, for the latest one, and for the time to punish.
    void searchQuickly();
    /// Looks for the best escape and its alternatives.
    void searchThoroughly();
    /// For a place with no escape after the reaction time. False if the search ran out.
    bool settleTimelyEscape();
    /// For a place with no escape at all. False if the search ran out.
    bool settleAnyEscape();
    /// For a fight that is unsettled.
    void settleFight();

    bool hitsIdlePlayer() const { return alone.idleHitTick.has_value(); }
    /// Alone, or by barring the way out of another attack.
    bool isThreat() const { return hitsIdlePlayer() || fightOutcome != FightOutcome::Escaped; }
    double dodgeChance() const { return escapes.empty() ? 0 : escapes.front().dodgeChance; }
    std::optional<Tick> latestWaitTicks() const;
    FairnessSample toSample() const;
    std::vector<EscapeSummary> summarizeEscapes() const;

    TrialSetup setup;
    /// From the same cue.
    FairnessTrial fight;
    FairnessTrial alone;
    /// After the reaction time, the best first.
    std::vector<Escape> escapes;
    std::optional<InputPlan> latestEscape;
    bool isSearchedThoroughly = false;
    /// An exhaustive search has found no escape: after the reaction time, and at all.
    bool isTooQuick = false;
    bool isInescapable = false;

    FightOutcome fightOutcome = FightOutcome::Escaped;
    /// It gets through the whole fight unharmed, up to the fight's `minEndTick`.
    std::optional<InputPlan> fightEscape;
    std::vector<HarmSource> trapPartners;

    Tick punishTicks = 0;
    InputPlan planBeforePunish;

private:
    HumanTiming timingIn(const FairnessTrial& trial) const;
    void noteEscapes(PlanTester& tester);
    void checkFight(const InputPlan& plan);
    bool tryEscapeFight(EscapeSearchEffort effort);
    /// Notes the attacks that begin during this one. True if there are some, and each can be escaped alone.
    bool findEscapablePartners();

    const FairnessOptions* options_;
    const LabJob* job_;
    /// When the attack alone is over.
    Tick attackEndTick_ = 0;
};

} // namespace ledgehound
