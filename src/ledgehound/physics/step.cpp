#include <ledgehound/physics/step.hpp>

namespace ledgehound {
namespace {

/// How far it looks for what the body touches.
constexpr double probeLength = 1e-3;
constexpr int mostFaces = 16;
/// In step heights: the most room that one lip needs beyond it, however low the slope limit.
constexpr double longestTread = 4;

/// As a sine. Ground that is drawn by hand is often tilted by less.
constexpr double leastStairsSlope = 0.15;

/// The motion along a face that changes the height by `rise`.
Vec2 alongFace(Vec2 normal, double rise) { return {-rise * normal.y / normal.x, rise}; }

} // namespace

std::optional<StepPath> StepFinder::stepUp(Vec2 feet, double way) {
    auto lip = upFaces(feet, way, gait_.stepHeight);
    if (!lip) lip = upOneWay(feet, way);
    return lip && levelsOut(*lip, way) ? lip : std::nullopt;
}

bool StepFinder::onLip(Vec2 feet, double way) {
    const double lowest = feet.y - gait_.stepHeight - probeLength;
    Vec2 foot = feet;
    for (int count = 0; count < mostFaces; ++count) {
        const double depth = foot.y - lowest;
        const auto ground = sweep(foot, {0, -depth});
        if (!ground) return false;
        foot.y -= depth * ground->share;
        if (!gait_.standsOn(ground->normal)) {
            const Vec2 slide = alongFace(ground->normal, std::max(ground->face.min, lowest) - foot.y);
            const auto stop = sweep(foot, slide);
            foot += slide * (stop ? stop->share : 1);
            if (!stop || !gait_.standsOn(stop->normal)) continue;
        }
        const auto lip = stepUp(foot, way);
        return lip && lip->back().y > feet.y - touching;
    }
    return false;
}

std::optional<Vec2> StepFinder::oneWayLip(Vec2 feet, Vec2 motion) {
    const auto end = oneWayEnd(feet, motion);
    if (!end) return std::nullopt;
    return feet + motion * std::max(0.0, (end->x - feet.x - sign(motion.x) * size_.x / 2) / motion.x);
}

std::optional<Vec2> StepFinder::oneWayEnd(Vec2 feet, Vec2 motion) {
    const double way = sign(motion.x);
    const double run = std::abs(motion.x);
    const Vec2 toe = feet + Vec2{way * size_.x / 2, 0};
    const auto order = [&](Vec2 end) { return std::pair{end.x * way, -end.y}; };
    std::optional<Vec2> first;
    for (const Edge& edge : around_.near(Box::spanning(toe, toe + motion + Vec2{0, gait_.stepHeight}))) {
        if (edge.material != Material::OneWay) continue;
        const Vec2 end = way > 0 ? edge.b : edge.a;
        const double ahead = (end.x - toe.x) * way;
        if (ahead < -touching || ahead + touching >= run) continue;
        const double rise = end.y - toe.y - motion.y * std::max(0.0, ahead) / run;
        if (rise > touching && rise <= gait_.stepHeight + touching && (!first || order(end) < order(*first)))
            first = end;
    }
    return first;
}

/// Up the steep faces that follow one another from here, if there are any and they end within `height`.
std::optional<StepPath> StepFinder::upFaces(Vec2 feet, double way, double height) {
    const double highest = feet.y + height + touching;
    StepPath path;
    path.push(feet);
    while (auto face = steepFaceAhead(feet, way))
        // One face may run into the next.
        while (face) {
            const double top = face->face.max;
            if (face->normal.y < 0 || face->normal.x == 0 || top <= feet.y || top > highest || path.full())
                return std::nullopt;
            const Vec2 motion = alongFace(face->normal, top - feet.y);
            face = sweep(feet, motion);
            path.push(feet += motion * (face ? face->share : 1));
        }
    return path.size() > 1 ? std::optional{path} : std::nullopt;
}

/// Moves the feet up to it, if the body all but touches one.
std::optional<Contact> StepFinder::steepFaceAhead(Vec2& feet, double way) {
    Vec2 motion{way * probeLength, 0};
    auto contact = sweep(feet, motion);
    // Rising ground may run into the face.
    if (contact && gait_.standsOn(contact->normal)) {
        motion.y = -motion.x * contact->normal.x / contact->normal.y;
        contact = sweep(feet, motion);
    }
    if (!contact || gait_.standsOn(contact->normal)) return std::nullopt;
    feet += motion * contact->share;
    return contact;
}

std::optional<StepPath> StepFinder::upOneWay(Vec2 feet, double way) {
    const Vec2 onward{way * probeLength, 0};
    const Vec2 down{0, -probeLength};
    const auto end = oneWayEnd(feet, onward);
    if (!end) return std::nullopt;
    // Ground that goes down under a platform is a way of its own, as stairs are.
    if (const auto ground = sweep(feet, down); ground && ground->normal.x * way > leastStairsSlope) return std::nullopt;
    const Vec2 top{end->x - way * size_.x / 2, end->y};
    const auto carrier = sweep(top, down);
    const bool alreadyUnderIt =
        carrier && carrier->material == Material::OneWay && carrier->share * probeLength < touching;
    if (alreadyUnderIt || sweep(feet, {0, top.y - feet.y})) return std::nullopt;
    if (const auto next = sweep(top, onward); next && !gait_.standsOn(next->normal)) return std::nullopt;
    StepPath path;
    path.push(feet);
    path.push(top);
    return path;
}

/// Walks on until the climb, taken as a whole, is within the slope limit. Any lips on the way share the one step.
bool StepFinder::levelsOut(const StepPath& lip, double way) {
    Vec2 feet;
    Vec2 motion;
    double height = gait_.stepHeight;
    const auto climb = [&](const StepPath& path) {
        const Vec2 extent = path.back() - path[0];
        const double tread = std::min(extent.y / std::max(gait_.maxGrade, touching), longestTread * gait_.stepHeight);
        feet = path.back();
        motion = {motion.x + way * tread - extent.x, 0};
        height -= extent.y;
    };
    climb(lip);
    for (int count = 0; count < mostFaces; ++count) {
        const auto contact = motion.x * way > 0 ? sweep(feet, motion) : std::nullopt;
        if (!contact) return true;
        feet += motion * contact->share;
        motion = motion * (1 - contact->share);
        if (gait_.standsOn(contact->normal))
            motion.y = -motion.x * contact->normal.x / contact->normal.y;
        else if (const auto next = upFaces(feet, way, height))
            climb(*next);
        else
            return false;
    }
    return false;
}

} // namespace ledgehound
