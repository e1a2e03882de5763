#pragma once

#include <ledgehound/nav/ground/surface.hpp>
#include <ledgehound/sim/setup.hpp>

namespace ledgehound {

/// How far from the enemy's feet the player is put, however large an attack's range.
inline constexpr Vec2 maxFairnessSampleOffset{32, 12};
/// For an enemy's reactions, touch and trees, whose ranges are not known.
inline constexpr double usualAttackRadius = 8;

/// The room in which an enemy is judged.
struct FairnessStage {
    Content content;
    ArchetypeId enemy;
    /// It is the lab's own room: a wide flat floor between two walls.
    bool isPlainRoom = false;
    /// Those that the player can get to.
    std::vector<Surface> floors;

    /// The middle of the plain room's floor.
    Vec2 floorCentre() const { return {content.room().terrain.width / 2.0, 1}; }
    /// The plain room with a one-way platform from wall to wall.
    Content withLedgeAt(double y) const;
};

/// In a given room the enemy is there from the start, and crowds are left out.
FairnessStage makeFairnessStage(const Data& data, const std::optional<RoomDef>& room, const std::string& enemyId);

} // namespace ledgehound
