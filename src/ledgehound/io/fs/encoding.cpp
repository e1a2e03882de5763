#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

#include <iconv.h>
#include <utf8.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <system_error>

namespace ledgehound {
namespace {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
constexpr const char* utf8Encoding = "UTF-8";

/// Converts up to the first byte that is not valid, and drops what it has converted from `bytes`.
std::string convertValidPrefix(std::string_view& bytes, const char* encoding, const char* newEncoding) {
    iconv_t converter = iconv_open(newEncoding, encoding);
    if (std::bit_cast<std::intptr_t>(converter) == -1) throw std::system_error{errno, std::generic_category(), "iconv"};
    // Between UTF-8 and UTF-16, no character more than doubles.
    std::string text(bytes.size() * 2, '\0');
    // iconv only reads through it.
    char* from = const_cast<char*>(bytes.data());
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t spare = text.size();
    if (unread > 0) iconv(converter, &from, &unread, &to, &spare);
    iconv_close(converter);
    bytes.remove_prefix(bytes.size() - unread);
    text.resize(text.size() - spare);
    return text;
}

struct DecodedText {
    const char* encoding = utf8Encoding;
    /// In UTF-8. Unless it is `fullyDecoded`, it ends where the bytes stop being text.
    std::string text;
    bool fullyDecoded = false;
};

DecodedText decodeText(std::string_view bytes) {
    const char* const encoding = bytes.starts_with("\xff\xfe")   ? "UTF-16LE"
                                 : bytes.starts_with("\xfe\xff") ? "UTF-16BE"
                                                                 : utf8Encoding;
    std::string text = convertValidPrefix(bytes, encoding, utf8Encoding);
    const std::size_t zero = text.find('\0');
    text.resize(std::min(zero, text.size()));
    return {encoding, std::move(text), bytes.empty() && zero == std::string::npos};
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
    std::string text = convertValidPrefix(bytes, utf8Encoding, utf8Encoding);
    while (!bytes.empty()) {
        bytes.remove_prefix(1);
        text += "\uFFFD" + convertValidPrefix(bytes, utf8Encoding, utf8Encoding);
    }
    return text;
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
    for (auto at = text.begin(); at != text.end();) {
        const auto invalid = utf8::find_invalid(at, text.end());
        utf8::utf8to32(at, invalid, std::back_inserter(codePoints));
        at = invalid == text.end() ? invalid : invalid + 1;
    }
    return codePoints;
}

std::optional<EditableText> EditableText::from(std::string_view bytes) {
    DecodedText decoded = decodeText(bytes);
    if (!decoded.fullyDecoded) return std::nullopt;
    EditableText text;
    text.encoding_ = decoded.encoding;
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
    std::string_view text = unnormalizedText_;
    return convertValidPrefix(text, utf8Encoding, encoding_);
}

} // namespace ledgehound
