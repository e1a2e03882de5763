#pragma once

#include <ledgehound/core/diagnostic.hpp>
#include <ledgehound/defs/actor/boss.hpp>
#include <ledgehound/defs/ids.hpp>
#include <ledgehound/defs/room/terrain.hpp>

#include <memory>
#include <optional>

namespace ledgehound {

/// An enemy that a room, or --spawn, puts somewhere.
struct EnemyPlacement {
    std::string name;
    std::string id;
    Vec2 at;
    Facing facing = Facing::Left;
    std::vector<Vec2> patrol;
    SourceLocation source;
    /// None, or two opposite corners.
    std::vector<Vec2> zone;
    double emergeTime = 0;
    std::vector<std::string> spawnsAfterDeathsOf;

    bool operator==(const EnemyPlacement&) const = default;
    /// It must have a zone.
    Box activationZoneBox() const { return Box::fromCorners(zone.front(), zone.back()); }
};

/// Many enemies of one kind, spread over the floors of an area. They have no placements, so no save remembers them.
struct CrowdDef {
    std::string id;
    int count = 100;
    /// Two opposite corners.
    Vec2 from;
    Vec2 to;
    SourceLocation source;

    /// Ignores the source location.
    bool operator==(const CrowdDef& other) const {
        return id == other.id && count == other.count && from == other.from && to == other.to;
    }
};

struct PropPlacement {
    /// The name of its file in props/.
    std::string id;
    /// The middle of its bottom edge.
    Vec2 at;
    /// The fixed end of its chain. The room's corner means none.
    Vec2 hangsFrom;
    SourceLocation source;

    /// Ignores the source location.
    bool operator==(const PropPlacement& other) const {
        return id == other.id && at == other.at && hangsFrom == other.hangsFrom;
    }
};

/// An item that floats in one place until it is collected. It is known by that place.
struct PickupPlacement {
    std::string item;
    Vec2 at;
    SourceLocation source;
    /// In coins. With one, the player must buy it.
    int price = 0;

    /// Ignores the source location.
    bool operator==(const PickupPlacement& other) const {
        return item == other.item && at == other.at && price == other.price;
    }
};

/// Words drawn in the room.
struct SignDef {
    std::string text;
    Vec2 at;

    bool operator==(const SignDef&) const = default;
};

inline constexpr std::size_t maxDoors = 64;

/// A wall that comes and goes: by a switch, by the clock, or by a command.
struct DoorDef {
    std::string name;
    /// The middle of its bottom edge.
    Vec2 at;
    Vec2 size{1, 3};
    bool open = false;
    std::vector<Vec2> switchPositions;
    double autoToggleSeconds = 0;
    std::vector<std::string> opensAfterDeathsOf;

    bool operator==(const DoorDef&) const = default;
    Box box() const { return Box::fromFeet(at, size); }
};

/// Which of a room's doors are closed.
struct DoorSet {
    std::uint64_t mask = 0;

    bool operator==(const DoorSet&) const = default;
    bool has(DoorId door) const { return (mask >> door.index() & 1U) != 0; }
    void set(DoorId door, bool closed) {
        const std::uint64_t bit = std::uint64_t{1} << door.index();
        mask = closed ? mask | bit : mask & ~bit;
    }
};

/// Where death puts the player back, once it has passed by.
struct CheckpointDef {
    Vec2 at;
    bool heals = true;
    SourceLocation source;

    bool operator==(const CheckpointDef&) const = default;
};

/// A doorway to another room.
struct ExitDef {
    std::string name;
    Vec2 at;
    std::string to;
    std::string arrivalExitName;
    /// Where `to` is written.
    SourceLocation source;

    bool operator==(const ExitDef&) const = default;
};

/// An imported level's own pictures.
struct Scenery;

/// How a room lies in the pixels of the level that it was imported from, where y increases downward.
struct LevelPixels {
    Vec2 tileSize;
    /// The room's bottom left corner.
    Vec2 origin;

    bool operator==(const LevelPixels&) const = default;
};

/// What a room's backdrop, light and ground look like.
enum class Biome : std::uint8_t { Dusk, Forest, Cavern, Ruins, Keep };
constexpr auto enumValueNames(Biome) { return names("dusk", "forest", "cavern", "ruins", "keep"); }

/// An arena names its boss by the actor's name or by its kind.
inline bool isArenaBoss(const ArenaDef& arena, const EnemyPlacement& actor) {
    return arena.boss == actor.name || arena.boss == actor.id;
}

struct RoomDef {
    std::string name;
    TerrainDef terrain;
    /// Without one, the player starts on a safe floor.
    std::optional<Vec2> playerStart;
    SourceLocation playerStartSourceLocation;
    std::vector<EnemyPlacement> actors;
    std::vector<SignDef> signs;
    std::vector<DoorDef> doors;
    std::vector<CheckpointDef> checkpoints;
    std::vector<ExitDef> exits;
    std::shared_ptr<const Scenery> scenery;
    std::vector<ArenaDef> arenas;
    /// 0 means no limit.
    int maxAttackers = 0;
    Biome biome = Biome::Dusk;
    std::vector<CrowdDef> crowds;
    /// Every brain runs, whatever `game.max_active` says.
    bool allEnemiesActive = false;
    std::vector<PropPlacement> props;
    std::vector<PickupPlacement> pickups;
    /// The player has these on entering, as if items had granted them.
    std::vector<std::string> grantedMoves;
    std::optional<LevelPixels> importedPixels;

    bool operator==(const RoomDef&) const = default;
    /// Drops what only an imported level has, and no room's file can hold.
    void forgetImportedLevel() {
        scenery.reset();
        importedPixels.reset();
    }
    /// A room that was not imported counts as having one pixel to a tile.
    LevelPixels pixels() const {
        return importedPixels.value_or(LevelPixels{{1, 1}, {0, static_cast<double>(terrain.height)}});
    }
    std::vector<Box> doorBoxes(DoorSet chosen) const {
        std::vector<Box> boxes;
        for (std::size_t index = 0; index < doors.size(); ++index)
            if (chosen.has(DoorId::at(index))) boxes.push_back(doors[index].box());
        return boxes;
    }
    DoorSet initiallyClosedDoors() const {
        DoorSet closed;
        for (std::size_t index = 0; index < doors.size(); ++index) closed.set(DoorId::at(index), !doors[index].open);
        return closed;
    }
};

} // namespace ledgehound
