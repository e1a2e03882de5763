#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/core/time.hpp>
#include <ledgehound/defs/ability/ability.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <optional>

namespace ledgehound {

enum class Trajectory : std::uint8_t { Straight, Arc, Wave };

struct Projectile {
    ActorId owner;
    Vec2 position;
    /// Where it was a tick ago. It hits whatever lies between the two.
    Vec2 previousPosition;
    Vec2 velocity;
    double radius = 0;
    DamageSpec damageSpec;
    Tick expiryTick = 0;
    Trajectory trajectory = Trajectory::Straight;
    /// Set for an arc, so that it lands on its aim point.
    double gravity = 0;
    double blastRadius = 0;

    /// How far along the way from `previousPosition` to `position` it first touches `box`, from 0 to 1. A shot that is
    /// wider than a wall touches nothing behind it.
    std::optional<double> findSweptHitFraction(const Box& box, const Terrain& terrain) const;
    /// Whether a burst at its position would hit `box`.
    bool blastHits(const Box& box, const Terrain& terrain) const;
};

} // namespace ledgehound
