#include <ledgehound/app/cli/commands.hpp>
#include <ledgehound/app/console_output.hpp>
#include <ledgehound/core/pluralize.hpp>
#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/data/unread_files.hpp>
#include <ledgehound/io/data/unused_overrides.hpp>
#include <ledgehound/io/fs/documentation_files.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/import/import_level.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/scenario/run_scenario.hpp>
#include <ledgehound/scenario/scenario_file.hpp>
#include <ledgehound/sim/room/hero_reach.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// The data folder that reads this file, if it is placed and named as data and not as a room.
std::optional<fs::path> findOwningDataFolder(const fs::path& file) {
    if (lowercaseExtension(file) != ".toml" || !pathExists(file)) return std::nullopt;
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    const fs::path name = fs::weakly_canonical(folder).filename();
    if (name == "heroes" || name == "enemies" || name == "props" || name == "trees")
        return (folder / "..").lexically_normal();
    if (file.stem() == "game" || file.stem() == "player") return folder;
    return std::nullopt;
}

/// A folder may also hold notes, input scripts, saves, scenery and other programs' files.
bool shouldCheckFile(const fs::path& file, Diagnostics& diagnostics) {
    if (!isRoomFile(file)) return false;
    if (lowercaseExtension(file) != ".toml") return lowercaseExtension(file) != ".txt" || !isProseFile(file);
    Diagnostics ignored;
    const auto document = readVersionedTomlFile(file, ignored);
    if (!document || findOwningDataFolder(file) || isScenarioFile(file) ||
        canonicalPath(file).parent_path().filename() == "rooms")
        return true;
    const auto isGrid = [](const TomlMember& member) { return !didYouMean(member.key, names("grid")).empty(); };
    if (std::ranges::any_of(*document->as<TomlNode::Members>(), isGrid)) return true;
    if (canonicalPath(file).parent_path().filename() != "scenery")
        diagnostics.warn({file.string()}, "this file is not checked: it has no grid, and is not placed as data");
    return false;
}

/// The files and folders that the given paths expand to.
struct CheckTargets {
    DataOptions data;
    std::vector<fs::path> rooms;
    std::vector<fs::path> scenarios;

    void addFile(const fs::path& file) {
        if (isScenarioFile(file)) return scenarios.push_back(file);
        const auto folder = findOwningDataFolder(file);
        if (!folder) return rooms.push_back(file);
        const auto same = [&](const fs::path& known) { return isFolder(known) && fs::equivalent(known, *folder); };
        if (std::ranges::none_of(data.allDataFolders(), same)) data.folders.push_back(*folder);
    }

    void addFolder(const fs::path& folder, Diagnostics& diagnostics) {
        for (const fs::path& entry : listFolder(folder, diagnostics)) {
            if (!isFolder(entry) && shouldCheckFile(entry, diagnostics)) addFile(entry);
            // A symbolic link could form a cycle.
            if (isFolder(entry) && !fs::is_symlink(entry)) addFolder(entry, diagnostics);
        }
    }
};

CheckTargets collectCheckTargets(const CheckCommandOptions& options, Diagnostics& diagnostics) {
    CheckTargets targets{options.data};
    for (const fs::path& path : options.paths) {
        if (isFolder(path))
            targets.addFolder(path, diagnostics);
        else if (hasDocumentationName(path) && pathExists(path) && isProseFile(path))
            diagnostics.warn({path.string()}, "this file is not checked, as it is not a room");
        else
            targets.addFile(path);
    }
    if (!options.paths.empty()) return targets;
    for (const fs::path& folder : options.data.allDataFolders()) targets.addFolder(folder / "rooms", diagnostics);
    // The built-in scenarios are about the built-in data, which another folder is free to change.
    for (const fs::path& folder : options.data.folders) targets.addFolder(folder / "scenarios", diagnostics);
    return targets;
}

/// Also removes their input scripts, which look like grids, from the list of rooms.
void checkScenarios(CheckTargets& targets, Diagnostics& diagnostics) {
    for (const fs::path& file : targets.scenarios) {
        // Only a run shows which enemies take part. Whether it passes is left to `test`.
        if (const auto scenario = loadScenario(file, targets.data, diagnostics)) runScenario(*scenario, diagnostics);
        if (const auto script = findScenarioInputFile(file))
            std::erase_if(targets.rooms, [&](const fs::path& room) {
                std::error_code unknown;
                return fs::equivalent(room, *script, unknown);
            });
    }
}

/// Reports only what is wrong in a hero's own files, as the rest has been reported. Returns those that load.
std::vector<PlayerDef> checkOtherHeroes(DataOptions options, Diagnostics& diagnostics) {
    const std::string chosen = options.hero;
    options.settings.clear();
    std::vector<PlayerDef> heroes;
    for (const std::string& hero : listHeroes(options)) {
        if (hero == chosen) continue;
        options.hero = hero;
        Diagnostics found;
        if (const auto data = loadData(options, found)) heroes.push_back(data->player);
        for (const Diagnostic& diagnostic : found.all())
            if (const fs::path file = diagnostic.source.file;
                file.parent_path().filename() == "heroes" && !isBuiltInDataPath(file))
                diagnostics.add(diagnostic);
    }
    return heroes;
}

void warnAboutUnknownGrants(const Data& data, std::vector<PlayerDef> heroes, const SourceMap& origins,
                            Diagnostics& diagnostics) {
    heroes.push_back(data.player);
    std::vector<std::string_view> known;
    for (const PlayerDef& hero : heroes) std::ranges::copy(hero.listMoveNames(), std::back_inserter(known));
    for (const ItemDef& item : data.game.lootRules.items)
        if (const auto origin = origins.find(fmt::format("game.loot.item.{}.grants", item.id));
            origin != origins.end() && !item.grantedMove.empty() && std::ranges::count(known, item.grantedMove) == 0)
            diagnostics.warn(origin->second, fmt::format("no hero has a move or an ability '{}'{}", item.grantedMove,
                                                         didYouMean(item.grantedMove, known)));
}

} // namespace

int runCheckCommand(const CheckCommandOptions& options) {
    Diagnostics diagnostics;
    CheckTargets targets = collectCheckTargets(options, diagnostics);
    SourceMap origins;
    warnAboutUnreadFiles(targets.data, diagnostics);
    const auto data = loadData(targets.data, origins, diagnostics);
    if (data) warnAboutUnusedOverrides(options.data.settings, collectUsedSourceLocations(*data, origins), diagnostics);
    const std::vector<PlayerDef> otherHeroes = checkOtherHeroes(targets.data, diagnostics);
    if (data) warnAboutUnknownGrants(*data, otherHeroes, origins, diagnostics);
    checkScenarios(targets, diagnostics);
    RoomOptions roomOptions{targets.data};
    if (data) roomOptions.setKnownEnemies(*data);
    std::size_t rooms = 0;
    const bool anyLevel = std::ranges::any_of(targets.rooms, hasLevelExtension);
    for (const fs::path& file : targets.rooms) {
        // Do not warn that the level options are unused if another file uses them.
        roomOptions.data.importOptions =
            anyLevel && !hasLevelExtension(file) ? LevelImportOptions{} : targets.data.importOptions;
        rooms += loadEachRoom(file, roomOptions, diagnostics, [&](RoomDef room) {
            for (const ExitDef& exit : room.exits) loadExitDestination(exit, file, roomOptions, diagnostics);
            if (!data) return;
            const Content content{*data, std::move(room)};
            const std::size_t earlierErrors = diagnostics.errorCount();
            check(content, Setup{}, diagnostics);
            if (diagnostics.errorCount() == earlierErrors) warnAboutUnreachablePlaces(content, diagnostics);
        });
    }

    const int status = reportDiagnostics(diagnostics);
    const std::size_t errors = diagnostics.errorCount();
    printResult(fmt::format("{} and {} in the data{} and {}\n", formatCount(errors, "error"),
                            formatCount(diagnostics.all().size() - errors, "warning"),
                            targets.scenarios.empty() ? "" : ", " + formatCount(targets.scenarios.size(), "scenario"),
                            formatCount(rooms, "room")));
    return status;
}

} // namespace ledgehound
