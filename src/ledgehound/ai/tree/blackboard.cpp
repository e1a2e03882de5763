#include <ledgehound/ai/resting.hpp>
#include <ledgehound/ai/tree/blackboard.hpp>

namespace ledgehound {
namespace {

/// A point on a floor may lie a hair under it.
constexpr Vec2 clearOfFloor{0, 0.2};
constexpr double longestDuration = 1e6;
/// Offsets add up when a place is worked out from the last. Beyond this, Box2D's floats could not cast a short ray.
constexpr Box reachable = Box{}.grown(1e6);

Vec2 playerPosition(const Brain& brain) {
    const Awareness& awareness = brain.self.awareness;
    if (brain.tracksPlayer()) return brain.quarry.feet;
    return awareness.lastKnownAt >= 0 ? awareness.lastKnown : brain.self.body.position;
}

/// The way that leads from `point` away from the player; from the player's own place, the way to this enemy.
double awayFromPlayer(const Brain& brain, Vec2 point) {
    const double player = playerPosition(brain).x;
    const Facing ownSide = facingAlong(brain.self.body.position.x - player, brain.self.facing);
    return sign(facingAlong(point.x - player, ownSide));
}

Vec2 shiftOf(const Brain& brain, const PlanStep& step, Vec2 point) {
    return step.def.offset + Vec2{step.def.away * awayFromPlayer(brain, point), 0};
}

} // namespace

Vec2 valueOf(const Literal& literal) {
    if (literal.type == ValueType::Point) return literal.point;
    return {literal.type == ValueType::Number ? literal.number : static_cast<double>(literal.flag), 0};
}

Vec2 Blackboard::read(VariableId variable) const {
    if (variable.index() >= builtInCount) return run.variables[variable.index() - builtInCount];
    switch (static_cast<BuiltIn>(variable.value)) {
    case BuiltIn::PlayerPosition: return playerPosition(brain);
    case BuiltIn::OwnPosition: return brain.self.body.position;
    case BuiltIn::Home: return brain.self.mind.home;
    case BuiltIn::PatrolStart: return patrolPoint(brain, 0);
    case BuiltIn::PatrolEnd: return patrolPoint(brain, patrolPointCount(brain) - 1);
    case BuiltIn::Target: return run.target.value_or(playerPosition(brain));
    case BuiltIn::Alerted: return {static_cast<double>(run.alerted), 0};
    case BuiltIn::HpRatio: break;
    }
    return {brain.self.vitals.hp / brain.def().health.hp, 0};
}

void Blackboard::write(VariableId variable, Vec2 value) const {
    if (variable.index() >= builtInCount)
        run.variables[variable.index() - builtInCount] = value;
    else if (static_cast<BuiltIn>(variable.value) == BuiltIn::Target)
        run.target = value;
    else
        run.alerted = value.x != 0;
}

double Blackboard::amountOf(const PlanStep& step) const {
    return step.variable.valid() ? std::clamp(read(step.variable).x, 0.0, longestDuration) : step.def.amount;
}

Vec2 Blackboard::placeOf(const PlanStep& step) const {
    const Vec2 point = read(step.place);
    const Vec2 shift = shiftOf(brain, step, point);
    if (shift == Vec2{}) return point;
    // Cast at the height of its middle, so that a step in the floor is no wall.
    const Vec2 size = brain.self.body.size;
    const Vec2 from = point + Vec2{0, size.y / 2};
    const auto wall = brain.atlas.terrain().cast(from, from + shift, walls);
    return reachable.clamp(point + shift * (wall ? std::max(0.0, wall->share - size.x / 2 / length(shift)) : 1));
}

bool Blackboard::placeIsPlayer(const PlanStep& step) const {
    const auto is = [&](BuiltIn builtIn) { return step.place.index() == static_cast<std::size_t>(builtIn); };
    return step.def.offset == Vec2{} && step.def.away == 0 &&
           (is(BuiltIn::PlayerPosition) || (is(BuiltIn::Target) && !run.target));
}

Vec2 Blackboard::shotAimOf(const PlanStep& step) const {
    const Vec2 point = read(step.place);
    return reachable.clamp(
        point + (placeIsPlayer(step) ? Vec2{0, brain.quarry.box.size().y / 2} : shiftOf(brain, step, point)));
}

Vec2 Blackboard::footingOf(const PlanStep& step) const {
    const Vec2 point = placeOf(step);
    if (brain.def().move.kind != Locomotion::Ground) return point;
    const auto mesh = brain.atlas.mesh(brain.kind.profile);
    auto spot = mesh->map().below(point + clearOfFloor);
    if (!spot) spot = mesh->map().nearest(point, length(brain.atlas.terrain().size()));
    if (!spot) return point;
    return mesh->surface(spot->surface).nearest(spot->at, brain.kind.profile);
}

} // namespace ledgehound
