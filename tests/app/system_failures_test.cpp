#include "app/program_process.hpp"
#include "support/temp_dir.hpp"

#include <ledgehound/app/crash_replay_guard.hpp>
#include <ledgehound/app/launch.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/save/save_file.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

#include <cstdlib>
#include <thread>

/// Tests the real program with full disks, read-only folders, closed pipes, signals and untrusted symbolic links.
namespace ledgehound::system_failures_test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Words = std::vector<std::string>;

void fillTheDisk() {
    const rlimit bytes{16, 16};
    ::setrlimit(RLIMIT_FSIZE, &bytes);
}

/// Root could otherwise write anywhere.
void enforcePermissions() {
#ifdef __linux__
    ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
#endif
}

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

struct SystemFailures : testing::Test {
    TempFolder tempFolder;
    const fs::path& here = tempFolder.path();
    const std::string room = "洞 穴.toml";
    const std::string out = "输 出";
    const Words endlessSim{"sim", room, "--god", "--input", "keys.txt", "--trace", "--ticks", "1000000000"};
    const Words duel{"duel", "--enemy", "walker", "--runs", "2", "--seconds", "5"};

    SystemFailures() {
        tempFolder.write(room, "grid = '''\n..........\n.P......h.\n##########\n'''\n[[checkpoint]]\nat = [4.5, 1]\n");
        tempFolder.write("keys.txt", "0 right\n9 teleport 2.5,1\n40 left jump\n70 right\n");
        tempFolder.write("fails.toml", "room = 'test_room'\nseconds = 0.1\n[[expect]]\nwho = 'player'\ndies = true\n");
        fs::create_directory(here / out);
    }

    /// Each command that writes, and a file of `out` that it replaces.
    std::vector<std::pair<Words, std::string>> writers() const {
        EXPECT_EQ(ProgramProcess(here, {"sim", room, "--ticks", "2", "--record", "short.replay"}).finish(), 0);
        const Words play{"play", room, "--frames", "1"};
        return {{{"sim", room, "--record", out + "/a"}, "a"},
                {{"nav", room, "--enemy", "hunter", "--svg", out + "/a"}, "a"},
                {{"test", "fails.toml", "--junit", out + "/a", "--replays", out}, "a"},
                {{"test", "fails.toml", "--replays", out}, "fails.replay"},
                {duel + Words{"--csv", out + "/a"}, "a"},
                {duel + Words{"--html", out + "/a"}, "a"},
                {{"new", out, "--schemas"}, "schemas/enemy.json"},
                {play + Words{"--record", out + "/a"}, "a"},
                {play + Words{"--screenshot", out + "/a"}, "a"},
                {{"replay", "short.replay", "--film", out}, "000001.png"}};
    }

    std::vector<fs::path> filesIn(const fs::path& folder) const {
        std::vector<fs::path> files;
        if (fs::exists(here / folder))
            for (const auto& entry : fs::recursive_directory_iterator{here / folder})
                if (entry.is_regular_file()) files.push_back(entry.path());
        return files;
    }

    void protect(bool readOnly) const {
        const auto change = readOnly ? fs::perm_options::remove : fs::perm_options::add;
        for (const fs::path& folder : {here / out, here / out / "schemas"})
            if (fs::exists(folder)) fs::permissions(folder, fs::perms::owner_write, change);
    }

    void expectEachWriterToSay(const std::string& why, const std::function<void()>& prepare, bool readOnly) const {
        for (const auto& [words, name] : writers()) {
            SCOPED_TRACE(fmt::format("{}", fmt::join(words, " ")));
            ASSERT_LT(ProgramProcess(here, words).finish(), 2);
            const std::string old = tempFolder.read(out + "/" + name);
            const std::vector<fs::path> files = filesIn(out);
            protect(readOnly);
            ProgramProcess child{here, words, prepare};
            EXPECT_EQ(child.finish(), 2);
            protect(false);
            EXPECT_THAT(child.err, testing::AllOf(HasSubstr(out), HasSubstr(":1:1: error: "), HasSubstr(why)));
            EXPECT_EQ(tempFolder.read(out + "/" + name), old);
            EXPECT_THAT(filesIn(out), testing::UnorderedElementsAreArray(files));
            for (const fs::path& file : files) fs::remove(file);
        }
    }

    /// Returns its ticks.
    Tick expectVerified(const fs::path& file) const {
        ProgramProcess verify{here, {"replay", file.string(), "--verify"}};
        EXPECT_EQ(verify.finish(), 0) << verify.out << verify.err;
        Diagnostics diagnostics;
        return loadReplay(here / file, diagnostics).value().runs.back().length();
    }

    Tick expectCrashReplay(const std::string& said) const {
        const fs::path file = filesIn("state/ledgehound/crashes").at(0);
        EXPECT_THAT(said, HasSubstr("a replay of the run is in " + file.string()));
        const Tick ticks = expectVerified(file);
        fs::remove(file);
        return ticks;
    }

    Words walkToCheckpoint() const { return {"play", room, "--god", "--input", "keys.txt", "--save", "save.toml"}; }
    std::function<bool()> saved() const {
        return [this] { return fs::exists(here / "save.toml"); };
    }
};

TEST_F(SystemFailures, AFullDiskLeavesEachOldFileWhole) { expectEachWriterToSay("File too large", fillTheDisk, false); }

TEST_F(SystemFailures, AReadOnlyFolderIsReported) {
    expectEachWriterToSay("Permission denied", enforcePermissions, true);
}

TEST_F(SystemFailures, ASaveAndARecordingThatCannotBeWrittenAreKeptElsewhere) {
    const Words words{"play", room, "--god", "--input", "keys.txt", "--record", out + "/a", "--save", out + "/b"};
    ProgramProcess play{here, words, enforcePermissions};
    play.readUntil([&] { return fs::exists(here / out / "b"); });
    protect(true);
    EXPECT_EQ(play.stop(SIGINT), 2);
    protect(false);
    const std::vector<fs::path> rescued = filesIn("state/ledgehound/rescued");
    EXPECT_EQ(rescued.size(), 2U);
    for (Diagnostics diagnostics; const fs::path& file : rescued) {
        EXPECT_THAT(play.err, HasSubstr("is kept as " + file.string()));
        EXPECT_TRUE(file.extension() == ".replay" ? expectVerified(file) > 9 : readSave(file, diagnostics).has_value());
    }
}

TEST_F(SystemFailures, ANewFolderThatWasCutShortCanBeStartedAgain) {
    tempFolder.write(out + "/schemas", "in the way");
    EXPECT_EQ(ProgramProcess(here, {"new", out}).finish(), 2);
    fs::remove(here / out / "schemas");
    EXPECT_EQ(ProgramProcess(here, {"new", out}).finish(), 0);
}

TEST_F(SystemFailures, EveryCommandReportsAResultThatNobodyReadsAndStillWritesItsFiles) {
    const auto closePipe = [] {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) == 0 && ::dup2(ends[1], STDOUT_FILENO) >= 0) ::close(ends[0]);
    };
    for (const Words& words : {Words{"sim", room, "--trace", "--record", out + "/run"},
                               {"replay", out + "/run", "--verify"},
                               {"test", "fails.toml", "--junit", out + "/junit"},
                               duel + Words{"--csv", out + "/csv"},
                               {"nav", room, "--enemy", "hunter"},
                               {"room", room},
                               {"check", room},
                               {"reference"},
                               {"--help"},
                               endlessSim}) {
        ProgramProcess child{here, words, closePipe};
        EXPECT_EQ(child.finish(), 1) << words[0];
        EXPECT_THAT(child.err, HasSubstr("cannot write the result: Broken pipe")) << words[0];
    }
    EXPECT_EQ(expectVerified(out + "/run"), 600);
    EXPECT_THAT(tempFolder.read(out + "/junit"), HasSubstr("<failure"));
    EXPECT_THAT(tempFolder.read(out + "/csv"), Not(IsEmpty()));
    EXPECT_THAT(filesIn("state"), IsEmpty());
}

TEST_F(SystemFailures, AnInterruptedSimLeavesItsReplaySoFar) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        ProgramProcess sim{here, endlessSim + Words{"--record", "run.replay"}};
        EXPECT_EQ(sim.readUntil([&] { return !sim.out.empty(); }).stop(signal), -signal);
        const Tick ticks = expectVerified("run.replay");
        EXPECT_THAT(sim.out, HasSubstr(fmt::format(R"("tick":{},)", ticks - 1)));
        EXPECT_THAT(sim.err, HasSubstr(fmt::format("the {} ticks so far are in run.replay", ticks)));
        EXPECT_THAT(sim.err, HasSubstr("interrupted"));
    }
}

TEST_F(SystemFailures, AnInterruptEndsASimThatIsBlocked) {
    // Nobody reads the pipe, so a write waits for ever, as a long bake would.
    const auto blockOutput = [] {
        std::array<int, 2> ends{};
        if (::pipe(ends.data()) == 0) ::dup2(ends[1], STDOUT_FILENO);
    };
    ProgramProcess sim{here, endlessSim + Words{"--record", "run.replay", "--set", "walker.health.hp=2"}, blockOutput};
    sim.readUntil([&] { return !sim.err.empty(); });
    std::this_thread::sleep_for(std::chrono::seconds{1});
    EXPECT_EQ(sim.stop(SIGINT), -SIGINT);
    EXPECT_GT(expectVerified("run.replay"), 0);
}

TEST_F(SystemFailures, AnInterruptedGameKeepsItsSaveAndItsRecording) {
    ProgramProcess play{here, walkToCheckpoint() + Words{"--record", "run.replay"}};
    play.readUntil(saved());
    fs::remove(here / "save.toml");
    EXPECT_EQ(play.stop(SIGINT), 0);
    EXPECT_THAT(play.err, HasSubstr("interrupted"));
    EXPECT_GT(expectVerified("run.replay"), 9);
    Diagnostics diagnostics;
    EXPECT_EQ(readSave(here / "save.toml", diagnostics).value().at.x, 4.5);
}

TEST_F(SystemFailures, AnInterruptedStudyLeavesItsOldReport) {
    ASSERT_EQ(ProgramProcess(here, duel + Words{"--html", "report.html"}).finish(), 0);
    const std::string old = tempFolder.read("report.html");
    ProgramProcess lab{here,
                       {"duel", "--enemy", "hunter", "--runs", "1000000", "--jobs", "1", "--html", "report.html"}};
    EXPECT_EQ(lab.readUntil([&] { return !lab.err.empty(); }).stop(SIGINT), -SIGINT);
    EXPECT_THAT(lab.err, HasSubstr("interrupted"));
    EXPECT_EQ(tempFolder.read("report.html"), old);
}

TEST_F(SystemFailures, ABaselineOfAnotherEnemyIsRefusedBeforeTheStudy) {
    ProgramProcess first{here, duel + Words{"--json"}};
    ASSERT_EQ(first.finish(), 0);
    tempFolder.write("walker.json", first.out);
    ProgramProcess lab{here, {"duel", "--enemy", "hunter", "--runs", "1000000", "--baseline", "walker.json"}};
    ASSERT_THAT(lab.readUntil([&] { return !lab.err.empty(); }).err, HasSubstr("this is about 'walker', not 'hunter'"));
    EXPECT_EQ(lab.finish(), 2);
}

TEST_F(SystemFailures, ACrashedSimLeavesAReplayBeyondTheLastTickThatItPrinted) {
    for (const int signal : {SIGSEGV, SIGABRT}) {
        ProgramProcess sim{here, endlessSim};
        sim.readUntil([&] { return !sim.out.empty(); });
        EXPECT_NE(signal == SIGSEGV ? sim.stop(signal) : sim.stopThroughLastThread(signal), 0);
        const std::size_t last = sim.out.rfind("\"tick\":", sim.out.rfind('\n'));
        EXPECT_GT(expectCrashReplay(sim.err), std::stoi(sim.out.substr(last + 7, 10)));
    }
}

TEST_F(SystemFailures, ACrashedGameLeavesAReplay) {
    ProgramProcess play{here, walkToCheckpoint()};
    EXPECT_NE(play.readUntil(saved()).stop(SIGSEGV), 0);
    EXPECT_GT(expectCrashReplay(play.err), 9);
}

TEST_F(SystemFailures, AnExceptionLeavesAReplayWithTheButtonsOfItsTick) {
    ::setenv("XDG_STATE_HOME", (here / "state").c_str(), 1);
    Diagnostics diagnostics;
    const PreparedLaunch launch = prepareLaunch({.room = here / room}, diagnostics).value();
    const auto crash = [&] {
        Recording run{ContentVersion{launch.content}, launch.setup};
        Simulation simulation = run.begin();
        CrashReplayGuard watch{run};
        for (Tick tick = 0; tick <= 5; ++tick) {
            watch.follow(tick);
            run.step(simulation, tick == 5 ? Buttons{Button::Jump} : Buttons{});
        }
        throw std::runtime_error{"in tick 5"};
    };
    EXPECT_THROW(crash(), std::runtime_error);
    const fs::path file = filesIn("state").at(0);
    EXPECT_EQ(expectVerified(file), 6);
    EXPECT_EQ(loadReplay(file, diagnostics).value().runs[0].heldAt(5), Buttons{Button::Jump});
}

TEST_F(SystemFailures, NoUntrustedLinkLeadsAFileOutOfItsFolder) {
    const fs::path precious = tempFolder.write("home/precious", "mine");
    const auto expectRefused = [&](const Words& words, const fs::path& link, const fs::path& target) {
        fs::create_directories((here / link).parent_path());
        fs::create_symlink(target, here / link);
        ProgramProcess child{here, words};
        EXPECT_EQ(child.finish(), 2) << link;
        EXPECT_THAT(child.err, HasSubstr("a link leads out of its folder")) << link;
        EXPECT_EQ(tempFolder.read("home/precious"), "mine") << link;
        EXPECT_EQ(filesIn("home").size(), 1U) << link;
        fs::remove(here / link);
    };
    ASSERT_EQ(ProgramProcess(here, {"sim", room, "--ticks", "2", "--record", "short.replay"}).finish(), 0);
    ASSERT_EQ(ProgramProcess(here, duel + Words{"--replays", "seen"}).finish(), 0);
    const fs::path folder = out;
    expectRefused({"test", "fails.toml", "--junit", out + "/a"}, folder / "failed-scenarios", here / "home");
    expectRefused({"test", "fails.toml", "--replays", out}, folder / "fails.replay", precious);
    expectRefused(duel + Words{"--html", out + "/a.html"}, folder / "a-replays", here / "home");
    expectRefused(duel + Words{"--replays", out}, folder / filesIn("seen").at(0).filename(), precious);
    expectRefused({"replay", "short.replay", "--film", out}, folder / "000001.png", precious);
    expectRefused({"new", out, "--schemas"}, folder / "schemas/enemy.json", precious);
}

} // namespace
} // namespace ledgehound::system_failures_test
