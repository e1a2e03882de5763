#include <ledgehound/physics/motor.hpp>
#include <ledgehound/physics/step_finder.hpp>

namespace ledgehound {
namespace {

constexpr int maxSlides = 4;
/// A dash over rough ground meets many steps in a tick.
constexpr int maxWalkSlides = 32;
/// Far enough to be clearly past a surface, and too little to see.
constexpr double skinWidth = 1e-3;

/// One tick of one body's movement.
class Motor {
public:
    Motor(Body& body, const MotorParams& motorParams, CollisionQuery& collision)
        : body_(body), motorParams_(motorParams), collision_(collision) {}

    void run(const MoveIntent& intent) {
        ridePlatforms();
        body_.blockedByWall = false;
        body_.wallGrip = WallGrip::None;
        if (intent.fly) return fly(intent);
        if (intent.holdLadder && intent.jumpSpeed <= 0)
            if (const Box* ladder = collision_.terrain().ladderAt(body_.position, body_.size))
                return climb(*ladder, intent.velocity);

        const double step = motorParams_.accelerationOf(body_) * secondsPerTick;
        body_.velocity.x =
            intent.skipAcceleration ? intent.velocity.x : moveToward(body_.velocity.x, intent.velocity.x, step);
        if (intent.jumpSpeed > 0)
            takeOff(intent.jumpSpeed);
        else if (body_.climbing() || (intent.dropThrough && body_.grounded() && dropThroughOneWay()))
            takeOff(0);
        if (motorParams_.wallSlideSpeed > 0 || intent.climbWall) gripWall(intent);
        if (body_.grounded())
            walk(body_.velocity.x * secondsPerTick);
        else
            fall();
    }

    /// Comes down on ground that is within `depth`, or else is in the air.
    void findGround(double depth) {
        if (!tryLandWithin(depth)) takeOff(0);
    }

private:
    bool tryLandWithin(double depth) {
        const auto contact = collision_.sweep(body_.box(), {0, -depth});
        if (!contact || !motorParams_.canStandOn(contact->normal)) return false;
        body_.position.y -= depth * contact->fraction;
        land(*contact);
        return true;
    }

    /// Moves until something is in the way, and leaves in `motion` what remains.
    std::optional<SweepContact> moveUntilContact(Vec2& motion, OneWayMode oneWayMode = OneWayMode::Collide) {
        const auto contact = collision_.sweep(body_.box(), motion, oneWayMode);
        const double fraction = contact ? contact->fraction : 1;
        body_.position += motion * fraction;
        motion = motion * (1 - fraction);
        return contact;
    }

    /// Moves, sliding along whatever it meets, and returns the last of those.
    std::optional<SweepContact> slide(Vec2 motion, OneWayMode oneWayMode) {
        std::optional<SweepContact> last;
        for (int count = 0; count < maxSlides && motion != Vec2{}; ++count)
            if (const auto contact = moveUntilContact(motion, oneWayMode)) {
                motion -= contact->normal * dot(motion, contact->normal);
                last = contact;
            }
        return last;
    }

    void takeOff(double speed) {
        body_.groundContact = GroundContact::Air;
        body_.platform = {};
        body_.velocity.y = speed;
    }

    void land(const SweepContact& ground) {
        body_.groundContact = GroundContact::Ground;
        body_.platform = ground.platform;
        body_.velocity.y = 0;
    }

    void gripWall(const MoveIntent& intent) {
        const bool climbs =
            intent.climbWall && body_.velocity.y <= motorParams_.wallClimbSpeed && motorParams_.wallClimbSpeed > 0;
        const bool slides = motorParams_.wallSlideSpeed > 0 && !body_.grounded() && body_.velocity.y < 0;
        if ((!climbs && !slides) || intent.velocity.x == 0 ||
            !hasWallBeside(body_, sign(intent.velocity.x) * skinWidth, collision_))
            return;
        body_.wallGrip = climbs ? WallGrip::Climbing : WallGrip::Sliding;
        if (climbs) takeOff(motorParams_.wallClimbSpeed);
    }

    /// Updates the vertical speed, and returns the change in height.
    double advanceVerticalSpeed() {
        double& speed = body_.velocity.y;
        if (body_.wallGrip == WallGrip::Climbing) return speed * secondsPerTick;
        const double change = integrateFall(speed, motorParams_);
        if (body_.wallGrip == WallGrip::None) return change;
        speed = std::max(speed, -motorParams_.wallSlideSpeed);
        return std::max(change, -motorParams_.wallSlideSpeed * secondsPerTick);
    }

    void stopAtWall() {
        body_.velocity.x = 0;
        body_.blockedByWall = true;
    }

    /// Moves just below the one-way platform that it stands on. No state is kept, so the next one down still stops it.
    bool dropThroughOneWay() {
        if (collision_.sweep(body_.box(), {0, -skinWidth}, OneWayMode::PassThrough)) return false;
        body_.position.y -= skinWidth;
        return true;
    }

    void ridePlatforms() {
        const std::optional<Tick> tick = collision_.tick();
        if (!tick || body_.climbing()) return;
        const Terrain& terrain = collision_.terrain();
        const PlatformId carrier = body_.platform;
        if (carrier.valid() && carrier.index() < terrain.platforms().size())
            if (const MovingPlatform& platform = terrain.platforms()[carrier.index()];
                platform.bounds().expanded(skinWidth).overlaps(body_.box()))
                slide(platform.positionAt(*tick) - platform.positionAt(*tick - 1), OneWayMode::Collide);
        // Any other that rises past its feet lifts it.
        const Vec2 feet = body_.position;
        double lift = 0;
        terrain.forEachPlatformIn(body_.box().expanded(skinWidth), [&](const MovingPlatform& platform) {
            const Vec2 is = platform.positionAt(*tick);
            if (platform.id() != carrier && feet.y > platform.positionAt(*tick - 1).y - contactEpsilon &&
                std::abs(feet.x - is.x) < (platform.width() + body_.size.x) / 2)
                lift = std::max(lift, is.y - feet.y);
        });
        slide({0, lift}, OneWayMode::PassThrough);
    }

    void fly(const MoveIntent& intent) {
        const Vec2 change = intent.velocity - body_.velocity;
        const double step = motorParams_.acceleration * secondsPerTick;
        body_.velocity += intent.skipAcceleration || length(change) <= step ? change : normalized(change) * step;
        takeOff(body_.velocity.y);
        if (const auto contact = slide(body_.velocity * secondsPerTick, OneWayMode::PassThrough)) {
            body_.velocity -= contact->normal * std::min(0.0, dot(body_.velocity, contact->normal));
            body_.blockedByWall = contact->normal.x != 0;
        }
    }

    void climb(const Box& ladder, Vec2 velocity) {
        const Range span{ladder.min.y - body_.size.y / 2, ladder.max.y};
        const double y = span.clamp(body_.position.y + velocity.y * secondsPerTick);
        body_.groundContact = GroundContact::Ladder;
        body_.platform = {};
        body_.velocity = velocity;
        // A ladder passes through one-way platforms, but its bottom may stand on one.
        const auto contact = slide({velocity.x * secondsPerTick, y - body_.position.y},
                                   y < ladder.min.y ? OneWayMode::Collide : OneWayMode::PassThrough);
        const bool atFoot = velocity.y < 0 && contact && motorParams_.canStandOn(contact->normal);
        if (atFoot || (velocity.y > 0 && body_.position.y > ladder.max.y - contactEpsilon)) findGround(skinWidth);
    }

    /// Slopes and steps change the height, never the sideways speed.
    void walk(double dx) {
        const Vec2 start = body_.position;
        moveSideways(dx);
        if (!tryLandWithin(groundProbeDepth(start, dx)) && !stepDown(start, dx)) takeOff(0);
    }

    /// How far below the body a slope can be, after a stride from `start`.
    double groundProbeDepth(Vec2 start, double dx) const {
        return std::abs(dx) * motorParams_.maxSlopeGradient + std::max(0.0, body_.position.y - start.y) + skinWidth;
    }

    /// Goes sideways, and up whatever it can walk up.
    void moveSideways(double dx) {
        const Vec2 start = body_.position;
        const auto stepsUp = [&](Vec2 feet, Vec2& motion) {
            return findStepUpPath(feet, groundProbeDepth(start, dx), motion);
        };
        Vec2 motion{dx, 0};
        for (int count = 0; count < maxWalkSlides && motion.x != 0; ++count) {
            if (const auto stepFeet = stepFinder().findOneWayStep(body_.position, motion))
                if (!collision_.sweep(body_.box(), *stepFeet - body_.position) && stepsUp(*stepFeet, motion)) continue;
            const auto contact = moveUntilContact(motion);
            if (!contact) break;
            if (motorParams_.canStandOn(contact->normal))
                motion.y = -motion.x * contact->normal.x / contact->normal.y;
            else if (!stepsUp(body_.position, motion))
                return stopAtWall();
        }
    }

    StepFinder stepFinder() const { return {body_.size, motorParams_, collision_}; }

    /// Climbs the step at `feet` as far as `motion` goes. The height is measured from the ground, so speed has no
    /// effect.
    bool findStepUpPath(Vec2 feet, double depth, Vec2& motion) {
        depth += motorParams_.stepHeight;
        const auto ground = collision_.sweep(Box::fromFeet(feet, body_.size), {0, -depth});
        const double direction = sign(motion.x);
        const auto path =
            ground ? stepFinder().findStepUpPath(feet - Vec2{0, depth * ground->fraction}, direction) : std::nullopt;
        if (!path) return false;
        const double goal = body_.position.x + motion.x;
        for (std::size_t index = 1; index < path->size(); ++index) {
            const Vec2 from = (*path)[index - 1];
            const Vec2 to = (*path)[index];
            if ((to.x - goal) * direction <= 0 || to.x == from.x) continue;
            body_.position = lerp(from, to, std::max(0.0, (goal - from.x) / (to.x - from.x)));
            motion = {};
            return true;
        }
        body_.position = path->back();
        motion = {direction * std::max((goal - body_.position.x) * direction, stepTopMargin), 0};
        return true;
    }

    /// Stays grounded when going down a step that it could walk back up, and on the face of such a step.
    bool stepDown(Vec2 start, double dx) {
        const double depth = groundProbeDepth(start, dx) + motorParams_.stepHeight;
        const auto ground = collision_.sweep(body_.box(), {0, -depth});
        if (!ground) return false;
        const Vec2 feet = body_.position - Vec2{0, depth * ground->fraction};
        if (motorParams_.canStandOn(ground->normal)) {
            Body returning{.position = feet, .size = body_.size};
            Motor{returning, motorParams_, collision_}.moveSideways(start.x - feet.x);
            if (returning.blockedByWall || returning.position.y < start.y - skinWidth) return false;
        } else if (!stepFinder().isOnStepFace(feet, -sign(ground->normal.x))) {
            return false;
        }
        body_.position = feet;
        land(*ground);
        return true;
    }

    void fall() {
        const Vec2 start = body_.position;
        Vec2 motion{body_.velocity.x * secondsPerTick, advanceVerticalSpeed()};
        const bool sinking = motion.y < 0;
        for (int count = 0; count < maxSlides && motion != Vec2{}; ++count) {
            const auto contact = moveUntilContact(motion);
            if (!contact) return;
            const Vec2 normal = contact->normal;
            if (motorParams_.canStandOn(normal) && body_.velocity.y <= 0) {
                land(*contact);
                return walk(motion.x);
            }
            if (motorParams_.canStandOn(normal))
                motion.y = -motion.x * normal.x / normal.y;
            else if (normal.y >= 0 || !nudgeAroundCorner(motion.y))
                deflect(motion, normal);
        }
        // A body wedged between two steep faces counts as grounded, so that it can jump out.
        if (sinking && start.y - body_.position.y < contactEpsilon && motion != Vec2{}) land({});
    }

    /// Meets a wall, a ceiling or a face too steep to stand on. None of them ever lifts it.
    void deflect(Vec2& motion, Vec2 normal) {
        if (motion.x * normal.x < 0) {
            stopAtWall();
            motion.x = 0;
        }
        // Half a tick of gravity, so that the next tick falls as far as a full tick from rest does.
        if (normal.y < 0 && motion.y > 0) body_.velocity.y = -motorParams_.gravity * secondsPerTick / 2;
        if (normal.y < 0) motion.y = std::min(motion.y, 0.0);
        motion -= normal * std::min(0.0, dot(motion, normal));
    }

    /// Shifts sideways if that clears the ceiling that the head has just met.
    bool nudgeAroundCorner(double rise) {
        if (motorParams_.cornerNudge <= 0 || rise <= 0) return false;
        const Box box = body_.box();
        const Box overhead = box.translated({0, skinWidth});
        Range shifts;
        for (const Edge& edge : collision_.edgesNear(overhead))
            if (wallMaterials.has(edge.material) && overlaps(overhead, edge))
                shifts = shifts.expandedToInclude(edge.bounds.min.x - box.max.x)
                             .expandedToInclude(edge.bounds.max.x - box.min.x);
        for (const double shift : {shifts.min, shifts.max}) {
            if (shift == 0 || std::abs(shift) > motorParams_.cornerNudge + contactEpsilon) continue;
            if (collision_.sweep(box, {shift, 0}) || collision_.sweep(box.translated({shift, 0}), {0, rise})) continue;
            body_.position.x += shift;
            return true;
        }
        return false;
    }

    Body& body_;
    const MotorParams& motorParams_;
    CollisionQuery& collision_;
};

} // namespace

void move(Body& body, const MoveIntent& intent, const MotorParams& motorParams, CollisionQuery& collision) {
    // One fetch serves the whole tick.
    const double speed = std::abs(body.velocity.x) + std::abs(body.velocity.y) + std::abs(intent.velocity.x);
    collision.edgesNear(body.box().expanded((speed + intent.jumpSpeed) * secondsPerTick + 0.05));
    const Box before = body.box();
    Motor{body, motorParams, collision}.run(intent);
    const bool mayBeWhollyInside = body.inHazard || !before.overlaps(body.box());
    body.inHazard = collision.overlapsEdgeOf(body.box(), {TerrainMaterial::Hazard}) ||
                    (mayBeWhollyInside && collision.terrain().contains(TerrainMaterial::Hazard, body.centre()));
}

void snapToGround(Body& body, const MotorParams& motorParams, CollisionQuery& collision) {
    Motor{body, motorParams, collision}.findGround(skinWidth);
    body.inHazard = collision.terrain().overlaps(body.box(), {TerrainMaterial::Hazard});
}

bool isGrippableWall(Vec2 normal, double x, const Terrain& terrain) {
    constexpr double minWallNormal = 0.97;
    return std::abs(normal.x) >= minWallNormal && x > skinWidth && x < terrain.size().x - skinWidth;
}

bool hasWallBeside(const Body& body, double reach, CollisionQuery& collision) {
    const auto contact = collision.sweep(body.box(), {reach, 0}, OneWayMode::PassThrough);
    return contact &&
           isGrippableWall(contact->normal, body.position.x + reach * contact->fraction + sign(reach) * body.size.x / 2,
                           collision.terrain());
}

double jumpSpeedForHeight(double height, double gravity) {
    // The highest tick can be half a tick from the true apex, and so this much lower.
    const double sampling = gravity * secondsPerTick * secondsPerTick / 8;
    return height > 0 ? std::sqrt(2 * gravity * (height + sampling)) : 0;
}

double speedToStopAtOffset(double offset, double topSpeed, double acceleration) {
    // In units of one tick's braking, a speed of v covers v + (v - 1) + (v - 2) ... before it stops.
    const double brake = acceleration * secondsPerTick;
    if (offset == 0 || std::abs(offset) * 2 * acceleration > (topSpeed + brake) * (topSpeed + brake))
        return sign(offset) * topSpeed;
    const double gap = std::abs(offset) / (brake * secondsPerTick);
    const double ticks = std::floor((1 + std::sqrt(1 + 8 * gap)) / 2);
    return sign(offset) * std::min(topSpeed, brake * (gap / ticks + (ticks - 1) / 2));
}

} // namespace ledgehound
