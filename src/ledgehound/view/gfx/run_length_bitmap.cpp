#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/view/gfx/run_length_bitmap.hpp>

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

void RunLengthBitmap::appendRow(std::span<const std::uint32_t> pixels) {
    width_ = static_cast<int>(pixels.size());
    Row& row = rows_.emplace_back();
    for (std::size_t start = 0, end = 0; start < pixels.size(); start = end) {
        const std::size_t limit = std::min(pixels.size(), start + UINT8_MAX);
        while (end < limit && pixels[end] == pixels[start]) ++end;
        row.pixels.push_back(pixels[start]);
        row.runLengths.push_back(static_cast<std::uint8_t>(end - start));
    }
    row.pixels.shrink_to_fit();
    row.runLengths.shrink_to_fit();
}

Bitmap RunLengthBitmap::crop(const Box& area) const {
    Bitmap part{static_cast<int>(area.size().x), static_cast<int>(area.size().y)};
    part.pixels.resize(static_cast<std::size_t>(part.width) * static_cast<std::size_t>(part.height));
    const auto left = static_cast<int>(area.min.x);
    auto next = part.pixels.begin();
    for (const Row& row :
         std::span{rows_}.subspan(static_cast<std::size_t>(area.min.y), static_cast<std::size_t>(part.height))) {
        int start = -left;
        for (std::size_t run = 0; start < part.width; ++run) {
            const int end = start + row.runLengths[run];
            if (end > 0) next = std::fill_n(next, std::min(end, part.width) - std::max(start, 0), row.pixels[run]);
            start = end;
        }
    }
    return part;
}

std::optional<RunLengthBitmap> readPng(const std::filesystem::path& file, Diagnostics& diagnostics) {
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
    std::vector<std::uint32_t> row(static_cast<std::size_t>(loaded->w));
    const OwnedSurface rowSurface{
        SDL_CreateRGBSurfaceWithFormatFrom(row.data(), loaded->w, 1, 32, 4 * loaded->w, SDL_PIXELFORMAT_ARGB8888),
        SDL_FreeSurface};
    SDL_SetSurfaceBlendMode(loaded.get(), SDL_BLENDMODE_NONE);
    RunLengthBitmap image;
    for (SDL_Rect source{0, 0, loaded->w, 1}; source.y < loaded->h; ++source.y) {
        // The blit skips colour-keyed pixels.
        std::ranges::fill(row, 0);
        if (SDL_BlitSurface(loaded.get(), &source, rowSurface.get(), nullptr) != 0)
            return refuse("this image is damaged or cut short");
        image.appendRow(row);
    }
    return image;
}

} // namespace ledgehound
