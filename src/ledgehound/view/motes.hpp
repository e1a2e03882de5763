#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/room.hpp>
#include <ledgehound/view/album.hpp>

namespace ledgehound {

/// The pollen, fireflies, drips or embers in a biome's air. Where they are depends only on the tick and the camera.
class Motes {
public:
    void draw(const Screen& screen, Biome biome, Tick now);

private:
    /// By brightness.
    Album<std::pair<Biome, int>> pictures_{64};
};

} // namespace ledgehound
