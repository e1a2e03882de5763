#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/props/prop_contacts.hpp>
#include <ledgehound/sim/props/props.hpp>

namespace ledgehound {
namespace {

/// Feet this near to the top of a prop stand on it, and do not push it.
constexpr double propTopTolerance = 0.1;

bool blocksPlayer(const World& world, const Prop& prop) {
    const Modifiers& player = world.state.player.modifiers;
    return world.definitionOf(prop).body.solid && !prop.modifiers.intangible && !prop.modifiers.passable &&
           !player.intangible && !player.passable;
}

/// The top of one in the middle of a stack is no floor.
bool isCovered(const World& world, const Prop& prop, std::span<Prop* const> near) {
    const Vec2 above = prop.body.position + Vec2{0, prop.body.size.y + propTopTolerance};
    return std::ranges::any_of(near, [&](const Prop* other) {
        return other != &prop && other->body.box().contains(above) && blocksPlayer(world, *other);
    });
}

void pushPropsBy(World& world, const Actor& walker) {
    const double stride = walker.body.position.x - walker.previousPosition.x;
    if (stride == 0 || !walker.alive() || walker.modifiers.intangible) return;
    const PropRulesDef& rules = world.data().game.propRules;
    const Box box =
        walker.body.box().expanded({bodyContactMargin, -std::min(propTopTolerance, walker.body.size.y / 4)});
    const double side = sign(stride);
    for (Prop* const prop : findPropsIn(world, box)) {
        Vec2& velocity = prop->rigidMotion.velocity;
        const double missing = std::min(std::abs(stride) / secondsPerTick, rules.pushSpeed) - side * velocity.x;
        if (missing <= 0 || !box.overlaps(prop->body.box()) ||
            side * (prop->body.position.x - walker.body.position.x) <= 0)
            continue;
        if (length(velocity) < rules.pushSpeed) prop->mover = {walker.id, !walker.isPlayer()};
        velocity.x += side * std::min(missing, rules.pushForce / world.definitionOf(*prop).prop.mass * secondsPerTick);
        wakeProp(world, *prop);
    }
}

void separatePlayerFromProp(World& world, const Prop& prop, bool hasFloorOnTop) {
    Player& player = world.state.player;
    Body& body = player.body;
    const Box box = prop.body.box();
    const Box was = prop.isAwake() ? prop.previousBounds : box;
    if (!body.box().expanded({0, propTopTolerance}).overlaps(box.expandedToInclude(was))) return;

    if (hasFloorOnTop && body.velocity.y <= 0 && player.previousPosition.y > was.max.y - propTopTolerance) {
        const bool standsOnIt = body.grounded() && std::abs(body.position.y - was.max.y) < propTopTolerance;
        if (standsOnIt) pushPlayer(world, {box.centre().x - was.centre().x, 0});
        if (standsOnIt || body.position.y < box.max.y) pushPlayer(world, {0, box.max.y - body.position.y});
        return;
    }
    const bool wereSideBySide =
        was.xs().intersection(Box::fromFeet(player.previousPosition, body.size).xs()).size() < propTopTolerance;
    if (!wereSideBySide || !body.box().overlaps(box.expanded(-contactEpsilon))) return;
    const double side = sign(player.previousPosition.x - was.centre().x);
    pushPlayer(world, {side > 0 ? box.max.x - body.box().min.x : box.min.x - body.box().max.x, 0});
    // It keeps up with a prop that gives way.
    if (side * body.velocity.x < 0)
        body.velocity.x = side * Range{side * body.velocity.x, 0}.clamp(side * prop.body.velocity.x);
}

} // namespace

std::span<const Edge> findPropTopsNearPlayer(World& world) {
    const Body& body = world.state.player.body;
    std::vector<Edge>& tops = world.scratch.propTops;
    tops.clear();
    const auto near = findPropsIn(world, body.box().expanded(1 + length(body.velocity) * secondsPerTick));
    for (const Prop* const prop : near)
        if (const Box box = prop->body.box(); blocksPlayer(world, *prop) && !isCovered(world, *prop, near))
            tops.push_back(Edge::between(box.max, {box.min.x, box.max.y}, TerrainMaterial::OneWay));
    return tops;
}

void pushPropsByWalkers(World& world) {
    if (world.state.props.all.empty()) return;
    pushPropsBy(world, world.state.player);
    for (const Enemy& enemy : world.state.enemies) pushPropsBy(world, enemy);
}

void separatePlayerFromProps(World& world) {
    const Player& player = world.state.player;
    if (!player.alive() || player.healthState.isHeld() || world.state.host.controlsPlayer) return;
    const auto near = findPropsIn(world, player.body.box().expanded(1));
    for (const Prop* const prop : near)
        if (blocksPlayer(world, *prop)) separatePlayerFromProp(world, *prop, !isCovered(world, *prop, near));
}

bool isPlayerOnProp(World& world) {
    const Body& body = world.state.player.body;
    return body.grounded() && std::ranges::any_of(findPropTopsNearPlayer(world), [&](const Edge& top) {
               return top.bounds.expanded({0, propTopTolerance}).overlaps(body.box()) &&
                      top.a.y < body.position.y + propTopTolerance;
           });
}

} // namespace ledgehound
