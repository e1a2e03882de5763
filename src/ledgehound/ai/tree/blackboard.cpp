#include <ledgehound/ai/rest_behavior.hpp>
#include <ledgehound/ai/tree/blackboard.hpp>

namespace ledgehound {
namespace {

/// A point on a floor may lie slightly under it.
constexpr Vec2 floorProbeOffset{0, 0.2};
constexpr double maxBlackboardAmount = 1e6;
/// Offsets add up when a place is worked out from the last. Beyond this, Box2D's floats could not cast a short ray.
constexpr Box blackboardPointBounds = Box{}.expanded(1e6);

Vec2 knownPlayerPosition(const AiContext& ai) {
    const Awareness& awareness = ai.self.awareness;
    if (ai.isTrackingTarget()) return ai.target.feet;
    return awareness.lastKnownPositionTick >= 0 ? awareness.lastKnownPosition : ai.self.body.position;
}

/// The way that leads from `point` away from the player; from the player's own place, the way to this enemy.
double directionAwayFromPlayer(const AiContext& ai, Vec2 point) {
    const double player = knownPlayerPosition(ai).x;
    const Facing ownSide = facingFromDirection(ai.self.body.position.x - player, ai.self.facing);
    return sign(facingFromDirection(point.x - player, ownSide));
}

Vec2 computePointOffset(const AiContext& ai, const CompiledTreeNode& node, Vec2 point) {
    return node.def.offset + Vec2{node.def.distanceFromPlayer * directionAwayFromPlayer(ai, point), 0};
}

} // namespace

Vec2 literalToVec2(const BlackboardValue& literal) {
    if (literal.type == BlackboardValueType::Point) return literal.point;
    return {literal.type == BlackboardValueType::Number ? literal.number : static_cast<double>(literal.flag), 0};
}

Vec2 Blackboard::read(VariableId variable) const {
    if (variable.index() >= builtInVariableCount) {
        const std::size_t index = variable.index() - builtInVariableCount;
        const ActorVariableId shared = instance.actorVariables[index];
        return shared.valid() ? Vec2{ai.self.blocks.variables[shared.index()], 0} : instance.variables[index];
    }
    switch (static_cast<BuiltInVariable>(variable.value)) {
    case BuiltInVariable::PlayerPosition: return knownPlayerPosition(ai);
    case BuiltInVariable::OwnPosition: return ai.self.body.position;
    case BuiltInVariable::Home: return ai.self.fsm.home;
    case BuiltInVariable::PatrolStart: return patrolPoint(ai, 0);
    case BuiltInVariable::PatrolEnd: return patrolPoint(ai, patrolPointCount(ai) - 1);
    case BuiltInVariable::Target: return instance.target.value_or(knownPlayerPosition(ai));
    case BuiltInVariable::Alerted: return {static_cast<double>(instance.alerted), 0};
    case BuiltInVariable::HpRatio: break;
    }
    return {ai.self.healthState.hp / ai.def().health.hp, 0};
}

void Blackboard::write(VariableId variable, Vec2 value) const {
    const std::size_t index = variable.index() - builtInVariableCount;
    if (variable.index() >= builtInVariableCount && instance.actorVariables[index].valid())
        ai.self.blocks.variables[instance.actorVariables[index].index()] = value.x;
    else if (variable.index() >= builtInVariableCount)
        instance.variables[index] = value;
    else if (static_cast<BuiltInVariable>(variable.value) == BuiltInVariable::Target)
        instance.target = value;
    else
        instance.alerted = value.x != 0;
}

double Blackboard::resolveNumericArgument(const CompiledTreeNode& node) const {
    return node.variable.valid() ? std::clamp(read(node.variable).x, 0.0, maxBlackboardAmount) : node.def.amount;
}

Vec2 Blackboard::resolvePointArgument(const CompiledTreeNode& node) const {
    const Vec2 point = read(node.pointVariable);
    const Vec2 shift = computePointOffset(ai, node, point);
    if (shift == Vec2{}) return point;
    // Cast at the height of its middle, so that a step in the floor is no wall.
    const Vec2 size = ai.self.body.size;
    const Vec2 from = point + Vec2{0, size.y / 2};
    const auto wall = ai.navWorld.terrain().raycast(from, from + shift, wallMaterials);
    return blackboardPointBounds.clamp(point +
                                       shift * (wall ? std::max(0.0, wall->fraction - size.x / 2 / length(shift)) : 1));
}

bool Blackboard::nodeTargetsPlayer(const CompiledTreeNode& node) const {
    const auto is = [&](BuiltInVariable builtIn) {
        return node.pointVariable.index() == static_cast<std::size_t>(builtIn);
    };
    return node.def.offset == Vec2{} && node.def.distanceFromPlayer == 0 &&
           (is(BuiltInVariable::PlayerPosition) || (is(BuiltInVariable::Target) && !instance.target));
}

Vec2 Blackboard::resolveShotAim(const CompiledTreeNode& node) const {
    const Vec2 point = read(node.pointVariable);
    return blackboardPointBounds.clamp(
        point + (nodeTargetsPlayer(node) ? Vec2{0, ai.target.box.size().y / 2} : computePointOffset(ai, node, point)));
}

Vec2 Blackboard::resolveStandingPoint(const CompiledTreeNode& node) const {
    const Vec2 point = resolvePointArgument(node);
    if (ai.def().move.kind != LocomotionKind::Ground) return point;
    const auto mesh = ai.navWorld.mesh(ai.kind.profile);
    auto spot = mesh->surfaceMap().floorBelow(point + floorProbeOffset);
    if (!spot) spot = mesh->surfaceMap().nearest(point, length(ai.navWorld.terrain().size()));
    if (!spot) return point;
    return mesh->surface(spot->surface).nearest(spot->at, ai.kind.profile);
}

} // namespace ledgehound
