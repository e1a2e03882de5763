#include <ledgehound/defs/describe.hpp>

namespace ledgehound {

Table describe(GameDef& game) {
    return {
        .fields = {
            {"gravity", game.gravity, {"tiles/s²", 1, 1000, "Pulls everything that does not fly."}},
            {"max_fall_speed", game.maxFallSpeed, {"tiles/s", 1, 1000, "Nothing falls faster."}},
            {"max_active", game.maxActive, {"brains", 0, 1e6, "How many brains run, nearest first; 0 means no limit."}},
            {"hazard_damage", game.hazardDamage, {"hp", 0, 1e6, "What spikes take, and a pit from the player."}},
            {"knockback_time", game.knockbackTime, {"s", 0, 5, "How long a hit's push lasts."}},
        }};
}

} // namespace ledgehound
