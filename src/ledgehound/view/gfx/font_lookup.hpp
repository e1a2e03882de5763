#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

/// Fonts come from fontconfig, or on Windows from the folder fonts/ beside the program.
namespace ledgehound {

enum class FontWeight : std::uint8_t { Regular, SemiBold };

/// Inter, or else the most similar font. There is none only on a machine with no scalable font.
std::optional<std::filesystem::path> findInterfaceFont(FontWeight weight);
/// The font that has the most of these characters.
std::optional<std::filesystem::path> findFontWith(std::u32string_view characters);

} // namespace ledgehound
