#include <ledgehound/io/json.hpp>

#include <nlohmann/json.hpp>

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

constexpr int meshFormat = 1;

/// A file's name, and so an enemy's id, need not be valid UTF-8.
std::string dumped(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// To four decimals. Adding zero turns -0 into 0.
double rounded(double value) { return std::round(value * 1e4) / 1e4 + 0.0; }

Json pairOf(double first, double second) { return Json::array({rounded(first), rounded(second)}); }
Json jsonOf(Vec2 point) { return pairOf(point.x, point.y); }
Json jsonOf(Range range) { return pairOf(range.min, range.max); }

Json jsonOf(const Surface& surface, std::size_t id) {
    Json points = Json::array();
    for (const Vec2 point : surface.points) points.push_back(jsonOf(point));
    return {{"id", id}, {"kind", nameOf(surface.kind)}, {"points", points}};
}

Json jsonOf(const Link& link, std::size_t id) {
    return {{"id", id},
            {"kind", nameOf(link.kind)},
            {"from", link.from.value},
            {"to", link.to.value},
            {"take_off", jsonOf(link.takeOff)},
            {"window", jsonOf(link.window)},
            {"landing", jsonOf(link.landing)},
            {"landing_span", jsonOf(link.landingSpan)},
            {"seconds", rounded(secondsIn(link.ticks))}};
}

Json jsonOf(const NavMesh& mesh, const RouteStep& step) {
    Json json;
    if (step.link.valid()) {
        json["kind"] = nameOf(mesh.link(step.link).kind);
        json["link"] = step.link.value;
    } else {
        json["kind"] = mesh.surface(step.surface).kind == SurfaceKind::Ladder ? "climb" : "walk";
        json["surface"] = step.surface.value;
    }
    json["from"] = jsonOf(step.from);
    json["to"] = jsonOf(step.to);
    json["seconds"] = rounded(step.seconds);
    return json;
}

template <class Item> Json numbered(std::span<const Item> items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(jsonOf(item, list.size()));
    return list;
}

} // namespace

std::string jsonString(std::string_view text) { return dumped(text); }

std::string meshJson(const NavMesh& mesh) {
    return dumped({{"format", meshFormat}, {"surfaces", numbered(mesh.surfaces())}, {"links", numbered(mesh.links())}});
}

std::string routeJson(const NavMesh& mesh, const Route& route) {
    Json steps = Json::array();
    for (const RouteStep& step : route.steps) steps.push_back(jsonOf(mesh, step));
    return dumped({{"reachable", true}, {"seconds", rounded(route.seconds)}, {"steps", steps}});
}

std::string blockedJson(const Blocked& blocked) { return dumped({{"reachable", false}, {"why", blocked.why}}); }

} // namespace ledgehound
