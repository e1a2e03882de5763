#include <ledgehound/defs/ability/describe_shared.hpp>
#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

FieldTable describeHealth(PlayerHealthDef& health) {
    FieldTable table{"health"};
    table.add("hp", health.hp, {"hp", 0.01, 1e9, "Hit points."});
    table.add("invulnerability", health.invulnerabilitySeconds,
              {"s", 0, 60, "How long the player is invulnerable after a hit."});
    table.add("hurt_time", health.hurtTime, {"s", 0, 60, "How long a hit disables the controls."});
    table.add("respawn_time", health.respawnTime, {"s", 0, 60, "Time from death to respawn."});
    table.add("defence", health.defence.flatReduction, {"hp", 0, 1e6, "Subtracted from the damage of every hit."});
    return table;
}

FieldTable describeMove(PlayerMoveDef& move) {
    FieldTable table{"move"};
    table.add("walk_speed", move.walkSpeed, {"tiles/s", 0, 100, "Speed without the run button."});
    table.add("run_speed", move.runSpeed, {"tiles/s", 0, 100, "Speed with the run button."});
    table.add("acceleration", move.acceleration,
              {"tiles/s²", 0.5, 10000, "Acceleration, both on the ground and in the air."});
    table.add("jump_height", move.jumpHeight, {"tiles", 0, 50, "Jump height when the button is held."});
    table.add("jump_cut", move.jumpCutMultiplier,
              {"×", 0, 1, "The fraction of upward speed kept when jump is released."});
    table.add("climb_speed", move.climbSpeed, {"tiles/s", 0.1, 100, "Speed on a ladder."});
    table.add("max_slope", move.maxSlope, {"°", 0, 80, "The steepest slope that the player can stand on."});
    table.add("step_height", move.stepHeight,
              {"tiles", 0, 4, "The highest step that the player walks up or down without jumping."});
    table.add("coyote_time", move.coyoteTime, {"s", 0, 1, "How long after leaving a ledge a jump still works."});
    table.add("jump_buffer", move.jumpBuffer, {"s", 0, 1, "How long before landing a press of jump still counts."});
    table.add("corner_nudge", move.cornerNudge,
              {"tiles", 0, 0.5, "How far a jumping player is moved sideways when the head hits a corner."});
    table.add("use_radius", move.useRadius, {"tiles", 0, 100, "Maximum distance for interacting with an object."});
    return table;
}

FieldTable describeDash(PlayerDashDef& dash) {
    FieldTable table{"dash"};
    table.add("speed", dash.speed, {"tiles/s", 0, 100, "Speed during a dash."});
    table.add("duration", dash.duration, {"s", 0, 5, "How long a dash lasts; 0 means no dash."});
    table.add("cooldown", dash.cooldown, {"s", 0, 60, "Time from the end of one dash until the next can start."});
    return table;
}

FieldTable describeCombat(PlayerCombatDef& combat) {
    FieldTable table{"combat"};
    table.add("slash", combat.slashAbilityId, {.help = "The ability that the attack button starts."});
    table.add("down_strike", combat.downStrikeAbilityId, {.help = "The ability that down + attack starts in the air."});
    table.add("combo_window", combat.comboWindow,
              {"s", 0, 5, "How long after an attack a button press still continues the combo."});
    table.add("bounce_height", combat.bounceHeight,
              {"tiles", 0, 50, "How high the player bounces when a down-strike hits."});
    table.add("head_bounce_height", combat.headBounceHeight,
              {"tiles", 0, 50, "How high the player bounces off an enemy's head."});
    return table;
}

} // namespace

FieldTable describe(PlayerDef& player) {
    FieldTable body{"body"};
    body.add("size", player.size, {"tiles", 0.1, 32, "Width and height, for collision and for being hit."});
    FieldTable table{.tables = {body, describeHealth(player.health), describeResistance(player.health.defence),
                                describeMove(player.move), describeDash(player.dash), describeCombat(player.combat)},
                     .lists = {makeTableList("ability", "id", maxAbilities, player.abilities, describePlayerAbility)}};
    addBlockLists(table, player.blocks);
    return table;
}

} // namespace ledgehound
