#include <ledgehound/editor/text_search.hpp>

#include <algorithm>
#include <cctype>

namespace ledgehound {

bool equalIgnoringCase(unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); }

bool matchesSearch(std::string_view text, std::string_view query) {
    while (!query.empty()) {
        const std::string_view word = query.substr(0, query.find(' '));
        if (!word.empty() && std::ranges::search(text, word, equalIgnoringCase).empty()) return false;
        query.remove_prefix(std::min(word.size() + 1, query.size()));
    }
    return true;
}

} // namespace ledgehound
