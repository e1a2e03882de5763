#include <ledgehound/nav/why_not.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

std::string decimal(double value) {
    return value == std::round(value) ? fmt::format("{:.1f}", value) : fmt::format("{:g}", value);
}

std::string place(Vec2 point) {
    return fmt::format("{:g},{:g}", std::round(point.x * 100) / 100 + 0.0, std::round(point.y * 100) / 100 + 0.0);
}

std::string clauseFor(const Change& change, const RoomDef& room) {
    const std::string needs = decimal(change.needs);
    const std::string has = decimal(change.has);
    switch (change.remedy) {
    case Remedy::OpenDoor: return fmt::format("the door '{}' is closed", doorName(room, change.door));
    case Remedy::CloseDoor:
        return fmt::format("the door '{}' is open, and would carry it if closed", doorName(room, change.door));
    case Remedy::AllowArea: return fmt::format("a forbidden area is in the way at {}", place(change.at));
    case Remedy::ClearHazard: return fmt::format("spikes are in the way at {}", place(change.at));
    case Remedy::Climbs: return "needs climbs true, to use a ladder";
    case Remedy::BodyHeight: return fmt::format("a gap {} high, the body is {}", needs, has);
    case Remedy::BodyWidth: return fmt::format("a gap {} wide, the body is {}", needs, has);
    default: return fmt::format("needs {} {}, has {}", nameOf(change.remedy), needs, has);
    }
}

} // namespace

std::string doorName(const RoomDef& room, DoorId door) {
    const std::string& name = room.doors[door.index()].name;
    return name.empty() ? fmt::to_string(door.value + 1) : name;
}

std::string sentenceFor(const Diagnosis& diagnosis, const RoomDef& room) {
    const std::string at = place(diagnosis.at);
    switch (diagnosis.obstacle) {
    case Obstacle::OutsideRoom: return at + " is outside the room";
    case Obstacle::InsideWall: return at + " is inside a wall";
    case Obstacle::OverPit: return at + " is over a pit, with no floor below it";
    case Obstacle::WalledOff: return at + " is walled off: no opening joins the two places";
    case Obstacle::Incurable: return at + " is walled off or too far: no change to the enemy or the doors opens a way";
    case Obstacle::Curable: break;
    }
    std::vector<std::string> clauses;
    for (const Change& change : diagnosis.changes) clauses.push_back(clauseFor(change, room));
    return fmt::to_string(fmt::join(clauses, "; and "));
}

std::vector<std::string> settingsFor(const Diagnosis& diagnosis, const EnemyDef& enemy) {
    std::vector<std::string> settings;
    for (const Change& change : diagnosis.changes) {
        if (!change.tunes() || change.remedy == Remedy::BodyHeight || change.remedy == Remedy::BodyWidth) continue;
        settings.push_back(fmt::format("{}.move.{}={}", enemy.id, nameOf(change.remedy),
                                       change.hasNumber() ? fmt::to_string(change.needs) : "true"));
    }
    EnemyDef changed = enemy;
    applyTo(changed, diagnosis.changes);
    if (const Vec2 size = changed.body.size; size != enemy.body.size)
        settings.push_back(fmt::format("{}.body.size=[{},{}]", enemy.id, size.x, size.y));
    return settings;
}

} // namespace ledgehound
