#pragma once

#include <ledgehound/sim/world.hpp>

namespace ledgehound {

/// Who a hit comes from, and who it is for.
struct HitReach {
    ActorId attacker;
    TeamId team;
    EnumSet<HitRecipient> recipients{HitRecipient::Foes};
    ActorId target;
    /// They follow the characters.
    bool reachesProps = false;
};

/// The living actors with their parts, where they are now. It is built once after each time that they have moved.
const TeamBoxIndex& indexActors(World& world);

/// The living actors near `area` that a hit may land on, in the order of their ids. Valid until the next call.
std::span<const ActorId> findReachedActors(World& world, const HitReach& reach, const Box& area);

} // namespace ledgehound
