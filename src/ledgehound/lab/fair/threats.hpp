#pragma once

#include <ledgehound/lab/fair/attack_chain.hpp>

namespace ledgehound {

/// Whether a shot could still hit a player who stays out of its way. One that circles its owner is part of the body.
bool isShotThreatening(const Projectile& shot, const State& state);

/// Whether nothing threatens the player but what `attacker` does from `cueTick` on.
bool isOnlyThreat(const State& state, const Content& content, ActorId attacker, Tick cueTick);

/// Whether its own hits and shots can do harm, or what it spawns can.
bool mayHarmPlayer(const Content& content, const HarmSource& source);

/// "bite", "(reaction 2)" or "(touch)". What belongs to another kind than `studied` has that kind's id before it.
std::string nameHarmSource(const Data& data, const HarmSource& source, ArchetypeId studied);

} // namespace ledgehound
