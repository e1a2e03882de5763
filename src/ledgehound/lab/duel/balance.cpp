#include <ledgehound/lab/duel/balance.hpp>
#include <ledgehound/lab/duel/duel_runner.hpp>
#include <ledgehound/lab/duel/parameter_sweeps.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

namespace ledgehound {
namespace {

/// Fewer fights than this are too few to say that something never happens.
constexpr std::int64_t minRunsForNeverUsedWarning = 20;

/// The duels of one analysis, each run when it is first needed.
class DuelSweepRunner {
public:
    DuelSweepRunner(const Content& content, const DuelEnemies& kinds, const BalanceOptions& options, LabJob& job)
        : content_(content), kinds_(kinds), options_(options), job_(job),
          points_(enumerateSweepPoints(options.sweeps)) {}

    void runAllPoints() {
        job_.addProgressSteps(options_.skills.size() * points_.size() * countRunsInShard(options_.duel));
        for (std::size_t point = 0; point < points_.size(); ++point)
            for (const BotSkill skill : options_.skills) statsAt(skill, point);
        evidencePoints_ = {0, points_.size() - 1};
    }

    /// Assumes that the win rate is monotonic along the sweep, and finds the direction from its ends.
    WinRateSearchResult searchWinRate(double wanted) {
        const BotSkill skill = options_.skills.front();
        const auto mostDuels = static_cast<std::size_t>(std::bit_width(points_.size())) + 1 + options_.skills.size();
        job_.addProgressSteps(mostDuels * countRunsInShard(options_.duel));
        const auto excess = [&](std::size_t point) { return statsAt(skill, point).winRate() - wanted; };
        std::size_t low = 0;
        std::size_t high = points_.size() - 1;
        while (excess(low) * excess(high) < 0 && high - low > 1) {
            const std::size_t middle = (low + high) / 2;
            (excess(middle) * excess(low) > 0 ? low : high) = middle;
        }
        const std::size_t best = std::abs(excess(low)) <= std::abs(excess(high)) ? low : high;
        for (const BotSkill each : options_.skills) statsAt(each, best);
        job_.advance((mostDuels - duels_.size()) * countRunsInShard(options_.duel));
        evidencePoints_ = {best};
        const DuelStats& stats = statsAt(skill, best);
        return {wanted, points_[best].front(), stats.winRate(), stats.winRateInterval().contains(wanted)};
    }

    void moveInto(BalanceResult& balance) {
        for (auto& [key, duel] : duels_) {
            const auto [skill, point] = key;
            balance.points.push_back({points_[point], skill, std::move(duel.stats)});
            if (std::ranges::count(evidencePoints_, point) == 0) continue;
            for (EvidenceReplay& evidence : duel.evidenceReplays) {
                for (const double value : points_[point]) evidence.name += fmt::format("-{}", value);
                evidence.name = fmt::format("{}-{}", nameOf(skill), evidence.name);
                if (!options_.sweeps.empty())
                    evidence.description.insert(
                        evidence.description.size() - 1,
                        fmt::format(", with {}", formatSweepValues(options_.sweeps, points_[point])));
                balance.evidenceReplays.push_back(std::move(evidence));
            }
        }
    }

private:
    /// Empty statistics once the job is cancelled.
    const DuelStats& statsAt(BotSkill skill, std::size_t point) {
        const auto [entry, isNew] = duels_.try_emplace({skill, point});
        if (isNew && !job_.cancelled()) {
            DuelOptions duel = options_.duel;
            duel.skill = skill;
            duel.evidenceReplays =
                duel.evidenceReplays && (options_.targetWinRate || point == 0 || point + 1 == points_.size());
            const Content content =
                content_.withData(applySweepValues(content_.data(), options_.sweeps, points_[point]));
            entry->second = runDuelsWithPresetProgressTotal(content, kinds_, duel, job_).value_or(DuelSeriesResult{});
        }
        return entry->second.stats;
    }

    const Content& content_;
    const DuelEnemies& kinds_;
    const BalanceOptions& options_;
    LabJob& job_;
    std::vector<std::vector<double>> points_;
    std::map<std::pair<BotSkill, std::size_t>, DuelSeriesResult> duels_;
    /// The points whose evidence replays are kept.
    std::vector<std::size_t> evidencePoints_;
};

} // namespace

std::optional<BalanceResult> analyzeBalance(const Content& content, const DuelEnemies& kinds,
                                            const BalanceOptions& options, LabJob& job) {
    BalanceResult balance{.enemy = nameDuelEnemies(content.data(), kinds), .options = options};
    DuelSweepRunner grid{content, kinds, options, job};
    if (options.targetWinRate)
        balance.winRateSearch = grid.searchWinRate(*options.targetWinRate);
    else
        grid.runAllPoints();
    if (job.cancelled()) return std::nullopt;
    grid.moveInto(balance);
    // What one shard never saw, another may have.
    if (options.duel.shard.count == 1) balance.warnings = computeBalanceWarnings(balance);
    return balance;
}

std::vector<LabWarning> computeBalanceWarnings(const BalanceResult& balance) {
    DuelStats all;
    for (const BalanceSweepPoint& point : balance.points) all.add(point.stats);
    if (2 * all.draws() > all.runs)
        return {{LabWarningKind::NotTried, balance.enemy,
                 fmt::format("{} of {} fights against {} ran out of time, so the win rate says little.", all.draws(),
                             all.runs, balance.enemy)}};

    std::vector<LabWarning> warnings;
    for (const DuelStats::AttackStats& attack : all.attacks) {
        const auto weighs = [&](const BalanceSweepPoint& point) {
            const auto own = std::ranges::find(point.stats.attacks, attack.ability, &DuelStats::AttackStats::ability);
            return own != point.stats.attacks.end() && own->weightFraction > 0.0;
        };
        if (all.runs < minRunsForNeverUsedWarning || attack.uses > 0 || std::ranges::none_of(balance.points, weighs))
            continue;
        const std::size_t space = attack.ability.find(' ');
        const bool namesEnemy = balance.enemy.find('+') != std::string::npos && space != std::string::npos;
        const std::string enemy = namesEnemy ? attack.ability.substr(0, space) : balance.enemy;
        const std::string ability = attack.ability.substr(namesEnemy ? space + 1 : 0);
        warnings.push_back(
            {LabWarningKind::NeverUsed, fmt::format("{}.ability.{}", enemy, ability),
             fmt::format("{} never began {} in {} fights, though it has a weight.", enemy, ability, all.runs)});
    }
    return warnings;
}

} // namespace ledgehound
