#pragma once

#include <ledgehound/editor/tools/edit_handles.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

/// How handles and tools look in the viewport.
namespace ledgehound {

/// Draws the knobs, and the range circle and hit box of the selected ability.
void drawHandles(const GizmoPainter& painter, const Simulation& simulation, std::span<const EditHandle> handles,
                 AbilityId selectedAbility);
/// Highlights the handle, and sets the mouse cursor for it.
void highlightHandle(const GizmoPainter& painter, const EditHandle& handle);
/// What it is, and its value.
std::string handleTooltipText(const Simulation& simulation, const EditHandle& handle);
void drawCursorTooltip(const std::string& words);

/// The grid, and the cell under the pointer. Where a level's own pictures hide the tiles, it marks those too.
void drawPaintCursor(const GizmoPainter& painter, const RoomDef& room, Vec2 pointer, Tile tile);

} // namespace ledgehound
