#include <ledgehound/view/actors/placeholder_shapes/limbs.hpp>
#include <ledgehound/view/gfx/palette.hpp>

namespace ledgehound {

double bounceOf(Pose pose) {
    return pose.clip == PoseClip::Run || pose.clip == PoseClip::Climb ? 0.035 * std::abs(pose.sineWave(0.25)) : 0;
}

Vec2 footOf(Pose pose, double beat, double side) {
    switch (pose.clip) {
    case PoseClip::Run: return {0.19 * pose.sineWave(beat), 0.12 * std::max(0.0, pose.sineWave(beat + 0.25))};
    case PoseClip::Climb: return {0, 0.08 + 0.08 * pose.sineWave(beat)};
    case PoseClip::Jump:
    case PoseClip::Dash: return {0.16 * side - 0.06, 0.07 + 0.05 * side};
    case PoseClip::Fall:
    case PoseClip::DownAttack: return {0.1 * side, 0.03};
    default: return {0.11 * side * std::abs(coilOf(pose)), 0};
    }
}

void leg(Canvas& canvas, Vec2 hip, Vec2 step, double bend, double width, Color color) {
    const Vec2 foot = Vec2{hip.x, width / 2} + step;
    canvas.line({hip, lerp(hip, foot, 0.5) + Vec2{bend, 0}, foot, foot + Vec2{width / 3, 0}}, width, color);
}

void eye(Canvas& canvas, Vec2 at, double radius, Pose pose) {
    if (pose.clip == PoseClip::Hurt)
        return canvas.line({at - Vec2{radius, 0}, at + Vec2{radius, 0}}, 0.035, palette::nearBlack);
    canvas.circle(at, radius, palette::cream);
    canvas.circle(at + Vec2{radius * 0.35, 0}, radius * 0.55, palette::nearBlack);
}

} // namespace ledgehound
