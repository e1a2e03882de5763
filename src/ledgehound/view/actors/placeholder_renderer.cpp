#include <ledgehound/view/actors/placeholder_renderer.hpp>
#include <ledgehound/view/actors/placeholder_shapes/silhouettes.hpp>
#include <ledgehound/view/gfx/palette.hpp>

#include <bit>

namespace ledgehound {
namespace {

/// Wings, tails and weapons reach beyond the body.
Box placeholderBounds(const ActorAppearance& appearance) {
    const Box upright =
        Box::fromFeet({}, appearance.size).expanded({appearance.size.x * 1.25, appearance.size.y * 0.8});
    return appearance.rotation == 0 ? upright : Box{}.expanded(length(upright.max));
}

/// How a pose bends a figure, whatever its shape.
Vec2 poseStretch(Pose pose) {
    switch (pose.clip) {
    case PoseClip::Idle: return {1, 1 + 0.025 * pose.sineWave()};
    case PoseClip::Jump: return {0.92, 1.08};
    case PoseClip::Dash: return {1.2, 0.85};
    case PoseClip::Roar: return {0.96, 1.1 + 0.02 * pose.sineWave()};
    case PoseClip::Hurt: return {1.08, 0.88};
    default: return {1 + 0.06 * std::abs(coilOf(pose)), 1 - 0.1 * std::max(0.0, coilOf(pose))};
    }
}

/// Returns what `convert` makes of the canvas.
template <class Convert>
auto paintPlaceholder(const DrawContext& screen, const ActorAppearance& appearance, Convert convert) {
    const Drawing drawing = drawingOf(appearance.shape);
    const Vec2 stretch = poseStretch(appearance.pose);
    const Vec2 squash = appearance.fx.scale();
    const Vec2 scale{squash.x * stretch.x * appearance.size.x / drawing.size.x,
                     squash.y * stretch.y * appearance.size.y / drawing.size.y};
    const double tilt = appearance.pose.clip == PoseClip::Hurt ? 14 * sign(appearance.facing) : 0;

    Canvas canvas(placeholderBounds(appearance), screen.pixelsPerTile());
    canvas.withTransform({}, appearance.rotation + tilt, mirrorByFacing(scale, appearance.facing),
                         [&] { drawing.paint(canvas, appearance.pose, appearance.color); });
    // An enemy heats up through its wind-up, and is dull while it is open to attack.
    if (appearance.shape && appearance.pose.clip == PoseClip::Windup)
        canvas.tint(withOpacity(palette::cream, 0.25 * appearance.pose.progress()));
    if (appearance.shape && appearance.pose.clip == PoseClip::Recover)
        canvas.tint(withOpacity(palette::rockFace, 0.4 * (1 - std::pow(appearance.pose.progress(), 4))));
    canvas.outline(screen.pixelsPerTile() / 45, palette::nearBlack);
    paintSpriteFx(canvas, appearance.fx, appearance.size, screen.pixelsPerTile());
    return convert(canvas);
}

} // namespace

PlaceholderRenderer::Key PlaceholderRenderer::makeKey(const ActorAppearance& appearance) {
    return {appearance.shape,    std::bit_cast<std::uint32_t>(appearance.color),
            appearance.size.x,   appearance.size.y,
            appearance.facing,   appearance.pose,
            appearance.rotation, appearance.fx};
}

void PlaceholderRenderer::draw(const DrawContext& screen, const ActorAppearance& appearance, Vec2 feet,
                               double opacity) {
    if (!screen.isVisible(placeholderBounds(appearance).translated(feet))) return;
    const auto convert = [&](const Canvas& canvas) { return screen.createTexture(canvas); };
    screen.drawInWorld(
        textures_.get(screen, makeKey(appearance), [&] { return paintPlaceholder(screen, appearance, convert); }), feet,
        withOpacity(palette::white, opacity));
}

const SpriteImage& PlaceholderRenderer::getSpriteImage(const DrawContext& screen, const ActorAppearance& appearance) {
    const auto convert = [](const Canvas& canvas) { return SpriteImage{canvas}; };
    return spriteImages_.get(screen, makeKey(appearance),
                             [&] { return paintPlaceholder(screen, appearance, convert); });
}

} // namespace ledgehound
