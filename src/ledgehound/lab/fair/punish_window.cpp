#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/lab/fair/punish_window.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>

#include <algorithm>
#include <optional>

namespace ledgehound {
namespace {

/// An enemy that takes longer than this to reach has left no opening.
constexpr Tick maxPunishApproachTicks = 3 * ticksPerSecond;

/// A projectile that has passed is no reason to keep away.
bool hasIncomingProjectiles(const State& state) {
    return std::ranges::any_of(state.projectiles, [&](const Projectile& shot) {
        const double ahead = state.player.body.position.x - shot.position.x;
        return shot.motion.gravity > 0 || ahead * sign(shot.motion.velocity.x) > -state.player.body.size.x;
    });
}

/// A button counts only when it is newly pressed.
bool isPressTick(const FairnessTrialRun& run) { return run.now() % 2 == 0; }

Button facingButton(Facing way) { return way == Facing::Right ? Button::Right : Button::Left; }

/// The buttons that take the player over a raised shield, if it is not yet behind the enemy.
std::optional<Buttons> buttonsToFlankShield(const FairnessTrialRun& run) {
    constexpr double takeOffGap = 1.5;
    const Enemy& enemy = *run.enemy();
    const Player& player = run.state().player;
    const GuardDef& guard = run.data().enemy(enemy.kind).health.guard;
    const double ahead = (player.body.position.x - enemy.body.position.x) * sign(enemy.facing);
    const double touch = (player.body.size.x + enemy.body.size.x) / 2;
    if (!isGuardUp(enemy, guard) || guard.absorbedFraction < 1 || ahead <= -touch + bodyContactMargin)
        return std::nullopt;
    Buttons held{Button::Run, facingButton(facingFromDirection(-sign(enemy.facing), enemy.facing))};
    held.set(Button::Jump,
             ahead > touch / 2 && ahead < touch + takeOffGap && (isPressTick(run) || player.risingInHeldJump));
    return held;
}

Buttons buttonsToAttack(const FairnessTrialRun& run, const AbilityDef& slash) {
    if (const auto held = buttonsToFlankShield(run)) return *held;
    const Player& player = run.state().player;
    const Box target = run.enemy()->body.box();
    const Facing way = facingFromDirection(target.centre().x - player.body.position.x, player.facing);
    const auto shape = findFirstHitShape(slash, player.body, way);
    const Box reach = shape ? shape->bounds() : player.body.box();
    const bool near = !reach.xs().intersection(target.xs()).empty();
    const bool inReach = shape && shape->overlaps(target);
    const bool above = !inReach && player.body.position.y > target.min.y && player.body.grounded();
    const bool below = near && reach.max.y <= target.min.y;
    const bool beat = isPressTick(run);

    Buttons held{Button::Run};
    held.set(facingButton(way), !inReach || player.facing != way);
    held.set(Button::Attack, inReach && player.facing == way && beat);
    held.set(Button::Down, above);
    held.set(Button::Jump, (above || below) && (beat || player.risingInHeldJump));
    return held;
}

} // namespace

Tick measurePunishWindowTicks(FairnessTrialRun& run, const DodgePlan& plan) {
    const auto fighting = [&] { return !run.wasPlayerHit() && run.enemy() != nullptr; };
    while (fighting() && !run.isEnemyComboFinished() && !run.isThreatOver()) run.step(plan.buttonsHeldAt(run.now()));
    run.enableEnemyRetaliation();
    for (const Tick end = run.now() + maxPunishApproachTicks;
         fighting() && hasIncomingProjectiles(run.state()) && run.now() < end;)
        run.step(plan.buttonsHeldAt(run.now()));

    const PlayerDef& player = run.data().player;
    const AbilityId slash = findAbility(player.abilities, player.combat.slashAbilityId);
    if (!slash.valid() || !fighting()) return 0;
    const AbilityDef expanded = run.playerMoveset().abilities[slash.index()];
    const Tick setOff = run.now();
    while (fighting() && run.enemy()->healthState.lastHitTick < setOff && run.now() - setOff < maxPunishApproachTicks)
        run.step(buttonsToAttack(run, expanded));
    if (!fighting() || run.enemy()->healthState.lastHitTick < setOff) return 0;

    const Tick firstHitTick = run.now();
    while (fighting() && run.now() - firstHitTick < maxPunishWindowTicks) run.step(buttonsToAttack(run, expanded));
    return run.now() - firstHitTick;
}

} // namespace ledgehound
