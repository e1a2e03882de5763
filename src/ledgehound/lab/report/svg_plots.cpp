#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/lab/report/plot_builder.hpp>
#include <ledgehound/lab/report/tables.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace ledgehound::report {
namespace {

using BalancePointSpan = std::span<const BalanceSweepPoint>;

/// Three of these stand side by side.
constexpr double smallPlotWidth = 320;

std::string skillCssClass(std::string_view style, BotSkill skill) { return fmt::format("{} {}", style, nameOf(skill)); }

std::string formatPointTooltip(const BalanceResult& balance, const BalanceSweepPoint& point) {
    return fmt::format("{}: {}", formatPointLabel(balance, point), formatWinRate(point.stats));
}

std::string truncateBarLabel(std::string_view name, double width) {
    constexpr double letterWidth = 7.6;
    std::size_t end = 0;
    for (int count = 0; count + 1 < width / letterWidth && end < name.size(); ++count)
        end += firstUtf8Character(name.substr(end)).size();
    return fmt::format("{}{}", name.substr(0, end), end < name.size() ? "…" : "");
}

std::vector<BalancePointSpan> groupPointsBySkill(BalancePointSpan points) {
    std::vector<BalancePointSpan> groups;
    while (!points.empty()) {
        const auto end = std::ranges::find_if(
            points, [&](const BalanceSweepPoint& point) { return point.skill != points[0].skill; });
        groups.emplace_back(points.begin(), end);
        points = {end, points.end()};
    }
    return groups;
}

struct PlotBar {
    std::string name;
    BotSkill skill{};
    double value = 0;
    std::string valueText;
    /// A whisker, or a single tick if it has no size.
    std::optional<Range> errorBar;
};

struct BarScale {
    double maxValue = 0;
    std::string_view title;
    std::string_view unit;
    double width = smallPlotWidth;
    double valueTextWidth = 42;
    double labelWidth = 100;
};

MarkupBuilder drawBarChart(const std::vector<PlotBar>& bars, const BarScale& scale) {
    const auto count = static_cast<double>(bars.size());
    const PlotFrame frame{{{0, 0}, {scale.maxValue, count}},
                          {{scale.labelWidth, 4}, {scale.width - scale.valueTextWidth, 4 + 26 * count}}};
    PlotBuilder svg;
    svg.xAxis(frame, scale.title, scale.unit);
    for (double row = count - 0.5; const PlotBar& bar : bars) {
        const double y = frame.y(row--);
        svg.withTooltip(fmt::format("{}: {}", bar.name, bar.valueText), [&] {
            svg.text("end", {frame.pixelBounds.min.x - 8, y}, truncateBarLabel(bar.name, scale.labelWidth));
            svg.rect(skillCssClass("bar", bar.skill), {{frame.x(0), y - 8}, {frame.x(bar.value), y + 8}});
            svg.text("", {frame.pixelBounds.max.x + 8, y}, bar.valueText);
            if (!bar.errorBar) return;
            const double arm = bar.errorBar->size() > 0 ? 5 : 11;
            svg.path("whisker", {{frame.x(bar.errorBar->min), y}, {frame.x(bar.errorBar->max), y}});
            for (const double end : {bar.errorBar->min, bar.errorBar->max})
                svg.path("whisker", {{frame.x(end), y - arm}, {frame.x(end), y + arm}});
        });
    }
    return svg.toSvg({scale.width, frame.pixelBounds.max.y + 42}, scale.title);
}

MarkupBuilder drawWinRateBars(const BalanceResult& balance) {
    std::vector<PlotBar> bars;
    for (const auto& [values, skill, stats] : balance.points)
        bars.push_back({std::string{nameOf(skill)}, skill, 100 * stats.winRate(), formatWinRate(stats),
                        Range{100 * stats.winRateInterval().min, 100 * stats.winRateInterval().max}});
    return drawBarChart(bars, {100, "fights that the bot wins, with the 95% interval", "%", 900, 160});
}

void drawWinRateLine(PlotBuilder& svg, const PlotFrame& frame, const BalanceResult& balance, BalancePointSpan points) {
    std::vector<Vec2> line;
    std::vector<Vec2> band;
    for (const BalanceSweepPoint& point : points) {
        const double value = point.values.at(0);
        line.push_back(frame(Vec2{value, point.stats.winRate()}));
        band.insert(band.begin(), frame(Vec2{value, point.stats.winRateInterval().min}));
        band.push_back(frame(Vec2{value, point.stats.winRateInterval().max}));
    }
    svg.path(skillCssClass("band", points[0].skill), band);
    svg.path(skillCssClass("curve", points[0].skill), line);
    for (std::size_t index = 0; index < points.size(); ++index)
        svg.withTooltip(formatPointTooltip(balance, points[index]),
                        [&] { svg.circle(skillCssClass("bar", points[0].skill), line[index], 3.5); });
}

MarkupBuilder drawWinRateLines(const BalanceResult& balance) {
    const ParameterSweep& sweep = balance.options.sweeps[0];
    const PlotFrame frame{Box::fromCorners({sweep.from, 0}, {sweep.to, 1}), {{48, 36}, {880, 316}}};
    PlotBuilder svg;
    svg.xAxis(frame, sweep.path);
    const auto across = [&](std::string_view style, double rate) {
        svg.path(style, {{frame.pixelBounds.min.x, frame.y(rate)}, {frame.pixelBounds.max.x, frame.y(rate)}});
    };
    for (const double rate : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        across("rule", rate);
        svg.text("dim end", {frame.pixelBounds.min.x - 8, frame.y(rate)}, formatPercent(rate));
    }
    svg.text("dim", {frame.pixelBounds.min.x, 12}, "fights that the bot wins, with the 95% interval");
    for (Vec2 key{560, 12}; const BalancePointSpan points : groupPointsBySkill(balance.points)) {
        drawWinRateLine(svg, frame, balance, points);
        svg.path(skillCssClass("curve", points[0].skill), {key, key + Vec2{30, 0}});
        svg.text("", key + Vec2{36, 0}, nameOf(points[0].skill));
        key.x += 110;
    }
    if (const auto& target = balance.winRateSearch) {
        across("trigger", target->requestedWinRate);
        const Vec2 found = frame(Vec2{target->value, target->winRate});
        svg.path("trigger", {found, {found.x, frame.pixelBounds.max.y}});
        svg.circle("worst", found, 8);
    }
    return svg.toSvg({900, 358}, "Win rate by " + sweep.path);
}

MarkupBuilder drawWinRateGrid(const BalanceResult& balance, BalancePointSpan points) {
    std::array<std::set<double>, 2> steps;
    for (const BalanceSweepPoint& point : points)
        for (std::size_t axis = 0; axis < steps.size(); ++axis) steps[axis].insert(point.values.at(axis));
    const auto stepOf = [&](std::size_t axis, double value) {
        return static_cast<double>(std::distance(steps[axis].begin(), steps[axis].find(value))) + 0.5;
    };
    const Vec2 count{static_cast<double>(steps[0].size()), static_cast<double>(steps[1].size())};
    const Vec2 cell{std::min(48.0, 880 / count.x), std::min(34.0, 520 / count.y)};
    const PlotFrame frame{{{}, count}, {{56, 44}, {56 + cell.x * count.x, 44 + cell.y * count.y}}};
    const auto& sweeps = balance.options.sweeps;

    PlotBuilder svg;
    const std::string title = fmt::format("Win rate: {}", nameOf(points[0].skill));
    svg.text("strong", {4, 10}, title);
    svg.text("dim", {4, 30}, "↑ " + sweeps[1].path);
    svg.text("dim", {frame.pixelBounds.min.x, frame.pixelBounds.max.y + 32}, sweeps[0].path + " →");
    for (const BalanceSweepPoint& point : points)
        svg.withTooltip(formatPointTooltip(balance, point), [&] {
            const Vec2 at{stepOf(0, point.values[0]), stepOf(1, point.values[1])};
            svg.drawHeatMapCell(frame(Box::fromCentre(at, {0.97, 0.95})), point.stats.winRate(),
                                formatPercent(point.stats.winRate()));
        });
    // As many of the values as there is room to write.
    for (double free = 0; const double value : steps[0])
        if (const double x = frame.x(stepOf(0, value)); x >= free) {
            svg.text("dim mid", {x, frame.pixelBounds.max.y + 12}, fmt::format("{:g}", value));
            free = x + 40;
        }
    for (double free = frame.pixelBounds.max.y; const double value : steps[1])
        if (const double y = frame.y(stepOf(1, value)); y <= free) {
            svg.text("dim end", {frame.pixelBounds.min.x - 6, y}, fmt::format("{:g}", value));
            free = y - 16;
        }
    return svg.toSvg({std::max(frame.pixelBounds.max.x + 16, smallPlotWidth), frame.pixelBounds.max.y + 44}, title);
}

} // namespace

MarkupBuilder drawWinRatePlot(const BalanceResult& balance) {
    if (balance.options.sweeps.empty()) return drawWinRateBars(balance);
    if (balance.options.sweeps.size() == 1) return drawWinRateLines(balance);
    MarkupBuilder grids;
    for (const BalancePointSpan points : groupPointsBySkill(balance.points))
        grids.add("{}", drawWinRateGrid(balance, points));
    return grids;
}

MarkupBuilder drawDifficultyCurvePlots(const DifficultyCurve& curve) {
    constexpr double width = 480;
    constexpr double valueTextWidth = 60;
    constexpr double labelWidth = 150;
    std::vector<PlotBar> damage;
    std::vector<PlotBar> deaths;
    double mostDamage = 1;
    double mostDeaths = 1;
    for (const CurveRoom& room : curve.rooms) {
        mostDamage = std::max(mostDamage, room.stats.damagePerRun());
        mostDeaths = std::max(mostDeaths, room.deathsPerClear().value_or(0));
    }
    for (const CurveRoom& room : curve.rooms) {
        const auto count = room.deathsPerClear();
        damage.push_back({room.name, curve.options.skill, room.stats.damagePerRun(),
                          fmt::format("{:.1f}", room.stats.damagePerRun())});
        deaths.push_back({room.name, curve.options.skill, count.value_or(mostDeaths),
                          count ? fmt::format("{:.2f}", *count) : "always"});
    }
    MarkupBuilder plots;
    plots.add(
        "{}{}", drawBarChart(damage, {mostDamage, "damage in one try", "", width, valueTextWidth, labelWidth}),
        drawBarChart(deaths, {mostDeaths, "deaths before the room is cleared", "", width, valueTextWidth, labelWidth}));
    return plots;
}

MarkupBuilder drawKillTimePlot(const BalanceSweepPoint& point, double longest) {
    std::array<double, 24> bins{};
    const double width = longest / bins.size();
    for (const auto& [ticks, count] : point.stats.killTickHistogram)
        bins[std::min(static_cast<std::size_t>(secondsIn(ticks) / width), bins.size() - 1)] +=
            static_cast<double>(count);
    const PlotFrame frame{{{0, 0}, {longest, std::max(1.0, std::ranges::max(bins))}},
                          {{10, 22}, {smallPlotWidth - 20, 108}}};
    PlotBuilder svg;
    svg.xAxis(frame, "seconds to kill, in the fights that were won");
    for (double from = 0; const double count : bins) {
        if (count > 0) svg.rect(skillCssClass("bar", point.skill), frame(Box{{from, 0}, {from + 0.9 * width, count}}));
        from += width;
    }
    if (const auto median = point.stats.killSecondsQuantile(0.5)) {
        const double x = frame.x(*median);
        svg.path("whisker", {{x, frame.pixelBounds.min.y - 4}, {x, frame.pixelBounds.max.y}});
        svg.text("mid", {std::clamp(x, 50.0, smallPlotWidth - 50), 8}, fmt::format("median {:.1f} s", *median));
    } else {
        svg.text("mid halo", frame.pixelBounds.centre(), "no fight was won");
    }
    return svg.toSvg({smallPlotWidth, 150}, "Time to kill");
}

MarkupBuilder drawDamagePlot(const BalanceSweepPoint& point, double maxValue) {
    std::vector<PlotBar> bars;
    for (const DuelStats::AttackStats& attack : point.stats.attacks)
        if (const double damage = point.stats.damagePerRun(attack); attack.weightFraction || damage > 0)
            bars.push_back({attack.ability, point.skill, damage, fmt::format("{:.1f}", damage)});
    return drawBarChart(bars, {maxValue, "damage taken in a fight"});
}

MarkupBuilder drawAttackUsagePlot(const BalanceSweepPoint& point) {
    std::vector<PlotBar> bars;
    for (const DuelStats::AttackStats& attack : point.stats.attacks)
        if (const auto weight = attack.weightFraction)
            bars.push_back({attack.ability, point.skill, 100 * point.stats.attackUsageFraction(attack),
                            formatPercent(point.stats.attackUsageFraction(attack)),
                            Range{100 * *weight, 100 * *weight}});
    return drawBarChart(bars, {100, "real share; the tick is its weight", "%"});
}

} // namespace ledgehound::report
