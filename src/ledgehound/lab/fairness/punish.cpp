#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/lab/fairness/punish.hpp>

#include <algorithm>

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

Buttons assault(const TrialRun& run, const Technique& slash) {
    const Player& player = run.state().player;
    const Box target = run.enemy()->body.box();
    const Facing way = facingAlong(target.centre().x - player.body.position.x, player.facing);
    const auto shape = hitShapeOf(slash, player.body, way);
    const Box reach = shape ? shape->bounds() : player.body.box();
    const bool near = !reach.xs().within(target.xs()).empty();
    const bool inReach = shape && shape->overlaps(target);
    const bool above = !inReach && player.body.position.y > target.min.y && player.body.grounded();
    const bool below = near && reach.max.y <= target.min.y;
    // A button counts only when it is newly pressed.
    const bool beat = run.now() % 2 == 0;

    Buttons held{Button::Run};
    held.set(way == Facing::Right ? Button::Right : Button::Left, !inReach || player.facing != way);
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
