#pragma once

#include <ledgehound/combat/movesets.hpp>
#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/physics/body.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <optional>

/// Whether terrain would stop an attack. The selector and the route planner both ask here, so they agree.
namespace ledgehound {

/// An attack that is about to begin, at a target that stands still.
struct AttackObstructionQuery {
    Movesets movesets;
    MovesetId moveset;
    AbilityId ability;
    Body attacker;
    Facing facing = Facing::Right;
    /// The attacker needs ground under a charge or a lunge.
    bool walks = true;
    Box target;

    const AbilityDef& definition() const { return movesets[moveset].abilities[ability.index()]; }
};

/// Whether a wall, a roof or a gap would keep it from its target. One that would miss in the open too is not blocked.
bool isAttackBlocked(const AttackObstructionQuery& path, const Terrain& terrain);

/// The multiplier on `arc_height` with which a shot gets through: 1 if that does, and else a lower or a higher one.
std::optional<double> findClearArcHeightScale(const AttackObstructionQuery& path, const Terrain& terrain);

} // namespace ledgehound
