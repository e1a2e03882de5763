#include <ledgehound/lab/balance.hpp>
#include <ledgehound/lab/duelling/bouts.hpp>
#include <ledgehound/lab/duelling/sweeps.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

namespace ledgehound {
namespace {

/// Fewer fights than this are too few to say that something never happens.
constexpr std::int64_t enoughRuns = 20;

/// The duels of one study, each fought when it is first asked for.
class DuelGrid {
public:
    DuelGrid(const Content& content, KindId kind, const BalanceOptions& options, LabJob& job)
        : content_(content), kind_(kind), options_(options), job_(job), points_(pointsOf(options.sweeps)) {}

    void fightAll() {
        job_.expect(options_.skills.size() * points_.size() * runsInShard(options_.duel));
        for (std::size_t point = 0; point < points_.size(); ++point)
            for (const Skill skill : options_.skills) tallyAt(skill, point);
        shown_ = {0, points_.size() - 1};
    }

    /// It takes the rate to rise or to fall all along the sweep, and learns which from the ends.
    TargetFound search(double wanted) {
        const Skill skill = options_.skills.front();
        const auto mostDuels = static_cast<std::size_t>(std::bit_width(points_.size())) + 1 + options_.skills.size();
        job_.expect(mostDuels * runsInShard(options_.duel));
        const auto excess = [&](std::size_t point) { return tallyAt(skill, point).winRate() - wanted; };
        std::size_t low = 0;
        std::size_t high = points_.size() - 1;
        while (excess(low) * excess(high) < 0 && high - low > 1) {
            const std::size_t middle = (low + high) / 2;
            (excess(middle) * excess(low) > 0 ? low : high) = middle;
        }
        const std::size_t best = std::abs(excess(low)) <= std::abs(excess(high)) ? low : high;
        for (const Skill each : options_.skills) tallyAt(each, best);
        job_.advance((mostDuels - duels_.size()) * runsInShard(options_.duel));
        shown_ = {best};
        const DuelTally& tally = tallyAt(skill, best);
        return {wanted, points_[best].front(), tally.winRate(), tally.winInterval().contains(wanted)};
    }

    void moveInto(Balance& balance) {
        for (auto& [key, duel] : duels_) {
            const auto [skill, point] = key;
            balance.points.push_back({points_[point], skill, std::move(duel.tally)});
            if (std::ranges::count(shown_, point) == 0) continue;
            for (Witness& witness : duel.witnesses) {
                for (const double value : points_[point]) witness.name += fmt::format("-{}", value);
                witness.name = fmt::format("{}-{}", nameOf(skill), witness.name);
                if (!options_.sweeps.empty())
                    witness.claim.insert(witness.claim.size() - 1,
                                         fmt::format(", with {}", settingsAt(options_.sweeps, points_[point])));
                balance.witnesses.push_back(std::move(witness));
            }
        }
    }

private:
    /// A tally of no fights once the job is cancelled.
    const DuelTally& tallyAt(Skill skill, std::size_t point) {
        const auto [entry, isNew] = duels_.try_emplace({skill, point});
        if (isNew && !job_.cancelled()) {
            DuelOptions duel = options_.duel;
            duel.skill = skill;
            duel.witnesses = duel.witnesses && (options_.targetWinRate || point == 0 || point + 1 == points_.size());
            const Content content = content_.withData(dataAt(content_.data(), options_.sweeps, points_[point]));
            entry->second = fightExpectedDuels(content, kind_, duel, job_).value_or(Duel{});
        }
        return entry->second.tally;
    }

    const Content& content_;
    KindId kind_;
    const BalanceOptions& options_;
    LabJob& job_;
    std::vector<std::vector<double>> points_;
    std::map<std::pair<Skill, std::size_t>, Duel> duels_;
    /// The points whose witnesses are kept.
    std::vector<std::size_t> shown_;
};

} // namespace

std::optional<Balance> studyBalance(const Content& content, KindId kind, const BalanceOptions& options, LabJob& job) {
    Balance balance{.enemy = content.data().enemy(kind).id, .options = options};
    DuelGrid grid{content, kind, options, job};
    if (options.targetWinRate)
        balance.target = grid.search(*options.targetWinRate);
    else
        grid.fightAll();
    if (job.cancelled()) return std::nullopt;
    grid.moveInto(balance);
    // What one shard never saw, another may have.
    if (options.duel.shard.count == 1) balance.warnings = warningsOf(balance);
    return balance;
}

std::vector<LabWarning> warningsOf(const Balance& balance) {
    DuelTally all;
    for (const BalancePoint& point : balance.points) all.add(point.tally);
    if (2 * all.draws() > all.runs)
        return {{Concern::NotTried, balance.enemy,
                 fmt::format("{} of {} fights against {} ran out of time, so the win rate says little.", all.draws(),
                             all.runs, balance.enemy)}};

    std::vector<LabWarning> warnings;
    for (const DuelTally::Attack& attack : all.attacks) {
        const auto weighs = [&](const BalancePoint& point) {
            const auto own = std::ranges::find(point.tally.attacks, attack.ability, &DuelTally::Attack::ability);
            return own != point.tally.attacks.end() && own->weightShare > 0.0;
        };
        if (all.runs >= enoughRuns && attack.uses == 0 && std::ranges::any_of(balance.points, weighs))
            warnings.push_back({Concern::NeverUsed, fmt::format("{}.ability.{}", balance.enemy, attack.ability),
                                fmt::format("{} never began {} in {} fights, though it has a weight.", balance.enemy,
                                            attack.ability, all.runs)});
    }
    return warnings;
}

} // namespace ledgehound
