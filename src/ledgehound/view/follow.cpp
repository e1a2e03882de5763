#include <ledgehound/sim/boss.hpp>
#include <ledgehound/view/follow.hpp>

namespace ledgehound {
namespace {

/// A narrow viewport still shows this many tiles across for each tile of the view's height.
constexpr double leastAspect = 1.15;
/// A viewport lower than this many pixels, as between the overlay's panels, is brought closer.
constexpr double smallViewport = 500;
/// The lead that each tile of travel adds, so that a turn on the spot adds none.
constexpr double leadPerTile = 0.55;
/// The target may rise or fall this far before the camera does, so that a hop does not rock the view.
constexpr double slackTiles = 1.2;
/// Falling faster than a jump lands, the camera looks down.
constexpr double longFallSpeed = 17;
/// Shown above the room, where a jump may go.
constexpr double marginAbove = 3;

/// Closes the gap at a rate that does not depend on how time is cut into frames.
double eased(double value, double target, double rate, double seconds) {
    return target + (value - target) * std::exp(-rate * seconds);
}

/// Where the centre may be. A room narrower than the view is centred, and a lower one sits at the bottom.
Box centresFor(Vec2 roomSize, Vec2 shown) {
    const Range xs = Range{0, roomSize.x}.inset(shown.x / 2);
    const double lowest = shown.y / 2;
    return {{xs.min, lowest}, {xs.max, std::max(lowest, roomSize.y + marginAbove - shown.y / 2)}};
}

} // namespace

CameraSubject subjectOf(const Simulation& simulation, double blend) {
    const State& state = simulation.state();
    const auto of = [&](const auto& actor) {
        return CameraSubject{lerp(actor.previous, actor.body.position, blend) + Vec2{0, actor.body.size.y / 2},
                             actor.body.velocity, actor.facing, std::nullopt};
    };
    if (const Enemy* const driven = state.controlled()) return of(*driven);
    CameraSubject subject = of(state.player);
    if (const Fight* const fight = ragingFight(state))
        if (const Enemy* const boss = state.find(fight->boss)) subject.rival = of(*boss).centre;
    return subject;
}

Camera Follow::update(Vec2 target, Facing facing, Vec2 roomSize, const Box& viewport, double seconds) {
    return update({target, {}, facing, std::nullopt}, {}, roomSize, viewport, seconds);
}

Camera Follow::update(const CameraSubject& subject, const FeelDef& feel, Vec2 roomSize, const Box& viewport,
                      double seconds) {
    const Vec2 pixels = viewport.size();
    const double tiles = pixels.y < smallViewport ? feel.viewHeight * 5 / 6 : feel.viewHeight;
    const double scale = std::max(4.0, std::floor(std::min(pixels.x / leastAspect, pixels.y) / tiles));
    const Vec2 shown = pixels / scale;
    const Box allowed = centresFor(roomSize, shown);
    const Vec2 target = subject.centre;

    // The real travel, since a body keeps its velocity while the game is paused.
    const double travel = subject.velocity.x == 0 ? 0 : target.x - lastX_;
    lastX_ = target.x;
    lead_ = centre_ ? lead_ + travel * leadPerTile : sign(subject.facing) * feel.lookAhead / 2;
    lead_ = std::clamp(lead_, -feel.lookAhead, feel.lookAhead);
    dip_ = centre_ ? eased(dip_, subject.velocity.y < -longFallSpeed ? shown.y * 0.7 : 0, 5, seconds) : 0;

    Vec2 wanted = target + Vec2{lead_, shown.y / 10 - dip_};
    if (subject.rival) wanted = lerp(target, *subject.rival, 0.5) + Vec2{0, shown.y / 10};
    Vec2 centre = centre_.value_or(wanted);
    centre.x = eased(centre.x, allowed.xs().clamp(wanted.x), 6, seconds);
    const double slack = subject.velocity.y == 0 ? 0 : slackTiles;
    centre.y = eased(centre.y, Range{wanted.y - slack, wanted.y + slack}.clamp(centre.y), 5, seconds);
    // However fast the target falls or teleports, it stays in the picture.
    centre_ = allowed.clamp(Box::around(target, shown * 0.8).clamp(centre));

    const Vec2 origin = Camera{*centre_, scale, viewport}.toScreen({});
    const Vec2 nudge{origin.x - std::round(origin.x), std::round(origin.y) - origin.y};
    return {*centre_ + nudge / scale, scale, viewport};
}

} // namespace ledgehound
