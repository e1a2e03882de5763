#pragma once

#include <ledgehound/nav/flight.hpp>
#include <ledgehound/nav/surface_map.hpp>

namespace ledgehound {

/// Flies proposed links with the real follower and motor. Nothing becomes a link in any other way.
class Prover {
public:
    Prover(const Terrain& terrain, const SurfaceMap& map, const Profile& profile);

    /// The proposal with its landing and duration filled in, if it lands on its surface when flown from rest.
    std::optional<Link> prove(Link proposal);
    /// Tries it from a standing start, and then after backing up for a run.
    std::optional<Link> proveAnyStart(const Link& proposal);
    /// Grows the take-off window of the link just proven along level floor, for as far as it lands as well.
    void widen(Link& link);

private:
    std::optional<Landing> fly(const Link& link);

    const Terrain& terrain_;
    const SurfaceMap& map_;
    const Profile& profile_;
    Surroundings around_;
    /// The paths of the last proof, and of the last two flights that widened its window.
    std::vector<Vec2> proof_;
    std::vector<Vec2> inner_;
    std::vector<Vec2> outer_;
};

/// Whether a landing is on the link's surface, and either square on it or where the link's own proofs ended.
bool landsWell(const Landing& landing, const Manoeuvre& manoeuvre, SurfaceId surface, const SurfaceMap& map,
               const Profile& profile);

/// Flies a link from rest at this coordinate of its surface, at the tick that it was proven at.
std::optional<Landing> flyFromRest(const Link& link, double along, const SurfaceMap& map, const Profile& profile,
                                   Surroundings& around, std::vector<Vec2>* path = nullptr);

} // namespace ledgehound
