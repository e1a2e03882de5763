#include <ledgehound/combat/shots/motion.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {
namespace {

/// As fast as a file can make anything start.
constexpr double topMotionSpeed = 1000;

void accelerateMotion(Motion& motion) {
    const double speed = length(motion.velocity);
    const double limit = std::max(speed, motion.maxSpeed > 0 ? motion.maxSpeed : topMotionSpeed);
    motion.velocity = motion.direction * Range{0, limit}.clamp(speed + motion.acceleration * secondsPerTick);
}

Vec2 stepTowardFollowPoint(const Motion& motion, Vec2 position, Vec2 target) {
    const Vec2 offset = mirrorByFacing(motion.followOffset, facingFromDirection(position.x - target.x, Facing::Right));
    Vec2 way = target + offset - position;
    if (motion.follows == FollowMode::TargetX) way.y = 0;
    return normalized(way) * std::min(length(way), length(motion.velocity) * secondsPerTick);
}

/// False if it has no bounces left. A bounce that gravity would undo in two ticks is a roll, and does not count.
bool tryBounce(Motion& motion, Vec2 normal) {
    const double into = std::min(0.0, dot(motion.velocity, normal));
    const Vec2 along = motion.velocity - normal * into;
    const double away = -into * motion.bounciness;
    const bool rolls = normal.y * motion.gravity > 0 && away < 2 * std::abs(motion.gravity) * secondsPerTick;
    if (!rolls && motion.bouncesLeft == 0) return false;
    if (!rolls && motion.bouncesLeft > 0) --motion.bouncesLeft;
    motion.velocity = rolls ? normalized(along) * moveToward(length(along), 0, motion.friction * secondsPerTick)
                            : along + normal * away;
    return true;
}

} // namespace

Vec2 directionOfHeading(Heading heading, const HeadingFrame& frame) {
    Vec2 direction;
    switch (heading) {
    case Heading::Target: direction = frame.toTarget; break;
    case Heading::Away: direction = -frame.toTarget; break;
    case Heading::Home: direction = frame.toHome; break;
    case Heading::Up: return {0, 1};
    case Heading::Down: return {0, -1};
    case Heading::Forward: break;
    }
    return direction == Vec2{} ? frame.forward : direction;
}

Motion startMotion(const MotionDef& def, Vec2 direction, Facing facing, NumberSource& draw) {
    const auto turnPerTick = [](double rate) {
        return rate == 0 ? Vec2{1, 0} : rotationByDegrees(rate * secondsPerTick);
    };
    return {.velocity = direction * draw(def.speed),
            .direction = direction,
            .acceleration = draw(def.acceleration),
            .maxSpeed = def.maxSpeed,
            .gravity = draw(def.gravity),
            .homingTurn = turnPerTick(draw(def.homingRate)),
            .curveTurn = turnPerTick(sign(facing) * draw(def.curveRate)),
            .waveAmplitude = sign(facing) * draw(def.waveAmplitude),
            .waveRadiansPerTick = radians(360) * secondsPerTick / def.wavePeriod,
            .bounciness = def.bounciness,
            .friction = def.friction,
            .bouncesLeft = def.maxBounces > 0 ? def.maxBounces : -1,
            .terrain = def.terrain,
            .follows = def.follows,
            .followOffset = def.followOffset};
}

void refreshMotionFormulas(Motion& motion, const MotionDef& def, NumberSource draw) {
    if (!def.acceleration.formula.empty()) motion.acceleration = draw(def.acceleration);
    if (!def.gravity.formula.empty()) motion.gravity = draw(def.gravity);
    if (!def.homingRate.formula.empty()) motion.homingTurn = rotationByDegrees(draw(def.homingRate) * secondsPerTick);
    if (!def.waveAmplitude.formula.empty())
        motion.waveAmplitude = std::copysign(draw(def.waveAmplitude), motion.waveAmplitude);
    if (def.speed.formula.empty()) return;
    if (motion.velocity != Vec2{}) motion.direction = normalized(motion.velocity);
    const double speed = std::abs(draw(def.speed));
    motion.velocity = motion.gravity == 0 ? motion.direction * speed
                                          : Vec2{std::copysign(speed, motion.velocity.x), motion.velocity.y};
}

void setArcTrajectory(Motion& motion, Vec2 offset, double height, double speed) {
    const double rise = std::max(offset.y, 0.0) + height;
    const double seconds = std::max(secondsPerTick, std::max(std::abs(offset.x), 2 * height) / std::max(speed, 0.1));
    const double root = (std::sqrt(2 * rise) + std::sqrt(2 * (rise - offset.y))) / seconds;
    motion.gravity = root * root;
    motion.velocity = {offset.x / seconds, std::sqrt(2 * motion.gravity * rise)};
}

Vec2 stepMotion(Motion& motion, Vec2 position, std::optional<Vec2> homingPoint) {
    const double speed = length(motion.velocity);
    if (speed > 0) motion.direction = motion.velocity / speed;
    if (motion.homes() || motion.curveTurn.y != 0) {
        motion.direction = rotate(motion.direction, motion.curveTurn);
        if (motion.homes() && homingPoint && *homingPoint != position)
            motion.direction = rotateToward(motion.direction, normalized(*homingPoint - position), motion.homingTurn);
        motion.velocity = motion.direction * speed;
    }
    if (motion.acceleration != 0) accelerateMotion(motion);

    if (motion.follows != FollowMode::None) {
        ++motion.age;
        return homingPoint ? stepTowardFollowPoint(motion, position, *homingPoint) : Vec2{};
    }

    const Vec2 pull{0, -motion.gravity * secondsPerTick};
    Vec2 step = (motion.velocity + pull / 2) * secondsPerTick;
    motion.velocity += pull;
    motion.travelled += speed * secondsPerTick;
    if (motion.waveAmplitude != 0) {
        const auto sideways = [&](Tick age) {
            return motion.waveAmplitude * math::sin(motion.waveRadiansPerTick * age);
        };
        step += Vec2{-motion.direction.y, motion.direction.x} * (sideways(motion.age + 1) - sideways(motion.age));
    }
    ++motion.age;
    return step;
}

SlideResult slideBox(Motion& motion, const Box& box, Vec2 step, CollisionQuery& collision) {
    if (motion.terrain == TerrainResponse::Ignore) return {step};
    constexpr int maxContacts = 3;
    SlideResult result;
    for (int count = 0; count < maxContacts && step != Vec2{} && !result.stopped; ++count) {
        const auto contact = collision.sweep(box.translated(result.displacement), step,
                                             motion.gravity > 0 ? OneWayMode::Collide : OneWayMode::PassThrough);
        const double fraction = contact ? contact->fraction : 1;
        result.displacement += step * fraction;
        if (!contact) break;
        result.contactNormal = contact->normal;
        if (motion.follows != FollowMode::None) {
            step = (step - contact->normal * dot(step, contact->normal)) * (1 - fraction);
            continue;
        }
        result.stopped = motion.terrain != TerrainResponse::Bounce || !tryBounce(motion, contact->normal);
        step = motion.velocity * secondsPerTick * (1 - fraction);
    }
    return result;
}

} // namespace ledgehound
