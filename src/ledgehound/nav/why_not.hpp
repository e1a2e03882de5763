#pragma once

#include <ledgehound/defs/room.hpp>
#include <ledgehound/nav/route.hpp>

#include <stop_token>

namespace ledgehound {

/// A trip that a ground enemy is asked to make. What it refers to must outlive it.
struct Trip {
    const RoomDef& room;
    DoorSet closedDoors;
    const EnemyDef& enemy;
    const GameDef& game;
    Vec2 from;
    Vec2 to;
};

/// What can be changed to open a way. Where either of two would do, the earlier is kept.
enum class Remedy : std::uint8_t {
    OpenDoor,
    CloseDoor,
    AllowArea,
    Climbs,
    JumpHeight,
    RunSpeed,
    MaxDrop,
    MaxSlope,
    Acceleration,
    BodyHeight,
    BodyWidth,
    ClearHazard
};
constexpr auto namesOf(Remedy) {
    return names("open_door", "close_door", "allow_area", "climbs", "jump_height", "run_speed", "max_drop", "max_slope",
                 "acceleration", "body_height", "body_width", "clear_hazard");
}

struct Change {
    Remedy remedy = Remedy::JumpHeight;
    /// For one of the enemy's numbers.
    double has = 0;
    double needs = 0;
    DoorId door;
    /// Where a hazard or a forbidden area is in the way.
    Vec2 at;

    /// Whether it is to the enemy, and not to the room.
    bool tunes() const { return remedy >= Remedy::Climbs && remedy <= Remedy::BodyWidth; }
    bool hasNumber() const { return tunes() && remedy != Remedy::Climbs; }
};

enum class Obstacle : std::uint8_t { OutsideRoom, InsideWall, OverPit, WalledOff, Curable, Incurable };
constexpr auto namesOf(Obstacle) {
    return names("outside_room", "inside_wall", "over_pit", "walled_off", "needs_change", "no_change_helps");
}

struct Diagnosis {
    Obstacle obstacle = Obstacle::Incurable;
    /// The end of the trip that the obstacle is about.
    Vec2 at;
    /// With all of these made, a bake has found a route; with any one left out, it has not.
    std::vector<Change> changes;
};

/// Why `mesh`, which is the trip's own, has no route for it. It bakes some dozens of meshes, and takes no lock.
/// Once `stop` is requested it soon returns, with an answer that means nothing.
Diagnosis whyNot(const Trip& trip, const NavMesh& mesh, const std::stop_token& stop = {});

/// Makes those of the changes that are to the enemy, or those that are to the doors.
void applyTo(EnemyDef& enemy, std::span<const Change> changes);
void applyTo(DoorSet& closedDoors, std::span<const Change> changes);

/// "needs jump_height 3.6, has 3.0"
std::string sentenceFor(const Diagnosis& diagnosis, const RoomDef& room);
/// The changes to the enemy as --set takes them: "hunter.move.jump_height=3.6".
std::vector<std::string> settingsFor(const Diagnosis& diagnosis, const EnemyDef& enemy);
/// Its name, or else its number from 1.
std::string doorName(const RoomDef& room, DoorId door);

} // namespace ledgehound
