#include <ledgehound/core/hash.hpp>
#include <ledgehound/nav/air/air_mesh.hpp>

#include <limits>

namespace ledgehound {

AirMesh::AirMesh(std::shared_ptr<const Terrain> terrain, Vec2 size)
    : terrain_(std::move(terrain)), size_(size), freeSpace_(computeFreeSpace(*terrain_, size)) {
    std::vector<Box> bounds;
    for (const AirCell& each : cells()) {
        bounds.push_back(each.bounds());
        for (const Vec2 corner : each.corners()) hash_ = hashCombine(hash_, corner.x, corner.y);
    }
    cellGrid_ = {bounds, terrain_->size()};
    findIslands();
}

void AirMesh::findIslands() {
    islandOfCell_.resize(cells().size());
    std::vector<AirCellId> flood;
    for (std::size_t first = 0; first < islandOfCell_.size(); ++first)
        for (flood.assign(1, AirCellId::at(first)); !flood.empty();) {
            const AirCellId id = flood.back();
            flood.pop_back();
            if (islandOfCell_[id.index()].valid()) continue;
            islandOfCell_[id.index()] = AirCellId::at(first);
            for (const std::size_t side : bothSides)
                for (const std::size_t portal : cell(id).portals[side]) flood.push_back(portals()[portal].cells[side]);
        }
}

bool AirMesh::isConvexCorner(const AirPortal& portal, std::size_t end) const {
    const AirCell& left = cell(portal.cells[leftSide]);
    const AirCell& right = cell(portal.cells[rightSide]);
    const auto height = end == 0 ? &Range::min : &Range::max;
    if (std::abs(left.sideYRanges[rightSide].*height - right.sideYRanges[leftSide].*height) > samePointEpsilon)
        return true;
    const double bend = right.floorAndCeilingSlopes()[end] - left.floorAndCeilingSlopes()[end];
    return end == 0 ? bend < 0 : bend > 0;
}

std::optional<AirPoint> AirMesh::at(Vec2 feet) const {
    // The motor may leave a body slightly inside a wall.
    constexpr double tolerance = 2 * contactEpsilon;
    std::optional<AirPoint> found;
    forEachIn(Box{feet, feet}.expanded(tolerance), [&](AirCellId id) {
        const Vec2 point = cell(id).nearest(feet);
        if (distance(point, feet) < (found ? distance(found->at, feet) : tolerance)) found = AirPoint{id, point};
    });
    return found;
}

template <class Accept> std::optional<AirPoint> AirMesh::nearestWhere(Vec2 feet, Accept accept) const {
    std::optional<AirPoint> found = at(feet);
    if (found && accept(*found)) return found;
    found.reset();
    double least = std::numeric_limits<double>::infinity();
    // The answer is nearly always close by, so the whole room is looked at only when it is not.
    for (const double radius : {2.0, least}) {
        forEachIn(Box{feet, feet}.expanded(radius), [&](AirCellId id) {
            if (distance(cell(id).bounds().clamp(feet), feet) >= least) return;
            const AirPoint spot{id, cell(id).nearest(feet)};
            if (distance(spot.at, feet) >= least || !accept(spot)) return;
            least = distance(spot.at, feet);
            found = spot;
        });
        if (least <= radius) break;
    }
    return found;
}

std::optional<AirPoint> AirMesh::nearest(Vec2 feet, AirCellId from) const {
    return nearestWhere(feet, [&](AirPoint spot) { return !from.valid() || areCellsConnected(from, spot.cell); });
}

std::optional<AirPoint> AirMesh::findNearestFreePoint(Vec2 feet) const {
    const Vec2 lift{0, size_.y / 2};
    return nearestWhere(feet, [&](AirPoint spot) {
        return distance(spot.at, feet) < airAndCrawlHazardMargin ||
               !terrain_->raycast(feet + lift, spot.at + lift, wallMaterials);
    });
}

AirCellId AirMesh::nextCellAlong(AirCellId id, std::size_t side, Vec2 from, Vec2 direction) const {
    for (const std::size_t index : cell(id).portals[side]) {
        const auto [bottom, top] = portals()[index].ends();
        const auto [least, most] = std::minmax({cross(direction, bottom - from), cross(direction, top - from)});
        if (least <= samePointEpsilon && most >= -samePointEpsilon) return portals()[index].cells[side];
    }
    return {};
}

bool AirMesh::hasClearPath(AirPoint from, Vec2 to) const {
    const Vec2 direction = normalized(to - from.at);
    if (std::abs(to.x - from.at.x) < samePointEpsilon) {
        // Straight up or down, it may run along a side, and then the cell over there will do as well.
        const auto spans = [&](AirCellId id) { return cell(id).contains(from.at) && cell(id).contains(to); };
        bool free = false;
        forEachIn(Box{to, to}.expanded(samePointEpsilon), [&](AirCellId id) { free = free || spans(id); });
        return free;
    }
    const std::size_t side = direction.x > 0 ? rightSide : leftSide;
    AirCellId id = from.cell;
    while (id.valid() && !cell(id).xs.expanded(samePointEpsilon).contains(to.x))
        id = nextCellAlong(id, side, from.at, direction);
    return id.valid() && cell(id).contains(to);
}

Range AirMesh::reachableXRange(AirPoint from, double limit) const {
    Range xs{from.at.x, from.at.x};
    for (const std::size_t side : bothSides)
        for (AirCellId id = from.cell; id.valid(); id = nextCellAlong(id, side, from.at, {1, 0})) {
            const AirCell& here = cell(id);
            const Range heights = here.sideYRanges[side];
            double x = here.sideX(side);
            if (const double over = from.at.y - heights.clamp(from.at.y); std::abs(over) > samePointEpsilon)
                if (const double slope = here.floorAndCeilingSlopes()[over > 0 ? 1 : 0]; slope != 0)
                    x = here.xs.clamp(x + over / slope);
            xs = xs.expandedToInclude(x);
            if (std::abs(x - from.at.x) > limit) break;
        }
    return xs.intersection(Range{from.at.x, from.at.x}.expanded(limit));
}

} // namespace ledgehound
