#pragma once

#include <ledgehound/overlay/theme.hpp>
#include <ledgehound/view/camera/camera.hpp>

#include <optional>
#include <span>

namespace ledgehound {

/// How a gizmo's line looks, in the viewport and in the legend. Widths and dashes are points at the design size.
struct GizmoStroke {
    Color color;
    float width = 1.5F;
    /// The length of a dash and of the gap after it; 0 draws it whole.
    float dashLength = 0;
    /// The opacity of a closed shape's inside.
    double fillOpacity = 0;

    constexpr GizmoStroke withOpacityScaledBy(double opacity) const {
        return {withScaledAlpha(color, opacity), width, dashLength, fillOpacity};
    }
};

/// Draws a line through points of the window.
void drawStrokedPolyline(ImDrawList& list, std::span<const ImVec2> points, const GizmoStroke& stroke);

/// Draws in the room's tiles, under the panels and only in the viewport. It lasts for one frame.
class GizmoPainter {
public:
    /// Both count points, as ImGui does.
    GizmoPainter(const Camera& camera, const Box& viewport);
    ~GizmoPainter();
    GizmoPainter(const GizmoPainter&) = delete;
    GizmoPainter& operator=(const GizmoPainter&) = delete;

    bool isVisible(const Box& area) const { return visibleArea_.overlaps(area.expanded(0.1)); }
    const Camera& camera() const { return *camera_; }
    /// In ImGui's points.
    const Box& viewport() const { return viewport_; }
    double tilesPerUiPoint() const { return 1 / camera_->pixelsPerTile; }
    /// The place under the mouse, if that is in the viewport.
    std::optional<Vec2> mouseWorldPosition() const;

    void line(Vec2 from, Vec2 to, const GizmoStroke& stroke) const { path(std::array{from, to}, stroke); }
    void path(std::span<const Vec2> points, const GizmoStroke& stroke) const;
    void circle(Vec2 centre, double radius, const GizmoStroke& stroke) const;
    void box(const Box& area, const GizmoStroke& stroke, double rounding = 0) const;
    void dot(Vec2 at, Color color, float radius = 3) const;
    void arrowhead(Vec2 from, Vec2 tip, Color color) const;
    /// Text on a dark background above `at`, over all else that is drawn. It moves up if another label is in the way.
    void label(Vec2 at, const std::string& words, Color color) const;

private:
    struct Label {
        Box box;
        std::string words;
        Color color;
    };
    ImVec2 worldToScreen(Vec2 point) const;

    const Camera* camera_;
    ImDrawList* drawList_;
    Box viewport_;
    Box visibleArea_;
    mutable std::vector<Label> labels_;
};

} // namespace ledgehound
