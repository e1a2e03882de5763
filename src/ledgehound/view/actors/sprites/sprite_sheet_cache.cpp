#include <ledgehound/view/actors/sprites/sprite_sheet_cache.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// A sheet with no base colour uses that of the enemy with the same name, or else of the first enemy that uses it.
Color sheetBaseColor(const SpriteSheet& sheet, const std::string& name, const Data& data) {
    std::optional<Color> first;
    for (const EnemyDef& enemy : data.enemies)
        if (enemy.look.sheet == name && (!first || enemy.id == name)) first = enemy.look.color;
    return sheet.baseColor.value_or(first.value_or(Color{}));
}

} // namespace

ActorSkin SpriteSheetCache::getSkin(const Content& content, ArchetypeId kind) {
    if (!assets_) return {};
    if (!lastContent_ || &lastContent_->data() != &content.data() || &lastContent_->room() != &content.room())
        preload(content);
    const auto [entry, isNew] = skins_.try_emplace(kind);
    ActorSkin& skin = entry->second;
    if (!isNew) return skin;
    if (!kind.valid()) return skin = {getSheet(content.data().player.sheet)};
    const AppearanceDef& look = content.data().enemy(kind).look;
    skin.sheet = getSheet(look.sheet);
    if (skin.sheet && look.color != sheetBaseColor(*skin.sheet, look.sheet, content.data()))
        skin.paletteSwapColor = look.color;
    return skin;
}

const SpriteSheet* SpriteSheetCache::getSheet(const std::string& name) {
    if (name.empty()) return nullptr;
    const auto [entry, isNew] = sheets_.try_emplace(name);
    if (isNew)
        if (const auto file = assets_->findOrWarn("sprites/" + name + ".json"))
            entry->second = readSpriteSheet(*file, *assets_);
    return entry->second ? &*entry->second : nullptr;
}

void SpriteSheetCache::preload(const Content& content) {
    lastContent_ = content;
    skins_.clear();
    const std::vector<EnemyDef>& enemies = content.data().enemies;
    for (const EnemyDef& enemy : enemies) {
        if (std::ranges::count(content.room().actors, enemy.id, &EnemyPlacement::id) == 0 &&
            std::ranges::count(content.room().crowds, enemy.id, &CrowdDef::id) == 0)
            continue;
        getSheet(enemy.look.sheet);
        forEachEmitter(content.moveset(content.data().findEnemy(enemy.id)), [&](const EmitDef& emit) {
            if (const ArchetypeId called = content.data().findEnemy(emit.enemyId); called.valid())
                getSheet(content.data().enemy(called).look.sheet);
        });
    }
}

} // namespace ledgehound
