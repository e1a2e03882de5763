#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/replay/read_helpers.hpp>
#include <ledgehound/io/replay/target_lines.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound::replay {
namespace {

/// Reads the numbers of one line in order.
class TargetLineReader {
public:
    explicit TargetLineReader(std::string_view line) : rest_(trimBlanks(line)) {}

    bool isWholeLineValid() const { return isValid_ && rest_.empty(); }

    template <class Whole> Whole readWhole(Whole least, Whole most, int base = 10) {
        Whole number = 0;
        isValid_ &= parseInteger(takeWord(), number, base) && number >= least && number <= most;
        return number;
    }

    double readNumber(double least, double most) {
        const std::optional<double> number = parseNumber(takeWord());
        isValid_ &= number && *number >= least && *number <= most;
        return number.value_or(0);
    }

    Vec2 readPair(double least) { return {readNumber(least, maxHostMagnitude), readNumber(least, maxHostMagnitude)}; }

private:
    std::string_view takeWord() {
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t"));
        rest_ = trimBlanks(rest_.substr(word.size()));
        return word;
    }

    std::string_view rest_;
    bool isValid_ = true;
};

std::optional<RecordedCommand> parseTargetLine(std::string_view line, Tick earliest) {
    constexpr std::uint32_t allFlags = (1U << enumNames<TargetFlag>.size()) - 1;
    TargetLineReader reader{line};
    const Tick tick = reader.readWhole(earliest, std::numeric_limits<Tick>::max());
    const SetTarget command{{reader.readWhole(1, int{maxHostTargets}) - 1},
                            {.feet = reader.readPair(-maxHostMagnitude),
                             .size = reader.readPair(0),
                             .velocity = reader.readPair(-maxHostMagnitude),
                             .facing = reader.readWhole(-1, 1) < 0 ? Facing::Left : Facing::Right,
                             .team = {reader.readWhole<std::uint64_t>(0, UINT64_MAX, 16)},
                             .hpRatio = reader.readNumber(0, 1),
                             .flags = EnumSet<TargetFlag>::fromBits(reader.readWhole(0U, allFlags))}};
    return reader.isWholeLineValid() ? std::optional{RecordedCommand{tick, command}} : std::nullopt;
}

} // namespace

std::string formatTargetLines(const Recording& run) {
    std::string lines;
    for (const auto& [tick, commandOrEdit] : run.commands) {
        const auto* const command = std::get_if<SetTarget>(std::get_if<Command>(&commandOrEdit));
        if (!command) continue;
        const auto& [feet, size, velocity, facing, team, hpRatio, flags] = command->state;
        fmt::format_to(std::back_inserter(lines), "{} {} {} {} {} {} {} {} {} {:x} {} {}\n", tick,
                       command->target.value + 1, feet.x, feet.y, size.x, size.y, velocity.x, velocity.y, sign(facing),
                       team.hash, hpRatio, flags.bits());
    }
    return lines.empty() ? lines : "targets = '''\n" + lines + "'''\n";
}

void readTargetLines(const TomlNode::Text& lines, Recording& run, Diagnostics& diagnostics) {
    SourceLocation source = lines.start;
    Tick earliest = 0;
    for (const std::string_view line : splitLines(lines.text)) {
        if (auto command = parseTargetLine(line, earliest))
            earliest = run.commands.emplace_back(std::move(*command)).tick;
        else if (!trimBlanks(line).empty())
            return diagnostics.error(source, "expected a tick that is not before the last, a target, x, y, width, "
                                             "height, two speeds, facing, team, hp and flags, each within its range");
        source = {source.file, source.line + 1};
    }
    std::ranges::stable_sort(run.commands, {}, &RecordedCommand::tick);
}

} // namespace ledgehound::replay
