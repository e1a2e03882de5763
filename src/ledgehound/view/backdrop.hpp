#pragma once

#include <ledgehound/core/time.hpp>
#include <ledgehound/view/motes.hpp>
#include <ledgehound/view/vista.hpp>

namespace ledgehound {

/// A biome's sky and the layers in front of it, which slide by more slowly the farther off they are.
class Backdrop {
public:
    /// Covers the whole viewport. Without `assets`, or with a fault in them, it is a plain gradient.
    void draw(const Screen& screen, Assets* assets = nullptr, Biome biome = Biome::Dusk, Tick now = 0);
    /// The files are read again when it is next drawn.
    void reload() { biome_.reset(); }

private:
    void drawLayers(const Screen& screen, Biome biome);

    std::optional<Biome> biome_;
    std::vector<VistaLayer> layers_;
    /// Each of `layers_`, `height_` pixels high.
    std::vector<Mosaic> scaled_;
    int height_ = 0;
    Motes motes_;
};

} // namespace ledgehound
