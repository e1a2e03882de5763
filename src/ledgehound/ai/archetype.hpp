#pragma once

#include <ledgehound/combat/target.hpp>
#include <ledgehound/defs/ability/moveset.hpp>
#include <ledgehound/events/event.hpp>
#include <ledgehound/nav/agent/attack_ranges.hpp>

#include <memory>

namespace ledgehound {

struct CompiledTreeSet;

/// An enemy's definition, with what follows from it worked out once. It refers into the data that it was made from.
struct Archetype {
    Archetype(const EnemyDef& definition, const Data& data);

    const EnemyDef* def;
    std::shared_ptr<const Moveset> moveset;
    AgentParams profile;
    AttackRanges attackRanges;
    /// The ranges that it fights at: those of its attacks, or else its chase ability, or else its contact damage.
    AttackRangeMask attackRangeMask = 0;
    /// The longest of those ranges.
    double maxAttackRange = 0;
    /// The longest that one of its attacks takes from one wind-up to the next, with the life of its shots.
    double maxAttackCycleSeconds = 0;
    AbilityId chaseAbility;
    /// Whether anything that it does depends on seeing its target.
    bool usesSight = false;
    TeamId team;
    /// The teams that it starts fights with; none means every other.
    std::vector<TeamId> huntedTeams;
    /// How far each TargetRule looks. It is 0 for a rule that it does not use.
    std::array<double, enumNames<TargetRule>.size()> targetSearchRadii{};
    bool hasBodyMotion = false;
    /// Or a reaction to a touch.
    bool hasContactDamage = false;
    /// It is more than plain abilities that are used on the player.
    bool usesBlocks = false;
    /// Null unless it has a tree or phases.
    std::shared_ptr<const CompiledTreeSet> trees;

    AiStateId restState() const;
    AiStateId engagedState() const;
    bool walks() const { return def->move.kind == LocomotionKind::Ground; }
    bool flies() const { return def->move.kind == LocomotionKind::Air; }
    bool crawls() const { return def->move.kind == LocomotionKind::Crawl; }
    bool isStationary() const { return def->move.kind == LocomotionKind::Still; }
    /// Beyond this it knows nothing of its target.
    double senseRadius() const {
        return std::max(def->senses.effectiveLoseRadius(), def->senses.effectiveVisionRadius());
    }
    bool canPursue() const { return !def->brain.holdsPost && !isStationary() && !hasBodyMotion; }
};

} // namespace ledgehound
