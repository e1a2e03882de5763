#pragma once

#include <ledgehound/sim/world.hpp>

/// How props come, sleep and go.
namespace ledgehound {

/// Null if the room already has as many props as it can hold. The result is valid until the next spawn.
Prop* spawnProp(World& world, ArchetypeId kind, Vec2 feet, Vec2 hangsFrom = {});

/// Spawns the room's props, except those that a visit before has broken.
void spawnPlacedProps(World& world, std::span<const std::string> brokenKeys);

/// Its kind and its place, by which a save knows it.
std::string makePropSaveKey(const PropPlacement& placement);

/// Reports unknown kinds, and too many props in one place.
void checkPropPlacements(const Content& content, Diagnostics& diagnostics);

RigidParams makeRigidParams(const World& world, const Prop& prop);

/// Call when its pose or its chain has changed.
void updatePropBounds(World& world, Prop& prop);
/// Call when the state has been replaced.
void indexAllProps(World& world);

/// The props that touch `area` with their boxes or their chains, in the order of their ids. Valid until the next call.
std::span<Prop* const> findPropsIn(World& world, const Box& area);

void wakeProp(World& world, Prop& prop);

/// Wakes the props in `area`, and moves any that is now inside a wall out of it.
void freePropsFromTerrain(World& world, const Box& area);

/// Runs the burns and the reactions of the active props, and removes those that have broken.
void updateProps(World& world);

/// After a live edit. The props keep their poses, and a placement that was added or changed gets a new prop.
void migrateProps(World& world, const Content& before);

/// It does not break, and drops nothing.
void removeProp(World& world, ActorId id);

} // namespace ledgehound
