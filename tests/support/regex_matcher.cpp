#include "support/regex_matcher.hpp"

#include <regex>

namespace ledgehound {

bool searchRegex(const std::string& text, const std::string& pattern) {
    return std::regex_search(text, std::regex{pattern});
}

} // namespace ledgehound
