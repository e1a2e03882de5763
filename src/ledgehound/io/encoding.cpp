#include <ledgehound/io/text.hpp>

#include <fmt/format.h>
#include <iconv.h>

#include <bit>

namespace ledgehound {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
constexpr std::string_view noBreakSpace = "\u00a0";

std::optional<std::string> recoded(std::string bytes, const char* encoding, const char* newEncoding) {
    iconv_t converter = iconv_open(newEncoding, encoding);
    if (std::bit_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    // No character grows more than fourfold.
    std::string text(bytes.size() * 4, '\0');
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

struct Decoded {
    std::string text;
    const char* encoding = nullptr;
};

std::optional<Decoded> decode(std::string_view bytes) {
    for (const char* const encoding : {encodingOf(bytes), "WINDOWS-1252"})
        if (auto text = recoded(std::string{bytes}, encoding, "UTF-8")) {
            if (text->find('\0') != std::string::npos) break;
            return Decoded{std::move(*text), encoding};
        }
    return std::nullopt;
}

std::string cleaned(std::string_view text) {
    constexpr char dosEndOfFile = '\x1a';
    while (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
    if (text.ends_with(dosEndOfFile)) text.remove_suffix(1);
    return replaced(replaced(replaced(text, "\r\n", '\n'), "\r", '\n'), noBreakSpace, ' ');
}

/// That of the line before `place`, or else of the first line.
std::string_view lineEndNear(std::string_view text, std::size_t place) {
    std::size_t at = text.substr(0, place).find_last_of("\r\n");
    if (at == std::string_view::npos) at = text.find_first_of("\r\n");
    if (at == std::string_view::npos) return "\n";
    if (at > 0 && text.substr(at - 1, 2) == "\r\n") --at;
    return text.substr(at, text.substr(at, 2) == "\r\n" ? 2 : 1);
}

std::string escaped(std::string_view character) {
    std::string escape = "\\U";
    for (const char byte : recoded(std::string{character}, "UTF-8", "UTF-32BE").value_or(""))
        escape += fmt::format("{:02X}", static_cast<unsigned char>(byte));
    return escape;
}

} // namespace

std::optional<std::string> cleanText(std::string_view bytes) {
    const auto decoded = decode(bytes);
    if (!decoded) return std::nullopt;
    return cleaned(decoded->text);
}

std::optional<EditedText> EditedText::from(std::string_view bytes) {
    auto decoded = decode(bytes);
    if (!decoded) return std::nullopt;
    EditedText text;
    text.encoding_ = decoded->encoding;
    text.clean_ = cleaned(decoded->text);
    text.written_ = std::move(decoded->text);
    return text;
}

std::size_t EditedText::writtenPlace(std::size_t cleanPlace) const {
    std::string_view rest = written_;
    while (rest.starts_with(byteOrderMark)) rest.remove_prefix(byteOrderMark.size());
    for (; cleanPlace > 0; --cleanPlace)
        rest.remove_prefix(rest.starts_with("\r\n") || rest.starts_with(noBreakSpace) ? 2 : 1);
    return written_.size() - rest.size();
}

void EditedText::replace(std::size_t begin, std::size_t end, std::string_view with) {
    const std::size_t first = writtenPlace(begin);
    std::string spelt;
    while (!with.empty()) {
        const std::string character{firstCharacter(with)};
        with.remove_prefix(character.size());
        if (character == "\n")
            spelt += lineEndNear(written_, first);
        else
            spelt += character.size() == 1 || recoded(character, "UTF-8", encoding_) ? character : escaped(character);
    }
    written_.replace(first, writtenPlace(end) - first, spelt);
    clean_ = cleaned(written_);
}

std::string EditedText::bytes() const { return recoded(written_, "UTF-8", encoding_).value_or(written_); }

} // namespace ledgehound
