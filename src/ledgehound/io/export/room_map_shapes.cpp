#include <ledgehound/io/export/room_map_shapes.hpp>

namespace ledgehound {
namespace {

/// Equal tiles in a row are drawn as one.
void addTileRowShapes(std::vector<TerrainShape>& shapes, const TerrainDef& def, int y) {
    for (int x = 0, end = 1; x < def.width; x = end++) {
        const Tile tile = def.at(x, y);
        const bool slope = tile == Tile::SlopeUp || tile == Tile::SlopeDown;
        while (!slope && end < def.width && def.at(end, y) == tile) ++end;
        const Vec2 left{1.0 * x, 1.0 * y};
        const Vec2 right{1.0 * end, 1.0 * y};
        if (slope)
            shapes.push_back({.material = TerrainMaterial::Solid,
                              .points = {left, right, (tile == Tile::SlopeUp ? right : left) + Vec2{0, 1}}});
        if (tile == Tile::Solid)
            shapes.push_back(TerrainShape::box(TerrainMaterial::Solid, {left, right + Vec2{0, 1}}));
        if (tile == Tile::Spikes)
            shapes.push_back(TerrainShape::box(TerrainMaterial::Hazard, {left, right + Vec2{0, 0.5}}));
    }
}

} // namespace

std::vector<TerrainShape> buildRoomMapShapes(const RoomDef& room, const Terrain& terrain) {
    std::vector<TerrainShape> shapes;
    for (int y = 0; y < room.terrain.height; ++y) addTileRowShapes(shapes, room.terrain, y);
    for (const TerrainShape& shape : room.terrain.shapes)
        if (shape.material != TerrainMaterial::OneWay) shapes.push_back(shape);
    for (const Box& ladder : terrain.ladders()) shapes.push_back(TerrainShape::box(TerrainMaterial::Ladder, ladder));
    const auto plank = [&](Vec2 a, Vec2 b) {
        constexpr Vec2 depth{0, 0.25};
        shapes.push_back({.material = TerrainMaterial::OneWay, .points = {a, b, b - depth, a - depth}});
    };
    for (const Edge& edge : terrain.edges())
        if (edge.material == TerrainMaterial::OneWay) plank(edge.a, edge.b);
    for (const MovingPlatform& platform : terrain.platforms())
        for (const MovingPlatform::Stop& stop : platform.stops())
            plank(stop.at - Vec2{platform.width() / 2, 0}, stop.at + Vec2{platform.width() / 2, 0});
    for (const Box& area : room.terrain.forbidden)
        shapes.push_back(TerrainShape::box(TerrainMaterial::Forbidden, area));
    for (const DoorDef& door : room.doors)
        if (!door.open) shapes.push_back(TerrainShape::box(TerrainMaterial::Door, door.box()));
    return shapes;
}

} // namespace ledgehound
