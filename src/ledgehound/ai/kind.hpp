#pragma once

#include <ledgehound/nav/reach.hpp>

namespace ledgehound {

/// An enemy's definition, with what follows from it worked out once. It refers into the data that it was made from.
struct Kind {
    Kind(const EnemyDef& definition, const Data& data);

    const EnemyDef* def;
    Profile profile;
    Reaches reaches;
    /// The reaches that it fights with: its attacks, or its chase ability, or else its touch.
    ReachSet weapons = 0;
    AbilityId chaseAbility;
    /// Whether anything that it does depends on seeing the player.
    bool usesSight = false;

    StateId restState() const;
    StateId fightState() const;
    bool pursues() const { return !def->brain.holdsPost && def->move.kind != Locomotion::Still; }
};

} // namespace ledgehound
