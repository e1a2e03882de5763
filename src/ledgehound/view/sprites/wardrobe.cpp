#include <ledgehound/view/sprites/wardrobe.hpp>

#include <algorithm>

namespace ledgehound {
namespace {

/// A sheet that does not say is taken to be drawn for the enemy of its name, or else for the first that wears it.
Color colorMeantFor(const SpriteSheet& sheet, const std::string& name, const Data& data) {
    std::optional<Color> first;
    for (const EnemyDef& enemy : data.enemies)
        if (enemy.look.sheet == name && (!first || enemy.id == name)) first = enemy.look.color;
    return sheet.drawnFor.value_or(first.value_or(Color{}));
}

} // namespace

Costume Wardrobe::costumeOf(const Content& content, KindId kind) {
    if (!assets_) return {};
    if (!seen_ || &seen_->data() != &content.data() || &seen_->room() != &content.room()) prepare(content);
    const auto [entry, isNew] = costumes_.try_emplace(kind);
    Costume& costume = entry->second;
    if (!isNew) return costume;
    if (!kind.valid()) return costume = {sheetNamed("player")};
    const LookDef& look = content.data().enemy(kind).look;
    costume.sheet = sheetNamed(look.sheet);
    if (costume.sheet && look.color != colorMeantFor(*costume.sheet, look.sheet, content.data()))
        costume.dye = look.color;
    return costume;
}

const SpriteSheet* Wardrobe::sheetNamed(const std::string& name) {
    if (name.empty()) return nullptr;
    const auto [entry, isNew] = sheets_.try_emplace(name);
    if (isNew)
        if (const auto file = assets_->need("sprites/" + name + ".json")) entry->second = readSheet(*file, *assets_);
    return entry->second ? &*entry->second : nullptr;
}

void Wardrobe::prepare(const Content& content) {
    seen_ = content;
    costumes_.clear();
    const std::vector<EnemyDef>& enemies = content.data().enemies;
    for (const EnemyDef& enemy : enemies) {
        if (std::ranges::count(content.room().actors, enemy.id, &Placement::id) == 0 &&
            std::ranges::count(content.room().crowds, enemy.id, &CrowdDef::id) == 0)
            continue;
        sheetNamed(enemy.look.sheet);
        for (const AbilityDef& ability : enemy.abilities)
            if (const auto called = std::ranges::find(enemies, ability.summons, &EnemyDef::id); called != enemies.end())
                sheetNamed(called->look.sheet);
    }
}

} // namespace ledgehound
