#include <ledgehound/sim/combat/boss_system.hpp>
#include <ledgehound/view/camera/follow_camera.hpp>

namespace ledgehound {
namespace {

/// A narrow viewport still shows this many tiles across for each tile of the view's height.
constexpr double minViewAspect = 1.15;
/// A viewport shorter than this many pixels, as between the overlay's panels, is zoomed in.
constexpr double smallViewportHeight = 500;
/// The look-ahead added by each tile of travel, so that turning on the spot adds none.
constexpr double lookAheadPerTile = 0.55;
/// The target may rise or fall this far before the camera does, so that a hop does not rock the view.
constexpr double verticalDeadZoneTiles = 1.2;
/// Falling faster than a jump lands, the camera looks down.
constexpr double lookDownFallSpeed = 17;
/// Shown above the room, where a jump may go.
constexpr double cameraMarginAboveRoom = 3;

/// Exponential smoothing that does not depend on the frame rate.
double smoothToward(double value, double target, double rate, double seconds) {
    return target + (value - target) * std::exp(-rate * seconds);
}

/// The allowed range of the centre. A room narrower than the view is centred, and a shorter one is at the bottom.
Box cameraCentreBounds(Vec2 roomSize, Vec2 shown) {
    const Range xs = Range{0, roomSize.x}.inset(shown.x / 2);
    const double lowest = shown.y / 2;
    return {{xs.min, lowest}, {xs.max, std::max(lowest, roomSize.y + cameraMarginAboveRoom - shown.y / 2)}};
}

} // namespace

CameraTarget computeCameraTarget(const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    const auto of = [&](const auto& actor) {
        return CameraTarget{lerp(actor.previousPosition, actor.body.position, blend) + Vec2{0, actor.body.size.y / 2},
                            actor.body.velocity, actor.facing, std::nullopt};
    };
    if (const Enemy* const driven = state.possessedEnemy()) return of(*driven);
    CameraTarget subject = of(state.player);
    if (const BossFight* const fight = findActiveBossFight(state))
        if (const Enemy* const boss = state.find(fight->boss)) subject.bossCentre = of(*boss).centre;
    return subject;
}

Camera FollowCamera::update(Vec2 target, Facing facing, Vec2 roomSize, const Box& viewport, double seconds) {
    return update({target, {}, facing, std::nullopt}, {}, roomSize, viewport, seconds);
}

Camera FollowCamera::update(const CameraTarget& subject, const GameFeelDef& feel, Vec2 roomSize, const Box& viewport,
                            double seconds) {
    const Vec2 pixels = viewport.size();
    const double tiles = pixels.y < smallViewportHeight ? feel.viewHeight * 5 / 6 : feel.viewHeight;
    const double scale = std::max(4.0, std::floor(std::min(pixels.x / minViewAspect, pixels.y) / tiles));
    const Vec2 shown = pixels / scale;
    const Box allowed = cameraCentreBounds(roomSize, shown);
    const Vec2 target = subject.centre;

    // Use the distance moved, since a body keeps its velocity while the game is paused.
    const double travel = subject.velocity.x == 0 ? 0 : target.x - lastTargetX_;
    lastTargetX_ = target.x;
    lookAheadOffsetX_ =
        centre_ ? lookAheadOffsetX_ + travel * lookAheadPerTile : sign(subject.facing) * feel.cameraLookAhead / 2;
    lookAheadOffsetX_ = std::clamp(lookAheadOffsetX_, -feel.cameraLookAhead, feel.cameraLookAhead);
    lookDownOffsetY_ = centre_ ? smoothToward(lookDownOffsetY_,
                                              subject.velocity.y < -lookDownFallSpeed ? shown.y * 0.7 : 0, 5, seconds)
                               : 0;

    Vec2 wanted = target + Vec2{lookAheadOffsetX_, shown.y / 10 - lookDownOffsetY_};
    if (subject.bossCentre) wanted = lerp(target, *subject.bossCentre, 0.5) + Vec2{0, shown.y / 10};
    Vec2 centre = centre_.value_or(wanted);
    centre.x = smoothToward(centre.x, allowed.xs().clamp(wanted.x), 6, seconds);
    const double slack = subject.velocity.y == 0 ? 0 : verticalDeadZoneTiles;
    centre.y = smoothToward(centre.y, Range{wanted.y - slack, wanted.y + slack}.clamp(centre.y), 5, seconds);
    // However fast the target falls or teleports, it stays in the picture.
    centre_ = allowed.clamp(Box::fromCentre(target, shown * 0.8).clamp(centre));

    const Vec2 origin = Camera{*centre_, scale, viewport}.toScreen({});
    const Vec2 nudge{origin.x - std::round(origin.x), std::round(origin.y) - origin.y};
    return {*centre_ + nudge / scale, scale, viewport};
}

} // namespace ledgehound
