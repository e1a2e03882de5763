#pragma once

#include <ledgehound/physics/motor.hpp>
#include <ledgehound/sim/buttons.hpp>

/// Input handling that the player and a possessed enemy share.
namespace ledgehound {

/// -1, 0 or 1.
double inputAxis(Buttons held, Button negative, Button positive);

/// Whether it is on a ladder or a one-way platform.
bool canDropThrough(const Body& body, CollisionQuery& collision);

struct ClimbInput {
    /// 1 is up.
    double direction = 0;
    double speed = 0;
    /// If false, the body stays on a ladder that it is on, but grabs no new one.
    bool canGrabLadder = true;
};

/// Adds catching, holding and climbing a ladder to an intent, if one is there.
void applyLadderInput(MoveIntent& intent, const Body& body, const Terrain& terrain, const ClimbInput& input);

} // namespace ledgehound
