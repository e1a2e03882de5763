#pragma once

#include <ledgehound/ai/ai_context.hpp>

namespace ledgehound {

/// The attacks that are ready, but cannot be used from where it stands.
AttackRangeMask findReadyAttacksOutOfPosition(const AiContext& ai);

/// Retreats or holds position, if it waits for an attack token or has a `keep_away`. False if it may approach.
bool tryKeepDistanceFromTarget(const AiContext& ai);

} // namespace ledgehound
