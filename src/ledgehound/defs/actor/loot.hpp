#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/core/random.hpp>
#include <ledgehound/defs/ids.hpp>

#include <string>
#include <vector>

/// What a kill is worth. describe_loot.cpp gives each value's unit, range and meaning.
namespace ledgehound {

/// An index into LootRulesDef::items.
using ItemId = Id<struct ItemTag>;

enum class Difficulty : std::uint8_t { Normal, Hard };
constexpr auto enumValueNames(Difficulty) { return names("normal", "hard"); }

/// It takes effect when it is picked up.
struct ItemDef {
    std::string id;
    double healAmount = 0;
    double invulnerabilitySeconds = 0;
    int points = 0;
    Color color = Color::fromHex(0xffffff);
    std::string grantedMove;
    double extraHp = 0;

    bool operator==(const ItemDef&) const = default;
};

/// The rules that all loot shares.
struct LootRulesDef {
    double hardDifficultyWeightScale = 1.5;
    double tossSpeed = 9;
    double pickupDelay = 0.35;
    double pickupReach = 0.4;
    std::vector<ItemDef> items;

    bool operator==(const LootRulesDef&) const = default;
    /// Not valid if no item has that id.
    ItemId findItem(std::string_view id) const;
};

/// An item, coins, or with neither a chance of nothing.
struct LootEntry {
    std::string id;
    std::string item;
    int coins = 0;
    double weight = 1;
    bool scalesOnHardDifficulty = false;

    bool operator==(const LootEntry&) const = default;
};

struct LootDef {
    int killPoints = 1;
    /// The least and the most.
    Vec2 coins{1, 5};
    std::vector<LootEntry> entries;

    bool operator==(const LootDef&) const = default;
};

/// Coins, an item, or both.
struct LootDrop {
    int coins = 0;
    ItemId item;

    bool operator==(const LootDrop&) const = default;
};

/// The guaranteed coins, and one entry drawn by weight unless every weight is zero.
LootDrop rollLoot(const LootDef& loot, const LootRulesDef& lootRules, Difficulty difficulty, Random& random);

} // namespace ledgehound
