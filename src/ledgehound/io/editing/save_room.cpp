#include <ledgehound/io/data/ascii_grid.hpp>
#include <ledgehound/io/editing/edit_room.hpp>
#include <ledgehound/io/editing/save_destination.hpp>
#include <ledgehound/io/fs/encoding.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>
#include <ledgehound/io/import/import_level.hpp>
#include <ledgehound/io/toml/toml_document.hpp>
#include <ledgehound/io/toml/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace editing {
namespace {

namespace fs = std::filesystem;

/// "cave.toml", or else "cave_2.toml" and so on.
fs::path findUnusedFileName(const fs::path& file) {
    fs::path unused = file;
    for (int number = 2; pathExists(unused); ++number)
        unused.replace_filename(fmt::format("{}_{}{}", file.stem().string(), number, file.extension().string()));
    return unused;
}

struct RoomSavePlanner {
    const fs::path& file;
    const RoomOptions& options;
    const RoomDef& wanted;
    Diagnostics& diagnostics;

    bool matchesWantedRoom(RoomDef room) const {
        if (room.name.empty()) room.name = wanted.name.empty() ? "" : file.stem().string();
        return isSameRoom(std::move(room), wanted);
    }

    bool loadsAsWanted(const PlannedFileChange& change) const {
        Diagnostics found;
        const auto document = parseVersionedToml(normalizeText(change.after).value_or(""), change.file.string(), found);
        const bool same = document && matchesWantedRoom(readTomlRoom(*document, options, found));
        for (const Diagnostic& diagnostic : found.all())
            diagnostics.add({diagnostic.severity, {file.string()}, "in the edited room, " + diagnostic.cause});
        if (!same && !found.failed()) diagnostics.error({file.string()}, "cannot save these edits in this file");
        return same && !found.failed();
    }

    bool isInAllowedFolder() const {
        return !options.allowedWriteFolder || isInsideFolder(file, *options.allowedWriteFolder) ||
               isInDataFolders(file, options.data);
    }

    bool canOverwriteOriginal() const { return isInAllowedFolder() && canModifyFile(file, options.data); }

    /// Beside the original if that may be changed, and never over another file.
    std::optional<PlannedFileChange> planNewFile(const fs::path& name, std::string bytes) const {
        const auto place = canOverwriteOriginal() ? file.parent_path() / name
                                                  : pathInEditFolder("rooms" / name, options.data, diagnostics);
        if (!place) return std::nullopt;
        return PlannedFileChange{findUnusedFileName(*place), std::nullopt, std::move(bytes)};
    }

    std::optional<PlannedFileChange> planOverwrite(const std::string& before, std::string after) const {
        if (canOverwriteOriginal()) return PlannedFileChange{file, before, std::move(after)};
        auto change = planNewFile(file.filename(), std::move(after));
        if (change && !isInAllowedFolder())
            diagnostics.warn({file.string()},
                             "another file led to this room, outside the folders that you chose, so it "
                             "is saved as " +
                                 change->file.string());
        return change;
    }

    std::optional<PlannedFileChange> planConversionToToml(std::string_view why) const {
        auto change = planNewFile(file.filename().replace_extension(".toml"), toToml(wanted));
        if (!change || !loadsAsWanted(*change)) return std::nullopt;
        diagnostics.warn({file.string()}, fmt::format("{}, so the room is saved as {}", why, change->file.string()));
        return change;
    }

    std::optional<PlannedFileChange> plan(const RoomDef& loaded) const {
        if (hasLevelExtension(file))
            return planConversionToToml("an editor's level is left as it is, with its pictures");
        const auto before = readBytes(file, diagnostics);
        Diagnostics faults;
        const auto written = loadRoom(file, options, faults);
        auto text = before ? EditableText::from(*before) : std::nullopt;
        if (!text || !written || !isSameRoom(*written, loaded) || readBytes(file, faults) != before) {
            diagnostics.error({file.string()}, "this file has changed since it was read, so nothing was saved");
            return std::nullopt;
        }
        if (lowercaseExtension(file) == ".toml") {
            TomlEditor editor{*text};
            editRoomToml(editor, *written, wanted);
            auto change = planOverwrite(*before, editor.text().bytes());
            return change && loadsAsWanted(*change) ? change : std::nullopt;
        }
        editGridText(*text, *written, wanted);
        const auto grid = parseGrid(normalizeText(text->bytes()).value_or(""), {}, faults);
        if (grid && matchesWantedRoom(*grid)) return planOverwrite(*before, text->bytes());
        return planConversionToToml("a bare grid cannot hold these edits");
    }
};

} // namespace
} // namespace editing

std::optional<PlannedFileChange> planSaveFileChanges(const RoomDef& loaded, const RoomDef& wanted,
                                                     const ProjectPaths& projectPaths, Diagnostics& diagnostics) {
    const auto file = findRoom(projectPaths.roomFile, projectPaths.options, diagnostics);
    if (!file) return std::nullopt;
    auto change = editing::RoomSavePlanner{*file, projectPaths.options, wanted, diagnostics}.plan(loaded);
    return change && editing::checkStaysInDataFolders(change->file, projectPaths.options.data, diagnostics)
               ? change
               : std::nullopt;
}

} // namespace ledgehound
