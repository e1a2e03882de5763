#include <ledgehound/io/export/markup.hpp>
#include <ledgehound/io/fs/encoding.hpp>

#include <algorithm>

namespace ledgehound {

std::string toPrintableLine(std::string_view text) {
    std::string spaced{text};
    std::ranges::replace_if(
        spaced, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    const std::string clean = toValidUtf8(spaced);
    std::string out;
    for (std::string_view rest = clean; !rest.empty();) {
        const std::string_view letter = firstUtf8Character(rest);
        const bool control = letter >= "\u0080" && letter <= "\u009F";
        out += control || letter == "\xEF\xBF\xBE" || letter == "\xEF\xBF\xBF" ? "\uFFFD" : letter;
        rest.remove_prefix(letter.size());
    }
    return out;
}

std::string escapeMarkup(std::string_view text) {
    std::string out;
    for (const char letter : toPrintableLine(text)) {
        if (std::string_view{"<>&\"'"}.find(letter) != std::string_view::npos)
            out += fmt::format("&#{};", static_cast<int>(letter));
        else
            out += letter;
    }
    return out;
}

} // namespace ledgehound
