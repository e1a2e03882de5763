#pragma once

#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/nav/route.hpp>

namespace ledgehound {

/// A picture of the room with an enemy's surfaces and links, and a legend. `route` is drawn too, unless it is null.
std::string navMeshToSvg(const RoomDef& room, std::string_view enemy, const NavMesh& mesh,
                         const Route* route = nullptr);

} // namespace ledgehound
