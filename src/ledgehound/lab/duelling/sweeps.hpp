#pragma once

#include <ledgehound/lab/balance.hpp>

#include <span>
#include <string>
#include <vector>

/// The points of sweeps that have no fault.
namespace ledgehound {

/// Every combination of their steps, rising, the last sweep's fastest. With no sweep it is one point of no values.
std::vector<std::vector<double>> pointsOf(std::span<const Sweep> sweeps);

Data dataAt(Data data, std::span<const Sweep> sweeps, std::span<const double> values);

/// "hunter.health.hp=6, game.gravity=40".
std::string settingsAt(std::span<const Sweep> sweeps, std::span<const double> values);

} // namespace ledgehound
