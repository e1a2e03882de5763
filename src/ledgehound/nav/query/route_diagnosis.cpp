#include <ledgehound/core/parallel.hpp>
#include <ledgehound/nav/crawl/crawl_mesh.hpp>
#include <ledgehound/nav/query/route_diagnosis.hpp>
#include <ledgehound/nav/query/route_existence.hpp>
#include <ledgehound/nav/query/route_summary.hpp>
#include <ledgehound/nav/query/wall_separation.hpp>

namespace ledgehound {
namespace {

using RouteFixes = std::vector<RouteFix>;

/// Numbers are tried at this many distances from what the enemy has, the nearest first.
constexpr std::size_t trialLevels = 4;
/// A point on a floor is judged from just above it.
constexpr Vec2 aboveFloorOffset{0, 0.01};

/// One of the enemy's numbers, and the values to try for it. They keep within the range that the data allows.
struct TunableTrials {
    RouteFixKind kind;
    double current;
    std::array<double, trialLevels> trialValues;
};

/// A suggestion is a whole number of steps, of which this many make 1.
double roundingStepsPerUnit(RouteFixKind kind) {
    if (kind == RouteFixKind::BodyHeight || kind == RouteFixKind::BodyWidth) return 20;
    return kind == RouteFixKind::MaxSlope || kind == RouteFixKind::Acceleration ? 1 : 10;
}

double roundSuggestion(RouteFixKind kind, double value) {
    return std::round(value * roundingStepsPerUnit(kind)) / roundingStepsPerUnit(kind);
}

TunableTrials makeIncreasingTrials(RouteFixKind kind, double current, std::array<double, trialLevels> rises,
                                   double most) {
    for (double& rise : rises) rise = std::min(roundSuggestion(kind, current + rise), most);
    return {kind, current, rises};
}

TunableTrials makeShrinkingTrials(RouteFixKind kind, double current) {
    std::array<double, trialLevels> fractions{0.75, 0.5, 0.25, 0};
    for (double& fraction : fractions)
        fraction = std::min(current, std::max(roundSuggestion(kind, current * fraction), 0.1));
    return {kind, current, fractions};
}

bool hasEdgeOf(const Terrain& terrain, TerrainMaterial material) {
    return std::ranges::find(terrain.edges(), material, &Edge::material) != terrain.edges().end();
}

/// Those that could matter in this terrain.
std::vector<TunableTrials> makeTunableTrials(const EnemyDef& enemy, const GameDef& game, const Terrain& terrain) {
    const MoveDef& move = enemy.move;
    const bool walks = move.kind == LocomotionKind::Ground;
    const double height = std::max(terrain.size().y, 12.0);
    const double push = move.acceleration;
    const auto tooSteep = [motorParams = makeAgentParams(enemy, game).motorParams](const Edge& edge) {
        return edge.normal.y > 0 && !motorParams.canStandOn(edge.normal);
    };
    std::vector<TunableTrials> tunables;
    if (walks)
        tunables.push_back(makeIncreasingTrials(RouteFixKind::JumpHeight, move.jumpHeight, {1, 3, 8, height}, 50));
    if (walks || move.runSpeed == 0)
        tunables.push_back(makeIncreasingTrials(RouteFixKind::RunSpeed, move.runSpeed, {1.5, 4, 10, 25}, 100));
    if (move.maxDrop > 0 && move.kind != LocomotionKind::Air)
        tunables.push_back(makeIncreasingTrials(RouteFixKind::MaxDrop, move.maxDrop, {1, 3, 8, height}, 10000));
    if (walks && std::ranges::any_of(terrain.edges(), tooSteep))
        tunables.push_back(makeIncreasingTrials(RouteFixKind::MaxSlope, move.maxSlope, {10, 20, 45, 80}, 80));
    if (walks)
        tunables.push_back(makeIncreasingTrials(RouteFixKind::Acceleration, push,
                                                {push / 2 + 1, push * 2 + 1, push * 9, push * 99}, 10000));
    tunables.push_back(makeShrinkingTrials(RouteFixKind::BodyHeight, enemy.body.size.y));
    tunables.push_back(makeShrinkingTrials(RouteFixKind::BodyWidth, enemy.body.size.x));
    return tunables;
}

bool containsFix(const RouteFixes& changes, RouteFixKind kind) {
    return std::ranges::find(changes, kind, &RouteFix::kind) != changes.end();
}

/// How large a change is, for choosing among those that would each do.
double fixMagnitude(const RouteFix& change) {
    return std::abs(change.requiredValue - change.current) /
           std::max(std::min(change.requiredValue, change.current), 1.0);
}

TerrainDef withObstaclesRemoved(TerrainDef def, const RouteFixes& changes) {
    const auto erase = [&](TerrainMaterial material) {
        std::erase_if(def.shapes, [&](const TerrainShape& shape) { return shape.material == material; });
    };
    if (containsFix(changes, RouteFixKind::AllowForbiddenArea)) {
        def.forbidden.clear();
        erase(TerrainMaterial::Forbidden);
    }
    if (containsFix(changes, RouteFixKind::ClearHazard)) {
        std::ranges::replace(def.tiles, Tile::Spikes, Tile::Empty);
        erase(TerrainMaterial::Hazard);
    }
    return def;
}

/// Searches for the smallest change that opens a route, by searching the room with trial changes.
class RouteFixSearch {
public:
    RouteFixSearch(const RouteQuery& query, const Terrain& terrain, const std::atomic<bool>& stop)
        : query_(query), terrain_(terrain), stop_(stop),
          tunables_(makeTunableTrials(query.enemy, query.game, terrain)) {}

    /// Empty if nothing helps.
    RouteFixes run() const {
        RouteFixes changes = findSingleFix();
        if (changes.empty()) changes = findCombinedFixes();
        for (RouteFix& change : changes) {
            if (change.kind == RouteFixKind::AllowForbiddenArea)
                change.at = findFirstContact(TerrainMaterial::Forbidden, changes);
            if (change.kind == RouteFixKind::ClearHazard)
                change.at = findFirstContact(TerrainMaterial::Hazard, changes);
        }
        return changes;
    }

    RouteFixes findAlternatives() const {
        const MoveDef& move = query_.enemy.move;
        if (move.kind != LocomotionKind::Ground || move.jumpHeight == 0) return {};
        RouteFixes moves{{RouteFixKind::AirJumps, 1.0 * move.air.airJumps, move.air.airJumps + 1.0}};
        if (move.air.wallJump.y == 0) moves.push_back({RouteFixKind::WallJump, 0, move.jumpHeight});
        return keepWorking(moves);
    }

private:
    AgentParams profileWith(const RouteFixes& changes) const {
        EnemyDef enemy{.body = query_.enemy.body, .move = query_.enemy.move};
        applyRouteFixes(enemy, changes);
        return makeAgentParams(enemy, query_.game);
    }

    std::shared_ptr<const Terrain> terrainWith(const RouteFixes& changes) const {
        if (std::ranges::all_of(changes, &RouteFix::changesEnemy)) return {std::shared_ptr<void>{}, &terrain_};
        DoorSet closed = query_.closedDoors;
        applyRouteFixes(closed, changes);
        return std::make_shared<const Terrain>(withObstaclesRemoved(query_.room.terrain, changes),
                                               query_.room.doorBoxes(closed), &terrain_);
    }

    std::optional<RouteSummary> findRouteWith(const RouteFixes& changes) const {
        return findRouteSummary(NavWorld{terrainWith(changes)}, query_.enemy.move.kind, profileWith(changes),
                                query_.from, query_.to);
    }

    bool opensRoute(const RouteFixes& changes) const {
        if (changes.empty() || stop_) return false;
        if (query_.enemy.move.kind != LocomotionKind::Ground) return findRouteWith(changes).has_value();
        return hasGroundRoute(*terrainWith(changes), profileWith(changes), query_.from, query_.to, stop_);
    }

    /// Those that each open a route by themselves.
    RouteFixes keepWorking(const RouteFixes& changes) const {
        std::vector<std::optional<RouteFix>> tried(changes.size());
        parallelFor(changes.size(), [&](std::size_t index) {
            if (opensRoute({changes[index]})) tried[index] = changes[index];
        });
        RouteFixes working;
        for (const std::optional<RouteFix>& change : tried)
            if (change) working.push_back(*change);
        return working;
    }

    /// Every door that `kind` can be applied to.
    RouteFixes doorFixes(RouteFixKind kind) const {
        RouteFixes changes;
        for (std::size_t index = 0; index < query_.room.doors.size(); ++index)
            if (query_.closedDoors.has(DoorId::at(index)) == (kind == RouteFixKind::OpenDoor))
                changes.push_back({.kind = kind, .door = DoorId::at(index)});
        return changes;
    }

    /// The changes, other than doors and hazards, that are all or nothing.
    RouteFixes toggleFixes() const {
        RouteFixes changes;
        if (hasEdgeOf(terrain_, TerrainMaterial::Forbidden)) changes.push_back({RouteFixKind::AllowForbiddenArea});
        if (query_.enemy.move.kind == LocomotionKind::Ground && !query_.enemy.move.climbs &&
            !terrain_.ladders().empty())
            changes.push_back({RouteFixKind::EnableClimbing});
        return changes;
    }

    RouteFixes numericFixes(std::size_t trialLevel) const {
        RouteFixes changes;
        for (const TunableTrials& tunable : tunables_)
            if (tunable.trialValues[trialLevel] != tunable.current)
                changes.push_back({tunable.kind, tunable.current, tunable.trialValues[trialLevel]});
        return changes;
    }

    RouteFixes findSingleFix() const {
        if (const RouteFixes all = doorFixes(RouteFixKind::OpenDoor); opensRoute(all)) return removeUnneeded(all);
        for (const RouteFixes& group : {doorFixes(RouteFixKind::CloseDoor), toggleFixes()})
            if (const RouteFixes working = keepWorking(group); !working.empty()) return {working.front()};
        for (std::size_t trialLevel = 0; trialLevel < trialLevels; ++trialLevel) {
            RouteFixes workingFixes = keepWorking(numericFixes(trialLevel));
            parallelFor(workingFixes.size(), [&](std::size_t index) {
                workingFixes[index] = minimizeValues({workingFixes[index]}).front();
            });
            if (!workingFixes.empty()) return {std::ranges::min(workingFixes, {}, fixMagnitude)};
        }
        const RouteFixes clearing{{RouteFixKind::ClearHazard}};
        return hasEdgeOf(terrain_, TerrainMaterial::Hazard) && opensRoute(clearing) ? clearing : RouteFixes{};
    }

    /// Makes every change at once, and then takes back what is not needed. A smaller body also reaches less far from
    /// a ledge, and hazards are the room's design, so those two join in only if the rest fail.
    RouteFixes findCombinedFixes() const {
        for (const RouteFixKind last :
             {RouteFixKind::Acceleration, RouteFixKind::BodyHeight, RouteFixKind::BodyWidth, RouteFixKind::ClearHazard})
            for (std::size_t trialLevel = 0; trialLevel < trialLevels; ++trialLevel) {
                RouteFixes all = doorFixes(RouteFixKind::OpenDoor);
                for (const RouteFixes& group :
                     {toggleFixes(), numericFixes(trialLevel), RouteFixes{{RouteFixKind::ClearHazard}}})
                    std::ranges::copy_if(group, std::back_inserter(all),
                                         [&](const RouteFix& change) { return change.kind <= last; });
                if (opensRoute(all)) return removeUnneeded(minimizeValues(removeUnneeded(all)));
            }
        return {};
    }

    /// Removes each change that the route does not need.
    RouteFixes removeUnneeded(RouteFixes changes) const {
        for (std::size_t index = changes.size(); index-- > 0;) {
            RouteFixes fewer = changes;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
            if (opensRoute(fewer)) changes = std::move(fewer);
        }
        return changes;
    }

    /// With each number bisected back toward what the enemy has. Only a value that was seen to work is kept.
    RouteFixes minimizeValues(RouteFixes changes) const {
        for (RouteFix& change : changes) {
            if (!change.hasNumericValue()) continue;
            Range between{change.current, change.requiredValue};
            while (true) {
                change.requiredValue = roundSuggestion(change.kind, between.middle());
                if ((change.requiredValue - between.min) * (between.max - change.requiredValue) <= 0) break;
                (opensRoute(changes) ? between.max : between.min) = change.requiredValue;
            }
            change.requiredValue = between.max;
        }
        return changes;
    }

    /// Where the route that the changes open first touches this material, as the room has it now.
    Vec2 findFirstContact(TerrainMaterial material, const RouteFixes& changes) const {
        const std::vector<Vec2> path = findRouteWith(changes).value_or(RouteSummary{}).feetPath;
        const Vec2 size = profileWith(changes).size;
        for (std::size_t index = 1; index < path.size(); ++index) {
            const int steps = 1 + static_cast<int>(distance(path[index - 1], path[index]) * 4);
            for (int step = 0; step <= steps; ++step) {
                const Vec2 feet = lerp(path[index - 1], path[index], 1.0 * step / steps);
                const Box body = Box::fromFeet(feet, size).expanded({2 * hazardMargin, 0});
                if (terrain_.overlaps(body, {material})) return feet;
            }
        }
        return query_.to;
    }

    const RouteQuery& query_;
    const Terrain& terrain_;
    const std::atomic<bool>& stop_;
    std::vector<TunableTrials> tunables_;
};

/// What is wrong with a point, whatever the enemy's numbers. `hasPlace` tells whether the enemy can be there now.
std::optional<NoRouteCause> findEndpointObstacle(Vec2 point, bool hasPlace, const RouteQuery& query,
                                                 const Terrain& terrain) {
    if (hasPlace) return std::nullopt;
    if (point.x < 0 || point.x > terrain.size().x || point.y < 0) return NoRouteCause::OutsideRoom;
    if (terrain.contains(TerrainMaterial::Solid, point + aboveFloorOffset)) return NoRouteCause::InsideWall;
    if (query.enemy.move.kind == LocomotionKind::Air) return std::nullopt;
    if (query.enemy.move.kind == LocomotionKind::Crawl) {
        const Box reach = Box{point, point}.expanded(crawlGrabRadius + length(query.enemy.body.size));
        return terrain.overlaps(reach, floorMaterials) ? std::nullopt : std::optional{NoRouteCause::NothingToClingTo};
    }
    const bool overDoor = std::ranges::any_of(query.room.doors, [&](const DoorDef& door) {
        return door.box().xs().contains(point.x) && door.at.y <= point.y;
    });
    if (overDoor || terrain.raycast(point + aboveFloorOffset, {point.x, -1}, floorMaterials)) return std::nullopt;
    return NoRouteCause::OverPit;
}

} // namespace

std::optional<RouteDiagnosis> diagnoseRouteEnds(const RouteQuery& query, const Terrain& terrain) {
    std::optional<SurfaceMap> floors;
    if (query.enemy.move.kind == LocomotionKind::Ground)
        floors.emplace(terrain, makeAgentParams(query.enemy, query.game));
    for (const Vec2 point : {query.from, query.to})
        if (const auto obstacle = findEndpointObstacle(point, floors && floors->floorBelow(point), query, terrain))
            return RouteDiagnosis{*obstacle, point};
    if (areSeparatedByWalls(query.room.terrain, query.from + aboveFloorOffset, query.to + aboveFloorOffset))
        return RouteDiagnosis{NoRouteCause::WalledOff, query.to};
    return std::nullopt;
}

RouteDiagnosis diagnoseRoute(const RouteQuery& query, const Terrain& terrain, const std::atomic<bool>& stop) {
    if (const auto diagnosis = diagnoseRouteEnds(query, terrain)) return *diagnosis;
    const RouteFixSearch search{query, terrain, stop};
    RouteDiagnosis diagnosis{.at = query.to};
    parallelFor(2, [&](std::size_t part) {
        if (part == 0)
            diagnosis.changes = search.run();
        else
            diagnosis.alternatives = search.findAlternatives();
    });
    if (diagnosis.changes.empty() && !diagnosis.alternatives.empty()) {
        diagnosis.changes = {diagnosis.alternatives.front()};
        diagnosis.alternatives.erase(diagnosis.alternatives.begin());
    }
    if (!diagnosis.changes.empty()) diagnosis.cause = NoRouteCause::Fixable;
    return diagnosis;
}

void applyRouteFixes(EnemyDef& enemy, std::span<const RouteFix> changes) {
    for (const RouteFix& change : changes) switch (change.kind) {
        case RouteFixKind::EnableClimbing: enemy.move.climbs = true; break;
        case RouteFixKind::JumpHeight: enemy.move.jumpHeight = change.requiredValue; break;
        case RouteFixKind::RunSpeed: enemy.move.runSpeed = change.requiredValue; break;
        case RouteFixKind::MaxDrop: enemy.move.maxDrop = change.requiredValue; break;
        case RouteFixKind::MaxSlope: enemy.move.maxSlope = change.requiredValue; break;
        case RouteFixKind::Acceleration: enemy.move.acceleration = change.requiredValue; break;
        case RouteFixKind::BodyHeight: enemy.body.size.y = change.requiredValue; break;
        case RouteFixKind::BodyWidth: enemy.body.size.x = change.requiredValue; break;
        case RouteFixKind::AirJumps: enemy.move.air.airJumps = static_cast<int>(change.requiredValue); break;
        case RouteFixKind::WallJump:
            enemy.move.air.wallJump = {std::min(enemy.move.runSpeed, 50.0), change.requiredValue};
            break;
        default: break;
        }
}

void applyRouteFixes(DoorSet& closedDoors, std::span<const RouteFix> changes) {
    for (const RouteFix& change : changes)
        if (change.door.valid()) closedDoors.set(change.door, change.kind == RouteFixKind::CloseDoor);
}

} // namespace ledgehound
