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
    void addColumn(std::span<const AirGap> gaps) {
        adjacentSides_.clear();
        for (auto open = openCells_.begin(); open != openCells_.end() && open->first <= gaps.front().xs.min;
             open = openCells_.erase(open))
            if (open->first == gaps.front().xs.min)
                adjacentSides_.emplace_back(space_.cells[open->second.index()].sides[rightSide], open->second);
        std::ranges::stable_sort(adjacentSides_, {}, [](const CellSide& side) { return side.first.middle(); });
        auto first = adjacentSides_.begin();
        for (const AirGap& gap : gaps) {
            const Range ys = gap.sides[leftSide].expanded(10 * samePointEpsilon);
            first = std::find_if(first, adjacentSides_.end(),
                                 [&](const CellSide& side) { return side.first.max >= ys.min; });
            addGap(gap, {first, std::find_if(first, adjacentSides_.end(),
                                             [&](const CellSide& side) { return side.first.min > ys.max; })});
        }
    }

    FreeSpace take() { return std::move(space_); }

private:
    /// The right side of a cell.
    using CellSide = std::pair<Range, AirCellId>;

    void addGap(const AirGap& gap, std::span<const CellSide> beside) {
        const Range left = gap.sides[leftSide];
        for (const auto& [side, id] : beside) {
            AirCell& cell = space_.cells[id.index()];
            if (cell.xs.max != gap.xs.min || left.size() < samePointEpsilon ||
                !nearlySameCoordinate(side.min, left.min) || !nearlySameCoordinate(side.max, left.max) ||
                !nearlySameCoordinate(cell.slopes()[0], gap.slopes[0]) ||
                !nearlySameCoordinate(cell.slopes()[1], gap.slopes[1]))
                continue;
            cell.xs.max = gap.xs.max;
            cell.sides[rightSide] = gap.sides[rightSide];
            openCells_.emplace(gap.xs.max, id);
            return;
        }
        const Vec2 centre{gap.xs.middle(), (left.middle() + gap.sides[rightSide].middle() + size_.y) / 2};
        if (const TerrainMaterials inside = terrain_.materialsAt(centre);
            inside.without(wallMaterials | avoidedMaterials) != inside)
            return;
        const AirCellId added = AirCellId::at(space_.cells.size());
        space_.cells.push_back({gap.xs, gap.sides, {}});
        openCells_.emplace(gap.xs.max, added);
        for (const auto& [side, id] : beside) join(id, added);
    }

    void join(AirCellId leftId, AirCellId rightId) {
        AirCell& left = space_.cells[leftId.index()];
        AirCell& right = space_.cells[rightId.index()];
        const Range shared = left.sides[rightSide].intersection(right.sides[leftSide]);
        if (left.xs.max != right.xs.min || shared.size() < samePointEpsilon) return;
        left.portals[rightSide].push_back(space_.portals.size());
        right.portals[leftSide].push_back(space_.portals.size());
        space_.portals.push_back({left.xs.max, shared, {leftId, rightId}});
    }

    const Terrain& terrain_;
    Vec2 size_;
    FreeSpace space_;
    /// The cells that may yet be continued, by the x of their right sides.
    std::multimap<double, AirCellId> openCells_;
    /// Those that end where the column at hand begins, from the bottom up.
    std::vector<CellSide> adjacentSides_;
};

} // namespace

Range AirCell::heightsAt(double x) const {
    const double fraction = (x - xs.min) / xs.size();
    return {math::lerp(sides[0].min, sides[1].min, fraction), math::lerp(sides[0].max, sides[1].max, fraction)};
}

std::array<double, 2> AirCell::slopes() const {
    return {(sides[1].min - sides[0].min) / xs.size(), (sides[1].max - sides[0].max) / xs.size()};
}

std::array<Vec2, 4> AirCell::corners() const {
    return {{{xs.min, sides[0].min}, {xs.max, sides[1].min}, {xs.max, sides[1].max}, {xs.min, sides[0].max}}};
}

Box AirCell::bounds() const {
    return {{xs.min, std::min(sides[0].min, sides[1].min)}, {xs.max, std::max(sides[0].max, sides[1].max)}};
}

bool AirCell::contains(Vec2 point) const {
    return xs.expanded(samePointEpsilon).contains(point.x) &&
           heightsAt(xs.clamp(point.x)).expanded(samePointEpsilon).contains(point.y);
}

Vec2 AirCell::nearest(Vec2 point) const {
    if (contains(point)) return point;
    const auto [a, b, c, d] = corners();
    return std::ranges::min({nearestOnSegment(a, b, point), nearestOnSegment(b, c, point),
                             nearestOnSegment(c, d, point), nearestOnSegment(d, a, point)},
                            {}, [&](Vec2 other) { return distance(other, point); });
}

FreeSpace computeFreeSpace(const Terrain& terrain, Vec2 size) {
    std::vector<AirGap> gaps = computeAirGaps(terrain, size);
    std::ranges::stable_sort(gaps, {}, [](const AirGap& gap) { return gap.xs.min; });
    AirCellBuilder cutter{terrain, size};
    for (auto first = gaps.begin(); first != gaps.end();) {
        const auto end =
            std::find_if(first, gaps.end(), [&](const AirGap& gap) { return gap.xs.min != first->xs.min; });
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
