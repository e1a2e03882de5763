#pragma once

#include <ledgehound/editor/editor_session.hpp>
#include <ledgehound/editor/references.hpp>

/// Edits of the things that a room lists.
namespace ledgehound {

/// The names are the keys of the room's lists.
enum class FixtureKind : std::uint8_t {
    Checkpoint,
    Exit,
    Door,
    Arena,
    Platform,
    Pickup,
    Sign,
    Shape,
    Teleport,
    Forbid,
    Crowd
};
constexpr auto enumValueNames(FixtureKind) {
    return names("checkpoint", "exit", "door", "arena", "platform", "pickup", "sign", "shape", "teleport", "forbid",
                 "crowd");
}

/// Commits a room, unless it has an error that the present one lacks. Then it returns that, and changes nothing.
std::optional<std::string> tryCommitRoom(EditorSession& session, RoomDef room);

/// Adds one that works as it is, and returns its path: "door.2". An arena or a crowd is for `enemyId`, if it can be.
std::string addFixture(RoomDef& room, FixtureKind kind, Vec2 at, const Content& content, const std::string& enemyId);
/// With what names it. The path is as `addFixture` gives it.
void removeRoomItem(RoomDef& room, std::string_view path);
/// "door gate", "actor hunter", "checkpoint 2".
std::string labelRoomItem(const FieldTableList& list, std::size_t index);

/// One of the positions that an item of the room has.
struct RoomItemPoint {
    std::string item;
    std::string_view key;
    /// In a list of points.
    std::size_t index = 0;
    Vec2 at;
};
std::vector<RoomItemPoint> listRoomItemPoints(RoomDef room);
void moveRoomItemPoint(RoomDef& room, const RoomItemPoint& point, Vec2 to, const Content& content);

/// Keeps the bottom left corner where it is. A wall at the right or a ceiling moves with its edge, and what is beside
/// it, such as a floor, is continued.
void resizeTerrain(TerrainDef& terrain, int width, int height);

} // namespace ledgehound
