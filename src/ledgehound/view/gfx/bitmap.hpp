#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/color.hpp>
#include <ledgehound/core/diagnostic.hpp>

#include <filesystem>
#include <optional>
#include <vector>

namespace ledgehound {

struct Bitmap {
    static constexpr int maxSide = 16384;

    int width = 0;
    int height = 0;
    /// Row by row from the top, not premultiplied.
    std::vector<Color> pixels;

    /// `area` is in whole pixels with y downward, and must lie within.
    Bitmap crop(const Box& area) const;
};

/// A file that claims to be huge is refused before it is unpacked.
std::optional<Bitmap> readPng(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
