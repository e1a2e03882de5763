#include <ledgehound/core/math.hpp>
#include <ledgehound/nav/profile.hpp>

namespace ledgehound {
namespace {

template <class Move> Gait gaitOf(const Move& move, const GameDef& game) {
    return {.acceleration = move.acceleration,
            .gravity = game.gravity,
            .maxFallSpeed = game.maxFallSpeed,
            .maxGrade = math::tan(radians(move.maxSlope)),
            .stepHeight = move.stepHeight};
}

} // namespace

Profile profileOf(const EnemyDef& enemy, const GameDef& game) {
    const MoveDef& move = enemy.move;
    return {.size = enemy.body.size,
            .gait = gaitOf(move, game),
            .speed = move.runSpeed,
            .jumpHeight = move.jumpHeight,
            .maxDrop = move.maxDrop,
            .climbSpeed = move.climbs ? move.climbSpeed : 0};
}

Profile profileOf(const PlayerDef& player, const GameDef& game) {
    const PlayerMove& move = player.move;
    Gait gait = gaitOf(move, game);
    gait.cornerNudge = move.cornerNudge;
    return {.size = player.size,
            .gait = gait,
            .speed = move.runSpeed,
            .jumpHeight = move.jumpHeight,
            .climbSpeed = move.climbSpeed};
}

} // namespace ledgehound
