#pragma once

#include <ledgehound/editor/editor_session.hpp>

/// Edits of the session's room. Each is committed at once.
namespace ledgehound {

/// Grid steps per tile: the default, and with Alt held.
inline constexpr double coarseSnapStepsPerTile = 4;
inline constexpr double fineSnapStepsPerTile = 100;

/// Rounds to the nearest multiple of 1 / `perTile`.
double snapToGrid(double value, double perTile);
Vec2 snapToGrid(Vec2 point, double perTile);

/// A grid position near `feet` where the body fits. Unless it flies, it stands on any floor close below.
Vec2 findPlacementPosition(const Content& content, Vec2 feet, Vec2 size, bool flies,
                           double perTile = coarseSnapStepsPerTile);
Vec2 findPlacementPosition(const Content& content, Vec2 feet, const EnemyDef& def,
                           double perTile = coarseSnapStepsPerTile);

/// The room draft's placement of an enemy that is shown; not valid if the room does not place it.
PlacementId findDraftPlacement(const EditorSession& session, const Enemy& enemy);

/// These return what was done, for the log.
std::string addEnemy(EditorSession& session, const std::string& kind, Vec2 feet);
std::string cloneEnemy(EditorSession& session, ActorId actor);
/// Also removes it from `spawnsAfterDeathsOf` and `opensAfterDeathsOf` lists, and removes an arena whose last boss it
/// was.
std::string deleteEnemy(EditorSession& session, ActorId actor);
/// With none left, it patrols as its kind does.
std::string removePatrolPoint(EditorSession& session, ActorId actor, std::size_t index);
std::string addPatrolPoint(EditorSession& session, ActorId actor);

/// Gives an enemy that was spawned by other means a place in the room, where it is now.
std::string keepEnemyInRoom(EditorSession& session, ActorId actor);
/// As `deleteEnemy`, but it only changes `room`.
void removePlacement(RoomDef& room, PlacementId placement);

enum class PaintShape : std::uint8_t { Line, Rectangle, Fill };
/// Sets the cells of a line or a rectangle between two points, or those that are joined to the cell at `to` and like
/// it. Returns how many that changed. Painting above the grid or to its right makes it larger.
int paintTiles(EditorSession& session, Vec2 from, Vec2 to, Tile tile, PaintShape shape = PaintShape::Line);
/// Moves the start, placements, checkpoints and exits out of what has been painted since `before`, so that the room
/// still opens once saved.
void moveObjectsOutOfTerrain(EditorSession& session, const Content& before);

/// The index of the last prop that the room places over this point.
std::optional<std::size_t> findPropPlacementAt(const Content& content, Vec2 point);
Vec2 findPropPlacementPosition(const Content& content, Vec2 feet, const EnemyDef& def);
std::string addProp(EditorSession& session, const EnemyDef& def, Vec2 feet);
std::string deleteProp(EditorSession& session, std::size_t placement);

} // namespace ledgehound
