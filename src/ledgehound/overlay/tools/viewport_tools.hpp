#pragma once

#include <ledgehound/editor/tools/handle_drag.hpp>
#include <ledgehound/overlay/commands/command_list.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/tools/camera_control.hpp>
#include <ledgehound/overlay/tools/room_point_tool.hpp>
#include <ledgehound/overlay/tools/tool_choice.hpp>

namespace ledgehound {

/// The mouse in the viewport: dragging handles, painting, spawning, panning and zooming, and taking over an enemy.
class ViewportTools {
public:
    ToolChoice choice;

    /// Call inside a menu bar.
    void drawToolbar(const EditorContext& context);
    void addCommands(CommandList& commands, const EditorContext& context);
    /// Call once a frame, after the gizmos are drawn. True if it has taken the mouse.
    bool update(const GizmoPainter& painter, const EditorContext& context, GizmoSet shown, bool showsRoomPoints);
    EditorCamera& camera() { return cameraControl_.camera; }

private:
    /// The left button, down on a handle. It is a click until it has moved a little.
    struct ActiveDrag {
        HandleDrag drag;
        bool hasPassedDragThreshold = false;
        /// The game pauses during a drag, and resumes afterwards.
        bool resumeGameAfterDrag = false;
    };
    struct BrushStroke {
        Content before;
        Vec2 firstPoint;
        Vec2 lastPoint;
        Tile tile = Tile::Empty;
        int tilesChanged = 0;
    };

    // viewport_tools.cpp
    static AbilityId findSelectedAbility(const Simulation& simulation, const EditorSelection& selection);
    bool updateFixtureTool(const GizmoPainter& painter, const EditorContext& context);
    bool updateSelectTool(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection,
                          std::span<const EditHandle> handles);
    void updateDrag(const GizmoPainter& painter, EditorSession& session);
    bool updatePaintTool(const GizmoPainter& painter, EditorSession& session);
    bool updateSpawnTool(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection);
    /// Logs a finished edit, and makes it one undo step.
    static void finishEdit(EditorSession& session, const std::string& done);
    static void inspectNewestEnemy(const EditorSession& session, EditorSelection& selection);

    // viewport_tools_menus.cpp
    static constexpr const char* contextMenuName = "Enemy##context";
    static const char* tileLabel(Tile tile);
    void drawToolOptions(const EditorContext& context);
    void drawContextMenu(EditorSession& session, EditorSelection& selection);
    static void drawPossessionBanner(const GizmoPainter& painter, EditorSession& session);

    CameraControl cameraControl_;
    RoomPointTool roomPointTool_;
    /// Why the last click placed nothing.
    std::optional<std::string> fixtureError_;
    std::optional<ActiveDrag> activeDrag_;
    std::optional<BrushStroke> brushStroke_;
    /// What the right-click menu is about.
    EditHandle contextMenuTargetHandle_;
};

} // namespace ledgehound
