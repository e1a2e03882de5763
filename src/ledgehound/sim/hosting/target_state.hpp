#pragma once

#include <ledgehound/combat/actor.hpp>
#include <ledgehound/combat/damage.hpp>

/// A host is another game, which has its own player. It says where its targets are, and is told what hits them.
namespace ledgehound {

/// The first is the player.
using TargetId = Id<struct TargetTag>;
inline constexpr std::size_t maxHostTargets = 64;

/// The targets after the player are numbered from here, above every enemy and below every prop.
inline constexpr ActorId firstExtraTargetId{1 << 29};
constexpr bool isExtraTargetId(ActorId id) { return id >= firstExtraTargetId && !isPropId(id); }

constexpr ActorId toActorId(TargetId target) {
    return target.value == 0 ? playerId : ActorId{firstExtraTargetId.value + target.value - 1};
}

/// Not valid for an enemy or a prop.
constexpr TargetId toTargetId(ActorId actor) {
    if (actor == playerId) return {0};
    return isExtraTargetId(actor) ? TargetId{actor.value - firstExtraTargetId.value + 1} : TargetId{};
}

enum class TargetFlag : std::uint8_t { Invulnerable, Hidden, Attacking, Dashing };
constexpr auto enumValueNames(TargetFlag) { return names("invulnerable", "hidden", "attacking", "dashing"); }

/// All that a host says of one target.
struct TargetState {
    Vec2 feet;
    Vec2 size;
    Vec2 velocity;
    Facing facing = Facing::Right;
    TeamId team = teamNamed(playerTeamName);
    /// With 0 it is dead or absent, and nothing else counts.
    double hpRatio = 0;
    EnumSet<TargetFlag> flags;

    bool operator==(const TargetState&) const = default;
    bool isPresent() const { return hpRatio > 0; }
};

/// In tiles, and tiles per second. No coordinate, size or speed from a host is greater.
inline constexpr double maxHostMagnitude = 1e5;

struct HostState {
    bool controlsPlayer = false;
    /// By TargetId.
    std::vector<TargetState> targets;
    /// The actors of the targets after the player.
    std::vector<Actor> extraActors;
};

/// A hit that the host must apply.
struct TargetHit {
    TargetId target;
    Hit hit;
};

} // namespace ledgehound
