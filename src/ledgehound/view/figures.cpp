#include <ledgehound/view/figures.hpp>
#include <ledgehound/view/palette.hpp>
#include <ledgehound/view/silhouettes.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// Wings, tails and weapons reach beyond the body.
Box reachOf(const Figure& figure) {
    const Box upright = Box::standingAt({}, figure.size).grown({figure.size.x * 1.25, figure.size.y * 0.8});
    return figure.turn == 0 ? upright : Box{}.grown(length(upright.max));
}

/// How a pose bends a figure, whatever its shape.
Vec2 stretchOf(Pose pose) {
    switch (pose.clip) {
    case Clip::Idle: return {1, 1 + 0.025 * pose.wave()};
    case Clip::Jump: return {0.92, 1.08};
    case Clip::Dash: return {1.2, 0.85};
    case Clip::Roar: return {0.96, 1.1 + 0.02 * pose.wave()};
    case Clip::Hurt: return {1.08, 0.88};
    default: return {1 + 0.06 * std::abs(coilOf(pose)), 1 - 0.1 * std::max(0.0, coilOf(pose))};
    }
}

/// Returns what `keep` makes of the canvas.
template <class Keep> auto paint(const Screen& screen, const Figure& figure, Keep keep) {
    const Drawing drawing = drawingOf(figure.shape);
    const Vec2 stretch = stretchOf(figure.pose);
    const Vec2 squash = figure.accent.scale();
    const Vec2 scale{squash.x * stretch.x * figure.size.x / drawing.size.x,
                     squash.y * stretch.y * figure.size.y / drawing.size.y};
    const double tilt = figure.pose.clip == Clip::Hurt ? 14 * sign(figure.facing) : 0;

    Canvas canvas(reachOf(figure), screen.scale());
    canvas.placed({}, figure.turn + tilt, faced(scale, figure.facing),
                  [&] { drawing.paint(canvas, figure.pose, figure.color); });
    // An enemy heats up through its wind-up, and is dull while it is open to attack.
    if (figure.shape && figure.pose.clip == Clip::Windup)
        canvas.tint(faded(palette::cream, 0.25 * figure.pose.progress()));
    if (figure.shape && figure.pose.clip == Clip::Recover)
        canvas.tint(faded(palette::rockFace, 0.4 * (1 - std::pow(figure.pose.progress(), 4))));
    canvas.outline(screen.scale() / 45, palette::ink);
    paintAccent(canvas, figure.accent, figure.size, screen.scale());
    return keep(canvas);
}

} // namespace

Figures::Key Figures::keyOf(const Figure& figure) {
    return {figure.shape,  std::bit_cast<std::uint32_t>(figure.color),
            figure.size.x, figure.size.y,
            figure.facing, figure.pose,
            figure.turn,   figure.accent};
}

void Figures::draw(const Screen& screen, const Figure& figure, Vec2 feet, double opacity) {
    if (!screen.shows(reachOf(figure).moved(feet))) return;
    const auto keep = [&](const Canvas& canvas) { return screen.keep(canvas); };
    screen.stamp(frames_.get(screen, keyOf(figure), [&] { return paint(screen, figure, keep); }), feet,
                 faded(palette::white, opacity));
}

const Cutout& Figures::cutoutOf(const Screen& screen, const Figure& figure) {
    const auto keep = [](const Canvas& canvas) { return Cutout{canvas}; };
    return cutouts_.get(screen, keyOf(figure), [&] { return paint(screen, figure, keep); });
}

} // namespace ledgehound
