#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/core/vec2.hpp>

#include <filesystem>
#include <optional>

/// Text as people save and type it.
namespace ledgehound {

/// Text that is pasted from a web page has these for spaces. A reader takes one for a blank only outside strings.
inline constexpr std::string_view noBreakSpace = "\u00a0";

/// UTF-8 with "\n" line ends and no byte-order mark, from UTF-8, or from UTF-16 with its mark, with any line ends.
/// Nothing for any other bytes.
std::optional<std::string> normalizeText(std::string_view bytes);
/// The same, with an error at the first byte of `file` that is not text.
std::optional<std::string> normalizeText(std::string_view bytes, const std::string& file, Diagnostics& diagnostics);

/// With U+FFFD for each byte that is not UTF-8, as those of a path need not be.
std::string toValidUtf8(std::string_view bytes);

/// The first byte and the continuation bytes after it. The text need not be valid UTF-8.
std::string_view firstUtf8Character(std::string_view text);

/// The longest prefix of at most `maxBytes` that does not cut a character in two.
std::string_view truncateUtf8(std::string_view text, std::size_t maxBytes);

/// Moves a position past `text`. A column counts characters, not bytes.
void advanceLineAndColumn(std::string_view text, int& line, int& column);

/// The code points of the text. Invalid bytes are skipped.
std::u32string decodeUtf8(std::string_view text);

std::optional<std::string> readBytes(const std::filesystem::path& file, Diagnostics& diagnostics);

/// A file's normalized text.
std::optional<std::string> readText(const std::filesystem::path& file, Diagnostics& diagnostics);

/// Normalized text that is edited in the bytes that it came from, which keep their encoding, mark and line ends.
class EditableText {
public:
    EditableText() = default;
    /// Nothing if the bytes are not text.
    static std::optional<EditableText> from(std::string_view bytes);

    const std::string& normalizedText() const { return normalized_; }
    /// The places are in `normalizedText()`. New lines end as their neighbour does.
    void replace(std::size_t begin, std::size_t end, std::string_view with);
    std::string bytes() const;

private:
    std::size_t toRawOffset(std::size_t normalizedOffset) const;

    const char* encoding_ = "UTF-8";
    /// In UTF-8, but otherwise as the file has it.
    std::string raw_;
    std::string normalized_;
};

/// With every `old` replaced.
std::string replaceAll(std::string_view text, std::string_view old, std::string_view with);

/// Without their line ends. A final line end starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);

/// Without the spaces and tabs at either end.
std::string_view trimmed(std::string_view text);

/// A finite number that is the whole of `text`, blanks aside.
std::optional<double> parseNumber(std::string_view text);

/// "X,Y", each within a million tiles.
std::optional<Vec2> parsePoint(std::string_view text);

/// In lower case, with its dot: ".toml".
std::string lowercaseExtension(const std::filesystem::path& file);

} // namespace ledgehound
