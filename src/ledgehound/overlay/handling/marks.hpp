#pragma once

#include <ledgehound/overlay/gizmos/pen.hpp>
#include <ledgehound/overlay/handling/handles.hpp>

/// How handles and tools look on the stage.
namespace ledgehound {

/// The knobs, and the circle and the hit box of the ability in hand.
void drawHandles(const Pen& pen, const Simulation& simulation, std::span<const Handle> handles, AbilityId inHand);
/// Lights the handle, and shapes the cursor for it.
void highlight(const Pen& pen, const Handle& handle);
/// What it is, and its value.
std::string captionOf(const Simulation& simulation, const Handle& handle);
/// Words beside the pointer.
void caption(const std::string& words);

/// The grid, and the cell under the pointer. Where a level's own pictures hide the tiles, it marks those too.
void drawBrush(const Pen& pen, const RoomDef& room, Vec2 pointer, Tile tile);

} // namespace ledgehound
