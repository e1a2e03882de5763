#include <ledgehound/io/exits.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/limits.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

/// The file beside `file` that an exit names, with or without its extension.
std::optional<fs::path> findBeside(const std::string& name, const fs::path& file) {
    const fs::path path = (file.has_parent_path() ? file.parent_path() : ".") / name;
    if (isPresent(path) && !isFolder(path)) return path;
    Diagnostics ignored;
    for (const fs::path& entry : entriesOf(path.parent_path(), ignored))
        if (isRoomFile(entry) && entry.stem() == path.filename()) return entry;
    return std::nullopt;
}

std::optional<fs::path> findTarget(const ExitDef& exit, const fs::path& file, const RoomOptions& options,
                                   Diagnostics& diagnostics) {
    // By its id, so that a room of the data gives way to its namesake in a later folder.
    const auto beside = findBeside(exit.to, file);
    return findRoom(beside ? roomIdOf(*beside, options) : exit.to, options, diagnostics);
}

std::optional<Vec2> wayBackTo(const std::string& id, const NextRoom& there, const RoomOptions& options) {
    Diagnostics ignored;
    for (const ExitDef& exit : there.room.exits)
        if (const auto target = findTarget(exit, there.file, options, ignored);
            target && roomIdOf(*target, options) == id)
            return exit.at;
    return std::nullopt;
}

} // namespace

std::string roomIdOf(const fs::path& file, const RoomOptions& options) {
    const fs::path full = resolved(file);
    std::error_code unknown;
    for (const fs::path& folder : options.data.allFolders())
        if (fs::equivalent(full.parent_path(), folder / "rooms", unknown)) return full.stem().string();
    return full.string();
}

std::optional<NextRoom> roomBehind(const ExitDef& exit, const fs::path& file, const RoomOptions& options,
                                   Diagnostics& diagnostics) {
    Diagnostics search;
    const auto target = findTarget(exit, file, options, search);
    if (!target) {
        diagnostics.error(exit.source,
                          fmt::format("this exit leads nowhere: for '{}', {}", exit.to, search.all().back().cause));
        return std::nullopt;
    }
    if (limits::refusesPipeOrDevice(*target, exit.source, diagnostics)) return std::nullopt;
    auto room = loadRoom(*target, options, diagnostics);
    if (!room) return std::nullopt;

    NextRoom there{*target, std::move(*room)};
    if (exit.arrive.empty()) {
        there.arrival = wayBackTo(roomIdOf(file, options), there, options);
        return there;
    }
    std::vector<std::string_view> known;
    for (const ExitDef& other : there.room.exits) {
        if (other.name == exit.arrive) there.arrival = other.at;
        if (!other.name.empty()) known.emplace_back(other.name);
    }
    if (there.arrival) return there;
    diagnostics.error(exit.source, fmt::format("this exit leads nowhere: '{}' has no exit called '{}'{}", exit.to,
                                               exit.arrive, didYouMean(exit.arrive, known)));
    return std::nullopt;
}

} // namespace ledgehound
