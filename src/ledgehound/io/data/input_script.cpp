#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace ledgehound {
namespace {

constexpr std::string_view teleportKeyword = "teleport";

/// Takes a line apart, and keeps the place of the last word taken.
struct ScriptTokenizer {
    std::string_view line;
    SourceLocation source;
    /// Where the line begins in its file.
    int firstColumn = 1;
    std::size_t end = 0;

    /// Empty at the end of the line.
    std::string_view next() {
        const std::size_t start = std::min(line.size(), line.find_first_not_of(" \t\r", end));
        end = std::min(line.size(), line.find_first_of(" \t\r", start));
        source.column = firstColumn + static_cast<int>(start);
        return line.substr(start, end - start);
    }
};

std::optional<Tick> parseTick(std::string_view word) {
    const auto number = parseNumber(word);
    if (!number || *number < 0 || *number > std::numeric_limits<Tick>::max() || *number != std::floor(*number))
        return std::nullopt;
    return static_cast<Tick>(*number);
}

/// What is wrong with the last word taken, if anything is.
std::optional<std::string> parseScriptLine(ScriptTokenizer& tokens, InputScript& script) {
    std::string_view word = tokens.next();
    if (word.empty()) return std::nullopt;
    const auto tick = parseTick(word);
    if (!tick) return fmt::format("a line begins with a tick, a whole number from 0, not '{}'", word);

    Buttons& held = script.buttons[*tick];
    while (!(word = tokens.next()).empty()) {
        if (const auto button = parseEnum<Button>(word)) {
            held.set(*button);
        } else if (word == teleportKeyword) {
            std::string point{tokens.next()};
            if (point.ends_with(',')) point += tokens.next();
            const auto to = parsePoint(point);
            if (!to) return fmt::format("teleport needs X,Y, such as 80.5,2, not '{}'", point);
            script.teleports[*tick] = {*to, tokens.source};
        } else {
            std::vector<std::string_view> known{enumNames<Button>.begin(), enumNames<Button>.end()};
            known.push_back(teleportKeyword);
            return fmt::format("unknown button '{}'{}", word, didYouMean(word, known));
        }
    }
    return std::nullopt;
}

} // namespace

Buttons InputScript::heldAt(Tick tick) const {
    const auto later = buttons.upper_bound(tick);
    return later == buttons.begin() ? Buttons{} : std::prev(later)->second;
}

std::optional<Vec2> InputScript::teleportTargetAtTick(Tick tick) const {
    const auto found = teleports.find(tick);
    if (found == teleports.end()) return std::nullopt;
    return found->second.to;
}

std::optional<InputScript> parseInputScript(std::string_view text, const std::string& file, Diagnostics& diagnostics) {
    return parseInputScriptAt(text, {file}, diagnostics);
}

std::optional<InputScript> parseInputScriptAt(std::string_view text, const SourceLocation& start,
                                              Diagnostics& diagnostics) {
    if (std::cmp_greater(std::ranges::count(text, '\n'), limits::maxScriptLines)) {
        diagnostics.error(start, fmt::format("this script has more than {} lines", limits::maxScriptLines));
        return std::nullopt;
    }
    InputScript script;
    bool failed = false;
    int number = start.line;
    const std::string spaced = replaceAll(text, noBreakSpace, " ");
    for (const std::string_view line : splitLines(spaced)) {
        ScriptTokenizer tokens{
            line.substr(0, line.find('#')), {start.file, number}, number == start.line ? start.column : 1};
        ++number;
        if (const auto fault = parseScriptLine(tokens, script)) {
            diagnostics.error(tokens.source, *fault);
            failed = true;
            if (limits::stopIfTooManyErrors(start, diagnostics)) break;
        }
    }
    if (failed) return std::nullopt;
    return script;
}

std::optional<InputScript> loadInputScript(const std::filesystem::path& file, Diagnostics& diagnostics) {
    const auto text = readText(file, diagnostics);
    return text ? parseInputScript(*text, file.string(), diagnostics) : std::nullopt;
}

std::string formatInputScript(const InputScript& script) {
    std::map<Tick, Buttons> lines = script.buttons;
    for (const auto& [tick, teleport] : script.teleports) lines.emplace(tick, script.heldAt(tick));
    std::string text;
    for (const auto& [tick, held] : lines) {
        text += fmt::to_string(tick);
        for (std::size_t index = 0; index < enumNames<Button>.size(); ++index)
            if (held.has(static_cast<Button>(index))) text += fmt::format(" {}", enumNames<Button>[index]);
        if (const auto to = script.teleportTargetAtTick(tick))
            text += fmt::format(" {} {},{}", teleportKeyword, to->x, to->y);
        text += '\n';
    }
    return text;
}

} // namespace ledgehound
