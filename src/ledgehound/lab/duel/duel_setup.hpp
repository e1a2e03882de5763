#pragma once

#include <ledgehound/lab/duel/duel.hpp>

namespace ledgehound {

/// The room with that enemy alone in it, awake, and with the player a short walk from it.
Content prepareDuelContent(const Content& content, ArchetypeId kind);

} // namespace ledgehound
