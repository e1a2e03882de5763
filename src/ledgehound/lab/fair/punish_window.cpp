#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/hitboxes.hpp>
#include <ledgehound/lab/fair/punish_window.hpp>
#include <ledgehound/lab/fair/threats.hpp>
#include <ledgehound/lab/hero_moves.hpp>
#include <ledgehound/sim/combat/apply_hit.hpp>

#include <algorithm>
#include <optional>

namespace ledgehound {
namespace {

/// An enemy that takes longer than this to reach has left no opening.
constexpr Tick maxPunishApproachTicks = 3 * ticksPerSecond;
constexpr Tick maxComboTicks = 90 * ticksPerSecond;

/// Hits neither stop, push nor kill it, and where its choice would be random it takes the shortest wind-up.
Data withUnflinchingEnemy(Data data, ArchetypeId kind) {
    constexpr double tirelessHp = 1e4;
    EnemyDef& def = data.enemies[kind.index()];
    def.health.hp = std::max(def.health.hp, tirelessHp);
    def.health.poise.amount = 1;
    def.health.poise.staggerResistance = 1;
    for (AbilityDef& strike : data.player.abilities) strike.params.payload.noKnockback = true;
    if (std::exchange(def.brain.selection, AttackSelectionMode::Priority) == AttackSelectionMode::Priority) return data;
    const auto merit = [](const AbilityDef& ability) {
        return std::pair{ability.weight > 0, -ability.params.windup.typical()};
    };
    for (AbilityDef& ability : def.abilities)
        ability.priority = static_cast<int>(std::ranges::count_if(
            def.abilities, [&](const AbilityDef& other) { return merit(other) < merit(ability); }));
    return data;
}

/// It has made the last attack of its combo, or has been interrupted.
bool isComboFinished(const FairnessTrialRun& run, const Enemy& enemy) {
    const std::optional<AbilityCast>& cast = enemy.abilityState.cast;
    const TreeInstance* const tree = run.state().findTreeInstance(enemy.id);
    if (!cast) return !tree || !tree->findActiveTelegraph(run.now() - 1);
    return cast->part == AttackPhase::Recovery && cast->definition(run.simulation().movesets()).followUp.empty();
}

/// A button counts only when it is newly pressed.
bool isPressTick(const FairnessTrialRun& run) { return run.now() % 2 == 0; }

/// The buttons that take the player over a raised shield, if it is not yet behind the enemy.
std::optional<Buttons> buttonsToFlankShield(const FairnessTrialRun& run) {
    constexpr double takeOffGap = 1.5;
    const Enemy& enemy = *run.attacker();
    const Player& player = run.state().player;
    const GuardDef& guard = run.simulation().getEnemyDef(enemy).health.guard;
    const double ahead = (player.body.position.x - enemy.body.position.x) * sign(enemy.facing);
    const double touch = (player.body.size.x + enemy.body.size.x) / 2;
    if (!isGuardUp(enemy, guard) || guard.absorbedFraction < 1 || ahead <= -touch + bodyContactMargin)
        return std::nullopt;
    Buttons held{Button::Run, buttonToward(facingFromDirection(-sign(enemy.facing), enemy.facing))};
    held.set(Button::Jump,
             ahead > touch / 2 && ahead < touch + takeOffGap && (isPressTick(run) || player.risingInHeldJump));
    return held;
}

Buttons buttonsToAttack(const FairnessTrialRun& run, const AbilityDef& slash) {
    if (const auto held = buttonsToFlankShield(run)) return *held;
    const Player& player = run.state().player;
    const Box target = run.attacker()->body.box();
    const Facing way = facingFromDirection(target.centre().x - player.body.position.x, player.facing);
    const auto shape = findFirstHitShape(slash, player.body, way);
    const Box reach = shape ? shape->bounds() : player.body.box();
    const bool near = !reach.xs().intersection(target.xs()).empty();
    const bool inReach = shape ? shape->overlaps(target) : target.ys().contains(player.body.centre().y);
    const bool above = !inReach && player.body.position.y > target.min.y && player.body.grounded();
    const bool below = near && reach.max.y <= target.min.y;
    const bool beat = isPressTick(run);

    Buttons held{Button::Run};
    held.set(buttonToward(way), !inReach || player.facing != way);
    held.set(Button::Attack, inReach && player.facing == way && beat);
    held.set(Button::Down, above);
    held.set(Button::Jump, (above || below) && (beat || player.risingInHeldJump));
    return held;
}

} // namespace

Tick measurePunishWindowTicks(const FairnessTrial& fight, const InputPlan& plan, Recording* recording) {
    FairnessTrialRun run{fight, recording};
    const auto fighting = [&] { return !run.isPlayerHarmed() && run.attacker() != nullptr; };
    const Tick lastTick = run.now() + maxComboTicks;
    while (fighting() && !isComboFinished(run, *run.attacker()) && run.now() < lastTick)
        run.step(plan.heldAt(run.now()));
    const Data& data = fight.content.data();
    const AbilityId slash = findAbility(data.player.abilities, data.player.combat.slashAbilityId);
    if (!slash.valid() || !fighting()) return 0;

    run.apply(SwapContent{fight.content.withData(withUnflinchingEnemy(data, run.attacker()->kind))});
    const auto isIncoming = [&](const Projectile& shot) { return isShotThreatening(shot, run.state()); };
    for (const Tick end = run.now() + maxPunishApproachTicks;
         fighting() && std::ranges::any_of(run.state().projectiles, isIncoming) && run.now() < end;)
        run.step(plan.heldAt(run.now()));

    const AbilityDef& expanded = fight.content.moveset({}).abilities[slash.index()];
    const Tick setOff = run.now();
    while (fighting() && run.attacker()->healthState.lastHitTick < setOff &&
           run.now() - setOff < maxPunishApproachTicks)
        run.step(buttonsToAttack(run, expanded));
    if (!fighting() || run.attacker()->healthState.lastHitTick < setOff) return 0;

    const Tick firstHitTick = run.now();
    while (fighting() && run.now() - firstHitTick < maxPunishWindowTicks) run.step(buttonsToAttack(run, expanded));
    return run.now() - firstHitTick;
}

} // namespace ledgehound
