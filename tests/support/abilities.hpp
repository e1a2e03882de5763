#pragma once

#include "support/stage.hpp"

namespace ledgehound {

inline AbilityDef ability(Effect effect, const std::function<void(Technique&)>& change = {}) {
    AbilityDef def{.id = "move", .technique = {.effect = effect, .trigger = {.radius = 9}, .cooldown = 60}};
    if (change) change(def.technique);
    return def;
}

/// The hunter, with these abilities alone.
inline Tweak armedWith(const std::vector<AbilityDef>& abilities) {
    return tweak("hunter", [=](EnemyDef& def) { def.abilities = abilities; });
}

} // namespace ledgehound
