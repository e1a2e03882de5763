#include <ledgehound/io/text.hpp>

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <charconv>
#include <fstream>

namespace ledgehound {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t largestFile = std::size_t{256} << 20U;
constexpr double farthestPoint = 1e6;

std::optional<std::string> toUtf8(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (std::bit_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    // No character grows more than threefold.
    std::string text(bytes.size() * 3, '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t spare = text.size();
    iconv(converter, &from, &unread, &to, &spare);
    iconv_close(converter);
    if (unread > 0) return std::nullopt;
    text.resize(text.size() - spare);
    return text;
}

/// Our formats all begin with an ASCII character, so a zero byte beside it gives away UTF-16 that has no mark.
const char* encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == '\0')) return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with('\0')) return "UTF-16BE";
    return "UTF-8";
}

std::string replaced(std::string_view text, std::string_view old, char with) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos; text.remove_prefix(at + old.size()))
        result.append(text.substr(0, at)).push_back(with);
    return result.append(text);
}

} // namespace

std::optional<std::string> cleanText(std::string_view bytes) {
    auto decoded = toUtf8(std::string{bytes}, encodingOf(bytes));
    if (!decoded) decoded = toUtf8(std::string{bytes}, "WINDOWS-1252");
    if (!decoded || decoded->find('\0') != std::string::npos) return std::nullopt;

    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    constexpr std::string_view noBreakSpace = "\u00a0";
    constexpr char dosEndOfFile = '\x1a';
    std::string_view text = *decoded;
    while (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    if (text.ends_with(dosEndOfFile)) text.remove_suffix(1);
    return replaced(replaced(replaced(text, "\r\n", '\n'), "\r", '\n'), noBreakSpace, ' ');
}

std::optional<std::string> readText(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto refuse = [&](std::string_view why) {
        diagnostics.error({file.string()}, fmt::format("cannot read this file: {}", why));
        return std::nullopt;
    };
    std::ifstream stream{file, std::ios::binary};
    std::string bytes;
    for (std::array<char, 65536> block{}; stream && bytes.size() <= largestFile;) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > largestFile) return refuse(fmt::format("it is over {} MiB", largestFile >> 20U));
    if (!stream.eof()) return refuse(std::generic_category().message(errno));
    if (auto text = cleanText(bytes)) return text;
    return refuse("it is not text");
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

std::string_view firstCharacter(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U) ++size;
    return text.substr(0, size);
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
    if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > farthestPoint) return std::nullopt;
    return Vec2{*x, *y};
}

std::string extensionOf(const std::filesystem::path& file) {
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

} // namespace ledgehound
