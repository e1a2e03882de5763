#pragma once

#include <ledgehound/defs/data.hpp>
#include <ledgehound/physics/motor.hpp>

namespace ledgehound {

/// Every number that decides where a body can go. Enemies with equal parameters share one navmesh.
struct AgentParams {
    Vec2 size;
    MotorParams motorParams;
    double speed = 0;
    double jumpHeight = 0;
    /// 0 means any depth.
    double maxDrop = 0;
    /// 0 means that it does not climb.
    double climbSpeed = 0;

    bool operator==(const AgentParams&) const = default;
    /// How far it takes to stop from full speed, or to reach that from rest.
    double brakingDistance() const { return speed * speed / (2 * motorParams.acceleration); }
    /// With its speeds multiplied by `pace`.
    AgentParams withSpeedScale(double pace) const {
        AgentParams scaled = *this;
        scaled.speed *= pace;
        scaled.climbSpeed *= pace;
        return scaled;
    }
};

AgentParams makeAgentParams(const EnemyDef& enemy, const GameDef& game);
AgentParams makeAgentParams(const PlayerDef& player, const GameDef& game);

} // namespace ledgehound
