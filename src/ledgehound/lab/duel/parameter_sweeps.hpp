#pragma once

#include <ledgehound/lab/duel/balance.hpp>

#include <span>
#include <string>
#include <vector>

/// The points of sweeps that have no fault.
namespace ledgehound {

/// Every combination of their steps, rising, the last sweep's fastest. With no sweep it is one point of no values.
std::vector<std::vector<double>> enumerateSweepPoints(std::span<const ParameterSweep> sweeps);

Data applySweepValues(Data data, std::span<const ParameterSweep> sweeps, std::span<const double> values);

/// "hunter.health.hp=6, game.gravity=40".
std::string formatSweepValues(std::span<const ParameterSweep> sweeps, std::span<const double> values);

} // namespace ledgehound
