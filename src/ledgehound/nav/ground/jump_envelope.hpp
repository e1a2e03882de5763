#pragma once

#include <ledgehound/nav/ground/bake_region.hpp>
#include <ledgehound/nav/ground/link.hpp>
#include <ledgehound/nav/ground/surface_map.hpp>

#include <deque>

/// Proposes links from ballistics. After take-off a body's height at each tick is fixed, and only its x is free. So all
/// ways of steering one launch can be followed at once, as ranges of x that widen by the body's speed and are cut by
/// obstacles. That set of reachable positions is the jump envelope.
namespace ledgehound {

/// The terrain and the surfaces round one take-off, fetched a row at a time as envelopes reach it.
class JumpObstacleCache {
public:
    struct SurfaceSegment {
        SurfaceId surface;
        SurfaceKind kind{};
        Vec2 from;
        Vec2 to;
    };
    struct Row {
        Box cachedArea{{1, 1}, {-1, -1}};
        std::vector<Edge> obstacles;
        std::vector<SurfaceSegment> surfaceSegments;
    };

    JumpObstacleCache(const Terrain& terrain, const SurfaceMap& map, const AgentParams& profile)
        : terrain_(terrain), surfaceMap_(map), profile_(profile) {}

    void resetAround(Vec2 point);
    /// What a body can meet while its feet are in `area`.
    const Row& fetchRowForArea(const Box& area);
    /// Everything that has been asked about since `resetAround`.
    const Box& dependencyBounds() const { return dependencyBounds_; }
    void addDependencyArea(const Box& area) { dependencyBounds_ = dependencyBounds_.expandedToInclude(area); }
    const AgentParams& profile() const { return profile_; }
    const Terrain& terrain() const { return terrain_; }

private:
    const Terrain& terrain_;
    const SurfaceMap& surfaceMap_;
    const AgentParams& profile_;
    /// From the highest that one jump reaches, downward and upward.
    std::deque<Row> rowsBelow_;
    std::deque<Row> rowsAbove_;
    double topRowY_ = 0;
    Box dependencyBounds_;
};

/// How an envelope begins: from anywhere in `xs`, at one height and upward speed.
struct JumpLaunch {
    LinkKind kind = LinkKind::Jump;
    Range xs;
    double y = 0;
    double speed = 0;
    SurfaceId from;
    /// A wall jump sets this. After any other launch, the envelope assumes that the body can turn at once.
    std::optional<double> sidewaysSpeed;
};

/// Where an envelope meets a surface.
struct JumpSurfaceHit {
    SurfaceId surface;
    Tick tick = 0;
    Range xs;
    double y = 0;
};

/// The highest place at which an envelope touches a wall.
struct JumpWallHit {
    Box wall;
    /// 1 for a wall on the body's right, and -1 for one on its left.
    double side = 0;
    /// How many ticks it takes to get there.
    Tick ticks = 0;
    Vec2 feet;
};

/// One path through an envelope.
struct SteeringPlan {
    double takeOffX = 0;
    SteeringKeyframes steeringKeyframes;
};

/// A link that takes off as planned, and has no landing yet.
NavLink proposeTakeOff(const JumpLaunch& launch, const SteeringPlan& plan, const TakeOffSpan& span,
                       const SurfaceMap& map);

class JumpEnvelope {
public:
    /// `deepExploredXs` is the xs at which other envelopes have gone deep. This one goes deep only if it widens them.
    void compute(const JumpLaunch& launch, JumpObstacleCache& obstacleCache, std::optional<Range>& deepExploredXs);
    /// For an air jump or a dash, from wherever `earlier` can be after so many ticks.
    void computeAfter(const JumpEnvelope& earlier, Tick ticks, LinkKind kind, double speed,
                      JumpObstacleCache& obstacleCache, std::optional<Range>& deepExploredXs);

    const JumpLaunch& launch() const { return launch_; }
    std::span<const JumpSurfaceHit> surfaceHits() const { return surfaceHits_; }
    /// None for a body that cannot use walls.
    std::span<const JumpWallHit> wallHits() const { return wallHits_; }
    /// The height of the feet after each tick in which the body can still be in the air.
    std::span<const double> heights() const { return heights_; }
    /// The last height at which a ceiling, on the way up, has ended one of its separate ranges of x.
    std::optional<double> ceilingHeight() const { return ceilingHeight_; }
    /// The path that is at `x` after so many ticks, takes off nearest to it, and makes each sideways move as early as
    /// it can.
    SteeringPlan planSteeringTo(Tick ticks, double x) const;

private:
    /// The xs that got through one tick's rise or fall, and where they could steer to after it.
    struct FrontInterval {
        Range unblockedXs;
        Range steerableXs;
    };

    /// From `launch_` and `reachableXs_`.
    void advanceUntilLanded(JumpObstacleCache& obstacleCache, std::optional<Range>& deepExploredXs);
    void keepOnlyDeepestSurfaceAfter(std::size_t hitCount);
    std::span<const FrontInterval> frontsOfTick(std::size_t tick) const;
    void mergeIntoReachableXs(std::span<const FrontInterval> fronts);
    void recordWallHits(const JumpObstacleCache::Row& row, const JumpObstacleCache& obstacleCache);
    void recordSurfaceHits(const JumpObstacleCache::Row& row, Tick tick, Range heights);
    void rebuildBlockedXRanges(const JumpObstacleCache::Row& row, Range heights, Vec2 size);
    /// `step` is how far it can move sideways in this tick.
    void advanceFronts(Range step);

    JumpLaunch launch_;
    std::vector<FrontInterval> frontIntervals_;
    /// Where each tick's fronts begin.
    std::vector<std::size_t> firstFrontIndexOfTick_;
    std::vector<JumpSurfaceHit> surfaceHits_;
    std::vector<JumpWallHit> wallHits_;
    std::vector<double> heights_;
    std::optional<double> ceilingHeight_;
    std::vector<Range> reachableXs_;
    std::vector<Range> blockedXRanges_;
};

} // namespace ledgehound
