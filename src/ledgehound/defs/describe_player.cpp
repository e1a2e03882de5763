#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

Table describeHealth(PlayerHealth& health) {
    return {"health",
            {
                {"hp", health.hp, {"hp", 0.01, 1e9, "Hit points."}},
                {"invulnerability", health.invulnerability, {"s", 0, 60, "How long after a hit no other lands."}},
                {"hurt_time", health.hurtTime, {"s", 0, 60, "How long a hit takes control away."}},
                {"respawn_time", health.respawnTime, {"s", 0, 60, "From death to the next try."}},
            }};
}

Table describeMove(PlayerMove& move) {
    return {"move",
            {
                {"walk_speed", move.walkSpeed, {"tiles/s", 0, 100, "Speed without the run button."}},
                {"run_speed", move.runSpeed, {"tiles/s", 0, 100, "Speed with the run button."}},
                {"acceleration", move.acceleration, {"tiles/s²", 0.5, 10000, "On the ground and in the air."}},
                {"jump_height", move.jumpHeight, {"tiles", 0, 50, "How far a held jump lifts the feet."}},
                {"jump_cut", move.jumpCut, {"×", 0, 1, "The share of upward speed that is kept when jump is let go."}},
                {"climb_speed", move.climbSpeed, {"tiles/s", 0.1, 100, "Speed on a ladder."}},
                {"max_slope", move.maxSlope, {"°", 0, 80, "The steepest ground that can be stood on."}},
                {"coyote_time", move.coyoteTime, {"s", 0, 1, "How long after leaving a ledge a jump still works."}},
                {"jump_buffer", move.jumpBuffer, {"s", 0, 1, "How long before landing a press of jump still counts."}},
                {"corner_nudge",
                 move.cornerNudge,
                 {"tiles", 0, 0.5, "How far a jump slips round a corner that the head clips."}},
            }};
}

Table describeDash(PlayerDash& dash) {
    return {"dash",
            {
                {"speed", dash.speed, {"tiles/s", 0, 100, "Speed during a dash."}},
                {"duration", dash.duration, {"s", 0, 5, "How long a dash lasts; 0 means no dash."}},
                {"cooldown", dash.cooldown, {"s", 0, 60, "From the end of one dash to the next."}},
            }};
}

Table describeCombat(PlayerCombat& combat) {
    return {"combat",
            {
                {"slash", combat.slash, {.help = "The ability that the attack button starts."}},
                {"down_strike", combat.downStrike, {.help = "The ability that down and attack start in the air."}},
                {"combo_window",
                 combat.comboWindow,
                 {"s", 0, 5, "How long after a strike a press still continues the combo."}},
                {"bounce_height",
                 combat.bounceHeight,
                 {"tiles", 0, 50, "How high a down-strike that lands bounces the player."}},
                {"head_bounce_height",
                 combat.headBounceHeight,
                 {"tiles", 0, 50, "How high an enemy's head bounces the player."}},
            }};
}

} // namespace

Table describe(PlayerDef& player) {
    const Table body{"body",
                     {{"size", player.size, {"tiles", 0.1, 32, "Width and height, for collision and for being hit."}}}};
    return {.tables = {body, describeHealth(player.health), describeMove(player.move), describeDash(player.dash),
                       describeCombat(player.combat)},
            .lists = {listOf("ability", "id", maxAbilities, player.abilities, describeStrike)}};
}

} // namespace ledgehound
