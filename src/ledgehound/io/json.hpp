#pragma once

#include <ledgehound/nav/crawl_mesh.hpp>
#include <ledgehound/nav/verify.hpp>
#include <ledgehound/nav/why_not.hpp>

namespace ledgehound {

/// Any text as a JSON string, quotes included.
std::string jsonString(std::string_view text);

/// {"format": …, "profile": {…}, "platforms": […], "surfaces": […], "links": […]}
std::string meshJson(const NavMesh& mesh);

/// {"reachable": true, "seconds": …, "steps": […]}
std::string routeJson(const NavMesh& mesh, const Route& route);
/// {"reachable": false, "why": "…", "cause": "…", "changes": […], "set": […]}
std::string diagnosisJson(const Diagnosis& diagnosis, const Trip& trip);

/// {"verified": …, "links": …, "flights": …, "misses": […]}
std::string verificationJson(const NavMesh& mesh, const Verification& verification);

/// The same three answers for flyers and crawlers.
std::string meshJson(const AirMesh& mesh);
std::string meshJson(const CrawlMesh& mesh);
std::string voyageJson(const std::variant<Voyage, NoWay>& found);

} // namespace ledgehound
