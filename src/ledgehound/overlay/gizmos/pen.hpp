#pragma once

#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/view/camera.hpp>

#include <optional>
#include <span>

namespace ledgehound {

/// How a gizmo's line looks, on the stage and in the legend. Widths and dashes are points at the design size.
struct Stroke {
    Color color;
    float width = 1.5F;
    /// The length of a dash and of the gap after it; 0 draws it whole.
    float dash = 0;
    /// The opacity of a closed shape's inside.
    double fill = 0;

    constexpr Stroke faded(double opacity) const { return {thinned(color, opacity), width, dash, fill}; }
};

/// Draws a line through points of the window.
void strokeLine(ImDrawList& list, std::span<const ImVec2> points, const Stroke& stroke);

/// Draws in the room's tiles, under the panels and only on the stage. It lasts for one frame.
class Pen {
public:
    /// Both count points, as ImGui does.
    Pen(const Camera& camera, const Box& stage);
    ~Pen();
    Pen(const Pen&) = delete;
    Pen& operator=(const Pen&) = delete;

    bool sees(const Box& area) const { return view_.overlaps(area.grown(0.1)); }
    const Camera& camera() const { return *camera_; }
    /// In ImGui's points.
    const Box& stage() const { return stage_; }
    double tilesPerPoint() const { return 1 / camera_->pixelsPerTile; }
    /// The place under the mouse, if that is on the stage.
    std::optional<Vec2> pointer() const;

    /// Tints the whole stage.
    void veil(Color color) const;
    void line(Vec2 from, Vec2 to, const Stroke& stroke) const { path(std::array{from, to}, stroke); }
    void path(std::span<const Vec2> points, const Stroke& stroke) const;
    void circle(Vec2 centre, double radius, const Stroke& stroke) const;
    void box(const Box& area, const Stroke& stroke, double rounding = 0) const;
    void dot(Vec2 at, Color color, float radius = 3) const;
    void arrowhead(Vec2 from, Vec2 tip, Color color) const;
    /// Words on a dark tag, which stands on `at`, or higher if another tag is in the way.
    void label(Vec2 at, const std::string& words, Color color) const;

private:
    ImVec2 project(Vec2 point) const;

    const Camera* camera_;
    ImDrawList* list_;
    Box stage_;
    Box view_;
    mutable std::vector<Box> tags_;
};

} // namespace ledgehound
