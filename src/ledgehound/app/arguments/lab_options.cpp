#include <ledgehound/app/arguments/lab_options.hpp>
#include <ledgehound/io/fs/string_utils.hpp>

namespace ledgehound {
namespace {

template <class Value>
void addDecimalOption(CLI::App& command, const std::string& name, Value& target, Range allowed,
                      const std::string& help) {
    addOption(command, name, "X", help, [=, &target](const std::string& text) {
        const auto number = parseNumber(text);
        if (!number || allowed.clamp(*number) != *number)
            throw CLI::ValidationError{
                fmt::format("{} must be a number from {} to {}, not '{}'", name, allowed.min, allowed.max, text)};
        target = *number;
    });
}

/// Nothing unless every part is a number.
std::vector<double> parseNumberList(std::string_view text, char between) {
    std::vector<double> numbers;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(between, start), text.size());
        const auto number = parseNumber(text.substr(start, end - start));
        if (!number) return {};
        numbers.push_back(*number);
        start = end + 1;
    }
    return numbers;
}

ParameterSweep parseSweepOption(std::string_view text) {
    const std::size_t sign = text.rfind('=');
    const auto numbers =
        sign == std::string_view::npos ? std::vector<double>{} : parseNumberList(text.substr(sign + 1), ':');
    if (numbers.size() != 3)
        throw CLI::ValidationError{
            fmt::format("--sweep must be KEY=FROM:TO:STEP, such as hunter.health.hp=4:12:2, not '{}'", text)};
    return {std::string{trimBlanks(text.substr(0, sign))}, numbers[0], numbers[1], numbers[2]};
}

DuelShard parseShardOption(std::string_view text) {
    const std::vector<double> parts = parseNumberList(text, '/');
    const bool whole = std::ranges::all_of(parts, [](double part) { return part == std::floor(part); });
    if (parts.size() != 2 || !whole || parts[0] < 1 || parts[0] > parts[1] || parts[1] > 1e6)
        throw CLI::ValidationError{fmt::format("--shard must be K/N, with K from 1 to N, not '{}'", text)};
    return {static_cast<int>(parts[0]), static_cast<int>(parts[1])};
}

void parseSkillOption(std::vector<BotSkill>& skills, const std::string& text) {
    const auto named = parseEnum<BotSkill>(text);
    if (!named && text != "all")
        throw CLI::ValidationError{fmt::format("--skill must be novice, average, expert or all, not '{}'", text)};
    for (const BotSkill skill : {BotSkill::Novice, BotSkill::Average, BotSkill::Expert})
        if (named.value_or(skill) == skill && std::ranges::count(skills, skill) == 0) skills.push_back(skill);
}

void addDuelOptions(CLI::App& command, BalanceOptions& balance) {
    addIntegerOption(command, "--runs", balance.duel.runs, 1, 100'000'000,
                     "How many fights, for each skill and value (200)");
    addRepeatableOption(command, "--skill", "SKILL", "novice, average, expert or all; repeatable",
                        [&balance](const std::string& text) { parseSkillOption(balance.skills, text); });
    addDecimalOption(command, "--seconds", balance.duel.seconds, {1, 3600},
                     "A fight that lasts this long is a draw (120)");
    addRepeatableOption(command, "--sweep", "KEY=FROM:TO:STEP", "Try each of these values; at most twice",
                        [&balance](const std::string& text) { balance.sweeps.push_back(parseSweepOption(text)); });
    addDecimalOption(command, "--target-win-rate", balance.targetWinRate, {0, 1},
                     "Search the one --sweep for the value that gives this win rate");
    addOption(command, "--shard", "K/N", "Run only this part of the fights; 'merge' joins the parts' JSON",
              [&balance](const std::string& text) { balance.duel.shard = parseShardOption(text); })
        ->excludes("--target-win-rate");
}

void addOutputOptions(CLI::App& command, LabOutputOptions& output) {
    command.add_flag("--json", output.printJson, "Print JSON rather than words");
    addOption(command, "--html", "F", "Also write a report, with any replays in a folder beside it",
              makeStoreCallback(output.htmlFile));
    addOption(command, "--csv", "F", "Also write a table", makeStoreCallback(output.csvFile));
    addOption(command, "--baseline", "F", "Compare with what --json printed earlier",
              makeStoreCallback(output.baselineFile));
    command.add_flag("--strict", output.failOnWarnings, "Exit with status 1 if there is a warning");
}

} // namespace

void addLabOptions(CLI::App& command, LabCommandOptions& lab) {
    if (lab.tools == EnumSet{LabTool::Duel}) {
        addRepeatableOption(command, "ROOM", "", "A room, or several for a difficulty curve",
                            makeAppendCallback(lab.rooms))
            ->expected(0, -1)
            ->allow_extra_args();
        addRepeatableOption(command, "--enemy", "ID", "Whom to fight; repeatable. By default everybody in the room",
                            makeAppendCallback(lab.enemies));
    } else {
        allowBundledPath(addOption(command, "ROOM", "", roomArgumentHelp, makeAppendCallback(lab.rooms)))
            ->required(lab.tools == EnumSet{LabTool::Cheese});
        addOption(command, "--enemy", "ID", "Whom to study", makeAppendCallback(lab.enemies))->required();
    }
    if (lab.tools.has(LabTool::Fair)) {
        addDecimalOption(command, "--reaction", lab.fairnessOptions.humanReactionSeconds, {0, 10},
                         "How long a person takes to answer a cue (0.25 s)");
        addDecimalOption(command, "--timing-error", lab.fairnessOptions.timingErrorSeconds, {0, 0.5},
                         "The standard deviation of the time of each press (0.05 s)");
        command.add_flag("--fix", lab.fairnessOptions.suggestsFixes,
                         "Find the smallest changes that make each attack fair");
        addIntegerOption(command, "--places", lab.fairnessOptions.samplesAcrossAttackRange, 3, 61,
                         "How many places are tried across each circle (13)");
    }
    if (lab.tools.has(LabTool::Duel)) addDuelOptions(command, lab.balanceOptions);
    addOutputOptions(command, lab.output);
    addOption(command, "--replays", "DIR", "Save a replay that shows each answer here",
              makeStoreCallback(lab.output.replayFolder));
    addIntegerOption(command, "--jobs", lab.maxThreads, 1, 1024,
                     "Use at most this many cores; the results are the same");
    addDataOptions(command, lab.data, lab.seed);
}

void addMergeOptions(CLI::App& command, MergeCommandOptions& merge) {
    addRepeatableOption(command, "FILE", "", "What 'duel --shard K/N --json' printed, for each K",
                        makeAppendCallback(merge.files))
        ->expected(1, -1)
        ->allow_extra_args()
        ->required();
    addOutputOptions(command, merge.output);
}

} // namespace ledgehound
