#include <ledgehound/core/math.hpp>
#include <ledgehound/nav/air/air_cells.hpp>
#include <ledgehound/nav/air/air_gaps.hpp>

#include <map>

namespace ledgehound {
namespace {

bool nearlySameCoordinate(double a, double b) { return std::abs(a - b) < 10 * samePointEpsilon; }

/// Builds cells from gaps, which it is given from left to right.
class AirCellBuilder {
public:
    AirCellBuilder(const Terrain& terrain, Vec2 size) : terrain_(terrain), size_(size) {}

    /// These all begin at one x, and come from the bottom up.
    void addColumn(std::span<const FreeSpaceTrapezoid> gaps) {
        adjacentSides_.clear();
        for (auto open = openCells_.begin(); open != openCells_.end() && open->first <= gaps.front().xs.min;
             open = openCells_.erase(open))
            if (open->first == gaps.front().xs.min)
                adjacentSides_.emplace_back(freeSpace_.cells[open->second.index()].sideYRanges[rightSide],
                                            open->second);
        std::ranges::stable_sort(adjacentSides_, {}, [](const CellSide& side) { return side.first.middle(); });
        auto first = adjacentSides_.begin();
        for (const FreeSpaceTrapezoid& gap : gaps) {
            const Range ys = gap.sideYRanges[leftSide].expanded(10 * samePointEpsilon);
            first = std::find_if(first, adjacentSides_.end(),
                                 [&](const CellSide& side) { return side.first.max >= ys.min; });
            addGap(gap, {first, std::find_if(first, adjacentSides_.end(),
                                             [&](const CellSide& side) { return side.first.min > ys.max; })});
        }
    }

    AirFreeSpace take() { return std::move(freeSpace_); }

private:
    /// The right side of a cell.
    using CellSide = std::pair<Range, AirCellId>;

    void addGap(const FreeSpaceTrapezoid& gap, std::span<const CellSide> beside) {
        const Range left = gap.sideYRanges[leftSide];
        for (const auto& [side, id] : beside) {
            AirCell& cell = freeSpace_.cells[id.index()];
            if (cell.xs.max != gap.xs.min || left.size() < samePointEpsilon ||
                !nearlySameCoordinate(side.min, left.min) || !nearlySameCoordinate(side.max, left.max) ||
                !nearlySameCoordinate(cell.floorAndCeilingSlopes()[0], gap.floorAndCeilingSlopes[0]) ||
                !nearlySameCoordinate(cell.floorAndCeilingSlopes()[1], gap.floorAndCeilingSlopes[1]))
                continue;
            cell.xs.max = gap.xs.max;
            cell.sideYRanges[rightSide] = gap.sideYRanges[rightSide];
            openCells_.emplace(gap.xs.max, id);
            return;
        }
        const Vec2 centre{gap.xs.middle(), (left.middle() + gap.sideYRanges[rightSide].middle() + size_.y) / 2};
        if (const TerrainMaterials inside = terrain_.materialsAt(centre);
            inside.without(wallMaterials | avoidedMaterials) != inside)
            return;
        const AirCellId added = AirCellId::at(freeSpace_.cells.size());
        freeSpace_.cells.push_back({gap.xs, gap.sideYRanges, {}});
        openCells_.emplace(gap.xs.max, added);
        for (const auto& [side, id] : beside) join(id, added);
    }

    void join(AirCellId leftId, AirCellId rightId) {
        AirCell& left = freeSpace_.cells[leftId.index()];
        AirCell& right = freeSpace_.cells[rightId.index()];
        const Range shared = left.sideYRanges[rightSide].intersection(right.sideYRanges[leftSide]);
        if (left.xs.max != right.xs.min || shared.size() < samePointEpsilon) return;
        left.portals[rightSide].push_back(freeSpace_.portals.size());
        right.portals[leftSide].push_back(freeSpace_.portals.size());
        freeSpace_.portals.push_back({left.xs.max, shared, {leftId, rightId}});
    }

    const Terrain& terrain_;
    Vec2 size_;
    AirFreeSpace freeSpace_;
    /// The cells that may yet be continued, by the x of their right sides.
    std::multimap<double, AirCellId> openCells_;
    /// Those that end where the column at hand begins, from the bottom up.
    std::vector<CellSide> adjacentSides_;
};

} // namespace

Range AirCell::yRangeAtX(double x) const {
    const double fraction = (x - xs.min) / xs.size();
    return {math::lerp(sideYRanges[0].min, sideYRanges[1].min, fraction),
            math::lerp(sideYRanges[0].max, sideYRanges[1].max, fraction)};
}

std::array<double, 2> AirCell::floorAndCeilingSlopes() const {
    return {(sideYRanges[1].min - sideYRanges[0].min) / xs.size(),
            (sideYRanges[1].max - sideYRanges[0].max) / xs.size()};
}

std::array<Vec2, 4> AirCell::corners() const {
    return {{{xs.min, sideYRanges[0].min},
             {xs.max, sideYRanges[1].min},
             {xs.max, sideYRanges[1].max},
             {xs.min, sideYRanges[0].max}}};
}

Box AirCell::bounds() const {
    return {{xs.min, std::min(sideYRanges[0].min, sideYRanges[1].min)},
            {xs.max, std::max(sideYRanges[0].max, sideYRanges[1].max)}};
}

bool AirCell::contains(Vec2 point) const {
    return xs.expanded(samePointEpsilon).contains(point.x) &&
           yRangeAtX(xs.clamp(point.x)).expanded(samePointEpsilon).contains(point.y);
}

Vec2 AirCell::nearest(Vec2 point) const {
    if (contains(point)) return point;
    const auto [a, b, c, d] = corners();
    return std::ranges::min({nearestOnSegment(a, b, point), nearestOnSegment(b, c, point),
                             nearestOnSegment(c, d, point), nearestOnSegment(d, a, point)},
                            {}, [&](Vec2 other) { return distance(other, point); });
}

AirFreeSpace computeFreeSpace(const Terrain& terrain, Vec2 size) {
    std::vector<FreeSpaceTrapezoid> gaps = computeFreeSpaceTrapezoids(terrain, size);
    std::ranges::stable_sort(gaps, {}, [](const FreeSpaceTrapezoid& gap) { return gap.xs.min; });
    AirCellBuilder cutter{terrain, size};
    for (auto first = gaps.begin(); first != gaps.end();) {
        const auto end =
            std::find_if(first, gaps.end(), [&](const FreeSpaceTrapezoid& gap) { return gap.xs.min != first->xs.min; });
        cutter.addColumn({first, end});
        first = end;
    }
    return cutter.take();
}

std::array<Vec2, 3> boxPathOverEdge(const Edge& edge, Vec2 half) {
    const auto [left, right] = std::ranges::minmax(edge.a, edge.b, {}, &Vec2::x);
    const Vec2 behind{-half.x, half.y};
    return {left + behind, right.y >= left.y ? right + behind : left + half, right + half};
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 way = to - from;
    return way == Vec2{} ? from : lerp(from, to, std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0));
}

} // namespace ledgehound
