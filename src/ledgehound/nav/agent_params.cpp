#include <ledgehound/core/math.hpp>
#include <ledgehound/nav/agent_params.hpp>

namespace ledgehound {
namespace {

/// What the player and an enemy have in common.
template <class Move>
AgentParams makeCommonParams(Vec2 size, const Move& move, const AirMovesDef& air, const GameDef& game) {
    const double airJumpHeight = air.airJumpHeight > 0 ? air.airJumpHeight : move.jumpHeight;
    const bool jumpsInAir = air.airJumps > 0 && airJumpHeight > 0;
    return {.size = size,
            .motorParams = {.acceleration = move.acceleration,
                            .gravity = game.gravity,
                            .maxFallSpeed = game.maxFallSpeed,
                            .maxSlopeGradient = math::tan(radians(move.maxSlope)),
                            .stepHeight = move.stepHeight,
                            .wallSlideSpeed = air.wallSlideSpeed,
                            .wallClimbSpeed = air.wallClimbSpeed},
            .speed = move.runSpeed,
            .jumpHeight = move.jumpHeight,
            .climbSpeed = move.climbSpeed,
            .airJumps = jumpsInAir ? air.airJumps : 0,
            .airJumpHeight = jumpsInAir ? airJumpHeight : 0,
            .wallJump = air.wallJump};
}

} // namespace

AgentParams makeAgentParams(const EnemyDef& enemy, const GameDef& game) {
    const MoveDef& move = enemy.move;
    AgentParams params =
        makeCommonParams(enemy.body.size, move, move.kind == LocomotionKind::Ground ? move.air : AirMovesDef{}, game);
    params.maxDrop = move.maxDrop;
    if (!move.climbs) params.climbSpeed = 0;
    return params;
}

AgentParams makeAgentParams(const PlayerDef& player, const GameDef& game, std::span<const std::string> granted) {
    const auto [move, dash] = player.movesWith(granted);
    AgentParams params = makeCommonParams(player.size, move, move.air, game);
    params.motorParams.cornerNudge = move.cornerNudge;
    params.motorParams.airControl = move.airControl;
    params.motorParams.gravity *= move.riseGravity;
    params.motorParams.fallGravityScale = move.fallGravity / move.riseGravity;
    if (dash.airDashes > 0 && dash.ignoresGravity) {
        params.dashSpeed = dash.speed;
        params.dashTicks = secondsToTicks(dash.duration);
    }
    return params;
}

} // namespace ledgehound
