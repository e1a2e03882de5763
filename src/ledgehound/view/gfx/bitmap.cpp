#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/view/gfx/bitmap.hpp>

#include <SDL_image.h>
#include <fmt/format.h>

#include <memory>

namespace ledgehound {
namespace {

using OwnedSurface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

constexpr std::string_view pngSignature{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
constexpr double maxPngPixels = 8192 * 4096;

double readBigEndian(std::string_view bytes) {
    double value = 0;
    for (const char byte : bytes) value = 256 * value + static_cast<unsigned char>(byte);
    return value;
}

} // namespace

Bitmap Bitmap::crop(const Box& area) const {
    Bitmap part{static_cast<int>(area.size().x), static_cast<int>(area.size().y)};
    for (int row = 0; row < part.height; ++row) {
        const auto first = pixels.begin() + static_cast<std::ptrdiff_t>((area.min.y + row) * width + area.min.x);
        part.pixels.insert(part.pixels.end(), first, first + part.width);
    }
    return part;
}

std::optional<Bitmap> readPng(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string cause) {
        diagnostics.error({file.string()}, std::move(cause));
        return std::nullopt;
    };
    const auto bytes = readBytes(file, diagnostics);
    if (!bytes) return std::nullopt;
    if (!bytes->starts_with(pngSignature) || bytes->size() < pngSignature.size() + 8)
        return refuse("this is not a PNG image");
    const Vec2 size{readBigEndian(bytes->substr(pngSignature.size(), 4)),
                    readBigEndian(bytes->substr(pngSignature.size() + 4, 4))};
    if (std::max(size.x, size.y) > Bitmap::maxSidePixels || size.x * size.y > maxPngPixels)
        return refuse(fmt::format("an image of {} × {} is too large", size.x, size.y));

    const OwnedSurface loaded{IMG_Load_RW(SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size())), 1),
                              SDL_FreeSurface};
    if (!loaded) return refuse("this image is damaged or cut short");
    Bitmap image{loaded->w, loaded->h, std::vector<std::uint32_t>(static_cast<std::size_t>(loaded->w * loaded->h))};
    // Decode directly into the bitmap, as a large sheet is tens of megabytes. Colour-keyed pixels stay transparent.
    const OwnedSurface plain{SDL_CreateRGBSurfaceWithFormatFrom(image.pixels.data(), image.width, image.height, 32,
                                                                4 * image.width, SDL_PIXELFORMAT_ARGB8888),
                             SDL_FreeSurface};
    SDL_SetSurfaceBlendMode(loaded.get(), SDL_BLENDMODE_NONE);
    if (SDL_BlitSurface(loaded.get(), nullptr, plain.get(), nullptr) != 0)
        return refuse("this image is damaged or cut short");
    return image;
}

} // namespace ledgehound
