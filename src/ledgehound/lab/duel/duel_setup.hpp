#pragma once

#include <ledgehound/sim/content.hpp>

namespace ledgehound {

/// Each of these kinds is in the room and awake from the start. One that the room lacks is put near the player's start.
Content withEnemiesPresent(const Content& content, std::span<const ArchetypeId> kinds);

/// The room with no other enemies than these and the player's allies, and with a start near the nearest of them.
Content prepareDuelContent(const Content& content, std::span<const ArchetypeId> kinds);

/// Nothing if the bot soon gets from `from` to an enemy at `enemyFeet`, or can from nowhere. Otherwise a place from
/// which it does.
std::optional<Vec2> findStartNearEnemy(Vec2 from, Vec2 enemyFeet, const NavMesh& mesh);

} // namespace ledgehound
