#pragma once

#include <ledgehound/combat/damage.hpp>
#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// The actor itself, or for a prop whoever set it moving, if anyone.
ActorId findCreditedActor(const State& state, ActorId actor);

/// Gives a prop the speed of a hit that has reached it, and remembers who did that.
void knockProp(World& world, Prop& prop, const Hit& hit);

/// Cuts each chain in `area` that `hits` is true of, in the name of `source`.
void cutPropChains(World& world, const Box& area, ActorId source, FunctionRef<bool(const Box&)> hits);

/// Fast props strike the characters in their way, and those with contact damage hurt whoever touches them.
void resolvePropStrikes(World& world);

} // namespace ledgehound
