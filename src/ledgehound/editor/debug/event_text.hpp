#pragma once

#include <ledgehound/sim/history.hpp>

#include <map>
#include <string>
#include <vector>

/// Events as a designer would say them.
namespace ledgehound {

/// The kind of each actor, those that have gone included.
class ActorRegistry {
public:
    static constexpr std::string_view playerKind = "player";

    void registerActors(const Simulation& simulation);
    void registerActors(const History::Entry& entry);
    /// Empty if it is not known.
    std::string_view kindOf(ActorId actor) const;
    /// "hunter 3", "player", or "room" for no actor.
    std::string nameOf(ActorId actor) const;
    const std::map<ActorId, std::string>& enemies() const { return enemies_; }
    /// The enemies, in order.
    std::vector<ActorId> actors() const;

private:
    std::map<ActorId, std::string> enemies_;
};

/// An event that has just happened, with the ids of what it names.
History::Entry makeHistoryEntry(const Event& event, const Data& data);

/// What its actor does, to follow the actor's name: "winds up bite".
std::string formatEventAction(const History::Entry& entry, const ActorRegistry& actorRegistry);
/// "hunter 3 winds up bite".
std::string formatEventSentence(const History::Entry& entry, const ActorRegistry& actorRegistry);

} // namespace ledgehound
