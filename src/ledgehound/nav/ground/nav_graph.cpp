#include <ledgehound/nav/ground/nav_graph.hpp>
#include <ledgehound/nav/ground/surface_map.hpp>

#include <numeric>

namespace ledgehound {
namespace {

/// Added to each link, so that of two about equally quick routes the one with fewer links, and fewer jumps, wins.
double linkCostPenalty(const NavLink& link) {
    return (link.kind == LinkKind::Jump ? 0.1 : 0.02) + (link.midAirMoves.empty() ? 0 : 0.1);
}

/// Sorts items into buckets, keeping their order. Returns where each bucket begins, and then where the last ends.
template <class Place>
std::vector<std::size_t> sortIntoBuckets(std::span<const std::size_t> keys, std::size_t buckets, Place place) {
    std::vector<std::size_t> first(buckets + 2);
    for (const std::size_t key : keys) ++first[key + 2];
    std::partial_sum(first.begin(), first.end(), first.begin());
    for (std::size_t item = 0; item < keys.size(); ++item) place(item, first[keys[item] + 1]++);
    first.pop_back();
    return first;
}

} // namespace

double linkCostSeconds(const NavLink& link, const SurfaceMap& map, const Terrain& terrain) {
    const Surface& to = map[link.to];
    if (to.kind != SurfaceKind::PlatformStop) return secondsIn(link.ticks);
    const MovingPlatform& platform = terrain.platforms()[to.platform.index()];
    const MovingPlatform::Stop& stop = platform.stops()[to.platformStopIndex];
    return secondsIn(link.ticks +
                     (link.kind == LinkKind::Ride ? stop.departureTick - stop.arrivalTick : platform.period() / 2));
}

NavGraph::NavGraph(const SurfaceMap& map, std::span<const NavLink> links, const Terrain& terrain,
                   const AgentParams& profile)
    : incomingLinks_(links.size()), outgoingLinks_(links.size()) {
    const std::size_t surfaces = map.all().size();
    for (const Surface& surface : map.all())
        secondsPerTile_.push_back(ledgehound::secondsPerTile(surface.kind, profile));

    // Links in the order of where they land give the nodes, and each node's arrivals.
    std::vector<std::size_t> keys(links.size());
    std::vector<std::pair<double, std::size_t>> landings(links.size());
    std::ranges::transform(links, keys.begin(), [](const NavLink& link) { return link.to.index(); });
    const std::vector<std::size_t> firstLanding =
        sortIntoBuckets(keys, surfaces, [&](std::size_t link, std::size_t slot) {
            landings[slot] = {map[links[link].to].along(links[link].landing), link};
        });
    std::vector<NavNodeId> nodeOf(links.size());
    for (std::size_t surface = 0; surface < surfaces; ++surface) {
        firstNodeOfSurface_.push_back(static_cast<std::int32_t>(nodes_.size()));
        const std::size_t first = firstLanding[surface];
        std::ranges::sort(std::span{landings}.subspan(first, firstLanding[surface + 1] - first));
        for (std::size_t slot = first; slot < firstLanding[surface + 1]; ++slot) {
            if (slot == first || landings[slot].first - nodes_.back().along > 0.05) {
                nodes_.push_back({SurfaceId::at(surface), landings[slot].first});
                firstIncomingLinkOfNode_.push_back(slot);
            }
            nodeOf[landings[slot].second] = NavNodeId::at(nodes_.size() - 1);
        }
    }
    firstNodeOfSurface_.push_back(static_cast<std::int32_t>(nodes_.size()));
    firstIncomingLinkOfNode_.push_back(links.size());

    const auto costOf = [&](const NavLink& link) {
        return linkCostSeconds(link, map, terrain) + linkCostPenalty(link);
    };
    std::ranges::transform(landings, incomingLinks_.begin(), [&](const auto& landing) {
        const NavLink& link = links[landing.second];
        return IncomingLink{LinkId::at(landing.second), link.from, link.takeOffWindow, costOf(link),
                            nodesNear(link.from, link.takeOffWindow)};
    });
    std::ranges::transform(links, keys.begin(), [](const NavLink& link) { return link.from.index(); });
    firstOutgoingLinkOfSurface_ = sortIntoBuckets(keys, surfaces, [&](std::size_t link, std::size_t slot) {
        outgoingLinks_[slot] = {LinkId::at(link), nodeOf[link], links[link].takeOffWindow, costOf(links[link])};
    });
    findIslands();
}

std::span<const NavGraph::IncomingLink> NavGraph::incomingLinks(NavNodeId node) const {
    const std::size_t first = firstIncomingLinkOfNode_[node.index()];
    return std::span{incomingLinks_}.subspan(first, firstIncomingLinkOfNode_[node.index() + 1] - first);
}

std::span<const NavGraph::OutgoingLink> NavGraph::outgoingLinks(SurfaceId surface) const {
    const std::size_t first = firstOutgoingLinkOfSurface_[surface.index()];
    return std::span{outgoingLinks_}.subspan(first, firstOutgoingLinkOfSurface_[surface.index() + 1] - first);
}

NavGraph::NodeRange NavGraph::nodesNear(SurfaceId surface, Range range) const {
    const NodeRange all = nodesOnSurface(surface);
    const auto begin = nodes_.begin();
    const auto first = std::ranges::lower_bound(begin + all.first, begin + all.end, range.min, {}, &Node::along);
    const auto end = std::ranges::upper_bound(first, begin + all.end, range.max, {}, &Node::along);
    return {std::max(all.first, static_cast<std::int32_t>(first - begin) - 1),
            std::min(all.end, static_cast<std::int32_t>(end - begin) + 1)};
}

/// Kosaraju's algorithm: order the surfaces by a search along links, then flood against the links in reverse order.
void NavGraph::findIslands() {
    std::vector<SurfaceId> finished;
    std::vector<bool> visited(secondsPerTile_.size());
    std::vector<std::pair<SurfaceId, std::size_t>> trail;
    const auto visit = [&](SurfaceId surface) {
        if (!visited[surface.index()]) trail.emplace_back(surface, 0);
        visited[surface.index()] = true;
    };
    for (std::size_t root = 0; root < secondsPerTile_.size(); ++root)
        for (visit(SurfaceId::at(root)); !trail.empty();) {
            const auto departures = outgoingLinks(trail.back().first);
            if (trail.back().second < departures.size()) {
                visit(node(departures[trail.back().second++].to).surface);
            } else {
                finished.push_back(trail.back().first);
                trail.pop_back();
            }
        }

    islandOfSurface_.assign(secondsPerTile_.size(), -1);
    std::vector<SurfaceId> open;
    for (auto root = finished.rbegin(); root != finished.rend(); ++root) {
        const auto claim = [&](SurfaceId surface) {
            if (islandOfSurface_[surface.index()] >= 0) return;
            islandOfSurface_[surface.index()] = root->value;
            open.push_back(surface);
        };
        for (claim(*root); !open.empty();) {
            const NodeRange nodes = nodesOnSurface(open.back());
            open.pop_back();
            for (std::int32_t index = nodes.first; index < nodes.end; ++index)
                for (const IncomingLink& arrival : incomingLinks({index})) claim(arrival.from);
        }
    }
}

} // namespace ledgehound
