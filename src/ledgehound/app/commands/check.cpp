#include <ledgehound/app/commands/commands.hpp>
#include <ledgehound/app/report.hpp>
#include <ledgehound/core/counted.hpp>
#include <ledgehound/io/document.hpp>
#include <ledgehound/io/exits.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/levels/import.hpp>
#include <ledgehound/io/notes.hpp>
#include <ledgehound/io/room_file.hpp>
#include <ledgehound/io/scenarios/scenario_file.hpp>
#include <ledgehound/io/scenarios/trial.hpp>
#include <ledgehound/io/text.hpp>
#include <ledgehound/io/unread_files.hpp>
#include <ledgehound/io/unused_settings.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// The data folder that reads this file, if it is placed and named as data and not as a room.
std::optional<fs::path> dataFolderOf(const fs::path& file) {
    if (extensionOf(file) != ".toml" || !isPresent(file)) return std::nullopt;
    const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
    const fs::path name = fs::weakly_canonical(folder).filename();
    if (name == "enemies" || name == "trees") return (folder / "..").lexically_normal();
    if (file.stem() == "game" || file.stem() == "player") return folder;
    return std::nullopt;
}

/// A folder may also hold notes, input scripts, saves, scenery and other programs' files.
bool isWorthChecking(const fs::path& file, Diagnostics& diagnostics) {
    if (!isRoomFile(file)) return false;
    if (extensionOf(file) != ".toml") return extensionOf(file) != ".txt" || !isProse(file);
    Diagnostics ignored;
    const auto document = readDocument(file, ignored);
    if (!document || dataFolderOf(file) || isScenarioFile(file) || resolved(file).parent_path().filename() == "rooms")
        return true;
    const auto isGrid = [](const Member& member) { return !didYouMean(member.key, names("grid")).empty(); };
    if (std::ranges::any_of(*document->as<Node::Members>(), isGrid)) return true;
    if (resolved(file).parent_path().filename() != "scenery")
        diagnostics.warn({file.string()}, "this file is not checked: it has no grid, and is not placed as data");
    return false;
}

/// What the paths come to.
struct Survey {
    DataOptions data;
    std::vector<fs::path> rooms;
    std::vector<fs::path> scenarios;

    void addFile(const fs::path& file) {
        if (isScenarioFile(file)) return scenarios.push_back(file);
        const auto folder = dataFolderOf(file);
        if (!folder) return rooms.push_back(file);
        const auto same = [&](const fs::path& known) { return isFolder(known) && fs::equivalent(known, *folder); };
        if (std::ranges::none_of(data.allFolders(), same)) data.folders.push_back(*folder);
    }

    void addFolder(const fs::path& folder, Diagnostics& diagnostics) {
        for (const fs::path& entry : entriesOf(folder, diagnostics)) {
            if (!isFolder(entry) && isWorthChecking(entry, diagnostics)) addFile(entry);
            // A link may lead back to where it is.
            if (isFolder(entry) && !fs::is_symlink(entry)) addFolder(entry, diagnostics);
        }
    }
};

Survey surveyOf(const CheckOptions& options, Diagnostics& diagnostics) {
    Survey survey{options.data};
    for (const fs::path& path : options.paths) {
        if (isFolder(path))
            survey.addFolder(path, diagnostics);
        else if (isNamedAsNote(path) && isPresent(path) && isProse(path))
            diagnostics.warn({path.string()}, "this file is not checked, as it is not a room");
        else
            survey.addFile(path);
    }
    if (!options.paths.empty()) return survey;
    for (const fs::path& folder : options.data.allFolders()) survey.addFolder(folder / "rooms", diagnostics);
    // The built-in scenarios are about the built-in data, which another folder is free to change.
    for (const fs::path& folder : options.data.folders) survey.addFolder(folder / "scenarios", diagnostics);
    return survey;
}

/// Also takes their input scripts, which look like grids, off the list of rooms.
void checkScenarios(Survey& survey, Diagnostics& diagnostics) {
    for (const fs::path& file : survey.scenarios) {
        // Only a run tells who takes part. Whether it passes is for `test` to say.
        if (const auto scenario = loadScenario(file, survey.data, diagnostics)) runScenario(*scenario, diagnostics);
        if (const auto script = inputFileOf(file))
            std::erase_if(survey.rooms, [&](const fs::path& room) {
                std::error_code unknown;
                return fs::equivalent(room, *script, unknown);
            });
    }
}

} // namespace

int runCheck(const CheckOptions& options) {
    Diagnostics diagnostics;
    Survey survey = surveyOf(options, diagnostics);
    Origins origins;
    warnOfUnreadFiles(survey.data, diagnostics);
    const auto data = loadData(survey.data, origins, diagnostics);
    if (data) warnOfUnusedSettings(options.data.settings, sourcesOf(*data, origins), diagnostics);
    checkScenarios(survey, diagnostics);
    RoomOptions roomOptions{survey.data};
    if (data) roomOptions.expectEnemiesOf(*data);
    std::size_t rooms = 0;
    const bool anyLevel = std::ranges::any_of(survey.rooms, hasLevelExtension);
    for (const fs::path& file : survey.rooms) {
        // The options for levels are not idle if another file has a use for them.
        roomOptions.data.level = anyLevel && !hasLevelExtension(file) ? LevelOptions{} : survey.data.level;
        rooms += loadEachRoom(file, roomOptions, diagnostics, [&](RoomDef room) {
            for (const ExitDef& exit : room.exits) roomBehind(exit, file, roomOptions, diagnostics);
            if (data) check(Content{*data, std::move(room)}, Setup{}, diagnostics);
        });
    }

    const int status = reportAll(diagnostics);
    const std::size_t errors = diagnostics.errorCount();
    printResult(fmt::format("{} and {} in the data{} and {}\n", counted(errors, "error"),
                            counted(diagnostics.all().size() - errors, "warning"),
                            survey.scenarios.empty() ? "" : ", " + counted(survey.scenarios.size(), "scenario"),
                            counted(rooms, "room")));
    return status;
}

} // namespace ledgehound
