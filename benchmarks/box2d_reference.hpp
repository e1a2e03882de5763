#pragma once

#include <ledgehound/physics/box2d_vectors.hpp>
#include <ledgehound/physics/terrain.hpp>

#include <box2d/box2d.h>

namespace ledgehound {

/// Gives a Box2D world the edges of a terrain that are of these materials.
inline void addTerrainToBox2d(b2World& world, const Terrain& terrain, TerrainMaterials materials) {
    const b2BodyDef fixed;
    b2Body* const ground = world.CreateBody(&fixed);
    for (const Edge& edge : terrain.edges()) {
        if (!materials.has(edge.material)) continue;
        b2EdgeShape shape;
        shape.SetTwoSided(toBox2d(edge.a), toBox2d(edge.b));
        ground->CreateFixture(&shape, 0);
    }
}

} // namespace ledgehound
