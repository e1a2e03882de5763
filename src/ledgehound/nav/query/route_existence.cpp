#include <ledgehound/nav/ground/fixed_links.hpp>
#include <ledgehound/nav/ground/link_builder.hpp>
#include <ledgehound/nav/query/route_existence.hpp>

#include <queue>

namespace ledgehound {

bool hasGroundRoute(const Terrain& terrain, const AgentParams& profile, Vec2 from, Vec2 to,
                    const std::stop_token& stop) {
    const SurfaceMap map{terrain, profile};
    const auto start = map.floorBelow(from);
    const auto goal = map.floorBelow(to);
    if (!start || !goal) return false;
    const std::vector<TakeOffSpan> spans = findTakeOffSpans(map);
    std::vector<NavLink> fixedLinks = buildLadderRideAndTeleportLinks(terrain, map, profile);
    std::ranges::stable_sort(fixedLinks, {}, &NavLink::from);

    std::vector<bool> reached(map.all().size());
    std::priority_queue<std::pair<double, const TakeOffSpan*>> nearestFirst;
    std::vector<SurfaceId> landings{start->surface};
    LinkBuilder builder{terrain, map, profile};
    while (!reached[goal->surface.index()] && !stop.stop_requested()) {
        if (!landings.empty()) {
            const SurfaceId surface = landings.back();
            landings.pop_back();
            if (reached[surface.index()]) continue;
            reached[surface.index()] = true;
            for (const NavLink& link : std::ranges::equal_range(fixedLinks, surface, {}, &NavLink::from))
                landings.push_back(link.to);
            for (const TakeOffSpan& span : std::ranges::equal_range(spans, surface, {}, &TakeOffSpan::surface))
                nearestFirst.emplace(-distance({span.xs.clamp(goal->at.x), span.y}, goal->at), &span);
        } else if (!nearestFirst.empty()) {
            for (const NavLink& link : builder.findFirstLinks(*nearestFirst.top().second, reached))
                landings.push_back(link.to);
            nearestFirst.pop();
        } else {
            break;
        }
    }
    return reached[goal->surface.index()];
}

} // namespace ledgehound
