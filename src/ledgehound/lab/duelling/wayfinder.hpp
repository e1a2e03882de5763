#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/nav/flight.hpp>
#include <ledgehound/nav/route.hpp>
#include <ledgehound/sim/buttons.hpp>

#include <optional>

/// How the bot gets from one floor to another, with buttons.
namespace ledgehound {

/// A little slower and lower than the player, so that its links need no perfect press.
Profile guideProfileOf(const Data& data);

/// The floor from which to strike at something whose feet are here.
std::optional<Spot> floorToFight(Vec2 feet, const NavMesh& mesh);

/// Nothing if the way needs a moving platform, which the bot does not ride, or a teleport, which no player can use.
std::optional<Route> footRoute(const NavMesh& mesh, Spot from, Spot to);

/// Runs so as to come to rest at `x`.
Buttons runTo(double x, const Body& body, const PlayerMove& move);

class Wayfinder {
public:
    /// The buttons for the next tick of the way to `goal`, or nothing if it knows no way.
    std::optional<Buttons> lead(const Body& body, Spot goal, const NavMesh& mesh, const Data& data);
    /// It is in the middle of a link, and must be asked until that is over.
    bool crossing() const { return flight_.has_value(); }
    std::optional<Buttons> cross(const Body& body, const Data& data);

private:
    /// The first link of the way between two surfaces.
    struct Leg {
        std::uint64_t stamp = 0;
        SurfaceId from;
        SurfaceId to;
        std::optional<Manoeuvre> first;
    };

    Leg leg_;
    std::optional<Flight> flight_;
};

} // namespace ledgehound
