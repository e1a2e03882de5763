#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Call as the content changes, while the actors still have their old kinds. A running ability or a shot whose moveset
/// has changed keeps the old one, which is retired. Variables, parts and modifiers follow their ids.
void migrateMovesets(World& world, const Content& before);

/// Forgets the retired movesets once nothing runs from any of them.
void dropUnusedMovesets(World& world);

} // namespace ledgehound
