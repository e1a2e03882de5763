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
    int airJumps = 0;
    double airJumpHeight = 0;
    /// The speed away from the wall, and the height.
    Vec2 wallJump;
    /// One level dash in the air, which only the player has.
    double dashSpeed = 0;
    Tick dashTicks = 0;
    /// How much of its width is a safety margin. With one, a link must also land without it, and with Euler steps.
    double widthMargin = 0;

    bool operator==(const AgentParams&) const = default;
    bool canWallJump() const { return wallJump.y > 0; }
    bool usesWalls() const { return canWallJump() || motorParams.wallClimbSpeed > 0; }
    bool hasMidAirMoves() const { return airJumps > 0 || dashTicks > 0 || usesWalls(); }
    /// How far it takes to stop from full speed, or to reach that from rest.
    double brakingDistance() const { return speed * speed / (2 * motorParams.acceleration); }
    /// For links that another engine will follow: wider by this share.
    AgentParams withSafetyMargin(double share) const {
        AgentParams wider = *this;
        wider.widthMargin = size.x * share;
        wider.size.x += wider.widthMargin;
        return wider;
    }
    /// With its speeds multiplied by `pace`.
    AgentParams withSpeedScale(double pace) const {
        AgentParams scaled = *this;
        scaled.speed *= pace;
        scaled.climbSpeed *= pace;
        return scaled;
    }
};

AgentParams makeAgentParams(const EnemyDef& enemy, const GameDef& game);
/// `granted` are the locked moves that pickups have given it.
AgentParams makeAgentParams(const PlayerDef& player, const GameDef& game, std::span<const std::string> granted = {});

} // namespace ledgehound
