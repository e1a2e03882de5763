#pragma once

#include <ledgehound/lab/duel/balance.hpp>

#include <span>
#include <string>
#include <vector>

/// The points of valid sweeps.
namespace ledgehound {

/// Every combination of their steps, rising, with the last sweep varying fastest. With no sweep there is one empty
/// point.
std::vector<std::vector<double>> enumerateSweepPoints(std::span<const ParameterSweep> sweeps);

Data applySweepValues(Data data, std::span<const ParameterSweep> sweeps, std::span<const double> values);

/// "hunter.health.hp=6, game.gravity=40".
std::string formatSweepValues(std::span<const ParameterSweep> sweeps, std::span<const double> values);

} // namespace ledgehound
