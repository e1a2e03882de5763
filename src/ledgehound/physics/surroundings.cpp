#include <ledgehound/physics/surroundings.hpp>

#include <tuple>

namespace ledgehound {
namespace {

std::optional<Contact> contactWith(const Box& box, Vec2 motion, const Edge& edge, OneWays oneWays) {
    const bool oneWay = edge.material == Material::OneWay;
    if (oneWay ? oneWays == OneWays::Pass : !walls.has(edge.material) || dot(motion, edge.normal) >= 0)
        return std::nullopt;
    const Passage way = passage(box, motion, edge);
    if (way.during.empty() || way.during.min > 1 || way.during.max <= 0) return std::nullopt;
    const bool beganInside = !(way.contact * -dot(motion, way.normal) >= -2 * touching);
    if (beganInside || (oneWay && way.normal.y <= 0)) return std::nullopt;
    Range face = edge.bounds.ys();
    if (way.normal.y == 0 && edge.normal.y != 0) {
        const double corner = (edge.a.x - edge.b.x) * way.normal.x > 0 ? edge.a.y : edge.b.y;
        face = {corner, corner};
    }
    return Contact{std::max(0.0, way.contact), way.normal, edge.material, edge.platform, face};
}

/// Of contacts at one instant a floor wins, and a fixed, solid one at that, whatever order the edges came in.
auto precedenceOf(const Contact& contact) {
    return std::tuple{contact.share,    -contact.normal.y, contact.normal.x, contact.platform,
                      contact.material, -contact.face.max, contact.face.min};
}

} // namespace

void Surroundings::setTerrain(const Terrain& terrain) {
    terrain_ = &terrain;
    fetched_.reset();
}

std::span<const Edge> Surroundings::near(const Box& area) {
    if (!fetched_ || !fetched_->contains(area)) {
        fetched_ = area.grown(margin_);
        edges_.clear();
        // So that coming to a busier corner of the room does not allocate.
        constexpr std::size_t usualEdges = 64;
        edges_.reserve(usualEdges);
        terrain_->gather(*fetched_, edges_);
    }
    return edges_;
}

std::optional<Contact> Surroundings::sweep(const Box& box, Vec2 motion, OneWays oneWays) {
    const Box swept = box.including(box.moved(motion));
    const Box pressed = swept.grown(-touching / 2);
    std::optional<Contact> first;
    const auto consider = [&](const Edge& edge) {
        if (!pressed.overlaps(edge.bounds)) return;
        const auto contact = contactWith(box, motion, edge, oneWays);
        if (contact && (!first || precedenceOf(*contact) < precedenceOf(*first))) first = contact;
    };
    for (const Edge& edge : near(swept)) consider(edge);
    if (tick_) terrain_->forEachPlatformIn(swept, [&](const Platform& platform) { consider(platform.edgeAt(*tick_)); });
    return first;
}

bool Surroundings::crosses(const Box& box, Materials materials) {
    return std::ranges::any_of(near(box),
                               [&](const Edge& edge) { return materials.has(edge.material) && overlaps(box, edge); });
}

} // namespace ledgehound
