#include <ledgehound/app/cli/test_command.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/output_path_checker.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/scenario/junit.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_file.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using TestOutcome = ScenarioTestResult::Kind;

class TestCommandRunner {
public:
    explicit TestCommandRunner(const TestCommandOptions& options) : options_(options) {}

    int run() {
        warnAboutUnreadFiles(options_.data, diagnostics_);
        Diagnostics searchErrors;
        std::vector<fs::path> files;
        for (const fs::path& path : options_.paths) {
            const std::vector<fs::path> found =
                isFolder(path) ? findScenarioFiles(path, searchErrors) : std::vector{path};
            files.insert(files.end(), found.begin(), found.end());
            if (found.empty()) files.push_back(path);
        }
        if (!checkOutputs(files)) return reportDiagnostics(diagnostics_);
        diagnostics_.addAll(searchErrors);
        for (const fs::path& file : files) isFolder(file) ? reportEmptyFolder(file) : runFile(file);
        if (!diagnostics_.failed()) warnAboutUnusedOverrides(options_.data.settings, usedSources_, diagnostics_);
        return finish();
    }

private:
    /// False, and reported, if an output may not be written.
    bool checkOutputs(std::span<const fs::path> scenarios) {
        OutputPathChecker paths{diagnostics_, options_.data};
        for (const fs::path& file : options_.junitFile ? scenarios : std::span<const fs::path>{}) {
            paths.addInput(file);
            paths.addInput(findScenarioInputFile(file));
        }
        paths.checkFile("--junit", options_.junitFile, OutputFileKind::JunitReport);
        // The default folder is needed only on a failure, so scenarios can be run from a read-only folder.
        paths.checkFolder("--replays", options_.replayFolder, OutputFileKind::Replay);
        return !diagnostics_.failed();
    }

    void reportEmptyFolder(const fs::path& folder) {
        const Diagnostic fault{Severity::Error, {folder.string()}, "there is no scenario in this folder"};
        diagnostics_.add(fault);
        reportResult({TestOutcome::Error, folder.string(), folder, {fault}});
    }

    int finish() {
        const DeferInterruptsScope deferInterrupts;
        if (options_.junitFile)
            writeOutputFile(*options_.junitFile, OutputFileKind::JunitReport, toJunitXml(results_), diagnostics_);
        const int status = reportDiagnostics(diagnostics_);
        const auto count = [&](TestOutcome outcome) {
            return std::ranges::count(results_, outcome, &ScenarioTestResult::kind);
        };
        printResult(fmt::format(
            "{} passed, {} failed{}\n", count(TestOutcome::Passed), count(TestOutcome::Failed),
            count(TestOutcome::Error) == 0 ? "" : fmt::format(", {} could not be run", count(TestOutcome::Error))));
        return status == exitSuccess && count(TestOutcome::Failed) > 0 ? exitFailure : status;
    }

    void runFile(const fs::path& file) {
        if (!seenFiles_.insert(file.lexically_normal()).second) return;
        const auto start = std::chrono::steady_clock::now();
        ScenarioTestResult result{.name = file.stem().string(), .file = file};
        Diagnostics found;
        if (auto scenario = loadScenario(file, options_.data, found)) {
            result.name = scenario->def.name;
            usedSources_.merge(collectScenarioSourceLocations(*scenario));
            scenario->setup.seed = options_.seed.value_or(scenario->setup.seed);
            const ScenarioRunResult scenarioRun = runScenario(*scenario, found);
            if (!found.failed() && !scenarioRun.failures.empty()) {
                result.kind = TestOutcome::Failed;
                result.problems = scenarioRun.failures;
                result.replayFile = saveReplay(file, scenarioRun.recording);
            }
        }
        for (const Diagnostic& diagnostic : found.all()) {
            diagnostics_.add(diagnostic);
            if (diagnostic.severity != Severity::Error) continue;
            result.kind = TestOutcome::Error;
            result.problems.push_back(diagnostic);
        }
        result.wallClockSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        reportResult(result);
        exitIfInterrupted();
    }

    std::optional<fs::path> saveReplay(const fs::path& scenario, const Recording& recording) {
        const DeferInterruptsScope deferInterrupts;
        const fs::path chosen = options_.replayFolder.value_or(options_.junitFile.value_or("").parent_path());
        const fs::path folder = options_.replayFolder ? chosen : chosen / "failed-scenarios";
        // Scenarios of different folders may share a name.
        const std::string stem = scenario.stem().string();
        std::string name = stem;
        for (int number = 2; !replayNames_.insert(name).second; ++number) name = fmt::format("{}-{}", stem, number);
        const fs::path file = folder / (name + ".replay");
        if (!checkStaysInFolder(file, chosen, diagnostics_)) return std::nullopt;
        return writeReplay(file, {{recording}}, diagnostics_) ? std::optional{file} : std::nullopt;
    }

    void reportResult(const ScenarioTestResult& result) {
        constexpr auto labels = names("ok", "FAIL", "ERROR");
        printResult(fmt::format("{:<6}{}\n", labels[static_cast<std::size_t>(result.kind)], result.name));
        if (result.kind == TestOutcome::Failed)
            for (const Diagnostic& failure : result.problems) printResult(fmt::format("{}\n", failure.text()));
        if (result.replayFile) printResult(fmt::format("      replay: {}\n", result.replayFile->string()));
        results_.push_back(result);
    }

    const TestCommandOptions& options_;
    /// Shared by all files, so that an error in the data is reported once.
    Diagnostics diagnostics_;
    std::vector<ScenarioTestResult> results_;
    std::set<fs::path> seenFiles_;
    std::set<SourceLocation> usedSources_;
    std::set<std::string> replayNames_;
};

} // namespace

int runTestCommand(const TestCommandOptions& options) { return TestCommandRunner{options}.run(); }

} // namespace ledgehound
