#pragma once

#include <ledgehound/core/enum_names.hpp>

/// Damage, statuses and defences.
namespace ledgehound {

enum class DamageType : std::uint8_t { Physical, Fire, Frost, Arcane };
constexpr auto enumValueNames(DamageType) { return names("physical", "fire", "frost", "arcane"); }

enum class StatusKind : std::uint8_t { None, Burn, Slow, Stun };
constexpr auto enumValueNames(StatusKind) { return names("none", "burn", "slow", "stun"); }

/// What a status does to a target that has it already.
enum class StatusStacking : std::uint8_t { Refresh, Extend, Intensify, Ignore };
constexpr auto enumValueNames(StatusStacking) { return names("refresh", "extend", "intensify", "ignore"); }

/// The greatest share of speed that a slow takes.
inline constexpr double maxSlowFraction = 0.9;

struct StatusDef {
    StatusKind kind = StatusKind::None;
    double duration = 2;
    double strength = 0.5;
    StatusStacking stacking = StatusStacking::Refresh;
    int maxStacks = 3;

    bool operator==(const StatusDef&) const = default;
};

/// What a hit does to whoever it lands on.
struct DamageSpec {
    double damage = 1;
    double knockback = 6;
    double multiplier = 1;
    DamageType type = DamageType::Physical;
    double poiseDamage = 1;
    bool noKnockback = false;
    StatusDef status;

    bool operator==(const DamageSpec&) const = default;
    double amount() const { return damage * multiplier; }
};

struct Defence {
    double flatReduction = 0;
    /// The share of each type's damage that it does not take.
    std::array<double, enumNames<DamageType>.size()> resistance{};

    bool operator==(const Defence&) const = default;
};

struct PoiseDef {
    /// With 0, every hit interrupts.
    double amount = 0;
    double refillDelay = 2;
    double staggerTime = 1;
    double staggerResistance = 0;

    bool operator==(const PoiseDef&) const = default;
};

/// A shield that is held to the front.
struct GuardDef {
    double arc = 0;
    double absorbedFraction = 1;
    double attackerRecoilSpeed = 5;
    bool dropsInRecovery = false;

    bool operator==(const GuardDef&) const = default;
};

} // namespace ledgehound
