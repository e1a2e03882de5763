#include <ledgehound/combat/cast.hpp>
#include <ledgehound/combat/timing.hpp>

namespace ledgehound {
namespace {

AttackPart after(AttackPart part) {
    if (part == AttackPart::Windup) return AttackPart::Active;
    return part == AttackPart::Active ? AttackPart::Recovery : AttackPart::Done;
}

} // namespace

void Arsenal::endCast(std::span<const AbilityDef> abilities, Tick now) {
    const AbilityDef& ended = abilities[cast->ability.index()];
    readyAt[cast->ability.index()] = now + ticksIn(cast->technique.cooldown);
    cast.reset();
    if (ended.exclusionGroup.empty()) return;
    for (std::size_t index = 0; index < abilities.size(); ++index) {
        const AbilityDef& other = abilities[index];
        if (&other != &ended && other.exclusionGroup == ended.exclusionGroup && other.id != ended.followUp)
            readyAt[index] = std::max(readyAt[index], now + ticksIn(ended.groupCooldown));
    }
}

void Caster::begin(AbilityId ability, Vec2 aim) const { begin(ability, aim, abilities[ability.index()].technique); }

void Caster::begin(AbilityId ability, Vec2 aim, const Technique& technique) const {
    interrupt();
    arsenal.repeats = arsenal.last == ability ? arsenal.repeats + 1 : 1;
    arsenal.last = ability;
    arsenal.followUps = 0;
    arsenal.cast = Cast{.ability = ability, .technique = technique, .aim = aim, .serial = ++arsenal.casts};
    enter(AttackPart::Windup);
}

void Caster::advance() const {
    if (!arsenal.cast) return;
    Cast& cast = *arsenal.cast;
    if (++cast.elapsed >= cast.duration) {
        enter(after(cast.part));
    } else if (cast.onBeat()) {
        cast.serial = ++arsenal.casts;
        cast.landed = false;
    }
}

void Caster::cutShort() const {
    if (arsenal.cast && arsenal.cast->active()) enter(AttackPart::Recovery);
}

void Caster::interrupt() const { enter(AttackPart::Interrupted); }

void Caster::enter(AttackPart part) const {
    // A part of no length is reported, and passed at once.
    for (; arsenal.cast; part = after(part)) {
        Cast& cast = *arsenal.cast;
        report(Attacked{kind, cast.ability, part});
        if (part == AttackPart::Done || part == AttackPart::Interrupted) {
            arsenal.endCast(abilities, report.tick);
            return;
        }
        cast.part = part;
        cast.elapsed = 0;
        cast.duration = lengthOf(part, cast.technique);
        if (cast.duration > 0) return;
    }
}

} // namespace ledgehound
