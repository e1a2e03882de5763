#include <ledgehound/physics/box2d_vectors.hpp>
#include <ledgehound/physics/edge_welder.hpp>
#include <ledgehound/physics/terrain.hpp>
#include <ledgehound/physics/terrain_outlines.hpp>

#include <box2d/b2_dynamic_tree.h>

namespace ledgehound {
namespace {

/// How far the room's sides reach above and below it: farther than anything can jump or be thrown.
constexpr double sideWallExtension = 10'000;

b2AABB toBox2d(const Box& box) { return {toBox2d(box.min), toBox2d(box.max)}; }

const Edge& edgeForProxy(const b2DynamicTree& tree, int32 proxy) {
    return *static_cast<const Edge*>(tree.GetUserData(proxy));
}

/// Box2D's tree calls back by this name.
template <class Visit> struct RayCastVisitor {
    const b2DynamicTree& tree;
    Visit& visit;

    float RayCastCallback(const b2RayCastInput&, int32 proxy) { // NOLINT(readability-identifier-naming)
        return visit(edgeForProxy(tree, proxy));
    }
};

std::optional<RayHit> intersectRayWithEdge(Vec2 from, Vec2 ray, const Edge& edge) {
    const double closing = -dot(ray, edge.normal);
    if (closing == 0) return std::nullopt;
    const double height = dot(from - edge.a, edge.normal);
    const bool startsOnIt = std::abs(height) <= contactEpsilon;
    if (startsOnIt && closing < 0) return std::nullopt;
    const double fraction = startsOnIt ? 0 : height / closing;
    const Vec2 point = from + ray * fraction;
    if (fraction < 0 || fraction > 1 || !edge.bounds.expanded(2 * contactEpsilon).contains(point)) return std::nullopt;
    return RayHit{point, closing > 0 ? edge.normal : -edge.normal, fraction};
}

auto edgeSortKey(const Edge& edge) { return std::tie(edge.material, edge.a.x, edge.a.y, edge.b.x, edge.b.y); }

} // namespace

Terrain::Terrain(const TerrainDef& def, std::span<const Box> closedDoors, const Terrain* previous)
    : size_{static_cast<double>(def.width), static_cast<double>(def.height)},
      outlines_(previous && previous->outlines_->def == def ? previous->outlines_
                                                            : std::make_shared<TerrainOutlines>(def)),
      edges_(outlines_->edges), ladders_(outlines_->ladders), raycastTree_(std::make_unique<b2DynamicTree>()) {
    EdgeWelder welder;
    for (const Box& door : closedDoors) {
        welder.addPolygonEdges(door.corners());
        welder.weldInto(edges_, TerrainMaterial::Door);
    }
    windingIndex_ = {edges_, size_.y};
    const double top = size_.y + sideWallExtension;
    edges_.push_back(Edge::between({0, -sideWallExtension}, {0, top}, TerrainMaterial::Solid));
    edges_.push_back(Edge::between({size_.x, top}, {size_.x, -sideWallExtension}, TerrainMaterial::Solid));
    // A total order: the rest of an edge follows from these.
    std::ranges::sort(edges_, {}, edgeSortKey);
    std::vector<Box> bounds(edges_.size());
    std::ranges::transform(edges_, bounds.begin(), &Edge::bounds);
    edgeGrid_ = {bounds, size_};
    for (Edge& edge : edges_) raycastTree_->CreateProxy(toBox2d(edge.bounds), &edge);

    for (const PlatformDef& platform : def.platforms)
        if (!platform.stops.empty()) platforms_.emplace_back(platform, PlatformId::at(platforms_.size()));
    bounds.resize(platforms_.size());
    std::ranges::transform(platforms_, bounds.begin(), &MovingPlatform::bounds);
    platformGrid_ = {bounds, size_};
    ladderGrid_ = {ladders_, size_};
}

Terrain::~Terrain() = default;

std::span<const TeleportLinkDef> Terrain::teleports() const { return outlines_->def.teleports; }

template <class Visit> void Terrain::forEachEdgeIn(const Box& area, Visit visit) const {
    edgeGrid_.forEachIn(area.expanded(2 * contactEpsilon), [&](std::size_t index) { visit(edges_[index]); });
}

void Terrain::appendEdgesInArea(const Box& area, std::vector<Edge>& found) const {
    forEachEdgeIn(area, [&](const Edge& edge) { found.push_back(edge); });
}

void Terrain::appendEdgeIndicesInArea(const Box& area, std::vector<std::size_t>& found) const {
    edgeGrid_.forEachIn(area, [&](std::size_t index) { found.push_back(index); });
}

std::optional<RayHit> Terrain::raycast(Vec2 from, Vec2 to, TerrainMaterials materials) const {
    std::optional<RayHit> first;
    auto consider = [&](const Edge& edge) {
        if (materials.has(edge.material))
            if (const auto hit = intersectRayWithEdge(from, to - from, edge);
                hit && (!first || hit->fraction < first->fraction))
                first = hit;
        // Box2D shortens the ray to this fraction. The slack covers its single precision.
        return first ? static_cast<float>(first->fraction) + 1e-4F : 1.0F;
    };
    constexpr double shortRay = 0.5;
    if (distance(from, to) < shortRay) {
        forEachEdgeIn(Box::fromCorners(from, to), consider);
    } else {
        RayCastVisitor<decltype(consider)> visitor{*raycastTree_, consider};
        raycastTree_->RayCast(&visitor, {toBox2d(from), toBox2d(to), 1});
    }
    return first;
}

bool Terrain::isLineBlocked(Vec2 from, Vec2 to, TerrainMaterials materials) const {
    auto none = std::numeric_limits<std::uint32_t>::max();
    return isLineBlocked(from, to, materials, none);
}

bool Terrain::isLineBlocked(Vec2 from, Vec2 to, TerrainMaterials materials, std::uint32_t& lastBlocker) const {
    const auto blocks = [&](std::size_t index) {
        if (!materials.has(edges_[index].material) || !intersectRayWithEdge(from, to - from, edges_[index]))
            return false;
        lastBlocker = static_cast<std::uint32_t>(index);
        return true;
    };
    // Backward, as the sight rays of a tick all end at the player, and so are mostly stopped by the same few edges.
    return (lastBlocker < edges_.size() && blocks(lastBlocker)) ||
           edgeGrid_.anyAlongSegment(to, from, 3 * contactEpsilon, blocks);
}

TerrainMaterials Terrain::materialsAt(Vec2 point) const {
    const Vec2 known{point.x, windingIndex_.scanlineYAbove(point.y)};
    WindingCounts windings = windingIndex_.at(known);
    // A top that is above the point, but not above the known one, puts the point inside.
    forEachEdgeIn(Box::fromCorners(point, known), [&](const Edge& edge) {
        if (point.x < edge.bounds.min.x || point.x >= edge.bounds.max.x) return;
        const auto over = [&](Vec2 place) { return dot(edge.a - place, edge.normal) * edge.normal.y > 0 ? 1 : 0; };
        windings[static_cast<std::size_t>(edge.material)] += (over(point) - over(known)) * (edge.normal.y > 0 ? 1 : -1);
    });
    TerrainMaterials inside;
    for (std::size_t index = 0; index < windings.size(); ++index)
        inside.set(static_cast<TerrainMaterial>(index),
                   windings[index] > 0 &&
                       WindingIndex::closedOutlineMaterials.has(static_cast<TerrainMaterial>(index)));
    ladderGrid_.forEachIn({point, point}, [&](std::size_t index) {
        if (point.x < ladders_[index].max.x && point.y < ladders_[index].max.y)
            inside.set(TerrainMaterial::Ladder, true);
    });
    return inside;
}

bool Terrain::overlaps(const Box& box, TerrainMaterials materials) const {
    bool crossed = false;
    forEachEdgeIn(
        box, [&](const Edge& edge) { crossed |= materials.has(edge.material) && ledgehound::overlaps(box, edge); });
    return crossed || materials.without(materialsAt(box.centre())) != materials;
}

bool Terrain::fits(const Box& box) const {
    return box.min.x > -contactEpsilon && box.max.x < size_.x + contactEpsilon && !overlaps(box, wallMaterials);
}

const Box* Terrain::ladderAt(Vec2 feet, Vec2 size) const {
    std::size_t first = ladders_.size();
    ladderGrid_.forEachIn(Box{feet, feet + Vec2{0, size.y / 2}}.expanded(contactEpsilon),
                          [&](std::size_t index) { first = std::min(first, index); });
    return first < ladders_.size() ? &ladders_[first] : nullptr;
}

std::vector<Box> Terrain::findChangedAreas(const Terrain& other) const {
    if (size_ != other.size_ || platforms_ != other.platforms_)
        return {Box{{}, size_}.expandedToInclude(other.size_).expanded(sideWallExtension)};
    std::vector<Edge> added;
    std::vector<Edge> removed;
    std::ranges::set_difference(edges_, other.edges_, std::back_inserter(added), {}, edgeSortKey, edgeSortKey);
    std::ranges::set_difference(other.edges_, edges_, std::back_inserter(removed), {}, edgeSortKey, edgeSortKey);

    // A long floor with one new hole is a different edge. Cancelling it against the old one leaves only the hole.
    EdgeWelder welder;
    std::vector<Edge> changed;
    for (std::size_t index = 0; index < enumNames<TerrainMaterial>.size(); ++index) {
        const auto material = static_cast<TerrainMaterial>(index);
        for (const Edge& edge : added)
            if (edge.material == material) welder.add(edge.a, edge.b);
        for (const Edge& edge : removed)
            if (edge.material == material) welder.add(edge.b, edge.a);
        welder.weldInto(changed, material);
    }
    std::vector<Box> areas(changed.size());
    std::ranges::transform(changed, areas.begin(), &Edge::bounds);
    return areas;
}

} // namespace ledgehound
