#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

Table describeBody(BodyDef& body) {
    return {"body",
            {
                {"size", body.size, {"tiles", 0.1, 32, "Width and height, for collision and for being hit."}},
                {"contact_damage",
                 body.contact.damage,
                 {"hp", 0, 1e6, "What its touch takes from the player; 0 means harmless."}},
                {"contact_knockback",
                 body.contact.knockback,
                 {"tiles/s", 0, 100, "The speed at which its touch throws the player back."}},
            }};
}

Table describeHealth(HealthDef& health) {
    return {"health",
            {
                {"hp", health.hp, {"hp", 0.01, 1e9, "Hit points."}},
                {"hurt_time", health.hurtTime, {"s", 0, 60, "How long a hit stops it."}},
                {"hurt_immunity",
                 health.hurtImmunity,
                 {"s", 0, 60, "For this long after it recovers, hits damage but do not interrupt."}},
                {"corpse_time", health.corpseTime, {"s", 0, 60, "How long it stays Dead before it is removed."}},
            }};
}

Table describeMove(MoveDef& move) {
    return {
        "move",
        {
            {"kind", move.kind, {.help = "How it gets about."}},
            {"walk_speed", move.walkSpeed, {"tiles/s", 0, 100, "Speed while resting and returning."}},
            {"run_speed",
             move.runSpeed,
             {"tiles/s", 0, 100, "Speed while chasing, and the limit on sideways speed in the air."}},
            {"acceleration", move.acceleration, {"tiles/s²", 0.5, 10000, "On the ground and in the air."}},
            {"jump_height",
             move.jumpHeight,
             {"tiles", 0, 50, "How far a full jump lifts the feet; 0 means it cannot jump."}},
            {"max_slope", move.maxSlope, {"°", 0, 80, "The steepest ground that it can stand on."}},
            {"max_drop",
             move.maxDrop,
             {"tiles", 0, 10000, "How far below its take-off it will land; 0 means any depth."}},
            {"climbs", move.climbs, {.help = "It uses ladders."}},
            {"climb_speed", move.climbSpeed, {"tiles/s", 0.1, 100, "Speed on a ladder."}},
            {"bob_amplitude", move.bobAmplitude, {"tiles", 0, 10, "How far a flyer bobs above and below its line."}},
            {"bob_frequency",
             move.bobFrequency,
             {"rad/s", 0, 30, "How quickly it bobs: at 2, once in about three seconds."}},
        }};
}

Table describeSenses(SensesDef& senses) {
    return {
        "senses",
        {
            {"chase_radius", senses.chaseRadius, {"tiles", 0, 1e6, "It starts fighting a player this near."}},
            {"vision_radius",
             senses.visionRadius,
             {"tiles", 0, 1e6, "It notices a player this near; 0 means chase_radius."}},
            {"lose_radius",
             senses.loseRadius,
             {"tiles", 0, 1e7, "It gives up on a player this far; 0 means 1.5 × chase_radius."}},
            {"leash_radius",
             senses.leashRadius,
             {"tiles", 0, 1e6, "It turns back this far from home; 0 means no leash."}},
            {"needs_sight", senses.needsSight, {.help = "It notices only a player whom it can see."}},
            {"eye_offset",
             senses.eyeOffset,
             {"tiles", -32, 32, "The eye from the body's centre; x flips with facing."}},
            {"sight_blockers", senses.sightBlockers, {.help = "The terrain that it cannot see through."}},
            {"reaction_time", senses.reactionTime, {"s", 0, 60, "How long noticing takes."}},
            {"search_time", senses.searchTime, {"s", 0, 600, "How long it looks about where it last saw the player."}},
        }};
}

Table describeBrain(BrainDef& brain) {
    return {
        "brain",
        {
            {"rest", brain.rest, {.help = "What it does when there is nobody to fight."}},
            {"engagement",
             brain.engagement,
             {.help = "Approach and choose an attack, or chase with one named ability."}},
            {"selection", brain.selection, {.help = "How it chooses among eligible attacks."}},
            {"chase_ability", brain.chaseAbility, {.help = "The ability that Chase runs; with none it only pursues."}},
            {"alerts", brain.alerts, {.help = "It stops and faces a player within vision_radius."}},
            {"holds_post", brain.holdsPost, {.help = "It fights from its post and does not pursue."}},
            {"patrol_between_chases",
             brain.patrolBetweenChases,
             {.help = "It rests while its chase ability cools down."}},
            {"patience", brain.patience, {"s", 0, 3600, "How long it waits for a player whom it cannot reach."}},
            {"ignore_time", brain.ignoreTime, {"s", 0, 600, "How long it ignores the player once it turns for home."}},
            {"patrol_distance",
             brain.patrolDistance,
             {"tiles", 0, 10000, "How far it patrols to each side, if the room gives no points."}},
            {"patrol_wait", brain.patrolWait, {"s", 0, 600, "How long it waits at each patrol point."}},
            {"wander_radius", brain.wanderRadius, {"tiles", 0, 10000, "How far from home it wanders."}},
            {"wander_interval",
             brain.wanderInterval,
             {"s", 0.1, 600, "The least and the most time before it picks a new point."}},
        }};
}

Table describeLook(LookDef& look) {
    return {"look",
            {
                {"shape", look.shape, {.help = "The figure that it is drawn as."}},
                {"color", look.color, {.help = "Its main colour, as \"#rrggbb\"."}},
            }};
}

} // namespace

Table describe(EnemyDef& enemy) {
    return {.tables = {describeBody(enemy.body), describeHealth(enemy.health), describeMove(enemy.move),
                       describeSenses(enemy.senses), describeBrain(enemy.brain), describeLook(enemy.look)},
            .lists = {listOf("ability", "id", maxAbilities, enemy.abilities, describeAbility)}};
}

} // namespace ledgehound
