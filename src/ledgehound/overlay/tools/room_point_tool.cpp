#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/overlay/tools/handle_drawing.hpp>
#include <ledgehound/overlay/tools/room_point_tool.hpp>

#include <fmt/format.h>

namespace ledgehound {

void RoomPointTool::updateDrag(const GizmoPainter& painter, const EditorContext& context) {
    const auto pointer = painter.mouseWorldPosition();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        context.session.endUndoStep();
        return dragged_.reset();
    }
    if (!pointer || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.25F))) return;
    const Content content = context.session.committedContent();
    RoomDef room = content.room();
    moveRoomItemPoint(room, *dragged_, *pointer, content);
    if (room != content.room()) drawCursorTooltip(tryCommitRoom(context.session, std::move(room)).value_or(""));
}

bool RoomPointTool::update(const GizmoPainter& painter, const EditorContext& context) {
    if (dragged_) updateDrag(painter, context);
    const auto isSelected = [&](const RoomItemPoint& point) {
        return context.selection.isRoomSelected && point.item == context.selection.selectedItem;
    };
    if (std::exchange(pointsRevision_, context.session.revision()) != context.session.revision())
        points_ = listRoomItemPoints(context.session.committedContent().room());

    const auto pointer = painter.mouseWorldPosition();
    const RoomItemPoint* pointed = nullptr;
    const RoomItemPoint* previous = nullptr;
    for (const RoomItemPoint& point : points_) {
        // An enemy is dragged by its body.
        if (point.item.starts_with("actor.") && !isSelected(point)) continue;
        const Color color = isSelected(point) ? ui_colors::warning : ui_colors::accent;
        if (previous && previous->item == point.item) {
            const bool spansArea = point.key == "to" && !point.item.starts_with("teleport.");
            spansArea ? painter.box(Box::fromCorners(previous->at, point.at), {color, 1})
                      : painter.line(previous->at, point.at, {color, 1, 3});
        }
        previous = &point;
        painter.dot(point.at, ui_colors::panel, 5.5F);
        painter.dot(point.at, color, 4);
        if (pointer && distance(point.at, *pointer) <= em(0.5F) * painter.tilesPerUiPoint() &&
            (!pointed || isSelected(point)))
            pointed = &point;
    }
    if (dragged_) return true;
    if (!pointed) return false;

    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    drawCursorTooltip(fmt::format("{}: {}", pointed->item, pointed->key));
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return true;
    dragged_ = *pointed;
    context.selection.selectRoomItem(pointed->item);
    return true;
}

} // namespace ledgehound
