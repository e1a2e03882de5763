#pragma once

#include <ledgehound/sim/simulation.hpp>
#include <ledgehound/view/actors/sprites/sprite_sheet.hpp>

namespace ledgehound {

/// What one kind of actor is drawn with.
struct ActorSkin {
    /// Null for an actor that is drawn as a placeholder.
    const SpriteSheet* sheet = nullptr;
    /// Its `look.color`, if the sheet was drawn for another.
    std::optional<Color> paletteSwapColor;
};

/// The sheets, each read once.
class SpriteSheetCache {
public:
    /// Without `assets` there are none.
    explicit SpriteSheetCache(AssetLocator* assets = nullptr) : assets_(assets) {}

    /// An invalid `kind` means the player. The sheet is valid until it is released.
    ActorSkin getSkin(const Content& content, ArchetypeId kind);
    /// Frees the sheets that neither the room nor its present actors use. Returns whether there were any.
    bool releaseUnusedSheets(const Simulation& simulation);

private:
    const SpriteSheet* getSheet(const std::string& name);
    /// Loads every sheet that the room may need, so that the game does not stall when an enemy first appears.
    void preload(const Content& content);

    AssetLocator* assets_;
    std::map<std::string, std::optional<SpriteSheet>> sheets_;
    /// Keeps alive the data that `skins_` was built from, so that new data cannot get the same address.
    std::optional<Content> lastContent_;
    std::map<ArchetypeId, ActorSkin> skins_;
};

} // namespace ledgehound
