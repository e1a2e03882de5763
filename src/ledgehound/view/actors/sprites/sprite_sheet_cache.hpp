#pragma once

#include <ledgehound/sim/content.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet.hpp>

namespace ledgehound {

/// What one kind of actor is drawn with.
struct Skin {
    /// Null for one that is drawn as its shape.
    const SpriteSheet* sheet = nullptr;
    /// Its `look.color`, if the sheet was drawn for another.
    std::optional<Color> recolor;
};

/// The sheets, each read once.
class SpriteSheetCache {
public:
    /// Without `assets` there are none.
    explicit SpriteSheetCache(AssetLocator* assets = nullptr) : assets_(assets) {}

    /// A `kind` that is not valid stands for the player. The sheet lasts as long as the wardrobe.
    Skin getSkin(const Content& content, ArchetypeId kind);

private:
    const SpriteSheet* getSheet(const std::string& name);
    /// Reads all that the room may call for, so that the game does not stall when one first appears.
    void preload(const Content& content);

    AssetLocator* assets_;
    std::map<std::string, std::optional<SpriteSheet>> sheets_;
    /// Keeps the data alive that `skins_` is of, so that no other can be given its address.
    std::optional<Content> lastContent_;
    std::map<ArchetypeId, Skin> skins_;
};

} // namespace ledgehound
