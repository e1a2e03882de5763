#include <ledgehound/app/commands/test.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/output_paths.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/scenarios/junit.hpp>
#include <ledgehound/io/scenarios/scenario_file.hpp>
#include <ledgehound/io/scenarios/trial.hpp>
#include <ledgehound/io/unread_files.hpp>
#include <ledgehound/io/unused_settings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;
using Outcome = TestResult::Kind;

class Session {
public:
    explicit Session(const TestOptions& options) : options_(options) {}

    int run() {
        warnOfUnreadFiles(options_.data, diagnostics_);
        Diagnostics searchFaults;
        std::vector<fs::path> files;
        for (const fs::path& path : options_.paths) {
            const std::vector<fs::path> found = isFolder(path) ? scenariosIn(path, searchFaults) : std::vector{path};
            files.insert(files.end(), found.begin(), found.end());
            if (found.empty()) files.push_back(path);
        }
        if (!checkOutputs(files)) return reportAll(diagnostics_);
        diagnostics_.addAll(searchFaults);
        for (const fs::path& file : files) isFolder(file) ? refuseEmptyFolder(file) : runFile(file);
        if (!diagnostics_.failed()) warnOfUnusedSettings(options_.data.settings, usedSources_, diagnostics_);
        return finish();
    }

private:
    /// False, and reported, if an output may not be written.
    bool checkOutputs(std::span<const fs::path> scenarios) {
        OutputPaths paths{diagnostics_, options_.data};
        for (const fs::path& file : options_.junit ? scenarios : std::span<const fs::path>{}) {
            paths.addInput(file);
            paths.addInput(inputFileOf(file));
        }
        paths.checkFile("--junit", options_.junit, OutputKind::JunitReport);
        // The usual folder is needed only by a failure, so scenarios may be run from a read-only place.
        paths.checkFolder("--replays", options_.replays, OutputKind::Replay);
        return !diagnostics_.failed();
    }

    void refuseEmptyFolder(const fs::path& folder) {
        const Diagnostic fault{Severity::Error, {folder.string()}, "there is no scenario in this folder"};
        diagnostics_.add(fault);
        tell({Outcome::Error, folder.string(), folder, {fault}});
    }

    int finish() {
        const InterruptsPutOff putOff;
        if (options_.junit) writeOutput(*options_.junit, OutputKind::JunitReport, junitOf(results_), diagnostics_);
        const int status = reportAll(diagnostics_);
        const auto count = [&](Outcome outcome) { return std::ranges::count(results_, outcome, &TestResult::kind); };
        printResult(
            fmt::format("{} passed, {} failed{}\n", count(Outcome::Passed), count(Outcome::Failed),
                        count(Outcome::Error) == 0 ? "" : fmt::format(", {} could not be run", count(Outcome::Error))));
        return status == exitSuccess && count(Outcome::Failed) > 0 ? exitFailure : status;
    }

    void runFile(const fs::path& file) {
        if (!seen_.insert(file.lexically_normal()).second) return;
        const auto start = std::chrono::steady_clock::now();
        TestResult result{.name = file.stem().string(), .file = file};
        Diagnostics found;
        if (auto scenario = loadScenario(file, options_.data, found)) {
            result.name = scenario->def.name;
            usedSources_.merge(usedSourcesOf(*scenario));
            scenario->setup.seed = options_.seed.value_or(scenario->setup.seed);
            const Trial trial = runScenario(*scenario, found);
            if (!found.failed() && !trial.failures.empty()) {
                result.kind = Outcome::Failed;
                result.faults = trial.failures;
                result.replay = leaveReplay(file, trial.recording);
            }
        }
        for (const Diagnostic& diagnostic : found.all()) {
            diagnostics_.add(diagnostic);
            if (diagnostic.severity != Severity::Error) continue;
            result.kind = Outcome::Error;
            result.faults.push_back(diagnostic);
        }
        result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        tell(result);
        obeyInterrupt();
    }

    std::optional<fs::path> leaveReplay(const fs::path& scenario, const Recording& recording) {
        const InterruptsPutOff putOff;
        const fs::path chosen = options_.replays.value_or(options_.junit.value_or("").parent_path());
        const fs::path folder = options_.replays ? chosen : chosen / "failed-scenarios";
        // Scenarios of different folders may share a name.
        const std::string stem = scenario.stem().string();
        std::string name = stem;
        for (int number = 2; !replayNames_.insert(name).second; ++number) name = fmt::format("{}-{}", stem, number);
        const fs::path file = folder / (name + ".replay");
        if (!mayWriteWithin(file, chosen, diagnostics_)) return std::nullopt;
        return writeReplay(file, {{recording}}, diagnostics_) ? std::optional{file} : std::nullopt;
    }

    void tell(const TestResult& result) {
        constexpr auto labels = names("ok", "FAIL", "ERROR");
        printResult(fmt::format("{:<6}{}\n", labels[static_cast<std::size_t>(result.kind)], result.name));
        if (result.kind == Outcome::Failed)
            for (const Diagnostic& failure : result.faults) printResult(fmt::format("{}\n", failure.text()));
        if (result.replay) printResult(fmt::format("      replay: {}\n", result.replay->string()));
        results_.push_back(result);
    }

    const TestOptions& options_;
    /// Of all the files together, so that an error in the data is told once.
    Diagnostics diagnostics_;
    std::vector<TestResult> results_;
    std::set<fs::path> seen_;
    std::set<Source> usedSources_;
    std::set<std::string> replayNames_;
};

} // namespace

int runTest(const TestOptions& options) { return Session{options}.run(); }

} // namespace ledgehound
