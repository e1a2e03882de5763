#pragma once

#include <SDL_render.h>

#include <cstdint>
#include <memory>
#include <vector>

namespace ledgehound {

/// A renderer that needs no window.
class OffscreenRenderer {
public:
    SDL_Renderer* renderer() const { return renderer_.get(); }

    /// What has been drawn since the last call.
    std::vector<std::uint32_t> take() {
        std::vector<std::uint32_t> pixels(static_cast<std::size_t>(surface_->w) *
                                          static_cast<std::size_t>(surface_->h));
        SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGB888, pixels.data(), surface_->pitch);
        SDL_FillRect(surface_.get(), nullptr, 0);
        return pixels;
    }

private:
    std::shared_ptr<SDL_Surface> surface_{SDL_CreateRGBSurfaceWithFormat(0, 640, 360, 32, SDL_PIXELFORMAT_RGB888),
                                          SDL_FreeSurface};
    std::shared_ptr<SDL_Renderer> renderer_{SDL_CreateSoftwareRenderer(surface_.get()), SDL_DestroyRenderer};
};

} // namespace ledgehound
