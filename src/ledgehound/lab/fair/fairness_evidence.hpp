#pragma once

#include <ledgehound/lab/fair/place_analysis.hpp>

namespace ledgehound {

/// "1.20 tiles ahead, in a corner", or "at 12.5, 3.0" in a given room.
std::string describeSamplePlace(const FairnessSample& sample, const FairnessStage& stage);

/// The replays that show what was found at an attack's worst place.
std::vector<EvidenceReplay> recordWorstPlace(const PlaceAnalysis& place, const std::string& attackName);

EvidenceReplay recordMissedPlace(const PlaceAnalysis& place, const std::string& attackName);

} // namespace ledgehound
