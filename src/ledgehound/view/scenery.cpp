#include <ledgehound/view/scenery.hpp>

#include <SDL.h>
#include <SDL_image.h>

namespace ledgehound {

void SceneryPainter::load(SDL_Renderer* renderer) {
    textures_.clear();
    for (const std::string& image : scenery_->images) {
        SDL_Texture* const texture = IMG_LoadTexture(renderer, image.c_str());
        if (texture == nullptr) {
            SDL_Log("%s:1:1: warning: cannot read this image, so the level is drawn plain", image.c_str());
            return textures_.clear();
        }
        textures_.emplace_back(texture, SDL_DestroyTexture);
    }
}

bool SceneryPainter::draw(const Screen& screen, const std::shared_ptr<const Scenery>& scenery) {
    if (!scenery) return false;
    if (scenery != scenery_) {
        scenery_ = scenery;
        load(screen.renderer());
    }
    if (textures_.empty()) return false;
    const Camera& camera = screen.camera();
    const Box visible = camera.visible();
    for (const Scenery::Cutting& cutting : scenery->cuttings) {
        if (!visible.overlaps(cutting.area.grown(cutting.degrees == 0 ? 0 : length(cutting.area.size()) / 2))) continue;
        screen.putPart(textures_[cutting.image].get(), cutting.source,
                       Box::spanning(camera.toScreen(cutting.area.min), camera.toScreen(cutting.area.max)),
                       {cutting.degrees, cutting.flipX, cutting.flipY});
    }
    return true;
}

} // namespace ledgehound
