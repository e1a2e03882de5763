#pragma once

#include <ledgehound/lab/fair/fairness.hpp>

namespace ledgehound {

inline std::vector<std::string_view> listDodgeKindNames(DodgeKindSet dodgeKinds) {
    std::vector<std::string_view> moves;
    for (std::size_t index = 0; index < enumNames<DodgeKind>.size(); ++index)
        if (dodgeKinds.has(static_cast<DodgeKind>(index))) moves.push_back(enumNames<DodgeKind>[index]);
    return moves;
}

} // namespace ledgehound
