#pragma once

#include <ledgehound/nav/route.hpp>

namespace ledgehound {

/// Any text as a JSON string, quotes included.
std::string jsonString(std::string_view text);

/// {"surfaces": […], "links": […]}
std::string meshJson(const NavMesh& mesh);

/// {"reachable": true, "seconds": …, "steps": […]}
std::string routeJson(const NavMesh& mesh, const Route& route);
/// {"reachable": false, "why": "…"}
std::string blockedJson(const Blocked& blocked);

} // namespace ledgehound
