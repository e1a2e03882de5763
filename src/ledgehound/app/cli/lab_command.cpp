#include <ledgehound/app/cli/lab_command.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/launch.hpp>
#include <ledgehound/core/parallel.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/import/import_level.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/lab/report/report.hpp>
#include <ledgehound/lab/results/compare.hpp>
#include <ledgehound/lab/results/evidence_files.hpp>
#include <ledgehound/lab/results/results_file.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <fmt/format.h>

#include <future>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> labReplayFolder(const LabOutputOptions& output) {
    if (output.replayFolder || !output.htmlFile) return output.replayFolder;
    return output.htmlFile->parent_path() / (output.htmlFile->stem().string() + "-replays");
}

void checkLabOutputPaths(const LabOutputOptions& output, OutputPathChecker& paths) {
    paths.addInput(output.baselineFile);
    paths.checkFile("--csv", output.csvFile, OutputFileKind::Csv);
    paths.checkFile("--html", output.htmlFile, OutputFileKind::Html);
    paths.checkFolder("--replays", labReplayFolder(output), OutputFileKind::Replay);
}

/// Runs a tool, and logs its progress if it takes a while.
template <class Tool> auto runWithProgressLog(std::string_view name, int maxThreads, Tool tool) {
    LabJob job;
    auto result = std::async(std::launch::async, [&] {
        decltype(tool(job)) answer;
        runWithThreadLimit(maxThreads > 0 ? static_cast<std::size_t>(maxThreads) : threadCount(),
                           [&] { answer = tool(job); });
        return answer;
    });
    while (result.wait_for(std::chrono::seconds{3}) == std::future_status::timeout)
        logInfo(fmt::format("{}: {:.0f} %", name, 100 * job.progress()));
    return result.get();
}

/// `coming` needs only the enemy, and which parts the results will have.
std::optional<Findings> loadBaseline(const LabOutputOptions& output, const Findings& coming, Diagnostics& diagnostics) {
    auto baseline = output.baselineFile ? loadLabResults(*output.baselineFile, diagnostics) : std::nullopt;
    if (const auto mismatch = baseline ? findBaselineMismatch(*baseline, coming) : std::nullopt)
        diagnostics.error({output.baselineFile->string()}, *mismatch);
    return baseline;
}

Findings makeEmptyFindings(const LabCommandOptions& options) {
    Findings outline{.enemy = options.enemy};
    if (options.tools.has(LabTool::Fair)) outline.fairnessResult.emplace();
    if (options.tools.has(LabTool::Cheese) && options.room) outline.cheeseResult.emplace();
    if (options.tools.has(LabTool::Duel)) outline.balanceResult.emplace();
    return outline;
}

int outputFindings(Findings findings, const std::optional<Findings>& baseline, const LabOutputOptions& output) {
    const DeferInterruptsScope deferInterrupts;
    Diagnostics diagnostics;
    if (baseline) findings.baselineChanges = compareWithBaseline(*baseline, findings);
    if (baseline && baseline->balanceResult && findings.balanceResult &&
        !haveCommonBalancePoint(*baseline->balanceResult, *findings.balanceResult))
        diagnostics.warn({output.baselineFile->string()}, "its duels had other skills or sweeps, so none was compared");
    if (const auto folder = labReplayFolder(output);
        folder && (output.replayFolder || checkStaysInFolder(*folder, folder->parent_path(), diagnostics)))
        saveEvidenceReplays(findings, *folder, diagnostics);

    // The results were slow to compute, so they are printed even if a file could not be written.
    printResult(output.printJson ? formatResultsJson(findings) + '\n' : formatTextReport(findings));
    if (output.csvFile) writeOutputFile(*output.csvFile, OutputFileKind::Csv, formatCsvReport(findings), diagnostics);
    if (output.htmlFile)
        writeOutputFile(
            *output.htmlFile, OutputFileKind::Html,
            formatHtmlReport(withRelativeReplayPaths(fs::absolute(*output.htmlFile).parent_path(), findings)),
            diagnostics);
    if (reportDiagnostics(diagnostics) != exitSuccess) return exitBadInput;
    return output.failOnWarnings && !findings.warnings().empty() ? exitFailure : exitSuccess;
}

/// Only the enemy that is studied takes part, with all that it summons.
void warnOfUnusedOptions(const LabCommandOptions& options, const Data& used, SourceMap origins,
                         Diagnostics& diagnostics) {
    int number = 0;
    for (const ParameterSweep& sweep : options.balanceOptions.sweeps) {
        const SourceLocation source{"--sweep", ++number};
        if (!isValuePathInData(used, sweep.path))
            diagnostics.warn(source,
                             fmt::format("sweeping {} has no effect on a duel with {}", sweep.path, options.enemy));
        if (!options.tools.has(LabTool::Fair)) origins.erase(sweep.path);
    }
    warnAboutUnusedOverrides(options.data.settings, collectUsedSourceLocations(used, origins), diagnostics);
    if (!options.room) warnAboutUnusedImportOptions(options.data.importOptions, diagnostics);
}

std::optional<Content> loadLabContent(const LabCommandOptions& options, Diagnostics& diagnostics) {
    SourceMap origins;
    warnAboutUnreadFiles(options.data, diagnostics);
    auto data = loadData(options.data, origins, diagnostics);
    if (!data) return std::nullopt;
    const ArchetypeId kind = resolveEnemyOption(*data, options.enemy, diagnostics);
    if (!kind.valid()) return std::nullopt;
    warnOfUnusedOptions(options, filterToUsedData(*data, {options.enemy}), origins, diagnostics);
    RoomOptions roomOptions{options.data};
    roomOptions.setKnownEnemies(*data);
    auto room = options.room ? loadRoom(*options.room, roomOptions, diagnostics) : makeDuelArena(*data, kind);
    if (!room) return std::nullopt;
    Content content{std::move(*data), std::move(*room)};
    if (options.room) check(content, {}, diagnostics);
    return content;
}

BalanceOptions makeBalanceOptions(const LabCommandOptions& options) {
    BalanceOptions balance = options.balanceOptions;
    balance.duel.seed = options.seed;
    balance.duel.evidenceReplays = labReplayFolder(options.output).has_value();
    // Only `report` runs fair beside the duels, and it shows every skill.
    if (balance.skills.empty() && options.tools.has(LabTool::Fair))
        balance.skills = {BotSkill::Novice, BotSkill::Average, BotSkill::Expert};
    if (balance.skills.empty()) balance.skills = {BotSkill::Average};
    return balance;
}

} // namespace

int runLabCommand(const LabCommandOptions& options) {
    Diagnostics diagnostics;
    const auto content = loadLabContent(options, diagnostics);
    const auto baseline = loadBaseline(options.output, makeEmptyFindings(options), diagnostics);
    const BalanceOptions balance = makeBalanceOptions(options);
    if (const auto fault = content && options.tools.has(LabTool::Duel)
                               ? findBalanceOptionsError(balance, content->data(), options.enemy)
                               : std::nullopt)
        diagnostics.error({"<command line>"}, *fault);
    OutputPathChecker paths{diagnostics, options.data};
    if (content && options.room) paths.addInput(*options.room, content->room());
    checkLabOutputPaths(options.output, paths);
    if (reportDiagnostics(diagnostics) != exitSuccess || !content) return exitBadInput;

    const ArchetypeId kind = content->data().findEnemy(options.enemy);
    const bool recordEvidence = balance.duel.evidenceReplays;
    Findings findings{.enemy = options.enemy, .fingerprint = computeContentFingerprint(*content)};
    if (options.room) findings.room = content->room();
    if (options.tools.has(LabTool::Fair)) {
        const FairnessOptions fairnessOptions{options.fairnessOptions.humanReactionSeconds,
                                              options.fairnessOptions.samplesAcrossAttackRange, options.seed,
                                              recordEvidence};
        findings.fairnessResult = runWithProgressLog("fair", options.maxThreads, [&](LabJob& job) {
            return analyzeFairness(content->data(), kind, fairnessOptions, job);
        });
    }
    if (options.tools.has(LabTool::Cheese) && options.room)
        findings.cheeseResult = runWithProgressLog("cheese", options.maxThreads, [&](LabJob& job) {
            return findCheeseSpots(*content, kind, {options.seed, recordEvidence}, job);
        });
    if (options.tools.has(LabTool::Duel))
        findings.balanceResult = runWithProgressLog(
            "duel", options.maxThreads, [&](LabJob& job) { return analyzeBalance(*content, kind, balance, job); });
    return outputFindings(std::move(findings), baseline, options.output);
}

int runMergeCommand(const MergeCommandOptions& options) {
    Diagnostics diagnostics;
    std::vector<ShardResult> shards;
    for (const fs::path& file : options.files)
        if (auto findings = loadLabResults(file, diagnostics)) shards.push_back({file.string(), std::move(*findings)});
    auto whole = diagnostics.failed() ? std::nullopt : mergeShards(shards, diagnostics);
    const auto baseline = whole ? loadBaseline(options.output, *whole, diagnostics) : std::nullopt;
    OutputPathChecker paths{diagnostics};
    for (const fs::path& file : options.files) paths.addInput(file);
    checkLabOutputPaths(options.output, paths);
    if (reportDiagnostics(diagnostics) != exitSuccess || !whole) return exitBadInput;
    return outputFindings(std::move(*whole), baseline, options.output);
}

} // namespace ledgehound
