#pragma once

#include <ledgehound/core/function_ref.hpp>
#include <ledgehound/host/host_units.hpp>

#include <span>

namespace ledgehound::host {

/// By TargetId.
using TargetStates = std::vector<TargetState>;

TargetStates readTargets(std::span<const lh_target> targets, const HostUnits& units);

/// Turns a host's frames into ticks. The simulation runs up to one tick ahead of the host, so that a pose between its
/// last two ticks is for the host's present moment, with no delay.
class FixedTimestep {
public:
    /// Calls `runTick` for each tick that is due, with the targets as they were at its end.
    void advance(double seconds, TargetStates targets, FunctionRef<void(const TargetStates&)> runTick);
    /// How far the host's present is through the last tick, from 0 to 1.
    double blend() const { return 1 - ticksAhead_; }

private:
    double ticksAhead_ = 0;
    TargetStates lastTargets_;
};

} // namespace ledgehound::host
