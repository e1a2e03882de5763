#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/lab/fairness/punish.hpp>
#include <ledgehound/sim/harm.hpp>

#include <algorithm>
#include <optional>

namespace ledgehound {
namespace {

/// An enemy that takes longer than this to reach has left no opening.
constexpr Tick longestApproach = 3 * ticksPerSecond;

/// A shot that has gone by is no reason to keep away.
bool shotsComing(const State& state) {
    return std::ranges::any_of(state.projectiles, [&](const Projectile& shot) {
        const double ahead = state.player.body.position.x - shot.position.x;
        return shot.trajectory == Trajectory::Arc || ahead * sign(shot.velocity.x) > -state.player.body.size.x;
    });
}

/// A button counts only when it is newly pressed.
bool onBeat(const TrialRun& run) { return run.now() % 2 == 0; }

Button buttonFor(Facing way) { return way == Facing::Right ? Button::Right : Button::Left; }

/// What takes the player over a raised shield to the enemy's back, if it has yet to get there.
std::optional<Buttons> flank(const TrialRun& run) {
    constexpr double takeOffGap = 1.5;
    const Enemy& enemy = *run.enemy();
    const Player& player = run.state().player;
    const GuardDef& guard = run.data().enemy(enemy.kind).health.guard;
    const double ahead = (player.body.position.x - enemy.body.position.x) * sign(enemy.facing);
    const double touch = (player.body.size.x + enemy.body.size.x) / 2;
    if (!guardIsUp(enemy, guard) || guard.absorbs < 1 || ahead <= -touch + touchMargin) return std::nullopt;
    Buttons held{Button::Run, buttonFor(facingAlong(-sign(enemy.facing), enemy.facing))};
    held.set(Button::Jump, ahead > touch / 2 && ahead < touch + takeOffGap && (onBeat(run) || player.jumping));
    return held;
}

Buttons assault(const TrialRun& run, const Technique& slash) {
    if (const auto held = flank(run)) return *held;
    const Player& player = run.state().player;
    const Box target = run.enemy()->body.box();
    const Facing way = facingAlong(target.centre().x - player.body.position.x, player.facing);
    const auto shape = hitShapeOf(slash, player.body, way);
    const Box reach = shape ? shape->bounds() : player.body.box();
    const bool near = !reach.xs().within(target.xs()).empty();
    const bool inReach = shape && shape->overlaps(target);
    const bool above = !inReach && player.body.position.y > target.min.y && player.body.grounded();
    const bool below = near && reach.max.y <= target.min.y;
    const bool beat = onBeat(run);

    Buttons held{Button::Run};
    held.set(buttonFor(way), !inReach || player.facing != way);
    held.set(Button::Attack, inReach && player.facing == way && beat);
    held.set(Button::Down, above);
    held.set(Button::Jump, (above || below) && (beat || player.jumping));
    return held;
}

} // namespace

Tick punish(TrialRun& run, const EscapePlan& plan) {
    const auto fighting = [&] { return !run.playerHit() && run.enemy() != nullptr; };
    while (fighting() && !run.spent() && !run.threatOver()) run.step(plan.heldAt(run.now()));
    run.arm();
    for (const Tick end = run.now() + longestApproach; fighting() && shotsComing(run.state()) && run.now() < end;)
        run.step(plan.heldAt(run.now()));

    const PlayerDef& player = run.data().player;
    const AbilityId slash = findAbility(player.abilities, player.combat.slash);
    if (!slash.valid() || !fighting()) return 0;
    const Technique& technique = player.abilities[slash.index()].technique;
    const Tick setOff = run.now();
    while (fighting() && run.enemy()->vitals.hitAt < setOff && run.now() - setOff < longestApproach)
        run.step(assault(run, technique));
    if (!fighting() || run.enemy()->vitals.hitAt < setOff) return 0;

    const Tick firstBlow = run.now();
    while (fighting() && run.now() - firstBlow < longestPunish) run.step(assault(run, technique));
    return run.now() - firstBlow;
}

} // namespace ledgehound
