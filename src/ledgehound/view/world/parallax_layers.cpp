#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/view/world/parallax_layers.hpp>

#include <SDL_image.h>
#include <fmt/format.h>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using SdlImage = std::shared_ptr<SDL_Surface>;

constexpr std::size_t maxParallaxLayers = 8;
/// Scaled to the window, a wider picture would not fit in a texture, and a narrower one would repeat without end.
constexpr Range layerAspectRange{0.25, 5};

SdlImage ownSurface(SDL_Surface* surface) { return surface != nullptr ? SdlImage{surface, SDL_FreeSurface} : nullptr; }

/// Premultiplied, so that scaling it does not bleed the colour of clear pixels.
SdlImage toPremultipliedArgb(SDL_Surface& source) {
    SdlImage image = ownSurface(SDL_ConvertSurfaceFormat(&source, SDL_PIXELFORMAT_ARGB8888, 0));
    if (image)
        SDL_PremultiplyAlpha(image->w, image->h, SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch,
                             SDL_PIXELFORMAT_ARGB8888, image->pixels, image->pitch);
    return image;
}

std::optional<ParallaxLayer> readParallaxLayer(AssetLocator& assets, const TomlNode& layer) {
    const auto refuse = [&](const SourceLocation& source, std::string cause) {
        assets.warn(source, std::move(cause));
        return std::nullopt;
    };
    const TomlNode* const name = layer.find("image");
    if (name == nullptr || name->as<TomlNode::Text>() == nullptr)
        return refuse(layer.source, "a layer needs an image, such as image = \"hills.png\"");
    constexpr auto keys = names("image", "parallax");
    for (const TomlMember& member : *layer.as<TomlNode::Members>())
        if (std::ranges::find(keys, member.key) == keys.end())
            return refuse(member.keySource,
                          fmt::format("unknown key '{}'{}", member.key, didYouMean(member.key, keys)));

    double parallax = 0;
    if (const TomlNode* const given = layer.find("parallax")) {
        if (given->as<double>() == nullptr || !Range{0, 1}.contains(*given->as<double>()))
            return refuse(given->source,
                          fmt::format("parallax must be from 0 to 1, not {}", given->describeForError()));
        parallax = *given->as<double>();
    }

    const auto file = assets.findOrWarn(fs::path("scenery") / name->as<TomlNode::Text>()->text);
    if (!file) return std::nullopt;
    const SdlImage image = ownSurface(IMG_Load(file->string().c_str()));
    if (!image) return refuse({file->string()}, "cannot read this picture, so the backdrop is drawn plain");
    ParallaxLayer result(image, parallax);
    if (!layerAspectRange.contains(result.aspectRatio()))
        return refuse({file->string()}, fmt::format("a layer must be {} to {} times as wide as it is high",
                                                    layerAspectRange.min, layerAspectRange.max));
    return result;
}

} // namespace

double ParallaxLayer::aspectRatio() const { return 1.0 * image_->w / image_->h; }

Bitmap ParallaxLayer::scaledToHeight(int height) const {
    const int width = std::max(1, static_cast<int>(std::lround(height * aspectRatio())));
    SdlImage image = toPremultipliedArgb(*image_);
    if (!image) return {};
    while (image->h != height || image->w != width) {
        // Linear scaling skips pixels when it shrinks by more than half.
        const SdlImage next = ownSurface(SDL_CreateRGBSurfaceWithFormat(
            0, std::max(width, image->w / 2), std::max(height, image->h / 2), 32, SDL_PIXELFORMAT_ARGB8888));
        if (!next || SDL_SoftStretchLinear(image.get(), nullptr, next.get(), nullptr) != 0) return {};
        image = next;
    }
    const std::span pixels(static_cast<const std::uint32_t*>(image->pixels), static_cast<std::size_t>(width * height));
    Bitmap bitmap{width, height, {pixels.begin(), pixels.end()}};
    unpremultiplyAlpha(bitmap.pixels);
    return bitmap;
}

std::vector<ParallaxLayer> loadParallaxLayers(AssetLocator& assets, Biome biome) {
    const auto file = assets.findOrWarn(fmt::format("scenery/{}.toml", nameOf(biome)));
    if (!file) return {};
    Diagnostics errors;
    const auto document = readVersionedTomlFile(*file, errors);
    if (!errors.all().empty()) assets.warn(errors.all().front().source, errors.all().front().cause);
    if (!document) return {};

    const TomlNode* const list = document->find("layer");
    const TomlNode::Array* const listed = list != nullptr ? list->as<TomlNode::Array>() : nullptr;
    if (listed == nullptr || listed->empty() || listed->size() > maxParallaxLayers) {
        assets.warn({file->string()}, fmt::format("a backdrop needs 1 to {} [[layer]] tables", maxParallaxLayers));
        return {};
    }
    std::vector<ParallaxLayer> layers;
    for (const TomlNode& node : *listed) {
        const auto layer = readParallaxLayer(assets, node);
        if (!layer) return {};
        layers.push_back(*layer);
    }
    return layers;
}

} // namespace ledgehound
