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

/// Not rounded: a flight that grazes a corner depends on every digit.
Json pairOf(double first, double second) { return Json::array({first + 0.0, second + 0.0}); }
Json jsonOf(Vec2 point) { return pairOf(point.x, point.y); }
Json jsonOf(Range range) { return pairOf(range.min, range.max); }

Json jsonOf(const Profile& profile) {
    return {{"size", jsonOf(profile.size)},
            {"run_speed", profile.speed},
            {"acceleration", profile.gait.acceleration},
            {"jump_height", profile.jumpHeight},
            {"max_drop", profile.maxDrop},
            {"step_height", profile.gait.stepHeight},
            {"max_slope", rounded(std::atan(profile.gait.maxGrade) / radians(1))},
            {"climb_speed", profile.climbSpeed},
            {"gravity", profile.gait.gravity},
            {"max_fall_speed", profile.gait.maxFallSpeed}};
}

Json jsonOf(const NavMesh&, const Platform& platform) {
    Json calls = Json::array();
    for (const Platform::Call& call : platform.calls())
        calls.push_back({{"at", jsonOf(call.at)}, {"arrives", call.arrives}, {"leaves", call.leaves}});
    return {{"width", platform.width()}, {"period", platform.period()}, {"calls", calls}};
}

Json jsonOf(const NavMesh& mesh, const Surface& surface) {
    Json points = Json::array();
    for (const Vec2 point : surface.points) points.push_back(jsonOf(point));
    const SurfaceId id = SurfaceId::at(static_cast<std::size_t>(&surface - mesh.surfaces().data()));
    Json json{{"kind", nameOf(surface.kind)}, {"points", points}, {"island", mesh.graph().islandOf(id)}};
    if (surface.kind == SurfaceKind::Deck) json.update({{"platform", surface.platform.value}, {"call", surface.call}});
    return json;
}

Json jsonOf(const NavMesh& mesh, const Link& link) {
    Json steering = Json::array();
    for (const Steer& steer : link.steering) steering.push_back({{"tick", steer.tick}, {"x", steer.x}});
    const auto liftOff = liftOffOf(mesh, link);
    Json json{{"kind", nameOf(link.kind)},
              {"from", link.from.value},
              {"to", link.to.value},
              {"start", jsonOf(link.start)},
              {"window", jsonOf(link.window)},
              {"take_off", jsonOf(link.takeOff)},
              {"lift_off", liftOff ? Json{{"at", jsonOf(liftOff->at)}, {"tick", liftOff->ticks}} : Json{}},
              {"launch_velocity", jsonOf(liftOff ? liftOff->velocity : Vec2{})},
              {"steering", steering},
              {"landing", jsonOf(link.landing)},
              {"landing_span", jsonOf(link.landingSpan)},
              {"ticks", link.ticks},
              {"seconds", rounded(secondsIn(link.ticks))}};
    if (link.origin == SurfaceKind::Deck || link.destination == SurfaceKind::Deck) json["departure"] = link.departure;
    return json;
}

Json jsonOf(const Change& change, const RoomDef& room) {
    Json json{{"change", nameOf(change.remedy)}};
    if (change.hasNumber())
        json.update({{"needs", change.needs}, {"has", change.has}});
    else if (change.door.valid())
        json["door"] = doorName(room, change.door);
    else if (!change.tunes())
        json["at"] = jsonOf(change.at);
    return json;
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

template <class Item> Json numbered(const NavMesh& mesh, std::span<const Item> items) {
    Json list = Json::array();
    for (const Item& item : items) {
        Json json{{"id", list.size()}};
        json.update(jsonOf(mesh, item));
        list.push_back(std::move(json));
    }
    return list;
}

} // namespace

std::string jsonString(std::string_view text) { return dumped(text); }

std::string meshJson(const NavMesh& mesh) {
    return dumped({{"format", meshFormat},
                   {"ticks_per_second", ticksPerSecond},
                   {"profile", jsonOf(mesh.profile())},
                   {"platforms", numbered(mesh, mesh.terrain().platforms())},
                   {"surfaces", numbered(mesh, mesh.surfaces())},
                   {"links", numbered(mesh, mesh.links())}});
}

std::string routeJson(const NavMesh& mesh, const Route& route) {
    Json steps = Json::array();
    for (const RouteStep& step : route.steps) steps.push_back(jsonOf(mesh, step));
    return dumped({{"reachable", true}, {"seconds", rounded(route.seconds)}, {"steps", steps}});
}

std::string diagnosisJson(const Diagnosis& diagnosis, const Trip& trip) {
    Json changes = Json::array();
    for (const Change& change : diagnosis.changes) changes.push_back(jsonOf(change, trip.room));
    return dumped({{"reachable", false},
                   {"why", sentenceFor(diagnosis, trip.room)},
                   {"cause", nameOf(diagnosis.obstacle)},
                   {"changes", changes},
                   {"set", settingsFor(diagnosis, trip.enemy)}});
}

std::string verificationJson(const NavMesh& mesh, const Verification& verification) {
    Json misses = Json::array();
    for (const Miss& miss : verification.misses)
        misses.push_back({{"link", miss.link.value},
                          {"kind", nameOf(mesh.link(miss.link).kind)},
                          {"from", jsonOf(miss.from)},
                          {"expected", jsonOf(mesh.link(miss.link).landing)},
                          {"landed", miss.landed ? jsonOf(*miss.landed) : Json{}}});
    return dumped({{"verified", misses.empty()},
                   {"links", verification.links},
                   {"flights", verification.flights},
                   {"misses", misses}});
}

std::string meshJson(const AirMesh& mesh) {
    Json surfaces = Json::array();
    for (const AirCell& cell : mesh.cells()) {
        const auto [a, b, c, d] = cell.corners();
        surfaces.push_back(
            {{"id", surfaces.size()}, {"kind", "air"}, {"points", {jsonOf(a), jsonOf(b), jsonOf(c), jsonOf(d)}}});
    }
    Json links = Json::array();
    for (const Portal& portal : mesh.portals())
        links.push_back({{"id", links.size()},
                         {"kind", "portal"},
                         {"from", portal.cells[leftSide].value},
                         {"to", portal.cells[rightSide].value},
                         {"points", {jsonOf(portal.ends()[0]), jsonOf(portal.ends()[1])}}});
    return dumped({{"format", meshFormat}, {"surfaces", surfaces}, {"links", links}});
}

std::string meshJson(const CrawlMesh& mesh) {
    Json surfaces = Json::array();
    for (const Strand& strand : mesh.strands()) {
        const auto [from, to] = mesh.endsOf(strand);
        surfaces.push_back({{"id", surfaces.size()},
                            {"kind", "crawl"},
                            {"points", {jsonOf(from), jsonOf(to)}},
                            {"junctions", {strand.from, strand.to}},
                            {"up", jsonOf(strand.up)}});
    }
    Json links = Json::array();
    const std::span<const Junction> junctions = mesh.junctions();
    for (std::size_t from = 0; from < junctions.size(); ++from)
        for (const Branch& branch : junctions[from].branches)
            if (!branch.strand.valid())
                links.push_back({{"id", links.size()},
                                 {"kind", nameOf(Transit::Drop)},
                                 {"junctions", {from, branch.to}},
                                 {"take_off", jsonOf(junctions[from].at)},
                                 {"landing", jsonOf(junctions[branch.to].at)},
                                 {"seconds", rounded(branch.seconds)}});
    return dumped({{"format", meshFormat}, {"surfaces", surfaces}, {"links", links}});
}

std::string voyageJson(const std::variant<Voyage, NoWay>& found) {
    const Voyage* const voyage = std::get_if<Voyage>(&found);
    if (voyage == nullptr) return dumped({{"reachable", false}, {"why", std::get<NoWay>(found).why}});
    Json steps = Json::array();
    for (const VoyageStep& step : voyage->steps)
        steps.push_back({{"kind", nameOf(step.kind)},
                         {"from", jsonOf(step.from)},
                         {"to", jsonOf(step.to)},
                         {"seconds", rounded(step.seconds)}});
    return dumped({{"reachable", true}, {"seconds", rounded(voyage->seconds)}, {"steps", steps}});
}

} // namespace ledgehound
