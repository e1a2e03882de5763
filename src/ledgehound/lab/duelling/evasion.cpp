#include <ledgehound/lab/duelling/evasion.hpp>
#include <ledgehound/physics/motor.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace ledgehound {
namespace {

using Spring = Footstep::Spring;

constexpr double stride = 2 * tickSeconds;
constexpr double evasionSeconds = 0.8;
/// The room that it likes to leave between itself and harm.
constexpr double elbowRoom = 0.15;

/// In tiles that it would rather give up.
constexpr double costOfHit = 20;
constexpr double costOfExposure = 60;
constexpr double costOfJump = 1.2;
constexpr double costOfDash = 1.5;

} // namespace

Hunch::Forecast Hunch::foresee(Footstep step, double seconds) const {
    const PlayerDef& player = data.player;
    const double gravity = data.game.gravity;
    const Range xs = floor.extent().including(body.position.x);
    const double dashUntil = step.spring == Spring::Dash ? player.dash.duration : 0;
    const double way = sign(step.toX - body.position.x);
    Vec2 at = body.position;
    Vec2 velocity = body.velocity;
    if (step.spring == Spring::Jump) velocity.y = launchSpeed(player.move.jumpHeight, gravity);

    Forecast forecast;
    for (int count = 1; count * stride <= seconds; ++count) {
        const double time = count * stride;
        if (time <= dashUntil) {
            velocity = {way * player.dash.speed, 0};
        } else {
            const Range speeds{-player.move.runSpeed, player.move.runSpeed};
            velocity.x = approach(speeds.clamp(velocity.x), speeds.clamp((step.toX - at.x) / stride),
                                  player.move.acceleration * stride);
            at.y += (velocity.y - gravity * stride / 2) * stride;
            velocity.y -= gravity * stride;
        }
        const double x = xs.clamp(at.x + velocity.x * stride);
        const auto inTheWay = [&](const SeenFoe& foe) {
            return (foe.box.centre().x - at.x) * velocity.x > 0 &&
                   foe.box.overlaps(Box::standingAt({x, at.y}, body.size));
        };
        if (std::ranges::none_of(foes, inTheWay)) at.x = x;
        if (const double ground = floor.at(at.x).y; at.y <= ground) {
            at.y = ground;
            velocity.y = 0;
        }
        const Box box = Box::standingAt(at, body.size).grown(elbowRoom);
        const auto peril = std::ranges::find_if(perils, [&](const Peril& each) { return each.hurts(box, time); });
        if (peril == perils.end()) continue;
        if (forecast.peril == nullptr) forecast.peril = &*peril;
        // What is far off may yet be dodged by a later step.
        forecast.exposure += stride * (1 - time / seconds);
    }
    forecast.endX = at.x;
    return forecast;
}

Footstep Hunch::evade(double wantedX, bool mayDash) const {
    const double dashLength = data.player.dash.speed * data.player.dash.duration;
    Footstep best{body.position.x};
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](Footstep step, double effort) {
        const Forecast forecast = foresee(step, evasionSeconds);
        const double cost = effort + std::abs(forecast.endX - wantedX) + (forecast.peril != nullptr ? costOfHit : 0) +
                            costOfExposure * forecast.exposure;
        if (cost >= least) return;
        least = cost;
        best = step;
    };
    for (const double offset : {0.0, -1.0, 1.0, -2.2, 2.2, -4.5, 4.5}) {
        const double x = floor.extent().clamp(body.position.x + offset);
        consider({x}, 0);
        if (body.grounded()) consider({x, Spring::Jump}, costOfJump);
    }
    for (const double way : {-1, 1})
        if (const double x = body.position.x + way * dashLength; mayDash && floor.extent().contains(x))
            consider({x, Spring::Dash}, costOfDash);
    return best;
}

} // namespace ledgehound
