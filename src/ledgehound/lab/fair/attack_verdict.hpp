#pragma once

#include <ledgehound/lab/fair/opening_analysis.hpp>

namespace ledgehound {

/// Adds the entry of one source of harm, with its warnings and traps, from all the openings that it is part of.
void addAttackVerdict(FairnessResult& result, const FairnessStage& stage, const HarmSource& source,
                      std::span<const OpeningAnalysis> analyses, const FairnessOptions& options);

} // namespace ledgehound
