#pragma once

#include <ledgehound/editor/editor_session.hpp>

/// Changes to the room on the bench. Each is committed at once, and none knows a window.
namespace ledgehound {

/// Steps to a tile: the usual, and those that are asked for with Alt.
inline constexpr double coarseSnapSteps = 4;
inline constexpr double fineSnapSteps = 100;

/// To the nearest multiple of 1 / `perTile`, as a person would write it.
double snapToGrid(double value, double perTile);
Vec2 snapToGrid(Vec2 point, double perTile);

/// A tidy place in the room near `feet` where a body fits. Unless it flies, it stands on any floor close below.
Vec2 findPlacementPosition(const Content& content, Vec2 feet, Vec2 size, bool flies, double perTile = coarseSnapSteps);
Vec2 findPlacementPosition(const Content& content, Vec2 feet, const EnemyDef& def, double perTile = coarseSnapSteps);

/// The room draft's placement of an enemy that is shown; not valid if the room does not place it.
PlacementId findDraftPlacement(const EditorSession& session, const Enemy& enemy);

/// These return what was done, for the log.
std::string addEnemy(EditorSession& session, const std::string& kind, Vec2 feet);
std::string cloneEnemy(EditorSession& session, ActorId actor);
/// Whatever waited for its death waits no more, and an arena goes with its last boss.
std::string deleteEnemy(EditorSession& session, ActorId actor);
/// With none left, it patrols as its kind does.
std::string removePatrolPoint(EditorSession& session, ActorId actor, std::size_t index);
std::string addPatrolPoint(EditorSession& session, ActorId actor);

/// Sets every cell that the line passes through, and returns how many that changed.
int paintTiles(EditorSession& session, Vec2 from, Vec2 to, Tile tile);
/// Moves the start, placements, checkpoints and exits out of what has been painted since `before`, so that the room
/// still opens once saved.
void moveObjectsOutOfTerrain(EditorSession& session, const Content& before);

} // namespace ledgehound
