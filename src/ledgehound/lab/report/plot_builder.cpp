#include <ledgehound/core/math.hpp>
#include <ledgehound/lab/report/plot_builder.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace ledgehound::report {
namespace {

/// From dark blue through green to yellow, always growing lighter.
std::string heatToHexColor(double heat) {
    constexpr std::array<std::array<double, 3>, 5> stops{
        {{62, 24, 104}, {54, 88, 146}, {34, 146, 144}, {104, 200, 104}, {246, 228, 66}}};
    const double place = std::clamp(heat, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    std::string colour = "#";
    for (std::size_t part = 0; part < 3; ++part)
        colour += fmt::format("{:02x}", std::lround(math::lerp(stops[low][part], stops[low + 1][part],
                                                               place - static_cast<double>(low))));
    return colour;
}

/// The least of 1, 2, 5, 10 and so on, either way, that is no less than `least`.
double niceAxisStep(double least) {
    double power = 1;
    while (power * 10 < least) power *= 10;
    for (double divisor = 10; power > least && least > 0; divisor *= 10) power = 1 / divisor;
    for (const double times : {1, 2, 5})
        if (times * power >= least) return times * power;
    return 10 * power;
}

} // namespace

void PlotBuilder::drawHeatMapCell(const Box& box, double heat, std::string_view words) {
    add(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)", box.min.x, box.min.y, box.size().x,
        box.size().y, heatToHexColor(heat));
    constexpr double letterWidth = 6.2;
    if (!words.empty() && box.size().x >= letterWidth * static_cast<double>(words.size()) && box.size().y >= 11)
        text(heat < 0.5 ? "on-dark" : "on-light", box.centre(), words);
}

void PlotBuilder::xAxis(const PlotFrame& frame, std::string_view title, std::string_view unit) {
    const Range range = frame.valueBounds.xs();
    const double base = frame.pixelBounds.max.y;
    const auto mark = [&](double value) {
        path("rule", {{frame.x(value), frame.pixelBounds.min.y}, {frame.x(value), base + 4}});
        text("dim mid", {frame.x(value), base + 14}, fmt::format("{:g}{}", value, unit));
    };
    if (range.size() > 0) {
        const double step = niceAxisStep(range.size() * 42 / frame.pixelBounds.size().x);
        for (auto count = std::llround(std::ceil(range.min / step));
             static_cast<double>(count) <= range.max / step + 1e-9; ++count)
            mark(static_cast<double>(count) * step);
    } else {
        mark(range.min);
    }
    text("dim mid", {frame.pixelBounds.centre().x, base + 32}, title);
}

MarkupBuilder PlotBuilder::toSvg(Vec2 size, std::string_view description) const {
    return toSvgElement(size, MarkupBuilder{}.add(R"(role="img" aria-label="{}")", description));
}

} // namespace ledgehound::report
