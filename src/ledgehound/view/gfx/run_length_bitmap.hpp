#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/view/gfx/bitmap.hpp>

#include <filesystem>
#include <optional>
#include <span>

namespace ledgehound {

/// An image that stores each run of equal pixels once. A sprite sheet takes about a fifth of its size as a Bitmap.
class RunLengthBitmap {
public:
    int width() const { return width_; }
    int height() const { return static_cast<int>(rows_.size()); }

    /// Adds a row at the bottom. All rows must be equally long.
    void appendRow(std::span<const std::uint32_t> pixels);
    /// `area` is in whole pixels with y downward, and must be inside the image.
    Bitmap crop(const Box& area) const;

private:
    struct Row {
        std::vector<std::uint32_t> pixels;
        std::vector<std::uint8_t> runLengths;
    };

    int width_ = 0;
    std::vector<Row> rows_;
};

/// Rejects a file whose header gives a huge size, before decoding it.
std::optional<RunLengthBitmap> readPng(const std::filesystem::path& file, Diagnostics& diagnostics);

} // namespace ledgehound
