#include <ledgehound/app/output_path_checker.hpp>
#include <ledgehound/defs/room/room.hpp>
#include <ledgehound/defs/room/scenery.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <fmt/format.h>

namespace ledgehound {

OutputPathChecker::OutputPathChecker(Diagnostics& diagnostics, const DataOptions& data) : diagnostics_(diagnostics) {
    addInput(builtInAssetsFolder());
    for (const Path& folder : data.allDataFolders())
        for (const char* const part : {"game.toml", "player.toml", "heroes", "enemies", "props", "trees", "assets"})
            addInput(folder / part);
}

void OutputPathChecker::addInput(const std::optional<Path>& path) {
    if (path) inputs_.push_back(canonicalPath(*path));
}

void OutputPathChecker::addInput(const Path& roomFile, const RoomDef& room) {
    addInput(roomFile);
    if (room.scenery)
        for (const std::string& image : room.scenery->images) addInput(image);
}

void OutputPathChecker::checkFile(std::string_view flag, const std::optional<Path>& file, OutputFileKind kind) {
    if (file && reserveOutput(flag, *file)) checkCanOverwrite(*file, kind, diagnostics_);
}

void OutputPathChecker::checkSaveFile(const std::optional<Path>& file) {
    if (file) reserveOutput("--save", *file);
}

void OutputPathChecker::checkFolder(std::string_view flag, const std::optional<Path>& folder, OutputFileKind kind) {
    if (!folder) return;
    const Path place = canonicalPath(*folder / ".");
    // Frames are numbered, and a replay may be called anything.
    const auto couldBeMadeHere = [&](const Path& file) {
        const bool numbered = file.stem().string().find_first_not_of("0123456789") == std::string::npos;
        return isInsideFolder(file.parent_path(), place) && isInsideFolder(place, file.parent_path()) &&
               (kind == OutputFileKind::Png ? numbered && lowercaseExtension(file) == ".png"
                                            : lowercaseExtension(file) == ".replay");
    };
    for (const Output& other : outputs_)
        if (isInsideFolder(place, other.path) || couldBeMadeHere(other.path))
            reportError(*folder, fmt::format("{} and {} would write to the same place", other.flag, flag));
    if (const std::error_code error = checkFolderWritable(*folder / "."))
        reportError(*folder, "cannot write in this folder: " + error.message());
}

bool OutputPathChecker::reserveOutput(std::string_view flag, const Path& file) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_type type = fs::status(file, error).type();
    if (type == fs::file_type::none) return reportError(file, "cannot write this file: " + error.message());
    // Windows says only that such a file does not exist.
    constexpr std::size_t longestFileName = 255;
    if (file.filename().native().size() > longestFileName)
        return reportError(file, "cannot write this file: its name is too long");
    if (!file.has_filename() || (type != fs::file_type::regular && type != fs::file_type::not_found))
        return reportError(file, "cannot write this: it is not a plain file");

    const Path place = canonicalPath(file);
    // A new TOML file in a data folder would be read as data from then on.
    if ((type == fs::file_type::regular || lowercaseExtension(file) == ".toml") &&
        std::ranges::any_of(inputs_, [&](const Path& input) { return isInsideFolder(place, input); }))
        return reportError(file, fmt::format("this command reads this file, so {} may not replace it", flag));
    for (const Output& other : outputs_)
        if (isInsideFolder(place, other.path) || isInsideFolder(other.path, place))
            return reportError(file, fmt::format("{} and {} would write to the same place", other.flag, flag));
    outputs_.push_back({flag, place});

    error = checkFolderWritable(place.parent_path());
    return !error || reportError(file, "cannot write this file: " + error.message());
}

bool OutputPathChecker::reportError(const Path& path, const std::string& cause) {
    diagnostics_.error({path.string()}, cause);
    return false;
}

} // namespace ledgehound
