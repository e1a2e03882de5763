#include <ledgehound/sim/systems.hpp>

namespace ledgehound {
namespace {

/// An attacker looks at this many others to each side, so that a heap of them costs no more for each.
constexpr std::size_t neighboursEachSide = 16;

/// For each other body, the xs at which the attacker's feet would put it inside that body.
using Obstacles = InlineVector<Range, 2 * neighboursEachSide>;

/// Its ability is moving it, or has done so.
bool movedByAbility(const Enemy& enemy) {
    const std::optional<Cast>& cast = enemy.arsenal.cast;
    if (!cast) return false;
    const Technique& technique = cast->technique;
    const bool moves =
        technique.motion.lunge != 0 || EnumSet{Effect::Charge, Effect::Leap, Effect::Teleport}.has(technique.effect);
    return technique.motion.creep > 0 || (moves && cast->part != AttackPart::Windup);
}

/// A charge and a leap go past other enemies, and are sorted out when they have ended.
bool passesOthers(const Enemy& enemy) {
    return enemy.arsenal.cast && (enemy.arsenal.cast->charging() || enemy.arsenal.cast->leaping());
}

bool atSameHeight(const Body& a, const Body& b) { return a.box().ys().within(b.box().ys()).size() > touching; }

Range xsInside(const Body& other, const Body& mover) { return other.box().xs().grown(mover.size.x / 2); }

void addObstacle(Obstacles& obstacles, const Enemy& attacker, const Enemy& other) {
    if (!atSameHeight(attacker.body, other.body) || passesOthers(other)) return;
    Range xs = xsInside(other.body, attacker.body);
    if (movedByAbility(other)) {
        // Two that both move share the gap between them. If they overlap, only the later one gives way.
        const double gap = std::abs(attacker.body.position.x - xs.middle()) - xs.size() / 2;
        if (gap < -touching && attacker.id < other.id) return;
        xs = xs.grown(std::max(gap, 0.0) / 2);
    }
    obstacles.push(xs);
}

/// The xs on its own side of the player. A charge may go as much farther as the player can be shoved.
Range sideOfPlayer(World& world, const Enemy& attacker) {
    const Player& player = world.state.player;
    Range side = Cast{}.freeXs;
    if (!player.alive() || !atSameHeight(attacker.body, player.body)) return side;
    const Range inside = xsInside(player.body, attacker.body);
    const double x = attacker.body.position.x;
    const double toward = sign(facingAlong(player.body.position.x - x, attacker.facing));
    double shove = 0;
    if (attacker.arsenal.cast->charging()) {
        const double stride = toward * attacker.arsenal.cast->technique.speed * tickSeconds;
        const auto wall = world.around.sweep(player.body.box(), {stride, 0});
        if (!wall) return side;
        shove = stride * wall->share;
    }
    (toward > 0 ? side.max : side.min) = (toward > 0 ? inside.min : inside.max) + shove;
    return side;
}

/// Of the stretches of `room` between the obstacles, the one that is nearest to `x` and on `floor`.
Range nearestFreeStretch(Obstacles& obstacles, Range room, Range floor, double x) {
    // A total order: only equal ranges tie.
    std::ranges::sort(obstacles, {}, [](Range xs) { return std::pair{xs.min, xs.max}; });
    std::optional<Range> best;
    const auto consider = [&](Range stretch) {
        if (stretch.grown(touching).within(floor).empty()) return;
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

void limitLunges(World& world) {
    std::vector<Enemy>& enemies = world.state.enemies;
    // The others step aside by themselves.
    auto& rooted = world.ranking;
    rooted.clear();
    for (std::size_t index = 0; index < enemies.size(); ++index)
        if (const Enemy& enemy = enemies[index]; enemy.alive() && world.isRooted(enemy))
            rooted.emplace_back(enemy.body.position.x, index);
    std::ranges::sort(rooted);

    for (std::size_t rank = 0; rank < rooted.size(); ++rank) {
        Enemy& attacker = enemies[rooted[rank].second];
        if (!movedByAbility(attacker)) continue;
        Range& freeXs = attacker.arsenal.cast->freeXs;
        freeXs = sideOfPlayer(world, attacker);
        if (passesOthers(attacker)) continue;
        Obstacles obstacles;
        const std::size_t end = std::min(rank + neighboursEachSide + 1, rooted.size());
        for (std::size_t other = rank - std::min(rank, neighboursEachSide); other < end; ++other)
            if (other != rank) addObstacle(obstacles, attacker, enemies[rooted[other].second]);
        const double x = attacker.body.position.x;
        const Range floor = world.navigator.walkable(world.brainOf(attacker).traveller()).including(x);
        freeXs = nearestFreeStretch(obstacles, freeXs, floor, x);
    }
}

} // namespace ledgehound
