#pragma once

#include <ledgehound/nav/query/safe_place.hpp>
#include <ledgehound/sim/world.hpp>

/// What other systems may do to the player.
namespace ledgehound {

/// Puts the player at rest at `feet`, or at the nearest safe place if it does not fit there.
void placePlayer(World& world, Vec2 feet);

/// `feet` if the player would be safe there now, and else the nearest place that is.
Vec2 findSafePositionForPlayer(const World& world, Vec2 feet, GroundRequirement support);

/// Throws the player up by `height`, and gives back its dashes and jumps in the air.
void bouncePlayer(World& world, double height);

/// Whether the player is alive, and near enough to use what stands at `place`.
bool isWithinUseRadius(const World& world, Vec2 place);

/// Whether an enemy's body keeps the player out.
inline bool blocksPlayer(const Enemy& enemy, const Archetype& kind, const Player& player) {
    return kind.def->body.solid && !enemy.modifiers.passable && !player.modifiers.passable && !player.passesEnemies &&
           enemy.team != player.team && !enemy.modifiers.intangible && !player.modifiers.intangible &&
           !player.healthState.isHeld() && !enemy.healthState.isHeld();
}

/// Moves the player as far as the terrain allows, so never into a wall.
void pushPlayer(World& world, Vec2 by);

/// Boxes that overlapped by less than this a tick ago count as having been apart.
inline constexpr double bodyOverlapTolerance = 0.01;

/// Whether the player is in the air, and was above the other's head a tick ago.
inline bool comesFromAbove(const Player& player, const Actor& other) {
    return player.body.groundContact == GroundContact::Air &&
           player.previousPosition.y > other.previousPosition.y + other.body.size.y - bodyOverlapTolerance;
}

/// Whether the player lands on the head of an enemy that waits for that. Its touch then does not hurt.
inline bool isStomp(const Player& player, const Actor& other, const CombatBlocks& othersBlocks) {
    return othersBlocks.reactsTo(ReactionTrigger::Stomped) && !other.modifiers.intangible && !player.passesEnemies &&
           comesFromAbove(player, other);
}

/// Whether the player's down-strike is hitting in this tick.
bool isDownStrikeActive(const World& world);

} // namespace ledgehound
