#pragma once

#include <ledgehound/combat/actor.hpp>
#include <ledgehound/physics/terrain.hpp>

namespace ledgehound {

/// What a trigger happened to, for the reactions that ask.
struct TriggerDetails {
    PartId part;
    /// The kind of the ally that died.
    std::string_view allyId;
};

/// One actor, with all that its abilities and reactions may read. It owns nothing, and changes no other actor.
struct CombatContext {
    Actor& self;
    Movesets movesets;
    /// The actors, as they were before the enemies moved, in the order of their ids.
    const std::vector<Target>& targets;
    const Terrain& terrain;
    EventSink report;

    Tick now() const { return report.tick; }
    /// Its present one.
    const Moveset& moveset() const { return movesets[currentMovesetId(self.kind)]; }
    const ModifierDef& definitionOf(ModifierRef ref) const {
        return movesets[ref.moveset].blocks.modifiers[ref.modifier.index()];
    }
    const Target& findTarget(ActorId id) const { return ledgehound::findTarget(targets, id); }

    /// The numbers of one track of its running ability. Each `stream` has other values for its ranges.
    NumberSource numbersOfTrack(std::size_t track, int stream = 0) const {
        const AbilityCast& cast = *self.abilityState.cast;
        return {this, cast.aim.target, cast.seed + mixBits((track << 32U) + static_cast<std::uint32_t>(stream))};
    }

    /// Marks the reactions that wait for this. They act once this tick's hits are done.
    void trigger(ReactionTrigger trigger, const TriggerDetails& details = {}) const;
};

} // namespace ledgehound
