#pragma once

#include <ledgehound/sim/simulation.hpp>

namespace ledgehound {

/// Something of one kind of enemy's that may do harm. Each gets a verdict.
struct HarmSource {
    enum class Kind : std::uint8_t { Ability, Reaction, Touch };

    ArchetypeId owner;
    Kind kind = Kind::Ability;
    /// Among its owner's abilities or reactions.
    std::size_t index = 0;

    auto operator<=>(const HarmSource&) const = default;
};

/// A cue, and all that it announces: an ability with its follow-ups, or a tree's telegraph with what comes after it.
struct AttackChain {
    Tick cueTick = 0;
    /// Its cue is a tree's telegraph or animation.
    bool hasTreeCue = false;
    /// It answers something that the player did, such as a strike.
    bool isProvoked = false;
    /// Each once, in the order in which they began.
    InlineVector<HarmSource, maxAbilities> sources;
    /// The last tick in which its enemy was busy with it, and the longest pause before that.
    Tick lastBusyTick = 0;
    Tick longestPauseTicks = 0;
};

/// Divides what one enemy does into chains.
class AttackChainTracker {
public:
    /// What the enemy has begun already belongs to no chain.
    explicit AttackChainTracker(const Enemy& enemy)
        : actor_(enemy.id), kind_(enemy.kind), seenCastCount_(enemy.abilityState.castCount),
          wasCasting_(enemy.abilityState.cast.has_value()) {}
    /// For an enemy whose running ability, if it has one, is to count as beginning in the next tick.
    static AttackChainTracker withRunningCast(const Enemy& enemy);

    /// Call after each tick, with its events. Returns the chain that has ended in it, if one has.
    std::optional<AttackChain> update(const Simulation& simulation, std::span<const Event> events);

    ActorId actor() const { return actor_; }
    const std::optional<AttackChain>& current() const { return chain_; }

private:
    bool continuesChain(const Enemy& enemy, Tick now) const;
    void addSource(const HarmSource& source);

    ActorId actor_;
    ArchetypeId kind_;
    std::int32_t seenCastCount_ = 0;
    bool wasCasting_ = false;
    bool adoptsRunningCast_ = false;
    std::optional<AttackChain> chain_;
    int castsInChain_ = 0;
    bool hasTelegraph_ = false;
    /// A reaction has asked for the next ability.
    bool isCastRequested_ = false;
    bool isCastProvoked_ = false;
};

} // namespace ledgehound
