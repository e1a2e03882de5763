#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

constexpr std::size_t maxLootEntries = 256;

FieldTable describeItem(ItemDef& item) {
    FieldTable table;
    table.add("id", item.id, {.help = "The name that loot tables refer to."});
    table.add("heal", item.healAmount,
              {"hp", 0, 1e9, "Health restored. An item that only heals is not picked up at full health."});
    table.add("invulnerability", item.invulnerabilitySeconds,
              {"s", 0, 600, "How long it makes the player invulnerable."});
    table.add("points", item.points, {"points", 0, 1e6, "Points added to the score."});
    table.add(
        "grants", item.grantedMove,
        {.help =
             "A move that it gives for good: one of the player's `locked` moves, or air_jump, wall_jump or dodge."});
    table.add("extra_hp", item.extraHp, {"hp", 0, 1e6, "How much it adds to the player's full health, for good."});
    table.add("color", item.color, {.help = "Its colour, as \"#rrggbb\"."});
    return table;
}

FieldTable describeLootEntry(LootEntry& entry) {
    FieldTable table;
    table.add("id", entry.id, {.help = "Its name. A file that extends this one uses it to change the entry."});
    table.add("item", entry.item,
              referenceInfo(TextMeaning::Item, "The item that it drops. With no item and no coins it drops nothing."));
    table.add("coins", entry.coins, {"coins", 0, 1e6, "Coins dropped in addition to the guaranteed ones."});
    table.add("weight", entry.weight,
              {"", 0, 1e6, "Its relative chance of being chosen. Each death chooses one entry."});
    table.add("scales", entry.scalesOnHardDifficulty,
              {.help = "On hard difficulty, its weight is multiplied by game.loot.hard_scale."});
    return table;
}

} // namespace

FieldTable describeLootRules(LootRulesDef& lootRules) {
    FieldTable table{"loot"};
    table.add("hard_scale", lootRules.hardDifficultyWeightScale,
              {"×", 0, 100, "On hard difficulty, multiplies the weight of entries with scales = true."});
    table.add("toss_speed", lootRules.tossSpeed,
              {"tiles/s", 0, 50, "The speed at which loot flies out of a dead enemy."});
    table.add("pickup_delay", lootRules.pickupDelay, {"s", 0, 10, "How long loot flies before it can be picked up."});
    table.add("pickup_reach", lootRules.pickupReach,
              {"tiles", 0, 100, "Pickup distance, measured from the player's body."});
    table.lists = {makeTableList("item", "id", maxLootEntries, lootRules.items, describeItem)};
    return table;
}

FieldTable describeLoot(LootDef& loot) {
    FieldTable table{"loot"};
    table.add("kill_points", loot.killPoints, {"points", 0, 1e6, "Points added to the score when it dies."});
    table.add("coins", loot.coins, {"coins", 0, 1e6, "Minimum and maximum number of guaranteed coins."});
    table.lists = {makeTableList("entry", "id", maxLootEntries, loot.entries, describeLootEntry)};
    return table;
}

} // namespace ledgehound
