#include <ledgehound/lab/duel/dodge_predictor.hpp>
#include <ledgehound/physics/motor.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledgehound {
namespace {

using DodgeAction = BotDodgeMove::DodgeAction;

constexpr double predictionStepSeconds = 2 * secondsPerTick;
constexpr double dodgeHorizonSeconds = 0.8;
/// The distance that the bot prefers to keep from a threat.
constexpr double dodgeSafetyMargin = 0.15;

/// In tiles of distance.
constexpr double costOfHit = 20;
constexpr double costOfTimeInsideThreat = 60;
constexpr double costOfJump = 1.2;
constexpr double costOfDash = 1.5;

} // namespace

DodgePredictor::Prediction DodgePredictor::predict(BotDodgeMove step, double seconds) const {
    const PlayerDef& player = data.player;
    const double gravity = data.game.gravity;
    const Range xs = floor.extent().expandedToInclude(body.position.x);
    const double dashUntil = step.action == DodgeAction::Dash ? player.dash.duration : 0;
    const double way = sign(step.targetX - body.position.x);
    Vec2 at = body.position;
    Vec2 velocity = body.velocity;
    if (step.action == DodgeAction::Jump) velocity.y = jumpSpeedForHeight(player.move.jumpHeight, gravity);

    Prediction prediction;
    for (int count = 1; count * predictionStepSeconds <= seconds; ++count) {
        const double time = count * predictionStepSeconds;
        if (time <= dashUntil) {
            velocity = {way * player.dash.speed, 0};
        } else {
            const Range speeds{-player.move.runSpeed, player.move.runSpeed};
            velocity.x =
                moveToward(speeds.clamp(velocity.x), speeds.clamp((step.targetX - at.x) / predictionStepSeconds),
                           player.move.acceleration * predictionStepSeconds);
            at.y += (velocity.y - gravity * predictionStepSeconds / 2) * predictionStepSeconds;
            velocity.y -= gravity * predictionStepSeconds;
        }
        const double x = xs.clamp(at.x + velocity.x * predictionStepSeconds);
        const auto inTheWay = [&](const ObservedEnemy& enemy) {
            return (enemy.box.centre().x - at.x) * velocity.x > 0 &&
                   enemy.box.overlaps(Box::fromFeet({x, at.y}, body.size));
        };
        if (std::ranges::none_of(enemies, inTheWay)) at.x = x;
        if (const double ground = floor.at(at.x).y; at.y <= ground) {
            at.y = ground;
            velocity.y = 0;
        }
        const Box box = Box::fromFeet(at, body.size).expanded(dodgeSafetyMargin);
        const auto threat = std::ranges::find_if(threats, [&](const Threat& each) { return each.hitsAt(box, time); });
        if (threat == threats.end()) continue;
        if (prediction.threat == nullptr) prediction.threat = &*threat;
        // A threat that is far in the future may still be dodged by a later move.
        prediction.secondsInsideThreats += predictionStepSeconds * (1 - time / seconds);
    }
    prediction.endX = at.x;
    return prediction;
}

BotDodgeMove DodgePredictor::chooseSafestMove(double wantedX, bool mayDash) const {
    const double dashLength = data.player.dash.speed * data.player.dash.duration;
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
        if (body.grounded()) consider({x, DodgeAction::Jump}, costOfJump);
    }
    for (const double way : {-1, 1})
        if (const double x = body.position.x + way * dashLength; mayDash && floor.extent().contains(x))
            consider({x, DodgeAction::Dash}, costOfDash);
    return best;
}

} // namespace ledgehound
