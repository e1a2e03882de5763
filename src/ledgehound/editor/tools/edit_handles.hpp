#pragma once

#include <ledgehound/sim/simulation.hpp>

/// Something in the viewport that can be dragged.
namespace ledgehound {

struct EditHandle {
    enum class Part : std::uint8_t {
        Actor,
        PlayerStart,
        AttackRange,
        AttackMinRange,
        AttackRangeCentre,
        HitBox,
        HitBoxCorner,
        ChaseRadius,
        VisionRadius,
        LoseTargetRadius,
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
    Vec2 anchorPosition;
    /// Where a knob is drawn, from `anchorPosition`.
    Vec2 knobOffset;
    double radius = 0;
    /// The bounds of a body or a hit box.
    Box box;

    Vec2 knobPosition() const { return anchorPosition + knobOffset; }
};

/// Which enemy and which of its abilities show all their handles, and which gizmos are there to be dragged.
struct EditHandleFilter {
    ActorId actor;
    AbilityId ability;
    bool includeSenses = true;
    bool includeAttackRanges = true;
    bool includeHitBoxes = true;
    bool includePatrols = true;
    /// If given, the bodies of the other enemies are left out unless they are in it.
    std::optional<Box> otherEnemiesArea;
};

/// Whether it has too many attacks to tell their circles apart. They are then shown one at a time.
bool hasTooManyAttacksToShowAll(const EnemyDef& def);

std::vector<EditHandle> collectEditHandles(const Simulation& simulation, const EditHandleFilter& filter);

/// The handle that a click at `point` picks. `tolerance` is in tiles.
std::optional<EditHandle> pickHandleAt(std::span<const EditHandle> handles, Vec2 point, double tolerance);

} // namespace ledgehound
