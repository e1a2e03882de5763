#include <ledgehound/view/actors/sprites/sprite_sheet_cache.hpp>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

/// A sheet with no base colour uses that of the enemy with the same name, or else of the first enemy that uses it.
Color sheetBaseColor(const SpriteSheet& sheet, const std::string& name, const Data& data) {
    std::optional<Color> first;
    for (const EnemyDef& enemy : data.enemies)
        if (enemy.look.sheet == name && (!first || enemy.id == name)) first = enemy.look.color;
    return sheet.baseColor.value_or(first.value_or(Color{}));
}

/// Of the room's enemies, and of all that they can summon or split into.
std::set<std::string> sheetNamesOfRoom(const Content& content) {
    const Data& data = content.data();
    std::set<ArchetypeId> kinds;
    std::vector<ArchetypeId> unvisited;
    const auto add = [&](const std::string& enemyId) {
        if (const ArchetypeId kind = data.findEnemy(enemyId); kind.valid() && kinds.insert(kind).second)
            unvisited.push_back(kind);
    };
    for (const EnemyPlacement& placement : content.room().actors) add(placement.id);
    for (const CrowdDef& crowd : content.room().crowds) add(crowd.id);
    std::set<std::string> sheetNames;
    while (!unvisited.empty()) {
        const ArchetypeId kind = unvisited.back();
        unvisited.pop_back();
        sheetNames.insert(data.enemy(kind).look.sheet);
        forEachEmitter(content.moveset(kind), [&](const EmitDef& emit) { add(emit.enemyId); });
    }
    return sheetNames;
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
    for (const std::string& name : sheetNamesOfRoom(content)) getSheet(name);
}

bool SpriteSheetCache::releaseUnusedSheets(const Simulation& simulation) {
    std::set<std::string> used = sheetNamesOfRoom(simulation.content());
    used.insert(simulation.content().data().player.sheet);
    for (const Enemy& enemy : simulation.state().enemies) used.insert(simulation.getEnemyDef(enemy).look.sheet);
    skins_.clear();
    return std::erase_if(sheets_, [&](const auto& entry) { return !used.contains(entry.first); }) > 0;
}

} // namespace ledgehound
