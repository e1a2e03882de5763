#pragma once

#include <ledgehound/ai/ai_context.hpp>

namespace ledgehound {

/// Those of its weapons that are ready, but cannot be used from where it stands.
AttackRangeMask findReadyAttacksOutOfPosition(const AiContext& ai);

/// Backs away or stands off, for one that waits its turn or has a `keep_away`. False if it is free to close in.
bool maintainDistance(const AiContext& ai);

} // namespace ledgehound
