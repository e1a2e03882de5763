#include <ledgehound/defs/field_text.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/follow_script.hpp>
#include <ledgehound/io/grid.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/read_field.hpp>
#include <ledgehound/io/read_table.hpp>
#include <ledgehound/io/scenarios/cannot_fail.hpp>
#include <ledgehound/io/scenarios/check_expectation.hpp>
#include <ledgehound/io/scenarios/scenario_file.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/io/unused_settings.hpp>
#include <ledgehound/sim/reachable_data.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto scenarioOwnKeys = names("format", "set", "player_at");

/// As --set would be given it.
std::string settingOf(const Node& node) {
    if (const auto* const text = node.as<Node::Text>()) return tomlString(text->text);
    const auto* const items = node.as<Node::Array>();
    if (!items) return node.summary();
    std::vector<std::string> texts;
    std::ranges::transform(*items, std::back_inserter(texts), settingOf);
    return fmt::format("[{}]", fmt::join(texts, ","));
}

class Reader {
public:
    Reader(const Node& document, const fs::path& file, Diagnostics& diagnostics)
        : document_(document), file_(file), diagnostics_(diagnostics) {}

    std::optional<Scenario> read(const DataOptions& options) {
        readKeys();
        Origins origins;
        auto data = readData(options, origins);
        if (data && def_.placed) workplace_.options.expectEnemiesOf(*data);
        auto room = readRoom();
        const auto script = readInput();
        const Setup setup = readSetup();
        if (!data || !room || !script || diagnostics_.failed()) return std::nullopt;

        Scenario scenario{file_, def_, {std::move(*data), std::move(*room)}, setup, *script, workplace_, origins};
        check(scenario.content, setup, diagnostics_);
        checkNames(scenario, *document_.find("expect")->as<Node::Array>(), diagnostics_);
        if (!diagnostics_.failed()) checkThatItCanFail(scenario, diagnostics_);
        if (diagnostics_.failed()) return std::nullopt;
        warnOfBlockedTeleports(scenario.script, scenario.content, diagnostics_);
        const std::set<Source> used = usedSourcesOf(scenario);
        // One that --set overrules is no mistake of the file's.
        for (std::size_t index = 0; options.settings.empty() && index < settingSources_.size(); ++index)
            warnIfUnused(workplace_.options.data.settings[index], settingSources_[index], used, diagnostics_);
        return scenario;
    }

private:
    const Node& item(std::string_view list, std::size_t index) const {
        return document_.find(list)->as<Node::Array>()->at(index);
    }

    void readKeys() {
        Node plain = document_;
        std::erase_if(std::get<Node::Members>(plain.value),
                      [](const Member& member) { return member.key == "room" && member.node.as<Node::Members>(); });
        Origins origins;
        TableReader{"scenario", scenarioOwnKeys, origins, diagnostics_}.read(describe(def_), plain);
        forEachField(describe(def_), [&](const std::string& path, const Field& field) {
            if (const auto fault = rangeFault(field); fault && !limits::givesUp(document_.source, diagnostics_))
                diagnostics_.error(originOf(origins, "scenario." + path), fmt::format("{} {}", field.key, *fault));
        });
        if (def_.seed != std::floor(def_.seed))
            diagnostics_.error(originOf(origins, "scenario.seed"), "seed must be a whole number");
        if (def_.name.empty()) def_.name = file_.stem().string();
        if (diagnostics_.failed()) return;

        if (def_.expectations.empty())
            diagnostics_.error(document_.source, "this scenario tests nothing; give it an [[expect]]");
        for (std::size_t index = 0; index < def_.expectations.size(); ++index)
            parseExpectation(def_.expectations[index], item("expect", index), def_.seconds, diagnostics_);
        for (std::size_t index = 0; index < def_.spawns.size(); ++index)
            def_.spawns[index].source = item("spawn", index).source;
    }

    void gatherSettings(const Node::Members& members, const std::string& prefix) {
        for (const auto& [key, source, node] : members)
            if (const auto* const inner = node.as<Node::Members>()) {
                gatherSettings(*inner, prefix + key + '.');
            } else if (settingSources_.size() <= limits::scenarioSettings) {
                workplace_.options.data.settings.push_back(fmt::format("{}{}={}", prefix, key, settingOf(node)));
                settingSources_.push_back(source);
            }
    }

    /// The loader takes the scenario's settings for the first of the --set flags.
    Source trueSource(Source source) const {
        if (source.file != "--set") return source;
        const int own = static_cast<int>(settingSources_.size());
        if (source.line <= own) return settingSources_[static_cast<std::size_t>(source.line - 1)];
        source.line -= own;
        return source;
    }

    std::optional<Data> readData(const DataOptions& given, Origins& origins) {
        DataOptions& options = workplace_.options.data = {.folders = given.folders, .level = given.level};
        if (!def_.level.empty()) options.level.level = def_.level;
        if (const Node* const set = document_.find("set"); set && set->as<Node::Members>())
            gatherSettings(*set->as<Node::Members>(), {});
        else if (set)
            diagnostics_.error(set->source, "set is a table: write [set], and under it lines like game.gravity = 40");
        if (settingSources_.size() > limits::scenarioSettings) {
            diagnostics_.error(settingSources_[limits::scenarioSettings],
                               fmt::format("a scenario sets at most {} values", limits::scenarioSettings));
            return std::nullopt;
        }
        options.settings.insert(options.settings.end(), given.settings.begin(), given.settings.end());

        Diagnostics found;
        auto data = loadData(options, origins, found);
        for (const auto& [severity, source, cause] : found.all())
            diagnostics_.add({severity, trueSource(source), cause});
        for (auto& [path, source] : origins) source = trueSource(source);
        return data;
    }

    std::optional<RoomDef> readRoom() {
        const Node* const node = document_.find("room");
        if (!node) {
            diagnostics_.error(document_.source, R"(a scenario needs a room, such as room = "test_room")");
            return std::nullopt;
        }
        const auto* const text = node->as<Node::Text>();
        if (text && text->text.find('\n') == std::string::npos) return readRoomFile(node->source);

        std::optional<RoomDef> room;
        if (text) room = parseGrid(text->text, text->start, diagnostics_);
        if (node->as<Node::Members>()) room = readTomlRoom(*node, workplace_.options, diagnostics_);
        if (room && room->name.empty()) room->name = def_.name;
        return room;
    }

    std::optional<RoomDef> readRoomFile(const Source& source) {
        // Never from the working directory, on which a test must not depend.
        fs::path beside = file_.parent_path() / def_.room;
        // A draft's folder may not have been made yet, and ".." cannot climb out of what is not there.
        if (!isFolder(file_.parent_path())) beside = beside.lexically_normal();
        Diagnostics search;
        const auto found =
            isPresent(beside) && !isFolder(beside) ? beside : findDataRoom(def_.room, workplace_.options, search);
        if (!found) {
            diagnostics_.error(source, fmt::format("for the room '{}', {}", def_.room, search.all().back().cause));
            return std::nullopt;
        }
        if (limits::refusesPipeOrDevice(*found, source, diagnostics_)) return std::nullopt;
        workplace_.roomFile = *found;
        return loadRoom(*found, workplace_.options, diagnostics_);
    }

    std::optional<InputScript> readInput() {
        const Node* const written = document_.find("input");
        if (!def_.inputFile.empty()) {
            const Source source = document_.find("input_file")->source;
            const fs::path file = file_.parent_path() / def_.inputFile;
            if (written) diagnostics_.error(source, "give input or input_file, not both");
            if (limits::refusesPipeOrDevice(file, source, diagnostics_)) return std::nullopt;
            if (isPresent(file)) return loadInputScript(file, diagnostics_);
            diagnostics_.error(source, fmt::format("there is no file '{}'", file.string()));
            return std::nullopt;
        }
        const auto* const text = written ? written->as<Node::Text>() : nullptr;
        return text ? parseInputScriptAt(text->text, text->start, diagnostics_) : InputScript{};
    }

    Setup readSetup() const {
        Setup setup{.placed = def_.placed, .spawns = def_.spawns, .god = def_.god, .difficulty = def_.difficulty};
        if (!diagnostics_.failed()) setup.seed = static_cast<std::uint64_t>(def_.seed);
        if (const Node* const start = document_.find("player_at")) {
            readField({"player_at", setup.playerAt.emplace(), {}}, *start, "player_at", diagnostics_);
            setup.playerSource = start->source;
        }
        return setup;
    }

    const Node& document_;
    const fs::path& file_;
    Diagnostics& diagnostics_;
    ScenarioDef def_;
    Workplace workplace_;
    std::vector<Source> settingSources_;
};

std::optional<Scenario> scenarioOf(const std::optional<Node>& document, const fs::path& file, const DataOptions& data,
                                   Diagnostics& diagnostics) {
    if (!document) return std::nullopt;
    Diagnostics found;
    auto scenario = Reader{*document, file, found}.read(data);
    diagnostics.addAll(found);
    return scenario;
}

} // namespace

std::optional<Scenario> loadScenario(const fs::path& file, const DataOptions& data, Diagnostics& diagnostics) {
    return scenarioOf(readDocument(file, diagnostics), file, data, diagnostics);
}

std::optional<Scenario> parseScenario(std::string_view text, const fs::path& file, const DataOptions& data,
                                      Diagnostics& diagnostics) {
    return scenarioOf(parseDocument(text, file.string(), diagnostics), file, data, diagnostics);
}

std::set<Source> usedSourcesOf(const Scenario& scenario) {
    return sourcesOf(reachableData(scenario.content.data(), scenario.content.room(), scenario.setup), scenario.origins);
}

bool isScenarioFile(const fs::path& file) {
    if (extensionOf(file) != ".toml" || limits::isPipeOrDevice(file)) return false;
    Diagnostics ignored;
    const Node document = readDocument(file, ignored).value_or(Node{});
    const auto has = [&](std::string_view key) { return document.find(key) != nullptr; };
    return has("expect") || has("room") || (!has("grid") && file.parent_path().filename() == "scenarios");
}

std::optional<fs::path> inputFileOf(const fs::path& file) {
    Diagnostics ignored;
    const Node document = readDocument(file, ignored).value_or(Node{});
    const Node* const name = document.find("input_file");
    if (!name || !name->as<Node::Text>()) return std::nullopt;
    return file.parent_path() / name->as<Node::Text>()->text;
}

std::vector<fs::path> scenariosIn(const fs::path& folder, Diagnostics& diagnostics) {
    std::vector<fs::path> files;
    for (const fs::path& entry : entriesOf(folder, diagnostics)) {
        if (limits::isPipeOrDevice(entry)) continue;
        Diagnostics ignored;
        if (!isFolder(entry)) {
            if (isScenarioFile(entry) || (extensionOf(entry) == ".toml" && !readDocument(entry, ignored)))
                files.push_back(entry);
        } else if (!fs::is_symlink(entry)) { // A link may lead back to where it is.
            std::ranges::copy(scenariosIn(entry, diagnostics), std::back_inserter(files));
        }
    }
    return files;
}

} // namespace ledgehound
