#pragma once

#include <ledgehound/editor/tools/room_items.hpp>
#include <ledgehound/overlay/editor_context.hpp>
#include <ledgehound/overlay/gizmos/gizmo_painter.hpp>

namespace ledgehound {

/// A knob for each position of the room's fixtures and props. A click selects its item, and a drag moves it.
class RoomPointTool {
public:
    /// True if it has taken the mouse.
    bool update(const GizmoPainter& painter, const EditorContext& context);

private:
    void updateDrag(const GizmoPainter& painter, const EditorContext& context);

    std::vector<RoomItemPoint> points_;
    std::optional<int> pointsRevision_;
    std::optional<RoomItemPoint> dragged_;
};

} // namespace ledgehound
