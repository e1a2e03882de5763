#pragma once

#include <ledgehound/lab/fair/attack_chain.hpp>
#include <ledgehound/lab/fair/fairness_stage.hpp>
#include <ledgehound/lab/lab_types.hpp>

#include <set>

namespace ledgehound {

/// A moment of a sparring fight at which an attack began.
struct AttackStart {
    /// A trial sets out from this many ticks before the cue.
    static constexpr Tick leadTicks = 3;

    std::shared_ptr<const Recording> fight;
    ActorId attacker;
    Tick cueTick = 0;
    /// Of the attacker and of the player, at the cue.
    Vec2 attackerAt;
    Vec2 playerAt;
    /// The player could act, so the moment can be judged as it is.
    bool isPlayerReady = false;
    bool isPlayerGrounded = false;
    /// Another attack began before this one was over, and no other start has it so soon after the cue.
    bool isOverlapped = false;
    State stateBefore;
};

/// A track with a `when`, by its ability and its number.
using ConditionalTrack = std::pair<HarmSource, std::size_t>;

/// The starts of the chains that are alike: they begin with the same ability and kind of cue, in the same boss phase
/// and under the same modifiers, and they run the same tracks.
struct AttackOpening {
    HarmSource first;
    bool hasTreeCue = false;
    PhaseId phase;
    /// Of any of those chains.
    std::vector<HarmSource> sources;
    Tick longestPauseTicks = 0;
    /// The earliest first. Those with no other threat and an idle player are preferred.
    std::vector<AttackStart> starts;
    std::set<ConditionalTrack> conditionalTracks;
    /// The time from a tree's cue to the ability differs from one chain to the next.
    bool hasRandomPause = false;
    /// It is another enemy's, and counts only where it makes a trap with an attack of the studied one.
    bool isOfBystander = false;
};

/// Lets the enemy and what it spawns fight with their own brains, and notes how they attack. The player is put at
/// random places, and stands there or strikes, until the enemy is dead. More and longer fights are run while one of
/// `wanted` has not been seen.
std::vector<AttackOpening> findAttackOpenings(const FairnessStage& stage, std::span<const HarmSource> wanted,
                                              std::uint64_t seed, const LabJob& job);

} // namespace ledgehound
