#pragma once

#include <ledgehound/combat/attack_selector.hpp>
#include <ledgehound/sim/history.hpp>

#include <map>
#include <string>
#include <vector>

/// Describes events in plain sentences.
namespace ledgehound {

/// Remembers the kind of each actor, also after the actor is removed.
class ActorNameRegistry {
public:
    static constexpr std::string_view playerKind = "player";

    void registerActors(const Simulation& simulation);
    void registerActors(const History::Entry& entry);
    /// Empty if it is not known.
    std::string_view kindOf(ActorId actor) const;
    /// "hunter 3", "player", or "room" for no actor.
    std::string nameOf(ActorId actor) const;
    const std::map<ActorId, std::string>& enemies() const { return enemyKindByActor_; }
    /// The enemy ids, sorted.
    std::vector<ActorId> actors() const;

private:
    std::map<ActorId, std::string> enemyKindByActor_;
};

/// "player in chase range".
std::string describeTransitionReason(TransitionReason reason);
/// "eligible", or why it is not: "out of range: 5.2 > 2".
std::string describeAttackRating(const AttackRating& rating);

/// Adds the enemy and ability ids to an event of the current tick.
History::Entry makeHistoryEntry(const Event& event, const Data& data);

/// The sentence without the actor's name: "winds up bite".
std::string formatEventAction(const History::Entry& entry, const ActorNameRegistry& actorRegistry);
/// "hunter 3 winds up bite".
std::string formatEventSentence(const History::Entry& entry, const ActorNameRegistry& actorRegistry);

} // namespace ledgehound
