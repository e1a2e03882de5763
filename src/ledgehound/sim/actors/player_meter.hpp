#pragma once

#include <ledgehound/sim/state.hpp>

namespace ledgehound {

class Content;
struct World;

/// 0 for a player that has no meter.
double readMeter(const State& state, const Content& content);

/// Keeps it between empty and full. Below 0, it spends.
void addToMeter(World& world, double amount);

/// Call once a tick.
void regenerateMeter(World& world);

} // namespace ledgehound
