#include <ledgehound/app/arguments/command_line.hpp>
#include <ledgehound/app/arguments/lab_options.hpp>
#include <ledgehound/app/arguments/options.hpp>
#include <ledgehound/app/cli/commands.hpp>
#include <ledgehound/app/cli/new_command.hpp>
#include <ledgehound/app/cli/test_command.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/app/game/play_command.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/scenario/formats/key_reference.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace {

/// Timers add to the tick, and must not overflow.
constexpr Tick maxTicksOption = 1'000'000'000;

void addLaunchOptions(CLI::App& command, LaunchOptions& launch) {
    addRepeatableOption(command, "--spawn", "ID@X,Y", "Add an enemy; repeatable", makeAppendCallback(launch.spawns));
    command.add_flag("--no-placed", launch.skipPlacedEnemies, "Leave out the room's own enemies");
    addOption(command, "--player-at", "X,Y", "Start the player here", makeStoreCallback(launch.playerAt));
    command.add_flag("--god", launch.god, "The player takes no damage and no knockback");
    addOption(command, "--input", "FILE", "Script the player, with lines such as '30 right jump'",
              makeStoreCallback(launch.inputScriptFile));
    addOption(command, "--difficulty", "LEVEL", "normal or hard; hard changes the odds of loot",
              [&launch](const std::string& text) {
                  launch.difficulty = parseEnum<Difficulty>(text);
                  if (!launch.difficulty)
                      throw CLI::ValidationError{fmt::format("--difficulty must be normal or hard, not '{}'", text)};
              });
    addDataOptions(command, launch.data, launch.seed);
}

template <class Options> void addWindowOptions(CLI::App& command, Options& options) {
    command.add_flag("--overlay", options.showOverlay, "Open with the overlay showing");
    addIntegerOption(command, "--frames", options.exitAfterFrames, 1, maxTicksOption, "Exit after this many frames");
    addOption(command, "--screenshot", "FILE.png", "Save the last frame", makeStoreCallback(options.screenshotFile));
}

template <class Path> CLI::Option* addRoomArgument(CLI::App& command, Path& room) {
    return allowBundledPath(addOption(command, "ROOM", "", roomArgumentHelp, makeStoreCallback(room)));
}

/// The program's commands and their options. Parsing runs the chosen one.
class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "ledgehound " + std::string{programVersion()});
        app_.require_subcommand(1);
        app_.footer("Exit status: 0 for success, 1 for a failed scenario, --verify or --strict, 2 for bad input.\n"
                    "'ledgehound COMMAND --help' lists a command's options.");
        addPlayCommand();
        addSimCommand();
        addReplayCommand();
        addTestCommand();
        addCheckCommand();
        addRoomCommand();
        addNavCommand();
        addLabCommands();
        addNewCommand();
        app_.add_subcommand("reference", "Print every key of every data file, as Markdown")->callback([] {
            printResult(generateKeyReference());
        });
    }

    int run(std::vector<std::string> arguments) {
        try {
            insertDefaultCommand(arguments);
            // CLI11 takes its arguments from the back.
            std::ranges::reverse(arguments);
            app_.parse(arguments);
            return status_;
        } catch (const CLI::Success& request) {
            return app_.exit(request);
        } catch (const CLI::ParseError& error) {
            Diagnostics diagnostics;
            diagnostics.error({"<command line>"}, error.what());
            return reportDiagnostics(diagnostics);
        }
    }

private:
    /// Inserts `play` or `replay` if the arguments begin with an option or a file.
    void insertDefaultCommand(std::vector<std::string>& arguments) const {
        const std::string first = arguments.empty() ? "" : arguments.front();
        if (first == "--help" || first == "-h" || first == "--version") return;
        std::vector<std::string_view> commands;
        for (const CLI::App* const command : app_.get_subcommands({})) commands.emplace_back(command->get_name());
        if (std::ranges::count(commands, first) > 0) return;
        if (!first.empty() && !first.starts_with('-') && first.find_first_of("./\\") == std::string::npos) {
            Diagnostics noRoom;
            const std::string hint = findDataRoom(first, {}, noRoom) ? fmt::format("; did you mean 'play {}'?", first)
                                                                     : didYouMean(first, commands);
            throw CLI::ValidationError{fmt::format("unknown command '{}'{}", first, hint)};
        }
        arguments.insert(arguments.begin(), lowercaseExtension(first) == ".replay" ? "replay" : "play");
    }

    template <class Options>
    CLI::App& addCommand(const std::string& name, const std::string& help, int (*action)(const Options&),
                         const Options& options) {
        return *app_.add_subcommand(name, help)->footer("")->callback([this, action, &options] {
            status_ = action(options);
        });
    }

    void addPlayCommand() {
        CLI::App& command = addCommand("play", "Play a room; the test room by default. Also what no command does",
                                       runPlayCommand, play_);
        addRoomArgument(command, play_.room);
        command.add_flag("--continue", play_.save.continueSavedGame, "Continue the saved playthrough");
        addOption(command, "--save", "FILE", "Save the playthrough in this file, and continue it if the file exists",
                  makeStoreCallback(play_.save.file));
        addWindowOptions(command, play_);
        addOption(command, "--record", "FILE", "Save a replay on quitting", makeStoreCallback(play_.replayOutputFile));
        addLaunchOptions(command, play_.launch);
    }

    void addSimCommand() {
        CLI::App& command =
            addCommand("sim", "Run a room with no window, and print its events as lines of JSON", runSimCommand, sim_);
        addRoomArgument(command, sim_.launch.room)->required();
        addIntegerOption(command, "--ticks", sim_.ticks, 0, maxTicksOption, "How long to run, at 60 a second (600)");
        addOption(command, "--until", "EVENT", "Stop after the tick of the first such event",
                  makeStoreCallback(sim_.stopAtEvent));
        command.add_flag("--trace", sim_.trace, "Also print each living actor's position, each tick");
        command.add_flag("--quiet", sim_.quiet, "Print only the end");
        addOption(command, "--record", "FILE", "Also save a replay", makeStoreCallback(sim_.replayOutputFile));
        addLaunchOptions(command, sim_.launch);
    }

    void addReplayCommand() {
        CLI::App& command = *app_.add_subcommand("replay", "Show a recording, or check that it still runs the same");
        command.footer("")->callback(
            [this] { status_ = verify_ ? verifyReplay(replay_.file) : runReplayCommand(replay_); });
        allowBundledPath(addOption(command, "FILE", "", "What --record saved", makeStoreCallback(replay_.file)))
            ->required();
        addWindowOptions(command, replay_);
        addOption(command, "--film", "DIR", "Save every tick here as a numbered PNG, and exit",
                  makeStoreCallback(replay_.frameOutputFolder));
        CLI::Option* const data = allowBundledPath(addRepeatableOption(
            command, "--data", "DIR", "Run it on this data instead of its own, and save edits there",
            makeAppendCallback(replay_.data.folders)));
        addOption(command, "--hero", "NAME", "The hero of that data", makeStoreCallback(replay_.data.hero))
            ->needs(data);
        command.add_flag("--verify", verify_, "Run it with no window, and name the first tick that differs")
            ->excludes("--overlay", "--frames", "--screenshot", "--film", "--data");
    }

    void addTestCommand() {
        CLI::App& command =
            addCommand("test", "Run scenarios, and leave a replay of each that fails", runTestCommand, test_);
        allowBundledPath(addRepeatableOption(command, "PATH", "", "Scenario files, or folders of them",
                                             makeAppendCallback(test_.paths)))
            ->expected(1, -1)
            ->allow_extra_args()
            ->required();
        addOption(command, "--junit", "FILE", "Also write a JUnit XML report", makeStoreCallback(test_.junitFile));
        addOption(command, "--replays", "DIR", "Where the replays of failures go (failed-scenarios)",
                  makeStoreCallback(test_.replayFolder));
        addDataOptions(command, test_.data, test_.seed);
        command.get_option("--seed")->description("In place of each scenario's own");
    }

    void addCheckCommand() {
        CLI::App& command =
            addCommand("check", "Report every error and warning in the data and in rooms", runCheckCommand, check_);
        allowBundledPath(addRepeatableOption(command, "PATH", "", "Rooms or folders; by default the data's rooms",
                                             makeAppendCallback(check_.paths)))
            ->expected(0, -1)
            ->allow_extra_args();
        addDataOptionsWithIgnoredSeed(command, check_.data);
    }

    void addRoomCommand() {
        CLI::App& command = addCommand("room", "Show how a room was read", runRoomCommand, room_);
        addRoomArgument(command, room_.room)->required();
        command.add_flag("--grid", room_.printGrid, "Print the terrain at each cell's centre, without actors");
        addDataOptionsWithIgnoredSeed(command, room_.data);
    }

    void addNavCommand() {
        CLI::App& command =
            addCommand("nav", "Print an enemy's or a hero's navmesh, or a route on it, as JSON", runNavCommand, nav_);
        addRoomArgument(command, nav_.room)->required();
        addOption(command, "--enemy", "ID",
                  "Whose navmesh. With --hero instead, or with 'player', where the player can get to",
                  makeStoreCallback(nav_.enemy));
        CLI::Option* const from =
            addOption(command, "--from", "X,Y", "Where a route starts", makeStoreCallback(nav_.from));
        from->needs(addOption(command, "--to", "X,Y", "Where it ends", makeStoreCallback(nav_.to))->needs(from));
        command.add_flag("--verify", nav_.verify, "Fly every link, and fail if any misses")->excludes(from);
        addOption(command, "--svg", "F", "Also draw it, in this file", makeStoreCallback(nav_.svgFile));
        addIntegerOption(command, "--margin", nav_.safetyMargin, 0, 50,
                         "Links also land with a body this many percent wider, and with Euler steps (3)");
        addDataOptionsWithIgnoredSeed(command, nav_.data);
    }

    void addLabCommands() {
        const auto add = [&](const char* name, const char* help, LabCommandOptions& options) {
            addLabOptions(addCommand(name, help, runLabCommand, options), options);
        };
        add("fair", "Find how late each attack can be dodged, and how long it can be punished", fair_);
        add("cheese", "Find where the player is safe from an enemy, and where either gets stuck", cheese_);
        add("duel", "Fight a bot against an enemy, many times", duel_);
        add("report", "Run fair, cheese and duel together", report_);
        addMergeOptions(addCommand("merge", "Join the shards of a duel", runMergeCommand, merge_), merge_);
    }

    void addNewCommand() {
        CLI::App& command = addCommand("new", "Start a data folder of your own", runNewCommand, new_);
        addOption(command, "DIR", "", "Where; it is made if it is missing", makeStoreCallback(new_.folder))->required();
        command.add_flag("--schemas", new_.schemasOnly, "Only write the editors' schemas again, as after an upgrade");
    }

    CLI::App app_{"A side-view action game, and a workbench for its enemies.", "ledgehound"};
    PlayCommandOptions play_;
    SimCommandOptions sim_;
    ReplayCommandOptions replay_;
    bool verify_ = false;
    TestCommandOptions test_;
    CheckCommandOptions check_;
    RoomCommandOptions room_;
    NavCommandOptions nav_;
    LabCommandOptions fair_{{LabTool::Fair}};
    LabCommandOptions cheese_{{LabTool::Cheese}};
    LabCommandOptions duel_{{LabTool::Duel}};
    LabCommandOptions report_{{LabTool::Fair, LabTool::Cheese, LabTool::Duel}};
    MergeCommandOptions merge_;
    NewCommandOptions new_;
    int status_ = exitSuccess;
};

} // namespace

int runCommandLine(std::vector<std::string> arguments) { return CommandLine{}.run(std::move(arguments)); }

} // namespace ledgehound
