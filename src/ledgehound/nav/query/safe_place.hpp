#pragma once

#include <ledgehound/nav/agent_params.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <optional>
#include <span>

/// The one rule for putting a body somewhere: a respawn, a teleport, a summon, or a door that closes on it.
namespace ledgehound {

/// What a body needs under it.
enum class GroundRequirement : std::uint8_t {
    /// It flies, clings or is fixed in place.
    None,
    /// It may be in the air, if it will land unhurt.
    FloorBelow,
    /// It must stand.
    Floor
};

struct SafePlaceRequest {
    /// For the feet.
    Vec2 desiredPosition;
    /// The place is on the same side of every wall and closed door as this point. One that it is inside does not count.
    Vec2 sameSideAs;
    GroundRequirement groundRequirement = GroundRequirement::Floor;
    TerrainMaterials materialsToAvoid{TerrainMaterial::Hazard};
    /// How far from `desiredPosition` it looks, and how far it then drops to a floor.
    double searchRadius = 4;
    /// Other bodies, which it may touch but not overlap.
    std::span<const Box> occupiedBoxes;
};

/// The nearest place where the body fits, is clear of what it avoids, and has its support, with the doors as they are.
std::optional<Vec2> findSafePlace(const SafePlaceRequest& request, const AgentParams& profile, const Terrain& terrain);

} // namespace ledgehound
