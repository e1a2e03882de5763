#pragma once

#include <ledgehound/overlay/gizmos/gizmos.hpp>
#include <ledgehound/overlay/handling/drag.hpp>
#include <ledgehound/overlay/handling/viewpoint.hpp>

namespace ledgehound {

/// The mouse on the stage: dragging handles, painting, spawning, panning and zooming, and taking over an enemy.
class Handling {
public:
    /// Call inside a menu bar.
    void drawTools(Bench& bench, Focus& focus);
    /// Call once a frame, after the gizmos are drawn. True if it has taken the mouse.
    bool work(const Pen& pen, Bench& bench, Focus& focus, GizmoSet shown);
    /// The camera to draw with.
    Camera steer(const Camera& followed) const { return viewpoint_.over(followed); }

private:
    enum class Tool : std::uint8_t { Select, Paint, Spawn };

    /// The left button, down on a handle. It is a click until it has moved a little.
    struct Grasp {
        Drag drag;
        bool moving = false;
        /// The run stands still under the hand, and goes on afterwards.
        bool resumes = false;
    };
    struct BrushStroke {
        Content before;
        Vec2 last;
        Tile tile = Tile::Empty;
        int changed = 0;
    };

    // handling.cpp
    bool look(const Pen& pen, const Bench& bench);
    void keepAbility(const Simulation& simulation, const Focus& focus);
    bool select(const Pen& pen, Bench& bench, Focus& focus, std::span<const Handle> handles);
    void pull(const Pen& pen, Bench& bench);
    bool brush(const Pen& pen, Bench& bench);
    bool spawn(const Pen& pen, Bench& bench, Focus& focus);
    /// Ends a gesture: logs it, and makes it one step for undo.
    static void finish(Bench& bench, const std::string& done);
    static void inspectNewest(const Bench& bench, Focus& focus);

    // menus.cpp
    static constexpr const char* menuName = "Enemy##handling";
    static const char* labelOf(Tile tile);
    void drawToolChoice(Bench& bench, const Focus& focus);
    void drawMenu(Bench& bench, Focus& focus);
    void drawBanner(const Pen& pen, Bench& bench);

    Tool tool_ = Tool::Select;
    Tile tile_ = Tile::Solid;
    std::string kind_;
    /// The inspected enemy's ability whose centre and hit box can be dragged.
    AbilityId ability_;
    KindId abilityOf_;

    Viewpoint viewpoint_;
    /// As the last frame was drawn.
    Camera camera_;
    double wheel_ = 0;
    /// The place of the room that a pan holds under the pointer, and whether it has moved yet.
    std::optional<Vec2> panFrom_;
    bool panned_ = false;

    std::optional<Grasp> grasp_;
    std::optional<BrushStroke> stroke_;
    /// What the right-click menu is about.
    Handle menuFor_;
};

} // namespace ledgehound
