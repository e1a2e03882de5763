#include <ledgehound/ai/locomotion.hpp>

namespace ledgehound {
namespace {

/// It does not turn round for a correction slower than this.
constexpr double turningSpeed = 0.3;

/// A ground enemy stops dead, so that it never slides over a ledge that it had meant to stop at.
Intent halt(const Brain& brain) { return {.instant = brain.self.body.grounded()}; }

Intent charge(const Brain& brain, const Cast& cast) {
    const Body& body = brain.self.body;
    const Technique& technique = cast.technique;
    const double left = technique.distance - technique.speed * secondsIn(cast.elapsed);
    double stride = std::min(technique.speed * tickSeconds, left);
    const double side = sign(brain.self.facing);
    if (!brain.kind.flies() && body.grounded()) {
        const Range floor = brain.navigator.walkable(brain.traveller());
        stride = std::min(stride, ((side > 0 ? floor.max : floor.min) - body.position.x) * side);
    }
    if (stride < touching || (cast.elapsed > 0 && body.blocked)) {
        brain.caster().cutShort();
        return {.instant = true};
    }
    const Vec2 heading = brain.kind.flies() ? cast.heading : Vec2{side, 0};
    return {.velocity = heading * (stride / tickSeconds), .instant = true};
}

Intent performing(const Brain& brain, const Cast& cast) {
    if (cast.charging()) return charge(brain, cast);
    const bool chargeJustEnded = cast.technique.effect == Effect::Charge && cast.part == AttackPart::Recovery;
    return chargeJustEnded ? Intent{.instant = true} : halt(brain);
}

/// The upward speed that carries a flyer through this tick of its bob.
double bob(const Brain& brain) {
    const MoveDef& move = brain.def().move;
    double& phase = brain.self.bobPhase;
    const double before = std::sin(phase);
    phase = std::fmod(phase + move.bobFrequency * tickSeconds, radians(360));
    return move.bobAmplitude * (std::sin(phase) - before) / tickSeconds;
}

Intent steered(const Brain& brain) {
    Enemy& self = brain.self;
    Intent intent = self.paused() ? halt(brain) : brain.navigator.steer(brain.traveller());
    const bool underWay = self.agent.moving() || self.agent.inLink();
    if (underWay && std::abs(intent.velocity.x) > std::min(turningSpeed, self.agent.speed / 2))
        self.facing = facingAlong(intent.velocity.x, self.facing);
    if (brain.kind.flies()) intent.velocity.y += bob(brain);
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
    Intent intent = intentOf(brain);
    intent.fly = brain.kind.flies();
    const std::optional<Flight>& flight = brain.self.agent.itinerary.flight;
    move(brain.self.body, intent, flight ? flight->profile.gait : brain.kind.profile.gait, around);
}

} // namespace ledgehound
