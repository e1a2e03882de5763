#pragma once

#include <ledgehound/core/color.hpp>
#include <ledgehound/io/import/json_node.hpp>

#include <map>
#include <optional>

namespace ledgehound::levels {

/// The image files that a level uses.
class LevelImageFiles {
public:
    /// The index of the file that `name` names. Refuses a pipe or a device.
    std::size_t add(const JsonNode& name);
    const std::vector<std::string>& paths() const { return paths_; }
    /// In pixels, from the header of a PNG, JPEG, GIF or BMP file.
    std::optional<Vec2> sizeInPixels(std::size_t image) const { return sizesInPixels_[image]; }

private:
    std::map<std::string, std::size_t> indicesByPath_;
    std::vector<std::string> paths_;
    std::vector<std::optional<Vec2>> sizesInPixels_;
};

/// From "#RRGGBB" or "#AARRGGBB", with or without the "#". Nothing if the value is missing or empty.
std::optional<Color> parseHexColor(const JsonNode& value);

/// White, with this opacity from 0 to 1.
Color whiteWithOpacity(double opacity);
Color multiplyColors(Color a, Color b);

} // namespace ledgehound::levels
