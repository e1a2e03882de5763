#include <ledgehound/defs/describe.hpp>

namespace ledgehound {

namespace {

FieldTable describeFeel(GameFeelDef& feel) {
    FieldTable table{"feel"};
    table.add("hit_stop", feel.hitStop, {"s", 0, 0.5, "How long the game holds still when the player lands a hit."});
    table.add("kill_stop", feel.killStop, {"s", 0, 0.5, "The same for a hit that kills."});
    table.add("hurt_stop", feel.hurtStop, {"s", 0, 0.5, "The same when the player is hurt."});
    table.add("shake", feel.shake, {"tiles", 0, 2, "How far the hardest hit shakes the camera."});
    table.add("squash", feel.squash, {"×", 0, 0.6, "How far a body squashes as it lands, and stretches as it jumps."});
    table.add("look_ahead", feel.lookAhead, {"tiles", 0, 10, "How far the camera leads a player who runs."});
    table.add("view_height", feel.viewHeight, {"tiles", 6, 60, "How much of the room the window shows."});
    return table;
}

} // namespace

FieldTable describe(GameDef& game) {
    FieldTable table;
    table.add("gravity", game.gravity, {"tiles/s²", 1, 1000, "Pulls everything that does not fly."});
    table.add("max_fall_speed", game.maxFallSpeed, {"tiles/s", 1, 1000, "Nothing falls faster."});
    table.add("max_active", game.maxActive,
              {"brains", 0, 1e6, "How many brains run: those in a fight first, then the nearest. 0 means no limit."});
    table.add("hazard_damage", game.hazardDamage, {"hp", 0, 1e6, "What spikes take, and a pit from the player."});
    table.add("knockback_time", game.knockbackTime, {"s", 0, 5, "How long a hit's push lasts."});
    table.add("burn_interval", game.burnInterval, {"s", 0.05, 10, "How often a burn deals its damage."});
    table.add("turn_length", game.turnLength,
              {"s", 0.1, 600,
               "Under a room's max_attackers, how long an enemy has to begin its attack before its turn passes on."});
    table.tables.push_back(describeLootRules(game.lootRules));
    table.tables.push_back(describeFeel(game.feel));
    return table;
}

} // namespace ledgehound
