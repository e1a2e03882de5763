#pragma once

#include <ledgehound/nav/reach.hpp>

#include <memory>

namespace ledgehound {

struct TreePlans;

/// An enemy's definition, with what follows from it worked out once. It refers into the data that it was made from.
struct Kind {
    Kind(const EnemyDef& definition, const Data& data);

    const EnemyDef* def;
    Profile profile;
    Reaches reaches;
    /// The reaches that it fights with: its attacks, or its chase ability, or else its touch.
    ReachSet weapons = 0;
    /// The farthest that any of those reaches.
    double weaponRange = 0;
    /// The longest that one of its attacks takes from one wind-up to the next, with the life of its shots.
    double attackCycle = 0;
    AbilityId chaseAbility;
    /// Whether anything that it does depends on seeing the player.
    bool usesSight = false;
    /// Null unless it has a tree or phases.
    std::shared_ptr<const TreePlans> trees;

    StateId restState() const;
    StateId fightState() const;
    bool walks() const { return def->move.kind == Locomotion::Ground; }
    bool flies() const { return def->move.kind == Locomotion::Air; }
    bool crawls() const { return def->move.kind == Locomotion::Crawl; }
    bool still() const { return def->move.kind == Locomotion::Still; }
    /// Beyond this it knows nothing of the player.
    double senseRadius() const { return std::max(def->senses.lose(), def->senses.vision()); }
    bool pursues() const { return !def->brain.holdsPost && !still(); }
};

} // namespace ledgehound
