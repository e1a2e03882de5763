#include <ledgehound/editor/tools/room_edits.hpp>
#include <ledgehound/sim/actors/safe_positions.hpp>
#include <ledgehound/sim/room/placement_matching.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// The feet snap to a floor that is at most this far below them.
constexpr double floorSnapDistance = 0.75;
/// Between a clone and its original, and between the last patrol point and a new one.
constexpr double clonedEnemySpacing = 0.75;
constexpr double newPatrolPointSpacing = 2;

std::string formatEditPosition(Vec2 point) { return fmt::format("({:g}, {:g})", point.x, point.y); }

/// The nearest corner of the grid's cell where it fits.
std::optional<Vec2> findFreeGridCorner(const Terrain& terrain, Vec2 feet, Vec2 size, double perTile) {
    std::optional<Vec2> best;
    const Vec2 cells = feet * perTile;
    for (const double x : {std::floor(cells.x), std::ceil(cells.x)})
        for (const double y : {std::floor(cells.y), std::ceil(cells.y)})
            if (const Vec2 corner = Vec2{x, y} / perTile;
                terrain.fits(Box::fromFeet(corner, size)) && (!best || distance(corner, feet) < distance(*best, feet)))
                best = corner;
    return best;
}

using TileCell = std::pair<int, int>;

/// How far beyond the grid a stroke may reach, so that a slip while zoomed out does not make a huge room.
constexpr int maxGridGrowth = 32;

TileCell cellAt(Vec2 point) { return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))}; }

std::vector<TileCell> listLineCells(Vec2 from, Vec2 to) {
    // No step is longer than a cell, so each cell touches the one before.
    const int steps = static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))) + 1;
    std::vector<TileCell> cells;
    for (int step = 0; step <= steps; ++step)
        cells.push_back(cellAt(lerp(from, to, static_cast<double>(step) / steps)));
    return cells;
}

std::vector<TileCell> listRectangleCells(const Box& area) {
    std::vector<TileCell> cells;
    for (int y = cellAt(area.min).second; y <= cellAt(area.max).second; ++y)
        for (int x = cellAt(area.min).first; x <= cellAt(area.max).first; ++x) cells.emplace_back(x, y);
    return cells;
}

std::vector<TileCell> listJoinedCells(TerrainDef terrain, TileCell first, Tile unlike) {
    const Tile like = terrain.at(first.first, first.second);
    std::vector<TileCell> cells;
    const auto add = [&](int x, int y) {
        if (!terrain.has(x, y) || terrain.at(x, y) != like || like == unlike) return;
        terrain.set(x, y, unlike);
        cells.emplace_back(x, y);
    };
    add(first.first, first.second);
    for (std::size_t index = 0; index < cells.size(); ++index) // NOLINT(modernize-loop-convert): it grows.
        for (const auto& [dx, dy] : {TileCell{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            add(cells[index].first + dx, cells[index].second + dy);
    return cells;
}

void growGridToHold(TerrainDef& terrain, std::span<const TileCell> cells) {
    int width = terrain.width;
    int height = terrain.height;
    for (const auto& [x, y] : cells)
        if (x >= 0 && y >= 0 && x < terrain.width + maxGridGrowth && y < terrain.height + maxGridGrowth) {
            width = std::max(width, x + 1);
            height = std::max(height, y + 1);
        }
    if (width == terrain.width && height == terrain.height) return;
    TerrainDef grown = TerrainDef::blank(width, height);
    for (int y = 0; y < terrain.height; ++y)
        for (int x = 0; x < terrain.width; ++x) grown.set(x, y, terrain.at(x, y));
    terrain.width = width;
    terrain.height = height;
    terrain.tiles = std::move(grown.tiles);
}

/// Gives a placed enemy explicit patrol points: its current ones, modified by `change`.
template <class Reshape> std::string editPatrol(EditorSession& session, ActorId actor, Reshape change) {
    const Enemy* const enemy = session.simulation().state().find(actor);
    const PlacementId placement = enemy ? findDraftPlacement(session, *enemy) : PlacementId{};
    if (!placement.valid()) return {};
    EnemyPlacement& placed = session.roomDraft().actors[placement.index()];
    if (placed.patrol.empty())
        for (const Vec2 point : session.simulation().getPatrolPoints(*enemy))
            placed.patrol.push_back(snapToGrid(point, fineSnapStepsPerTile));
    change(placed, session.simulation().getEnemyDef(*enemy));
    session.commit();
    return fmt::format("patrol {} between {} points", placed.id, placed.patrol.size());
}

} // namespace

// Adding zero turns -0 into 0.
double snapToGrid(double value, double perTile) { return std::round(value * perTile) / perTile + 0.0; }
Vec2 snapToGrid(Vec2 point, double perTile) { return {snapToGrid(point.x, perTile), snapToGrid(point.y, perTile)}; }

Vec2 findPlacementPosition(const Content& content, Vec2 feet, Vec2 size, bool flies, double perTile) {
    const Terrain& terrain = content.atlas().terrain();
    const Box room{{}, terrain.size()};
    Vec2 place = makeBodyAtNearestFreePosition(snapToGrid(room.clamp(feet), perTile), size, terrain).position;
    CollisionQuery collision{terrain};
    if (const auto floor = collision.sweep(Box::fromFeet(place, size), {0, -floorSnapDistance}); floor && !flies)
        place.y -= floorSnapDistance * floor->fraction;
    // Rounding must not leave it just under a one-way platform.
    place = snapToGrid(room.clamp(place), 1000);
    return findFreeGridCorner(terrain, place, size, perTile).value_or(place);
}

Vec2 findPlacementPosition(const Content& content, Vec2 feet, const EnemyDef& def, double perTile) {
    return findPlacementPosition(content, feet, def.body.size, def.move.kind == LocomotionKind::Air, perTile);
}

PlacementId findDraftPlacement(const EditorSession& session, const Enemy& enemy) {
    if (!enemy.placement.valid()) return {};
    return mapOldPlacementsToNew(session.simulation().content().room().actors,
                                 session.committedContent().room().actors)[enemy.placement.index()];
}

std::string addEnemy(EditorSession& session, const std::string& kind, Vec2 feet) {
    const Data& data = session.committedContent().data();
    if (!data.findEnemy(kind).valid()) return {};
    const Vec2 at = findPlacementPosition(session.committedContent(), feet, data.enemy(data.findEnemy(kind)));
    const Facing facing = facingFromDirection(session.simulation().state().player.body.position.x - at.x, Facing::Left);
    session.roomDraft().actors.push_back({.id = kind, .at = at, .facing = facing});
    session.commit();
    return fmt::format("spawn {} at {}", kind, formatEditPosition(at));
}

std::optional<std::size_t> findPropPlacementAt(const Content& content, Vec2 point) {
    const std::vector<PropPlacement>& props = content.room().props;
    for (std::size_t index = props.size(); index-- > 0;)
        if (const ArchetypeId kind = content.data().findEnemy(propKindId(props[index].id));
            kind.valid() && Box::fromFeet(props[index].at, content.data().enemy(kind).body.size).contains(point))
            return index;
    return std::nullopt;
}

Vec2 findPropPlacementPosition(const Content& content, Vec2 feet, const EnemyDef& def) {
    return findPlacementPosition(content, feet, def.body.size, true);
}

std::string addProp(EditorSession& session, const EnemyDef& def, Vec2 feet) {
    const PropPlacement placement{def.id.substr(propIdPrefix.size()),
                                  findPropPlacementPosition(session.committedContent(), feet, def)};
    if (session.roomDraft().props.size() >= maxProps) return {};
    session.roomDraft().props.push_back(placement);
    session.commit();
    return fmt::format("place {} at {}", placement.id, formatEditPosition(placement.at));
}

std::string deleteProp(EditorSession& session, std::size_t placement) {
    std::vector<PropPlacement>& props = session.roomDraft().props;
    if (placement >= props.size()) return {};
    std::string done = fmt::format("remove {} at {}", props[placement].id, formatEditPosition(props[placement].at));
    props.erase(props.begin() + static_cast<std::ptrdiff_t>(placement));
    session.commit();
    return done;
}

std::string cloneEnemy(EditorSession& session, ActorId actor) {
    const Enemy* const enemy = session.simulation().state().find(actor);
    if (!enemy) return {};
    const EnemyDef def = session.simulation().getEnemyDef(*enemy);
    const ArchetypeId kind = session.committedContent().data().findEnemy(def.id);
    if (!kind.valid()) return {};
    const Vec2 feet = enemy->body.position;
    const Vec2 aside = mirrorByFacing({def.body.size.x + clonedEnemySpacing, 0}, enemy->facing);
    const bool fitsBehind = session.committedContent().atlas().terrain().fits(enemy->body.box().translated(-aside));
    const Vec2 at = findPlacementPosition(session.committedContent(), fitsBehind ? feet - aside : feet + aside, def);
    if (const PlacementId placement = findDraftPlacement(session, *enemy); placement.valid()) {
        std::vector<EnemyPlacement>& actors = session.roomDraft().actors;
        EnemyPlacement copy = actors[placement.index()];
        copy.name.clear();
        copy.source = {};
        copy.at = at;
        actors.push_back(std::move(copy));
        session.commit();
    } else {
        session.apply(SpawnEnemy{kind, at, enemy->facing});
    }
    return fmt::format("clone {} to {}", def.id, formatEditPosition(at));
}

std::string deleteEnemy(EditorSession& session, ActorId actor) {
    const Enemy* const enemy = session.simulation().state().find(actor);
    if (!enemy) return {};
    std::string done = fmt::format("remove {} {}", session.simulation().getEnemyDef(*enemy).id, actor.value);
    if (const PlacementId placement = findDraftPlacement(session, *enemy); placement.valid()) {
        removePlacement(session.roomDraft(), placement);
        session.commit();
    } else {
        session.apply(RemoveEnemy{actor});
    }
    return done;
}

std::string removePatrolPoint(EditorSession& session, ActorId actor, std::size_t index) {
    return editPatrol(session, actor, [&](EnemyPlacement& placed, const EnemyDef& /*def*/) {
        if (index < placed.patrol.size())
            placed.patrol.erase(placed.patrol.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

std::string addPatrolPoint(EditorSession& session, ActorId actor) {
    return editPatrol(session, actor, [&](EnemyPlacement& placed, const EnemyDef& def) {
        const Vec2 last = placed.patrol.empty() ? placed.at : placed.patrol.back();
        const double onward = last.x < placed.at.x ? -newPatrolPointSpacing : newPatrolPointSpacing;
        placed.patrol.push_back(findPlacementPosition(session.committedContent(), last + Vec2{onward, 0}, def));
    });
}

std::string keepEnemyInRoom(EditorSession& session, ActorId actor) {
    const Enemy* const enemy = session.simulation().state().find(actor);
    if (!enemy || enemy->placement.valid()) return {};
    const EnemyDef def = session.simulation().getEnemyDef(*enemy);
    if (!session.committedContent().data().findEnemy(def.id).valid()) return {};
    const EnemyPlacement placement{.id = def.id,
                                   .at = findPlacementPosition(session.committedContent(), enemy->body.position, def),
                                   .facing = enemy->facing};
    session.forgetSetupSpawnNear(def.id, enemy->fsm.home);
    session.apply(RemoveEnemy{actor});
    session.roomDraft().actors.push_back(placement);
    session.commit();
    return fmt::format("keep {} at {}", def.id, formatEditPosition(placement.at));
}

void removePlacement(RoomDef& room, PlacementId placement) {
    const EnemyPlacement gone = room.actors[placement.index()];
    room.actors.erase(room.actors.begin() + placement.value);
    for (EnemyPlacement& actor : room.actors) std::erase(actor.spawnsAfterDeathsOf, gone.name);
    for (DoorDef& door : room.doors) std::erase(door.opensAfterDeathsOf, gone.name);
    std::erase_if(room.arenas, [&](const ArenaDef& arena) {
        const auto fights = [&](const EnemyPlacement& actor) { return isArenaBoss(arena, actor); };
        return fights(gone) && std::ranges::none_of(room.actors, fights);
    });
}

int paintTiles(EditorSession& session, Vec2 from, Vec2 to, Tile tile, PaintShape shape) {
    TerrainDef& terrain = session.roomDraft().terrain;
    const std::vector<TileCell> cells = shape == PaintShape::Line ? listLineCells(from, to)
                                        : shape == PaintShape::Rectangle
                                            ? listRectangleCells(Box::fromCorners(from, to))
                                            : listJoinedCells(terrain, cellAt(to), tile);
    if (tile != Tile::Empty) growGridToHold(terrain, cells);
    int changed = 0;
    for (const auto& [x, y] : cells) {
        if (!terrain.has(x, y) || terrain.at(x, y) == tile) continue;
        terrain.set(x, y, tile);
        ++changed;
    }
    if (changed > 0) session.commit();
    return changed;
}

void moveObjectsOutOfTerrain(EditorSession& session, const Content& before) {
    const Content& content = session.committedContent();
    const Data& data = content.data();
    const auto free = [&](Vec2& feet, Vec2 size) {
        if (content.atlas().terrain().fits(Box::fromFeet(feet, size))) return;
        // A position that was already slightly inside a wall, and is no deeper now, is moved free at spawn.
        const auto standing = [&](const Content& in) {
            return makeBodyAtNearestFreePosition(feet, size, in.atlas().terrain()).position;
        };
        if (standing(before) != standing(content)) feet = findPlacementPosition(content, feet, size, true);
    };
    RoomDef& room = session.roomDraft();
    if (room.playerStart) free(*room.playerStart, data.player.size);
    for (CheckpointDef& checkpoint : room.checkpoints) free(checkpoint.at, data.player.size);
    for (ExitDef& exit : room.exits) free(exit.at, data.player.size);
    for (EnemyPlacement& actor : room.actors)
        if (const ArchetypeId kind = data.findEnemy(actor.id); kind.valid()) free(actor.at, data.enemy(kind).body.size);
    for (PropPlacement& prop : room.props)
        if (const ArchetypeId kind = data.findEnemy(propKindId(prop.id)); kind.valid())
            free(prop.at, data.enemy(kind).body.size);
    session.commit();
}

} // namespace ledgehound
