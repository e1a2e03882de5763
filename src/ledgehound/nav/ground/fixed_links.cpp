#include <ledgehound/nav/ground/fixed_links.hpp>

namespace ledgehound {
namespace {

/// A ride is validated tick by tick, and a longer one would be of no use.
constexpr Tick maxRideTicks = 10 * 60 * ticksPerSecond;

NavLink makeLinkProposal(LinkKind kind, SurfacePoint from, SurfacePoint to, Tick ticks) {
    NavLink link;
    link.kind = kind;
    link.start = link.takeOffPoint = from.at;
    link.landing = to.at;
    link.ticks = ticks;
    link.from = from.surface;
    link.to = to.surface;
    return link;
}

void proposeLadderLinks(SurfaceId id, const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile,
                        std::vector<NavLink>& proposals) {
    const Surface& ladder = map[id];
    const Box* rungs = terrain.ladderAt(ladder.at(ladder.extent().middle()), profile.size);
    if (!rungs) return;
    const double x = ladder.points.front().x;
    const Range width = rungs->xs().inset(0.05).expandedToInclude(x);
    map.forEachIn({{width.min, ladder.extent().min}, {width.max, ladder.extent().max}}, [&](SurfaceId floorId) {
        const Surface& floor = map[floorId];
        const Range shared = floor.extent().inset(0.02).intersection(width);
        if (floor.kind != SurfaceKind::Floor || shared.empty()) return;
        const SurfacePoint onFloor{floorId, floor.at(shared.clamp(floor.standableRange(profile).clamp(x)))};
        if (!ladder.extent().expanded(contactEpsilon).contains(onFloor.at.y)) return;
        const SurfacePoint onLadder{id, ladder.at(onFloor.at.y)};
        proposals.push_back(makeLinkProposal(LinkKind::Ladder, onFloor, onLadder, ticksPerSecond));
        proposals.push_back(makeLinkProposal(LinkKind::Ladder, onLadder, onFloor, ticksPerSecond));
    });
}

void proposeRide(SurfaceId id, const Terrain& terrain, const SurfaceMap& map, std::vector<NavLink>& proposals) {
    const MovingPlatform& platform = terrain.platforms()[map[id].platform.index()];
    const std::size_t next = (map[id].platformStopIndex + 1) % platform.stops().size();
    const SurfaceId to = map.platformSurface(platform.id(), next);
    if (!to.valid() || to == id) return;
    const MovingPlatform::Stop& here = platform.stops()[map[id].platformStopIndex];
    const MovingPlatform::Stop& there = platform.stops()[next];
    const Tick ticks = (next == 0 ? platform.period() : there.arrivalTick) - here.departureTick;
    if (ticks <= maxRideTicks)
        proposals.push_back(makeLinkProposal(LinkKind::Ride, {id, here.at}, {to, there.at}, ticks));
}

void proposeTeleport(const TeleportLinkDef& teleport, const SurfaceMap& map, std::vector<NavLink>& proposals) {
    const auto from = map.floorBelow(teleport.from);
    const auto to = map.floorBelow(teleport.to);
    if (!from || !to) return;
    const Tick ticks = std::max(1, secondsToTicks(teleport.seconds));
    proposals.push_back(makeLinkProposal(LinkKind::Teleport, *from, *to, ticks));
    if (teleport.bothWays) proposals.push_back(makeLinkProposal(LinkKind::Teleport, *to, *from, ticks));
}

} // namespace

std::vector<NavLink> buildLadderRideAndTeleportLinks(const Terrain& terrain, const SurfaceMap& map,
                                                     const AgentParams& profile) {
    std::vector<NavLink> proposals;
    for (std::size_t index = 0; index < map.all().size(); ++index) {
        const SurfaceId id = SurfaceId::at(index);
        if (map[id].kind == SurfaceKind::Ladder) proposeLadderLinks(id, terrain, map, profile, proposals);
        if (map[id].kind == SurfaceKind::PlatformStop) proposeRide(id, terrain, map, proposals);
    }
    for (const TeleportLinkDef& teleport : terrain.teleports()) proposeTeleport(teleport, map, proposals);
    LinkValidator validator{terrain, map, profile};
    std::vector<NavLink> links;
    for (const NavLink& proposal : proposals)
        if (const auto link = validator.validate(proposal)) links.push_back(*link);
    return links;
}

} // namespace ledgehound
