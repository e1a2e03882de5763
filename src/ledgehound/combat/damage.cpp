#include <ledgehound/combat/damage.hpp>

namespace ledgehound {

Wound suffer(Vitals& vitals, const Hit& hit, Tick pushTicks, const Reporter& report) {
    const Tick now = report.tick;
    if (!vitals.alive() || now < vitals.invulnerableUntil) return Wound::None;

    // Ten hits of 0.1 must take all of 1 hp, whatever rounding leaves.
    constexpr double roundingSlack = 1e-9;
    vitals.hp = vitals.hp - hit.blow.damage > roundingSlack ? vitals.hp - hit.blow.damage : 0;
    vitals.hitAt = now;
    report(Damaged{hit.source, hit.blow.damage, vitals.hp, hit.at, hit.direction});
    if (!vitals.alive()) return Wound::Fatal;

    if (hit.blow.knockback > 0 && pushTicks > 0) {
        vitals.push = hit.direction * hit.blow.knockback;
        // Bodies have already moved in the tick of a hit.
        vitals.pushedUntil = now + 1 + pushTicks;
    }
    return now < vitals.steadyUntil ? Wound::Shrugged : Wound::Interrupting;
}

} // namespace ledgehound
