#include <ledgehound/overlay/tunables.hpp>

#include <cctype>

namespace ledgehound {
namespace {

bool sameLetter(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

} // namespace

bool matches(std::string_view text, std::string_view query) {
    while (!query.empty()) {
        const std::string_view word = query.substr(0, query.find(' '));
        if (!word.empty() && std::ranges::search(text, word, sameLetter).empty()) return false;
        query.remove_prefix(std::min(word.size() + 1, query.size()));
    }
    return true;
}

} // namespace ledgehound
