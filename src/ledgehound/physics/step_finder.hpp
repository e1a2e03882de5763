#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/physics/motor.hpp>

/// The rule for walking over steps, shared by the motor and the navmesh. A step is a face too steep to stand on, or the
/// end of a one-way platform, that rises by at most the step height.
namespace ledgehound {

/// The path of the feet up a step, from its bottom to where the body just touches its top.
using StepPath = InlineVector<Vec2, 16>;

/// How far past the end of that path a body must be to stand on the top.
inline constexpr double stepTopMargin = 10 * contactEpsilon;

class StepFinder {
public:
    StepFinder(Vec2 size, const MotorParams& motorParams, CollisionQuery& collision)
        : size_(size), motorParams_(motorParams), collision_(collision) {}

    /// The step that a body on the ground touches, on its right if `direction` is 1 and its left if -1, if it can step
    /// up. It needs headroom. Steps so close together that they are steeper than its slope limit count as one.
    std::optional<StepPath> findStepUpPath(Vec2 feet, double direction);
    /// Whether a body that rests on a steep face is part of the way up a step.
    bool isOnStepFace(Vec2 feet, double direction);
    /// Where the feet are when `motion` first takes the body under the end of a one-way platform within a step's
    /// height.
    std::optional<Vec2> findOneWayStep(Vec2 feet, Vec2 motion);

private:
    std::optional<SweepContact> sweep(Vec2 feet, Vec2 motion) {
        return collision_.sweep(Box::fromFeet(feet, size_), motion);
    }
    std::optional<Vec2> findOneWayEnd(Vec2 feet, Vec2 motion);
    std::optional<StepPath> climbSteepFaces(Vec2 feet, double direction, double height);
    std::optional<SweepContact> findSteepFaceAhead(Vec2& feet, double direction);
    std::optional<StepPath> climbOntoOneWay(Vec2 feet, double direction);
    bool isWalkableAfterStep(const StepPath& stepPath, double direction);

    Vec2 size_;
    const MotorParams& motorParams_;
    CollisionQuery& collision_;
};

} // namespace ledgehound
