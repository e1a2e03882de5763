#pragma once

#include <ledgehound/lab/fair/fairness.hpp>
#include <ledgehound/lab/fair/sparring/sparring.hpp>

namespace ledgehound {

/// For each wind-up, size, speed and gap of the attack and of what comes with it: the smallest change with which it is
/// judged fair, if one within bounds does that.
std::vector<FairnessFix> findFairnessFixes(const FairnessStage& stage, const std::optional<RoomDef>& room,
                                           const HarmSource& source, std::span<const AttackOpening> openings,
                                           FairnessOptions options, LabJob& job);

} // namespace ledgehound
