#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

FieldTable describeHealth(PlayerHealthDef& health) {
    FieldTable table{"health"};
    table.add("hp", health.hp, {"hp", 0.01, 1e9, "Hit points."});
    table.add("invulnerability", health.invulnerability, {"s", 0, 60, "How long after a hit no other lands."});
    table.add("hurt_time", health.hurtTime, {"s", 0, 60, "How long a hit takes control away."});
    table.add("respawn_time", health.respawnTime, {"s", 0, 60, "From death to the next try."});
    table.add("defence", health.defence.flatReduction, {"hp", 0, 1e6, "Subtracted from every hit."});
    return table;
}

FieldTable describeMove(PlayerMoveDef& move) {
    FieldTable table{"move"};
    table.add("walk_speed", move.walkSpeed, {"tiles/s", 0, 100, "Speed without the run button."});
    table.add("run_speed", move.runSpeed, {"tiles/s", 0, 100, "Speed with the run button."});
    table.add("acceleration", move.acceleration, {"tiles/s²", 0.5, 10000, "On the ground and in the air."});
    table.add("jump_height", move.jumpHeight, {"tiles", 0, 50, "How far a held jump lifts the feet."});
    table.add("jump_cut", move.jumpCut, {"×", 0, 1, "The share of upward speed that is kept when jump is let go."});
    table.add("climb_speed", move.climbSpeed, {"tiles/s", 0.1, 100, "Speed on a ladder."});
    table.add("max_slope", move.maxSlope, {"°", 0, 80, "The steepest ground that can be stood on."});
    table.add("step_height", move.stepHeight,
              {"tiles", 0, 4, "The highest step that is walked up and down without a jump."});
    table.add("coyote_time", move.coyoteTime, {"s", 0, 1, "How long after leaving a ledge a jump still works."});
    table.add("jump_buffer", move.jumpBuffer, {"s", 0, 1, "How long before landing a press of jump still counts."});
    table.add("corner_nudge", move.cornerNudge,
              {"tiles", 0, 0.5, "How far a jump slips round a corner that the head clips."});
    table.add("use_radius", move.useRadius, {"tiles", 0, 100, "How near a thing must be for interact to work it."});
    return table;
}

FieldTable describeDash(PlayerDashDef& dash) {
    FieldTable table{"dash"};
    table.add("speed", dash.speed, {"tiles/s", 0, 100, "Speed during a dash."});
    table.add("duration", dash.duration, {"s", 0, 5, "How long a dash lasts; 0 means no dash."});
    table.add("cooldown", dash.cooldown, {"s", 0, 60, "From the end of one dash to the next."});
    return table;
}

FieldTable describeCombat(PlayerCombatDef& combat) {
    FieldTable table{"combat"};
    table.add("slash", combat.slash, {.help = "The ability that the attack button starts."});
    table.add("down_strike", combat.downStrike, {.help = "The ability that down and attack start in the air."});
    table.add("combo_window", combat.comboWindow,
              {"s", 0, 5, "How long after a strike a press still continues the combo."});
    table.add("bounce_height", combat.bounceHeight,
              {"tiles", 0, 50, "How high a down-strike that lands bounces the player."});
    table.add("head_bounce_height", combat.headBounceHeight,
              {"tiles", 0, 50, "How high an enemy's head bounces the player."});
    return table;
}

} // namespace

FieldTable describe(PlayerDef& player) {
    FieldTable body{"body"};
    body.add("size", player.size, {"tiles", 0.1, 32, "Width and height, for collision and for being hit."});
    return {.tables = {body, describeHealth(player.health), describeResistance(player.health.defence),
                       describeMove(player.move), describeDash(player.dash), describeCombat(player.combat)},
            .lists = {makeTableList("ability", "id", maxAbilities, player.abilities, describePlayerAbility)}};
}

} // namespace ledgehound
