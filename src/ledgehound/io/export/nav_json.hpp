#pragma once

#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/ground/verify_links.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>

namespace ledgehound {

/// Any text as a JSON string, quotes included.
std::string toJsonString(std::string_view text);

/// {"format": …, "profile": {…}, "platforms": […], "surfaces": […], "links": […]}
std::string meshToJson(const NavMesh& mesh);

/// {"reachable": true, "seconds": …, "steps": […]}
std::string routeToJson(const NavMesh& mesh, const Route& route);
/// {"reachable": false, "why": "…", "cause": "…", "changes": […], "set": […]}
std::string routeDiagnosisToJson(const RouteDiagnosis& diagnosis, const RouteQuery& query);

/// {"verified": …, "links": …, "flights": …, "misses": […]}
std::string linkVerificationToJson(const NavMesh& mesh, const LinkVerificationResult& verification);

/// The same three answers for flyers and crawlers.
std::string meshToJson(const AirMesh& mesh);
std::string meshToJson(const CrawlMesh& mesh);
std::string waypointPathToJson(const std::variant<WaypointPath, NoPathReason>& found);

} // namespace ledgehound
