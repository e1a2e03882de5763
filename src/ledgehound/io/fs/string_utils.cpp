#include <ledgehound/core/text/parse_double.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

constexpr double maxParsedCoordinate = 1e6;

} // namespace

std::string replaceAll(std::string_view text, std::string_view old, std::string_view with) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos; text.remove_prefix(at + old.size()))
        result.append(text.substr(0, at)).append(with);
    return result.append(text);
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

std::string_view trimBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimBlanks(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::optional<double> number = takeLeadingDouble(text);
    return text.empty() ? number : std::nullopt;
}

std::optional<Vec2> parsePoint(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto x = parseNumber(text.substr(0, comma));
    const auto y = parseNumber(text.substr(comma + 1));
    if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > maxParsedCoordinate) return std::nullopt;
    return Vec2{*x, *y};
}

} // namespace ledgehound
