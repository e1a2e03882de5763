#pragma once

#include <ledgehound/lab/fair/sparring/sparring.hpp>

namespace ledgehound {

/// A chain as a sparring fight showed it.
struct ObservedChain {
    AttackChain chain;
    PhaseId phase;
    std::set<std::string> modifiers;
    std::set<ConditionalTrack> conditionalTracks;
    /// From the cue to its first ability, and to the end of that ability's wind-up.
    std::optional<Tick> ticksToCast;
    std::optional<Tick> ticksToActive;
    /// What formulas may read: the hp of both sides, and the attacker's variables.
    std::vector<double> formulaInputs;
    bool isOfBystander = false;
    bool isPlayerImpaired = false;
    bool hasEarlierThreat = false;
    bool isPlayerBusy = false;
    /// The attack that begins during this one, and how many ticks after its cue.
    std::optional<std::pair<HarmSource, Tick>> overlappingAttack;
    AttackStart start;
};

/// Sets `overlappingAttack` for the chains of one fight, and drops those of bystanders that no studied attack overlaps.
void findOverlaps(std::vector<ObservedChain>& chains);
/// Where an attack's numbers vary, the chains at their extremes become openings of their own.
std::vector<AttackOpening> groupIntoOpenings(const Content& content, std::vector<ObservedChain> chains);

} // namespace ledgehound
