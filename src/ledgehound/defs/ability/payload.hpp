#pragma once

#include <ledgehound/defs/ability/damage.hpp>
#include <ledgehound/defs/number.hpp>

namespace ledgehound {

/// Who a hit can land on, as seen by its attacker.
enum class HitRecipient : std::uint8_t { Foes, Allies, Self, Target };
constexpr auto enumValueNames(HitRecipient) { return names("foes", "allies", "self", "target"); }

/// What a hit does, as a file gives it. describe_shared.cpp gives each value's unit, range and meaning.
struct PayloadDef {
    Number damage = 1;
    Number knockback = 6;
    double multiplier = 1;
    DamageType type = DamageType::Physical;
    double poiseDamage = 1;
    bool noKnockback = false;
    StatusDef status;
    EnumSet<HitRecipient> recipients{HitRecipient::Foes};
    Number heal;
    Number launchHeight;
    Number pullDistance;
    Number holdSeconds;
    Vec2 holdOffset{0.8, 0.3};
    double mashSeconds = 0;
    std::string appliedModifierId;
    bool noInterrupt = false;

    bool operator==(const PayloadDef&) const = default;

    /// It helps whoever it lands on, and so deals no damage.
    bool isSupportive() const {
        const bool missesFoes = !recipients.has(HitRecipient::Foes) && !recipients.has(HitRecipient::Target);
        return !heal.isAlwaysZero() || (!appliedModifierId.empty() && missesFoes);
    }

    /// Whether it does more than damage, knockback and a status.
    bool hasExtraEffects() const {
        return !heal.isAlwaysZero() || !launchHeight.isAlwaysZero() || !pullDistance.isAlwaysZero() ||
               !holdSeconds.isAlwaysZero() || !appliedModifierId.empty() || noInterrupt;
    }
    /// A move that does nothing to whoever it meets, such as a hop back, is no hit.
    bool isHarmful() const {
        return !isSupportive() &&
               ((!damage.isAlwaysZero() && multiplier > 0) || status.kind != StatusKind::None || hasExtraEffects());
    }
};

} // namespace ledgehound
