#include <ledgehound/nav/query/route_existence.hpp>
#include <ledgehound/sim/room/hero_reach.hpp>
#include <ledgehound/sim/setup.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

TerrainDef makeHeroTerrain(TerrainDef terrain) {
    terrain.forbidden.clear();
    terrain.teleports.clear();
    std::erase_if(terrain.shapes,
                  [](const TerrainShape& shape) { return shape.material == TerrainMaterial::Forbidden; });
    return terrain;
}

/// Makes up for what links leave out, such as crouching, coyote time, and a dash that ends in a jump.
AgentParams makeStrongerHeroProfile(const Data& data, std::span<const std::string> grantedMoves) {
    constexpr double extraSpeed = 1.15;
    AgentParams profile = makeAgentParams(data.player, data.game, grantedMoves);
    const auto [move, dash] = data.player.movesWith(grantedMoves);
    if (move.crouchHeight > 0 && move.crouchSpeed > 0) profile.size.y = move.crouchHeight;
    profile.speed = std::max(profile.speed, data.player.move.walkSpeed) * extraSpeed;
    profile.motorParams.airControl = std::max(profile.motorParams.airControl, 1.0);
    profile.dashSpeed = dash.speed;
    profile.dashTicks = std::min(secondsToTicks(dash.duration) * std::max(dash.airDashes, 1), 10 * ticksPerSecond);
    return profile;
}

class PlaceSearch {
public:
    explicit PlaceSearch(const Content& content)
        : content_(content), start_(findPlayerStart(content)), terrain_(makeHeroTerrain(content.room().terrain)) {
        // A down strike bounces off spikes.
        if (content.data().player.combat.downStrikeAbilityId.empty()) return;
        std::ranges::replace(terrain_.tiles, Tile::Spikes, Tile::Empty);
        for (TerrainShape& shape : terrain_.shapes)
            if (shape.material == TerrainMaterial::Hazard) shape.material = TerrainMaterial::OneWay;
    }

    /// Whether the feet can get within `radius` of `place`, or in the air to `lowestFeet` below it.
    bool reaches(Vec2 place, double radius, double lowestFeet, std::span<const std::string> grantedMoves) const {
        const AgentParams profile = makeStrongerHeroProfile(content_.data(), grantedMoves);
        const Vec2 feet = place - Vec2{0, lowestFeet};
        TerrainDef withPlatform = terrain_;
        withPlatform.shapes.push_back(
            {TerrainMaterial::OneWay, {feet + Vec2{radius / 2, 0}, feet - Vec2{radius / 2, 0}}, false});

        std::vector<DoorSet> doorStates{DoorSet{}};
        if (!content_.room().doors.empty())
            doorStates.insert(doorStates.end(), {content_.room().initiallyClosedDoors(), DoorSet{~std::uint64_t{0}}});
        return std::ranges::any_of(doorStates, [&](DoorSet closed) {
            const std::vector<Box> doors = content_.room().doorBoxes(closed);
            const Terrain terrain{terrain_, doors};
            const auto floor = SurfaceMap{terrain, profile}.nearest(place, std::max(radius, lowestFeet));
            return (floor && hasGroundRoute(terrain, profile, start_, floor->at)) ||
                   (!terrain.raycast(place, feet, floorMaterials) &&
                    hasGroundRoute(Terrain{withPlatform, doors}, profile, start_, feet));
        });
    }

private:
    const Content& content_;
    Vec2 start_;
    TerrainDef terrain_;
};

} // namespace

std::shared_ptr<const NavMesh> bakeHeroMesh(const Content& content, DoorSet closedDoors,
                                            std::span<const std::string> grantedMoves) {
    const RoomDef& room = content.room();
    return std::make_shared<const NavMesh>(
        std::make_shared<const Terrain>(makeHeroTerrain(room.terrain), room.doorBoxes(closedDoors)),
        makeAgentParams(content.data().player, content.data().game, grantedMoves));
}

HeroReach findHeroReach(std::shared_ptr<const NavMesh> mesh, Vec2 from) {
    const auto start = mesh->surfaceMap().floorBelow(from);
    std::vector surfaces = start ? computeSurfaceReachability(start->surface, *mesh)
                                 : std::vector(mesh->surfaces().size(), SurfaceReachability::Unreachable);
    return {std::move(mesh), std::move(surfaces)};
}

ReachedPlaces findReachedPlaces(const Content& content) {
    const RoomDef& room = content.room();
    const PlayerDef& player = content.data().player;
    const LootRulesDef& lootRules = content.data().game.lootRules;
    const auto grantOf = [&](const PickupPlacement& pickup) {
        const ItemId item = lootRules.findItem(pickup.item);
        return item.valid() ? lootRules.items[item.index()].grantedMove : "";
    };
    ReachedPlaces reached{.pickups = std::vector<bool>(room.pickups.size()), .grantedMoves = player.lockedMoves};
    for (const PickupPlacement& pickup : room.pickups) std::erase(reached.grantedMoves, grantOf(pickup));
    std::ranges::copy(room.grantedMoves, std::back_inserter(reached.grantedMoves));
    if (room.pickups.empty() && room.exits.empty()) return reached;

    const PlaceSearch search{content};
    const auto reachesPickup = [&](std::size_t index, std::span<const std::string> moves) {
        return search.reaches(room.pickups[index].at, lootRules.pickupReach + player.size.x,
                              lootRules.pickupReach + player.size.y, moves);
    };
    for (bool hasNewMove = true; std::exchange(hasNewMove, false);)
        for (std::size_t index = 0; index < room.pickups.size(); ++index) {
            if (reached.pickups[index] || !reachesPickup(index, reached.grantedMoves)) continue;
            reached.pickups[index] = true;
            const std::string move = grantOf(room.pickups[index]);
            if (move.empty() || std::ranges::count(reached.grantedMoves, move) > 0) continue;
            reached.grantedMoves.push_back(move);
            hasNewMove = true;
        }
    // The player may come back for a pickup with the moves of later rooms.
    std::vector<std::string> laterMoves = reached.grantedMoves;
    for (const ItemDef& item : lootRules.items) laterMoves.push_back(item.grantedMove);
    for (std::size_t index = 0; index < room.pickups.size(); ++index)
        if (!reached.pickups[index] && grantOf(room.pickups[index]).empty())
            reached.pickups[index] = reachesPickup(index, laterMoves);
    for (const ExitDef& exit : room.exits)
        reached.exits.push_back(
            search.reaches(exit.at, player.move.useRadius, player.move.useRadius, reached.grantedMoves));
    return reached;
}

void warnAboutUnreachablePlaces(const Content& content, Diagnostics& diagnostics) {
    const RoomDef& room = content.room();
    const ReachedPlaces reached = findReachedPlaces(content);
    const auto warn = [&](const SourceLocation& source, std::string_view what, Vec2 at) {
        diagnostics.warn(source,
                         fmt::format("the player cannot reach the {} at {:g},{:g} from the start by its own movement",
                                     what, at.x, at.y));
    };
    for (std::size_t index = 0; index < room.exits.size(); ++index)
        if (!reached.exits[index]) warn(room.exits[index].source, "exit", room.exits[index].at);
    for (std::size_t index = 0; index < room.pickups.size(); ++index)
        if (!reached.pickups[index]) warn(room.pickups[index].source, "pickup", room.pickups[index].at);
}

} // namespace ledgehound
