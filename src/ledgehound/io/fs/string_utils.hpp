#pragma once

#include <ledgehound/core/vec2.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ledgehound {

/// Text that is pasted from a web page has these for spaces. A reader takes one for a blank only outside strings.
inline constexpr std::string_view noBreakSpace = "\u00a0";

/// With every `old` replaced.
std::string replaceAll(std::string_view text, std::string_view old, std::string_view with);

/// Without their line ends. A final line end starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);

/// Without the spaces and tabs at either end.
std::string_view trimBlanks(std::string_view text);

/// A finite number that is the whole of `text`, blanks aside.
std::optional<double> parseNumber(std::string_view text);

/// "X,Y", each within a million tiles.
std::optional<Vec2> parsePoint(std::string_view text);

} // namespace ledgehound
