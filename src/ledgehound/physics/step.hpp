#pragma once

#include <ledgehound/core/inline_vector.hpp>
#include <ledgehound/physics/motor.hpp>

/// The one rule for walking over lips, which the motor follows and the navmesh asks.
/// A lip is a face too steep to stand on, or the end of a one-way platform, that rises by at most the step height.
namespace ledgehound {

/// The way of the feet up a lip, from its foot to where the body just touches its top.
using StepPath = InlineVector<Vec2, 16>;

/// How far past the end of that way a body must be for the top to carry it.
inline constexpr double stepOverlap = 10 * touching;

class StepFinder {
public:
    StepFinder(Vec2 size, const Gait& gait, Surroundings& around) : size_(size), gait_(gait), around_(around) {}

    /// The lip that a body on the ground touches, on its right if `way` is 1 and its left if -1, if it can step up.
    /// It needs headroom. Lips so close together that they are steeper than its slope limit count as one.
    std::optional<StepPath> stepUp(Vec2 feet, double way);
    /// Whether a body that rests on a steep face is part of the way up a lip.
    bool onLip(Vec2 feet, double way);
    /// Where the feet are when `motion` first takes the body under the end of a one-way platform within a step's
    /// height.
    std::optional<Vec2> oneWayLip(Vec2 feet, Vec2 motion);

private:
    std::optional<Contact> sweep(Vec2 feet, Vec2 motion) { return around_.sweep(Box::standingAt(feet, size_), motion); }
    std::optional<Vec2> oneWayEnd(Vec2 feet, Vec2 motion);
    std::optional<StepPath> upFaces(Vec2 feet, double way, double height);
    std::optional<Contact> steepFaceAhead(Vec2& feet, double way);
    std::optional<StepPath> upOneWay(Vec2 feet, double way);
    bool levelsOut(const StepPath& lip, double way);

    Vec2 size_;
    const Gait& gait_;
    Surroundings& around_;
};

} // namespace ledgehound
