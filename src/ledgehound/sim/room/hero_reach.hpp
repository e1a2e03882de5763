#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/nav/route.hpp>
#include <ledgehound/sim/content.hpp>

/// Where the player can get to by its own movement. Enemies, props and abilities, which may help it, are left out.
namespace ledgehound {

/// The player's navmesh, and whether it can get to each surface.
struct HeroReach {
    std::shared_ptr<const NavMesh> mesh;
    std::vector<SurfaceReachability> surfaces;
};

/// The player ignores forbidden areas and the enemies' teleports. If it can move while it crouches, the navmesh is for
/// that height.
std::shared_ptr<const NavMesh> bakeHeroMesh(const Content& content, DoorSet closedDoors,
                                            std::span<const std::string> grantedMoves);

HeroReach findHeroReach(std::shared_ptr<const NavMesh> mesh, Vec2 from);

/// Whether the player can get to each exit and pickup from the room's start.
struct ReachedPlaces {
    std::vector<bool> exits;
    std::vector<bool> pickups;
    /// The moves that it has by then.
    std::vector<std::string> grantedMoves;
};

/// It is false only for what is clearly out of reach: the search is for a slightly stronger player, with any of the
/// doors' usual states. A locked move counts once its pickup is reached, or at once if that is not in this room.
ReachedPlaces findReachedPlaces(const Content& content);

void warnAboutUnreachablePlaces(const Content& content, Diagnostics& diagnostics);

} // namespace ledgehound
