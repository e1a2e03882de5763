#pragma once

#include <ledgehound/sim/command.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// The player is then absent until the host places it.
void givePlayerToHost(World& world);
void setHostTarget(World& world, const SetTarget& command);

/// Puts each target where the host last said. A button takes the player from the host, so that a designer can take
/// over from a host's replay.
void placeHostTargets(World& world, Buttons held);

inline bool isHostTarget(const State& state, ActorId actor) {
    return actor == playerId ? state.host.controlsPlayer : isExtraTargetId(actor);
}

/// Adds what only the host knows.
inline Target withHostFlags(Target target, const HostState& host) {
    const EnumSet<TargetFlag> flags = host.targets[toTargetId(target.id).index()].flags;
    target.attacking = flags.has(TargetFlag::Attacking);
    target.dashing = flags.has(TargetFlag::Dashing);
    return target;
}

/// Takes the place of applying a hit.
HitResult reportHitToHost(World& world, Actor& target, const Hit& hit);

} // namespace ledgehound
