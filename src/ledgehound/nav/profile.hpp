#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/physics/motor.hpp>

namespace ledgehound {

/// Every number that decides where a body can go. Enemies with equal profiles share one navmesh.
struct Profile {
    Vec2 size;
    Gait gait;
    double speed = 0;
    double jumpHeight = 0;
    /// 0 means any depth.
    double maxDrop = 0;
    /// 0 means that it does not climb.
    double climbSpeed = 0;

    bool operator==(const Profile&) const = default;
    /// How far it takes to stop from full speed, or to reach that from rest.
    double brakingDistance() const { return speed * speed / (2 * gait.acceleration); }
    /// With its speeds multiplied by `pace`.
    Profile paced(double pace) const {
        Profile scaled = *this;
        scaled.speed *= pace;
        scaled.climbSpeed *= pace;
        return scaled;
    }
};

Profile profileOf(const EnemyDef& enemy, const GameDef& game);
Profile profileOf(const PlayerDef& player, const GameDef& game);

} // namespace ledgehound
