#include <ledgehound/core/math.hpp>
#include <ledgehound/nav/agent_params.hpp>

namespace ledgehound {
namespace {

template <class Move> MotorParams makeMotorParams(const Move& move, const GameDef& game) {
    return {.acceleration = move.acceleration,
            .gravity = game.gravity,
            .maxFallSpeed = game.maxFallSpeed,
            .maxSlopeGradient = math::tan(radians(move.maxSlope)),
            .stepHeight = move.stepHeight};
}

} // namespace

AgentParams makeAgentParams(const EnemyDef& enemy, const GameDef& game) {
    const MoveDef& move = enemy.move;
    return {.size = enemy.body.size,
            .motorParams = makeMotorParams(move, game),
            .speed = move.runSpeed,
            .jumpHeight = move.jumpHeight,
            .maxDrop = move.maxDrop,
            .climbSpeed = move.climbs ? move.climbSpeed : 0};
}

AgentParams makeAgentParams(const PlayerDef& player, const GameDef& game) {
    const PlayerMoveDef& move = player.move;
    MotorParams motorParams = makeMotorParams(move, game);
    motorParams.cornerNudge = move.cornerNudge;
    return {.size = player.size,
            .motorParams = motorParams,
            .speed = move.runSpeed,
            .jumpHeight = move.jumpHeight,
            .climbSpeed = move.climbSpeed};
}

} // namespace ledgehound
