#pragma once

#include "support/test_world.hpp"

namespace ledgehound {

inline AbilityDef makeAbility(AbilityEffect effect, const std::function<void(AbilityParams&)>& change = {}) {
    AbilityDef def{.id = "move", .params = {.effect = effect, .triggerRange = {.radius = 9}, .cooldown = 60}};
    if (change) change(def.params);
    return def;
}

/// The hunter, with these abilities alone.
inline DataTweak hunterWithAbilities(const std::vector<AbilityDef>& abilities) {
    return tweakEnemy("hunter", [=](EnemyDef& def) { def.abilities = abilities; });
}

} // namespace ledgehound
