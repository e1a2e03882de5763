#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <bit>
#include <optional>

/// Text encodings and line endings.
namespace ledgehound {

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

/// Normalized text that is edited in the bytes that it came from, which keep their encoding, mark and line ends.
class EditableText {
public:
    EditableText() = default;
    /// Nothing if the bytes are not text.
    static std::optional<EditableText> from(std::string_view bytes);

    const std::string& normalizedText() const { return normalizedText_; }
    /// The places are in `normalizedText()`. New lines end as their neighbour does.
    void replace(std::size_t begin, std::size_t end, std::string_view with);
    std::string bytes() const;

private:
    std::size_t toRawOffset(std::size_t normalizedOffset) const;

    /// Nothing for UTF-8.
    std::optional<std::endian> utf16ByteOrder_;
    /// In UTF-8, but otherwise as the file has it.
    std::string unnormalizedText_;
    std::string normalizedText_;
};

} // namespace ledgehound
