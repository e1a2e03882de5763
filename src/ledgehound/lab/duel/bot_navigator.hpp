#pragma once

#include <ledgehound/defs/actor/buttons.hpp>
#include <ledgehound/defs/data.hpp>
#include <ledgehound/nav/ground/traversal.hpp>
#include <ledgehound/nav/route.hpp>

#include <optional>

/// How the bot gets from one floor to another, with buttons.
namespace ledgehound {

/// A little slower and lower than the player, so that its links need no perfect press.
AgentParams makeBotAgentParams(const Data& data);

/// The floor from which to strike at something whose feet are here.
std::optional<SurfacePoint> findFloorToAttackFrom(Vec2 feet, const NavMesh& mesh);

/// Nothing if the way needs a moving platform, which the bot does not ride, or a teleport, which no player can use.
std::optional<Route> findBotRoute(const NavMesh& mesh, SurfacePoint from, SurfacePoint to);

/// Runs so as to come to rest at `x`.
Buttons buttonsToRunTo(double x, const Body& body, const PlayerMoveDef& move);

class BotNavigator {
public:
    /// The buttons for the next tick of the way to `goal`, or nothing if it knows no way.
    std::optional<Buttons> steerTowards(const Body& body, SurfacePoint goal, const NavMesh& mesh, const Data& data);
    /// True in the middle of a link. Keep calling `steerTowards` until it is false.
    bool isTraversingLink() const { return traversal_.has_value(); }
    std::optional<Buttons> continueTraversal(const Body& body, const Data& data);

private:
    /// The first link of the way between two surfaces.
    struct CachedFirstLink {
        std::uint64_t navMeshHash = 0;
        SurfaceId from;
        SurfaceId to;
        std::optional<LinkTraversal> firstLink;
    };

    CachedFirstLink cachedFirstLink_;
    std::optional<ActiveTraversal> traversal_;
};

} // namespace ledgehound
