#include <ledgehound/view/follow.hpp>

namespace ledgehound {
namespace {

/// The least that the viewport shows, in tiles.
constexpr Vec2 leastShown{16, 14};
constexpr double leadTiles = 1.5;
/// The target may rise or fall this far before the camera does, so that a hop does not rock the view.
constexpr double slackTiles = 1.5;
/// Shown below the room, where the controls are written, and above it, where a jump may go.
constexpr double marginBelow = 0.75;
constexpr double marginAbove = 3;

/// Closes the gap at a rate that does not depend on how time is cut into frames.
double eased(double value, double target, double rate, double seconds) {
    return target + (value - target) * std::exp(-rate * seconds);
}

/// Where the centre may be. A room narrower than the view is centred, and a lower one sits at the bottom.
Box centresFor(Vec2 roomSize, Vec2 shown) {
    const Range xs = Range{0, roomSize.x}.inset(shown.x / 2);
    const double lowest = shown.y / 2 - marginBelow;
    return {{xs.min, lowest}, {xs.max, std::max(lowest, roomSize.y + marginAbove - shown.y / 2)}};
}

} // namespace

Camera Follow::update(Vec2 target, Facing facing, Vec2 roomSize, const Box& viewport, double seconds) {
    const Vec2 pixels = viewport.size();
    const double scale = std::max(4.0, std::floor(std::min(pixels.x / leastShown.x, pixels.y / leastShown.y)));
    const Vec2 shown = pixels / scale;
    const Box allowed = centresFor(roomSize, shown);

    lead_ = centre_ ? eased(lead_, sign(facing) * leadTiles, 1.5, seconds) : sign(facing) * leadTiles;
    const Vec2 wanted = target + Vec2{lead_, 0};
    Vec2 centre = centre_.value_or(wanted);
    centre.x = eased(centre.x, allowed.xs().clamp(wanted.x), 6, seconds);
    centre.y = eased(centre.y, Range{wanted.y - slackTiles, wanted.y + slackTiles}.clamp(centre.y), 6, seconds);
    // However fast the target falls or teleports, it stays in the picture.
    centre_ = allowed.clamp(Box::around(target, shown * 0.7).clamp(centre));

    const Vec2 origin = Camera{*centre_, scale, viewport}.toScreen({});
    const Vec2 nudge{origin.x - std::round(origin.x), std::round(origin.y) - origin.y};
    return {*centre_ + nudge / scale, scale, viewport};
}

} // namespace ledgehound
