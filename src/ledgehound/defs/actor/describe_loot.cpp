#include <ledgehound/defs/describe.hpp>

namespace ledgehound {
namespace {

constexpr std::size_t maxLootEntries = 256;

FieldTable describeItem(ItemDef& item) {
    FieldTable table;
    table.add("id", item.id, {.help = "What loot tables call it."});
    table.add("heal", item.heal, {"hp", 0, 1e9, "What it gives back. One that only heals waits until it is needed."});
    table.add("invulnerability", item.invulnerability, {"s", 0, 600, "For how long it keeps the player from harm."});
    table.add("points", item.points, {"points", 0, 1e6, "What it adds to the score."});
    table.add("color", item.color, {.help = "Its colour, as \"#rrggbb\"."});
    return table;
}

FieldTable describeLootEntry(LootEntry& entry) {
    FieldTable table;
    table.add("id", entry.id, {.help = "Its name, by which a file that extends this one can change it."});
    table.add("item", entry.item, {.help = "The item that it drops. With no item and no coins it drops nothing."});
    table.add("coins", entry.coins, {"coins", 0, 1e6, "The coins that it drops, beyond the guaranteed ones."});
    table.add("weight", entry.weight, {"", 0, 1e6, "Its share of the one draw that each death makes."});
    table.add("scales", entry.scales, {.help = "On hard, its weight is multiplied by game.loot.hard_scale."});
    return table;
}

} // namespace

FieldTable describeLootRules(LootRulesDef& lootRules) {
    FieldTable table{"loot"};
    table.add("hard_scale", lootRules.hardScale,
              {"×", 0, 100, "On hard, multiplies the weight of entries that scale."});
    table.add("toss_speed", lootRules.tossSpeed, {"tiles/s", 0, 50, "How fast loot springs from the dead."});
    table.add("pickup_delay", lootRules.pickupDelay, {"s", 0, 10, "How long loot flies before it can be picked up."});
    table.add("pickup_reach", lootRules.pickupReach, {"tiles", 0, 100, "How far from its body the player picks up."});
    table.lists = {makeTableList("item", "id", maxLootEntries, lootRules.items, describeItem)};
    return table;
}

FieldTable describeLoot(LootDef& loot) {
    FieldTable table{"loot"};
    table.add("kill_points", loot.killPoints, {"points", 0, 1e6, "What its death adds to the score."});
    table.add("coins", loot.coins, {"coins", 0, 1e6, "The least and the most that it always drops."});
    table.lists = {makeTableList("entry", "id", maxLootEntries, loot.entries, describeLootEntry)};
    return table;
}

} // namespace ledgehound
