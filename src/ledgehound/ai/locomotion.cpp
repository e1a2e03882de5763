#include <ledgehound/ai/locomotion.hpp>
#include <ledgehound/ai/spots.hpp>
#include <ledgehound/core/math.hpp>

#include <utility>

namespace ledgehound {
namespace {

/// It does not turn round for a correction slower than this.
constexpr double turningSpeed = 0.3;
/// How fast an attacker leaves a body that its move has ended in.
constexpr double slideSpeed = 8;

/// A ground enemy stops dead, so that it never slides over a ledge that it had meant to stop at.
Intent halt(const Brain& brain) { return {.instant = brain.self.body.grounded() || brain.self.agent.clinging()}; }

/// As much of a step of `dx` as keeps it on its floor.
double safeStep(const Brain& brain, double dx) {
    const Body& body = brain.self.body;
    if (!body.grounded() && !brain.self.agent.clinging()) return dx;
    const Range floor = brain.navigator.walkable(brain.traveller()).including(body.position.x);
    return floor.clamp(body.position.x + dx) - body.position.x;
}

Intent charge(const Brain& brain, const Cast& cast) {
    const Technique& technique = cast.technique;
    const double left = technique.distance - technique.speed * secondsIn(cast.elapsed);
    const double side = sign(brain.self.facing);
    const double x = brain.self.body.position.x;
    const double next = cast.freeXs.clamp(x + side * std::min(technique.speed * tickSeconds, left));
    const double stride = side * safeStep(brain, next - x);
    if (stride < touching || (cast.elapsed > 0 && brain.self.body.blocked)) {
        brain.caster().cutShort();
        return {.instant = true};
    }
    const Vec2 heading = brain.kind.flies() ? cast.heading : Vec2{side, 0};
    return {.velocity = heading * (stride / tickSeconds), .instant = true};
}

/// A lunge and a creep stop at other bodies instead of shoving. One that is inside another slides out.
Intent step(const Brain& brain, const Cast& cast) {
    const Enemy& self = brain.self;
    const Motion& motion = cast.technique.motion;
    double stride = motion.creep * self.pace(brain.now()) * tickSeconds;
    if (cast.active()) stride += motion.lunge / (cast.duration - cast.flight);
    const double x = self.body.position.x;
    const double farthest = std::max(std::abs(stride), slideSpeed * tickSeconds);
    const double dx = std::clamp(cast.freeXs.clamp(x + stride * sign(self.facing)) - x, -farthest, farthest);
    return {.velocity = {safeStep(brain, dx) / tickSeconds, 0}, .instant = true};
}

/// A leap's active part grows by the flight that it has just rehearsed.
void startLeap(const Brain& brain, Cast& cast) {
    const auto leap = takeOff(brain, cast);
    if (!leap) return;
    brain.self.vitals.pushedUntil = longAgo;
    cast.launch = leap->launch;
    cast.spot = leap->landing;
    cast.flight = leap->ticks;
    cast.duration += leap->ticks;
}

Intent performing(const Brain& brain, const Cast& cast) {
    if (cast.charging()) return charge(brain, cast);
    if (cast.leaping()) return Leap{cast.launch}.intentAt(cast.elapsed);
    const Motion& motion = cast.technique.motion;
    const bool footed = brain.self.body.grounded() || brain.kind.flies() || brain.self.agent.clinging();
    const bool insideAnother = !cast.freeXs.grown(touching).contains(brain.self.body.position.x);
    if (footed && (motion.creep > 0 || motion.lunge != 0 || insideAnother)) return step(brain, cast);
    const bool chargeJustEnded = cast.technique.effect == Effect::Charge && cast.part == AttackPart::Recovery;
    return chargeJustEnded ? Intent{.instant = true} : halt(brain);
}

/// The upward speed that carries a flyer through this tick of its bob.
double bob(const Brain& brain) {
    const MoveDef& move = brain.def().move;
    double& phase = brain.self.bobPhase;
    const double before = math::sin(phase);
    phase = std::fmod(phase + move.bobFrequency * tickSeconds, radians(360));
    return move.bobAmplitude * (math::sin(phase) - before) / tickSeconds;
}

/// Brains ask for a speed as their file gives it, and haste and slow apply here.
Intent steerAtPace(const Brain& brain) {
    Agent& agent = brain.self.agent;
    const double asked = std::exchange(agent.speed, agent.speed * brain.self.pace(brain.now()));
    Traveller traveller = brain.traveller();
    if (brain.kind.flies()) traveller.bob = bob(brain);
    const Intent intent = brain.navigator.steer(traveller);
    agent.speed = asked;
    return intent;
}

/// One that is slow to turn stands until it has. A link cannot wait for that.
void faceAlong(const Brain& brain, Intent& intent) {
    Enemy& self = brain.self;
    const Facing way = facingAlong(intent.velocity.x, self.facing);
    if (self.agent.inLink()) self.facing = way;
    brain.turnTo(way);
    if (self.facing == way) return;
    intent.velocity.x = 0;
    if (intent.fly) intent.velocity.y = 0;
}

Intent steered(const Brain& brain) {
    Enemy& self = brain.self;
    Intent intent = self.paused() ? halt(brain) : steerAtPace(brain);
    const bool underWay = self.agent.moving() || self.agent.inLink();
    if (underWay && std::abs(intent.velocity.x) > std::min(turningSpeed, self.agent.speed * self.pace(brain.now()) / 2))
        faceAlong(brain, intent);
    return intent;
}

Intent intentOf(const Brain& brain) {
    const Enemy& self = brain.self;
    if (self.vitals.pushed(brain.now())) return {.velocity = self.vitals.push, .instant = true};
    // A push ends at once, so that how far it throws does not depend on acceleration.
    if (brain.now() == self.vitals.pushedUntil) return {.instant = true};
    return self.arsenal.cast ? performing(brain, *self.arsenal.cast) : steered(brain);
}

} // namespace

void travel(const Brain& brain, Surroundings& around) {
    if (brain.kind.still()) return;
    if (auto& cast = brain.self.arsenal.cast;
        cast && cast->technique.effect == Effect::Leap && cast->active() && cast->elapsed == 0)
        startLeap(brain, *cast);
    Agent& agent = brain.self.agent;
    if (brain.kind.crawls() && brain.self.vitals.pushed(brain.now())) agent.itinerary.leg.grip = Grip::Falling;
    Intent intent = intentOf(brain);
    if (brain.kind.crawls() && intent.launch > 0) agent.itinerary.leg.grip = Grip::Falling;
    intent.fly = intent.fly || brain.kind.flies() || agent.clinging();
    const std::optional<Flight>& flight = agent.itinerary.flight;
    move(brain.self.body, intent, flight ? flight->profile.gait : brain.kind.profile.gait, around);
}

} // namespace ledgehound
