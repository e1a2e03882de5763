#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/lab/duel/parameter_sweeps.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledgehound {
namespace {

constexpr std::size_t maxSweeps = 2;
constexpr double maxSweepPoints = 1000;
constexpr double maxDuelSeconds = 3600;
/// Steps are rounded to a billionth, so that three of 0.1 make 0.3.
constexpr double sweepRoundingScale = 1e9;

/// Not an integer type, since an invalid sweep could overflow one.
double countSweepSteps(const ParameterSweep& sweep) {
    if (sweep.from == sweep.to) return 1;
    return std::floor(std::abs((sweep.to - sweep.from) / sweep.step) + 1 / sweepRoundingScale) + 1;
}

std::vector<double> enumerateSweepValues(const ParameterSweep& sweep) {
    const double step = std::copysign(sweep.step, sweep.to - sweep.from);
    std::vector<double> steps;
    for (int index = 0; index < countSweepSteps(sweep); ++index)
        steps.push_back(std::round((sweep.from + index * step) * sweepRoundingScale) / sweepRoundingScale + 0.0);
    std::ranges::sort(steps);
    return steps;
}

/// A path that does not begin with a known id is treated as relative to `enemy`.
std::string suggestSweepPath(const std::string& path, std::span<const Tunable> tunables, std::string_view enemy) {
    const auto ownerOf = [](std::string_view key) { return key.substr(0, key.find('.')); };
    std::vector<std::string_view> paths;
    for (const Tunable& each : tunables) paths.emplace_back(each.path);
    const bool owned = std::ranges::count(paths, ownerOf(path), ownerOf) > 0;
    const std::string hint = didYouMean(path, paths);
    if (owned || path.find('.') == std::string::npos) return hint;
    // Its first part may be an id that is mistyped, or the id may be missing.
    std::erase_if(paths, [&](std::string_view key) { return ownerOf(key) != enemy; });
    for (const std::string& meant : {path, fmt::format("{}.{}", enemy, path)})
        if (std::string own = didYouMean(meant, paths); !own.empty()) return own;
    return hint;
}

std::optional<std::string> findSweepError(const ParameterSweep& sweep, std::span<const Tunable> tunables,
                                          std::string_view enemy) {
    const auto tunable = std::ranges::find(tunables, sweep.path, &Tunable::path);
    if (tunable == tunables.end())
        return fmt::format("unknown key '{}'{}", sweep.path, suggestSweepPath(sweep.path, tunables, enemy));
    const FieldRef& ref = tunable->field.ref;
    const bool whole = std::holds_alternative<int*>(ref) || tunable->field.info.whole;
    if (!whole && !std::holds_alternative<double*>(ref) && !std::holds_alternative<Number*>(ref))
        return fmt::format("'{}' is not a number, so it cannot be swept", sweep.path);
    const FieldInfo& info = tunable->field.info;
    for (const double end : {sweep.from, sweep.to})
        if (!Range{info.min, info.max}.contains(end))
            return fmt::format("'{}' must be from {} to {}, not {}", sweep.path, info.min, info.max, end);
    if (!std::isfinite(sweep.step) || (sweep.from != sweep.to && std::abs(sweep.step) < 1 / sweepRoundingScale))
        return fmt::format("the sweep of '{}' cannot get from {} to {} in steps of {}", sweep.path, sweep.from,
                           sweep.to, sweep.step);
    if (whole && (sweep.from != std::round(sweep.from) || sweep.step != std::round(sweep.step)))
        return fmt::format("'{}' is a whole number, so its sweep must start and step by whole numbers", sweep.path);
    return std::nullopt;
}

std::optional<std::string> findDuelOptionsError(const BalanceOptions& options) {
    const DuelOptions& duel = options.duel;
    if (duel.runs < 1) return fmt::format("a duel needs at least 1 run, not {}", duel.runs);
    if (!Range{secondsPerTick, maxDuelSeconds}.contains(duel.seconds))
        return fmt::format("a fight must last from one tick to {} seconds, not {}", maxDuelSeconds, duel.seconds);
    if (duel.shard.index < 1 || duel.shard.index > duel.shard.count)
        return fmt::format("there is no shard {} of {}; they count from 1", duel.shard.index, duel.shard.count);
    if (options.skills.empty()) return "a duel needs at least one skill";
    for (const BotSkill skill : options.skills)
        if (std::ranges::count(options.skills, skill) > 1)
            return fmt::format("the skill '{}' is given twice", nameOf(skill));
    const std::vector<ParameterSweep>& sweeps = options.sweeps;
    if (sweeps.size() > maxSweeps)
        return fmt::format("at most {} values can be swept at once, not {}", maxSweeps, sweeps.size());
    if (sweeps.size() == maxSweeps && sweeps.front().path == sweeps.back().path)
        return fmt::format("'{}' is swept twice", sweeps.front().path);
    if (!options.targetWinRate) return std::nullopt;
    if (!Range{0, 1}.contains(*options.targetWinRate))
        return fmt::format("a target win rate must be from 0 to 1, not {}", *options.targetWinRate);
    if (sweeps.size() != 1) return "a target win rate needs exactly one sweep, whose steps it searches";
    if (duel.shard.count > 1) return "a target win rate cannot be searched in shards, as each step needs all the runs";
    return std::nullopt;
}

} // namespace

std::vector<std::vector<double>> enumerateSweepPoints(std::span<const ParameterSweep> sweeps) {
    std::vector<std::vector<double>> points(1);
    for (const ParameterSweep& sweep : sweeps) {
        const std::vector<double> steps = enumerateSweepValues(sweep);
        for (const std::vector<double>& point : std::exchange(points, {}))
            for (const double value : steps) points.emplace_back(point).push_back(value);
    }
    return points;
}

Data applySweepValues(Data data, std::span<const ParameterSweep> sweeps, std::span<const double> values) {
    if (sweeps.empty()) return data;
    for (const Tunable& tunable : listTunables(data))
        for (std::size_t index = 0; index < sweeps.size(); ++index) {
            if (tunable.path != sweeps[index].path) continue;
            setNumericFieldValue(tunable.field, values[index]);
        }
    return data;
}

std::string formatSweepValues(std::span<const ParameterSweep> sweeps, std::span<const double> values) {
    std::string text;
    for (std::size_t index = 0; index < sweeps.size(); ++index)
        text += fmt::format("{}{}={}", index > 0 ? ", " : "", sweeps[index].path, values[index]);
    return text;
}

std::optional<std::string> findBalanceOptionsError(const BalanceOptions& options, const Data& data,
                                                   std::string_view enemy) {
    if (auto fault = findDuelOptionsError(options)) return fault;
    if (options.sweeps.empty()) return std::nullopt;
    Data copy = data;
    const std::vector<Tunable> tunables = listTunables(copy);
    double points = 1;
    for (const ParameterSweep& sweep : options.sweeps) {
        if (auto fault = findSweepError(sweep, tunables, enemy)) return fault;
        points *= countSweepSteps(sweep);
    }
    if (points > maxSweepPoints)
        return fmt::format("that makes {} points, and the most is {}; take longer steps", points, maxSweepPoints);
    for (const std::vector<double>& values : enumerateSweepPoints(options.sweeps))
        for (const ValidationProblem& problem : validate(applySweepValues(data, options.sweeps, values)))
            if (problem.severity == Severity::Error)
                return fmt::format("with {}: {}: {}", formatSweepValues(options.sweeps, values), problem.path,
                                   problem.cause);
    return std::nullopt;
}

} // namespace ledgehound
