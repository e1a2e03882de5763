#include <ledgehound/nav/fixed_links.hpp>

namespace ledgehound {
namespace {

/// A ride is proven tick by tick, and nobody would sit out a longer one.
constexpr Tick longestRide = 10 * 60 * ticksPerSecond;

Link between(LinkKind kind, Spot from, Spot to, Tick ticks) {
    Link link;
    link.kind = kind;
    link.start = link.takeOff = from.at;
    link.landing = to.at;
    link.ticks = ticks;
    link.from = from.surface;
    link.to = to.surface;
    return link;
}

void proposeSteps(SurfaceId id, const Terrain& terrain, const SurfaceMap& map, const Profile& profile,
                  std::vector<Link>& proposals) {
    const Surface& ladder = map[id];
    const Box* rungs = terrain.ladderAt(ladder.at(ladder.extent().middle()), profile.size);
    if (!rungs) return;
    const double x = ladder.points.front().x;
    const Range width = rungs->xs().inset(0.05).including(x);
    map.forEachIn({{width.min, ladder.extent().min}, {width.max, ladder.extent().max}}, [&](SurfaceId floorId) {
        const Surface& floor = map[floorId];
        const Range shared = floor.extent().inset(0.02).within(width);
        if (floor.kind != SurfaceKind::Floor || shared.empty()) return;
        const Spot onFloor{floorId, floor.at(shared.clamp(floor.footing(profile).clamp(x)))};
        if (!ladder.extent().grown(touching).contains(onFloor.at.y)) return;
        const Spot onLadder{id, ladder.at(onFloor.at.y)};
        proposals.push_back(between(LinkKind::Ladder, onFloor, onLadder, ticksPerSecond));
        proposals.push_back(between(LinkKind::Ladder, onLadder, onFloor, ticksPerSecond));
    });
}

void proposeRide(SurfaceId id, const Terrain& terrain, const SurfaceMap& map, std::vector<Link>& proposals) {
    const Platform& platform = terrain.platforms()[map[id].platform.index()];
    const std::size_t next = (map[id].call + 1) % platform.calls().size();
    const SurfaceId to = map.deck(platform.id(), next);
    if (!to.valid() || to == id) return;
    const Platform::Call& here = platform.calls()[map[id].call];
    const Platform::Call& there = platform.calls()[next];
    const Tick ticks = (next == 0 ? platform.period() : there.arrives) - here.leaves;
    if (ticks <= longestRide) proposals.push_back(between(LinkKind::Ride, {id, here.at}, {to, there.at}, ticks));
}

void proposeTeleport(const TeleportDef& teleport, const SurfaceMap& map, std::vector<Link>& proposals) {
    const auto from = map.below(teleport.from);
    const auto to = map.below(teleport.to);
    if (!from || !to) return;
    const Tick ticks = std::max(1, ticksIn(teleport.seconds));
    proposals.push_back(between(LinkKind::Teleport, *from, *to, ticks));
    if (teleport.bothWays) proposals.push_back(between(LinkKind::Teleport, *to, *from, ticks));
}

} // namespace

std::vector<Link> fixedLinks(const Terrain& terrain, const SurfaceMap& map, const Profile& profile) {
    std::vector<Link> proposals;
    for (std::size_t index = 0; index < map.all().size(); ++index) {
        const SurfaceId id = SurfaceId::at(index);
        if (map[id].kind == SurfaceKind::Ladder) proposeSteps(id, terrain, map, profile, proposals);
        if (map[id].kind == SurfaceKind::Deck) proposeRide(id, terrain, map, proposals);
    }
    for (const TeleportDef& teleport : terrain.teleports()) proposeTeleport(teleport, map, proposals);
    Prover prover{terrain, map, profile};
    std::vector<Link> links;
    for (const Link& proposal : proposals)
        if (const auto link = prover.prove(proposal)) links.push_back(*link);
    return links;
}

} // namespace ledgehound
