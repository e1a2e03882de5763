#pragma once

#include <ledgehound/nav/nav_world.hpp>

namespace ledgehound {

/// A route of a body that walks, flies or crawls.
struct RouteSummary {
    double seconds = 0;
    std::vector<Vec2> feetPath;
    /// Such as "walk", "wall_jump" or "crawl".
    std::vector<std::string_view> stepNames;
};

/// Nothing if there is no route.
std::optional<RouteSummary> findRouteSummary(const NavWorld& navWorld, LocomotionKind locomotion,
                                             const AgentParams& profile, Vec2 from, Vec2 to);

} // namespace ledgehound
