#include <ledgehound/view/gfx/palette.hpp>
#include <ledgehound/view/world/background_renderer.hpp>
#include <ledgehound/view/world/biome_style.hpp>

namespace ledgehound {
namespace {

/// The fraction of a layer's height that is visible. The rest comes into view as the camera rises.
constexpr double visibleLayerFraction = 12.0 / 14;
/// Heights are rounded to steps, so that resizing the window does not rescale the layers in every frame.
constexpr double layerHeightStep = 56;
/// Enough for a window 1440 pixels high. Above that, the renderer stretches the layers.
constexpr double maxLayerHeight = 1680;

void drawSkyGradient(const DrawContext& screen, const BiomeStyle& look) {
    constexpr int bands = 90;
    const Box& view = screen.camera().viewport;
    const auto rowOf = [&](int band) { return view.min.y + view.size().y * band / bands; };
    for (int band = 0; band < bands; ++band)
        screen.fillScreenRect({{view.min.x, rowOf(band)}, {view.max.x, rowOf(band + 1)}},
                              lerpColor(look.skyTopColor, look.skyBottomColor, 1.0 * band / bands));
}

} // namespace

void BackgroundRenderer::draw(const DrawContext& screen, AssetLocator* assets, Biome biome, Tick now) {
    if (biome_ != biome) {
        biome_ = biome;
        layers_ = assets != nullptr ? loadParallaxLayers(*assets, biome) : std::vector<ParallaxLayer>{};
        scaledLayerHeight_ = 0;
    }
    const Vec2 pixels = screen.camera().viewport.size();
    if (pixels.x < 1 || pixels.y < 1) return;
    if (layers_.empty()) return drawSkyGradient(screen, biomeStyle(biome));
    drawLayers(screen, biome);
    ambientParticles_.draw(screen, biome, now);
}

void BackgroundRenderer::drawLayers(const DrawContext& screen, Biome biome) {
    const Box& view = screen.camera().viewport;
    double needed = view.size().y / visibleLayerFraction;
    for (const ParallaxLayer& layer : layers_)
        if (layer.parallax() == 0) needed = std::max(needed, view.size().x / layer.aspectRatio());
    const double height = std::ceil(needed / layerHeightStep - 1e-9) * layerHeightStep;
    if (const int kept = static_cast<int>(std::min(height, maxLayerHeight)); kept != scaledLayerHeight_) {
        scaledLayerHeight_ = kept;
        scaledLayers_.clear();
        for (const ParallaxLayer& layer : layers_)
            scaledLayers_.emplace_back(screen.renderer(), layer.scaledToHeight(kept));
    }
    const double stretch = height / scaledLayerHeight_;

    // Layers move down as the camera rises, but ever more slowly, so that they stay visible in the tallest room.
    const Vec2 camera = screen.camera().visibleArea().min;
    const double climbed = std::tanh(std::max(0.0, camera.y + 1) / 10);
    const auto topOf = [&](std::size_t index) {
        const double sunk = climbed * std::min(1.0, 2 * layers_[index].parallax()) * (1 - visibleLayerFraction);
        return std::ceil(view.max.y - height * (1 - sunk));
    };

    if (scaledLayers_.front().opaqueBottomStartRow() > 0 || scaledLayers_.front().size() == Vec2{})
        drawSkyGradient(screen, biomeStyle(biome));
    for (std::size_t index = 0; index < scaledLayers_.size(); ++index) {
        Box shown = view;
        for (std::size_t nearer = index + 1; nearer < scaledLayers_.size(); ++nearer)
            shown.max.y = std::min(shown.max.y,
                                   topOf(nearer) + std::ceil(scaledLayers_[nearer].opaqueBottomStartRow() * stretch));
        const double width = scaledLayers_[index].size().x * stretch;
        if (width == 0 || shown.ys().empty()) continue;

        const double slid = std::round((width - view.size().x) / 2 +
                                       screen.camera().centre.x * layers_[index].parallax() * screen.pixelsPerTile());
        const double first = view.min.x - (slid - std::floor(slid / width) * width);
        for (int copy = 0; first + copy * width < view.max.x; ++copy)
            scaledLayers_[index].draw(screen, {first + copy * width, topOf(index)}, shown, stretch);
    }
}

} // namespace ledgehound
