#pragma once

#include <ledgehound/editor/tools/handle_drag.hpp>
#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/tools/editor_camera.hpp>

namespace ledgehound {

/// The mouse on the stage: dragging handles, painting, spawning, panning and zooming, and taking over an enemy.
class ViewportTools {
public:
    /// Call inside a menu bar.
    void drawToolbar(EditorSession& session, EditorSelection& selection);
    /// Call once a frame, after the gizmos are drawn. True if it has taken the mouse.
    bool update(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection, GizmoSet shown);
    /// The camera to draw with.
    Camera overrideCamera(const Camera& followed) const { return editorCamera_.applyTo(followed); }

private:
    enum class Tool : std::uint8_t { Select, Paint, Spawn };

    /// The left button, down on a handle. It is a click until it has moved a little.
    struct ActiveDrag {
        HandleDrag drag;
        bool moving = false;
        /// The run stands still under the hand, and goes on afterwards.
        bool resumeAfter = false;
    };
    struct BrushStroke {
        Content before;
        Vec2 lastPoint;
        Tile tile = Tile::Empty;
        int tilesChanged = 0;
    };

    // handling.cpp
    bool updateCamera(const GizmoPainter& painter, const EditorSession& session);
    void updateSelectedAbility(const Simulation& simulation, const EditorSelection& selection);
    bool updateSelectTool(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection,
                          std::span<const EditHandle> handles);
    void updateDrag(const GizmoPainter& painter, EditorSession& session);
    bool updatePaintTool(const GizmoPainter& painter, EditorSession& session);
    bool updateSpawnTool(const GizmoPainter& painter, EditorSession& session, EditorSelection& selection);
    /// Ends a gesture: logs it, and makes it one step for undo.
    static void finishEdit(EditorSession& session, const std::string& done);
    static void inspectNewest(const EditorSession& session, EditorSelection& selection);

    // menus.cpp
    static constexpr const char* contextMenuName = "Enemy##handling";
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
    Camera camera_;
    double wheelRemainder_ = 0;
    /// The place of the room that a pan holds under the pointer, and whether it has moved yet.
    std::optional<Vec2> panAnchor_;
    bool panned_ = false;

    std::optional<ActiveDrag> activeDrag_;
    std::optional<BrushStroke> brushStroke_;
    /// What the right-click menu is about.
    EditHandle contextMenuHandle_;
};

} // namespace ledgehound
