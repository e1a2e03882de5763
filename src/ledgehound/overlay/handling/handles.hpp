#pragma once

#include <ledgehound/sim/simulation.hpp>

/// What can be taken hold of on the stage. It knows no window.
namespace ledgehound {

struct Handle {
    enum class Part : std::uint8_t {
        Actor,
        Start,
        Range,
        MinRange,
        RangeCentre,
        HitBox,
        HitCorner,
        Chase,
        Vision,
        Lose,
        Leash,
        PatrolPoint,
        /// Between two patrol points: dragging it adds one.
        PatrolGap
    };
    /// Where they overlap, the first wins.
    enum class Form : std::uint8_t { Knob, Body, Rim, Area };

    Part part = Part::Actor;
    Form form = Form::Knob;
    ActorId actor;
    AbilityId ability;
    /// Of a patrol point, or of the one that a gap would add.
    std::size_t index = 0;
    /// What a drag moves: feet, a centre or a corner. For a rim, its circle's centre.
    Vec2 at;
    /// Where a knob is drawn, from `at`.
    Vec2 stalk;
    double radius = 0;
    /// A body's or a hit box's.
    Box box;

    Vec2 knob() const { return at + stalk; }
};

/// Which enemy and which of its abilities show all their handles, and which gizmos are there to be dragged.
struct InHand {
    ActorId actor;
    AbilityId ability;
    bool senses = true;
    bool attacks = true;
    bool boxes = true;
    bool patrols = true;
    /// If given, the bodies of the other enemies are left out unless they are in it.
    std::optional<Box> reach;
};

/// It has so many attacks that their circles cannot be told apart, and so they are shown one at a time.
bool hasManyAttacks(const EnemyDef& def);

std::vector<Handle> handlesOf(const Simulation& simulation, const InHand& hand);

/// The handle that a press at `point` takes. `slack` is how far off, in tiles, it may be.
std::optional<Handle> handleAt(std::span<const Handle> handles, Vec2 point, double slack);

} // namespace ledgehound
