#pragma once

#include <ledgehound/core/diagnostic.hpp>

#include <map>

namespace ledgehound {

/// Where each value and table was last written, by its path: "hunter.ability.bite.windup", "hunter.move", "hunter".
/// An inherited value has its place in the file that it came from, and a value left at its default has none.
using SourceMap = std::map<std::string, SourceLocation, std::less<>>;

/// The value's place, or else that of the nearest table around it.
inline SourceLocation findSourceLocation(const SourceMap& origins, std::string_view path) {
    for (;; path = path.substr(0, path.rfind('.'))) {
        if (const auto found = origins.find(path); found != origins.end()) return found->second;
        if (path.find('.') == std::string_view::npos) return {std::string{path}};
    }
}

} // namespace ledgehound
