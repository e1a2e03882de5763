#include <ledgehound/app/commands/test.hpp>
#include <ledgehound/app/interrupts.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/scenarios/junit.hpp>
#include <ledgehound/io/scenarios/scenario_file.hpp>
#include <ledgehound/io/scenarios/trial.hpp>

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

    void runPath(const fs::path& path) {
        if (!isFolder(path)) return runFile(path);
        const std::vector<fs::path> files = scenariosIn(path, diagnostics_);
        for (const fs::path& file : files) runFile(file);
        if (!files.empty()) return;
        const Diagnostic fault{Severity::Error, {path.string()}, "there is no scenario in this folder"};
        diagnostics_.add(fault);
        tell({Outcome::Error, path.string(), path, {fault}});
    }

    int finish() {
        const InterruptsPutOff putOff;
        if (options_.junit) writeAtomically(*options_.junit, junitOf(results_), diagnostics_);
        const int status = reportAll(diagnostics_);
        const auto count = [&](Outcome outcome) { return std::ranges::count(results_, outcome, &TestResult::kind); };
        printResult(
            fmt::format("{} passed, {} failed{}\n", count(Outcome::Passed), count(Outcome::Failed),
                        count(Outcome::Error) == 0 ? "" : fmt::format(", {} could not be run", count(Outcome::Error))));
        return status == exitSuccess && count(Outcome::Failed) > 0 ? exitFailure : status;
    }

private:
    void runFile(const fs::path& file) {
        if (!seen_.insert(file.lexically_normal()).second) return;
        const auto start = std::chrono::steady_clock::now();
        TestResult result{.name = file.stem().string(), .file = file};
        Diagnostics found;
        if (auto scenario = loadScenario(file, options_.data, found)) {
            result.name = scenario->def.name;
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
    std::set<std::string> replayNames_;
};

} // namespace

int runTest(const TestOptions& options) {
    Session session{options};
    for (const fs::path& path : options.paths) session.runPath(path);
    return session.finish();
}

} // namespace ledgehound
