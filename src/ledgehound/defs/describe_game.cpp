#include <ledgehound/defs/describe.hpp>

namespace ledgehound {

namespace {

FieldTable describeFeel(GameFeelDef& feel) {
    FieldTable table{"feel"};
    table.add("hit_stop", feel.hitStopSeconds,
              {"s", 0, 0.5, "How long the game freezes when the player hits an enemy."});
    table.add("kill_stop", feel.killFreezeSeconds, {"s", 0, 0.5, "How long the game freezes when a hit kills."});
    table.add("hurt_stop", feel.playerHurtFreezeSeconds,
              {"s", 0, 0.5, "How long the game freezes when the player is hurt."});
    table.add("shake", feel.maxShakeDistance, {"tiles", 0, 2, "Camera shake distance for the strongest hit."});
    table.add("squash", feel.squash,
              {"×", 0, 0.6, "How much a character squashes on landing and stretches on jumping."});
    table.add("look_ahead", feel.cameraLookAhead,
              {"tiles", 0, 10, "How far the camera looks ahead of a running player."});
    table.add("view_height", feel.viewHeight, {"tiles", 6, 60, "Height of the area that the window shows."});
    return table;
}

} // namespace

FieldTable describe(GameDef& game) {
    FieldTable table;
    table.add("gravity", game.gravity, {"tiles/s²", 1, 1000, "Downward acceleration of everything that does not fly."});
    table.add("max_fall_speed", game.maxFallSpeed, {"tiles/s", 1, 1000, "Maximum falling speed."});
    table.add(
        "max_active", game.maxActiveEnemies,
        {"brains", 0, 1e6, "How many enemies run their AI: fighting ones first, then the nearest. 0 means no limit."});
    table.add("hazard_damage", game.hazardDamage,
              {"hp", 0, 1e6, "Damage from spikes, and damage to the player from a pit."});
    table.add("knockback_time", game.knockbackTime, {"s", 0, 5, "How long knockback lasts."});
    table.add("burn_interval", game.burnInterval, {"s", 0.05, 10, "How often a burn deals its damage."});
    table.add("turn_length", game.attackTurnTimeoutSeconds,
              {"s", 0.1, 600,
               "In a room with max_attackers, how long an enemy has to start its attack before it loses its turn."});
    table.tables.push_back(describeLootRules(game.lootRules));
    table.tables.push_back(describeFeel(game.feel));
    table.tables.push_back(describePropRules(game.propRules));
    return table;
}

} // namespace ledgehound
