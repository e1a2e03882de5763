#include <ledgehound/core/parallel.hpp>
#include <ledgehound/defs/tunables.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/lab/fair/fairness_fixes.hpp>
#include <ledgehound/lab/fair/threats.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace ledgehound {
namespace {

/// How a key changes to make an attack easier.
enum class EasierWay : std::uint8_t { Longer, Smaller };

struct FixableKey {
    std::string_view key;
    EasierWay way;
};

constexpr std::array fixableKeys{
    FixableKey{"windup", EasierWay::Longer},       FixableKey{"marker", EasierWay::Longer},
    FixableKey{"interval", EasierWay::Longer},     FixableKey{"recovery", EasierWay::Longer},
    FixableKey{"cooldown", EasierWay::Longer},     FixableKey{"active", EasierWay::Smaller},
    FixableKey{"active", EasierWay::Longer},       FixableKey{"hit_size", EasierWay::Smaller},
    FixableKey{"size", EasierWay::Smaller},        FixableKey{"radius", EasierWay::Smaller},
    FixableKey{"reach", EasierWay::Smaller},       FixableKey{"blast_radius", EasierWay::Smaller},
    FixableKey{"shot_radius", EasierWay::Smaller}, FixableKey{"wave_height", EasierWay::Smaller},
    FixableKey{"speed", EasierWay::Smaller}};

/// A time grows by up to a second, a tick at a time. Anything else shrinks by up to 90 %, in as many steps.
constexpr int mostFixSteps = 60;
constexpr double mostShrinking = 0.9;

struct FixCandidate {
    std::string path;
    EasierWay way{};
    FieldValue value;
    Range limits;

    /// Rounded so that it can be typed.
    double changed(double number, int steps) const {
        const double exact = way == EasierWay::Longer ? secondsIn(secondsToTicks(number) + steps)
                                                      : number * (1 - mostShrinking * steps / mostFixSteps);
        return limits.clamp(std::round(exact * 100) / 100);
    }

    FieldValue valueAfter(int steps) const {
        if (const auto* const size = std::get_if<Vec2>(&value))
            return Vec2{changed(size->x, steps), changed(size->y, steps)};
        if (const auto* const number = std::get_if<Number>(&value))
            return Number{changed(number->min, steps), changed(number->max, steps)};
        return changed(std::get<double>(value), steps);
    }
};

/// Nothing for a value that is no plain number or size.
std::optional<double> magnitudeOf(const FieldValue& value) {
    if (const auto* const size = std::get_if<Vec2>(&value)) return length(*size);
    if (const auto* const number = std::get_if<Number>(&value); number && number->formula.empty())
        return number->typical();
    const auto* const number = std::get_if<double>(&value);
    return number ? std::optional{*number} : std::nullopt;
}

std::string formatFixValue(const FieldValue& value) {
    if (const auto* const size = std::get_if<Vec2>(&value)) return fmt::format("[{:g},{:g}]", size->x, size->y);
    if (const auto* const number = std::get_if<Number>(&value); number && !number->isConstant())
        return fmt::format("[{:g},{:g}]", number->min, number->max);
    return fmt::format("{:g}", magnitudeOf(value).value_or(0));
}

/// The beginnings of the paths of its values, and of those of its shots.
std::vector<std::string> listPathPrefixes(const Data& data, const HarmSource& source) {
    const EnemyDef& owner = data.enemy(source.owner);
    std::vector<std::string> prefixes;
    const auto addShotOf = [&](const EmitDef& emit) {
        prefixes.push_back(fmt::format("{}.shot.{}.", owner.id, emit.shotId));
    };
    if (source.kind == HarmSource::Kind::Ability) {
        const AbilityDef& ability = owner.abilities[source.index];
        prefixes.push_back(fmt::format("{}.ability.{}.", owner.id, ability.id));
        for (const EmitTrack& track : ability.tracks.of<EmitTrack>()) addShotOf(track.emit);
    } else if (source.kind == HarmSource::Kind::Reaction) {
        prefixes.push_back(fmt::format("{}.reaction.{}.", owner.id, source.index + 1));
        std::ranges::for_each(owner.blocks.reactions[source.index].emits, addShotOf);
    } else {
        prefixes = {owner.id + ".motion.", owner.id + ".body."};
    }
    return prefixes;
}

std::vector<FixCandidate> listFixCandidates(Data data, std::span<const HarmSource> sources) {
    std::vector<std::string> prefixes;
    for (const HarmSource& source : sources)
        std::ranges::move(listPathPrefixes(data, source), std::back_inserter(prefixes));
    std::vector<FixCandidate> candidates;
    for (const auto& [path, field] : listTunables(data)) {
        const auto isPrefix = [&path = path](const std::string& prefix) { return path.starts_with(prefix); };
        const FieldValue value = getFieldValue(field);
        const std::optional<double> magnitude = magnitudeOf(value);
        if (!field.info.applies || !magnitude || std::ranges::none_of(prefixes, isPrefix)) continue;
        // 0 mostly stands for a default or for none.
        for (const auto& [key, way] : fixableKeys)
            if (key == field.key && (*magnitude > 0 || key == "windup" || key == "marker"))
                candidates.push_back({path, way, value, {field.info.min, field.info.max}});
    }
    return candidates;
}

struct FixSearch {
    const FairnessStage& stage;
    const std::optional<RoomDef>& room;
    const FairnessOptions& options;
    LabJob& job;

    bool isFairWith(const FixCandidate& candidate, int steps, int samplesAcross) const {
        Data data = stage.content.data();
        for (const Tunable& tunable : listTunables(data))
            if (tunable.path == candidate.path) setFieldValue(tunable.field, candidate.valueAfter(steps));
        if (std::ranges::count(validate(data), Severity::Error, &ValidationProblem::severity) > 0) return false;
        FairnessOptions trial = options;
        trial.samplesAcrossAttackRange = samplesAcross;
        const auto result = analyzeFairness(data, room, stage.enemy, trial, job);
        return result && !result->attacks.empty() && result->attacks.front().verdict == FairnessVerdict::Fair;
    }

    /// Bisects on a few places, and then goes on until the full set of places agrees.
    std::optional<FairnessFix> run(const FixCandidate& candidate) const {
        constexpr int fewPlaces = 3;
        // Too great a change can make it miss, so a smaller one is tried too.
        int high = isFairWith(candidate, mostFixSteps / 2, fewPlaces) ? mostFixSteps / 2 : mostFixSteps;
        if (high == mostFixSteps && !isFairWith(candidate, high, fewPlaces)) return std::nullopt;
        for (int low = high - mostFixSteps / 2; high - low > 1;) {
            const int middle = (low + high) / 2;
            (isFairWith(candidate, middle, fewPlaces) ? high : low) = middle;
        }
        for (int stride = 1; high <= mostFixSteps; high += stride, stride *= 2) {
            if (!isFairWith(candidate, high, options.samplesAcrossAttackRange)) continue;
            const FieldValue value = candidate.valueAfter(high);
            const double before = magnitudeOf(candidate.value).value_or(0);
            const double after = magnitudeOf(value).value_or(0);
            return FairnessFix{candidate.path, formatFixValue(candidate.value), formatFixValue(value),
                               std::abs(after - before) / std::max(before, after)};
        }
        return std::nullopt;
    }
};

} // namespace

std::vector<FairnessFix> findFairnessFixes(const FairnessStage& stage, const std::optional<RoomDef>& room,
                                           const HarmSource& source, std::span<const AttackOpening> openings,
                                           FairnessOptions options, LabJob& job) {
    std::vector sources{source};
    for (const AttackOpening& opening : openings)
        if (!opening.isOfBystander && std::ranges::count(opening.sources, source) > 0)
            sources.insert(sources.end(), opening.sources.begin(), opening.sources.end());
    options.onlyAttack = nameHarmSource(stage.content.data(), source, stage.enemy);
    options.suggestsFixes = options.evidenceReplays = false;
    // A fix needs an escape that is easy to find, and no proof that there is none.
    options.maxSearchTicks = 0;

    const std::vector<FixCandidate> candidates = listFixCandidates(stage.content.data(), sources);
    std::vector<std::optional<FairnessFix>> found(candidates.size());
    parallelFor(candidates.size(), [&](std::size_t index) {
        found[index] = FixSearch{stage, room, options, job}.run(candidates[index]);
    });
    std::vector<FairnessFix> fixes;
    for (const std::optional<FairnessFix>& fix : found)
        if (fix) fixes.push_back(*fix);
    std::ranges::stable_sort(fixes, {}, &FairnessFix::relativeChange);
    return fixes;
}

} // namespace ledgehound
