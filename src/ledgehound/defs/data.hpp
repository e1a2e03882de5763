#pragma once

#include <ledgehound/defs/actor/enemy.hpp>
#include <ledgehound/defs/actor/player.hpp>
#include <ledgehound/defs/tree/tree.hpp>

namespace ledgehound {

/// How hits and moves are shown. None of it changes what happens in a tick.
struct GameFeelDef {
    double hitStopSeconds = 0.045;
    double killFreezeSeconds = 0.09;
    double playerHurtFreezeSeconds = 0.11;
    double maxShakeDistance = 0.16;
    double squash = 0.22;
    double cameraLookAhead = 2.2;
    double viewHeight = 12;

    bool operator==(const GameFeelDef&) const = default;
};

struct GameDef {
    double gravity = 40;
    double maxFallSpeed = 30;
    int maxActiveEnemies = 0;
    double hazardDamage = 1;
    double knockbackTime = 0.15;
    double burnInterval = 0.5;
    double attackTurnTimeoutSeconds = 3;
    LootRulesDef lootRules;
    GameFeelDef feel;
    PropRulesDef propRules;

    bool operator==(const GameDef&) const = default;
};

/// Everything that designers tune, apart from rooms.
struct Data {
    GameDef game;
    PlayerDef player;
    /// With the kinds of prop, for which `isProp` is true.
    std::vector<EnemyDef> enemies;
    std::vector<TreeDef> trees;

    bool operator==(const Data&) const = default;
    const EnemyDef& enemy(ArchetypeId kind) const { return enemies[kind.index()]; }
    /// The player's, if `owner` is not valid.
    const std::vector<AbilityDef>& abilitiesForOwner(ArchetypeId owner) const {
        return owner.valid() ? enemy(owner).abilities : player.abilities;
    }
    /// Not valid if no enemy has that id.
    ArchetypeId findEnemy(std::string_view id) const {
        for (std::size_t index = 0; index < enemies.size(); ++index)
            if (enemies[index].id == id) return ArchetypeId::at(index);
        return {};
    }
    /// Null if no tree has that id.
    const TreeDef* findTree(std::string_view id) const {
        const auto found = std::ranges::find(trees, id, &TreeDef::id);
        return found == trees.end() ? nullptr : &*found;
    }
    std::vector<std::string_view> enemyIds() const {
        std::vector<std::string_view> ids;
        ids.reserve(enemies.size());
        for (const EnemyDef& def : enemies)
            if (!def.isProp()) ids.emplace_back(def.id);
        return ids;
    }
    /// As rooms name them, without the prefix.
    std::vector<std::string_view> propNames() const {
        std::vector<std::string_view> propNames;
        for (const EnemyDef& def : enemies)
            if (def.isProp()) propNames.push_back(std::string_view{def.id}.substr(propIdPrefix.size()));
        return propNames;
    }
};

} // namespace ledgehound
