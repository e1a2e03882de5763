#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/nav/route.hpp>

#include <atomic>

namespace ledgehound {

/// A route request for an enemy that walks, flies or crawls. What it refers to must outlive it.
struct RouteQuery {
    const RoomDef& room;
    DoorSet closedDoors;
    const EnemyDef& enemy;
    const GameDef& game;
    Vec2 from;
    Vec2 to;
};

/// What can be changed to open a way. Where either of two would do, the earlier is kept.
enum class RouteFixKind : std::uint8_t {
    OpenDoor,
    CloseDoor,
    AllowForbiddenArea,
    EnableClimbing,
    JumpHeight,
    RunSpeed,
    MaxDrop,
    MaxSlope,
    Acceleration,
    BodyHeight,
    BodyWidth,
    ClearHazard,
    /// These two are suggested only if nothing else helps, and else as alternatives.
    AirJumps,
    WallJump
};
constexpr auto enumValueNames(RouteFixKind) {
    return names("open_door", "close_door", "allow_area", "climbs", "jump_height", "run_speed", "max_drop", "max_slope",
                 "acceleration", "body_height", "body_width", "clear_hazard", "air_jumps", "wall_jump");
}

struct RouteFix {
    RouteFixKind kind = RouteFixKind::JumpHeight;
    /// For one of the enemy's numbers.
    double current = 0;
    double requiredValue = 0;
    DoorId door;
    /// Where a hazard or a forbidden area is in the way.
    Vec2 at;

    /// Whether it is to the enemy, and not to the room.
    bool changesEnemy() const { return kind >= RouteFixKind::EnableClimbing && kind != RouteFixKind::ClearHazard; }
    bool hasNumericValue() const { return changesEnemy() && kind != RouteFixKind::EnableClimbing; }
};

enum class NoRouteCause : std::uint8_t {
    OutsideRoom,
    InsideWall,
    OverPit,
    WalledOff,
    Fixable,
    Unfixable,
    NothingToClingTo
};
constexpr auto enumValueNames(NoRouteCause) {
    return names("outside_room", "inside_wall", "over_pit", "walled_off", "needs_change", "no_change_helps",
                 "nothing_to_cling_to");
}

struct RouteDiagnosis {
    NoRouteCause cause = NoRouteCause::Unfixable;
    /// The end of the route that the cause is about.
    Vec2 at;
    /// With all of these made, a bake has found a route; with any one left out, it has not.
    std::vector<RouteFix> changes;
    /// Moves that it lacks, each of which would open a route by itself.
    std::vector<RouteFix> alternatives;
};

/// What rules out a route however the enemy moves, if anything does.
std::optional<RouteDiagnosis> diagnoseRouteEnds(const RouteQuery& query, const Terrain& terrain);

/// Why the query has no route in `terrain`, which is that of its room and doors. It tries some dozens of changes, and
/// takes no lock. Once `stop` is set it soon returns, with an answer that means nothing.
RouteDiagnosis diagnoseRoute(const RouteQuery& query, const Terrain& terrain, const std::atomic<bool>& stop = {});

/// Makes those of the changes that are to the enemy, or those that are to the doors.
void applyRouteFixes(EnemyDef& enemy, std::span<const RouteFix> changes);
void applyRouteFixes(DoorSet& closedDoors, std::span<const RouteFix> changes);

/// "needs jump_height 3.6, has 3.0"
std::string describeDiagnosis(const RouteDiagnosis& diagnosis, const RoomDef& room);
/// The changes to the enemy as --set takes them: "hunter.move.jump_height=3.6".
std::vector<std::string> formatFixesAsSetOptions(std::span<const RouteFix> changes, const EnemyDef& enemy);
/// Its name, or else its number from 1.
std::string doorName(const RoomDef& room, DoorId door);

} // namespace ledgehound
