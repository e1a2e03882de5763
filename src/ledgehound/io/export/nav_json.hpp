#pragma once

#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>
#include <ledgehound/nav/query/verify_links.hpp>
#include <ledgehound/sim/room/hero_reach.hpp>

namespace ledgehound {

/// Any text as a JSON string, quotes included.
std::string toJsonString(std::string_view text);

/// {"format": …, "level": {…}, "margin": …, "profile": {…}, "platforms": […], "surfaces": […], "links": […]}
std::string meshToJson(const NavMesh& mesh, const RoomDef& room);

/// The same, with "reach" for each surface, and with "exits" and "pickups".
std::string heroReachToJson(const HeroReach& reach, const RoomDef& room, const ReachedPlaces& places);
/// {"reachable": true, "margin": …, "seconds": …, "steps": […]}
std::string routeToJson(const NavMesh& mesh, const Route& route);
/// {"reachable": false, "why": "…", "cause": "…", "changes": […], "set": […], "alternatives": […]}
std::string routeDiagnosisToJson(const RouteDiagnosis& diagnosis, const RouteQuery& query);

/// {"verified": …, "links": …, "flights": …, "misses": […]}
std::string linkVerificationToJson(const LinkVerificationResult& verification);

/// The meshes and routes of flyers and crawlers.
std::string meshToJson(const AirMesh& mesh, const RoomDef& room);
std::string meshToJson(const CrawlMesh& mesh, const RoomDef& room);
std::string routeToJson(const WaypointPath& path);

} // namespace ledgehound
