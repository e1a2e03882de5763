#pragma once

#include <ledgehound/core/enum_names.hpp>
#include <ledgehound/defs/actor/loot.hpp>

#include <string>

namespace ledgehound {

/// A prop's kind is defined as an enemy's is, under an id that begins with this. So it is tuned, saved and replayed in
/// the same way.
inline constexpr std::string_view propIdPrefix = "prop.";

inline std::string propKindId(std::string_view name) { return std::string{propIdPrefix}.append(name); }

/// In one room, at any time.
inline constexpr std::size_t maxProps = 10'000;

enum class RigidShape : std::uint8_t { Box, Circle };
constexpr auto enumValueNames(RigidShape) { return names("box", "circle"); }

enum class PropLook : std::uint8_t { Crate, Barrel, Pot, Boulder, Lamp, SpikedBall };
constexpr auto enumValueNames(PropLook) { return names("crate", "barrel", "pot", "boulder", "lamp", "spiked_ball"); }

/// A higher one could gain energy from rounding.
inline constexpr double maxRigidBounce = 0.9;

struct PropChainDef {
    bool hangs = false;
    bool canBeCut = true;
    bool keepsSwinging = false;

    bool operator==(const PropChainDef&) const = default;
};

/// What a prop has beside the values that it shares with an enemy. describe_prop.cpp gives each value's unit, range and
/// meaning.
struct PropDef {
    RigidShape shape = RigidShape::Box;
    double mass = 1;
    double friction = 0.6;
    double rollingFriction = 2;
    double bounce = 0.1;
    double drag = 0;
    double impactSpeed = 7;
    double impactDamage = 1;
    PropChainDef chain;
    PropLook look = PropLook::Crate;
    LootDef loot{.killPoints = 0, .coins = {0, 0}};

    bool operator==(const PropDef&) const = default;
};

/// How characters move props.
struct PropRulesDef {
    double hitImpulse = 10;
    double pushForce = 120;
    double pushSpeed = 3;

    bool operator==(const PropRulesDef&) const = default;
};

} // namespace ledgehound
