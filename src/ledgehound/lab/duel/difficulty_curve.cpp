#include <ledgehound/lab/duel/difficulty_curve.hpp>
#include <ledgehound/lab/duel/duel_runner.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {

std::optional<DifficultyCurve> measureDifficultyCurve(std::span<const Content> rooms, const DuelEnemies& kinds,
                                                      const DuelOptions& options, LabJob& job) {
    DifficultyCurve curve{options};
    job.addProgressSteps(rooms.size() * countRunsInShard(options));
    for (const Content& content : rooms) {
        DuelEnemies fought = listHostileKinds(content);
        const std::size_t leftOut = std::erase_if(
            fought, [&](ArchetypeId kind) { return !kinds.empty() && std::ranges::count(kinds, kind) == 0; });
        CurveRoom& room = curve.rooms.emplace_back(CurveRoom{content.room().name});
        for (const ArchetypeId kind : fought) room.enemies.push_back(content.data().enemy(kind).id);
        if (leftOut > 0)
            curve.warnings.push_back(
                {LabWarningKind::NotTried, room.name,
                 fmt::format("In {}, {} left out{}.", room.name,
                             leftOut == 1 ? "one kind of enemy was" : fmt::format("{} kinds of enemy were", leftOut),
                             fought.empty() ? ", and nobody was fought" : "")});
        if (fought.empty()) {
            room.stats.runs = room.stats.wins = options.runs;
            job.advance(countRunsInShard(options));
            continue;
        }
        auto duels = runDuelsWithPresetProgressTotal(content, fought, options, job);
        if (!duels) return std::nullopt;
        room.stats = std::move(duels->stats);
        for (EvidenceReplay& replay : duels->evidenceReplays) {
            replay.name = fmt::format("room-{}-{}", curve.rooms.size(), replay.name);
            curve.evidenceReplays.push_back(std::move(replay));
        }
        if (2 * room.stats.draws() > room.stats.runs)
            curve.warnings.push_back({LabWarningKind::NotTried, room.name,
                                      fmt::format("{} of {} fights in {} ran out of time, so its figures say little.",
                                                  room.stats.draws(), room.stats.runs, room.name)});
    }
    return curve;
}

} // namespace ledgehound
