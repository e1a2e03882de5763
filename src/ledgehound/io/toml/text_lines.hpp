#pragma once

#include <algorithm>
#include <string_view>

/// The line around a place in normalized text.
namespace ledgehound::editing {

inline std::size_t lineBegin(std::string_view text, std::size_t at) { return text.substr(0, at).rfind('\n') + 1; }

/// Before its "\n", if it has one.
inline std::size_t lineEnd(std::string_view text, std::size_t at) { return std::min(text.size(), text.find('\n', at)); }

inline std::string_view lineAt(std::string_view text, std::size_t at) {
    const std::size_t begin = lineBegin(text, at);
    return text.substr(begin, lineEnd(text, at) - begin);
}

inline std::string_view indentAt(std::string_view text, std::size_t at) {
    const std::string_view line = lineAt(text, at);
    return line.substr(0, line.find_first_not_of(" \t"));
}

/// Whether only blanks come before it on its line.
inline bool beginsLine(std::string_view text, std::size_t at) {
    return lineBegin(text, at) + indentAt(text, at).size() == at;
}

} // namespace ledgehound::editing
