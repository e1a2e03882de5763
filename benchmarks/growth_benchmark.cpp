#include "growth.hpp"

#include <ledgehound/core/random.hpp>
#include <ledgehound/nav/nav_world.hpp>

/// How the cost of a bake grows with each thing that a room can hold.
namespace ledgehound {
namespace {

using RoomMaker = TerrainDef (*)(int count);

Vec2 point(int x, int y) { return {static_cast<double>(x), static_cast<double>(y)}; }

/// A floor with `add` called for every `pitch` tiles of it.
template <class Add> TerrainDef alongFloor(int count, int pitch, Add add) {
    TerrainDef def = TerrainDef::blank(count * pitch + 4, 16);
    for (int x = 0; x < def.width; ++x) def.set(x, 0, Tile::Solid);
    for (int index = 0; index < count; ++index) add(def, point(2 + index * pitch, 1));
    return def;
}

TerrainShape triangleAt(Vec2 at) { return {TerrainMaterial::Solid, {at, at + Vec2{2, 0}, at + Vec2{1, 0.7}}}; }
TerrainShape boxAt(TerrainMaterial material, Vec2 at, Vec2 size) {
    return TerrainShape::box(material, {at, at + size});
}

TerrainDef platforms(int count) {
    return alongFloor(count, 10, [](TerrainDef& def, Vec2 at) {
        def.platforms.push_back({{at + Vec2{0, 2}, at + Vec2{5, 5}}});
    });
}

TerrainDef shapes(int count) {
    return alongFloor(count, 3, [](TerrainDef& def, Vec2 at) { def.shapes.push_back(triangleAt(at)); });
}

TerrainDef lips(int count) {
    return alongFloor(count, 3, [](TerrainDef& def, Vec2 at) {
        def.shapes.push_back(boxAt(TerrainMaterial::Solid, at, {1, 0.125}));
    });
}

TerrainDef hazards(int count) {
    return alongFloor(count, 4, [](TerrainDef& def, Vec2 at) {
        def.shapes.push_back(boxAt(TerrainMaterial::Hazard, at, {1, 0.5}));
    });
}

TerrainDef forbiddenAreas(int count) {
    return alongFloor(count, 4, [](TerrainDef& def, Vec2 at) { def.forbidden.push_back({at, at + Vec2{1, 1}}); });
}

TerrainDef teleports(int count) {
    return alongFloor(count, 8, [](TerrainDef& def, Vec2 at) {
        def.shapes.push_back(boxAt(TerrainMaterial::Solid, at + Vec2{1, 0}, {1, 8}));
        def.teleports.push_back({at, at + Vec2{3, 0}});
    });
}

TerrainDef oneWayRamps(int count) {
    return alongFloor(count, 5, [](TerrainDef& def, Vec2 at) {
        def.shapes.push_back({TerrainMaterial::OneWay, {at, at + Vec2{3, 2}}, false});
    });
}

/// One shape with `count` hills.
TerrainDef hills(int count, bool closed) {
    TerrainShape ground{.closed = closed};
    TerrainDef def = alongFloor(count, 4, [&](TerrainDef&, Vec2 at) {
        ground.points.insert(ground.points.end(), {at + Vec2{0, 1}, at + Vec2{2, 1.7}});
    });
    if (closed) ground.points.insert(ground.points.end(), {point(def.width, 1), point(0, 1)});
    def.shapes = {ground};
    return def;
}
TerrainDef onePolygon(int count) { return hills(count, true); }
TerrainDef oneLine(int count) { return hills(count, false); }

/// A shaft with `add` called for every three tiles of its height.
template <class Add> TerrainDef upShaft(int count, Add add) {
    TerrainDef def = TerrainDef::blank(16, 3 * count + 3);
    for (int index = 0; index < count; ++index) add(def, 3 * index);
    return def;
}

TerrainDef storeys(int count) {
    return upShaft(count, [](TerrainDef& def, int y) {
        for (int x = 0; x < def.width; ++x) def.set(x, y, x == 8 ? Tile::OneWay : Tile::Solid);
    });
}

TerrainDef ladders(int count) {
    return upShaft(count, [](TerrainDef& def, int y) {
        for (int x = 0; x < def.width; ++x) def.set(x, y, x == 8 ? Tile::Ladder : Tile::Solid);
        def.set(8, y + 2, Tile::Ladder);
    });
}

TerrainDef shapesInShaft(int count) {
    Random random{1};
    return upShaft(count, [&](TerrainDef& def, int y) {
        for (const double x : {0.0, 5.0, 10.0})
            def.shapes.push_back(triangleAt({x + random.between(0, 3), y + random.nextDouble()}));
    });
}

/// Ledges a quarter of a tile wide, scattered over a room.
TerrainDef scatteredLedges(int count, int width, int height, TerrainMaterial material) {
    Random random{1};
    TerrainDef def = TerrainDef::blank(width, height);
    for (int index = 0; index < count; ++index)
        def.shapes.push_back(
            boxAt(material, {random.between(0, width - 1), random.between(0, height - 1)}, {0.25, 0.1}));
    return def;
}
TerrainDef ledges(int count) { return scatteredLedges(count, count / 4, 24, TerrainMaterial::Solid); }
TerrainDef denserLedges(int count) { return scatteredLedges(count, 64, 64, TerrainMaterial::Solid); }
TerrainDef denserOneWayLedges(int count) { return scatteredLedges(count, 64, 64, TerrainMaterial::OneWay); }

AgentParams jumper() { return makeAgentParams(EnemyDef{.move = {.runSpeed = 6, .jumpHeight = 3.5}}, {}); }
std::shared_ptr<const Terrain> terrainOf(const TerrainDef& def) { return std::make_shared<const Terrain>(def); }

void growGround(benchmark::State& state, RoomMaker make, int count) {
    reportScaling(state, make, count, [](const TerrainDef& def) { return NavMesh{terrainOf(def), jumper()}; });
}

void growAir(benchmark::State& state, RoomMaker make, int count) {
    reportScaling(state, make, count, [](const TerrainDef& def) { return AirMesh{terrainOf(def), jumper().size}; });
}

void growCrawl(benchmark::State& state, RoomMaker make, int count) {
    reportScaling(state, make, count, [](const TerrainDef& def) { return CrawlMesh{terrainOf(def), jumper()}; });
}

/// Ten seconds of the motor, with a rider on every platform.
void growRiders(benchmark::State& state, RoomMaker make, int count) {
    reportScaling(state, make, count, [profile = jumper()](const TerrainDef& def) {
        const auto terrain = terrainOf(def);
        CollisionQuery collision{*terrain};
        for (const MovingPlatform& platform : terrain->platforms()) {
            Body rider{.position = platform.positionAt(0), .size = profile.size};
            for (Tick tick = 1; tick < 10 * ticksPerSecond; ++tick) {
                collision.setTick(tick);
                move(rider, {}, profile.motorParams, collision);
            }
        }
        return terrain;
    });
}

GROWTH(growGround, platforms, platforms, 100);
GROWTH(growGround, shapes, shapes, 800);
GROWTH(growGround, lips, lips, 800);
GROWTH(growGround, hazards, hazards, 400);
GROWTH(growGround, forbiddenAreas, forbiddenAreas, 100);
GROWTH(growGround, teleports, teleports, 100);
GROWTH(growGround, oneWayRamps, oneWayRamps, 200);
GROWTH(growGround, onePolygon, onePolygon, 500);
GROWTH(growGround, oneLine, oneLine, 500);
GROWTH(growGround, storeys, storeys, 500);
GROWTH(growGround, ladders, ladders, 500);
GROWTH(growGround, shapesInShaft, shapesInShaft, 50);
GROWTH(growGround, ledges, ledges, 200);
GROWTH(growGround, denserLedges, denserLedges, 200);
GROWTH(growGround, denserOneWayLedges, denserOneWayLedges, 180);
GROWTH(growAir, shapes, shapes, 800);
GROWTH(growAir, storeys, storeys, 500);
GROWTH(growAir, shapesInShaft, shapesInShaft, 200);
GROWTH(growAir, denserLedges, denserLedges, 200);
GROWTH(growCrawl, shapes, shapes, 800);
GROWTH(growCrawl, storeys, storeys, 500);
GROWTH(growCrawl, shapesInShaft, shapesInShaft, 200);
GROWTH(growRiders, platforms, platforms, 100);

} // namespace
} // namespace ledgehound
