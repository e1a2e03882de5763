#include <ledgehound/nav/ground/join_steps.hpp>
#include <ledgehound/nav/ground/surface.hpp>

#include <map>
#include <tuple>

/// Each upward-facing edge gives a line for the feet. The lines are trimmed to where the body fits, and then joined.
namespace ledgehound {
namespace {

/// Ends nearer than this are the same point.
constexpr double joinTolerance = 1e-4;

struct SurfacePiece {
    Vec2 from;
    Vec2 to;
    /// Whether each end is the original one, and was not trimmed by an obstacle.
    std::array<bool, 2> open{true, true};

    double slope() const { return to.x > from.x ? (to.y - from.y) / (to.x - from.x) : 0; }
};

class SurfaceTrimmer {
public:
    SurfaceTrimmer(const Terrain& terrain, Vec2 size) : terrain_(terrain), size_(size) {}

    /// Appends the parts of `piece` along which the body fits and is safe.
    void trim(const SurfacePiece& piece, std::vector<SurfacePiece>& parts) {
        findBlocked(piece);
        const double slack = contactEpsilon / std::max(contactEpsilon, distance(piece.from, piece.to));
        double start = 0;
        const auto keep = [&](double end) {
            if (end < start - slack) return;
            end = std::max(start, end);
            SurfacePiece part{lerp(piece.from, piece.to, start),
                              lerp(piece.from, piece.to, end),
                              {start == 0 && !isBlockedAt(-slack * 4), end == 1 && !isBlockedAt(1 + slack * 4)}};
            // Between a ledge and a wall, a hole may be exactly as wide as the body, which must stop short of it.
            if (piece.from.y == piece.to.y && part.to.x - part.from.x > 20 * joinTolerance) {
                if (start <= slack && !part.open[0]) part.from.x += 10 * joinTolerance;
                if (end >= 1 - slack && !part.open[1]) part.to.x -= 10 * joinTolerance;
            }
            const bool onlyACorner = end - start <= slack && (start <= slack || end >= 1 - slack);
            if (!onlyACorner && !isInsideTerrain(lerp(part.from, part.to, 0.5))) parts.push_back(part);
        };
        for (const Range blocked : blocked_) {
            if (blocked.min >= 1 || blocked.max <= 0) continue;
            keep(blocked.min);
            start = std::max(start, blocked.max);
        }
        keep(1);
    }

private:
    void findBlocked(const SurfacePiece& piece) {
        const Box body = Box::fromFeet(piece.from, size_);
        const Box hazardBox = body.expanded({hazardMargin, 0});
        const Vec2 motion = piece.to - piece.from;
        nearbyEdges_.clear();
        blocked_.clear();
        terrain_.appendEdgesInArea(hazardBox.expandedToInclude(hazardBox.translated(motion)), nearbyEdges_);
        for (const Edge& edge : nearbyEdges_) {
            if (!(wallMaterials | avoidedMaterials).has(edge.material)) continue;
            const SweepInterval way =
                sweepBoxAgainstEdge(wallMaterials.has(edge.material) ? body : hazardBox, motion, edge);
            if (!way.overlapTimes.empty()) blocked_.push_back({way.entryTime, way.exitTime});
        }
        std::ranges::stable_sort(blocked_, {}, &Range::min);
    }

    bool isBlockedAt(double fraction) const {
        return std::ranges::any_of(blocked_, [&](Range blocked) { return blocked.contains(fraction); });
    }

    /// Completely inside terrain, where no nearby edge would show it.
    bool isInsideTerrain(Vec2 feet) const {
        if (feet.x < 0 || feet.x > terrain_.size().x) return true;
        const TerrainMaterials inside = terrain_.materialsAt(feet + Vec2{0, size_.y / 2});
        return inside.without(wallMaterials | avoidedMaterials) != inside;
    }

    const Terrain& terrain_;
    Vec2 size_;
    std::vector<Edge> nearbyEdges_;
    std::vector<Range> blocked_;
};

/// Level pieces that overlap become one: a body that spans a gap walks across it.
std::vector<SurfacePiece> mergeLevelPieces(std::vector<SurfacePiece> levels) {
    std::ranges::stable_sort(levels, {},
                             [](const SurfacePiece& piece) { return std::tie(piece.from.y, piece.from.x); });
    std::vector<SurfacePiece> result;
    for (const SurfacePiece& piece : levels) {
        if (!result.empty() && result.back().to.y == piece.from.y && piece.from.x < result.back().to.x - joinTolerance)
            result.back().to.x = std::max(result.back().to.x, piece.to.x);
        else
            result.push_back(piece);
    }
    return result;
}

/// A one-way slope does not block the floor that it rises from, but whoever walks that way goes up it.
std::vector<SurfacePiece> splitAtForks(std::span<const SurfacePiece> pieces, std::span<const Box> forks,
                                       Vec2 roomSize) {
    const GridIndex grid{forks, roomSize};
    std::vector<SurfacePiece> parts;
    std::vector<std::pair<double, double>> feet;
    for (SurfacePiece piece : pieces) {
        feet.clear();
        grid.forEachIn(Box::fromCorners(piece.from, piece.to).expanded(joinTolerance), [&](std::size_t index) {
            const Vec2 foot = forks[index].min;
            if (std::abs(piece.from.y + piece.slope() * (foot.x - piece.from.x) - foot.y) <= joinTolerance)
                feet.emplace_back(foot.x, foot.y);
        });
        std::ranges::sort(feet);
        for (const auto& [x, y] : feet) {
            if (x < piece.from.x + joinTolerance || x > piece.to.x - joinTolerance) continue;
            parts.push_back({piece.from, {x, y}, {piece.open[0], true}});
            piece = {{x, y}, piece.to, {true, piece.open[1]}};
        }
        parts.push_back(piece);
    }
    return parts;
}

std::vector<SurfacePiece> findFloorPieces(const Terrain& terrain, const AgentParams& profile, SurfaceTrimmer& trimmer) {
    const Vec2 half{profile.size.x / 2, 0};
    std::vector<SurfacePiece> levels;
    std::vector<SurfacePiece> pieces;
    std::vector<Box> forks;
    for (const Edge& edge : terrain.edges()) {
        if (edge.normal.y <= 0 || !floorMaterials.has(edge.material)) continue;
        if (edge.normal.x == 0) {
            levels.push_back({edge.b - half, edge.a + half});
            continue;
        }
        // A box rests level on a slope's top corner, and elsewhere by its own uphill corner.
        const auto [foot, top] = std::ranges::minmax(edge.a, edge.b, {}, &Vec2::y);
        const Vec2 shift = half * sign(edge.normal.x);
        levels.push_back({top - half, top + half});
        if (!profile.motorParams.canStandOn(edge.normal)) continue;
        const std::size_t first = pieces.size();
        trimmer.trim({edge.b + shift, edge.a + shift}, pieces);
        if (edge.material != TerrainMaterial::OneWay) continue;
        // Its foot may be where it comes out of the ground.
        for (const SurfacePiece& part : std::span{pieces}.subspan(first)) {
            const Vec2 lowest = part.from.y < part.to.y ? part.from : part.to;
            forks.push_back({lowest, lowest});
        }
    }
    for (const SurfacePiece& level : mergeLevelPieces(std::move(levels))) trimmer.trim(level, pieces);
    return splitAtForks(pieces, forks, terrain.size());
}

std::vector<Surface> joinPiecesIntoFloors(std::vector<SurfacePiece> pieces) {
    // Where pieces fork, the upper one comes first and so is the one that is joined.
    std::ranges::stable_sort(pieces, {}, [](const SurfacePiece& piece) {
        return std::tuple{std::llround(piece.from.x / joinTolerance / 8), -piece.slope(), piece.from.y};
    });
    std::vector<Surface> floors;
    // The right ends of the floors, by narrow column and then by height.
    const auto columnOf = [](double x) { return std::llround(x / joinTolerance / 8); };
    std::multimap<std::pair<long long, double>, std::size_t> byRightEnd;
    for (const SurfacePiece& piece : pieces) {
        const auto height = [&](const auto& entry) { return floors[entry.second].at(piece.from.x - 0.01).y; };
        auto best = byRightEnd.end();
        for (auto column = columnOf(piece.from.x - joinTolerance); column <= columnOf(piece.from.x + joinTolerance);
             ++column)
            for (auto end = byRightEnd.upper_bound({column, piece.from.y - 8 * joinTolerance});
                 end != byRightEnd.end() && end->first < std::pair{column, piece.from.y + 8 * joinTolerance}; ++end)
                if (std::abs(floors[end->second].points.back().x - piece.from.x) <= joinTolerance &&
                    (best == byRightEnd.end() || height(*end) > height(*best)))
                    best = end;
        const std::size_t index = best == byRightEnd.end() ? floors.size() : best->second;
        if (index == floors.size())
            floors.push_back({.points = {piece.from}, .endIsLedge = piece.open});
        else
            byRightEnd.erase(best);
        floors[index].points.push_back(piece.to);
        floors[index].endIsLedge[1] = piece.open[1];
        byRightEnd.emplace(std::pair{columnOf(piece.to.x), piece.to.y}, index);
    }
    return floors;
}

/// The climbable parts of a ladder, on whichever line up it leaves the body most room.
std::vector<SurfacePiece> findClimbablePieces(const Box& ladder, const Terrain& terrain, Vec2 size,
                                              SurfaceTrimmer& trimmer) {
    const Vec2 foot{ladder.centre().x, ladder.min.y};
    const Vec2 lowest = foot - Vec2{0, size.y / 2};
    const auto carrier = terrain.raycast(foot, lowest, {TerrainMaterial::OneWay});
    const double bottom = carrier ? carrier->point.y : lowest.y;
    std::vector<SurfacePiece> best;
    double bestLength = 0;
    for (const double x : {foot.x, ladder.min.x + size.x / 2, ladder.max.x - size.x / 2}) {
        std::vector<SurfacePiece> parts;
        if (ladder.xs().contains(x)) trimmer.trim({{x, bottom}, {x, ladder.max.y}}, parts);
        double total = 0;
        for (const SurfacePiece& part : parts) total += part.to.y - part.from.y;
        if (total > bestLength + joinTolerance) std::tie(best, bestLength) = std::pair{parts, total};
    }
    return best;
}

/// A rider that misses its stop must be able to stay on, so a platform is usable only if it has room at every stop.
std::vector<Surface> findPlatformSurfaces(const MovingPlatform& platform, Vec2 size, SurfaceTrimmer& trimmer) {
    const Vec2 half{(platform.width() + size.x) / 2, 0};
    std::vector<Surface> platformSurfaces;
    for (std::size_t stop = 0; stop < platform.stops().size(); ++stop) {
        const Vec2 middle = platform.stops()[stop].at;
        std::vector<SurfacePiece> parts;
        trimmer.trim({middle - half, middle + half}, parts);
        const auto part = std::ranges::find_if(parts, [&](const SurfacePiece& one) {
            return Range{one.from.x, one.to.x}.contains(middle.x);
        });
        if (part == parts.end()) return {};
        platformSurfaces.push_back(
            {SurfaceKind::PlatformStop, {part->from, part->to}, part->open, platform.id(), stop});
    }
    return platformSurfaces;
}

} // namespace

std::vector<Surface> findSurfaces(const Terrain& terrain, const AgentParams& profile) {
    SurfaceTrimmer trimmer{terrain, profile.size};
    std::vector<Surface> surfaces =
        joinFloorsAtSteps(joinPiecesIntoFloors(findFloorPieces(terrain, profile, trimmer)), terrain, profile);
    if (profile.climbSpeed > 0)
        for (const Box& ladder : terrain.ladders())
            for (const SurfacePiece& climb : findClimbablePieces(ladder, terrain, profile.size, trimmer))
                surfaces.push_back({SurfaceKind::Ladder, {climb.from, climb.to}});
    for (const MovingPlatform& platform : terrain.platforms())
        std::ranges::move(findPlatformSurfaces(platform, profile.size, trimmer), std::back_inserter(surfaces));
    return surfaces;
}

} // namespace ledgehound
