#pragma once

#include <ledgehound/sim/state.hpp>

namespace ledgehound {

/// Damage, a status or a hold. A blocked hit and a mere push are no harm.
inline bool harmsPlayer(const Event& event) {
    if (event.actor != playerId) return false;
    if (const auto* const damage = event.as<ActorDamaged>()) return damage->amount > 0;
    if (const auto* const move = event.as<PlayerMoveEvent>()) return move->moveKind == MoveEventKind::Respawn;
    return event.as<StatusApplied>() != nullptr || event.as<ActorSeized>() != nullptr;
}

inline bool isHostile(const Enemy& enemy, const State& state) {
    return enemy.alive() && enemy.team != state.player.team;
}

} // namespace ledgehound
