#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

#include <utf8.h>

#include <algorithm>
#include <array>

namespace ledgehound {
namespace {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

struct DecodedText {
    /// Nothing for UTF-8.
    std::optional<std::endian> utf16ByteOrder;
    /// In UTF-8. Unless it is `fullyDecoded`, it ends where the bytes stop being text.
    std::string text;
    bool fullyDecoded = false;
};

DecodedText decodeUtf16(std::string_view bytes, std::endian order) {
    const std::size_t high = order == std::endian::little ? 1 : 0;
    const auto byteAt = [&](std::size_t index) { return unsigned{static_cast<unsigned char>(bytes[index])}; };
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>(byteAt(at + high) << 8U | byteAt(at + 1 - high));
    DecodedText decoded{order, {}, bytes.size() % 2 == 0};
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded.text));
    } catch (const utf8::exception&) {
        decoded.fullyDecoded = false;
    }
    return decoded;
}

std::string encodeUtf16(std::string_view text, std::endian order) {
    std::u16string units;
    utf8::utf8to16(text.begin(), text.end(), std::back_inserter(units));
    std::string bytes;
    for (const unsigned unit : units)
        for (const unsigned shift : order == std::endian::little ? std::array{0U, 8U} : std::array{8U, 0U})
            bytes += static_cast<char>(unit >> shift);
    return bytes;
}

std::string_view validUtf8Prefix(std::string_view bytes) {
    return {bytes.begin(), utf8::find_invalid(bytes.begin(), bytes.end())};
}

DecodedText decodeText(std::string_view bytes) {
    const std::string_view valid = validUtf8Prefix(bytes);
    DecodedText decoded = bytes.starts_with("\xff\xfe") ? decodeUtf16(bytes, std::endian::little)
                          : bytes.starts_with("\xfe\xff")
                              ? decodeUtf16(bytes, std::endian::big)
                              : DecodedText{{}, std::string{valid}, valid.size() == bytes.size()};
    if (const std::size_t zero = decoded.text.find('\0'); zero != std::string::npos) {
        decoded.text.resize(zero);
        decoded.fullyDecoded = false;
    }
    return decoded;
}

std::string normalizeLineEndsAndMarks(std::string_view text) {
    constexpr char dosEndOfFile = '\x1a';
    while (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    if (text.ends_with(dosEndOfFile)) text.remove_suffix(1);
    return replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
}

/// utfcpp's iterators throw on invalid bytes, which a path may have. This test accepts any byte.
bool isUtf8Continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

/// The line ending of the line before `place`, or else of the first line.
std::string_view detectLineEnding(std::string_view text, std::size_t place) {
    std::size_t at = text.substr(0, place).find_last_of("\r\n");
    if (at == std::string_view::npos) at = text.find_first_of("\r\n");
    if (at == std::string_view::npos) return "\n";
    if (at > 0 && text.substr(at - 1, 2) == "\r\n") --at;
    return text.substr(at, text.substr(at, 2) == "\r\n" ? 2 : 1);
}

} // namespace

std::optional<std::string> normalizeText(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    const DecodedText decoded = decodeText(bytes);
    std::string text = normalizeLineEndsAndMarks(decoded.text);
    if (decoded.fullyDecoded) return text;
    SourceLocation end{file, 1, 1};
    advanceLineAndColumn(text, end.line, end.column);
    diagnostics.error(end, "this is not UTF-8 text; save the file as UTF-8");
    return std::nullopt;
}

std::optional<std::string> normalizeText(std::string_view bytes) {
    Diagnostics ignored;
    return normalizeText(bytes, {}, ignored);
}

std::string toValidUtf8(std::string_view bytes) {
    std::string text;
    while (true) {
        const std::string_view valid = validUtf8Prefix(bytes);
        text += valid;
        if (valid.size() == bytes.size()) return text;
        text += "\uFFFD";
        bytes.remove_prefix(valid.size() + 1);
    }
}

std::string_view firstUtf8Character(std::string_view text) {
    if (text.empty()) return text;
    return {text.begin(), std::find_if_not(text.begin() + 1, text.end(), isUtf8Continuation)};
}

std::string_view truncateUtf8(std::string_view text, std::size_t maxBytes) {
    while (maxBytes > 0 && maxBytes < text.size() && isUtf8Continuation(text[maxBytes])) --maxBytes;
    return text.substr(0, maxBytes);
}

void advanceLineAndColumn(std::string_view text, int& line, int& column) {
    for (const char byte : text) {
        if (byte == '\n') {
            ++line;
            column = 1;
        } else if (!isUtf8Continuation(byte)) {
            ++column;
        }
    }
}

std::u32string decodeUtf8(std::string_view text) {
    std::u32string codePoints;
    while (!text.empty()) {
        const std::string_view valid = validUtf8Prefix(text);
        utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(codePoints));
        text.remove_prefix(std::min(valid.size() + 1, text.size()));
    }
    return codePoints;
}

std::optional<EditableText> EditableText::from(std::string_view bytes) {
    DecodedText decoded = decodeText(bytes);
    if (!decoded.fullyDecoded) return std::nullopt;
    EditableText text;
    text.utf16ByteOrder_ = decoded.utf16ByteOrder;
    text.normalizedText_ = normalizeLineEndsAndMarks(decoded.text);
    text.unnormalizedText_ = std::move(decoded.text);
    return text;
}

std::size_t EditableText::toRawOffset(std::size_t normalizedOffset) const {
    std::string_view rest = unnormalizedText_;
    while (rest.starts_with(byteOrderMark)) rest.remove_prefix(byteOrderMark.size());
    for (; normalizedOffset > 0; --normalizedOffset) rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    return unnormalizedText_.size() - rest.size();
}

void EditableText::replace(std::size_t begin, std::size_t end, std::string_view with) {
    const std::size_t first = toRawOffset(begin);
    unnormalizedText_.replace(first, toRawOffset(end) - first,
                              replaceAll(toValidUtf8(with), "\n", detectLineEnding(unnormalizedText_, first)));
    normalizedText_ = normalizeLineEndsAndMarks(unnormalizedText_);
}

std::string EditableText::bytes() const {
    return utf16ByteOrder_ ? encodeUtf16(toValidUtf8(unnormalizedText_), *utf16ByteOrder_) : unnormalizedText_;
}

} // namespace ledgehound
