#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// Only this many neighbours on each side are checked, which bounds the cost in a dense crowd.
constexpr std::size_t neighboursEachSide = 16;

/// For each other body, the xs at which the attacker's feet would put it inside that body.
using LungeObstacles = InlineVector<Range, 2 * neighboursEachSide>;

/// Its ability is moving it, or has done so.
bool isMovedByAbility(const Enemy& enemy) {
    const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
    if (!cast) return false;
    const AbilityParams& params = cast->params;
    const bool moves = params.motion.lungeDistance != 0 ||
                       EnumSet{AbilityEffect::Charge, AbilityEffect::Leap, AbilityEffect::Teleport}.has(params.effect);
    return params.motion.creepSpeed > 0 || (moves && cast->part != AttackPhase::Windup);
}

/// A charge or a leap passes through other enemies. Any overlap is resolved after it ends.
bool passesThroughEnemies(const Enemy& enemy) {
    return enemy.abilityState.cast && (enemy.abilityState.cast->isCharging() || enemy.abilityState.cast->isLeaping());
}

bool overlapVertically(const Body& a, const Body& b) {
    return a.box().ys().intersection(b.box().ys()).size() > contactEpsilon;
}

Range overlappingXRange(const Body& other, const Body& mover) { return other.box().xs().expanded(mover.size.x / 2); }

void addLungeObstacle(LungeObstacles& obstacles, const Enemy& attacker, const Enemy& other) {
    if (!overlapVertically(attacker.body, other.body) || passesThroughEnemies(other)) return;
    Range xs = overlappingXRange(other.body, attacker.body);
    if (isMovedByAbility(other)) {
        // Two that both move share the gap between them. If they overlap, only the later one gives way.
        const double gap = std::abs(attacker.body.position.x - xs.middle()) - xs.size() / 2;
        if (gap < -contactEpsilon && attacker.id < other.id) return;
        xs = xs.expanded(std::max(gap, 0.0) / 2);
    }
    obstacles.push(xs);
}

/// The xs on its own side of the player. A charge may go as much farther as the player can be shoved.
Range xRangeOnOwnSideOfPlayer(World& world, const Enemy& attacker) {
    const Player& player = world.state.player;
    Range side = AbilityCast{}.xRangeClearOfBodies;
    if (!player.alive() || !overlapVertically(attacker.body, player.body)) return side;
    const Range inside = overlappingXRange(player.body, attacker.body);
    const double x = attacker.body.position.x;
    const double toward = sign(facingFromDirection(player.body.position.x - x, attacker.facing));
    double shove = 0;
    if (attacker.abilityState.cast->isCharging()) {
        const double stride = toward * attacker.abilityState.cast->params.speed * secondsPerTick;
        const auto wall = world.mainWorker.collision.sweep(player.body.box(), {stride, 0});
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

void limitLungesAtOtherBodies(World& world) {
    std::vector<Enemy>& enemies = world.state.enemies;
    // Only immovable enemies are obstacles: crowd separation moves the others aside.
    auto& immovables = world.scratch.immovableEnemiesByX;
    immovables.clear();
    for (std::size_t index = 0; index < enemies.size(); ++index)
        if (const Enemy& enemy = enemies[index]; enemy.alive() && world.isImmovable(enemy))
            immovables.emplace_back(enemy.body.position.x, index);
    std::ranges::sort(immovables);

    for (std::size_t rank = 0; rank < immovables.size(); ++rank) {
        Enemy& attacker = enemies[immovables[rank].second];
        if (!isMovedByAbility(attacker)) continue;
        Range& xRangeClearOfBodies = attacker.abilityState.cast->xRangeClearOfBodies;
        xRangeClearOfBodies = xRangeOnOwnSideOfPlayer(world, attacker);
        if (passesThroughEnemies(attacker)) continue;
        LungeObstacles obstacles;
        const std::size_t end = std::min(rank + neighboursEachSide + 1, immovables.size());
        for (std::size_t other = rank - std::min(rank, neighboursEachSide); other < end; ++other)
            if (other != rank) addLungeObstacle(obstacles, attacker, enemies[immovables[other].second]);
        const double x = attacker.body.position.x;
        const Range floor = world.mainWorker.navigator.walkableXRange(world.makeAiContext(attacker).agentContext())
                                .expandedToInclude(x);
        xRangeClearOfBodies = findNearestFreeRange(obstacles, xRangeClearOfBodies, floor, x);
    }
}

} // namespace ledgehound
