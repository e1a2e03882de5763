#include <ledgehound/core/parallel.hpp>
#include <ledgehound/lab/fair/attack_verdict.hpp>
#include <ledgehound/lab/fair/exhaustive_search.hpp>
#include <ledgehound/lab/fair/fairness.hpp>
#include <ledgehound/lab/fair/fairness_fixes.hpp>
#include <ledgehound/lab/fair/punish_window.hpp>
#include <ledgehound/lab/fair/threats.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

/// The enemy's own, which get an entry whether or not they were seen.
std::vector<HarmSource> listOwnHarmSources(const FairnessStage& stage) {
    const Moveset& moveset = stage.content.moveset(stage.enemy);
    std::vector<HarmSource> sources;
    for (std::size_t index = 0; index < moveset.abilities.size(); ++index)
        if (const HarmSource source{stage.enemy, HarmSource::Kind::Ability, index};
            moveset.abilities[index].category == AbilityCategory::Attack || mayHarmPlayer(stage.content, source))
            sources.push_back(source);
    for (std::size_t index = 0; index < moveset.blocks.reactions.size(); ++index)
        if (const HarmSource source{stage.enemy, HarmSource::Kind::Reaction, index};
            mayHarmPlayer(stage.content, source))
            sources.push_back(source);
    return sources;
}

void addSeenHarmSources(std::vector<HarmSource>& sources, const FairnessStage& stage,
                        std::span<const AttackOpening> openings) {
    const HarmSource ownTouch{stage.enemy, HarmSource::Kind::Touch};
    if (sources.empty() || mayHarmPlayer(stage.content, ownTouch)) sources.push_back(ownTouch);
    for (const AttackOpening& opening : openings)
        for (const HarmSource& source : opening.sources)
            if (!opening.isOfBystander && std::ranges::count(sources, source) == 0 &&
                (source.kind == HarmSource::Kind::Touch || mayHarmPlayer(stage.content, source)))
                sources.push_back(source);
}

std::vector<std::string> makeFairnessCoverageNotes(const FairnessStage& stage, const std::optional<RoomDef>& room,
                                                   const FairnessOptions& options) {
    std::vector<std::string> notes{
        stage.isPlainRoom
            ? "The enemy fights with its own brain on a wide flat floor. The player stands in front of it, "
              "behind it, in a corner, and above it on a one-way platform."
            : "The enemy fights with its own brain in this room, with the other enemies there. The player "
              "stands on the floors that it can reach, and at their ends.",
        fmt::format(
            "An escape begins {:g} s or more after the first cue, and each press is off by a normal error of {:g} s. "
            "The search knows what the cue announces.",
            options.humanReactionSeconds, options.timingErrorSeconds),
        fmt::format(
            "\"No escape\" means that every combination of the hero's buttons was tried, changed every {} ticks, "
            "with places within {:g} tiles taken as the same.",
            searchGrainTicks, searchGrainTiles),
        fmt::format(
            "The punish runs from the player's first hit until it is hit, for at most {} s, against an enemy that "
            "does not flinch.",
            secondsIn(maxPunishWindowTicks))};
    if (room && !room->crowds.empty()) notes.emplace_back("The room's crowds were left out.");
    return notes;
}

} // namespace

std::vector<FairnessSample> AttackFairnessResult::listMapSamples() const {
    const auto margin = [](const FairnessSample& sample) {
        return sample.hitsIdlePlayer ? sample.maxReactionSeconds.value_or(-1) : std::numeric_limits<double>::max();
    };
    std::vector<FairnessSample> cells;
    for (const FairnessSample& sample : samples) {
        if (sample.kind != PlaceKind::Grid) continue;
        const auto same = std::ranges::find_if(cells, [&](const FairnessSample& cell) {
            return Box::fromCentre(cell.offset, gridSpacing * 1.5).contains(sample.offset);
        });
        if (same == cells.end())
            cells.push_back(sample);
        else if (margin(sample) < margin(*same))
            *same = sample;
    }
    return cells;
}

std::optional<FairnessResult> analyzeFairness(const Data& data, const std::optional<RoomDef>& room, ArchetypeId kind,
                                              const FairnessOptions& options, LabJob& job) {
    const EnemyDef& def = data.enemy(kind);
    const FairnessStage stage = makeFairnessStage(data, room, def.id);
    const auto isLeftOut = [&](const HarmSource& source) {
        return !options.onlyAttack.empty() &&
               nameHarmSource(stage.content.data(), source, stage.enemy) != options.onlyAttack;
    };
    std::vector<HarmSource> sources = listOwnHarmSources(stage);
    std::erase_if(sources, isLeftOut);
    const std::vector<AttackOpening> openings = findAttackOpenings(stage, sources, options.seed, job);
    addSeenHarmSources(sources, stage, openings);
    std::erase_if(sources, isLeftOut);

    std::vector<OpeningAnalysis> analyses;
    analyses.reserve(openings.size());
    for (const AttackOpening& opening : openings) {
        const bool mayTrap = std::ranges::any_of(opening.starts, &AttackStart::isOverlapped);
        if (!mayTrap && std::ranges::find_first_of(opening.sources, sources) == opening.sources.end()) continue;
        const bool isRepeat = !analyses.empty() && analyses.back().opening().first == opening.first;
        job.addProgressSteps(
            analyses.emplace_back(stage, opening, isRepeat ? GridRows::FloorOnly : GridRows::All, options)
                .progressSteps());
    }
    parallelFor(analyses.size(), [&](std::size_t index) { analyses[index].run(job); });
    if (job.cancelled()) return std::nullopt;

    FairnessResult result{.enemy = def.id,
                          .enemySize = def.body.size,
                          .playerSize = data.player.size,
                          .humanReactionSeconds = options.humanReactionSeconds,
                          .coverageNotes = makeFairnessCoverageNotes(stage, room, options),
                          .timingErrorSeconds = options.timingErrorSeconds};
    for (const HarmSource& source : sources) {
        const std::size_t index = result.attacks.size();
        addAttackVerdict(result, stage, source, analyses, options);
        if (!options.suggestsFixes || index == result.attacks.size()) continue;
        AttackFairnessResult& attack = result.attacks[index];
        attack.hasSearchedFixes = attack.verdict > FairnessVerdict::Fair && !attack.samples.empty();
        if (attack.hasSearchedFixes) attack.fixes = findFairnessFixes(stage, room, source, openings, options, job);
    }
    return job.cancelled() ? std::nullopt : std::optional{std::move(result)};
}

} // namespace ledgehound
