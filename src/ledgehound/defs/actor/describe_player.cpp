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
    table.add("acceleration", move.acceleration, {"tiles/s²", 0.5, 10000, "Acceleration on the ground."});
    table.add("air_control", move.airControl,
              {"×", 0, 10, "Acceleration in the air, as a multiple of that. With 0, a jump cannot be steered."});
    table.add("jump_height", move.jumpHeight, {"tiles", 0, 50, "Jump height when the button is held."});
    table.add("jump_cut", move.jumpCutMultiplier,
              {"×", 0, 1, "The fraction of upward speed kept when jump is released."});
    table.add("rise_gravity", move.riseGravity,
              {"×", 0.1, 10, "Multiplies the game's gravity while the player rises. Jump heights stay the same."});
    table.add("fall_gravity", move.fallGravity,
              {"×", 0.1, 10, "Multiplies the game's gravity while the player falls."});
    addAirMoveFields(table, move.air);
    table.add("crouch_height", move.crouchHeight,
              {"tiles", 0, 32, "The body's height while down is held; 0 means no crouch."});
    table.addWhen(move.crouchHeight > 0, "crouch_speed", move.crouchSpeed,
                  {"tiles/s", 0, 100, "Speed while crouching."});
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
    table.add("invulnerable", dash.invulnerableSeconds,
              {"s", 0, 5, "Time from the start of a dash in which no attack hits."});
    table.add("air_dashes", dash.airDashes,
              {"", 0, 100, "How many dashes can start in the air before the player lands again."});
    table.add("passes_enemies", dash.passesEnemies, {.help = "A dash goes through enemies' bodies."});
    table.add("ignores_gravity", dash.ignoresGravity, {.help = "A dash stays level in the air."});
    table.add("cost", dash.cost, {"", 0, 1e6, "What a dash takes from the meter."});
    return table;
}

FieldTable describeCombat(PlayerCombatDef& combat) {
    FieldTable table{"combat"};
    table.add("slash", combat.slashAbilityId,
              referenceInfo(TextMeaning::Ability, "The ability that the attack button starts."));
    table.add("down_strike", combat.downStrikeAbilityId,
              referenceInfo(TextMeaning::Ability, "The ability that down + attack starts in the air."));
    table.add("combo_window", combat.comboWindow,
              {"s", 0, 5, "How long after an attack a button press still continues the combo."});
    table.add("input_buffer", combat.inputBuffer,
              {"s", 0, 5,
               "How long a press waits until its ability or dash can start. With 0, an ability's waits for "
               "combo_window, and a dash's does not wait."});
    table.add("bounce_height", combat.bounceHeight,
              {"tiles", 0, 50, "How high the player bounces when a down-strike hits."});
    table.add("head_bounce_height", combat.headBounceHeight,
              {"tiles", 0, 50, "How high the player bounces off an enemy's head."});
    return table;
}

FieldTable describeGrantedMoves(GrantedMovesDef& granted) {
    FieldTable table{"granted"};
    table.add("air_jumps", granted.airJumps, {"", 0, 100, "What `air_jump` gives a hero who has no air jump."});
    table.add("air_jump_height", granted.airJumpHeight, {"tiles", 0, 50, "How far each of those lifts the feet."});
    table.add(
        "wall_jump", granted.wallJump,
        {"", 0, 50, "What `wall_jump` gives a hero who has none: its speed away in tiles/s, and its height in tiles."});
    table.add("wall_slide_speed", granted.wallSlideSpeed,
              {"tiles/s", 0, 100, "The wall slide that comes with that wall jump."});
    table.add(
        "dodge", granted.dodgeSeconds,
        {"s", 0, 5, "How long `dodge` makes a dash invulnerable, if it is not. The dash also passes through enemies."});
    return table;
}

FieldTable describeMeter(PlayerMeterDef& meter) {
    FieldTable table{"meter"};
    table.add("max", meter.max, {"", 0, 1e6, "How much it holds; 0 means no meter."});
    table.addWhen(meter.max > 0, [&] {
        table.add("start", meter.start, {"", 0, 1e6, "What it holds at the start, and after a death."});
        table.add("per_hit", meter.perHit, {"", 0, 1e6, "What each of the player's hits on an enemy adds."});
        table.add("regen", meter.regenRate, {"1/s", 0, 1e6, "How fast it fills by itself."});
        table.add("regen_delay", meter.regenDelay, {"s", 0, 60, "How long after it was last spent it starts to fill."});
        table.add("segments", meter.segments, {"", 1, 20, "How many parts its bar is divided into."});
        table.add("color", meter.color, {.help = "The colour of its bar, as \"#rrggbb\"."});
    });
    return table;
}

} // namespace

void addAirMoveFields(FieldTable& table, AirMovesDef& air) {
    table.add("air_jumps", air.airJumps, {"", 0, 100, "How many more jumps it can make before it must land again."});
    table.add("air_jump_height", air.airJumpHeight,
              {"tiles", 0, 50, "How far each of those lifts the feet; 0 means jump_height."});
    table.add("wall_slide_speed", air.wallSlideSpeed,
              {"tiles/s", 0, 100, "The fastest fall while it presses against a wall; 0 means no slide."});
    table.add("wall_jump", air.wallJump,
              {"", 0, 50,
               "A jump off a wall: its speed away in tiles/s, and its height in tiles. A height of 0 means none."});
    table.add("wall_climb_speed", air.wallClimbSpeed,
              {"tiles/s", 0, 100, "Speed up a wall; 0 means it cannot climb one."});
}

FieldTable describe(PlayerDef& player) {
    FieldTable body{"body"};
    body.add("size", player.size, {"tiles", 0.1, 32, "Width and height, for collision and for being hit."});
    FieldTable look{"look"};
    look.add(
        "sheet", player.sheet,
        referenceInfo(TextMeaning::Sheet,
                      "Its sprite sheet, by its name in assets/sprites/. With none, it is drawn as a placeholder."));
    FieldTable table{.tables = {body, describeHealth(player.health), describeResistance(player.health.defence),
                                describeMove(player.move), describeDash(player.dash), describeCombat(player.combat),
                                describeMeter(player.meter), look, describeGrantedMoves(player.whenGranted)},
                     .lists = {makeTableList("ability", "id", maxAbilities, player.abilities, describePlayerAbility)}};
    table.add("locked", player.lockedMoves,
              {.help = "The moves that it lacks until an item `grants` them: ability ids, air_jump, wall_slide, "
                       "wall_jump, wall_climb, dash, dodge and crouch."});
    addBlockLists(table, player.blocks);
    return table;
}

} // namespace ledgehound
