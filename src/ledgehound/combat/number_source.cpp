#include <ledgehound/combat/combat_context.hpp>
#include <ledgehound/combat/number_source.hpp>
#include <ledgehound/defs/formula.hpp>

namespace ledgehound {
namespace {

/// Feet that are nearer in height than this are on the same level.
constexpr double sameLevelTolerance = 0.5;

double readTargetValue(BuiltInValue value, const Actor& self, const Target& target) {
    if (!target.present) return value == BuiltInValue::Distance || value == BuiltInValue::DistanceX ? 1e6 : 0;
    const Vec2 offset = target.feet - self.body.position;
    switch (value) {
    case BuiltInValue::Distance: return distance(target.box.centre(), self.body.centre());
    case BuiltInValue::DistanceX: return std::abs(offset.x);
    case BuiltInValue::TargetHeight: return offset.y;
    case BuiltInValue::TargetAbove: return static_cast<double>(offset.y > sameLevelTolerance);
    case BuiltInValue::TargetBelow: return static_cast<double>(offset.y < -sameLevelTolerance);
    case BuiltInValue::TargetBehind: return static_cast<double>(offset.x * sign(self.facing) < 0);
    case BuiltInValue::TargetFacing: return static_cast<double>(offset.x * sign(target.facing) <= 0);
    case BuiltInValue::TargetAirborne: return static_cast<double>(!target.grounded);
    case BuiltInValue::TargetAttacking: return static_cast<double>(target.attacking);
    case BuiltInValue::TargetDashing: return static_cast<double>(target.dashing);
    case BuiltInValue::TargetHpRatio: return target.hpRatio;
    default: return 1;
    }
}

double readBuiltInValue(BuiltInValue value, const CombatContext& owner, ActorId target) {
    const Actor& self = owner.self;
    const auto isInPhase = [&](AttackPhase phase) {
        return self.abilityState.cast && self.abilityState.cast->part == phase ? 1.0 : 0.0;
    };
    switch (value) {
    case BuiltInValue::Hp: return self.healthState.hp;
    case BuiltInValue::HpRatio: return self.hpRatio();
    case BuiltInValue::Grounded: return static_cast<double>(self.body.grounded());
    case BuiltInValue::Holding: return static_cast<double>(self.blocks.heldActor.valid());
    case BuiltInValue::Summons: return self.summon.livingSummonCount;
    case BuiltInValue::Allies: return self.blocks.allyCount;
    case BuiltInValue::Shots: return self.blocks.shotCount;
    case BuiltInValue::InWindup: return isInPhase(AttackPhase::Windup);
    case BuiltInValue::InActive: return isInPhase(AttackPhase::Active);
    case BuiltInValue::InRecovery: return isInPhase(AttackPhase::Recovery);
    default: return readTargetValue(value, self, owner.findTarget(target));
    }
}

/// The names are those of its present moveset, so one that a live edit has removed reads as 0.
double evaluateFor(std::string_view formula, const CombatContext& owner, ActorId target) {
    const CombatBlocks& blocks = owner.moveset().blocks;
    const BlockState& state = owner.self.blocks;
    const auto lookUp = [&](std::string_view name) -> std::optional<double> {
        if (const ActorVariableId variable = blocks.findVariable(name); variable.valid())
            return state.variables[variable.index()];
        if (const PartId part = blocks.findPart(name); part.valid())
            return static_cast<double>(!state.brokenParts.has(part.value));
        if (blocks.findModifier(name).valid())
            return static_cast<double>(std::ranges::any_of(state.appliedModifiers, [&](const AppliedModifier& applied) {
                return owner.definitionOf(applied.ref).id == name;
            }));
        if (const auto builtIn = parseEnum<BuiltInValue>(name)) return readBuiltInValue(*builtIn, owner, target);
        return static_cast<double>(owner.self.abilityState.running(findAbility(owner.moveset().abilities, name)));
    };
    return evaluateFormula(formula, lookUp).value;
}

} // namespace

double NumberSource::drawVarying(const Number& number) {
    if (!number.formula.empty())
        return owner_ ? number.limits.clamp(evaluateFor(number.formula, *owner_, target_)) : number.typical();
    return random_ ? random_->between(number.min, number.max) : number.typical();
}

int NumberSource::whole(const Number& number) {
    if (number.isConstant() || !number.formula.empty() || !random_)
        return static_cast<int>(std::lround((*this)(number)));
    return random_->intBetween(static_cast<int>(number.min), static_cast<int>(number.max));
}

Vec2 NumberSource::offsetWithin(Vec2 extent) {
    if (extent == Vec2{} || !random_) return {};
    return {random_->between(-extent.x, extent.x), random_->between(-extent.y, extent.y)};
}

bool NumberSource::holds(std::string_view condition) const {
    return condition.empty() || !owner_ || evaluateFor(condition, *owner_, target_) != 0;
}

} // namespace ledgehound
