#pragma once

#include <ledgehound/sim/content.hpp>
#include <ledgehound/view/sprites/sheet.hpp>

namespace ledgehound {

/// What one kind of actor is drawn with.
struct Costume {
    /// Null for one that is drawn as its shape.
    const SpriteSheet* sheet = nullptr;
    /// Its `look.color`, if the sheet was drawn for another.
    std::optional<Color> dye;
};

/// The sheets, each read once.
class Wardrobe {
public:
    /// Without `assets` there are none.
    explicit Wardrobe(Assets* assets = nullptr) : assets_(assets) {}

    /// A `kind` that is not valid stands for the player. The sheet lasts as long as the wardrobe.
    Costume costumeOf(const Content& content, KindId kind);

private:
    const SpriteSheet* sheetNamed(const std::string& name);
    /// Reads all that the room may call for, so that the game does not stall when one first appears.
    void prepare(const Content& content);

    Assets* assets_;
    std::map<std::string, std::optional<SpriteSheet>> sheets_;
    /// Keeps the data alive that `costumes_` is of, so that no other can be given its address.
    std::optional<Content> seen_;
    std::map<KindId, Costume> costumes_;
};

} // namespace ledgehound
