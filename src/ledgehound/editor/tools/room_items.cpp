#include <ledgehound/defs/describe.hpp>
#include <ledgehound/editor/tools/room_edits.hpp>
#include <ledgehound/editor/tools/room_items.hpp>
#include <ledgehound/io/room_file.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// An imported level may have more shapes than could be told apart.
constexpr std::size_t maxItemsWithPoints = 2000;

std::vector<std::string> listRoomErrors(const Content& content, RoomDef room) {
    Diagnostics diagnostics;
    checkRoom(room, {}, {}, diagnostics);
    if (!diagnostics.failed()) check(content.withRoom(std::move(room)), {}, diagnostics);
    std::vector<std::string> causes;
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity == Severity::Error) causes.push_back(diagnostic.cause);
    return causes;
}

/// The placed boss nearest to `at`, by its name if it has one.
std::string findNearestBoss(const RoomDef& room, Vec2 at, const Data& data) {
    const auto boss = std::ranges::min_element(room.actors, {}, [&](const EnemyPlacement& actor) {
        const ArchetypeId kind = data.findEnemy(actor.id);
        return std::pair{!kind.valid() || data.enemy(kind).boss.phases.empty(), distance(actor.at, at)};
    });
    if (boss == room.actors.end()) return {};
    return boss->name.empty() ? boss->id : boss->name;
}

/// From wall to wall, and from the floor to the ceiling.
Box findOpenSpaceAround(Vec2 at, const Terrain& terrain) {
    const auto reach = [&](Vec2 edge) {
        const auto wall = terrain.raycast(at, edge, {TerrainMaterial::Solid});
        return snapToGrid(wall ? wall->point : edge, coarseSnapStepsPerTile);
    };
    return {{reach({0, at.y}).x, reach({at.x, 0}).y},
            {reach({terrain.size().x, at.y}).x, reach({at.x, terrain.size().y}).y}};
}

template <class Item> std::string makeUnusedFixtureName(std::string_view stem, const std::vector<Item>& items) {
    return makeUnusedName(stem,
                          [&](const std::string& name) { return std::ranges::count(items, name, &Item::name) > 0; });
}

/// The cell of the old grid that a new one is a copy of, along one axis. Nothing for an empty one.
std::optional<int> findSourceCell(int cell, int size, int oldSize, bool hasWall) {
    if (!hasWall) return cell < oldSize ? std::optional{cell} : std::nullopt;
    return cell == size - 1 ? oldSize - 1 : std::min(cell, oldSize - 2);
}

} // namespace

std::optional<std::string> tryCommitRoom(EditorSession& session, RoomDef room) {
    const Content content = session.committedContent();
    if (const std::vector<std::string> errors = listRoomErrors(content, room); !errors.empty()) {
        const std::vector<std::string> old = listRoomErrors(content, content.room());
        for (const std::string& error : errors)
            if (std::ranges::count(old, error) == 0) return error;
    }
    session.roomDraft() = std::move(room);
    session.commit();
    return std::nullopt;
}

std::string addFixture(RoomDef& room, FixtureKind kind, Vec2 at, const Content& content, const std::string& enemyId) {
    const Data& data = content.data();
    const auto floor = content.atlas().terrain().raycast(at, {at.x, 0}, floorMaterials);
    const Vec2 feet = findPlacementPosition(content, floor ? floor->point : at, data.player.size, false);
    const Vec2 point = snapToGrid(at, coarseSnapStepsPerTile);
    const Box area = Box::fromCentre(point, {4, 2});
    const std::vector<ItemDef>& items = data.game.lootRules.items;
    switch (kind) {
    case FixtureKind::Checkpoint: room.checkpoints.push_back({feet}); break;
    case FixtureKind::Exit: room.exits.push_back({makeUnusedFixtureName("exit", room.exits), feet, "test_room"}); break;
    case FixtureKind::Door:
        room.doors.push_back({.name = makeUnusedFixtureName("door", room.doors), .at = feet});
        break;
    case FixtureKind::Arena: {
        const Box arena = findOpenSpaceAround(at, content.atlas().terrain());
        room.arenas.push_back({findNearestBoss(room, at, data), arena.min, arena.max});
        break;
    }
    case FixtureKind::Platform: room.terrain.platforms.push_back({{point, point + Vec2{4, 0}}}); break;
    case FixtureKind::Pickup: room.pickups.push_back({items.empty() ? "" : items.front().id, point}); break;
    case FixtureKind::Sign: room.signs.push_back({"Sign", point}); break;
    case FixtureKind::Shape:
        room.terrain.shapes.push_back(TerrainShape::box(TerrainMaterial::Solid, Box::fromCentre(point, {2, 1})));
        break;
    case FixtureKind::Teleport: room.terrain.teleports.push_back({feet, feet + Vec2{4, 0}}); break;
    case FixtureKind::Forbid: room.terrain.forbidden.push_back(area); break;
    case FixtureKind::Crowd: room.crowds.push_back({enemyId, 10, feet - Vec2{2, 0.5}, feet + Vec2{2, 1.5}}); break;
    }
    const FieldTable table = describe(room);
    return fmt::format("{}.{}", nameOf(kind), findByKey(table.lists, nameOf(kind))->size());
}

void removeRoomItem(RoomDef& room, std::string_view path) {
    const auto item = findListItem(describe(room), path);
    if (!item) return;
    if (item->list.key == "actor") return removePlacement(room, PlacementId::at(item->index));
    if (item->list.key == "door")
        for (ArenaDef& arena : room.arenas) std::erase(arena.doors, room.doors[item->index].name);
    eraseListItem(item->list, item->index);
}

std::string labelRoomItem(const FieldTableList& list, std::size_t index) {
    const FieldTable item = list.at(index);
    std::string label = fmt::format("{} {}", list.key, index + 1);
    for (const std::string_view key : {"id", "name", "item", "boss", "text"})
        if (const Field* const field = findByKey(item.fields, key)) {
            const std::string& text = *std::get<std::string*>(field->ref);
            if (!text.empty()) label += "  " + text.substr(0, text.find('\n'));
        }
    return label;
}

std::vector<RoomItemPoint> listRoomItemPoints(RoomDef room) {
    std::vector<RoomItemPoint> points;
    for (const FieldTableList& list : describe(room).lists)
        for (std::size_t index = 0; index < std::min(list.size(), maxItemsWithPoints); ++index)
            for (const Field& field : list.at(index).fields) {
                const std::string item = fmt::format("{}.{}", list.key, index + 1);
                // An optional position of [0, 0] means none.
                if (const auto* const point = std::get_if<Vec2*>(&field.ref);
                    point && field.key != "size" && (field.info.required || **point != Vec2{}))
                    points.push_back({item, field.key, 0, **point});
                if (const auto* const many = std::get_if<std::vector<Vec2>*>(&field.ref))
                    for (std::size_t each = 0; each < (*many)->size(); ++each)
                        points.push_back({item, field.key, each, (**many)[each]});
            }
    return points;
}

void moveRoomItemPoint(RoomDef& room, const RoomItemPoint& point, Vec2 to, const Content& content) {
    const auto item = findListItem(describe(room), point.item);
    if (!item) return;
    const bool standsOnFloor =
        point.key == "switches" || std::ranges::count(names("checkpoint", "exit", "teleport"), item->list.key) > 0;
    const Vec2 place = standsOnFloor ? findPlacementPosition(content, to, content.data().player.size, false)
                                     : snapToGrid(to, coarseSnapStepsPerTile);
    const FieldTable table = item->list.at(item->index);
    const FieldRef& ref = findByKey(table.fields, point.key)->ref;
    if (const auto* const one = std::get_if<Vec2*>(&ref)) **one = place;
    if (const auto* const many = std::get_if<std::vector<Vec2>*>(&ref); many && point.index < (*many)->size())
        (**many)[point.index] = place;
}

void resizeTerrain(TerrainDef& terrain, int width, int height) {
    const TerrainDef old = terrain;
    bool hasWall = old.width > 2;
    bool hasCeiling = old.height > 2;
    for (int y = 0; y < old.height; ++y) hasWall &= old.at(old.width - 1, y) == Tile::Solid;
    for (int x = 0; x < old.width; ++x) hasCeiling &= old.at(x, old.height - 1) == Tile::Solid;
    terrain.tiles = TerrainDef::blank(terrain.width = width, terrain.height = height).tiles;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const auto column = findSourceCell(x, width, old.width, hasWall);
            const auto row = findSourceCell(y, height, old.height, hasCeiling);
            if (column && row) terrain.set(x, y, old.at(*column, *row));
        }
}

} // namespace ledgehound
