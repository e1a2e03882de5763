#include <ledgehound/core/hasher.hpp>
#include <ledgehound/nav/air_mesh.hpp>

#include <limits>

namespace ledgehound {

AirMesh::AirMesh(std::shared_ptr<const Terrain> terrain, Vec2 size)
    : terrain_(std::move(terrain)), size_(size), space_(freeSpaceOf(*terrain_, size)) {
    std::vector<Box> bounds;
    for (const AirCell& each : cells()) {
        bounds.push_back(each.bounds());
        for (const Vec2 corner : each.corners()) stamp_ = hashed(stamp_, corner.x, corner.y);
    }
    grid_ = {bounds, terrain_->size()};
    findIslands();
}

void AirMesh::findIslands() {
    islands_.resize(cells().size());
    std::vector<CellId> flood;
    for (std::size_t first = 0; first < islands_.size(); ++first)
        for (flood.assign(1, CellId::at(first)); !flood.empty();) {
            const CellId id = flood.back();
            flood.pop_back();
            if (islands_[id.index()].valid()) continue;
            islands_[id.index()] = CellId::at(first);
            for (const std::size_t side : bothSides)
                for (const std::size_t portal : cell(id).portals[side]) flood.push_back(portals()[portal].cells[side]);
        }
}

bool AirMesh::juts(const Portal& portal, std::size_t end) const {
    const AirCell& left = cell(portal.cells[leftSide]);
    const AirCell& right = cell(portal.cells[rightSide]);
    const auto height = end == 0 ? &Range::min : &Range::max;
    if (std::abs(left.sides[rightSide].*height - right.sides[leftSide].*height) > samePlace) return true;
    const double bend = right.grades()[end] - left.grades()[end];
    return end == 0 ? bend < 0 : bend > 0;
}

std::optional<AirSpot> AirMesh::at(Vec2 feet) const {
    // The motor may leave a body a hair inside a wall.
    constexpr double hair = 2 * touching;
    std::optional<AirSpot> found;
    forEachIn(Box{feet, feet}.grown(hair), [&](CellId id) {
        const Vec2 point = cell(id).nearest(feet);
        if (distance(point, feet) < (found ? distance(found->at, feet) : hair)) found = AirSpot{id, point};
    });
    return found;
}

template <class Accept> std::optional<AirSpot> AirMesh::nearestWhere(Vec2 feet, Accept accept) const {
    std::optional<AirSpot> found = at(feet);
    if (found && accept(*found)) return found;
    found.reset();
    double least = std::numeric_limits<double>::infinity();
    // The answer is nearly always close by, so the whole room is looked at only when it is not.
    for (const double radius : {2.0, least}) {
        forEachIn(Box{feet, feet}.grown(radius), [&](CellId id) {
            if (distance(cell(id).bounds().clamp(feet), feet) >= least) return;
            const AirSpot spot{id, cell(id).nearest(feet)};
            if (distance(spot.at, feet) >= least || !accept(spot)) return;
            least = distance(spot.at, feet);
            found = spot;
        });
        if (least <= radius) break;
    }
    return found;
}

std::optional<AirSpot> AirMesh::nearest(Vec2 feet, CellId from) const {
    return nearestWhere(feet, [&](AirSpot spot) { return !from.valid() || connected(from, spot.cell); });
}

std::optional<AirSpot> AirMesh::entryFrom(Vec2 feet) const {
    const Vec2 lift{0, size_.y / 2};
    return nearestWhere(feet, [&](AirSpot spot) {
        return distance(spot.at, feet) < berth || !terrain_->cast(feet + lift, spot.at + lift, walls);
    });
}

CellId AirMesh::beyond(CellId id, std::size_t side, Vec2 from, Vec2 way) const {
    for (const std::size_t index : cell(id).portals[side]) {
        const auto [bottom, top] = portals()[index].ends();
        const auto [least, most] = std::minmax({cross(way, bottom - from), cross(way, top - from)});
        if (least <= samePlace && most >= -samePlace) return portals()[index].cells[side];
    }
    return {};
}

bool AirMesh::sees(AirSpot from, Vec2 to) const {
    const Vec2 way = normalized(to - from.at);
    if (std::abs(to.x - from.at.x) < samePlace) {
        // Straight up or down, it may run along a side, and then the cell over there will do as well.
        const auto spans = [&](CellId id) { return cell(id).contains(from.at) && cell(id).contains(to); };
        bool free = false;
        forEachIn(Box{to, to}.grown(samePlace), [&](CellId id) { free = free || spans(id); });
        return free;
    }
    const std::size_t side = way.x > 0 ? rightSide : leftSide;
    CellId id = from.cell;
    while (id.valid() && !cell(id).xs.grown(samePlace).contains(to.x)) id = beyond(id, side, from.at, way);
    return id.valid() && cell(id).contains(to);
}

Range AirMesh::level(AirSpot from, double limit) const {
    Range xs{from.at.x, from.at.x};
    for (const std::size_t side : bothSides)
        for (CellId id = from.cell; id.valid(); id = beyond(id, side, from.at, {1, 0})) {
            const AirCell& here = cell(id);
            const Range heights = here.sides[side];
            double x = here.xOf(side);
            if (const double over = from.at.y - heights.clamp(from.at.y); std::abs(over) > samePlace)
                if (const double grade = here.grades()[over > 0 ? 1 : 0]; grade != 0)
                    x = here.xs.clamp(x + over / grade);
            xs = xs.including(x);
            if (std::abs(x - from.at.x) > limit) break;
        }
    return xs.within(Range{from.at.x, from.at.x}.grown(limit));
}

} // namespace ledgehound
