#include <ledgehound/lab/duel/duel_setup.hpp>
#include <ledgehound/lab/fair/fairness_stage.hpp>
#include <ledgehound/lab/walled_terrain.hpp>
#include <ledgehound/sim/history/used_data.hpp>
#include <ledgehound/sim/room/hero_reach.hpp>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// Free floor behind the player, and free air above it.
constexpr double plainRoomFloorMargin = 20;
constexpr double plainRoomHeadroom = 12;

RoomDef makePlainRoom(const Data& data, const EnemyDef& enemy) {
    double range = 0;
    for (const AbilityDef& ability : enemy.abilities)
        range = std::max(range, length(ability.params.triggerRange.offset) + ability.params.triggerRange.radius);
    const double halfWidth =
        std::ceil(std::min(range, maxFairnessSampleOffset.x) + enemy.body.size.x + plainRoomFloorMargin);
    const double height =
        std::min(2 * range, maxFairnessSampleOffset.y) + enemy.body.size.y + data.player.size.y + plainRoomHeadroom;
    const double altitude = enemy.move.kind == LocomotionKind::Air ? 2 : 0;
    return {.name = "fair",
            .terrain = makeWalledTerrain(static_cast<int>(2 * halfWidth), static_cast<int>(std::ceil(height))),
            .playerStart = Vec2{halfWidth - plainRoomFloorMargin / 2, 1},
            .actors = {{.name = enemy.id, .id = enemy.id, .at = {halfWidth, 1 + altitude}}}};
}

std::vector<Surface> findReachableFloors(const Content& content, const std::string& enemyId) {
    const auto mesh = bakeHeroMesh(content, {}, {});
    std::vector starts{findPlayerStart(content)};
    for (const EnemyPlacement& actor : content.room().actors)
        if (actor.id == enemyId) starts.push_back(actor.at);
    std::vector<bool> isReached(mesh->surfaces().size());
    for (const Vec2 start : starts)
        for (std::size_t index = 0; const SurfaceReachability reach : findHeroReach(mesh, start).surfaces) {
            if (reach != SurfaceReachability::Unreachable) isReached[index] = true;
            ++index;
        }
    std::vector<Surface> floors;
    for (std::size_t index = 0; index < isReached.size(); ++index) {
        Surface floor = mesh->surfaces()[index];
        if (!isReached[index] || floor.kind != SurfaceKind::Floor) continue;
        // Its ends become the last places where the player stands safely.
        const Range xs = floor.standableRange(mesh->profile());
        const Vec2 first = floor.at(xs.min);
        const Vec2 last = floor.at(xs.max);
        std::erase_if(floor.points, [&](Vec2 point) { return point.x <= xs.min || point.x >= xs.max; });
        floor.points.insert(floor.points.begin(), first);
        floor.points.push_back(last);
        floors.push_back(std::move(floor));
    }
    return floors;
}

} // namespace

Content FairnessStage::withLedgeAt(double y) const {
    constexpr double thickness = 0.2;
    RoomDef room = content.room();
    room.terrain.shapes.push_back(
        TerrainShape::box(TerrainMaterial::OneWay, {{1, y - thickness}, {room.terrain.width - 1.0, y}}));
    return content.withRoom(std::move(room));
}

FairnessStage makeFairnessStage(const Data& data, const std::optional<RoomDef>& givenRoom, const std::string& enemyId) {
    RoomDef room = givenRoom ? *givenRoom : makePlainRoom(data, data.enemy(data.findEnemy(enemyId)));
    room.crowds.clear();
    EnemyIdSet usedIds = listSpawnedEnemyIds(room, {});
    usedIds.insert(enemyId);
    Content content{filterToUsedData(data, usedIds), std::move(room)};
    const ArchetypeId kind = content.data().findEnemy(enemyId);
    content = withEnemiesPresent(content, std::array{kind});
    return {content, kind, !givenRoom, findReachableFloors(content, enemyId)};
}

} // namespace ledgehound
