#pragma once

#include <ledgehound/combat/hit_shape.hpp>
#include <ledgehound/combat/projectile.hpp>
#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/physics/terrain.hpp>

/// Creates and moves projectiles. The game and the telegraphs both use these functions, so they agree.
namespace ledgehound {

using Volley = InlineVector<Projectile, maxProjectilesPerVolley>;

/// The projectiles or shock waves of one hit of a cast, as they start at tick `now`, with no owner yet.
Volley createVolley(const AbilityCast& cast, const Body& body, Facing facing, Tick now);

/// Moves a shot by one tick. False if terrain has ended it.
bool advanceProjectile(Projectile& shot, const Terrain& terrain);

/// Moves a point on the ground sideways by `run`, up and down slopes. False if a wall or a gap has stopped it.
bool tryMoveAlongGround(Vec2& point, double run, const Terrain& terrain);

/// Summons appear in a row, a tile apart.
inline Vec2 summonPosition(const AbilityCast& cast, int index) {
    return cast.destination + Vec2{index - (cast.params.summon.count - 1) / 2.0, 0};
}

} // namespace ledgehound
