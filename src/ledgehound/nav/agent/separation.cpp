#include <ledgehound/nav/agent/separation.hpp>

namespace ledgehound {
namespace {

/// How near to the end of its way an enemy begins to look for a place, and how far from there it will stand.
constexpr double maxQueueDistance = 12;
constexpr double agentGap = 0.1;
constexpr double overlapTolerance = 0.02;
constexpr std::size_t typicalClaimCount = 16;

SpotClaimPriority computeClaimPriority(const NavAgent& agent, const Body& body, bool immovable) {
    if (agent.isTraversingLink()) return SpotClaimPriority::InTransit;
    if (immovable) return SpotClaimPriority::Immovable;
    if (!agent.goal)
        return agent.crowdAdjustedStopPoint ? SpotClaimPriority::Arriving : SpotClaimPriority::AtDestination;
    if (!agent.followState.plannedGoal || agent.followState.nextLink) return SpotClaimPriority::InTransit;
    const double gap = std::abs(agent.followState.pathEnd.x - body.position.x);
    return gap < overlapTolerance       ? SpotClaimPriority::AtDestination
           : gap < maxQueueDistance + 1 ? SpotClaimPriority::Arriving
                                        : SpotClaimPriority::InTransit;
}

/// The first claim that ends past `x`.
auto firstClaimPast(std::vector<Range>& row, double x) { return std::ranges::upper_bound(row, x, {}, &Range::max); }

bool isClaimed(std::vector<Range>& row, Range range) {
    const auto claim = firstClaimPast(row, range.min);
    return claim != row.end() && claim->min < range.max;
}

void claim(std::vector<Range>& row, Range range) {
    const auto first = firstClaimPast(row, range.min - overlapTolerance);
    auto end = first;
    for (; end != row.end() && end->min < range.max + overlapTolerance; ++end)
        range = range.expandedToInclude(end->min).expandedToInclude(end->max);
    row.insert(row.erase(first, end), range);
}

/// The first x from `x` on, going one way, with `half` free to either side.
double findFreeX(std::vector<Range>& row, double x, double half, double direction) {
    for (const double from = x;
         std::abs(x - from) <= maxQueueDistance && isClaimed(row, Range{x, x}.expanded(half - overlapTolerance));) {
        const Range claim = *firstClaimPast(row, x - half + overlapTolerance);
        x = direction > 0 ? claim.max + half : claim.min - half;
    }
    return x;
}

std::optional<Vec2> findFreePlaceNear(Vec2 wanted, double half, const CrowdAgent& crowdAgent, std::vector<Range>& row) {
    const NavAgent& agent = *crowdAgent.agent;
    Range room = agent.followState.standableXRange.intersection(Range{wanted.x, wanted.x}.expanded(maxQueueDistance));
    if (crowdAgent.bounds) room = room.intersection(*crowdAgent.bounds);
    // An attacker stays on its side of the target, and prefers moving closer to moving out of range.
    const NavGoal goal = agent.goal.value_or(NavGoal{});
    const double inward = goal.attackRangeMask != 0 ? sign(goal.point.x - wanted.x) : 0;
    if (inward > 0) room.max = std::min(room.max, goal.point.x - 2 * half);
    if (inward < 0) room.min = std::max(room.min, goal.point.x + 2 * half);
    const auto cost = [&](double x) {
        return room.contains(x) ? std::abs(x - wanted.x) * (sign(x - wanted.x) == inward ? 0.3 : 1)
                                : 2 * maxQueueDistance;
    };
    const double best =
        std::ranges::min({findFreeX(row, wanted.x, half, -1), findFreeX(row, wanted.x, half, 1)}, {}, cost);
    return room.contains(best) ? std::optional{Vec2{best, wanted.y}} : std::nullopt;
}

} // namespace

CrowdAgent prepareCrowdAgent(NavAgent& agent, const Body& body, bool immovable) {
    const SpotClaimPriority priority = computeClaimPriority(agent, body, immovable);
    agent.crowdAdjustedStopPoint.reset();
    agent.overlapsOtherAgent = false;
    return {&agent, &body, priority};
}

std::size_t CrowdSeparation::rowIndexAtY(double y) const {
    return static_cast<std::size_t>(std::clamp(y + 0.5, 0.0, static_cast<double>(rows_.size() - 1)));
}

void CrowdSeparation::separateAgents(std::span<const CrowdAgent> crowdAgents, Vec2 roomSize) {
    for (const std::size_t row : usedRows_) rows_[row].clear();
    usedRows_.clear();
    if (const auto rows = static_cast<std::size_t>(roomSize.y) + 2; rows_.size() != rows) {
        rows_.resize(rows);
        usedRows_.reserve(rows);
        for (Row& row : rows_) row.reserve(typicalClaimCount);
    }
    for (const SpotClaimPriority pass :
         {SpotClaimPriority::Immovable, SpotClaimPriority::AtDestination, SpotClaimPriority::Arriving})
        for (const CrowdAgent& crowdAgent : crowdAgents)
            if (crowdAgent.priority == pass) place(crowdAgent);
}

void CrowdSeparation::place(const CrowdAgent& crowdAgent) {
    NavAgent& agent = *crowdAgent.agent;
    const Body& body = *crowdAgent.body;
    const bool yields = crowdAgent.priority != SpotClaimPriority::Immovable;
    const Vec2 wanted = agent.goal && yields ? agent.followState.pathEnd : body.position;
    const double half = (body.size.x + agentGap) / 2;
    Row& row = rows_[rowIndexAtY(wanted.y)];
    if (yields && isClaimed(row, Range{wanted.x, wanted.x}.expanded(half - overlapTolerance))) {
        agent.crowdAdjustedStopPoint = findFreePlaceNear(wanted, half, crowdAgent, row);
        if (!agent.crowdAdjustedStopPoint) return;
    }
    agent.overlapsOtherAgent =
        yields && isClaimed(rows_[rowIndexAtY(body.position.y)], body.box().xs().inset(overlapTolerance));
    const double x = agent.crowdAdjustedStopPoint.value_or(wanted).x;
    // Off the ground, bodies stop at any height, so one claims every row in which another could overlap it.
    const double tall = body.groundContact == GroundContact::Air ? body.size.y : 0;
    for (std::size_t crossed = rowIndexAtY(wanted.y - tall), top = rowIndexAtY(wanted.y + tall); crossed <= top;
         ++crossed) {
        if (rows_[crossed].empty()) usedRows_.push_back(crossed);
        claim(rows_[crossed], Range{x, x}.expanded(half));
    }
}

} // namespace ledgehound
