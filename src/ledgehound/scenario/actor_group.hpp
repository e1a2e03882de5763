#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/defs/ids.hpp>

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ledgehound {

/// The actors that match one name, after a tick. They are summarized once, so that the cost is not the number of
/// expectations times the number of actors.
class MatchingActorsSummary {
public:
    struct ActorPosition {
        ActorId actor;
        Vec2 feet;
    };

    /// Call `add` between these two, for each who is in the room or has just died.
    void beginTick();
    void endTick();
    void add(const ActorPosition& member, double hp, bool alive);

    /// From left to right.
    std::span<const ActorPosition> livingActors() const { return livingActors_; }
    /// Of the living, the farthest in each of the four directions.
    std::vector<ActorPosition> findOutermostLivingActors() const;
    /// The least and the most hp of all who have taken part. The dead have none.
    const std::optional<Range>& hpRange() const { return hpRange_; }

    /// The least that any had in this tick, which is none for a player who died and is back already.
    const std::optional<double>& minHpThisTick() const { return minHpThisTick_; }

private:
    std::vector<ActorPosition> livingActors_;
    ActorPosition lowestActor_;
    ActorPosition highestActor_;
    std::map<ActorId, double> hpByActor_;
    std::optional<Range> hpRange_;
    std::optional<double> minHpThisTick_;
};

} // namespace ledgehound
