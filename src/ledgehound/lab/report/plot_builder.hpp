#pragma once

#include <ledgehound/io/export/svg_builder.hpp>
#include <ledgehound/lab/findings.hpp>

/// The page's pictures, each an SVG element that the page's style sheet colours.
namespace ledgehound::report {

MarkupBuilder drawReactionHeatMap(const FairnessResult& fairness, const AttackFairnessResult& attack);
MarkupBuilder drawHeatMapLegend(const FairnessResult& fairness);
/// With no room, it shows only what was found.
MarkupBuilder drawCheeseRoomMap(const std::optional<RoomDef>& room, const CheeseResult& cheese);

/// Bars with no sweep, lines with one, and a grid for each skill with two.
MarkupBuilder drawWinRatePlot(const BalanceResult& balance);
/// `longest` is the end of the axis, in seconds, so that several can be compared.
MarkupBuilder drawKillTimePlot(const BalanceSweepPoint& point, double longest);
MarkupBuilder drawDamagePlot(const BalanceSweepPoint& point, double most);
MarkupBuilder drawAttackUsagePlot(const BalanceSweepPoint& point);
/// Damage and deaths, room by room.
MarkupBuilder drawDifficultyCurvePlots(const DifficultyCurve& curve);

/// Maps a box of values, with y up, on to a box of pixels, with y down.
struct PlotFrame {
    Box valueBounds;
    Box pixelBounds;

    double x(double value) const {
        return pixelBounds.min.x + pixelBounds.size().x * normalize(valueBounds.xs(), value);
    }
    double y(double value) const {
        return pixelBounds.max.y - pixelBounds.size().y * normalize(valueBounds.ys(), value);
    }
    Vec2 operator()(Vec2 point) const { return {x(point.x), y(point.y)}; }
    Box operator()(const Box& box) const { return Box::fromCorners((*this)(box.min), (*this)(box.max)); }

    static double normalize(Range range, double value) {
        return range.size() > 0 ? (value - range.min) / range.size() : 0.5;
    }
};

/// Adds the parts of a plot to the basic SVG shapes.
class PlotBuilder : public SvgBuilder {
public:
    /// Coloured by `heat`, from 0 to 1, on a scale that reads the same in grey and to the colour-blind.
    void drawHeatMapCell(const Box& box, double heat, std::string_view words = {});
    void xAxis(const PlotFrame& frame, std::string_view title, std::string_view unit = {});
    MarkupBuilder toSvg(Vec2 size, std::string_view description) const;
};

} // namespace ledgehound::report
