#pragma once

#include <ledgehound/sim/simulation.hpp>

/// Something in the viewport that can be dragged.
namespace ledgehound {

struct EditHandle {
    enum class Part : std::uint8_t {
        Actor,
        PlayerStart,
        Range,
        MinRange,
        RangeCentre,
        HitBox,
        HitBoxCorner,
        ChaseRadius,
        VisionRadius,
        LoseRadius,
        LeashRadius,
        PatrolPoint,
        /// Between two patrol points: dragging it adds one.
        PatrolInsertPoint
    };
    /// Where they overlap, the first wins.
    enum class PickShape : std::uint8_t { Knob, Body, Circle, Area };

    Part part = Part::Actor;
    PickShape pickShape = PickShape::Knob;
    ActorId actor;
    AbilityId ability;
    /// The index of a patrol point, or of the point that would be inserted.
    std::size_t index = 0;
    /// What a drag moves: feet, a centre or a corner. For a circle, its centre.
    Vec2 at;
    /// Where a knob is drawn, from `at`.
    Vec2 knobOffset;
    double radius = 0;
    /// The bounds of a body or a hit box.
    Box box;

    Vec2 knobPosition() const { return at + knobOffset; }
};

/// Which enemy and which of its abilities show all their handles, and which gizmos are there to be dragged.
struct HandleFilter {
    ActorId actor;
    AbilityId ability;
    bool senses = true;
    bool attacks = true;
    bool boxes = true;
    bool patrols = true;
    /// If given, the bodies of the other enemies are left out unless they are in it.
    std::optional<Box> pickArea;
};

/// Whether it has too many attacks to tell their circles apart. They are then shown one at a time.
bool hasManyAttacks(const EnemyDef& def);

std::vector<EditHandle> collectHandles(const Simulation& simulation, const HandleFilter& filter);

/// The handle that a click at `point` picks. `tolerance` is in tiles.
std::optional<EditHandle> pickHandleAt(std::span<const EditHandle> handles, Vec2 point, double tolerance);

} // namespace ledgehound
