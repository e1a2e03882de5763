#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/defs/ids.hpp>
#include <ledgehound/defs/terrain.hpp>

#include <optional>

namespace ledgehound {

/// An enemy that a room, or --spawn, puts somewhere.
struct Placement {
    std::string name;
    std::string id;
    Vec2 at;
    Facing facing = Facing::Left;
    std::vector<Vec2> patrol;
    Source source;

    bool operator==(const Placement&) const = default;
};

/// Words drawn in the room.
struct Sign {
    std::string text;
    Vec2 at;

    bool operator==(const Sign&) const = default;
};

struct RoomDef {
    std::string name;
    TerrainDef terrain;
    /// Without one, the player starts on a safe floor.
    std::optional<Vec2> playerStart;
    Source playerSource;
    std::vector<Placement> actors;
    std::vector<Sign> signs;

    bool operator==(const RoomDef&) const = default;
};

} // namespace ledgehound
