#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/nav/air/air_gaps.hpp>

#include <limits>

/// A sweep from left to right finds the gaps, in a time that grows with the square of the obstacles. So the room is
/// first divided into windows that hold a few each: in half by x, and at each height where one obstacle spans a window.
namespace ledgehound {
namespace {

constexpr double spaceAboveRoom = 4;
/// Less than the motor's tolerance, and enough to keep open a gap that fits the body exactly.
constexpr double wallPenetrationTolerance = contactEpsilon / 4;
constexpr std::size_t maxObstaclesPerWindow = 8;

/// A piece of the top or the bottom of an obstacle.
struct ObstacleBorder {
    Vec2 start;
    double end = 0;
    double slope = 0;
    /// How many more obstacles one is in above it than below it.
    int winding = 0;
    /// Its height in the middle of the slab at hand.
    double midHeight = 0;

    double at(double x) const { return start.y + (x - start.x) * slope; }
};

/// Where the feet cannot be: an edge, grown by the body's box.
struct InflatedEdge {
    Range xs;
    InlineVector<ObstacleBorder, 4> borders;

    InflatedEdge(const Edge& edge, Vec2 size) {
        const double margin = wallMaterials.has(edge.material) ? -wallPenetrationTolerance : airAndCrawlHazardMargin;
        const auto top = boxPathOverEdge(edge, size / 2 + Vec2{margin, margin});
        const Vec2 toFeet{0, -size.y / 2};
        // It is the same when turned upside down about its middle.
        const auto opposite = [&](Vec2 point) { return edge.a + edge.b - point + toFeet; };
        const auto add = [&](Vec2 from, Vec2 to, int winding) {
            if (to.x - from.x > samePointEpsilon)
                borders.push({from, to.x, (to.y - from.y) / (to.x - from.x), winding});
        };
        for (const std::size_t piece : {0U, 1U}) {
            add(top[piece] + toFeet, top[piece + 1] + toFeet, -1);
            add(opposite(top[piece + 1]), opposite(top[piece]), 1);
        }
        xs = {top.front().x, top.back().x};
    }

    struct Heights {
        Range filledAnywhere{std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()};
        Range filledEverywhere{filledAnywhere.max, filledAnywhere.min};
    };
    /// The heights that it fills, over the part of it that is in `window`.
    Heights heightsIn(Range window) const {
        Heights heights;
        for (const ObstacleBorder& border : borders) {
            const Range part = window.intersection({border.start.x, border.end});
            if (part.empty()) continue;
            for (const double y : {border.at(part.min), border.at(part.max)}) {
                heights.filledAnywhere = heights.filledAnywhere.expandedToInclude(y);
                if (border.winding > 0) heights.filledEverywhere.min = std::max(heights.filledEverywhere.min, y);
                if (border.winding < 0) heights.filledEverywhere.max = std::min(heights.filledEverywhere.max, y);
            }
        }
        return heights;
    }
};
using InflatedEdges = std::vector<const InflatedEdge*>;

/// Sorts the borders upward, and returns as much of `slab` as holds no crossing of two of them.
Range sortBordersAndClipSlab(std::vector<ObstacleBorder>& borders, Range slab) {
    for (double tried = slab.min; tried != slab.max;) {
        tried = slab.max;
        for (ObstacleBorder& border : borders) border.midHeight = border.at(slab.middle());
        std::ranges::stable_sort(borders, {}, &ObstacleBorder::midHeight);
        for (std::size_t index = 1; index < borders.size(); ++index) {
            const ObstacleBorder& low = borders[index - 1];
            const ObstacleBorder& high = borders[index];
            if (std::abs(low.slope - high.slope) < samePointEpsilon) continue;
            const double crossing = slab.min + (high.at(slab.min) - low.at(slab.min)) / (low.slope - high.slope);
            if (crossing > slab.min + samePointEpsilon && crossing < slab.max - samePointEpsilon) slab.max = crossing;
        }
    }
    return slab;
}

void addGapsOfSlab(std::vector<FreeSpaceTrapezoid>& gaps, std::span<const ObstacleBorder> borders, Range slab) {
    int depth = 1;
    for (std::size_t index = 0; index + 1 < borders.size(); ++index) {
        const ObstacleBorder& floor = borders[index];
        const ObstacleBorder& ceiling = borders[index + 1];
        depth += floor.winding;
        if (depth != 0 || ceiling.midHeight - floor.midHeight <= samePointEpsilon) continue;
        const auto heights = [&](double x) { return Range{floor.at(x), std::max(floor.at(x), ceiling.at(x))}; };
        gaps.push_back({slab, {heights(slab.min), heights(slab.max)}, {floor.slope, ceiling.slope}});
    }
}

void sweepWindow(std::vector<FreeSpaceTrapezoid>& gaps, const Box& window, const InflatedEdges& obstacles) {
    std::vector<ObstacleBorder> borders{{window.min, window.max.x, 0, -1},
                                        {{window.min.x, window.max.y}, window.max.x, 0, 1}};
    for (const InflatedEdge* obstacle : obstacles)
        borders.insert(borders.end(), obstacle->borders.begin(), obstacle->borders.end());
    std::ranges::stable_sort(borders, {}, [](const ObstacleBorder& border) { return border.start.x; });
    auto next = borders.begin();
    std::vector<ObstacleBorder> met;
    for (double x = window.min.x; x < window.max.x;) {
        for (; next != borders.end() && next->start.x <= x + samePointEpsilon; ++next) met.push_back(*next);
        std::erase_if(met, [&](const ObstacleBorder& border) { return border.end <= x + samePointEpsilon; });
        double end = next == borders.end() ? window.max.x : next->start.x;
        for (const ObstacleBorder& border : met) end = std::min(end, border.end);
        const Range slab =
            sortBordersAndClipSlab(met, {x, end < window.max.x - 2 * samePointEpsilon ? end : window.max.x});
        addGapsOfSlab(gaps, met, slab);
        x = slab.max;
    }
}

/// The heights of a window, less those that one obstacle fills from side to side. No gap crosses those.
std::vector<Range> findOpenBands(const Box& window, const InflatedEdges& obstacles) {
    std::vector<std::pair<double, double>> filled{{window.max.y, window.max.y}};
    for (const InflatedEdge* obstacle : obstacles)
        if (obstacle->xs.min <= window.min.x + samePointEpsilon && obstacle->xs.max >= window.max.x - samePointEpsilon)
            if (const Range ys = obstacle->heightsIn(window.xs()).filledEverywhere.intersection(window.ys());
                ys.size() > contactEpsilon)
                filled.emplace_back(ys.min, ys.max);
    std::ranges::sort(filled);
    std::vector<Range> bands;
    double bottom = window.min.y;
    for (const auto& [low, high] : filled) {
        if (low > bottom) bands.push_back({bottom, low});
        bottom = std::max(bottom, high);
    }
    return bands;
}

/// The middle one of the corners that are well inside `xs`.
std::optional<double> findMedianCornerX(Range xs, const InflatedEdges& obstacles) {
    std::vector<double> corners;
    for (const InflatedEdge* obstacle : obstacles)
        for (const ObstacleBorder& border : obstacle->borders)
            for (const double x : {border.start.x, border.end})
                if (xs.expanded(-10 * contactEpsilon).contains(x)) corners.push_back(x);
    if (corners.empty()) return std::nullopt;
    const auto middle = corners.begin() + std::ssize(corners) / 2;
    std::ranges::nth_element(corners, middle);
    return *middle;
}

void divideWindow(std::vector<FreeSpaceTrapezoid>& gaps, const Box& window, const InflatedEdges& obstacles) {
    const std::vector<Range> bands = findOpenBands(window, obstacles);
    std::vector<InflatedEdges> inBand(bands.size());
    for (const InflatedEdge* obstacle : obstacles) {
        if (obstacle->xs.intersection(window.xs()).size() <= 0) continue;
        const Range ys = obstacle->heightsIn(window.xs()).filledAnywhere;
        auto band = std::ranges::upper_bound(bands, ys.min, {}, &Range::max);
        for (; band != bands.end() && band->min < ys.max; ++band)
            inBand[static_cast<std::size_t>(band - bands.begin())].push_back(obstacle);
    }
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const Box part{{window.min.x, bands[index].min}, {window.max.x, bands[index].max}};
        const InflatedEdges& near = inBand[index];
        if (const auto x = near.size() > maxObstaclesPerWindow ? findMedianCornerX(part.xs(), near) : std::nullopt) {
            divideWindow(gaps, {part.min, {*x, part.max.y}}, near);
            divideWindow(gaps, {{*x, part.min.y}, part.max}, near);
        } else {
            sweepWindow(gaps, part, near);
        }
    }
}

} // namespace

std::vector<FreeSpaceTrapezoid> computeFreeSpaceTrapezoids(const Terrain& terrain, Vec2 size) {
    std::vector<InflatedEdge> grownEdges;
    for (const Edge& edge : terrain.edges())
        if ((wallMaterials | avoidedMaterials).has(edge.material)) grownEdges.emplace_back(edge, size);
    InflatedEdges obstacles;
    for (const InflatedEdge& obstacle : grownEdges) obstacles.push_back(&obstacle);
    std::vector<FreeSpaceTrapezoid> gaps;
    divideWindow(gaps, {{}, terrain.size() + Vec2{0, spaceAboveRoom}}, obstacles);
    return gaps;
}

} // namespace ledgehound
