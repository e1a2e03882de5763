#pragma once

#include <ledgehound/core/box.hpp>
#include <ledgehound/defs/ability.hpp>
#include <ledgehound/events/event.hpp>

#include <limits>
#include <optional>

namespace ledgehound {

/// An ability under way.
struct Cast {
    AbilityId ability;
    Technique technique;
    AttackPart part = AttackPart::Windup;
    /// Ticks into the present part, and its length.
    Tick elapsed = 0;
    Tick duration = 0;
    /// The point that it is aimed at, which stops following the target at `aim_lock`.
    Vec2 aim;
    /// The way from its owner to `aim` when that was last set: a flyer's charge goes along it.
    Vec2 heading;
    /// Tells this swing from its owner's others, so that it hits each target once.
    std::int32_t serial = 0;
    bool landed = false;
    /// The floor that a leap or a teleport is bound for, or on which summons appear.
    Vec2 spot;
    /// A leap's velocity at take-off, and the ticks of the active part that it spends in the air.
    Vec2 launch;
    Tick flight = 0;
    /// A multiplier on a lob's `arc_height`, which takes it under a roof or over cover.
    double arcScale = 1;
    /// Where the middle of its owner's feet may go in this tick without entering another body.
    Range freeXs{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

    /// How far through the present part, from 0 to 1.
    double progress() const { return duration > 0 ? std::min(1.0, static_cast<double>(elapsed) / duration) : 1; }
    bool active() const { return part == AttackPart::Active; }
    bool charging() const { return active() && technique.effect == Effect::Charge; }
    bool leaping() const { return active() && elapsed < flight; }
    /// Its hit shape, if it has one, hurts in this tick.
    bool striking() const { return active() && !leaping(); }
    bool armoured() const { return technique.armour && part != AttackPart::Recovery; }
    /// One of its `hits` starts in this tick.
    bool onBeat() const {
        const auto beatAt = [&](Tick tick) {
            return (tick - flight) * technique.hits / std::max(1, duration - flight);
        };
        return striking() && (elapsed == flight || beatAt(elapsed) != beatAt(elapsed - 1));
    }
    bool aiming() const { return part == AttackPart::Windup && elapsed < ticksIn(technique.aimLock); }
};

/// One actor's abilities: the one that runs, and when each of them is ready.
struct Arsenal {
    std::optional<Cast> cast;
    std::array<Tick, maxAbilities> readyAt{};
    AbilityId last;
    int repeats = 0;
    std::int32_t casts = 0;
    /// A bit for each ability that its boss phase leaves out.
    std::uint32_t barred = 0;
    /// How many follow-ups the present string has had.
    int followUps = 0;

    /// Ends the running ability, and starts its cooldown and those of its exclusion group.
    void endCast(std::span<const AbilityDef> abilities, Tick now);

    bool running(AbilityId ability) const { return cast && cast->ability == ability; }
    bool allows(AbilityId ability) const { return (barred >> ability.index() & 1U) == 0; }
    bool ready(AbilityId ability, Tick now) const { return allows(ability) && now >= readyAt[ability.index()]; }
};

/// Starts, runs and ends one actor's abilities, and reports each part.
struct Caster {
    Arsenal& arsenal;
    std::span<const AbilityDef> abilities;
    /// Not valid for the player.
    KindId kind;
    Reporter report;

    void begin(AbilityId ability, Vec2 aim) const;
    /// The same, with other numbers than the ability's own.
    void begin(AbilityId ability, Vec2 aim, const Technique& technique) const;
    /// Call once a tick, before anything may begin. An ability's parts last exactly their ticks.
    void advance() const;
    /// Ends the active part early, as a charge does at a wall.
    void cutShort() const;
    void interrupt() const;

private:
    void enter(AttackPart part) const;
};

} // namespace ledgehound
