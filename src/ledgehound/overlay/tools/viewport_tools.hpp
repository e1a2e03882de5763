#pragma once

#include <ledgehound/editor/tools/handle_drag.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/tools/editor_camera.hpp>

namespace ledgehound {

/// The mouse in the viewport: dragging handles, painting, spawning, panning and zooming, and taking over an enemy.
class ViewportTools {
public:
    /// Call inside a menu bar.
    void drawToolbar(EditorSession& session, EditorSelection& selection);
    /// Call once a frame, after the gizmos are drawn. True if it has taken the mouse.
    bool update(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection, GizmoSet shown);
    /// The camera to draw with.
    Camera applyEditorPanAndZoom(const Camera& followed) const { return editorCamera_.applyTo(followed); }

private:
    enum class Tool : std::uint8_t { Select, Paint, Spawn };

    /// The left button, down on a handle. It is a click until it has moved a little.
    struct ActiveDrag {
        HandleDrag drag;
        bool hasPassedDragThreshold = false;
        /// The game pauses during a drag, and resumes afterwards.
        bool resumeGameAfterDrag = false;
    };
    struct BrushStroke {
        Content before;
        Vec2 lastPoint;
        Tile tile = Tile::Empty;
        int tilesChanged = 0;
    };

    // viewport_tools.cpp
    bool updateCamera(const GizmoPainter& painter, const EditorSession& session);
    void updateSelectedAbility(const Simulation& simulation, const EditorSelection& selection);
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
    void drawToolOptions(EditorSession& session, const EditorSelection& selection);
    void drawContextMenu(EditorSession& session, EditorSelection& selection);
    void drawPossessionBanner(const GizmoPainter& painter, EditorSession& session);

    Tool tool_ = Tool::Select;
    Tile paintTile_ = Tile::Solid;
    std::string spawnEnemyId_;
    /// The inspected enemy's ability whose centre and hit box can be dragged.
    AbilityId selectedAbility_;
    ArchetypeId selectedAbilityOwner_;

    EditorCamera editorCamera_;
    /// As the last frame was drawn.
    Camera lastFrameCamera_;
    double wheelRemainder_ = 0;
    /// The world position that stays under the pointer during a pan, and whether the pan has moved yet.
    std::optional<Vec2> panAnchor_;
    bool hasPanMoved_ = false;

    std::optional<ActiveDrag> activeDrag_;
    std::optional<BrushStroke> brushStroke_;
    /// What the right-click menu is about.
    EditHandle contextMenuTargetHandle_;
};

} // namespace ledgehound
