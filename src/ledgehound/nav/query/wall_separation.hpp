#pragma once

#include <ledgehound/defs/room/terrain.hpp>

namespace ledgehound {

/// Whether solid tiles alone shut one point off from the other, teleports allowed for. If so, no body gets across.
bool areSeparatedByWalls(const TerrainDef& terrain, Vec2 from, Vec2 to);

} // namespace ledgehound
