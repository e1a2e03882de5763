#pragma once

#include <ledgehound/defs/scenery.hpp>
#include <ledgehound/view/screen.hpp>

namespace ledgehound {

/// Draws an imported level with its own tiles. It must not outlive its renderer.
class SceneryPainter {
public:
    /// False if there is no scenery, or an image of it cannot be read: the level must then be drawn plain.
    bool draw(const Screen& screen, const std::shared_ptr<const Scenery>& scenery);

private:
    void load(SDL_Renderer* renderer);

    std::shared_ptr<const Scenery> scenery_;
    std::vector<std::shared_ptr<SDL_Texture>> textures_;
};

} // namespace ledgehound
