#pragma once

#include <ledgehound/combat/combat_context.hpp>

namespace ledgehound {

/// The longest that a move goes on if it waits for an event, or has no end of its own.
inline constexpr Tick maxOpenMoveTicks = 10 * ticksPerSecond;

enum class WindupMode : std::uint8_t { Play, Skip };

/// Plays the tracks of one actor's ability, and reports each phase. It decides only which tracks run: the systems of
/// the tick then aim, move, hit and emit for them.
struct AbilityRunner {
    CombatContext context;

    void begin(AbilityId ability, const CastAim& aim, WindupMode windup = WindupMode::Play) const;
    /// Call once a tick, before any ability may begin, so that each phase lasts exactly its ticks.
    void advance() const;
    void interrupt() const;
    /// Goes on to the next phase now, whatever its tracks need.
    void endPhase() const;

    /// Its owner has landed or met a wall.
    void signal(TrackEvent event) const;
    /// Ends a move that cannot go on. If nothing else holds the phase, that ends too.
    void stopMove(std::size_t track) const;
    /// A leap has taken off, and will land after so many ticks. With 0, it could not be made.
    void setLeapTicks(std::size_t track, Tick ticks) const;
    /// Call when its lasting modifiers have changed.
    void refreshModifiers() const;

private:
    void enterPhase(AttackPhase part) const;
    void updateTracks() const;
};

/// How long a phase usually lasts if nothing cuts it short. It leaves out a leap's flight, which depends on the aim.
Tick estimatePhaseTicks(AbilityPhase phase, const AbilityDef& expanded);

} // namespace ledgehound
