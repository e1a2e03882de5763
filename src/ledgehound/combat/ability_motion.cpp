#include <ledgehound/combat/ability_motion.hpp>
#include <ledgehound/core/rotation.hpp>

namespace ledgehound {
namespace {

/// How fast an attacker leaves a body that its move has ended in.
constexpr double overlapSlideSpeed = 8;
/// A charge stops short of a wall by less than this.
constexpr double wallProbeDistance = 0.3;
/// The least upward part of the normal of a surface that counts as a floor.
constexpr double minFloorNormal = 0.6;

struct RunningMove {
    const MoveTrack* track = nullptr;
    std::size_t index = 0;
};

/// The first of this kind.
RunningMove findRunningMove(const CombatContext& context, AbilityMoveKind kind) {
    const AbilityCast& cast = *context.self.abilityState.cast;
    RunningMove found;
    cast.definition(context.movesets).tracks.forEachOf<MoveTrack>([&](const MoveTrack& track, std::size_t index) {
        if (!found.track && track.kind == kind && cast.tracks[index].isRunning()) found = {&track, index};
    });
    return found;
}

MoveNumbers findRunningMoveNumbers(const CombatContext& context, const MoveTrack& track, std::size_t index) {
    const TrackProgress& progress = context.self.abilityState.cast->tracks[index];
    MoveNumbers numbers = drawMoveNumbers(track, context.numbersOfTrack(index));
    numbers.distance = progress.distance;
    numbers.speed = progress.speed;
    return numbers;
}

/// As much of a step of `dx` as keeps it on its floor.
double clampStepToFloor(const AbilityMover& mover, double dx) {
    const double x = mover.runner.context.self.body.position.x;
    return mover.walkableXRange ? mover.walkableXRange->expandedToInclude(x).clamp(x + dx) - x : dx;
}

/// Without its sign. Slowing down ends at a standstill.
double speedAfter(const MoveNumbers& numbers, Tick ticks) {
    return std::max(0.0, std::abs(numbers.speed) + numbers.acceleration * secondsIn(ticks));
}

void reportContact(const AbilityRunner& runner, TrackEvent event) {
    runner.context.trigger(event == TrackEvent::Wall ? ReactionTrigger::Wall : ReactionTrigger::Land);
    // A leap knows when it will land.
    if (const auto& cast = runner.context.self.abilityState.cast;
        cast && !(event == TrackEvent::Landed && cast->isLeaping()))
        runner.signal(event);
}

MoveIntent makeChargeIntent(const AbilityMover& mover) {
    const CombatContext& context = mover.runner.context;
    const AbilityCast& cast = *context.self.abilityState.cast;
    const Body& body = context.self.body;
    const auto [track, index] = findRunningMove(context, AbilityMoveKind::Charge);
    const MoveNumbers numbers = findRunningMoveNumbers(context, *track, index);
    const Tick ticks = cast.age - cast.tracks[index].from;
    const double speed = speedAfter(numbers, ticks);
    const double travelled = (std::abs(numbers.speed) + speed) / 2 * secondsIn(ticks);
    const double left = numbers.distance == 0 ? speed : std::abs(numbers.distance) - travelled;
    const double way = numbers.speed < 0 || numbers.distance < 0 ? -1 : 1;
    const double side = way * sign(context.self.facing);
    const double x = body.position.x;
    const double next = cast.movement.xRangeClearOfBodies.clamp(x + side * std::min(speed * secondsPerTick, left));
    const double stride = side * clampStepToFloor(mover, next - x);
    const Vec2 heading = mover.flies ? cast.aim.direction * way : Vec2{side, 0};
    const bool isSettingOff = ticks == 0 && numbers.speed == 0 && numbers.acceleration > 0;
    if (isSettingOff || (stride >= contactEpsilon && (ticks == 0 || !body.blockedByWall)))
        return {.velocity = heading * (stride / secondsPerTick), .skipAcceleration = true};

    // `reportContacts` has told of a wall that the motor met.
    if (const auto wall = mover.collision.sweep(body.box(), {side * wallProbeDistance, 0});
        wall && wall->normal.y < minFloorNormal && !body.blockedByWall && speed > 0 && left > contactEpsilon)
        reportContact(mover.runner, TrackEvent::Wall);
    mover.runner.stopMove(index);
    return {.skipAcceleration = true};
}

/// A step stops at other bodies instead of pushing them. An owner that is inside another slides out.
std::optional<MoveIntent> makeStepIntent(const AbilityMover& mover) {
    const CombatContext& context = mover.runner.context;
    const AbilityCast& cast = *context.self.abilityState.cast;
    const Range clear = cast.movement.xRangeClearOfBodies;
    const double x = context.self.body.position.x;
    bool steps = !clear.expanded(contactEpsilon).contains(x);
    double stride = 0;
    cast.definition(context.movesets).tracks.forEachOf<MoveTrack>([&](const MoveTrack& track, std::size_t index) {
        if (track.kind != AbilityMoveKind::Step) return;
        const TrackProgress& progress = cast.tracks[index];
        // Between steps an enemy stands still, and the player walks.
        steps |= progress.isRunning() || !context.self.isPlayer();
        if (!progress.isRunning()) return;
        const MoveNumbers numbers = findRunningMoveNumbers(context, track, index);
        stride += std::copysign(speedAfter(numbers, cast.age - progress.from), numbers.speed) * mover.speedMultiplier *
                  secondsPerTick;
        stride += numbers.distance / std::max(1, progress.until - progress.from);
    });
    if (!steps) return std::nullopt;
    const double farthest = std::max(std::abs(stride), overlapSlideSpeed * secondsPerTick);
    const double dx = std::clamp(clear.clamp(x + stride * sign(context.self.facing)) - x, -farthest, farthest);
    return MoveIntent{.velocity = {clampStepToFloor(mover, dx) / secondsPerTick, 0}, .skipAcceleration = true};
}

/// From a MoveTrack or a BodyMotionDef.
template <class Def>
void startBodyMotion(const AbilityMover& mover, const Def& def, Vec2 toTarget, NumberSource& draw) {
    Actor& self = mover.runner.context.self;
    const Vec2 heading = directionOfHeading(
        def.heading, {{sign(self.facing), 0}, toTarget, normalized(mover.home - self.body.position)});
    self.motion = startMotion(def.motion, rotate(heading, rotationByDegrees(sign(self.facing) * draw(def.angle))),
                              self.facing, draw);
    if (mover.runner.context.moveset().bodyMotion.ignoresTerrain()) self.motion->terrain = TerrainResponse::Ignore;
}

/// A body that ignores terrain still turns back at the edges of the room.
void turnAtRoomEdges(Motion& motion, const Body& body, Vec2 roomSize) {
    const Vec2 centre = body.centre();
    if ((body.box().min.x < 0 && motion.velocity.x < 0) || (body.box().max.x > roomSize.x && motion.velocity.x > 0)) {
        motion.velocity.x = -motion.velocity.x;
        motion.waveAmplitude = -motion.waveAmplitude;
    }
    if (motion.gravity <= 0 &&
        ((centre.y < 0 && motion.velocity.y < 0) || (centre.y > roomSize.y && motion.velocity.y > 0)))
        motion.velocity.y = -motion.velocity.y;
}

/// Whether terrain stopped it.
bool moveBodyFreely(const AbilityMover& mover, Vec2 step) {
    const CombatContext& context = mover.runner.context;
    Body& body = context.self.body;
    Motion& motion = *context.self.motion;
    const bool wasOnFloor = body.grounded();
    const SlideResult slide = slideBox(motion, body.box(), step, mover.collision);
    const bool onFloor = slide.contactNormal && slide.contactNormal->y >= minFloorNormal;
    const bool wasAtWall = std::exchange(body.blockedByWall, slide.contactNormal && !onFloor);
    body.position += slide.displacement;
    body.velocity = slide.displacement / secondsPerTick;
    body.groundContact = onFloor ? GroundContact::Ground : GroundContact::Air;
    body.platform = {};
    body.inHazard =
        motion.terrain != TerrainResponse::Ignore && context.terrain.overlaps(body.box(), {TerrainMaterial::Hazard});
    if (motion.terrain == TerrainResponse::Ignore) turnAtRoomEdges(motion, body, context.terrain.size());
    if (slide.stopped)
        motion.velocity -= *slide.contactNormal * std::min(0.0, dot(motion.velocity, *slide.contactNormal));
    if (onFloor && (!wasOnFloor || motion.age == 1)) reportContact(mover.runner, TrackEvent::Landed);
    if (body.blockedByWall && !wasAtWall) reportContact(mover.runner, TrackEvent::Wall);
    return slide.stopped;
}

std::optional<Vec2> findHomingPoint(const CombatContext& context, ActorId id) {
    const Target& target = context.findTarget(id);
    return target.present ? std::optional{target.box.centre()} : std::nullopt;
}

} // namespace

LeapTrajectory computeLeap(Vec2 from, Vec2 to, double height, const MotorParams& motorParams) {
    constexpr Tick maxTicks = 6 * ticksPerSecond;
    const Vec2 offset = to - from;
    const double rise = jumpSpeedForHeight(std::max(offset.y, 0.0) + height, motorParams.gravity);
    Tick ticks = 0;
    for (double speed = rise, y = 0; (speed > 0 || y > offset.y) && ticks < maxTicks; ++ticks)
        y += integrateFall(speed, motorParams);
    return {{offset.x / secondsIn(std::max(ticks, 1)), rise}, ticks, to};
}

MoveNumbers drawMoveNumbers(const MoveTrack& track, NumberSource draw) {
    return {draw(track.distance), draw(track.motion.speed), draw(track.motion.acceleration), draw(track.leapHeight)};
}

double findChargeSpeed(const CombatContext& context) {
    const AbilityCast& cast = *context.self.abilityState.cast;
    const auto [track, index] = findRunningMove(context, AbilityMoveKind::Charge);
    return speedAfter(findRunningMoveNumbers(context, *track, index), cast.age - cast.tracks[index].from);
}

void startDueLeap(const AbilityRunner& runner,
                  FunctionRef<std::optional<LeapTrajectory>(std::size_t, const MoveNumbers&)> plan) {
    Actor& self = runner.context.self;
    if (!self.abilityState.cast || !self.abilityState.cast->isLeaping()) return;
    AbilityCast& cast = *self.abilityState.cast;
    const auto [track, index] = findRunningMove(runner.context, AbilityMoveKind::Leap);
    if (cast.tracks[index].underWay) return;
    const auto leap = plan(index, drawMoveNumbers(*track, runner.context.numbersOfTrack(index)));
    if (leap) {
        self.healthState.knockbackUntil = distantPastTick;
        cast.movement.leapVelocity = leap->launchVelocity;
        cast.movement.destination = leap->landing;
        cast.tracks[index].from = cast.age;
    }
    runner.setLeapTicks(index, leap ? leap->ticks : 0);
}

std::optional<MoveIntent> makeAbilityIntent(const AbilityMover& mover) {
    const CombatContext& context = mover.runner.context;
    const AbilityCast& cast = *context.self.abilityState.cast;
    if (cast.isCharging()) return makeChargeIntent(mover);
    if (cast.isLeaping()) {
        const std::size_t index = findRunningMove(context, AbilityMoveKind::Leap).index;
        return LeapTrajectory{cast.movement.leapVelocity}.intentAt(cast.age - cast.tracks[index].from);
    }
    if (const auto step = mover.isSupported ? makeStepIntent(mover) : std::nullopt) return step;
    return cast.movement.stopsDead && !context.self.isPlayer() ? std::optional{MoveIntent{.skipAcceleration = true}}
                                                               : std::nullopt;
}

void flyByAbility(const AbilityMover& mover) {
    const CombatContext& context = mover.runner.context;
    Actor& self = context.self;
    AbilityCast& cast = *self.abilityState.cast;
    const auto [track, index] = findRunningMove(context, AbilityMoveKind::Fly);
    NumberSource draw = context.numbersOfTrack(index);
    const double range = std::abs(cast.tracks[index].distance);
    if (!std::exchange(cast.tracks[index].underWay, true) || !self.motion)
        startBodyMotion(mover, *track, cast.aim.direction, draw);

    double left = range > 0 ? range - self.motion->travelled : std::numeric_limits<double>::infinity();
    if (track->heading == Heading::Home) left = std::min(left, distance(mover.home, self.body.position));
    Vec2 step = stepMotion(*self.motion, self.body.centre(), findHomingPoint(context, cast.aim.target));
    const bool arrives = length(step) >= left;
    if (arrives) step = normalized(step) * std::max(left, 0.0);
    if (!moveBodyFreely(mover, step) && !arrives) return;
    self.body.velocity = {};
    mover.runner.stopMove(index);
}

void moveByBodyMotion(const AbilityMover& mover, const BodyMotionDef& def) {
    const CombatContext& context = mover.runner.context;
    Actor& self = context.self;
    const std::optional<Vec2> target = findHomingPoint(context, self.target);
    if (!self.motion) {
        NumberSource draw{&context, self.target, self.random.next()};
        startBodyMotion(mover, def, target ? normalized(*target - self.body.centre()) : Vec2{}, draw);
    }
    refreshMotionFormulas(*self.motion, def.motion, {&context, self.target, 0});
    const HealthState& health = self.healthState;
    const Vec2 step = health.isKnockedBack(context.now()) ? health.knockbackVelocity * secondsPerTick
                      : mover.speedMultiplier > 0
                          ? stepMotion(*self.motion, self.body.centre(), target) * mover.speedMultiplier
                          : Vec2{};
    if (moveBodyFreely(mover, step) && self.motion->terrain == TerrainResponse::Stick) self.motion = Motion{};
    if (const double dx = self.motion->follows == FollowMode::None ? self.motion->velocity.x : step.x;
        !self.abilityState.cast && mover.speedMultiplier > 0 && std::abs(dx) > contactEpsilon)
        self.facing = facingFromDirection(dx, self.facing);
}

void reportContacts(const AbilityRunner& runner, const Body& before) {
    const Body& body = runner.context.self.body;
    if (body.blockedByWall && !before.blockedByWall) reportContact(runner, TrackEvent::Wall);
    if (body.grounded() && before.groundContact == GroundContact::Air) reportContact(runner, TrackEvent::Landed);
}

} // namespace ledgehound
