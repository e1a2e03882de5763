#include <ledgehound/physics/step_finder.hpp>

namespace ledgehound {
namespace {

/// How far it looks for what the body touches.
constexpr double probeLength = 1e-3;
constexpr int maxStepFaces = 16;
/// In step heights: the longest tread that one step needs, however low the slope limit is.
constexpr double maxTreadLength = 4;

/// As a sine. Ground that is drawn by hand is often tilted by less.
constexpr double minStairsSlope = 0.15;

/// The motion along a face that changes the height by `rise`.
Vec2 motionAlongFace(Vec2 normal, double rise) { return {-rise * normal.y / normal.x, rise}; }

} // namespace

std::optional<StepPath> StepFinder::findStepUpPath(Vec2 feet, double direction) {
    auto stepPath = climbSteepFaces(feet, direction, motorParams_.stepHeight);
    if (!stepPath) stepPath = climbOntoOneWay(feet, direction);
    return stepPath && isWalkableAfterStep(*stepPath, direction) ? stepPath : std::nullopt;
}

bool StepFinder::isOnStepFace(Vec2 feet, double direction) {
    const double lowest = feet.y - motorParams_.stepHeight - probeLength;
    Vec2 foot = feet;
    for (int count = 0; count < maxStepFaces; ++count) {
        const double depth = foot.y - lowest;
        const auto ground = sweep(foot, {0, -depth});
        if (!ground) return false;
        foot.y -= depth * ground->fraction;
        if (!motorParams_.canStandOn(ground->normal)) {
            const Vec2 slide = motionAlongFace(ground->normal, std::max(ground->faceYRange.min, lowest) - foot.y);
            const auto stop = sweep(foot, slide);
            foot += slide * (stop ? stop->fraction : 1);
            if (!stop || !motorParams_.canStandOn(stop->normal)) continue;
        }
        const auto stepPath = findStepUpPath(foot, direction);
        return stepPath && stepPath->back().y > feet.y - contactEpsilon;
    }
    return false;
}

std::optional<Vec2> StepFinder::findOneWayStep(Vec2 feet, Vec2 motion) {
    const auto end = findOneWayEnd(feet, motion);
    if (!end) return std::nullopt;
    return feet + motion * std::max(0.0, (end->x - feet.x - sign(motion.x) * size_.x / 2) / motion.x);
}

std::optional<Vec2> StepFinder::findOneWayEnd(Vec2 feet, Vec2 motion) {
    const double direction = sign(motion.x);
    const double run = std::abs(motion.x);
    const Vec2 toe = feet + Vec2{direction * size_.x / 2, 0};
    const auto order = [&](Vec2 end) { return std::pair{end.x * direction, -end.y}; };
    std::optional<Vec2> first;
    for (const Edge& edge :
         collision_.edgesNear(Box::fromCorners(toe, toe + motion + Vec2{0, motorParams_.stepHeight}))) {
        if (edge.material != TerrainMaterial::OneWay) continue;
        const Vec2 end = direction > 0 ? edge.b : edge.a;
        const double ahead = (end.x - toe.x) * direction;
        if (ahead < -contactEpsilon || ahead + contactEpsilon >= run) continue;
        const double rise = end.y - toe.y - motion.y * std::max(0.0, ahead) / run;
        if (rise > contactEpsilon && rise <= motorParams_.stepHeight + contactEpsilon &&
            (!first || order(end) < order(*first)))
            first = end;
    }
    return first;
}

/// Up the steep faces that follow one another from here, if there are any and they end within `height`.
std::optional<StepPath> StepFinder::climbSteepFaces(Vec2 feet, double direction, double height) {
    const double highest = feet.y + height + contactEpsilon;
    StepPath path;
    path.push(feet);
    while (auto face = findSteepFaceAhead(feet, direction))
        // One face may run into the next.
        while (face) {
            const double top = face->faceYRange.max;
            if (face->normal.y < 0 || face->normal.x == 0 || top <= feet.y || top > highest || path.full())
                return std::nullopt;
            const Vec2 motion = motionAlongFace(face->normal, top - feet.y);
            face = sweep(feet, motion);
            path.push(feet += motion * (face ? face->fraction : 1));
        }
    return path.size() > 1 ? std::optional{path} : std::nullopt;
}

/// Moves the feet up to it, if the body all but touches one.
std::optional<SweepContact> StepFinder::findSteepFaceAhead(Vec2& feet, double direction) {
    Vec2 motion{direction * probeLength, 0};
    auto contact = sweep(feet, motion);
    // Rising ground may run into the face.
    if (contact && motorParams_.canStandOn(contact->normal)) {
        motion.y = -motion.x * contact->normal.x / contact->normal.y;
        contact = sweep(feet, motion);
    }
    if (!contact || motorParams_.canStandOn(contact->normal)) return std::nullopt;
    feet += motion * contact->fraction;
    return contact;
}

std::optional<StepPath> StepFinder::climbOntoOneWay(Vec2 feet, double direction) {
    const Vec2 onward{direction * probeLength, 0};
    const Vec2 down{0, -probeLength};
    const auto end = findOneWayEnd(feet, onward);
    if (!end) return std::nullopt;
    // Ground that slopes down under a platform is a separate path, like stairs.
    if (const auto ground = sweep(feet, down); ground && ground->normal.x * direction > minStairsSlope)
        return std::nullopt;
    const Vec2 top{end->x - direction * size_.x / 2, end->y};
    const auto carrier = sweep(top, down);
    const bool alreadyUnderIt =
        carrier && carrier->material == TerrainMaterial::OneWay && carrier->fraction * probeLength < contactEpsilon;
    if (alreadyUnderIt || sweep(feet, {0, top.y - feet.y})) return std::nullopt;
    if (const auto next = sweep(top, onward); next && !motorParams_.canStandOn(next->normal)) return std::nullopt;
    StepPath path;
    path.push(feet);
    path.push(top);
    return path;
}

/// Walks on until the average slope of the climb is within the limit. Further steps on the way count toward the same
/// step height.
bool StepFinder::isWalkableAfterStep(const StepPath& stepPath, double direction) {
    Vec2 feet;
    Vec2 motion;
    double height = motorParams_.stepHeight;
    const auto climb = [&](const StepPath& path) {
        const Vec2 extent = path.back() - path[0];
        const double tread = std::min(extent.y / std::max(motorParams_.maxSlopeGradient, contactEpsilon),
                                      maxTreadLength * motorParams_.stepHeight);
        feet = path.back();
        motion = {motion.x + direction * tread - extent.x, 0};
        height -= extent.y;
    };
    climb(stepPath);
    for (int count = 0; count < maxStepFaces; ++count) {
        const auto contact = motion.x * direction > 0 ? sweep(feet, motion) : std::nullopt;
        if (!contact) return true;
        feet += motion * contact->fraction;
        motion = motion * (1 - contact->fraction);
        if (motorParams_.canStandOn(contact->normal))
            motion.y = -motion.x * contact->normal.x / contact->normal.y;
        else if (const auto next = climbSteepFaces(feet, direction, height))
            climb(*next);
        else
            return false;
    }
    return false;
}

} // namespace ledgehound
