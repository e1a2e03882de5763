#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/input_script.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/read_field.hpp>
#include <ledgehound/io/replay/editions.hpp>
#include <ledgehound/io/replay/keys.hpp>
#include <ledgehound/io/replay/reading.hpp>
#include <ledgehound/io/replay_file.hpp>
#include <ledgehound/io/room_limits.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace ledgehound {
namespace replay {
namespace {

constexpr auto fileKeys = names("format", "release", "run", "end");
constexpr auto runKeys = names("seed", "input", "checks", "start", "order");
constexpr auto editKeys = names("tick", "do");
constexpr std::size_t checkDigits = 8;

template <class Whole> bool parseWhole(std::string_view text, Whole& number, int base) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc{} && end == text.data() + text.size();
}

/// It stops at the first edition or order that is wrong, since all that follows builds on it.
class Reader {
public:
    explicit Reader(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    Replay read(const Node& document) {
        if (!isWhole(document)) return {};
        refuseOtherKeys(document, fileKeys, diagnostics_);
        Replay replay{.release = textIn(document, "release").text};
        for (const Node& node : tablesIn(document, "run", diagnostics_))
            if (auto run = diagnostics_.failed() ? std::nullopt : readRun(node)) replay.runs.push_back(std::move(*run));
        if (*document.find("format")->as<double>() == 1)
            for (Recording& run : replay.runs) run.checkScope = CheckScope::Actors;
        if (replay.runs.empty() && !diagnostics_.failed())
            diagnostics_.error(document.source, "this replay has no [[run]]");
        return replay;
    }

private:
    bool isWhole(const Node& document) {
        const Node* const format = document.find("format");
        const double* const version = format ? format->as<double>() : nullptr;
        if (version && *version > replayFormat)
            diagnostics_.error(format->source,
                               fmt::format("this replay has format {}, newer than the {} that this program reads",
                                           *version, replayFormat));
        else if (!version || (*version != 1 && *version != replayFormat) || !document.find("release"))
            diagnostics_.error(
                document.source,
                fmt::format("this is not a replay, which begins with 'format = {}' and a release", replayFormat));
        else if (!document.find("end"))
            diagnostics_.error(document.source, "this is not a whole replay: it stops before [end]");
        return !diagnostics_.failed();
    }

    Node::Text textIn(const Node& table, std::string_view key) {
        const Node* const node = table.find(key);
        if (node && node->as<Node::Text>()) return *node->as<Node::Text>();
        diagnostics_.error(node ? node->source : table.source, fmt::format("expected '{}', as text in quotes", key));
        return {{}, table.source};
    }

    Setup readSetup(const Node& run) {
        Setup setup{.playerSource = run.source};
        if (const Node* const at = run.find("player_at")) {
            setup.playerAt.emplace();
            setup.playerSource = at->source;
        }
        if (const Node* const baggage = run.find("baggage")) {
            setup.baggage.emplace();
            if (baggage->find("hp")) setup.baggage->hp.emplace();
            if (baggage->find("shade")) setup.baggage->shade.emplace();
        }
        readChecked(describeSetup(setup), run, runKeys, diagnostics_);
        if (diagnostics_.failed()) return setup;
        std::size_t index = 0;
        for (const Node& spawn : tablesIn(run, "spawn", diagnostics_)) setup.spawns[index++].source = spawn.source;
        if (const Node::Text seed = textIn(run, "seed"); !parseWhole(seed.text, setup.seed, 10))
            diagnostics_.error(seed.start, R"(the seed is a whole number in quotes, such as "1")");
        return setup;
    }

    std::vector<Press> readPresses(const Node::Text& input) {
        const InputScript script = parseInputScriptAt(input.text, input.start, diagnostics_).value_or(InputScript{});
        for (const auto& [tick, teleport] : script.teleports) {
            if (limits::givesUp(input.start, diagnostics_)) break;
            diagnostics_.error(teleport.source, "a replay moves the player with a [[run.order]]");
        }
        std::vector<Press> presses;
        for (const auto& [tick, held] : script.buttons) presses.push_back({tick, held});
        return presses;
    }

    std::vector<std::uint32_t> readChecks(const Node::Text& written) {
        std::vector<std::uint32_t> checks;
        Source source = written.start;
        for (const std::string_view line : linesOf(written.text)) {
            for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) != std::string_view::npos;) {
                const std::string_view word = line.substr(at, line.find_first_of(" \t", at) - at);
                if (word.size() != checkDigits || !parseWhole(word, checks.emplace_back(), 16)) {
                    source.column += static_cast<int>(at);
                    diagnostics_.error(source, "a check is eight hexadecimal digits");
                    return {};
                }
                at += word.size();
            }
            source = {source.file, source.line + 1};
        }
        return checks;
    }

    /// Each run bakes its room, and each edit of a room keeps a copy.
    bool affords(const RoomDef& room, const Node& node) {
        roomBytes_ += bytesOf(room);
        if (roomBytes_ <= limits::replayRoomBytes) return true;
        diagnostics_.error(node.source, fmt::format("with each run and edit, this replay's rooms take more than {} MiB",
                                                    limits::replayRoomBytes >> 20U));
        return false;
    }

    void readOrder(const Node& node, Recording& run) {
        OrderWords words;
        if (const Node* const verb = node.find("do");
            verb && !readField({"do", words.verb, {}}, *verb, "do", diagnostics_))
            return;
        // An edit's other keys are its edition's.
        std::vector<std::string_view> others;
        if (words.verb == Verb::Edit)
            for (const Member& member : *node.as<Node::Members>()) others.emplace_back(member.key);
        readChecked(describeOrder(words), node, others, diagnostics_);
        if (diagnostics_.failed()) return;
        if (!run.orders.empty() && words.tick < run.orders.back().tick)
            return diagnostics_.error(node.find("tick")->source,
                                      fmt::format("this order comes after one of tick {}", run.orders.back().tick));

        if (words.verb == Verb::Edit) {
            const Edition before = editions_.last();
            auto edition = editions_.read(node, editKeys, diagnostics_);
            if (edition && (&edition->room() == &before.room() || affords(edition->room(), node)))
                run.orders.push_back({words.tick, std::move(*edition)});
        } else if (auto command = commandOf(words, editions_.last())) {
            run.orders.push_back({words.tick, std::move(*command)});
        } else {
            diagnostics_.error(node.source, words.verb == Verb::Spawn
                                                ? unknownEnemy(words.enemy, editions_.last().data().enemyIds())
                                                : fmt::format("the room has no door {}", words.number));
        }
    }

    std::optional<Recording> readRun(const Node& node) {
        const Node* const written = tableIn(node, "start", diagnostics_);
        if (!written) diagnostics_.error(node.source, "this run has no [run.start]");
        const auto start = written ? editions_.read(*written, {}, diagnostics_) : std::nullopt;
        if (!start || !affords(start->room(), node)) return std::nullopt;

        Recording run{*start, readSetup(node), readPresses(textIn(node, "input"))};
        run.checks = readChecks(textIn(node, "checks"));
        if (!diagnostics_.failed()) check(start->content(), run.setup, diagnostics_);
        for (const Node& order : tablesIn(node, "order", diagnostics_))
            if (!diagnostics_.failed()) readOrder(order, run);
        return run;
    }

    Diagnostics& diagnostics_;
    EditionReader editions_;
    std::size_t roomBytes_ = 0;
};

} // namespace
} // namespace replay

std::optional<Replay> loadReplay(const std::filesystem::path& file, Diagnostics& diagnostics) {
    Diagnostics found;
    const auto text = readText(file, found);
    const auto document = text ? parseToml(*text, file.string(), found) : std::nullopt;
    Replay replay = document ? replay::Reader{found}.read(*document) : Replay{};
    diagnostics.addAll(found);
    if (found.failed()) return std::nullopt;
    return replay;
}

std::optional<Tick> firstDifference(const Recording& recording) {
    Simulation simulation = recording.begin();
    for (const std::uint32_t recorded : recording.checks) {
        recording.replayTick(simulation);
        simulation.takeEvents();
        if (checkOf(simulation.state(), recording.checkScope) != recorded) return simulation.state().tick - 1;
    }
    return std::nullopt;
}

} // namespace ledgehound
