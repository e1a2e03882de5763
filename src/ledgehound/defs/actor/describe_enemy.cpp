#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

FieldTable describeBody(BodyDef& body) {
    FieldTable table{"body"};
    table.add("size", body.size, {"tiles", 0.1, 32, "Width and height, for collision and for being hit."});
    table.add("contact_damage", body.contact.damage,
              {"hp", 0, 1e6, "What its touch takes from the player; 0 means harmless."});
    table.add("contact_knockback", body.contact.knockback,
              {"tiles/s", 0, 100, "The speed at which its touch throws the player back."});
    return table;
}

FieldTable describeHealth(HealthDef& health) {
    FieldTable table{"health"};
    table.add("hp", health.hp, {"hp", 0.01, 1e9, "Hit points."});
    table.add("hurt_time", health.hurtTime, {"s", 0, 60, "How long a hit stops it."});
    table.add("hurt_immunity", health.hurtImmunity,
              {"s", 0, 60, "For this long after it recovers, hits damage but do not interrupt."});
    table.add("corpse_time", health.corpseTime, {"s", 0, 60, "How long it stays Dead before it is removed."});
    table.add("defence", health.defence.flatReduction, {"hp", 0, 1e6, "Subtracted from every hit."});
    table.add("poise", health.poise.amount,
              {"poise", 0, 1e6,
               "It keeps acting until hits have taken this much, and then staggers; 0 means that any hit stops it."});
    table.add("poise_delay", health.poise.refillDelay,
              {"s", 0, 600, "Poise refills this long after the last hit on it."});
    table.add("stagger_time", health.poise.staggerTime, {"s", 0, 60, "How long broken poise stops it."});
    table.add("stagger_resistance", health.poise.staggerResistance,
              {"×", 0, 1, "The share by which a stagger or a stun is shortened; 1 is immune."});
    return table;
}

FieldTable describeGuard(GuardDef& guard) {
    FieldTable table{"guard"};
    table.add(
        "arc", guard.arc,
        {"°", 0, 360, "The angle that it shields, centred on its front; 0 means none, and over 180 covers its head."});
    table.add("absorbs", guard.absorbs, {"×", 0, 1, "The share of damage that the shield stops."});
    table.add("recoil", guard.recoil,
              {"tiles/s", 0, 100, "The speed at which a stopped slash throws the player back."});
    table.add("drops_in_recovery", guard.dropsInRecovery,
              {.help = "The shield is down while it recovers from an ability."});
    return table;
}

FieldTable describeMove(MoveDef& move) {
    FieldTable table{"move"};
    table.add("kind", move.kind, {.help = "How it gets about."});
    table.add("walk_speed", move.walkSpeed, {"tiles/s", 0, 100, "Speed while resting and returning."});
    table.add("run_speed", move.runSpeed,
              {"tiles/s", 0, 100, "Speed while chasing, and the limit on sideways speed in the air."});
    table.add("acceleration", move.acceleration, {"tiles/s²", 0.5, 10000, "On the ground and in the air."});
    table.add("jump_height", move.jumpHeight,
              {"tiles", 0, 50, "How far a full jump lifts the feet; 0 means it cannot jump."});
    table.add("max_slope", move.maxSlope, {"°", 0, 80, "The steepest ground that it can stand on."});
    table.add("step_height", move.stepHeight,
              {"tiles", 0, 4, "The highest step that it walks up and down without a jump."});
    table.add("max_drop", move.maxDrop,
              {"tiles", 0, 10000, "How far below its take-off it will land; 0 means any depth."});
    table.add("climbs", move.climbs, {.help = "It uses ladders."});
    table.add("climb_speed", move.climbSpeed, {"tiles/s", 0.1, 100, "Speed on a ladder."});
    table.add("bob_amplitude", move.bobAmplitude, {"tiles", 0, 10, "How far a flyer bobs above and below its line."});
    table.add("bob_frequency", move.bobFrequency,
              {"rad/s", 0, 30, "How quickly it bobs: at 2, once in about three seconds."});
    table.add("turn_time", move.turnTime, {"s", 0, 60, "How long it takes to turn round."});
    return table;
}

FieldTable describeSenses(SensesDef& senses) {
    FieldTable table{"senses"};
    table.add("chase_radius", senses.chaseRadius, {"tiles", 0, 1e6, "It starts fighting a player this near."});
    table.add("vision_radius", senses.visionRadius,
              {"tiles", 0, 1e6, "It notices a player this near; 0 means chase_radius."});
    table.add("lose_radius", senses.loseRadius,
              {"tiles", 0, 1e7, "It gives up on a player this far; 0 means 1.5 × chase_radius."});
    table.add("leash_radius", senses.leashRadius,
              {"tiles", 0, 1e6, "It turns back this far from home; 0 means no leash."});
    table.add("needs_sight", senses.needsSight, {.help = "It notices only a player whom it can see."});
    table.add("eye_offset", senses.eyeOffset,
              {"tiles", -32, 32, "The eye from the body's centre; x flips with facing."});
    table.add("sight_blockers", senses.sightBlockers, {.help = "The terrain that it cannot see through."});
    table.add("reaction_time", senses.reactionTime, {"s", 0, 60, "How long noticing takes."});
    table.add("search_time", senses.searchTime, {"s", 0, 600, "How long it looks about where it last saw the player."});
    return table;
}

FieldTable describeBrain(BrainDef& brain) {
    FieldTable table{"brain"};
    table.add("tree", brain.tree, {.help = "The behaviour tree that runs instead of the state machine."});
    table.add("rest", brain.rest, {.help = "What it does when there is nobody to fight."});
    table.add("engagement", brain.engagement,
              {.help = "Approach and choose an attack, or chase with one named ability."});
    table.add("selection", brain.selection, {.help = "How it chooses among eligible attacks."});
    table.add("chase_ability", brain.chaseAbility, {.help = "The ability that Chase runs; with none it only pursues."});
    table.add("reflexes", brain.reflexes,
              {.help = "Abilities of any category that it uses in a fight as soon as they are eligible, in this order "
                       "and before any attack."});
    table.add("keep_away", brain.keepAway,
              {"tiles", 0, 1000, "Between attacks it backs away from a player nearer than this."});
    table.add("wait_distance", brain.waitDistance,
              {"tiles", 0, 1000, "How far off it waits for its turn, in a room with max_attackers."});
    table.add("alerts", brain.alerts, {.help = "It stops and faces a player within vision_radius."});
    table.add("alert_linger", brain.alertLinger, {"s", 0, 600, "How long it stays alert once the player has gone."});
    table.add("holds_post", brain.holdsPost, {.help = "It fights from its post and does not pursue."});
    table.add("patrol_between_chases", brain.patrolBetweenChases,
              {.help = "It rests while its chase ability cools down."});
    table.add("patience", brain.patience, {"s", 0, 3600, "How long it waits for a player whom it cannot reach."});
    table.add("ignore_time", brain.ignoreTime, {"s", 0, 600, "How long it ignores the player once it turns for home."});
    table.add("patrol_distance", brain.patrolDistance,
              {"tiles", 0, 10000, "How far it patrols to each side, if the room gives no points."});
    table.add("patrol_wait", brain.patrolWait, {"s", 0, 600, "How long it waits at each patrol point."});
    table.add("wander_radius", brain.wanderRadius, {"tiles", 0, 10000, "How far from home it wanders."});
    table.add("wander_interval", brain.wanderInterval,
              {"s", 0.1, 600, "The least and the most time before it picks a new point."});
    return table;
}

FieldTable describeLook(AppearanceDef& look) {
    FieldTable table{"look"};
    table.add("shape", look.shape,
              {.help = "Every value draws the same placeholder. Changing it drops an inherited sheet."});
    table.add("color", look.color, {.help = "Its main colour, as \"#rrggbb\"."});
    table.add("attack_color", look.attackColor, {.help = "The colour that it turns while an ability runs."});
    table.add("attack_tint", look.attackTint, {"×", 0, 1, "How far it turns that colour; 0 means not at all."});
    table.add("sheet", look.sheet,
              {.help = "Its sprite sheet, by its name in assets/sprites/. With none, it is drawn as a placeholder."});
    return table;
}

} // namespace

FieldTable describe(EnemyDef& enemy) {
    return {.tables = {describeBody(enemy.body), describeHealth(enemy.health), describeResistance(enemy.health.defence),
                       describeGuard(enemy.health.guard), describeMove(enemy.move), describeSenses(enemy.senses),
                       describeBrain(enemy.brain), describeLook(enemy.look), describeLoot(enemy.loot),
                       describeBoss(enemy.boss)},
            .lists = {makeTableList("ability", "id", maxAbilities, enemy.abilities, describeAbility),
                      makeTableList("phase", "id", maxPhases, enemy.boss.phases, describePhase)}};
}

} // namespace ledgehound
