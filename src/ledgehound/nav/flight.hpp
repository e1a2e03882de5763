#pragma once

#include <ledgehound/nav/link.hpp>

namespace ledgehound {

class SurfaceMap;

/// A manoeuvre under way. It carries its own numbers, so that a live edit cannot bend it.
struct Flight {
    Manoeuvre manoeuvre;
    Profile profile;
    Tick ticks = 0;
    /// Ticks since take-off, or -1 until then.
    Tick airborne = -1;

    bool overdue() const { return ticks > manoeuvre.ticks * 2 + ticksPerSecond; }
};

/// The follower: what a body in flight asks of the motor in this tick. Only a teleport touches the body itself.
Intent pilot(Flight& flight, Body& body);

/// Whether the flight has come to its end, well or badly: the body has a footing again.
bool touchedDown(const Flight& flight, const Body& body);

struct Landing {
    Spot spot;
    Tick ticks = 0;
};

/// Flies a manoeuvre on a copy of a body, from the tick after that of `around`. It lands if it comes down on a
/// surface unhurt, with room to stop there. `path` gets the feet's place after each tick.
std::optional<Landing> rehearse(const Manoeuvre& manoeuvre, Body body, const Profile& profile, const SurfaceMap& map,
                                Surroundings& around, std::vector<Vec2>* path = nullptr);

/// A body at rest at `feet`, on this surface.
Body restingOn(const Surface& surface, Vec2 feet, const Profile& profile);

} // namespace ledgehound
