#include <ledgehound/defs/actor/loot.hpp>

namespace ledgehound {
namespace {

/// Null if every weight is zero.
const LootEntry* pickWeightedLootEntry(const std::vector<LootEntry>& entries, double scale, Random& random) {
    // Reservoir sampling: each entry replaces the current choice with probability weight / total weight so far.
    const LootEntry* drawn = nullptr;
    double total = 0;
    for (const LootEntry& entry : entries) {
        const double weight = entry.weight * (entry.scalesOnHardDifficulty ? scale : 1);
        total += weight;
        if (weight > 0 && random.chance(weight / total)) drawn = &entry;
    }
    return drawn;
}

} // namespace

ItemId LootRulesDef::findItem(std::string_view id) const {
    for (std::size_t index = 0; index < items.size(); ++index)
        if (items[index].id == id) return ItemId::at(index);
    return {};
}

LootDrop rollLoot(const LootDef& loot, const LootRulesDef& lootRules, Difficulty difficulty, Random& random) {
    const int coins = random.intBetween(static_cast<int>(loot.coins.x), static_cast<int>(loot.coins.y));
    const LootEntry* const entry = pickWeightedLootEntry(
        loot.entries, difficulty == Difficulty::Hard ? lootRules.hardDifficultyWeightScale : 1, random);
    if (entry == nullptr) return {coins, {}};
    return {coins + entry->coins, lootRules.findItem(entry->item)};
}

} // namespace ledgehound
