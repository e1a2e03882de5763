#pragma once

#include <ledgehound/ai/brain.hpp>

/// Where leaps, teleports and summons end: never in a pit, in spikes or beyond a wall.
namespace ledgehound {

/// The safe place nearest to `point` for a body of this kind, with no wall between it and `origin`.
std::optional<Vec2> safeSpotNear(const Kind& kind, Vec2 point, Vec2 origin, const Terrain& terrain,
                                 std::span<const Box> occupied = {});

/// Whether a teleport to `feet` stays on this side of every closed door, and of walls that there is no way round.
bool mayTeleportTo(const Brain& brain, Vec2 feet);

/// Sets the `spot` of a cast that needs one, from its aim. With `exact`, the leash and the player do not count.
void chooseSpot(const Brain& brain, Cast& cast, bool exact);

struct Leap {
    Vec2 launch;
    Tick ticks = 0;
    Vec2 landing;

    Intent intentAt(Tick tick) const {
        return {.velocity = {launch.x, 0}, .launch = tick == 0 ? launch.y : 0, .instant = true};
    }
};

/// The leap to a cast's spot, or toward it, that the motor has just shown to land safely.
std::optional<Leap> takeOff(const Brain& brain, const Cast& cast);

} // namespace ledgehound
