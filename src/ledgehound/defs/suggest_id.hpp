#pragma once

#include <ledgehound/core/diagnostic.hpp>

namespace ledgehound {

/// `didYouMean`, among the ids of these abilities, trees, phases or items.
template <class Defs> std::string suggestSimilarId(std::string_view word, const Defs& defs) {
    std::vector<std::string_view> ids;
    for (const auto& def : defs) ids.emplace_back(def.id);
    return didYouMean(word, ids);
}

} // namespace ledgehound
