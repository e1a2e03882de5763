#include <ledgehound/defs/loot.hpp>

namespace ledgehound {
namespace {

/// Null if every weight is zero.
const LootEntry* draw(const std::vector<LootEntry>& entries, double scale, Random& random) {
    // Each entry takes the place of the one drawn so far with its share of the weight so far.
    const LootEntry* drawn = nullptr;
    double total = 0;
    for (const LootEntry& entry : entries) {
        const double weight = entry.weight * (entry.scales ? scale : 1);
        total += weight;
        if (weight > 0 && random.chance(weight / total)) drawn = &entry;
    }
    return drawn;
}

} // namespace

ItemId TreasureDef::findItem(std::string_view id) const {
    for (std::size_t index = 0; index < items.size(); ++index)
        if (items[index].id == id) return ItemId::at(index);
    return {};
}

Haul rollLoot(const LootDef& loot, const TreasureDef& treasure, Difficulty difficulty, Random& random) {
    const int coins = random.integer(static_cast<int>(loot.coins.x), static_cast<int>(loot.coins.y));
    const LootEntry* const entry = draw(loot.entries, difficulty == Difficulty::Hard ? treasure.hardScale : 1, random);
    if (entry == nullptr) return {coins, {}};
    return {coins + entry->coins, treasure.findItem(entry->item)};
}

} // namespace ledgehound
