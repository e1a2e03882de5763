#include <ledgehound/lab/duel/dodge_predictor.hpp>
#include <ledgehound/physics/motor.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledgehound {
namespace {

constexpr int predictionStepTicks = 2;
constexpr double predictionStepSeconds = predictionStepTicks * secondsPerTick;
constexpr double dodgeHorizonSeconds = 0.8;
/// The distance that the bot prefers to keep from a threat.
constexpr double dodgeSafetyMargin = 0.15;

/// In tiles of distance.
constexpr double costOfHit = 20;
constexpr double costOfTimeInsideThreat = 60;
constexpr double costOfJump = 1.2;
constexpr double costOfAction = 1.5;

} // namespace

DodgePredictor::Prediction DodgePredictor::predict(BotDodgeMove step, double seconds) const {
    const PlayerDef& player = data.player;
    const double gravity = data.game.gravity;
    const Range xs = floor.extent().expandedToInclude(body.position.x);
    const MoveProfile::Frame usual{.bodyHeight = player.size.y};
    const double way = sign(step.targetX - body.position.x);
    Vec2 at = body.position;
    Vec2 velocity = body.velocity;
    const double airJumpHeight =
        player.move.air.airJumpHeight > 0 ? player.move.air.airJumpHeight : player.move.jumpHeight;
    if (step.jumps) velocity.y = jumpSpeedForHeight(body.grounded() ? player.move.jumpHeight : airJumpHeight, gravity);

    Prediction prediction;
    for (int count = 1; count * predictionStepSeconds <= seconds; ++count) {
        const double time = count * predictionStepSeconds;
        const Tick lastFrame = step.action && step.action->lastsWhileHeld ? step.action->holdTicks - 1 : neverTick;
        const auto tick = static_cast<std::size_t>(std::min(count * predictionStepTicks - 1, lastFrame));
        const MoveProfile::Frame& frame =
            step.action && tick < step.action->frames.size() ? step.action->frames[tick] : usual;
        const Range speeds{-player.move.runSpeed, player.move.runSpeed};
        velocity.x = frame.forwardSpeed ? way * *frame.forwardSpeed
                                        : moveToward(speeds.clamp(velocity.x),
                                                     speeds.clamp((step.targetX - at.x) / predictionStepSeconds),
                                                     player.move.acceleration * predictionStepSeconds);
        if (frame.ignoresGravity) {
            velocity.y = 0;
        } else {
            at.y += (velocity.y - gravity * predictionStepSeconds / 2) * predictionStepSeconds;
            velocity.y -= gravity * predictionStepSeconds;
        }
        const double x = xs.clamp(at.x + velocity.x * predictionStepSeconds);
        const auto inTheWay = [&](const ObservedEnemy& enemy) {
            return (enemy.box.centre().x - at.x) * velocity.x > 0 &&
                   enemy.box.overlaps(Box::fromFeet({x, at.y}, body.size));
        };
        if (frame.passesEnemies || std::ranges::none_of(enemies, inTheWay)) at.x = x;
        if (const double ground = floor.at(at.x).y; at.y <= ground) {
            at.y = ground;
            velocity.y = 0;
        }
        const Box box = Box::fromFeet(at, {body.size.x, frame.bodyHeight}).expanded(dodgeSafetyMargin);
        const auto threat = std::ranges::find_if(threats, [&](const Threat& each) { return each.hitsAt(box, time); });
        if (threat == threats.end() || frame.isInvulnerable) continue;
        // A hit that is blocked is spent.
        if (frame.guardsFront && prediction.threat == nullptr) break;
        if (prediction.threat == nullptr) prediction.threat = &*threat;
        // A threat that is far in the future may still be dodged by a later move.
        prediction.secondsInsideThreats += predictionStepSeconds * (1 - time / seconds);
    }
    prediction.endX = at.x;
    return prediction;
}

BotDodgeMove DodgePredictor::chooseSafestMove(double wantedX, bool mayJump,
                                              std::span<const MoveProfile* const> defences) const {
    BotDodgeMove best{body.position.x};
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](BotDodgeMove step, double effort) {
        const Prediction prediction = predict(step, dodgeHorizonSeconds);
        const double cost = effort + std::abs(prediction.endX - wantedX) +
                            (prediction.threat != nullptr ? costOfHit : 0) +
                            costOfTimeInsideThreat * prediction.secondsInsideThreats;
        if (cost >= least) return;
        least = cost;
        best = step;
    };
    for (const double offset : {0.0, -1.0, 1.0, -2.2, 2.2, -4.5, 4.5}) {
        const double x = floor.extent().clamp(body.position.x + offset);
        consider({x}, 0);
        if (mayJump) consider({x, true}, costOfJump);
    }
    for (const MoveProfile* const action : defences) {
        double length = 0;
        for (const MoveProfile::Frame& frame : action->frames)
            length += frame.forwardSpeed.value_or(0) * secondsPerTick;
        // One that stays in place is turned to the enemy.
        constexpr double turn = 0.01;
        const auto nearest = std::ranges::min_element(
            enemies, {}, [&](const ObservedEnemy& each) { return distance(each.box.centre(), body.centre()); });
        const double toEnemy = nearest == enemies.end() ? 1 : sign(nearest->box.centre().x - body.position.x);
        for (const double offset : length != 0 ? std::vector{-length, length} : std::vector{toEnemy * turn})
            if (const double x = body.position.x + offset; floor.extent().expanded(turn).contains(x))
                consider({x, false, action}, costOfAction);
    }
    return best;
}

} // namespace ledgehound
