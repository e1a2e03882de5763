#include <ledgehound/defs/describe.hpp>

namespace ledgehound {

Table describe(GameDef& game) {
    Table table;
    table.add("gravity", game.gravity, {"tiles/s²", 1, 1000, "Pulls everything that does not fly."});
    table.add("max_fall_speed", game.maxFallSpeed, {"tiles/s", 1, 1000, "Nothing falls faster."});
    table.add("max_active", game.maxActive,
              {"brains", 0, 1e6, "How many brains run, nearest first; 0 means no limit."});
    table.add("hazard_damage", game.hazardDamage, {"hp", 0, 1e6, "What spikes take, and a pit from the player."});
    table.add("knockback_time", game.knockbackTime, {"s", 0, 5, "How long a hit's push lasts."});
    table.add("burn_interval", game.burnInterval, {"s", 0.05, 10, "How often a burn deals its damage."});
    table.add("turn_length", game.turnLength,
              {"s", 0.1, 600,
               "Under a room's max_attackers, how long an enemy has to begin its attack before its turn passes on."});
    table.tables.push_back(describeTreasure(game.treasure));
    return table;
}

} // namespace ledgehound
