#include <ledgehound/app/commands/lab.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/launch.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/levels/import.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/unread_files.hpp>
#include <ledgehound/io/unused_settings.hpp>
#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/results/compare.hpp>
#include <ledgehound/lab/results/results_file.hpp>
#include <ledgehound/lab/results/witness_files.hpp>
#include <ledgehound/sim/reachable_data.hpp>

#include <fmt/format.h>
#include <tbb/task_arena.h>

#include <future>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> replayFolderOf(const LabOutput& output) {
    if (output.replays || !output.html) return output.replays;
    return output.html->parent_path() / (output.html->stem().string() + "-replays");
}

void checkOutputs(const LabOutput& output, OutputPaths& paths) {
    paths.addInput(output.baseline);
    paths.checkFile("--csv", output.csv, OutputKind::Csv);
    paths.checkFile("--html", output.html, OutputKind::Html);
    paths.checkFolder("--replays", replayFolderOf(output), OutputKind::Replay);
}

/// Runs a tool, and tells how far it has come if that takes a while.
template <class Tool> auto watched(std::string_view name, int jobs, Tool tool) {
    LabJob job;
    auto result = std::async(std::launch::async, [&] {
        return tbb::task_arena{jobs > 0 ? jobs : tbb::task_arena::automatic}.execute([&] { return tool(job); });
    });
    while (result.wait_for(std::chrono::seconds{3}) == std::future_status::timeout)
        logInfo(fmt::format("{}: {:.0f} %", name, 100 * job.progress()));
    return result.get();
}

/// `coming` need have only the enemy, and which parts there will be.
std::optional<Findings> loadBaseline(const LabOutput& output, const Findings& coming, Diagnostics& diagnostics) {
    auto baseline = output.baseline ? loadResults(*output.baseline, diagnostics) : std::nullopt;
    if (const auto mismatch = baseline ? mismatchOf(*baseline, coming) : std::nullopt)
        diagnostics.error({output.baseline->string()}, *mismatch);
    return baseline;
}

Findings outlineOf(const LabOptions& options) {
    Findings outline{.enemy = options.enemy};
    if (options.tools.has(LabTool::Fair)) outline.fairness.emplace();
    if (options.tools.has(LabTool::Cheese) && options.room) outline.cheese.emplace();
    if (options.tools.has(LabTool::Duel)) outline.balance.emplace();
    return outline;
}

int deliver(Findings findings, const std::optional<Findings>& baseline, const LabOutput& output) {
    const InterruptsPutOff putOff;
    Diagnostics diagnostics;
    if (baseline) findings.drifts = driftsBetween(*baseline, findings);
    if (baseline && baseline->balance && findings.balance && !sharePoint(*baseline->balance, *findings.balance))
        diagnostics.warn({output.baseline->string()}, "its duels had other skills or sweeps, so none was compared");
    if (const auto folder = replayFolderOf(output);
        folder && (output.replays || mayWriteWithin(*folder, folder->parent_path(), diagnostics)))
        saveWitnesses(findings, *folder, diagnostics);

    // What took long to find is printed even if a file could not be written.
    printResult(output.json ? resultsJson(findings) + '\n' : textOf(findings));
    if (output.csv) writeOutput(*output.csv, OutputKind::Csv, csvOf(findings), diagnostics);
    if (output.html)
        writeOutput(*output.html, OutputKind::Html,
                    htmlOf(linkedFrom(fs::absolute(*output.html).parent_path(), findings)), diagnostics);
    if (reportAll(diagnostics) != exitSuccess) return exitBadInput;
    return output.strict && !findings.warnings().empty() ? exitFailure : exitSuccess;
}

/// Only the enemy that is studied takes part, with all that it summons.
void warnOfUnusedOptions(const LabOptions& options, const Data& used, Origins origins, Diagnostics& diagnostics) {
    int number = 0;
    for (const Sweep& sweep : options.balance.sweeps) {
        const Source source{"--sweep", ++number};
        if (!isPartOf(used, sweep.path))
            diagnostics.warn(source,
                             fmt::format("sweeping {} has no effect on a duel with {}", sweep.path, options.enemy));
        if (!options.tools.has(LabTool::Fair)) origins.erase(sweep.path);
    }
    warnOfUnusedSettings(options.data.settings, sourcesOf(used, origins), diagnostics);
    if (!options.room) warnOfUnusedLevelOptions(options.data.level, diagnostics);
}

std::optional<Content> loadContent(const LabOptions& options, Diagnostics& diagnostics) {
    Origins origins;
    warnOfUnreadFiles(options.data, diagnostics);
    auto data = loadData(options.data, origins, diagnostics);
    if (!data) return std::nullopt;
    const KindId kind = enemyOption(*data, options.enemy, diagnostics);
    if (!kind.valid()) return std::nullopt;
    warnOfUnusedOptions(options, reachableData(*data, {options.enemy}), origins, diagnostics);
    RoomOptions roomOptions{options.data};
    roomOptions.expectEnemiesOf(*data);
    auto room = options.room ? loadRoom(*options.room, roomOptions, diagnostics) : duellingGround(*data, kind);
    if (!room) return std::nullopt;
    Content content{std::move(*data), std::move(*room)};
    if (options.room) check(content, {}, diagnostics);
    return content;
}

BalanceOptions balanceOptionsOf(const LabOptions& options) {
    BalanceOptions balance = options.balance;
    balance.duel.seed = options.seed;
    balance.duel.witnesses = replayFolderOf(options.output).has_value();
    // Only `report` runs fair beside the duels, and it shows every skill.
    if (balance.skills.empty() && options.tools.has(LabTool::Fair))
        balance.skills = {Skill::Novice, Skill::Average, Skill::Expert};
    if (balance.skills.empty()) balance.skills = {Skill::Average};
    return balance;
}

} // namespace

int runLab(const LabOptions& options) {
    Diagnostics diagnostics;
    const auto content = loadContent(options, diagnostics);
    const auto baseline = loadBaseline(options.output, outlineOf(options), diagnostics);
    const BalanceOptions balance = balanceOptionsOf(options);
    if (const auto fault = content && options.tools.has(LabTool::Duel)
                               ? faultOf(balance, content->data(), options.enemy)
                               : std::nullopt)
        diagnostics.error({"<command line>"}, *fault);
    OutputPaths paths{diagnostics, options.data};
    if (content && options.room) paths.addInput(*options.room, content->room());
    checkOutputs(options.output, paths);
    if (reportAll(diagnostics) != exitSuccess || !content) return exitBadInput;

    const KindId kind = content->data().findEnemy(options.enemy);
    const bool witnesses = balance.duel.witnesses;
    Findings findings{.enemy = options.enemy, .fingerprint = fingerprintOf(*content)};
    if (options.room) findings.room = content->room();
    if (options.tools.has(LabTool::Fair)) {
        const FairOptions fair{options.fair.humanReaction, options.fair.places, options.seed, witnesses};
        findings.fairness =
            watched("fair", options.jobs, [&](LabJob& job) { return studyFairness(content->data(), kind, fair, job); });
    }
    if (options.tools.has(LabTool::Cheese) && options.room)
        findings.cheese = watched("cheese", options.jobs, [&](LabJob& job) {
            return studyCheese(*content, kind, {options.seed, witnesses}, job);
        });
    if (options.tools.has(LabTool::Duel))
        findings.balance =
            watched("duel", options.jobs, [&](LabJob& job) { return studyBalance(*content, kind, balance, job); });
    return deliver(std::move(findings), baseline, options.output);
}

int runMerge(const MergeOptions& options) {
    Diagnostics diagnostics;
    std::vector<ShardResult> shards;
    for (const fs::path& file : options.files)
        if (auto findings = loadResults(file, diagnostics)) shards.push_back({file.string(), std::move(*findings)});
    auto whole = diagnostics.failed() ? std::nullopt : mergeShards(shards, diagnostics);
    const auto baseline = whole ? loadBaseline(options.output, *whole, diagnostics) : std::nullopt;
    OutputPaths paths{diagnostics};
    for (const fs::path& file : options.files) paths.addInput(file);
    checkOutputs(options.output, paths);
    if (reportAll(diagnostics) != exitSuccess || !whole) return exitBadInput;
    return deliver(std::move(*whole), baseline, options.output);
}

} // namespace ledgehound
