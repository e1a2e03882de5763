#include <ledgehound/io/export/nav_json.hpp>

#include <nlohmann/json.hpp>

namespace ledgehound {
namespace {

using Json = nlohmann::ordered_json;

constexpr int meshJsonFormatVersion = 1;

/// A file's name, and so an enemy's id, need not be valid UTF-8.
std::string dumpJson(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// To four decimals. Adding zero turns -0 into 0.
double roundForJson(double value) { return std::round(value * 1e4) / 1e4 + 0.0; }

/// Not rounded: a jump that just misses a corner depends on every digit.
Json toJsonPair(double first, double second) { return Json::array({first + 0.0, second + 0.0}); }
Json toJson(Vec2 point) { return toJsonPair(point.x, point.y); }
Json toJson(Range range) { return toJsonPair(range.min, range.max); }

Json describeLevel(const RoomDef& room) {
    return {{"width", room.terrain.width},
            {"height", room.terrain.height},
            {"tile_size", toJson(room.pixels().tileSize)},
            {"origin", toJson(room.pixels().origin)}};
}

/// Without its safety margin. Taking that away leaves a rounding error, which no file's width has.
double bodyWidth(const AgentParams& profile) {
    return profile.widthMargin == 0 ? profile.size.x : std::round((profile.size.x - profile.widthMargin) * 1e9) / 1e9;
}

double marginPercent(const AgentParams& profile) {
    return roundForJson(100 * profile.widthMargin / bodyWidth(profile));
}

Json toJson(const AgentParams& profile) {
    return {{"size", toJsonPair(bodyWidth(profile), profile.size.y)},
            {"run_speed", profile.speed},
            {"acceleration", profile.motorParams.acceleration},
            {"jump_height", profile.jumpHeight},
            {"max_drop", profile.maxDrop},
            {"step_height", profile.motorParams.stepHeight},
            {"max_slope", roundForJson(std::atan(profile.motorParams.maxSlopeGradient) / radians(1))},
            {"climb_speed", profile.climbSpeed},
            {"gravity", profile.motorParams.gravity},
            {"max_fall_speed", profile.motorParams.maxFallSpeed},
            {"air_jumps", profile.airJumps},
            {"air_jump_height", profile.airJumpHeight},
            {"wall_jump", toJson(profile.wallJump)},
            {"wall_slide_speed", profile.motorParams.wallSlideSpeed},
            {"wall_climb_speed", profile.motorParams.wallClimbSpeed},
            {"air_control", profile.motorParams.airControl},
            {"fall_gravity", profile.motorParams.gravity * profile.motorParams.fallGravityScale},
            {"dash_ticks", profile.dashTicks}};
}

Json toJson(const NavMesh&, const MovingPlatform& platform) {
    Json stops = Json::array();
    for (const MovingPlatform::Stop& stop : platform.stops())
        stops.push_back({{"at", toJson(stop.at)}, {"arrives", stop.arrivalTick}, {"leaves", stop.departureTick}});
    return {{"width", platform.width()}, {"period", platform.period()}, {"calls", stops}};
}

Json toJson(const NavMesh& mesh, const Surface& surface) {
    Json points = Json::array();
    for (const Vec2 point : surface.points) points.push_back(toJson(point));
    const SurfaceId id = SurfaceId::at(static_cast<std::size_t>(&surface - mesh.surfaces().data()));
    Json json{{"kind", nameOf(surface.kind)}, {"points", points}, {"island", mesh.graph().islandIndex(id)}};
    if (surface.kind == SurfaceKind::PlatformStop)
        json.update({{"platform", surface.platform.value}, {"call", surface.platformStopIndex}});
    return json;
}

Json toJson(const SteeringKeyframes& keyframes) {
    Json list = Json::array();
    for (const SteeringKeyframe& steer : keyframes) list.push_back({{"tick", steer.tick}, {"x", steer.x}});
    return list;
}

Json toJson(const NavMesh& mesh, const NavLink& link) {
    const auto liftOff = computeTakeOffState(mesh, link);
    Json json{{"kind", nameOf(link.reportedKind())},
              {"from", link.from.value},
              {"to", link.to.value},
              {"start", toJson(link.start)},
              {"window", toJson(link.takeOffWindow)},
              {"take_off", toJson(link.takeOffPoint)},
              {"lift_off", liftOff ? Json{{"at", toJson(liftOff->at)}, {"tick", liftOff->ticks}} : Json{}},
              {"launch_velocity", toJson(liftOff ? liftOff->velocity : Vec2{})},
              {"steering", toJson(link.steeringKeyframes)},
              {"landing", toJson(link.landing)},
              {"landing_span", toJson(link.landingRangeAlongSurface)},
              {"ticks", link.ticks},
              {"seconds", roundForJson(secondsIn(link.ticks))}};
    if (link.originSurfaceKind == SurfaceKind::PlatformStop || link.destinationSurfaceKind == SurfaceKind::PlatformStop)
        json["departure"] = link.platformCycleStartTick;
    if (!link.midAirMoves.empty()) json["begins_as"] = nameOf(link.kind);
    for (const MidAirMove& move : link.midAirMoves)
        json["moves"].push_back({{"kind", nameOf(move.kind)},
                                 {"tick", move.tick},
                                 {"velocity", toJson(move.velocity)},
                                 {"steering", toJson(move.steeringKeyframes)}});
    return json;
}

Json toJson(const RouteFix& change, const RoomDef& room) {
    Json json{{"change", nameOf(change.kind)}};
    if (change.hasNumericValue())
        json.update({{"needs", change.requiredValue}, {"has", change.current}});
    else if (change.door.valid())
        json["door"] = doorName(room, change.door);
    else if (!change.changesEnemy())
        json["at"] = toJson(change.at);
    return json;
}

Json toJson(const NavMesh& mesh, const RouteStep& step) {
    Json json{{"kind", moveNameOf(step, mesh)}};
    if (step.link.valid())
        json["link"] = step.link.value;
    else
        json["surface"] = step.surface.value;
    json["from"] = toJson(step.from);
    json["to"] = toJson(step.to);
    json["seconds"] = roundForJson(step.seconds);
    return json;
}

template <class Item> Json toJsonArrayWithIds(const NavMesh& mesh, std::span<const Item> items) {
    Json list = Json::array();
    for (const Item& item : items) {
        Json json{{"id", list.size()}};
        json.update(toJson(mesh, item));
        list.push_back(std::move(json));
    }
    return list;
}

Json toJson(const NavMesh& mesh, const RoomDef& room) {
    return {{"format", meshJsonFormatVersion},
            {"level", describeLevel(room)},
            {"margin", marginPercent(mesh.profile())},
            {"ticks_per_second", ticksPerSecond},
            {"profile", toJson(mesh.profile())},
            {"platforms", toJsonArrayWithIds(mesh, mesh.terrain().platforms())},
            {"surfaces", toJsonArrayWithIds(mesh, mesh.surfaces())},
            {"links", toJsonArrayWithIds(mesh, mesh.links())}};
}

} // namespace

std::string toJsonString(std::string_view text) { return dumpJson(text); }

std::string meshToJson(const NavMesh& mesh, const RoomDef& room) { return dumpJson(toJson(mesh, room)); }

std::string heroReachToJson(const HeroReach& reach, const RoomDef& room, const ReachedPlaces& places) {
    Json json = toJson(*reach.mesh, room);
    for (std::size_t index = 0; index < reach.surfaces.size(); ++index)
        json["surfaces"][index]["reach"] = nameOf(reach.surfaces[index]);
    json["exits"] = json["pickups"] = Json::array();
    for (std::size_t index = 0; index < room.exits.size(); ++index)
        json["exits"].push_back(
            {{"to", room.exits[index].to}, {"at", toJson(room.exits[index].at)}, {"reachable", places.exits[index]}});
    for (std::size_t index = 0; index < room.pickups.size(); ++index)
        json["pickups"].push_back({{"item", room.pickups[index].item},
                                   {"at", toJson(room.pickups[index].at)},
                                   {"reachable", places.pickups[index]}});
    return dumpJson(json);
}

std::string routeToJson(const NavMesh& mesh, const Route& route) {
    Json steps = Json::array();
    for (const RouteStep& step : route.steps) steps.push_back(toJson(mesh, step));
    return dumpJson({{"reachable", true},
                     {"margin", marginPercent(mesh.profile())},
                     {"seconds", roundForJson(route.seconds)},
                     {"steps", steps}});
}

std::string routeDiagnosisToJson(const RouteDiagnosis& diagnosis, const RouteQuery& query) {
    Json changes = Json::array();
    for (const RouteFix& change : diagnosis.changes) changes.push_back(toJson(change, query.room));
    Json alternatives = Json::array();
    for (const RouteFix& change : diagnosis.alternatives)
        alternatives.push_back(formatFixesAsSetOptions({&change, 1}, query.enemy).front());
    return dumpJson({{"reachable", false},
                     {"why", describeDiagnosis(diagnosis, query.room)},
                     {"cause", nameOf(diagnosis.cause)},
                     {"changes", changes},
                     {"set", formatFixesAsSetOptions(diagnosis.changes, query.enemy)},
                     {"alternatives", alternatives}});
}

std::string linkVerificationToJson(const LinkVerificationResult& verification) {
    Json missedLandings = Json::array();
    for (const MissedLanding& miss : verification.missedLandings)
        missedLandings.push_back({{"link", miss.link.value},
                                  {"kind", miss.kindName},
                                  {"from", toJson(miss.from)},
                                  {"expected", toJson(miss.expectedLanding)},
                                  {"landed", miss.actualLanding ? toJson(*miss.actualLanding) : Json{}}});
    return dumpJson({{"verified", missedLandings.empty()},
                     {"links", verification.links},
                     {"flights", verification.trialCount},
                     {"misses", missedLandings}});
}

std::string meshToJson(const AirMesh& mesh, const RoomDef& room) {
    Json surfaces = Json::array();
    for (const AirCell& cell : mesh.cells()) {
        const auto [a, b, c, d] = cell.corners();
        surfaces.push_back(
            {{"id", surfaces.size()}, {"kind", "air"}, {"points", {toJson(a), toJson(b), toJson(c), toJson(d)}}});
    }
    Json links = Json::array();
    for (const AirPortal& portal : mesh.portals())
        links.push_back({{"id", links.size()},
                         {"kind", "portal"},
                         {"from", portal.cells[leftSide].value},
                         {"to", portal.cells[rightSide].value},
                         {"points", {toJson(portal.ends()[0]), toJson(portal.ends()[1])}}});
    return dumpJson(
        {{"format", meshJsonFormatVersion}, {"level", describeLevel(room)}, {"surfaces", surfaces}, {"links", links}});
}

std::string meshToJson(const CrawlMesh& mesh, const RoomDef& room) {
    Json surfaces = Json::array();
    for (const CrawlEdge& edge : mesh.edges()) {
        const auto [from, to] = mesh.endpoints(edge);
        surfaces.push_back({{"id", surfaces.size()},
                            {"kind", "crawl"},
                            {"points", {toJson(from), toJson(to)}},
                            {"junctions", {edge.from, edge.to}},
                            {"up", toJson(edge.surfaceNormal)}});
    }
    Json links = Json::array();
    const std::span<const CrawlNode> nodes = mesh.nodes();
    for (std::size_t from = 0; from < nodes.size(); ++from)
        for (const CrawlConnection& connection : nodes[from].connections)
            if (!connection.edge.valid())
                links.push_back({{"id", links.size()},
                                 {"kind", nameOf(WaypointSegmentKind::Drop)},
                                 {"junctions", {from, connection.to}},
                                 {"take_off", toJson(nodes[from].at)},
                                 {"landing", toJson(nodes[connection.to].at)},
                                 {"seconds", roundForJson(connection.seconds)}});
    return dumpJson(
        {{"format", meshJsonFormatVersion}, {"level", describeLevel(room)}, {"surfaces", surfaces}, {"links", links}});
}

std::string routeToJson(const WaypointPath& path) {
    Json steps = Json::array();
    for (const WaypointSegment& step : path.steps)
        steps.push_back({{"kind", nameOf(step.kind)},
                         {"from", toJson(step.from)},
                         {"to", toJson(step.to)},
                         {"seconds", roundForJson(step.seconds)}});
    return dumpJson({{"reachable", true}, {"seconds", roundForJson(path.seconds)}, {"steps", steps}});
}

} // namespace ledgehound
