#include <ledgehound/app/output_paths.hpp>
#include <ledgehound/defs/room.hpp>
#include <ledgehound/defs/scenery.hpp>
#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/text.hpp>

#include <fmt/format.h>

namespace ledgehound {

OutputPaths::OutputPaths(Diagnostics& diagnostics, const DataOptions& data) : diagnostics_(diagnostics) {
    addInput(builtInAssets());
    for (const Path& folder : data.allFolders())
        for (const char* const part : {"game.toml", "player.toml", "enemies", "trees", "assets"})
            addInput(folder / part);
}

void OutputPaths::addInput(const std::optional<Path>& path) {
    if (path) inputs_.push_back(resolved(*path));
}

void OutputPaths::addInput(const Path& roomFile, const RoomDef& room) {
    addInput(roomFile);
    if (room.scenery)
        for (const std::string& image : room.scenery->images) addInput(image);
}

void OutputPaths::checkFile(std::string_view flag, const std::optional<Path>& file, OutputKind kind) {
    if (file && claim(flag, *file)) mayReplace(*file, kind, diagnostics_);
}

void OutputPaths::checkSave(const std::optional<Path>& file) {
    if (file) claim("--save", *file);
}

void OutputPaths::checkFolder(std::string_view flag, const std::optional<Path>& folder, OutputKind kind) {
    if (!folder) return;
    const Path place = resolved(*folder / ".");
    // Frames are numbered, and a replay may be called anything.
    const auto couldBeMadeHere = [&](const Path& file) {
        const bool numbered = file.stem().string().find_first_not_of("0123456789") == std::string::npos;
        return liesWithin(file.parent_path(), place) && liesWithin(place, file.parent_path()) &&
               (kind == OutputKind::Png ? numbered && extensionOf(file) == ".png" : extensionOf(file) == ".replay");
    };
    for (const Output& other : outputs_)
        if (liesWithin(place, other.path) || couldBeMadeHere(other.path))
            refuse(*folder, fmt::format("{} and {} would write to the same place", other.flag, flag));
    if (const std::error_code error = errorWritingIn(*folder / "."))
        refuse(*folder, "cannot write in this folder: " + error.message());
}

bool OutputPaths::claim(std::string_view flag, const Path& file) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_type type = fs::status(file, error).type();
    if (type == fs::file_type::none) return refuse(file, "cannot write this file: " + error.message());
    if (!file.has_filename() || (type != fs::file_type::regular && type != fs::file_type::not_found))
        return refuse(file, "cannot write this: it is not a plain file");

    const Path place = resolved(file);
    // A new TOML file in a data folder would be read as data from then on.
    if ((type == fs::file_type::regular || extensionOf(file) == ".toml") &&
        std::ranges::any_of(inputs_, [&](const Path& input) { return liesWithin(place, input); }))
        return refuse(file, fmt::format("this command reads this file, so {} may not replace it", flag));
    for (const Output& other : outputs_)
        if (liesWithin(place, other.path) || liesWithin(other.path, place))
            return refuse(file, fmt::format("{} and {} would write to the same place", other.flag, flag));
    outputs_.push_back({flag, place});

    error = errorWritingIn(place.parent_path());
    return !error || refuse(file, "cannot write this file: " + error.message());
}

bool OutputPaths::refuse(const Path& path, const std::string& cause) {
    diagnostics_.error({path.string()}, cause);
    return false;
}

} // namespace ledgehound
