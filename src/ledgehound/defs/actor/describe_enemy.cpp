#include <ledgehound/defs/ability/describe_shared.hpp>
#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

FieldTable describeBody(BodyDef& body) {
    FieldTable table{"body"};
    table.add("size", body.size, {"tiles", 0.1, 32, "Width and height, for collision and for being hit."});
    table.add("contact_damage", body.contactDamageSpec.damage,
              {"hp", 0, 1e6, "Damage to a foe on contact; 0 means none."});
    table.add("contact_knockback", body.contactDamageSpec.knockback,
              {"tiles/s", 0, 100, "That foe's knockback speed."});
    table.add("damage_taken", body.damageTaken,
              {"×", 0, 1000, "Multiplies the damage of hits that land on no part; 0 blocks them."});
    table.add("solid", body.solid, {.help = "It blocks and pushes the player, who bounces off its head."});
    return table;
}

FieldTable describeHealth(HealthDef& health) {
    FieldTable table{"health"};
    table.add("hp", health.hp, {"hp", 0.01, 1e9, "Hit points."});
    table.add("hurt_time", health.hurtTime, {"s", 0, 60, "How long it stays Hurt, unable to act, after a hit."});
    table.add("hurt_immunity", health.interruptImmunitySeconds,
              {"s", 0, 60, "For this long after it recovers, hits damage it but do not interrupt it."});
    table.add("corpse_time", health.corpseTime, {"s", 0, 60, "How long it stays Dead before it is removed."});
    table.add("defence", health.defence.flatReduction, {"hp", 0, 1e6, "Subtracted from the damage of every hit."});
    table.add("poise", health.poise.amount,
              {"poise", 0, 1e6, "Poise damage that it can take before it staggers; 0 means any hit interrupts it."});
    table.add("poise_delay", health.poise.refillDelay,
              {"s", 0, 600, "Poise refills this long after the last hit on it."});
    table.add("stagger_time", health.poise.staggerTime, {"s", 0, 60, "How long it staggers when its poise runs out."});
    table.add("stagger_resistance", health.poise.staggerResistance,
              {"×", 0, 1, "The fraction by which a stagger or a stun is shortened; 1 means immune."});
    return table;
}

FieldTable describeGuard(GuardDef& guard) {
    FieldTable table{"guard"};
    table.add(
        "arc", guard.arc,
        {"°", 0, 360,
         "The angle that the shield covers, centred on its front; 0 means no shield, and over 180 covers its head."});
    table.add("absorbs", guard.absorbedFraction, {"×", 0, 1, "The fraction of damage that the shield blocks."});
    table.add("recoil", guard.attackerRecoilSpeed,
              {"tiles/s", 0, 100, "The player's knockback speed when the shield blocks a slash."});
    table.add("drops_in_recovery", guard.dropsInRecovery,
              {.help = "The shield does not block during an ability's recovery."});
    return table;
}

FieldTable describeMove(MoveDef& move) {
    FieldTable table{"move"};
    table.add("kind", move.kind, {.help = "Its type of movement."});
    table.add("walk_speed", move.walkSpeed, {"tiles/s", 0, 100, "Speed while not fighting, and while returning home."});
    table.add("run_speed", move.runSpeed,
              {"tiles/s", 0, 100, "Speed while chasing, and the limit on sideways speed in the air."});
    table.add("acceleration", move.acceleration,
              {"tiles/s²", 0.5, 10000, "Acceleration, both on the ground and in the air."});
    table.add("jump_height", move.jumpHeight, {"tiles", 0, 50, "Maximum jump height; 0 means it cannot jump."});
    table.addWhen(move.kind == LocomotionKind::Ground, [&] { addAirMoveFields(table, move.air); });
    table.add("max_slope", move.maxSlope, {"°", 0, 80, "The steepest slope that it can stand on."});
    table.add("step_height", move.stepHeight,
              {"tiles", 0, 4, "The highest step that it walks up and down without a jump."});
    table.add("max_drop", move.maxDrop,
              {"tiles", 0, 10000, "Maximum drop from take-off to landing; 0 means no limit."});
    table.add("climbs", move.climbs, {.help = "It can climb ladders."});
    table.add("climb_speed", move.climbSpeed, {"tiles/s", 0.1, 100, "Speed on a ladder."});
    table.add("bob_amplitude", move.bobAmplitude,
              {"tiles", 0, 10, "How far a flying enemy moves above and below its path."});
    table.add("bob_frequency", move.bobFrequency,
              {"rad/s", 0, 30, "Speed of that up-and-down motion: 2 is one cycle in about three seconds."});
    table.add("turn_time", move.turnTime, {"s", 0, 60, "How long it takes to turn round."});
    return table;
}

FieldTable describeSenses(SensesDef& senses) {
    FieldTable table{"senses"};
    table.add("chase_radius", senses.chaseRadius,
              {"tiles", 0, 1e6, "It starts fighting a player within this distance."});
    table.add("vision_radius", senses.visionRadius,
              {"tiles", 0, 1e6, "It notices a player within this distance; 0 means chase_radius."});
    table.add("lose_radius", senses.loseRadius,
              {"tiles", 0, 1e7, "It loses a player beyond this distance; 0 means 1.5 × chase_radius."});
    table.add("leash_radius", senses.leashRadius,
              {"tiles", 0, 1e6, "It turns back at this distance from home; 0 means no limit."});
    table.add("needs_sight", senses.needsSight, {.help = "It needs line of sight to notice the player."});
    table.add("eye_offset", senses.eyeOffset,
              {"tiles", -32, 32, "The eye's offset from the body's centre; x flips with facing."});
    table.add("sight_blockers", senses.sightBlockers, {.help = "The terrain that it cannot see through."});
    table.add("reaction_time", senses.reactionTime, {"s", 0, 60, "How long it takes to notice the player."});
    table.add("search_time", senses.searchTime, {"s", 0, 600, "How long it searches where it last saw the player."});
    return table;
}

FieldTable describeBrain(BrainDef& brain) {
    FieldTable table{"brain"};
    table.add("tree", brain.treeName,
              referenceInfo(TextMeaning::Tree, "The behaviour tree that runs instead of the state machine."));
    table.add("team", brain.team, {.help = "Its team. Every other team is a foe; \"player\" makes it a companion."});
    table.add("hunts", brain.huntedTeams,
              {.help = "The teams that it starts fights with; by default every other team."});
    table.add("target", brain.targetRule, {.help = "Who it goes after."});
    table.add("rest", brain.rest, {.help = "What it does when there is nobody to fight."});
    table.add("engagement", brain.engagement,
              {.help = "How it fights: approach and choose an attack, or chase with one named ability."});
    table.add("selection", brain.selection, {.help = "How it chooses among eligible attacks."});
    table.add("chase_ability", brain.chaseAbility,
              referenceInfo(TextMeaning::Ability, "The ability used in the Chase state; with none, it only chases."));
    table.add(
        "reflexes", brain.reflexAbilityIds,
        referenceInfo(TextMeaning::Ability,
                      "Abilities of any category that it uses in a fight as soon as they are eligible, in this order "
                      "and before any attack."));
    table.add("keep_away", brain.keepAwayDistance,
              {"tiles", 0, 1000, "Between attacks, it backs away from a player within this distance."});
    table.add(
        "wait_distance", brain.attackTurnWaitDistance,
        {"tiles", 0, 1000, "Distance from the player while it waits for its turn, in a room with max_attackers."});
    table.add("alerts", brain.alertsOnSight, {.help = "It stops and faces a player within vision_radius."});
    table.add("alert_linger", brain.alertLingerSeconds,
              {"s", 0, 600, "How long it stays alert once the player has gone."});
    table.add("holds_post", brain.holdsPost, {.help = "It fights from its position and does not chase."});
    table.add("patrol_between_chases", brain.patrolBetweenChases,
              {.help = "It uses its rest behaviour while its chase ability is on cooldown."});
    table.add("patience", brain.unreachablePatienceSeconds,
              {"s", 0, 3600, "How long it waits before giving up on a player it cannot reach."});
    table.add("ignore_time", brain.ignorePlayerSeconds,
              {"s", 0, 600, "How long it ignores the player after it starts to return home."});
    table.add("patrol_distance", brain.patrolDistance,
              {"tiles", 0, 10000, "How far it patrols to each side, if the room gives no points."});
    table.add("patrol_wait", brain.patrolWait, {"s", 0, 600, "How long it waits at each patrol point."});
    table.add("wander_radius", brain.wanderRadius, {"tiles", 0, 10000, "How far from home it wanders."});
    table.add("wander_interval", brain.wanderInterval,
              {"s", 0.1, 600, "Minimum and maximum time before it picks a new point to wander to."});
    return table;
}

FieldTable describeLook(AppearanceDef& look) {
    FieldTable table{"look"};
    table.add("shape", look.shape,
              {.help = "Every value draws the same placeholder. Changing it removes an inherited sprite sheet."});
    table.add("color", look.color, {.help = "Its main colour, as \"#rrggbb\"."});
    table.add("attack_color", look.attackColor, {.help = "Its tint colour while it uses an ability."});
    table.add("attack_tint", look.attackTintStrength,
              {"×", 0, 1, "Strength of the attack_color tint; 0 means no tint."});
    table.add(
        "sheet", look.sheet,
        referenceInfo(TextMeaning::Sheet,
                      "Its sprite sheet, by its name in assets/sprites/. With none, it is drawn as a placeholder."));
    return table;
}

} // namespace

FieldTable describe(EnemyDef& enemy) {
    if (enemy.isProp()) return describeProp(enemy);
    FieldTable table{.tables = {describeBody(enemy.body), describeHealth(enemy.health),
                                describeResistance(enemy.health.defence), describeGuard(enemy.health.guard),
                                describeMove(enemy.move), describeSenses(enemy.senses), describeBrain(enemy.brain),
                                describeLook(enemy.look), describeLoot(enemy.loot), describeBoss(enemy.boss),
                                describeBodyMotion(enemy.bodyMotion)},
                     .lists = {makeTableList("ability", "id", maxAbilities, enemy.abilities, describeAbility),
                               makeTableList("phase", "id", maxBossPhases, enemy.boss.phases, describePhase)}};
    addBlockLists(table, enemy.blocks);
    return table;
}

} // namespace ledgehound
