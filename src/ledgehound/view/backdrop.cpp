#include <ledgehound/view/backdrop.hpp>
#include <ledgehound/view/biome_look.hpp>
#include <ledgehound/view/palette.hpp>

namespace ledgehound {
namespace {

/// The share of a layer's height that the viewport shows. The rest comes into view as the camera climbs.
constexpr double shownShare = 12.0 / 14;
/// Heights go in steps, so that dragging a window's edge does not scale the layers in every frame.
constexpr double heightStep = 56;
/// Above this, which is what a 1440-line window needs, the renderer stretches them.
constexpr double tallest = 1680;

void drawGradient(const Screen& screen, const BiomeLook& look) {
    constexpr int bands = 90;
    const Box& view = screen.camera().viewport;
    const auto rowOf = [&](int band) { return view.min.y + view.size().y * band / bands; };
    for (int band = 0; band < bands; ++band)
        screen.fillPixels({{view.min.x, rowOf(band)}, {view.max.x, rowOf(band + 1)}},
                          mixed(look.zenith, look.horizon, 1.0 * band / bands));
}

} // namespace

void Backdrop::draw(const Screen& screen, Assets* assets, Biome biome, Tick now) {
    if (biome_ != biome) {
        biome_ = biome;
        layers_ = assets != nullptr ? loadVista(*assets, biome) : std::vector<VistaLayer>{};
        height_ = 0;
    }
    const Vec2 pixels = screen.camera().viewport.size();
    if (pixels.x < 1 || pixels.y < 1) return;
    if (layers_.empty()) return drawGradient(screen, lookOf(biome));
    drawLayers(screen, biome);
    motes_.draw(screen, biome, now);
}

void Backdrop::drawLayers(const Screen& screen, Biome biome) {
    const Box& view = screen.camera().viewport;
    double needed = view.size().y / shownShare;
    for (const VistaLayer& layer : layers_)
        if (layer.parallax() == 0) needed = std::max(needed, view.size().x / layer.aspect());
    const double height = std::ceil(needed / heightStep - 1e-9) * heightStep;
    if (const int kept = static_cast<int>(std::min(height, tallest)); kept != height_) {
        height_ = kept;
        scaled_.clear();
        for (const VistaLayer& layer : layers_) scaled_.emplace_back(screen.renderer(), layer.scaledTo(kept));
    }
    const double stretch = height / height_;

    // Layers sink as the camera climbs, but by less and less, so that the tallest room still has them.
    const Vec2 camera = screen.camera().visible().min;
    const double climbed = std::tanh(std::max(0.0, camera.y + 1) / 10);
    const auto topOf = [&](std::size_t index) {
        const double sunk = climbed * std::min(1.0, 2 * layers_[index].parallax()) * (1 - shownShare);
        return std::ceil(view.max.y - height * (1 - sunk));
    };

    if (scaled_.front().opaqueFrom() > 0 || scaled_.front().size() == Vec2{}) drawGradient(screen, lookOf(biome));
    for (std::size_t index = 0; index < scaled_.size(); ++index) {
        Box shown = view;
        for (std::size_t nearer = index + 1; nearer < scaled_.size(); ++nearer)
            shown.max.y = std::min(shown.max.y, topOf(nearer) + std::ceil(scaled_[nearer].opaqueFrom() * stretch));
        const double width = scaled_[index].size().x * stretch;
        if (width == 0 || shown.ys().empty()) continue;

        const double slid = std::round((width - view.size().x) / 2 +
                                       screen.camera().centre.x * layers_[index].parallax() * screen.scale());
        const double first = view.min.x - (slid - std::floor(slid / width) * width);
        for (int copy = 0; first + copy * width < view.max.x; ++copy)
            scaled_[index].draw(screen, {first + copy * width, topOf(index)}, shown, stretch);
    }
}

} // namespace ledgehound
