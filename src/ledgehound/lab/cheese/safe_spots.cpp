#include <ledgehound/lab/cheese/parallel_for_with_progress.hpp>
#include <ledgehound/lab/cheese/safe_spots.hpp>
#include <ledgehound/physics/edge.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

namespace ledgehound {
namespace {

constexpr std::size_t maxSampledFloors = 120;
constexpr std::size_t maxSafeSpans = 32;
/// Beyond this many samples, they are spread more thinly.
constexpr std::size_t targetSampleCount = 200;
constexpr std::size_t minSampleStride = 3;
constexpr std::size_t maxAttackCandidates = 4;
constexpr Tick confirmationTicks = 60 * ticksPerSecond;

using FloorNodes = std::span<const std::size_t>;

/// The result of standing at one node.
struct SafetySample {
    bool safe = false;
    /// How near the enemy came.
    double nearest = std::numeric_limits<double>::infinity();
};

class SafeSpotSampler {
public:
    SafeSpotSampler(const CheeseTrialRunner& arena, const PlayerReachability& reachability)
        : arena_(arena), reachability_(reachability), samples_(reachability.nodes.size()) {}

    double distanceToEnemyStart(FloorNodes floor) const {
        double least = std::numeric_limits<double>::infinity();
        for (const std::size_t node : floor) least = std::min(least, distance(at(node), arena_.enemyStart()));
        return least;
    }

    void sample(std::size_t node) { samples_[node] = testStandingAt(at(node), 0); }

    /// Classifies the nodes between two samples: by bisection if the samples differ, or else like them.
    void bisectBetweenSamples(FloorNodes floor) {
        if (floor.size() <= 2) return;
        const bool safe = samples_[floor.front()].safe;
        if (safe == samples_[floor.back()].safe) {
            for (const std::size_t node : floor.subspan(1, floor.size() - 2)) samples_[node].safe = safe;
            return;
        }
        const std::size_t middle = floor.size() / 2;
        sample(floor[middle]);
        bisectBetweenSamples(floor.first(middle + 1));
        bisectBetweenSamples(floor.subspan(middle));
    }

    void collectSafeSpans(FloorNodes floor, std::vector<FloorNodes>& parts) const {
        const auto safe = [&](std::size_t node) { return samples_[node].safe; };
        for (auto from = std::ranges::find_if(floor, safe); from != floor.end();) {
            const auto to = std::find_if_not(from, floor.end(), safe);
            parts.emplace_back(from, to);
            from = std::find_if(to, floor.end(), safe);
        }
    }

    double closestEnemyApproach(FloorNodes part) const {
        double least = std::numeric_limits<double>::infinity();
        for (const std::size_t node : part) least = std::min(least, samples_[node].nearest);
        return least;
    }

    std::optional<SafeSpan> confirm(FloorNodes part) const {
        const auto safeSpanAt = [&](Vec2 feet, std::size_t node,
                                    std::optional<PlayerAttackPattern> playerAttackPattern) {
            const Vec2 from = at(part.front());
            const Vec2 to = at(part.back());
            return SafeSpan{{feet.x < from.x ? feet : from, feet.x > to.x ? feet : to, feet, std::nullopt},
                            node,
                            playerAttackPattern};
        };
        const auto strikingFrom = [&](Vec2 feet, std::size_t node) -> std::optional<SafeSpan> {
            const auto playerAttackPattern = findAttackPattern(feet);
            if (!playerAttackPattern || !testStandingAt(feet, confirmationTicks).safe) return std::nullopt;
            return safeSpanAt(feet, node, playerAttackPattern);
        };
        const std::vector<std::size_t> near = findNodesInAttackRange(part);
        for (const std::size_t node : near)
            if (const auto safeSpan = strikingFrom(at(node), node)) return safeSpan;
        // The sword may outreach the enemy by less than a tile.
        for (const auto& [end, direction] : {std::pair{part.front(), -1.0}, std::pair{part.back(), 1.0}})
            if (std::ranges::count(near, end) > 0)
                if (const auto safeSpan = strikingFrom(findLastSafePosition(at(end), direction), end)) return safeSpan;
        for (const std::size_t node : {part[part.size() / 2], part.front(), part.back()})
            if (testStandingAt(at(node), confirmationTicks).safe) return safeSpanAt(at(node), node, std::nullopt);
        return std::nullopt;
    }

private:
    Vec2 at(std::size_t node) const { return reachability_.nodes[node].at; }

    /// An unaware enemy is tried too, because it may patrol or wander where it would not chase.
    SafetySample testStandingAt(Vec2 feet, Tick atLeast) const {
        const Tick ticks = std::max(atLeast, arena_.computeTrialDurationTicks(feet));
        SafetySample sample;
        for (const Content* const content : {&arena_.alertEnemyContent(), &arena_.originalContent()}) {
            RecordedSimulation run = RecordedSimulation::create(*content, arena_.setup(feet), false);
            const auto nearest = arena_.runIdlePlayerTrial(run, ticks);
            if (!nearest) return sample;
            sample.nearest = std::min(sample.nearest, *nearest);
        }
        sample.safe = true;
        return sample;
    }

    /// Moves along a level floor for as long as that is safe, to a tenth of a tile.
    Vec2 findLastSafePosition(Vec2 feet, double direction) const {
        for (const double tenths : {8, 4, 2, 1}) {
            const Vec2 next{std::round(10 * feet.x + direction * tenths) / 10, feet.y};
            const RecordedSimulation run =
                RecordedSimulation::create(arena_.alertEnemyContent(), arena_.setup(next), false);
            const bool stands = run.player().grounded() && distance(run.player().position, next) < contactEpsilon;
            const bool open = !run.simulation.atlas().terrain().overlaps(
                run.player()
                    .box()
                    .expandedToInclude(run.player().box().translated(feet - next))
                    .expanded(-contactEpsilon),
                wallMaterials);
            if (stands && open && testStandingAt(next, 0).safe) feet = next;
        }
        return feet;
    }

    /// The nodes to which the enemy came nearest.
    std::vector<std::size_t> findNodesInAttackRange(FloorNodes part) const {
        constexpr double swing = 2.5;
        const double reach = swing + arena_.originalContent().data().player.move.jumpHeight;
        std::vector<std::size_t> near;
        for (const std::size_t node : part)
            if (samples_[node].nearest <= reach && arena_.isEnemyVulnerableFrom(at(node))) near.push_back(node);
        std::ranges::stable_sort(near, {}, [&](std::size_t node) { return samples_[node].nearest; });
        near.resize(std::min(near.size(), maxAttackCandidates));
        return near;
    }

    std::optional<PlayerAttackPattern> findAttackPattern(Vec2 feet) const {
        for (const PlayerAttackPattern playerAttackPattern :
             {PlayerAttackPattern::Slash, PlayerAttackPattern::JumpAndSlash, PlayerAttackPattern::JumpAndStrikeDown}) {
            RecordedSimulation run = RecordedSimulation::create(arena_.alertEnemyContent(), arena_.setup(feet), false);
            if (arena_.runPlayerFightBackTrial(run, playerAttackPattern)) return playerAttackPattern;
        }
        return std::nullopt;
    }

    const CheeseTrialRunner& arena_;
    const PlayerReachability& reachability_;
    std::vector<SafetySample> samples_;
};

/// Keeps the `most` that rank lowest, in that order, and returns how many were removed.
template <class Rank> std::size_t keepBestFloors(std::vector<FloorNodes>& floors, std::size_t most, Rank rank) {
    std::ranges::stable_sort(floors, {}, rank);
    const std::size_t extra = floors.size() - std::min(floors.size(), most);
    floors.resize(floors.size() - extra);
    return extra;
}

} // namespace

SafeSpanSearchResult findSafeSpans(const CheeseTrialRunner& arena, const PlayerReachability& reachability, LabJob& job,
                                   std::size_t steps) {
    SafeSpanSearchResult safeSpans;
    SafeSpotSampler sampler{arena, reachability};
    std::vector<FloorNodes> floors;
    for (const std::vector<std::size_t>& spanNodes : reachability.walkOrClimbNodeGroups)
        if (reachability.nodes[spanNodes.front()].standingPlaceKey.groundContact == GroundContact::Ground)
            floors.emplace_back(spanNodes);
    safeSpans.skippedFloorCount =
        keepBestFloors(floors, maxSampledFloors, [&](FloorNodes floor) { return sampler.distanceToEnemyStart(floor); });

    std::size_t tiles = 0;
    for (const FloorNodes floor : floors) tiles += floor.size();
    safeSpans.sampleStride = std::max(minSampleStride, tiles / targetSampleCount);
    std::vector<std::size_t> sampled;
    std::vector<FloorNodes> gaps;
    for (const FloorNodes floor : floors) {
        for (std::size_t index = 0; index + 1 < floor.size(); index += safeSpans.sampleStride) {
            sampled.push_back(floor[index]);
            gaps.push_back(floor.subspan(index, std::min(safeSpans.sampleStride + 1, floor.size() - index)));
        }
        sampled.push_back(floor.back());
    }
    const std::size_t fifth = steps / 5;
    parallelForWithProgress(sampled.size(), job, steps - 2 * fifth,
                            [&](std::size_t index) { sampler.sample(sampled[index]); });
    parallelForWithProgress(gaps.size(), job, fifth,
                            [&](std::size_t index) { sampler.bisectBetweenSamples(gaps[index]); });

    std::vector<FloorNodes> parts;
    for (const FloorNodes floor : floors) sampler.collectSafeSpans(floor, parts);
    safeSpans.skippedSpanCount =
        keepBestFloors(parts, maxSafeSpans, [&](FloorNodes part) { return sampler.closestEnemyApproach(part); });
    std::vector<std::optional<SafeSpan>> confirmed(parts.size());
    parallelForWithProgress(parts.size(), job, fifth,
                            [&](std::size_t index) { confirmed[index] = sampler.confirm(parts[index]); });
    for (const std::optional<SafeSpan>& safeSpan : confirmed)
        if (safeSpan) safeSpans.spans.push_back(*safeSpan);
    std::ranges::stable_partition(safeSpans.spans,
                                  [](const SafeSpan& safeSpan) { return safeSpan.playerAttackPattern.has_value(); });
    return safeSpans;
}

} // namespace ledgehound
