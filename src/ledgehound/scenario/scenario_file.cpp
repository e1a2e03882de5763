#include <ledgehound/defs/field_format.hpp>
#include <ledgehound/defs/validate.hpp>
#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/data/input_script_playback.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/limits.hpp>
#include <ledgehound/io/toml/read_field.hpp>
#include <ledgehound/io/toml/read_table.hpp>
#include <ledgehound/scenario/parse_expectation.hpp>
#include <ledgehound/scenario/scenario_file.hpp>
#include <ledgehound/scenario/vacuous_expectations.hpp>
#include <ledgehound/sim/history/used_data.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

constexpr auto scenarioFileKeys = names("format", "set", "player_at");

/// As --set would be given it.
std::string formatOverrideValue(const TomlNode& node) {
    if (const auto* const text = node.as<TomlNode::Text>()) return quoteTomlString(text->text);
    const auto* const items = node.as<TomlNode::Array>();
    if (!items) return node.describeForError();
    std::vector<std::string> texts;
    std::ranges::transform(*items, std::back_inserter(texts), formatOverrideValue);
    return fmt::format("[{}]", fmt::join(texts, ","));
}

class ScenarioReader {
public:
    ScenarioReader(const TomlNode& document, const fs::path& file, Diagnostics& diagnostics)
        : document_(document), file_(file), diagnostics_(diagnostics) {}

    std::optional<Scenario> read(const DataOptions& options) {
        readKeys();
        SourceMap origins;
        auto data = readData(options, origins);
        if (data && def_.placed) projectPaths_.options.setKnownEnemies(*data);
        auto room = readRoom();
        const auto script = readInput();
        const Setup setup = readSetup();
        if (!data || !room || !script || diagnostics_.failed()) return std::nullopt;

        Scenario scenario{file_, def_, {std::move(*data), std::move(*room)}, setup, *script, projectPaths_, origins};
        check(scenario.content, setup, diagnostics_);
        checkExpectationNames(scenario, *document_.find("expect")->as<TomlNode::Array>(), diagnostics_);
        if (!diagnostics_.failed()) reportVacuousExpectations(scenario, diagnostics_);
        if (diagnostics_.failed()) return std::nullopt;
        warnAboutBlockedTeleports(scenario.script, scenario.content, diagnostics_);
        const std::set<SourceLocation> used = collectScenarioSourceLocations(scenario);
        // One that --set overrules is no mistake of the file's.
        for (std::size_t index = 0; options.settings.empty() && index < overrideSources_.size(); ++index)
            warnIfOverrideUnused(projectPaths_.options.data.settings[index], overrideSources_[index], used,
                                 diagnostics_);
        return scenario;
    }

private:
    const TomlNode& item(std::string_view list, std::size_t index) const {
        return document_.find(list)->as<TomlNode::Array>()->at(index);
    }

    void readKeys() {
        TomlNode plain = document_;
        std::erase_if(std::get<TomlNode::Members>(plain.value), [](const TomlMember& member) {
            return member.key == "room" && member.node.as<TomlNode::Members>();
        });
        SourceMap origins;
        TomlTableReader{"scenario", scenarioFileKeys, origins, diagnostics_}.read(describe(def_), plain);
        forEachField(describe(def_), [&](const std::string& path, const Field& field) {
            if (const auto fault = findRangeError(field);
                fault && !limits::stopIfTooManyErrors(document_.source, diagnostics_))
                diagnostics_.error(findSourceLocation(origins, "scenario." + path),
                                   fmt::format("{} {}", field.key, *fault));
        });
        if (def_.seed != std::floor(def_.seed))
            diagnostics_.error(findSourceLocation(origins, "scenario.seed"), "seed must be a whole number");
        if (def_.name.empty()) def_.name = file_.stem().string();
        if (diagnostics_.failed()) return;

        if (def_.expectations.empty())
            diagnostics_.error(document_.source, "this scenario tests nothing; give it an [[expect]]");
        for (std::size_t index = 0; index < def_.expectations.size(); ++index)
            parseExpectation(def_.expectations[index], item("expect", index), def_.seconds, diagnostics_);
        for (std::size_t index = 0; index < def_.spawns.size(); ++index)
            def_.spawns[index].source = item("spawn", index).source;
    }

    void collectOverrides(const TomlNode::Members& members, const std::string& prefix) {
        for (const auto& [key, source, node] : members)
            if (const auto* const inner = node.as<TomlNode::Members>()) {
                collectOverrides(*inner, prefix + key + '.');
            } else if (overrideSources_.size() <= limits::maxScenarioOverrides) {
                projectPaths_.options.data.settings.push_back(
                    fmt::format("{}{}={}", prefix, key, formatOverrideValue(node)));
                overrideSources_.push_back(source);
            }
    }

    /// The loader sees the scenario's settings as the first --set flags. This maps them back to the file.
    SourceLocation remapOverrideSource(SourceLocation source) const {
        if (source.file == "--hero" && !def_.hero.empty()) return document_.find("hero")->source;
        if (source.file != "--set") return source;
        const int own = static_cast<int>(overrideSources_.size());
        if (source.line <= own) return overrideSources_[static_cast<std::size_t>(source.line - 1)];
        source.line -= own;
        return source;
    }

    std::optional<Data> readData(const DataOptions& given, SourceMap& origins) {
        DataOptions& options = projectPaths_.options.data = {.folders = given.folders,
                                                             .importOptions = given.importOptions,
                                                             .hero = def_.hero.empty() ? given.hero : def_.hero};
        if (!def_.level.empty()) options.importOptions.levelName = def_.level;
        if (const TomlNode* const set = document_.find("set"); set && set->as<TomlNode::Members>())
            collectOverrides(*set->as<TomlNode::Members>(), {});
        else if (set)
            diagnostics_.error(set->source, "set is a table: write [set], and under it lines like game.gravity = 40");
        if (overrideSources_.size() > limits::maxScenarioOverrides) {
            diagnostics_.error(overrideSources_[limits::maxScenarioOverrides],
                               fmt::format("a scenario sets at most {} values", limits::maxScenarioOverrides));
            return std::nullopt;
        }
        options.settings.insert(options.settings.end(), given.settings.begin(), given.settings.end());

        Diagnostics found;
        auto data = loadData(options, origins, found);
        for (const auto& [severity, source, cause] : found.all())
            diagnostics_.add({severity, remapOverrideSource(source), cause});
        for (auto& [path, source] : origins) source = remapOverrideSource(source);
        return data;
    }

    std::optional<RoomDef> readRoom() {
        const TomlNode* const node = document_.find("room");
        if (!node) {
            diagnostics_.error(document_.source, R"(a scenario needs a room, such as room = "test_room")");
            return std::nullopt;
        }
        const auto* const text = node->as<TomlNode::Text>();
        if (text && text->text.find('\n') == std::string::npos) return readRoomFile(node->source);

        std::optional<RoomDef> room;
        if (text) room = parseGrid(text->text, text->start, diagnostics_);
        if (node->as<TomlNode::Members>()) room = readTomlRoom(*node, projectPaths_.options, diagnostics_);
        if (room && room->name.empty()) room->name = def_.name;
        return room;
    }

    std::optional<RoomDef> readRoomFile(const SourceLocation& source) {
        // Never from the working directory, on which a test must not depend.
        fs::path beside = file_.parent_path() / def_.room;
        // A draft's folder may not have been made yet, and ".." cannot climb out of what is not there.
        if (!isFolder(file_.parent_path())) beside = beside.lexically_normal();
        Diagnostics search;
        const auto found =
            pathExists(beside) && !isFolder(beside) ? beside : findDataRoom(def_.room, projectPaths_.options, search);
        if (!found) {
            diagnostics_.error(source, fmt::format("for the room '{}', {}", def_.room, search.all().back().cause));
            return std::nullopt;
        }
        if (limits::reportIfPipeOrDevice(*found, source, diagnostics_)) return std::nullopt;
        projectPaths_.roomFile = *found;
        return loadRoom(*found, projectPaths_.options, diagnostics_);
    }

    std::optional<InputScript> readInput() {
        const TomlNode* const written = document_.find("input");
        if (!def_.inputFile.empty()) {
            const SourceLocation source = document_.find("input_file")->source;
            const fs::path file = file_.parent_path() / def_.inputFile;
            if (written) diagnostics_.error(source, "give input or input_file, not both");
            if (limits::reportIfPipeOrDevice(file, source, diagnostics_)) return std::nullopt;
            if (pathExists(file)) return loadInputScript(file, diagnostics_);
            diagnostics_.error(source, fmt::format("there is no file '{}'", file.string()));
            return std::nullopt;
        }
        const auto* const text = written ? written->as<TomlNode::Text>() : nullptr;
        return text ? parseInputScriptAt(text->text, text->start, diagnostics_) : InputScript{};
    }

    Setup readSetup() const {
        Setup setup{.placed = def_.placed, .spawns = def_.spawns, .god = def_.god, .difficulty = def_.difficulty};
        if (!diagnostics_.failed()) setup.seed = static_cast<std::uint64_t>(def_.seed);
        if (const TomlNode* const start = document_.find("player_at")) {
            readField({"player_at", setup.playerAt.emplace(), {}}, *start, "player_at", diagnostics_);
            setup.playerStartSourceLocation = start->source;
        }
        return setup;
    }

    const TomlNode& document_;
    const fs::path& file_;
    Diagnostics& diagnostics_;
    ScenarioDef def_;
    ProjectPaths projectPaths_;
    std::vector<SourceLocation> overrideSources_;
};

std::optional<Scenario> readScenarioDocument(const std::optional<TomlNode>& document, const fs::path& file,
                                             const DataOptions& data, Diagnostics& diagnostics) {
    if (!document) return std::nullopt;
    Diagnostics found;
    auto scenario = ScenarioReader{*document, file, found}.read(data);
    diagnostics.addAll(found);
    return scenario;
}

} // namespace

std::optional<Scenario> loadScenario(const fs::path& file, const DataOptions& data, Diagnostics& diagnostics) {
    return readScenarioDocument(readVersionedTomlFile(file, diagnostics), file, data, diagnostics);
}

std::optional<Scenario> parseScenario(std::string_view text, const fs::path& file, const DataOptions& data,
                                      Diagnostics& diagnostics) {
    return readScenarioDocument(parseVersionedToml(text, file.string(), diagnostics), file, data, diagnostics);
}

std::set<SourceLocation> collectScenarioSourceLocations(const Scenario& scenario) {
    return collectUsedSourceLocations(
        filterToUsedData(scenario.content.data(), scenario.content.room(), scenario.setup), scenario.origins);
}

bool isScenarioFile(const fs::path& file) {
    if (lowercaseExtension(file) != ".toml" || limits::isPipeOrDevice(file)) return false;
    Diagnostics ignored;
    const TomlNode document = readVersionedTomlFile(file, ignored).value_or(TomlNode{});
    const auto has = [&](std::string_view key) { return document.find(key) != nullptr; };
    return has("expect") || has("room") || (!has("grid") && file.parent_path().filename() == "scenarios");
}

std::optional<fs::path> findScenarioInputFile(const fs::path& file) {
    Diagnostics ignored;
    const TomlNode document = readVersionedTomlFile(file, ignored).value_or(TomlNode{});
    const TomlNode* const name = document.find("input_file");
    if (!name || !name->as<TomlNode::Text>()) return std::nullopt;
    return file.parent_path() / name->as<TomlNode::Text>()->text;
}

std::vector<fs::path> findScenarioFiles(const fs::path& folder, Diagnostics& diagnostics) {
    std::vector<fs::path> files;
    for (const fs::path& entry : listFolder(folder, diagnostics)) {
        if (limits::isPipeOrDevice(entry)) continue;
        Diagnostics ignored;
        if (!isFolder(entry)) {
            if (isScenarioFile(entry) ||
                (lowercaseExtension(entry) == ".toml" && !readVersionedTomlFile(entry, ignored)))
                files.push_back(entry);
        } else if (!fs::is_symlink(entry)) { // A link may lead back to where it is.
            std::ranges::copy(findScenarioFiles(entry, diagnostics), std::back_inserter(files));
        }
    }
    return files;
}

} // namespace ledgehound
