#pragma once

#include <ledgehound/lab/duel.hpp>

namespace ledgehound {

/// The room with that enemy alone in it, awake, and with the player a short walk from it.
Content stageDuel(const Content& content, KindId kind);

} // namespace ledgehound
