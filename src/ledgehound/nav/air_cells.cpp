#include <ledgehound/core/math.hpp>
#include <ledgehound/nav/air_cells.hpp>

namespace ledgehound {
namespace {

constexpr double headroom = 4;
/// Less than the motor forgives, and enough to leave a sliver of a gap that fits exactly.
constexpr double squeeze = touching / 4;

/// A piece of the top or the bottom of an obstacle.
struct Border {
    Vec2 start;
    double end = 0;
    double grade = 0;
    /// How many more obstacles one is in above it than below it.
    int winding = 0;
    /// Its height in the middle of the slab at hand.
    double order = 0;

    double at(double x) const { return start.y + (x - start.x) * grade; }
};

void addBorder(std::vector<Border>& borders, Vec2 from, Vec2 to, int winding) {
    if (to.x - from.x > samePlace) borders.push_back({from, to.x, (to.y - from.y) / (to.x - from.x), winding});
}

/// The obstacles to a body's feet: each edge grown by its box, and the insides of the outlines. They overlap freely.
std::vector<Border> bordersOf(const Terrain& terrain, Vec2 size) {
    std::vector<Border> borders;
    const Vec2 toFeet{0, -size.y / 2};
    for (const Edge& edge : terrain.edges()) {
        if (!(walls | shunned).has(edge.material)) continue;
        const double margin = walls.has(edge.material) ? -squeeze : berth;
        const Vec2 half = size / 2 + Vec2{margin, margin};
        const auto top = pathOver(edge, half);
        // A grown edge is the same when turned upside down about its middle.
        const auto opposite = [&](Vec2 point) { return edge.a + edge.b - point + toFeet; };
        for (const std::size_t piece : {0U, 1U}) {
            addBorder(borders, top[piece] + toFeet, top[piece + 1] + toFeet, -1);
            addBorder(borders, opposite(top[piece + 1]), opposite(top[piece]), 1);
        }
        // Any point of the box tells inside from outside. This one starts no slabs of its own.
        const Vec2 shift = toFeet + Vec2{half.x, 0};
        addBorder(borders, edge.a + shift, edge.b + shift, 1);
        addBorder(borders, edge.b + shift, edge.a + shift, -1);
    }
    const Vec2 limit = terrain.size() + Vec2{0, headroom};
    addBorder(borders, {}, {limit.x, 0}, -1);
    addBorder(borders, {0, limit.y}, limit, 1);
    std::ranges::stable_sort(borders, {}, [](const Border& border) { return border.start.x; });
    return borders;
}

/// Sorts the borders upward, and returns as much of `slab` as holds no crossing of two of them.
Range untangled(std::vector<Border>& borders, Range slab) {
    for (double tried = slab.min; tried != slab.max;) {
        tried = slab.max;
        for (Border& border : borders) border.order = border.at(slab.middle());
        std::ranges::stable_sort(borders, {}, &Border::order);
        for (std::size_t index = 1; index < borders.size(); ++index) {
            const Border& low = borders[index - 1];
            const Border& high = borders[index];
            if (std::abs(low.grade - high.grade) < samePlace) continue;
            const double crossing = slab.min + (high.at(slab.min) - low.at(slab.min)) / (low.grade - high.grade);
            if (crossing > slab.min + samePlace && crossing < slab.max - samePlace) slab.max = crossing;
        }
    }
    return slab;
}

bool alike(double a, double b) { return std::abs(a - b) < 10 * samePlace; }

/// Builds cells from the gaps in upright slabs, which it is given from left to right.
class CellCutter {
public:
    void addSlab(std::span<const Border> borders, Range slab) {
        std::swap(before_, open_);
        open_.clear();
        int depth = 1;
        for (std::size_t index = 0; index + 1 < borders.size(); ++index) {
            depth += borders[index].winding;
            if (depth == 0 && borders[index + 1].order - borders[index].order > samePlace)
                addGap(borders[index], borders[index + 1], slab);
        }
    }

    FreeSpace take() { return std::move(space_); }

private:
    void addGap(const Border& floor, const Border& ceiling, Range slab) {
        const auto heights = [&](double x) { return Range{floor.at(x), std::max(floor.at(x), ceiling.at(x))}; };
        const Range left = heights(slab.min);
        for (const CellId id : before_) {
            AirCell& cell = space_.cells[id.index()];
            if (cell.xs.max != slab.min || left.size() < samePlace || !alike(cell.sides[rightSide].min, left.min) ||
                !alike(cell.sides[rightSide].max, left.max) || !alike(cell.grades()[0], floor.grade) ||
                !alike(cell.grades()[1], ceiling.grade))
                continue;
            cell.xs.max = slab.max;
            cell.sides[rightSide] = heights(slab.max);
            return open_.push_back(id);
        }
        open_.push_back(CellId::at(space_.cells.size()));
        space_.cells.push_back({slab, {left, heights(slab.max)}, {}});
        for (const CellId id : before_) join(id, open_.back());
    }

    void join(CellId leftId, CellId rightId) {
        AirCell& left = space_.cells[leftId.index()];
        AirCell& right = space_.cells[rightId.index()];
        const Range shared = left.sides[rightSide].within(right.sides[leftSide]);
        if (left.xs.max != right.xs.min || shared.size() < samePlace) return;
        left.portals[rightSide].push_back(space_.portals.size());
        right.portals[leftSide].push_back(space_.portals.size());
        space_.portals.push_back({left.xs.max, shared, {leftId, rightId}});
    }

    FreeSpace space_;
    /// The cells in the last slab, and in this one.
    std::vector<CellId> before_;
    std::vector<CellId> open_;
};

} // namespace

Range AirCell::heightsAt(double x) const {
    const double share = (x - xs.min) / xs.size();
    return {math::lerp(sides[0].min, sides[1].min, share), math::lerp(sides[0].max, sides[1].max, share)};
}

std::array<double, 2> AirCell::grades() const {
    return {(sides[1].min - sides[0].min) / xs.size(), (sides[1].max - sides[0].max) / xs.size()};
}

std::array<Vec2, 4> AirCell::corners() const {
    return {{{xs.min, sides[0].min}, {xs.max, sides[1].min}, {xs.max, sides[1].max}, {xs.min, sides[0].max}}};
}

Box AirCell::bounds() const {
    return {{xs.min, std::min(sides[0].min, sides[1].min)}, {xs.max, std::max(sides[0].max, sides[1].max)}};
}

bool AirCell::contains(Vec2 point) const {
    return xs.grown(samePlace).contains(point.x) && heightsAt(xs.clamp(point.x)).grown(samePlace).contains(point.y);
}

Vec2 AirCell::nearest(Vec2 point) const {
    if (contains(point)) return point;
    const auto [a, b, c, d] = corners();
    return std::ranges::min({nearestOnSegment(a, b, point), nearestOnSegment(b, c, point),
                             nearestOnSegment(c, d, point), nearestOnSegment(d, a, point)},
                            {}, [&](Vec2 other) { return distance(other, point); });
}

FreeSpace freeSpaceOf(const Terrain& terrain, Vec2 size) {
    const std::vector<Border> borders = bordersOf(terrain, size);
    auto next = borders.begin();
    std::vector<Border> met;
    CellCutter cutter;
    for (double x = 0; x < terrain.size().x - samePlace;) {
        for (; next != borders.end() && next->start.x <= x + samePlace; ++next) met.push_back(*next);
        std::erase_if(met, [&](const Border& border) { return border.end <= x + samePlace; });
        double end = std::ranges::min(met, {}, &Border::end).end;
        if (next != borders.end()) end = std::min(end, next->start.x);
        const Range slab = untangled(met, {x, end});
        cutter.addSlab(met, slab);
        x = slab.max;
    }
    return cutter.take();
}

std::array<Vec2, 3> pathOver(const Edge& edge, Vec2 half) {
    const auto [left, right] = std::ranges::minmax(edge.a, edge.b, {}, &Vec2::x);
    const Vec2 behind{-half.x, half.y};
    return {left + behind, right.y >= left.y ? right + behind : left + half, right + half};
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 way = to - from;
    return way == Vec2{} ? from : lerp(from, to, std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0));
}

} // namespace ledgehound
