#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/input_script.hpp>
#include <ledgehound/io/data/room_limits.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/fs/string_utils.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/replay/content_versions.hpp>
#include <ledgehound/io/replay/read_helpers.hpp>
#include <ledgehound/io/replay/replay_file.hpp>
#include <ledgehound/io/replay/replay_keys.hpp>
#include <ledgehound/io/replay/target_lines.hpp>
#include <ledgehound/io/toml/read_field.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace replay {
namespace {

constexpr auto replayFileKeys = names("format", "release", "run", "end");
constexpr auto runKeys = names("seed", "input", "checks", "targets", "start", "order");
constexpr auto editCommandKeys = names("tick", "do");
constexpr std::size_t checksumDigits = 8;

/// It stops at the first content version or command that is wrong, since all that follows builds on it.
class ReplayReader {
public:
    explicit ReplayReader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    Replay read(const TomlNode& document) {
        if (!checkHeaderAndEnd(document)) return {};
        reportUnknownKeys(document, replayFileKeys, diagnostics_);
        Replay replay{.recordedByVersion = requireString(document, "release").text};
        for (const TomlNode& node : findTableArray(document, "run", diagnostics_))
            if (auto run = diagnostics_.failed() ? std::nullopt : readRun(node)) replay.runs.push_back(std::move(*run));
        if (*document.find("format")->as<double>() == 1)
            for (Recording& run : replay.runs) run.checksumScope = ChecksumScope::Actors;
        if (replay.runs.empty() && !diagnostics_.failed())
            diagnostics_.error(document.source, "this replay has no [[run]]");
        return replay;
    }

private:
    bool checkHeaderAndEnd(const TomlNode& document) {
        const TomlNode* const format = document.find("format");
        const double* const version = format ? format->as<double>() : nullptr;
        if (version && *version > replayFormatVersion)
            diagnostics_.error(format->source,
                               fmt::format("this replay has format {}, newer than the {} that this program reads",
                                           *version, replayFormatVersion));
        else if (!version || (*version != 1 && *version != replayFormatVersion) || !document.find("release"))
            diagnostics_.error(document.source,
                               fmt::format("this is not a replay, which begins with 'format = {}' and a release",
                                           replayFormatVersion));
        else if (!document.find("end"))
            diagnostics_.error(document.source, "this is not a whole replay: it stops before [end]");
        return !diagnostics_.failed();
    }

    TomlNode::Text requireString(const TomlNode& table, std::string_view key) {
        const TomlNode* const node = table.find(key);
        if (node && node->as<TomlNode::Text>()) return *node->as<TomlNode::Text>();
        diagnostics_.error(node ? node->source : table.source, fmt::format("expected '{}', as text in quotes", key));
        return {{}, table.source};
    }

    Setup readSetup(const TomlNode& run) {
        Setup setup{.playerStartSourceLocation = run.source};
        if (const TomlNode* const at = run.find("player_at")) {
            setup.playerAt.emplace();
            setup.playerStartSourceLocation = at->source;
        }
        if (const TomlNode* const carryOver = run.find("baggage")) {
            setup.carryOver.emplace();
            if (carryOver->find("hp")) setup.carryOver->hp.emplace();
            if (carryOver->find("shade")) setup.carryOver->shade.emplace();
        }
        readAndValidateTable(describeSetup(setup), run, runKeys, diagnostics_);
        if (diagnostics_.failed()) return setup;
        std::size_t index = 0;
        for (const TomlNode& spawn : findTableArray(run, "spawn", diagnostics_))
            setup.spawns[index++].source = spawn.source;
        if (const TomlNode::Text seed = requireString(run, "seed"); !parseInteger(seed.text, setup.seed, 10))
            diagnostics_.error(seed.start, R"(the seed is a whole number in quotes, such as "1")");
        return setup;
    }

    std::vector<InputChange> readPresses(const TomlNode::Text& input) {
        const InputScript script = parseInputScriptAt(input.text, input.start, diagnostics_).value_or(InputScript{});
        for (const auto& [tick, teleport] : script.teleports) {
            if (limits::stopIfTooManyErrors(input.start, diagnostics_)) break;
            diagnostics_.error(teleport.source, "a replay moves the player with a [[run.order]]");
        }
        std::vector<InputChange> inputChanges;
        for (const auto& [tick, held] : script.buttons) inputChanges.push_back({tick, held});
        return inputChanges;
    }

    std::vector<std::uint32_t> readChecksums(const TomlNode::Text& written) {
        std::vector<std::uint32_t> checksums;
        SourceLocation source = written.start;
        for (const std::string_view line : splitLines(written.text)) {
            for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) != std::string_view::npos;) {
                const std::string_view word = line.substr(at, line.find_first_of(" \t", at) - at);
                if (word.size() != checksumDigits || !parseInteger(word, checksums.emplace_back(), 16)) {
                    source.column += static_cast<int>(at);
                    diagnostics_.error(source, "a check is eight hexadecimal digits");
                    return {};
                }
                at += word.size();
            }
            source = {source.file, source.line + 1};
        }
        return checksums;
    }

    /// Each run bakes its room, and each edit of a room keeps a copy.
    bool addToRoomMemoryBudget(const RoomDef& room, const TomlNode& node) {
        roomBytes_ += estimateRoomBytes(room);
        if (roomBytes_ <= limits::maxReplayRoomBytes) return true;
        diagnostics_.error(node.source, fmt::format("with each run and edit, this replay's rooms take more than {} MiB",
                                                    limits::maxReplayRoomBytes >> 20U));
        return false;
    }

    void readCommand(const TomlNode& node, Recording& run) {
        StoredCommand stored;
        if (const TomlNode* const verb = node.find("do");
            verb && !readField({"do", stored.verb, {}}, *verb, "do", diagnostics_))
            return;
        // An edit's other keys are its content version's.
        std::vector<std::string_view> others;
        if (stored.verb == StoredCommandKind::Edit)
            for (const TomlMember& member : *node.as<TomlNode::Members>()) others.emplace_back(member.key);
        readAndValidateTable(describeStoredCommand(stored), node, others, diagnostics_);
        if (diagnostics_.failed()) return;
        if (!run.commands.empty() && stored.tick < run.commands.back().tick)
            return diagnostics_.error(node.find("tick")->source,
                                      fmt::format("this order comes after one of tick {}", run.commands.back().tick));

        if (stored.verb == StoredCommandKind::Edit) {
            const ContentVersion before = versionReader_.last();
            auto contentVersion = versionReader_.read(node, editCommandKeys, diagnostics_);
            if (contentVersion &&
                (&contentVersion->room() == &before.room() || addToRoomMemoryBudget(contentVersion->room(), node)))
                run.commands.push_back({stored.tick, std::move(*contentVersion)});
        } else if (auto command = toCommand(stored, versionReader_.last())) {
            run.commands.push_back({stored.tick, std::move(*command)});
        } else {
            diagnostics_.error(node.source,
                               stored.verb == StoredCommandKind::Spawn
                                   ? formatUnknownEnemyError(stored.enemy, versionReader_.last().data().enemyIds())
                                   : fmt::format("the room has no door {}", stored.doorOrAbilityNumber));
        }
    }

    std::optional<Recording> readRun(const TomlNode& node) {
        const TomlNode* const written = findTable(node, "start", diagnostics_);
        if (!written) diagnostics_.error(node.source, "this run has no [run.start]");
        const auto start = written ? versionReader_.read(*written, {}, diagnostics_) : std::nullopt;
        if (!start || !addToRoomMemoryBudget(start->room(), node)) return std::nullopt;

        Recording run{*start, readSetup(node), readPresses(requireString(node, "input"))};
        run.checksums = readChecksums(requireString(node, "checks"));
        if (!diagnostics_.failed()) check(start->content(), run.setup, diagnostics_);
        for (const TomlNode& order : findTableArray(node, "order", diagnostics_))
            if (!diagnostics_.failed()) readCommand(order, run);
        if (node.find("targets")) readTargetLines(requireString(node, "targets"), run, diagnostics_);
        return run;
    }

    Diagnostics& diagnostics_;
    ContentVersionReader versionReader_;
    std::size_t roomBytes_ = 0;
};

} // namespace
} // namespace replay

std::optional<Replay> loadReplay(const std::filesystem::path& file, Diagnostics& diagnostics) {
    Diagnostics found;
    const auto text = readText(file, found);
    const auto document = text ? parseToml(*text, file.string(), found) : std::nullopt;
    Replay replay = document ? replay::ReplayReader{found}.read(*document) : Replay{};
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return replay;
}

} // namespace ledgehound
