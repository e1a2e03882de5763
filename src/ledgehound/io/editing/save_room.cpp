#include <ledgehound/io/document.hpp>
#include <ledgehound/io/editing/destination.hpp>
#include <ledgehound/io/editing/edit_room.hpp>
#include <ledgehound/io/grid.hpp>
#include <ledgehound/io/levels/import.hpp>
#include <ledgehound/io/write_toml.hpp>

#include <fmt/format.h>

namespace ledgehound {
namespace editing {
namespace {

namespace fs = std::filesystem;

/// "cave.toml", or else "cave_2.toml" and so on.
fs::path unusedLike(const fs::path& file) {
    fs::path unused = file;
    for (int number = 2; isPresent(unused); ++number)
        unused.replace_filename(fmt::format("{}_{}{}", file.stem().string(), number, file.extension().string()));
    return unused;
}

struct RoomPlanner {
    const fs::path& file;
    const RoomOptions& options;
    const RoomDef& wanted;
    Diagnostics& diagnostics;

    bool isWanted(RoomDef room) const {
        if (room.name.empty()) room.name = wanted.name.empty() ? "" : file.stem().string();
        return isSameRoom(std::move(room), wanted);
    }

    bool loadsAsWanted(const FileChange& change) const {
        Diagnostics found;
        const auto document = parseDocument(cleanText(change.after).value_or(""), change.file.string(), found);
        const bool same = document && isWanted(readTomlRoom(*document, options, found));
        for (const Diagnostic& diagnostic : found.all())
            diagnostics.add({diagnostic.severity, {file.string()}, "in the edited room, " + diagnostic.cause});
        if (!same && !found.failed()) diagnostics.error({file.string()}, "cannot save these edits in this file");
        return same && !found.failed();
    }

    bool isChosen() const {
        return !options.confinedTo || liesWithin(file, *options.confinedTo) || liesInData(file, options.data);
    }

    bool mayWriteThere() const { return isChosen() && mayChange(file, options.data); }

    /// Beside the original if that may be changed, and never over another file.
    std::optional<FileChange> asNewFile(const fs::path& name, std::string bytes) const {
        const auto place =
            mayWriteThere() ? file.parent_path() / name : inEditFolder("rooms" / name, options.data, diagnostics);
        if (!place) return std::nullopt;
        return FileChange{unusedLike(*place), std::nullopt, std::move(bytes)};
    }

    std::optional<FileChange> inPlace(const std::string& before, std::string after) const {
        if (mayWriteThere()) return FileChange{file, before, std::move(after)};
        auto change = asNewFile(file.filename(), std::move(after));
        if (change && !isChosen())
            diagnostics.warn({file.string()},
                             "another file led to this room, outside the folders that you chose, so it "
                             "is saved as " +
                                 change->file.string());
        return change;
    }

    std::optional<FileChange> converted(std::string_view why) const {
        auto change = asNewFile(file.filename().replace_extension(".toml"), tomlOf(wanted));
        if (!change || !loadsAsWanted(*change)) return std::nullopt;
        diagnostics.warn({file.string()}, fmt::format("{}, so the room is saved as {}", why, change->file.string()));
        return change;
    }

    std::optional<FileChange> plan(const RoomDef& loaded) const {
        if (hasLevelExtension(file)) return converted("an editor's level is left as it is, with its pictures");
        const auto before = readBytes(file, diagnostics);
        Diagnostics faults;
        const auto written = loadRoom(file, options, faults);
        auto text = before ? EditedText::from(*before) : std::nullopt;
        if (!text || !written || !isSameRoom(*written, loaded) || readBytes(file, faults) != before) {
            diagnostics.error({file.string()}, "this file has changed since it was read, so nothing was saved");
            return std::nullopt;
        }
        if (extensionOf(file) == ".toml") {
            TomlEditor editor{*text};
            editRoom(editor, *written, wanted);
            auto change = inPlace(*before, editor.text().bytes());
            return change && loadsAsWanted(*change) ? change : std::nullopt;
        }
        editGrid(*text, *written, wanted);
        const auto grid = parseGrid(cleanText(text->bytes()).value_or(""), {}, faults);
        if (grid && isWanted(*grid)) return inPlace(*before, text->bytes());
        return converted("a bare grid cannot hold these edits");
    }
};

} // namespace
} // namespace editing

std::optional<FileChange> planSave(const RoomDef& loaded, const RoomDef& wanted, const Workplace& workplace,
                                   Diagnostics& diagnostics) {
    const auto file = findRoom(workplace.roomFile, workplace.options, diagnostics);
    if (!file) return std::nullopt;
    auto change = editing::RoomPlanner{*file, workplace.options, wanted, diagnostics}.plan(loaded);
    return change && editing::staysInData(change->file, workplace.options.data, diagnostics) ? change : std::nullopt;
}

} // namespace ledgehound
