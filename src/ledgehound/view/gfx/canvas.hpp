#pragma once

#include <ledgehound/view/gfx/bitmap.hpp>

#include <memory>
#include <span>
#include <vector>

namespace ledgehound {

/// A small image on which Cairo draws smooth shapes, in any unit and with y upward.
class Canvas {
public:
    using Points = std::vector<Vec2>;

    /// Covers at least `area`. The resolution is reduced if the image would be huge.
    Canvas(const Box& area, double pixelsPerUnit);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    const Box& area() const { return area_; }
    int width() const { return width_; }
    int height() const { return height_; }
    Bitmap toBitmap() const;

    void fillPolygon(const Points& points, Color color);
    /// Filled as one, so that neighbours show no seam.
    void fillPolygons(std::span<const Points> all, Color color);
    /// A polygon with fully rounded corners. A point given twice stays sharp.
    void fillRoundedPolygon(const Points& points, Color color);
    void fillBox(const Box& box, Color color, double cornerRadius = 0);
    void strokeBox(const Box& box, double cornerRadius, double width, Color color);
    void fillEllipse(Vec2 centre, Vec2 radii, Color color);
    void fillCircle(Vec2 centre, double radius, Color color) { fillEllipse(centre, {radius, radius}, color); }
    /// With round ends and joints.
    void strokePolyline(const Points& points, double width, Color color);
    /// A disc that fades toward its rim.
    void drawRadialGlow(Vec2 centre, double radius, Color color);
    /// From `first` at `from` to `last` at `to`.
    void fillGradientPolygon(const Points& points, Vec2 from, Color first, Vec2 to, Color last);

    enum class Filter : std::uint8_t { Smooth, Nearest };
    /// Stretches `bitmap` over `area`.
    void drawBitmap(const Bitmap& bitmap, const Box& area, Filter filter);
    /// Calls `draw`, and puts all that it draws behind the existing pixels.
    template <class Draw> void drawBehindExisting(Draw draw) {
        beginLayer();
        draw();
        endLayerBehindExisting();
    }

    /// While set, drawing changes only pixels that are not transparent.
    void setAlphaLock(bool inside);
    /// Makes the pixels inside a polygon transparent.
    void erasePolygon(const Points& points);
    void tintAllDrawn(Color color);
    /// Draws an outline around everything drawn so far.
    void outlineAllDrawn(double pixels, Color color);

    /// Calls `draw` with the origin at `origin`, turned anticlockwise, and then scaled along its own axes.
    template <class Draw> void withTransform(Vec2 origin, double degrees, Vec2 scale, Draw draw) {
        pushTransform(origin, degrees, scale);
        draw();
        popTransform();
    }
    template <class Draw> void withTransform(Vec2 origin, double degrees, Draw draw) {
        withTransform(origin, degrees, {1, 1}, draw);
    }

private:
    void pushTransform(Vec2 origin, double degrees, Vec2 scale);
    void popTransform();
    void beginLayer();
    void endLayerBehindExisting();

    struct Cairo;
    Box area_;
    int width_ = 0;
    int height_ = 0;
    std::unique_ptr<Cairo> cairo_;
};

/// Converts 0xAARRGGBB pixels from premultiplied to straight alpha.
void unpremultiplyAlpha(std::span<std::uint32_t> pixels);

inline Canvas::Points boxToPolygon(const Box& box) {
    const auto corners = box.corners();
    return {corners.begin(), corners.end()};
}

/// The unit vector that is `degrees` anticlockwise from the right.
inline Vec2 unitVectorFromDegrees(double degrees) { return {std::cos(radians(degrees)), std::sin(radians(degrees))}; }
inline double angleInDegrees(Vec2 direction) { return std::atan2(direction.y, direction.x) / radians(1); }

} // namespace ledgehound
