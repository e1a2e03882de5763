#include <ledgehound/io/fs/text.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <fstream>

namespace ledgehound {
namespace {

constexpr double maxParsedCoordinate = 1e6;

} // namespace

std::optional<std::string> readBytes(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string_view why) {
        diagnostics.error({file.string()}, fmt::format("cannot read this file: {}", why));
        return std::nullopt;
    };
    std::ifstream stream{file, std::ios::binary};
    std::string bytes;
    for (std::array<char, 65536> block{}; stream && bytes.size() <= limits::maxFileBytes;) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > limits::maxFileBytes)
        return refuse(fmt::format("it is over {} MiB", limits::maxFileBytes >> 20U));
    if (!stream.eof()) return refuse(std::generic_category().message(errno));
    return bytes;
}

std::optional<std::string> readText(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto bytes = readBytes(file, diagnostics);
    return bytes ? normalizeText(*bytes, file.string(), diagnostics) : std::nullopt;
}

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

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::optional<Vec2> parsePoint(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto x = parseNumber(text.substr(0, comma));
    const auto y = parseNumber(text.substr(comma + 1));
    if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > maxParsedCoordinate) return std::nullopt;
    return Vec2{*x, *y};
}

std::string lowercaseExtension(const std::filesystem::path& file) {
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

} // namespace ledgehound
