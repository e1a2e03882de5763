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

    void polygon(const Points& points, Color color);
    /// Filled as one, so that neighbours show no seam.
    void polygons(std::span<const Points> all, Color color);
    /// A polygon with fully rounded corners. A point given twice stays sharp.
    void roundedPolygon(const Points& points, Color color);
    void box(const Box& box, Color color, double cornerRadius = 0);
    void strokeBox(const Box& box, double cornerRadius, double width, Color color);
    void ellipse(Vec2 centre, Vec2 radii, Color color);
    void circle(Vec2 centre, double radius, Color color) { ellipse(centre, {radius, radius}, color); }
    /// With round ends and joints.
    void line(const Points& points, double width, Color color);
    /// A disc that fades toward its rim.
    void glow(Vec2 centre, double radius, Color color);
    /// From `first` at `from` to `last` at `to`.
    void gradient(const Points& points, Vec2 from, Color first, Vec2 to, Color last);

    enum class Filter : std::uint8_t { Smooth, Nearest };
    /// Stretches `bitmap` over `area`.
    void image(const Bitmap& bitmap, const Box& area, Filter filter);
    /// Calls `draw`, and puts what it draws behind the existing pixels.
    template <class Draw> void drawBehind(Draw draw) {
        setDrawBehind(true);
        draw();
        setDrawBehind(false);
    }

    /// While set, drawing changes only pixels that are not transparent.
    void setAlphaLock(bool inside);
    /// Makes the pixels inside a polygon transparent.
    void erase(const Points& points);
    void tint(Color color);
    /// Draws an outline around everything drawn so far.
    void outline(double pixels, Color color);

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
    void setDrawBehind(bool under);

    struct Cairo;
    Box area_;
    int width_ = 0;
    int height_ = 0;
    std::unique_ptr<Cairo> cairo_;
};

/// Converts 0xAARRGGBB pixels from premultiplied to straight alpha.
void unpremultiplyAlpha(std::span<std::uint32_t> pixels);

inline Canvas::Points boxPolygon(const Box& box) {
    const auto corners = box.corners();
    return {corners.begin(), corners.end()};
}

/// The unit vector that is `degrees` anticlockwise from the right.
inline Vec2 unitVectorFromDegrees(double degrees) { return {std::cos(radians(degrees)), std::sin(radians(degrees))}; }
inline double angleInDegrees(Vec2 direction) { return std::atan2(direction.y, direction.x) / radians(1); }

} // namespace ledgehound
