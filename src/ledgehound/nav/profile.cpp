#include <ledgehound/nav/profile.hpp>

namespace ledgehound {
namespace {

Gait gaitOf(double acceleration, double maxSlope, const GameDef& game) {
    return {acceleration, game.gravity, game.maxFallSpeed, std::tan(radians(maxSlope))};
}

} // namespace

Profile profileOf(const EnemyDef& enemy, const GameDef& game) {
    const MoveDef& move = enemy.move;
    return {.size = enemy.body.size,
            .gait = gaitOf(move.acceleration, move.maxSlope, game),
            .speed = move.runSpeed,
            .jumpHeight = move.jumpHeight,
            .maxDrop = move.maxDrop,
            .climbSpeed = move.climbs ? move.climbSpeed : 0};
}

Profile profileOf(const PlayerDef& player, const GameDef& game) {
    const PlayerMove& move = player.move;
    Gait gait = gaitOf(move.acceleration, move.maxSlope, game);
    gait.cornerNudge = move.cornerNudge;
    return {.size = player.size,
            .gait = gait,
            .speed = move.runSpeed,
            .jumpHeight = move.jumpHeight,
            .climbSpeed = move.climbSpeed};
}

} // namespace ledgehound
