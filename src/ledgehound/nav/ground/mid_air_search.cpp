#include <ledgehound/nav/ground/mid_air_search.hpp>
#include <ledgehound/nav/ground/surface_map.hpp>

namespace ledgehound {
namespace {

/// An air jump or a dash is tried at the top of a stage, and after falling so many of its own heights from there.
constexpr std::array midAirMoveDrops{0.0, 0.3, 1.0, 2.2};
constexpr double minLoweredJumpHeight = 0.2;
constexpr double ceilingClearance = 0.02;
/// A body with more air jumps is searched as if it had this many.
constexpr int maxSearchedAirJumps = 8;
/// Of one take-off span. A shaft needs a few for each wall jump.
constexpr std::size_t maxStages = 4000;
/// Walls farther below the take-off are reached from lower floors.
constexpr double maxWallDepth = 12;
/// A wall is visited again only this much higher up.
constexpr double minWallGain = 0.1;
/// A jump off a lower wall than this gets no farther than a jump off the floor on top of it.
constexpr double minTallWallHeight = 2;
/// The motor may get to a wall this much later than the envelope, which ignores acceleration.
constexpr Tick wallArrivalSlackTicks = 40;
/// How far into a wall a body steers, and how far inside a ledge it aims.
constexpr double wallPressDepth = 0.1;
constexpr double midAirLandingInset = 0.15;

/// The way that a plan last moves: -1, 0 or 1.
double lastSteeringDirection(const SteeringPlan& plan) {
    const SteeringKeyframes& keyframes = plan.steeringKeyframes;
    const double move = keyframes.back().x - (keyframes.size() > 1 ? keyframes[keyframes.size() - 2].x : plan.takeOffX);
    return std::abs(move) > contactEpsilon ? sign(move) : 0;
}

MidAirMoves withMoves(const MidAirMoves& earlier, std::span<const MidAirMove> lastFirst) {
    std::vector<MidAirMove> all{earlier.begin(), earlier.end()};
    all.insert(all.end(), lastFirst.rbegin(), lastFirst.rend());
    return all.empty() ? MidAirMoves{} : MidAirMoves{std::move(all)};
}

} // namespace

MidAirLinkSearch::MidAirLinkSearch(const SurfaceMap& map, JumpObstacleCache& obstacleCache, LinkValidator& validator)
    : surfaceMap_(map), profile_(obstacleCache.profile()), obstacleCache_(obstacleCache), validator_(validator),
      collision_(obstacleCache.terrain(), 1.5) {}

void MidAirLinkSearch::addLinks(BakeRegion& region, std::span<const JumpEnvelope> takeOffs,
                                FunctionRef<bool(SurfaceId)> isSkipped) {
    region_ = &region;
    isSkipped_ = &isSkipped;
    deepExploredXs_.reset();
    usedEnvelopeCount_ = 0;
    stages_.clear();
    wallContacts_.clear();
    pendingWalls_.clear();
    visitedWalls_.clear();

    // The highest jump comes last. A lower one adds something only where a ceiling has cut the higher ones short.
    std::size_t longestFlight = 0;
    for (auto takeOff = takeOffs.rbegin(); takeOff != takeOffs.rend(); ++takeOff) {
        const Stage& stage =
            stages_.emplace_back(Stage{.envelope = &*takeOff,
                                       .airJumpsLeft = std::min(profile_.airJumps, maxSearchedAirJumps),
                                       .canDash = profile_.dashTicks > 0});
        for (const JumpWallHit& hit : takeOff->wallHits()) pendingWalls_.push_back({&stage, hit});
        if (takeOff->launch().kind != LinkKind::Jump || takeOff->heights().size() > longestFlight)
            addAirMoves(stage, std::nullopt);
        longestFlight = std::max(longestFlight, takeOff->heights().size());
    }
    // A moving platform is not where the motor would look for it.
    if (region.takeOffSpan.kind == SurfaceKind::PlatformStop) return;
    while (!pendingWalls_.empty() && stages_.size() < maxStages) {
        std::vector<WallVisit> visits = std::exchange(pendingWalls_, {});
        std::ranges::stable_sort(visits, std::greater{}, [](const WallVisit& visit) {
            return std::pair{visit.stage->airJumpsLeft, visit.hit.feet.y};
        });
        for (const WallVisit& visit : visits)
            if (isWorthVisiting(visit)) visitWall(visit);
    }
}

JumpEnvelope& MidAirLinkSearch::takeEnvelope() {
    if (usedEnvelopeCount_ == envelopes_.size()) envelopes_.emplace_back();
    return envelopes_[usedEnvelopeCount_++];
}

bool MidAirLinkSearch::isReached(SurfaceId surface) const {
    return (*isSkipped_)(surface) || std::ranges::find(region_->links, surface, &NavLink::to) != region_->links.end();
}

void MidAirLinkSearch::explore(const Stage& stage, std::optional<std::size_t> timing) { // NOLINT(misc-no-recursion)
    linkSurfaceHits(stage);
    for (const JumpWallHit& hit : stage.envelope->wallHits()) pendingWalls_.push_back({&stage, hit});
    addAirMoves(stage, timing);
}

/// After one such move with a `timing`, the next comes at the top, which gets highest, or with the same timing, which
/// gets farthest.
void MidAirLinkSearch::addAirMoves(const Stage& stage, std::optional<std::size_t> timing) { // NOLINT(misc-no-recursion)
    const std::span<const double> heights = stage.envelope->heights();
    if (heights.empty()) return;
    // The last of the highest, so that a dash is over.
    const auto top = std::prev(std::ranges::max_element(heights.rbegin(), heights.rend()).base());
    for (const LinkKind kind : {LinkKind::AirJump, LinkKind::Dash}) {
        const bool dashes = kind == LinkKind::Dash;
        if (dashes ? !stage.canDash : stage.airJumpsLeft == 0) continue;
        const double height = dashes ? profile_.jumpHeight : profile_.airJumpHeight;

        for (std::size_t index = 0; index < midAirMoveDrops.size() && stages_.size() < maxStages; ++index) {
            if (index != 0 && index != timing.value_or(index)) continue;
            const auto moment =
                std::find_if(top, heights.end(), [&](double y) { return y <= *top - midAirMoveDrops[index] * height; });
            const auto ticks = static_cast<Tick>(std::min(moment, heights.end() - 1) - heights.begin() + 1);
            const auto addMove = [&](double rise) { // NOLINT(misc-no-recursion)
                JumpEnvelope& envelope = takeEnvelope();
                envelope.computeAfter(*stage.envelope, ticks, kind,
                                      jumpSpeedForHeight(rise, profile_.motorParams.gravity), obstacleCache_,
                                      deepExploredXs_);
                explore(stages_.emplace_back(Stage{&envelope, &stage, stage.startTick + ticks,
                                                   stage.airJumpsLeft - (dashes ? 0 : 1), stage.canDash && !dashes,
                                                   stage.wall}),
                        index);
                return envelope.ceilingHeight().value_or(envelope.launch().y) - envelope.launch().y;
            };
            // Where a ceiling is in the way, it also jumps to just under that.
            if (const double headroom = addMove(dashes ? 0 : height); headroom > minLoweredJumpHeight)
                addMove(headroom - ceilingClearance);
            if (moment == heights.end()) break;
        }
    }
}

void MidAirLinkSearch::linkSurfaceHits(const Stage& stage) {
    const std::span<const JumpSurfaceHit> hits = stage.envelope->surfaceHits();
    const double startX = stage.envelope->launch().xs.middle();
    for (const JumpSurfaceHit& hit : hits) {
        const Surface& target = surfaceMap_[hit.surface];
        region_->dependsOnMovingPlatform |= target.kind == SurfaceKind::PlatformStop;
        if (isReached(hit.surface)) continue;
        const bool isLadder = target.kind == SurfaceKind::Ladder;
        const Range inside = target.standableRange(profile_).inset(midAirLandingInset);
        const Vec2 landing = target.at(isLadder ? hit.y : hit.xs.clamp(inside.clamp(startX)));
        NavLink proposal = propose(stage, hit.tick, landing.x, isLadder ? landing.x : inside.clamp(landing.x));
        proposal.landing = landing;
        addIfValid(std::move(proposal), hit.surface, stage.wall != nullptr);
    }
}

void MidAirLinkSearch::addIfValid(NavLink proposal, SurfaceId to, bool hasFixedStart) {
    proposal.to = to;
    if (auto link =
            hasFixedStart ? validator_.validate(std::move(proposal)) : validator_.validateWithOptionalRunUp(proposal))
        region_->links.push_back(*std::move(link));
}

/// The link that is at `x` after so many ticks of its last stage, and is then heading for `aimX`.
NavLink MidAirLinkSearch::propose(const Stage& last, Tick ticks, double x, double aimX,
                                  std::optional<SteeringKeyframe> lastKeyframe) const {
    const Tick totalTicks = last.startTick + ticks + 1;
    std::vector<MidAirMove> moves;
    for (const Stage* stage = &last;; stage = stage->previous) {
        const JumpLaunch& launch = stage->envelope->launch();
        SteeringPlan plan = stage->envelope->planSteeringTo(ticks, x);
        SteeringKeyframes& keyframes = plan.steeringKeyframes;
        // It must not brake where it goes on in the same direction.
        if (const double way = lastSteeringDirection(plan); (aimX - x) * way > 0)
            keyframes.back().x = x + way * std::min(std::abs(aimX - x), profile_.brakingDistance() + wallPressDepth);
        if (const auto extra = std::exchange(lastKeyframe, std::nullopt)) {
            if (keyframes.full()) keyframes.pop();
            keyframes.push(*extra);
        }

        if (stage->previous) {
            const double dashSpeed = launch.kind == LinkKind::Dash ? profile_.dashSpeed * sign(x - plan.takeOffX) : 0;
            moves.push_back(
                {launch.kind, stage->startTick, {launch.sidewaysSpeed.value_or(dashSpeed), launch.speed}, keyframes});
        }
        if (!stage->previous || launch.kind == LinkKind::WallJump) {
            NavLink link =
                stage->wall ? stage->wall->link : proposeTakeOff(launch, plan, region_->takeOffSpan, surfaceMap_);
            link.midAirMoves = withMoves(link.midAirMoves, moves);
            link.ticks = totalTicks + (stage->wall ? stage->wall->progress.ticks - stage->startTick : 0);
            return link;
        }
        ticks = stage->startTick - stage->previous->startTick;
        x = plan.takeOffX;
        aimX = keyframes[0].x;
    }
}

/// Not valid if a body cannot stand there.
SurfaceId MidAirLinkSearch::findFloorOnTop(const JumpWallHit& hit) const {
    const double cornerX = hit.side > 0 ? hit.wall.max.x : hit.wall.min.x;
    const auto spot = surfaceMap_.at(
        {cornerX - hit.side * (profile_.size.x / 2 - 2 * ledgeEdgeStandingMargin), hit.wall.max.y}, SurfaceKind::Floor);
    return spot ? spot->surface : SurfaceId{};
}

/// A wall whose top is reached is searched from there.
bool MidAirLinkSearch::isWorthVisiting(const WallVisit& visit) const {
    const auto& [stage, hit] = visit;
    if (hit.feet.y < region_->takeOffSpan.y - maxWallDepth) return false;
    const auto isAsGood = [&](const WallVisit& earlier) {
        return earlier.hit.wall == visit.hit.wall && earlier.hit.feet.y > visit.hit.feet.y - minWallGain &&
               earlier.stage->airJumpsLeft >= visit.stage->airJumpsLeft &&
               earlier.stage->canDash >= visit.stage->canDash;
    };
    // The latest are the likeliest.
    if (std::any_of(visitedWalls_.rbegin(), visitedWalls_.rend(), isAsGood)) return false;
    obstacleCache_.addDependencyArea(hit.wall);
    const SurfaceId top = findFloorOnTop(hit);
    if (top != region_->takeOffSpan.surface) return !top.valid() || !isReached(top);
    return !stage->wall && (hit.wall.size().y > minTallWallHeight || profile_.wallJump.y > profile_.jumpHeight);
}

void MidAirLinkSearch::visitWall(const WallVisit& visit) {
    const auto& [stage, hit] = visit;
    visitedWalls_.push_back(visit);
    constexpr Tick pressTicks = 3;
    const double intoWall = hit.feet.x + hit.side * (profile_.brakingDistance() + wallPressDepth);
    const NavLink proposal = propose(*stage, hit.ticks, hit.feet.x, intoWall,
                                     SteeringKeyframe{std::max(1, hit.ticks - pressTicks), intoWall});
    std::optional<WallContact> reached = flyToWall(stage->wall ? proposal : validator_.withUsualStart(proposal), visit);
    if (!stage->wall && (!reached || reached->body.position.y < hit.feet.y - 2 * minWallGain))
        if (const auto running = validator_.withRunUp(proposal))
            if (auto other = flyToWall(*running, visit);
                other && (!reached || other->body.position.y > reached->body.position.y))
                reached = std::move(other);
    if (!reached) return visitedWalls_.pop_back();

    const WallContact& contact = wallContacts_.emplace_back(*std::move(reached));
    if (profile_.motorParams.wallClimbSpeed > 0) climbWall(contact, hit);
    if (!profile_.canWallJump()) return;
    const Vec2 feet = contact.body.position;
    JumpEnvelope& envelope = takeEnvelope();
    envelope.compute({LinkKind::WallJump,
                      {feet.x, feet.x},
                      feet.y,
                      jumpSpeedForHeight(profile_.wallJump.y, profile_.motorParams.gravity),
                      region_->takeOffSpan.surface,
                      -hit.side * profile_.wallJump.x},
                     obstacleCache_, deepExploredXs_);
    const Stage& jump = stages_.emplace_back(
        Stage{&envelope, stage, contact.progress.ticksAirborne + 1, stage->airJumpsLeft, stage->canDash, &contact});
    const std::size_t earlierWalls = pendingWalls_.size();
    explore(jump, midAirMoveDrops.size() / 2);
    if (leadsToBetterTakeOff(jump, hit)) pendingWalls_.resize(earlierWalls);
}

/// The highest place at which the motor presses the body against the wall.
std::optional<MidAirLinkSearch::WallContact> MidAirLinkSearch::flyToWall(const NavLink& link, const WallVisit& visit) {
    const WallContact* const earlier = visit.stage->wall;
    ActiveTraversal progress = earlier ? earlier->progress : ActiveTraversal{.profile = profile_};
    progress.traversal = link;
    Body body = earlier ? earlier->body : makeBodyAtRest(surfaceMap_[link.from], link.start, profile_);
    std::optional<WallContact> highest;
    while (!isTraversalFinished(progress, body) && progress.ticks < link.ticks + wallArrivalSlackTicks &&
           (!highest || body.velocity.y > 0)) {
        move(body, steerTraversal(progress, body), profile_.motorParams, collision_);
        if (body.inHazard || collision_.overlapsEdgeOf(body.box(), {TerrainMaterial::Forbidden})) break;
        const bool touches = body.blockedByWall && body.groundContact == GroundContact::Air &&
                             progress.ticksAirborne >= visit.stage->startTick &&
                             std::abs(body.position.x - visit.hit.feet.x) < profile_.size.x / 2 &&
                             hasWallBeside(body, visit.hit.side * wallPressDepth, collision_);
        if (touches && (!highest || body.position.y > highest->body.position.y))
            highest = WallContact{link, progress, body};
    }
    return highest;
}

void MidAirLinkSearch::climbWall(const WallContact& contact, const JumpWallHit& hit) {
    const SurfaceId top = findFloorOnTop(hit);
    if (!top.valid() || top == region_->takeOffSpan.surface) return;
    NavLink proposal = contact.link;
    proposal.landing = surfaceMap_[top].nearest({hit.feet.x + hit.side * profile_.size.x, 0}, profile_);
    MidAirMove climb{LinkKind::WallClimb, contact.progress.ticksAirborne + 1};
    climb.steeringKeyframes.push({0, proposal.landing.x});
    proposal.midAirMoves = withMoves(proposal.midAirMoves, {&climb, 1});
    constexpr double longestClimbSeconds = 600;
    proposal.ticks = contact.progress.ticks +
                     secondsToTicks(std::min(longestClimbSeconds, (hit.wall.max.y - contact.body.position.y) /
                                                                      profile_.motorParams.wallClimbSpeed));
    addIfValid(std::move(proposal), top, true);
}

/// Whether a wall jump lands where the search of another span goes on from: on its wall's top, or on a higher floor.
bool MidAirLinkSearch::leadsToBetterTakeOff(const Stage& stage, const JumpWallHit& hit) const {
    const SurfaceId top = findFloorOnTop(hit);
    if (top.valid() && top != region_->takeOffSpan.surface && isReached(top)) return true;
    const double least = std::max(stage.envelope->launch().y, region_->takeOffSpan.y + minWallGain);
    return profile_.jumpHeight >= profile_.wallJump.y &&
           std::ranges::any_of(stage.envelope->surfaceHits(), [&](const JumpSurfaceHit& landing) {
               return surfaceMap_[landing.surface].kind == SurfaceKind::Floor && landing.y >= least &&
                      isReached(landing.surface);
           });
}

} // namespace ledgehound
