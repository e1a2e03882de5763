#pragma once

#include <ledgehound/nav/ground/surface_map.hpp>
#include <ledgehound/nav/ground/traversal.hpp>

namespace ledgehound {

/// Simulates proposed links with the real follower and motor. Every link must pass this check.
class LinkValidator {
public:
    LinkValidator(const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile);

    /// The proposal with its landing and duration filled in, if it lands on its surface when simulated from rest.
    std::optional<NavLink> validate(NavLink proposal);
    /// The proposal with the start that is tried first, and with a run-up if it can have one.
    NavLink withUsualStart(const NavLink& proposal) const;
    std::optional<NavLink> withRunUp(const NavLink& proposal) const;
    /// Tries it from a standing start, and then after backing up for a run.
    std::optional<NavLink> validateWithOptionalRunUp(const NavLink& proposal);
    /// Grows the take-off window of the link just validated along level floor, for as far as it lands as well.
    void widenTakeOffWindow(NavLink& link);

private:
    std::optional<TraversalLanding> simulate(const NavLink& link);
    NavLink startingAt(NavLink link, double x) const;

    const Terrain& terrain_;
    const SurfaceMap& surfaceMap_;
    const AgentParams& profile_;
    CollisionQuery collision_;
    /// The paths of the last validation, and of the last two simulations that widened its window.
    std::vector<Vec2> validatedPath_;
    std::vector<Vec2> lastAcceptedWideningPath_;
    std::vector<Vec2> trialWideningPath_;
};

/// Whether a landing is on the link's surface, and either in its standable range or in the link's
/// `landingRangeAlongSurface`.
bool isValidLanding(const TraversalLanding& landing, const LinkTraversal& traversal, SurfaceId surface,
                    const SurfaceMap& map, const AgentParams& profile);

/// Simulates a link from rest at this coordinate of its surface, at the tick that it was validated at. With a safety
/// margin, it must land on the same surface with and without that, and with each kind of Euler step.
std::optional<TraversalLanding> simulateLinkFromRest(const NavLink& link, double along, const SurfaceMap& map,
                                                     const AgentParams& profile, CollisionQuery& collision,
                                                     std::vector<Vec2>* path = nullptr);

} // namespace ledgehound
