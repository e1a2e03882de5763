#include <ledgehound/io/data/room_exits.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// The file beside `file` that an exit names, with or without its extension.
std::optional<fs::path> findSiblingRoomFile(const std::string& name, const fs::path& file) {
    const fs::path path = (file.has_parent_path() ? file.parent_path() : ".") / name;
    if (pathExists(path) && !isFolder(path)) return path;
    Diagnostics ignored;
    for (const fs::path& entry : listFolder(path.parent_path(), ignored))
        if (isRoomFile(entry) && entry.stem() == path.filename()) return entry;
    return std::nullopt;
}

std::optional<fs::path> findExitTargetFile(const ExitDef& exit, const fs::path& file, const RoomOptions& options,
                                           Diagnostics& diagnostics) {
    // Look it up by id, so that a room of the same name in a later data folder overrides it.
    const auto beside = findSiblingRoomFile(exit.to, file);
    return findRoom(beside ? roomIdForFile(*beside, options) : exit.to, options, diagnostics);
}

std::optional<Vec2> findReturnExitPosition(const std::string& id, const ExitDestination& there,
                                           const RoomOptions& options) {
    Diagnostics ignored;
    for (const ExitDef& exit : there.room.exits)
        if (const auto target = findExitTargetFile(exit, there.file, options, ignored);
            target && roomIdForFile(*target, options) == id)
            return exit.at;
    return std::nullopt;
}

} // namespace

std::string roomIdForFile(const fs::path& file, const RoomOptions& options) {
    const fs::path full = canonicalPath(file);
    std::error_code unknown;
    for (const fs::path& folder : options.data.allDataFolders())
        if (fs::equivalent(full.parent_path(), folder / "rooms", unknown)) return full.stem().string();
    return full.string();
}

std::optional<ExitDestination> loadExitDestination(const ExitDef& exit, const fs::path& file,
                                                   const RoomOptions& options, Diagnostics& diagnostics) {
    Diagnostics search;
    const auto target = findExitTargetFile(exit, file, options, search);
    if (!target) {
        diagnostics.error(exit.source,
                          fmt::format("this exit leads nowhere: for '{}', {}", exit.to, search.all().back().cause));
        return std::nullopt;
    }
    if (limits::reportIfPipeOrDevice(*target, exit.source, diagnostics)) return std::nullopt;
    auto room = loadRoom(*target, options, diagnostics);
    if (!room) return std::nullopt;

    ExitDestination there{*target, std::move(*room)};
    if (exit.arrivalExitName.empty()) {
        there.arrivalPosition = findReturnExitPosition(roomIdForFile(file, options), there, options);
        return there;
    }
    std::vector<std::string_view> known;
    for (const ExitDef& other : there.room.exits) {
        if (other.name == exit.arrivalExitName) there.arrivalPosition = other.at;
        if (!other.name.empty()) known.emplace_back(other.name);
    }
    if (there.arrivalPosition) return there;
    diagnostics.error(exit.source, fmt::format("this exit leads nowhere: '{}' has no exit called '{}'{}", exit.to,
                                               exit.arrivalExitName, didYouMean(exit.arrivalExitName, known)));
    return std::nullopt;
}

} // namespace ledgehound
