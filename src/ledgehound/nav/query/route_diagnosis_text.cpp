#include <ledgehound/nav/query/route_diagnosis.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::string formatFixValue(double value) {
    return value == std::round(value) ? fmt::format("{:.1f}", value) : fmt::format("{:g}", value);
}

std::string formatRoutePoint(Vec2 point) {
    return fmt::format("{:g},{:g}", std::round(point.x * 100) / 100 + 0.0, std::round(point.y * 100) / 100 + 0.0);
}

std::string describeRouteFix(const RouteFix& change, const RoomDef& room) {
    const std::string needs = formatFixValue(change.requiredValue);
    const std::string has = formatFixValue(change.current);
    switch (change.kind) {
    case RouteFixKind::OpenDoor: return fmt::format("the door '{}' is closed", doorName(room, change.door));
    case RouteFixKind::CloseDoor:
        return fmt::format("the door '{}' is open, and would carry it if closed", doorName(room, change.door));
    case RouteFixKind::AllowForbiddenArea:
        return fmt::format("a forbidden area is in the way at {}", formatRoutePoint(change.at));
    case RouteFixKind::ClearHazard: return fmt::format("spikes are in the way at {}", formatRoutePoint(change.at));
    case RouteFixKind::AirJumps:
        return fmt::format("needs air_jumps {:g}, has {:g}", change.requiredValue, change.current);
    case RouteFixKind::WallJump: return "needs a wall_jump of height " + needs;
    case RouteFixKind::EnableClimbing: return "needs climbs true, to use a ladder";
    case RouteFixKind::BodyHeight: return fmt::format("a gap {} high, the body is {}", needs, has);
    case RouteFixKind::BodyWidth: return fmt::format("a gap {} wide, the body is {}", needs, has);
    default: return fmt::format("needs {} {}, has {}", nameOf(change.kind), needs, has);
    }
}

} // namespace

std::string doorName(const RoomDef& room, DoorId door) {
    const std::string& name = room.doors[door.index()].name;
    return name.empty() ? fmt::to_string(door.value + 1) : name;
}

std::string describeDiagnosis(const RouteDiagnosis& diagnosis, const RoomDef& room) {
    const std::string at = formatRoutePoint(diagnosis.at);
    switch (diagnosis.cause) {
    case NoRouteCause::OutsideRoom: return at + " is outside the room";
    case NoRouteCause::InsideWall: return at + " is inside a wall";
    case NoRouteCause::OverPit: return at + " is over a pit, with no floor below it";
    case NoRouteCause::NothingToClingTo: return at + " is in the open, with nothing to cling to";
    case NoRouteCause::WalledOff: return at + " is walled off: no opening joins the two places";
    case NoRouteCause::Unfixable:
        return at + " is walled off or too far: no change to the enemy or the doors opens a way";
    case NoRouteCause::Fixable: break;
    }
    std::vector<std::string> clauses;
    for (const RouteFix& change : diagnosis.changes) clauses.push_back(describeRouteFix(change, room));
    return fmt::to_string(fmt::join(clauses, "; and "));
}

std::vector<std::string> formatFixesAsSetOptions(std::span<const RouteFix> changes, const EnemyDef& enemy) {
    std::vector<std::string> settings;
    for (const RouteFix& change : changes) {
        if (!change.changesEnemy() || change.kind == RouteFixKind::BodyHeight ||
            change.kind == RouteFixKind::BodyWidth || change.kind == RouteFixKind::WallJump)
            continue;
        settings.push_back(fmt::format("{}.move.{}={}", enemy.id, nameOf(change.kind),
                                       change.hasNumericValue() ? fmt::to_string(change.requiredValue) : "true"));
    }
    EnemyDef changed = enemy;
    applyRouteFixes(changed, changes);
    if (const Vec2 jump = changed.move.air.wallJump; jump != enemy.move.air.wallJump)
        settings.push_back(fmt::format("{}.move.wall_jump=[{},{}]", enemy.id, jump.x, jump.y));
    if (const Vec2 size = changed.body.size; size != enemy.body.size)
        settings.push_back(fmt::format("{}.body.size=[{},{}]", enemy.id, size.x, size.y));
    return settings;
}

} // namespace ledgehound
