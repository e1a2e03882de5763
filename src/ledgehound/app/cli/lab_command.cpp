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

Findings makeEmptyFindings(const LabCommandOptions& options, const std::string& enemy) {
    Findings outline{.enemy = enemy};
    if (options.tools.has(LabTool::Fair)) outline.fairnessResult.emplace();
    if (options.tools.has(LabTool::Cheese) && !options.rooms.empty()) outline.cheeseResult.emplace();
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

/// The rooms of a command, each with the data, and the enemies that it is about.
struct LabSubject {
    std::vector<Content> rooms;
    DuelEnemies kinds;
    std::string name;
};

/// `used` is the data of those that take part.
void warnOfUnusedOptions(const LabCommandOptions& options, const std::string& enemy, const Data& used,
                         SourceMap origins, Diagnostics& diagnostics) {
    int number = 0;
    for (const ParameterSweep& sweep : options.balanceOptions.sweeps) {
        const SourceLocation source{"--sweep", ++number};
        if (!isValuePathInData(used, sweep.path))
            diagnostics.warn(source, fmt::format("sweeping {} has no effect on a duel with {}", sweep.path, enemy));
        if (!options.tools.has(LabTool::Fair)) origins.erase(sweep.path);
    }
    warnAboutUnusedOverrides(options.data.settings, collectUsedSourceLocations(used, origins), diagnostics);
    if (options.rooms.empty()) warnAboutUnusedImportOptions(options.data.importOptions, diagnostics);
}

/// `fair` also runs the room's other enemies.
EnemyIdSet listTakingPart(const LabCommandOptions& options, const LabSubject& subject) {
    EnemyIdSet ids{options.enemies.begin(), options.enemies.end()};
    if (options.enemies.empty() || options.tools.has(LabTool::Fair))
        for (const Content& content : subject.rooms) ids.merge(listSpawnedEnemyIds(content.room(), {}));
    return ids;
}

std::optional<LabSubject> loadLabSubject(const LabCommandOptions& options, Diagnostics& diagnostics) {
    if (options.rooms.empty() && options.enemies.empty()) {
        diagnostics.error({"<command line>"}, "a duel needs a room or --enemy");
        return std::nullopt;
    }
    SourceMap origins;
    warnAboutUnreadFiles(options.data, diagnostics);
    const auto data = loadData(options.data, origins, diagnostics);
    if (!data) return std::nullopt;
    LabSubject subject;
    for (const std::string& enemy : options.enemies)
        subject.kinds.push_back(resolveEnemyOption(*data, enemy, diagnostics));
    if (diagnostics.failed()) return std::nullopt;

    RoomOptions roomOptions{options.data};
    roomOptions.setKnownEnemies(*data);
    for (const fs::path& file : options.rooms)
        if (auto room = loadRoom(file, roomOptions, diagnostics))
            check(subject.rooms.emplace_back(*data, std::move(*room)), {}, diagnostics);
    if (diagnostics.failed()) return std::nullopt;
    if (options.rooms.empty()) subject.rooms.emplace_back(*data, makeDuelArena(*data, subject.kinds));
    if (subject.kinds.empty() && subject.rooms.size() == 1) subject.kinds = listHostileKinds(subject.rooms.front());
    if (subject.kinds.empty() && subject.rooms.size() == 1)
        diagnostics.error({options.rooms.front().string()}, "this room places no enemy; name one with --enemy");
    subject.name = subject.kinds.empty() ? "curve" : nameDuelEnemies(*data, subject.kinds);
    warnOfUnusedOptions(options, subject.name, filterToUsedData(*data, listTakingPart(options, subject)), origins,
                        diagnostics);
    return subject;
}

std::optional<std::string> findCurveOptionsError(const LabCommandOptions& options, const BalanceOptions& balance) {
    if (options.rooms.size() <= 1 || (balance.sweeps.empty() && balance.duel.shard.count == 1 &&
                                      balance.skills.size() == 1 && !options.output.baselineFile))
        return std::nullopt;
    return "a duel in several rooms takes one skill, and no --sweep, --shard or --baseline";
}

std::vector<std::string> listEnemiesLeftOut(const Content& content, const DuelEnemies& fought) {
    std::vector<std::string> ids;
    for (const ArchetypeId kind : listHostileKinds(content))
        if (std::ranges::count(fought, kind) == 0) ids.push_back(content.data().enemy(kind).id);
    if (!content.room().crowds.empty()) ids.emplace_back("crowds");
    return ids;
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

Findings runLabTools(const LabCommandOptions& options, const LabSubject& subject, const BalanceOptions& balance) {
    const Content& content = subject.rooms.front();
    const auto run = [&](std::string_view name, auto tool) {
        return runWithProgressLog(name, options.maxThreads, tool);
    };
    Findings findings{.enemy = subject.name, .fingerprint = computeContentFingerprint(content)};
    if (subject.rooms.size() > 1) {
        DuelOptions duel = balance.duel;
        duel.skill = balance.skills.front();
        findings.difficultyCurve =
            run("duel", [&](LabJob& job) { return measureDifficultyCurve(subject.rooms, subject.kinds, duel, job); });
        return findings;
    }
    const bool recordEvidence = balance.duel.evidenceReplays;
    if (!options.rooms.empty()) findings.room = content.room();
    if (options.tools.has(LabTool::Fair)) {
        FairnessOptions fairness = options.fairnessOptions;
        fairness.seed = options.seed;
        fairness.evidenceReplays = recordEvidence;
        findings.fairnessResult = run("fair", [&](LabJob& job) {
            return analyzeFairness(content.data(), findings.room, subject.kinds.front(), fairness, job);
        });
    }
    if (options.tools.has(LabTool::Cheese) && findings.room)
        findings.cheeseResult = run("cheese", [&](LabJob& job) {
            return findCheeseSpots(content, subject.kinds.front(), {options.seed, recordEvidence}, job);
        });
    if (options.tools.has(LabTool::Duel)) {
        findings.enemiesLeftOut = listEnemiesLeftOut(content, subject.kinds);
        // The JSON has no coverage note for duels, as shards must merge to the same bytes.
        if (!findings.enemiesLeftOut.empty() && options.output.printJson)
            logInfo(fmt::format("the duels leave out the room's {}", fmt::join(findings.enemiesLeftOut, ", ")));
        findings.balanceResult =
            run("duel", [&](LabJob& job) { return analyzeBalance(content, subject.kinds, balance, job); });
    }
    return findings;
}

} // namespace

int runLabCommand(const LabCommandOptions& options) {
    Diagnostics diagnostics;
    const auto subject = loadLabSubject(options, diagnostics);
    const auto baseline =
        subject ? loadBaseline(options.output, makeEmptyFindings(options, subject->name), diagnostics) : std::nullopt;
    const BalanceOptions balance = makeBalanceOptions(options);
    if (subject && options.tools.has(LabTool::Duel))
        for (const auto& fault : {findBalanceOptionsError(balance, subject->rooms.front().data(), subject->name),
                                  findCurveOptionsError(options, balance)})
            if (fault) diagnostics.error({"<command line>"}, *fault);
    OutputPathChecker paths{diagnostics, options.data};
    for (std::size_t index = 0; subject && index < options.rooms.size(); ++index)
        paths.addInput(options.rooms[index], subject->rooms[index].room());
    checkLabOutputPaths(options.output, paths);
    if (reportDiagnostics(diagnostics) != exitSuccess || !subject) return exitBadInput;
    return outputFindings(runLabTools(options, *subject, balance), baseline, options.output);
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
