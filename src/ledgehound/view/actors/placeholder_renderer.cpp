#include <ledgehound/view/actors/placeholder_renderer.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// Leaves room for the figure to lean, stretch and punch.
Box placeholderBounds(const ActorAppearance& appearance) {
    const Box upright =
        Box::fromFeet({}, appearance.size).expanded({appearance.size.x * 1.25, appearance.size.y * 0.8});
    return appearance.rotationDegrees == 0 ? upright : Box{}.expanded(length(upright.max));
}

/// 1 when pulled fully back at the end of a wind-up, -1 when thrown fully forward in the attack, and 0 at rest.
double windupAmount(PlaceholderPose pose) {
    switch (pose.clip) {
    // Most of the movement comes early, so that the start of a wind-up is easy to see.
    case PlaceholderClip::Windup: return 1 - 0.8 * std::pow(1 - pose.progress(), 3);
    case PlaceholderClip::Strike: return -1;
    case PlaceholderClip::Recover: return std::pow(pose.progress(), 4) - 1;
    default: return 0;
    }
}

Vec2 poseStretch(PlaceholderPose pose) {
    switch (pose.clip) {
    case PlaceholderClip::Idle: return {1, 1 + 0.025 * pose.loopPhaseSine()};
    case PlaceholderClip::Jump: return {0.92, 1.08};
    case PlaceholderClip::Dash: return {1.2, 0.85};
    case PlaceholderClip::Roar: return {0.96, 1.1 + 0.02 * pose.loopPhaseSine()};
    case PlaceholderClip::Hurt: return {1.08, 0.88};
    default: return {1 + 0.06 * std::abs(windupAmount(pose)), 1 - 0.1 * std::max(0.0, windupAmount(pose))};
    }
}

/// A cross when hurt or dead, and with a frown during an attack.
void paintPlaceholderEye(Canvas& canvas, Vec2 at, double radius, PlaceholderPose pose) {
    if (pose.clip == PlaceholderClip::Hurt) {
        for (const Vec2 arm : {Vec2{0.7, 0.7}, Vec2{0.7, -0.7}})
            canvas.strokePolyline({at - arm * radius, at + arm * radius}, 0.45 * radius, palette::nearBlack);
        return;
    }
    canvas.fillCircle(at, 1.15 * radius, palette::nearBlack);
    canvas.fillCircle(at, radius, palette::cream);
    canvas.fillCircle(at + Vec2{0.35 * radius, 0}, 0.5 * radius, palette::nearBlack);
    if (pose.clip == PlaceholderClip::Windup || pose.clip == PlaceholderClip::Strike)
        canvas.strokePolyline({at + Vec2{-1, 1.2} * radius, at + Vec2{1.1, 0.6} * radius}, 0.55 * radius,
                              palette::nearBlack);
}

/// A rounded body of `size` with two feet, a fist and an eye. It faces right, and stands on the origin.
void paintPlaceholderFigure(Canvas& canvas, Vec2 size, PlaceholderPose pose, Color color) {
    const double unit = std::min(size.x, size.y);
    const double windup = windupAmount(pose);
    const double stride =
        pose.clip == PlaceholderClip::Run || pose.clip == PlaceholderClip::Climb ? pose.loopPhaseSine() : 0;
    if (pose.clip != PlaceholderClip::Fly)
        for (const double side : {-1, 1})
            canvas.fillEllipse({side * (0.2 * size.x + 0.14 * unit * stride), 0.1 * unit}, Vec2{0.17, 0.1} * unit,
                               darken(color, 0.5));

    // A long or tall body leans less, so that its ends stay near its body box.
    const double lean = 16 * windup * unit / std::max({size.x, size.y, 0.01});
    canvas.withTransform({0, (0.1 + 0.04 * std::abs(stride)) * unit}, lean, [&] {
        const Box body = Box::fromFeet({}, {size.x, size.y - 0.1 * unit});
        canvas.fillBox(body, darken(color, 0.25), 0.4 * unit);
        canvas.fillBox({body.min + Vec2{0, 0.13 * unit}, body.max}, color, 0.4 * unit);
        canvas.fillEllipse({body.min.x + 0.3 * unit, body.max.y - 0.19 * unit}, Vec2{0.1, 0.06} * unit,
                           lighten(color, 0.5));
        paintPlaceholderEye(canvas, body.max - Vec2{0.28, 0.36} * unit, 0.16 * unit, pose);

        const Vec2 fist = pose.clip == PlaceholderClip::DownAttack ? Vec2{0, -0.15 * unit}
                                                                   : Vec2{-0.65 * windup * size.x, 0.3 * body.max.y};
        canvas.fillCircle(fist, (0.11 + 0.06 * std::abs(windup)) * unit, darken(color, 0.45));
    });
}

/// Paints the figure on a new canvas, and returns `convert(canvas)`.
template <class Convert>
auto paintPlaceholder(const DrawContext& screen, const ActorAppearance& appearance, Convert convert) {
    const Vec2 stretch = poseStretch(appearance.pose);
    const Vec2 squash = appearance.fx.scale();
    const Vec2 scale{squash.x * stretch.x, squash.y * stretch.y};
    const double tilt = appearance.pose.clip == PlaceholderClip::Hurt ? 14 * sign(appearance.facing) : 0;

    Canvas canvas(placeholderBounds(appearance), screen.pixelsPerTile());
    canvas.withTransform({}, appearance.rotationDegrees + tilt, mirrorByFacing(scale, appearance.facing),
                         [&] { paintPlaceholderFigure(canvas, appearance.size, appearance.pose, appearance.color); });
    // An enemy gets brighter during its wind-up, and is darker during its recovery.
    if (appearance.isEnemy && appearance.pose.clip == PlaceholderClip::Windup)
        canvas.tintAllDrawn(withOpacity(palette::cream, 0.25 * appearance.pose.progress()));
    if (appearance.isEnemy && appearance.pose.clip == PlaceholderClip::Recover)
        canvas.tintAllDrawn(withOpacity(palette::rockFace, 0.4 * (1 - std::pow(appearance.pose.progress(), 4))));
    canvas.outlineAllDrawn(screen.pixelsPerTile() / 45, palette::nearBlack);
    paintSpriteFx(canvas, appearance.fx, appearance.size, screen.pixelsPerTile());
    return convert(canvas);
}

} // namespace

PlaceholderRenderer::Key PlaceholderRenderer::makeKey(const ActorAppearance& appearance) {
    return {appearance.isEnemy,         std::bit_cast<std::uint32_t>(appearance.color),
            appearance.size.x,          appearance.size.y,
            appearance.facing,          appearance.pose,
            appearance.rotationDegrees, appearance.fx};
}

void PlaceholderRenderer::draw(const DrawContext& screen, const ActorAppearance& appearance, Vec2 feet,
                               double opacity) {
    if (!screen.isVisible(placeholderBounds(appearance).translated(feet))) return;
    const auto convert = [&](const Canvas& canvas) { return screen.createTexture(canvas); };
    screen.drawTextureInWorld(
        textures_.get(screen, makeKey(appearance), [&] { return paintPlaceholder(screen, appearance, convert); }), feet,
        withOpacity(palette::white, opacity));
}

const SharedSpriteBitmap& PlaceholderRenderer::getBatchSpriteBitmap(const DrawContext& screen,
                                                                    const ActorAppearance& appearance) {
    const auto convert = [](const Canvas& canvas) { return std::make_shared<const BatchSpriteBitmap>(canvas); };
    return batchSpriteBitmaps_.get(screen, makeKey(appearance),
                                   [&] { return paintPlaceholder(screen, appearance, convert); });
}

} // namespace ledgehound
