#pragma once

#include <ledgehound/lab/fair/attack_chain.hpp>
#include <ledgehound/lab/fair/fairness_stage.hpp>
#include <ledgehound/lab/lab_types.hpp>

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
    State stateBefore;
};

/// The starts of the chains that begin alike: with the same ability and kind of cue, in the same boss phase.
struct AttackOpening {
    HarmSource first;
    bool hasTreeCue = false;
    PhaseId phase;
    /// Of any of those chains.
    std::vector<HarmSource> sources;
    Tick longestPauseTicks = 0;
    /// The earliest first. Those with no other threat and an idle player are preferred.
    std::vector<AttackStart> starts;
};

/// Lets the enemy and what it spawns fight with their own brains, and notes how they attack. The player is put at
/// random places, and stands there or strikes, until the enemy is dead. More and longer fights are run while one of
/// `wanted` has not been seen.
std::vector<AttackOpening> findAttackOpenings(const FairnessStage& stage, std::span<const HarmSource> wanted,
                                              std::uint64_t seed, const LabJob& job);

} // namespace ledgehound
