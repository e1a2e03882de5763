#pragma once

#include <ledgehound/ai/ai_context.hpp>
#include <ledgehound/physics/collision_query.hpp>

namespace ledgehound {

struct World;

/// An enemy that does not step aside, as it was before the enemies moved.
struct ImmovableBody {
    /// Not valid in the place of any other enemy.
    ActorId id;
    Box box;
    bool isMovedByAbility = false;
    bool passesThroughEnemies = false;
};

ImmovableBody describeImmovableBody(const Enemy& enemy);

/// Call once `scratch.immovableBodies` is filled.
void sortImmovableBodies(World& world);

/// Says how far the enemy's ability may carry it in this tick without entering another body. It reads no other enemy.
void limitLungeAtOtherBodies(const World& world, const AiContext& ai, CollisionQuery& collision);

} // namespace ledgehound
