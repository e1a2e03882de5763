#include <ledgehound/combat/ability_motion.hpp>
#include <ledgehound/sim/actors/player.hpp>
#include <ledgehound/sim/combat/lunge_limits.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {
namespace {

/// Only this many neighbours on each side are checked, which bounds the cost in a dense crowd.
constexpr std::size_t neighboursEachSide = 16;

/// For each other body, the xs at which the attacker's feet would put it inside that body.
using LungeObstacles = InlineVector<Range, 2 * neighboursEachSide>;

/// Its ability is moving it, or has done so.
bool isMovedByAbility(const Enemy& enemy) {
    return enemy.abilityState.cast && enemy.abilityState.cast->movement.hasBegun;
}

/// A charge, a leap or a flight passes through other enemies. Any overlap is resolved after it ends.
bool passesThroughEnemies(const Enemy& enemy) {
    return enemy.modifiers.intangible || (enemy.abilityState.cast && enemy.abilityState.cast->movement.kind);
}

bool overlapVertically(const Box& a, const Box& b) { return a.ys().intersection(b.ys()).size() > contactEpsilon; }

Range overlappingXRange(const Box& other, const Body& mover) { return other.xs().expanded(mover.size.x / 2); }

void addLungeObstacle(LungeObstacles& obstacles, const Enemy& attacker, const ImmovableBody& other) {
    if (!overlapVertically(attacker.body.box(), other.box) || other.passesThroughEnemies) return;
    Range xs = overlappingXRange(other.box, attacker.body);
    if (other.isMovedByAbility) {
        // Two that both move share the gap between them. If they overlap, only the later one gives way.
        const double gap = std::abs(attacker.body.position.x - xs.middle()) - xs.size() / 2;
        if (gap < -contactEpsilon && attacker.id < other.id) return;
        xs = xs.expanded(std::max(gap, 0.0) / 2);
    }
    obstacles.push(xs);
}

/// The xs on its own side of the player. A charge may go as much farther as the player can be shoved.
Range xRangeOnOwnSideOfPlayer(const Player& player, const AiContext& ai, CollisionQuery& collision) {
    const Enemy& attacker = ai.self;
    Range side = CastMovement{}.xRangeClearOfBodies;
    if (!player.alive() || !blocksPlayer(attacker, ai.kind, player) ||
        !overlapVertically(attacker.body.box(), player.body.box()))
        return side;
    const Range inside = overlappingXRange(player.body.box(), attacker.body);
    const double x = attacker.body.position.x;
    const double toward = sign(facingFromDirection(player.body.position.x - x, attacker.facing));
    double shove = 0;
    if (attacker.abilityState.cast->isCharging()) {
        const double stride = toward * findChargeSpeed(ai.combat()) * secondsPerTick;
        const auto wall = collision.sweep(player.body.box(), {stride, 0});
        if (!wall) return side;
        shove = stride * wall->fraction;
    }
    (toward > 0 ? side.max : side.min) = (toward > 0 ? inside.min : inside.max) + shove;
    return side;
}

/// Of the stretches of `room` between the obstacles, the one that is nearest to `x` and on `floor`.
Range findNearestFreeRange(LungeObstacles& obstacles, Range room, Range floor, double x) {
    // A total order: only equal ranges tie.
    std::ranges::sort(obstacles, {}, [](Range xs) { return std::pair{xs.min, xs.max}; });
    std::optional<Range> best;
    const auto consider = [&](Range stretch) {
        if (stretch.expanded(contactEpsilon).intersection(floor).empty()) return;
        if (!best || std::abs(stretch.clamp(x) - x) < std::abs(best->clamp(x) - x)) best = stretch;
    };
    double from = room.min;
    for (const Range xs : obstacles) {
        consider({from, std::min(xs.min, room.max)});
        from = std::max(from, xs.max);
    }
    consider({from, room.max});
    return best.value_or(room);
}

} // namespace

ImmovableBody describeImmovableBody(const Enemy& enemy) {
    return {enemy.id, enemy.body.box(), isMovedByAbility(enemy), passesThroughEnemies(enemy)};
}

void sortImmovableBodies(World& world) {
    ScratchBuffers& scratch = world.scratch;
    scratch.immovableEnemiesByX.clear();
    for (std::size_t index = 0; index < scratch.immovableBodies.size(); ++index)
        if (const ImmovableBody& body = scratch.immovableBodies[index]; body.id.valid())
            scratch.immovableEnemiesByX.emplace_back(body.box.centre().x, index);
    std::ranges::sort(scratch.immovableEnemiesByX);
}

void limitLungeAtOtherBodies(const World& world, const AiContext& ai, CollisionQuery& collision) {
    Enemy& attacker = ai.self;
    if (!isMovedByAbility(attacker)) return;
    Range& xRangeClearOfBodies = attacker.abilityState.cast->movement.xRangeClearOfBodies;
    xRangeClearOfBodies = xRangeOnOwnSideOfPlayer(world.state.player, ai, collision);
    if (passesThroughEnemies(attacker)) return;

    // Only immovable enemies are obstacles: crowd separation moves the others aside.
    const auto& sorted = world.scratch.immovableEnemiesByX;
    const std::pair key{attacker.body.box().centre().x, world.state.indexOf(attacker)};
    const auto rank = static_cast<std::size_t>(std::ranges::lower_bound(sorted, key) - sorted.begin());
    LungeObstacles obstacles;
    const std::size_t end = std::min(rank + neighboursEachSide + 1, sorted.size());
    for (std::size_t other = rank - std::min(rank, neighboursEachSide); other < end; ++other)
        if (other != rank) addLungeObstacle(obstacles, attacker, world.scratch.immovableBodies[sorted[other].second]);
    const double x = attacker.body.position.x;
    const Range floor = ai.navigator.walkableXRange(ai.agentContext()).expandedToInclude(x);
    xRangeClearOfBodies = findNearestFreeRange(obstacles, xRangeClearOfBodies, floor, x);
}

} // namespace ledgehound
