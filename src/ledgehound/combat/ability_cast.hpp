#pragma once

#include <ledgehound/combat/movesets.hpp>
#include <ledgehound/core/box.hpp>
#include <ledgehound/events/event.hpp>

#include <limits>
#include <optional>

namespace ledgehound {

enum class TrackStatus : std::uint8_t { Waiting, Scheduled, Running, Over };

/// How far one track of a running ability has got. Its ticks are ages of the cast.
struct TrackProgress {
    Tick from = 0;
    /// Its own end, or else the expected end of its last phase.
    Tick until = 0;
    /// Its last phase cannot end before this.
    Tick holdsPhaseUntil = 0;
    Tick interval = 0;
    /// When its latest repeat began.
    Tick repeatFrom = 0;
    /// With 0, it repeats at its interval for as long as it runs.
    std::int16_t repeatCount = 1;
    std::int16_t repeatIndex = -1;
    TrackStatus status = TrackStatus::Waiting;
    bool hasOwnEnd = false;
    /// A leap has taken off, or a flight has begun.
    bool underWay = false;
    /// A move keeps these, as a formula may give other values once it has moved.
    double distance = 0;
    double speed = 0;

    bool isRunning() const { return status == TrackStatus::Running; }
    void end(Tick age) {
        if (isRunning()) until = age;
        status = TrackStatus::Over;
    }
    /// Where the present repeat ends.
    Tick repeatUntil() const {
        if (interval > 0) return std::min(until, repeatFrom + interval);
        return from +
               static_cast<Tick>((std::int64_t{repeatIndex + 1} * (until - from) + repeatCount - 1) / repeatCount);
    }
};

/// Where an ability is directed.
struct CastAim {
    /// Not valid if it is aimed at a place, or at nothing.
    ActorId target;
    /// It stops following the target when the aim tracks end.
    Vec2 point;
    /// The way from its owner to `point` when that was last set.
    Vec2 direction;
    /// A tree chose the point, so a leap, a teleport or a summon goes there and nowhere else.
    bool isExact = false;
    /// A multiplier on a lob's `arc_height`, which takes it under a roof or over cover.
    double arcHeightScale = 1;
};

/// How a running ability moves its owner.
struct CastMovement {
    /// The charge, leap or flight that is running. Steps add up, and so are not noted.
    std::optional<AbilityMoveKind> kind;
    bool hasBegun = false;
    /// A charge or a flight has ended, so its owner does not coast.
    bool stopsDead = false;
    /// The number of the leap or the teleport that `destination` was chosen for.
    std::optional<std::uint8_t> destinationTrack;
    Vec2 destination;
    Vec2 leapVelocity;
    /// Where the middle of its owner's feet may go in this tick without entering another body.
    Range xRangeClearOfBodies{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
};

/// What the running tracks of an ability amount to in this tick, so that most systems need not look at them.
struct CastActivity {
    bool aims = false;
    bool hits = false;
    bool strikesDown = false;
    bool strikesShots = false;
    /// An emitter or a teleport acts in this tick.
    bool spawnsOrTeleports = false;
    /// Those of its cancel tracks.
    Buttons cancelButtons;
};

/// An ability under way. It runs from the moveset that it began with, so a live edit cannot change it.
struct AbilityCast {
    /// Among its owner's present abilities.
    AbilityId ability;
    MovesetId moveset;
    AbilityId abilityInMoveset;
    AttackPhase part = AttackPhase::Windup;
    CastActivity activity;
    /// Ticks into the current phase, and its expected length.
    Tick elapsed = 0;
    Tick duration = 0;
    /// The current phase lasts this long even if no track holds it.
    Tick minDuration = 0;
    Tick startTick = 0;
    /// Ticks since it began.
    Tick age = 0;
    std::array<Tick, enumNames<AbilityPhase>.size()> phaseTicks{};
    Tick cooldownTicks = 0;
    /// Its owner's `attack_speed` as it began.
    double speedScale = 1;
    std::uint64_t seed = 0;
    /// Identifies the latest swing or volley among its owner's, and gives its ages.
    std::int32_t swingId = 0;
    TickSpan swing;
    /// The latest swing has touched something.
    bool hasHitTarget = false;
    /// The events so far. A hit is only pending in its own tick, as the tracks have acted by then.
    EnumSet<TrackEvent> events;
    bool hasPendingHit = false;
    CastAim aim;
    CastMovement movement;
    InlineVector<TrackProgress, maxTracks> tracks;

    /// How far through the current phase, from 0 to 1.
    double progress() const { return duration > 0 ? std::min(1.0, static_cast<double>(elapsed) / duration) : 1; }
    bool active() const { return part == AttackPhase::Active; }
    bool isCharging() const { return movement.kind == AbilityMoveKind::Charge; }
    bool isLeaping() const { return movement.kind == AbilityMoveKind::Leap; }
    bool isFlying() const { return movement.kind == AbilityMoveKind::Fly; }
    bool startsRepeat(std::size_t track) const { return tracks[track].isRunning() && tracks[track].repeatFrom == age; }
    const AbilityDef& definition(const Movesets& movesets) const {
        return movesets[moveset].abilities[abilityInMoveset.index()];
    }
};

/// One actor's abilities: the one that runs, and when each of them is ready.
struct AbilityState {
    std::array<Tick, maxAbilities> cooldownEndTicks{};
    AbilityId lastUsedAbility;
    int consecutiveUseCount = 0;
    std::int32_t castCount = 0;
    /// A bit for each ability that its boss phase leaves out.
    std::uint32_t disabledAbilityMask = 0;
    /// The number of follow-ups so far in the current combo.
    int followUpCount = 0;
    std::optional<AbilityCast> cast;
    /// What a reaction has asked for. It begins in the next tick.
    AbilityId requestedAbility;

    /// Ends the running ability, and starts its cooldown and those of its exclusion group.
    void endCast(std::span<const AbilityDef> abilities, Tick now);

    bool running(AbilityId ability) const { return cast && cast->ability == ability; }
    bool isEnabled(AbilityId ability) const { return (disabledAbilityMask >> ability.index() & 1U) == 0; }
    bool ready(AbilityId ability, Tick now) const {
        return isEnabled(ability) && now >= cooldownEndTicks[ability.index()];
    }
};

} // namespace ledgehound
