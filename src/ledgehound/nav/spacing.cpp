#include <ledgehound/nav/spacing.hpp>

namespace ledgehound {
namespace {

/// How near to the end of its way an enemy begins to look for a place, and how far from there it will stand.
constexpr double queueLength = 12;
constexpr double elbowRoom = 0.1;
constexpr double overlapSlack = 0.02;
constexpr std::size_t usualClaims = 16;

Standing standingOf(const Stander& stander) {
    const Agent& agent = *stander.agent;
    if (agent.inLink()) return Standing::Travelling;
    if (stander.rooted) return Standing::Rooted;
    if (!agent.goal) return agent.standIn ? Standing::Coming : Standing::InPlace;
    if (!agent.itinerary.plannedFor || agent.itinerary.next) return Standing::Travelling;
    const double gap = std::abs(agent.itinerary.end.x - stander.body->position.x);
    return gap < overlapSlack ? Standing::InPlace : gap < queueLength + 1 ? Standing::Coming : Standing::Travelling;
}

/// The first claim that ends past `x`.
auto firstPast(std::vector<Range>& row, double x) { return std::ranges::upper_bound(row, x, {}, &Range::max); }

bool taken(std::vector<Range>& row, Range range) {
    const auto claim = firstPast(row, range.min);
    return claim != row.end() && claim->min < range.max;
}

void claim(std::vector<Range>& row, Range range) {
    const auto first = firstPast(row, range.min - overlapSlack);
    auto end = first;
    for (; end != row.end() && end->min < range.max + overlapSlack; ++end)
        range = range.including(end->min).including(end->max);
    row.insert(row.erase(first, end), range);
}

/// The first x from `x` on, going one way, with `half` free to either side.
double freeFrom(std::vector<Range>& row, double x, double half, double way) {
    for (const double from = x;
         std::abs(x - from) <= queueLength && taken(row, Range{x, x}.grown(half - overlapSlack));) {
        const Range claim = *firstPast(row, x - half + overlapSlack);
        x = way > 0 ? claim.max + half : claim.min - half;
    }
    return x;
}

std::optional<Vec2> freePlaceNear(Vec2 wanted, double half, const Stander& stander, std::vector<Range>& row) {
    const Agent& agent = *stander.agent;
    Range room = agent.itinerary.floor.within(Range{wanted.x, wanted.x}.grown(queueLength));
    if (stander.bounds) room = room.within(*stander.bounds);
    // A fighter keeps to its side of the target, and would rather step in than back out of range.
    const Goal goal = agent.goal.value_or(Goal{});
    const double inward = goal.reaches != 0 ? sign(goal.point.x - wanted.x) : 0;
    if (inward > 0) room.max = std::min(room.max, goal.point.x - 2 * half);
    if (inward < 0) room.min = std::max(room.min, goal.point.x + 2 * half);
    const auto cost = [&](double x) {
        return room.contains(x) ? std::abs(x - wanted.x) * (sign(x - wanted.x) == inward ? 0.3 : 1) : 2 * queueLength;
    };
    const double best =
        std::ranges::min({freeFrom(row, wanted.x, half, -1), freeFrom(row, wanted.x, half, 1)}, {}, cost);
    return room.contains(best) ? std::optional{Vec2{best, wanted.y}} : std::nullopt;
}

} // namespace

std::size_t Spacing::rowAt(double y) const {
    return static_cast<std::size_t>(std::clamp(y + 0.5, 0.0, static_cast<double>(rows_.size() - 1)));
}

void Spacing::keepApart(std::span<const Stander> standers, Vec2 roomSize) {
    for (const std::size_t row : claimed_) rows_[row].clear();
    claimed_.clear();
    if (const auto rows = static_cast<std::size_t>(roomSize.y) + 2; rows_.size() != rows) {
        rows_.resize(rows);
        claimed_.reserve(rows);
        for (Row& row : rows_) row.reserve(usualClaims);
    }
    // One that gives way in an early pass would be met again in a later one, so each is sorted once, beforehand.
    standings_.clear();
    // With room to spare, so that a summon does not make it grow.
    if (standings_.capacity() < standers.size()) standings_.reserve(2 * standers.size() + usualClaims);
    for (const Stander& stander : standers) {
        standings_.push_back(standingOf(stander));
        stander.agent->standIn.reset();
        stander.agent->crowded = false;
    }
    for (const Standing pass : {Standing::Rooted, Standing::InPlace, Standing::Coming})
        for (std::size_t index = 0; index < standers.size(); ++index)
            if (standings_[index] == pass) place(standers[index], pass);
}

void Spacing::place(const Stander& stander, Standing standing) {
    Agent& agent = *stander.agent;
    const Body& body = *stander.body;
    const bool yields = standing != Standing::Rooted;
    const Vec2 wanted = agent.goal && yields ? agent.itinerary.end : body.position;
    const double half = (body.size.x + elbowRoom) / 2;
    Row& row = rows_[rowAt(wanted.y)];
    if (yields && taken(row, Range{wanted.x, wanted.x}.grown(half - overlapSlack))) {
        agent.standIn = freePlaceNear(wanted, half, stander, row);
        if (!agent.standIn) return;
    }
    agent.crowded = yields && taken(rows_[rowAt(body.position.y)], body.box().xs().inset(overlapSlack));
    const double x = agent.standIn.value_or(wanted).x;
    // Off the ground, bodies stop at any height, so one claims every row in which another could overlap it.
    const double tall = body.footing == Footing::Air ? body.size.y : 0;
    for (std::size_t crossed = rowAt(wanted.y - tall), top = rowAt(wanted.y + tall); crossed <= top; ++crossed) {
        if (rows_[crossed].empty()) claimed_.push_back(crossed);
        claim(rows_[crossed], Range{x, x}.grown(half));
    }
}

} // namespace ledgehound
