#pragma once

#include <ledgehound/combat/actor.hpp>
#include <ledgehound/physics/rigid_body.hpp>

namespace ledgehound {

/// No character's team can have this name, so a prop is a foe of all.
inline constexpr TeamId propTeam = teamNamed("");

/// A prop sleeps once it has been still for this long.
inline constexpr Tick propSleepTicks = 20;

/// Who last set a prop moving, directly or through other props.
struct PropMover {
    ActorId actor;
    /// It only walked into the prop, which then cannot strike it.
    bool isPushing = false;
};

struct PropPhysicsState {
    /// An index into the room's props, if the room placed it.
    PlacementId placement;
    RigidMotion rigidMotion;
    double previousAngle = 0;
    Box previousBounds;
    Tick stillTicks = 0;
    PropMover mover;
    std::optional<RigidChain> chain;
    /// For each unit of mass, as it was hung.
    double swingEnergy = 0;
    ContactImpulses contacts;
};

/// A rigid body that can be hit. Its `body` is the upright box around its turned shape.
struct Prop : Actor, PropPhysicsState {
    bool isAwake() const { return stillTicks < propSleepTicks; }
};

struct PropsState {
    /// Both in the order of their ids.
    std::vector<Prop> all;
    /// Those that are awake, or have something to do in each tick. The others cost no time.
    std::vector<ActorId> activeIds;
    ActorId nextId = firstPropId;
    /// Once true, each tick looks for rigid shots.
    bool hasHadRigidShots = false;
};

} // namespace ledgehound
