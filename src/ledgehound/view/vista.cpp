#include <ledgehound/io/document.hpp>
#include <ledgehound/view/vista.hpp>

#include <SDL_image.h>
#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using SdlImage = std::shared_ptr<SDL_Surface>;

constexpr std::size_t mostLayers = 8;
/// Scaled to the window, a wider picture would not fit in a texture, and a narrower one would repeat without end.
constexpr Range aspects{0.25, 5};

SdlImage owned(SDL_Surface* surface) { return surface != nullptr ? SdlImage{surface, SDL_FreeSurface} : nullptr; }

/// Premultiplied, so that scaling it does not bleed the colour of clear pixels.
SdlImage readImage(const fs::path& file) {
    const SdlImage read = owned(IMG_Load(file.string().c_str()));
    SdlImage image = read ? owned(SDL_ConvertSurfaceFormat(read.get(), SDL_PIXELFORMAT_ARGB8888, 0)) : nullptr;
    if (image)
        SDL_PremultiplyAlpha(image->w, image->h, SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch,
                             SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch);
    return image;
}

std::optional<VistaLayer> readLayer(Assets& assets, const Node& layer) {
    const auto refuse = [&](const Source& source, std::string cause) {
        assets.warn(source, std::move(cause));
        return std::nullopt;
    };
    const Node* const name = layer.find("image");
    if (name == nullptr || name->as<Node::Text>() == nullptr)
        return refuse(layer.source, "a layer needs an image, such as image = \"hills.png\"");
    constexpr auto keys = names("image", "parallax");
    for (const Member& member : *layer.as<Node::Members>())
        if (std::ranges::find(keys, member.key) == keys.end())
            return refuse(member.keySource,
                          fmt::format("unknown key '{}'{}", member.key, didYouMean(member.key, keys)));

    double parallax = 0;
    if (const Node* const given = layer.find("parallax")) {
        if (given->as<double>() == nullptr || !Range{0, 1}.contains(*given->as<double>()))
            return refuse(given->source, fmt::format("parallax must be from 0 to 1, not {}", given->summary()));
        parallax = *given->as<double>();
    }

    const auto file = assets.need(fs::path("scenery") / name->as<Node::Text>()->text);
    if (!file) return std::nullopt;
    const SdlImage image = readImage(*file);
    if (!image) return refuse({file->string()}, "cannot read this picture, so the backdrop is drawn plain");
    VistaLayer result(image, parallax);
    if (!aspects.contains(result.aspect()))
        return refuse({file->string()},
                      fmt::format("a layer must be {} to {} times as wide as it is high", aspects.min, aspects.max));
    return result;
}

} // namespace

double VistaLayer::aspect() const { return 1.0 * image_->w / image_->h; }

Pixmap VistaLayer::scaledTo(int height) const {
    const int width = std::max(1, static_cast<int>(std::lround(height * aspect())));
    SdlImage image = image_;
    while (image->h != height || image->w != width) {
        // Linear scaling skips pixels when it shrinks by more than half.
        const SdlImage next = owned(SDL_CreateRGBSurfaceWithFormat(
            0, std::max(width, image->w / 2), std::max(height, image->h / 2), 32, SDL_PIXELFORMAT_ARGB8888));
        if (!next || SDL_SoftStretchLinear(image.get(), nullptr, next.get(), nullptr) != 0) return {};
        image = next;
    }
    const std::span pixels(static_cast<const std::uint32_t*>(image->pixels), static_cast<std::size_t>(width * height));
    Pixmap pixmap{width, height, {pixels.begin(), pixels.end()}};
    unmultiply(pixmap.pixels);
    return pixmap;
}

std::vector<VistaLayer> loadVista(Assets& assets, Biome biome) {
    const auto file = assets.need(fmt::format("scenery/{}.toml", nameOf(biome)));
    if (!file) return {};
    Diagnostics faults;
    const auto document = readDocument(*file, faults);
    if (!faults.all().empty()) assets.warn(faults.all().front().source, faults.all().front().cause);
    if (!document) return {};

    const Node* const list = document->find("layer");
    const Node::Array* const listed = list != nullptr ? list->as<Node::Array>() : nullptr;
    if (listed == nullptr || listed->empty() || listed->size() > mostLayers) {
        assets.warn({file->string()}, fmt::format("a backdrop needs 1 to {} [[layer]] tables", mostLayers));
        return {};
    }
    std::vector<VistaLayer> layers;
    for (const Node& node : *listed) {
        const auto layer = readLayer(assets, node);
        if (!layer) return {};
        layers.push_back(*layer);
    }
    return layers;
}

} // namespace ledgehound
