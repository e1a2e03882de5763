#pragma once

#include <ledgehound/io/markup.hpp>
#include <ledgehound/lab/findings.hpp>

/// The page's pictures, each an SVG element that the page's style sheet colours.
namespace ledgehound::report {

Markup heatMapOf(const Fairness& fairness, const AttackFairness& attack);
Markup heatKeyOf(const Fairness& fairness);
/// With no room, it shows only what was found.
Markup roomMapOf(const std::optional<RoomDef>& room, const Cheese& cheese);

/// Bars with no sweep, lines with one, and a grid for each skill with two.
Markup winPlotOf(const Balance& balance);
/// `longest` is the end of the axis, in seconds, so that several can be compared.
Markup killPlotOf(const BalancePoint& point, double longest);
Markup damagePlotOf(const BalancePoint& point, double most);
Markup sharePlotOf(const BalancePoint& point);

/// Maps a box of values, with y up, on to a box of pixels, with y down.
struct PlotFrame {
    Box values;
    Box pixels;

    double x(double value) const { return pixels.min.x + pixels.size().x * along(values.xs(), value); }
    double y(double value) const { return pixels.max.y - pixels.size().y * along(values.ys(), value); }
    Vec2 operator()(Vec2 point) const { return {x(point.x), y(point.y)}; }
    Box operator()(const Box& box) const { return Box::spanning((*this)(box.min), (*this)(box.max)); }

    static double along(Range range, double value) {
        return range.size() > 0 ? (value - range.min) / range.size() : 0.5;
    }
};

/// Draws in pixels. A `style` is one or more of the style sheet's classes.
class SvgPicture : public Markup {
public:
    void rect(std::string_view style, const Box& box);
    void circle(std::string_view style, Vec2 centre, double radius);
    void path(std::string_view style, const std::vector<Vec2>& points);
    /// `at` is half-way up the letters.
    void text(std::string_view style, Vec2 at, std::string_view words);
    /// Coloured by `heat`, from 0 to 1, on a scale that reads the same in grey and to the colour-blind.
    void cell(const Box& box, double heat, std::string_view words = {});
    void xAxis(const PlotFrame& frame, std::string_view title, std::string_view unit = {});
    /// What `draw` adds shows `tip` under the pointer.
    template <class Draw> void tipped(std::string_view tip, const Draw& draw) {
        add("<g><title>{}</title>", tip);
        draw();
        add("</g>\n");
    }
    Markup finished(Vec2 size, std::string_view description) const;
};

} // namespace ledgehound::report
