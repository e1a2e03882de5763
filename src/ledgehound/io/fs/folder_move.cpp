#include <ledgehound/io/fs/folder_move.hpp>
#include <ledgehound/io/fs/paths.hpp>

namespace ledgehound {

namespace fs = std::filesystem;

fs::path FolderMove::remapPath(const fs::path& file) const {
    const fs::path relative = file.lexically_relative(from);
    if (from == to || relative.empty()) return file;
    const fs::path moved = (to / relative).lexically_normal();
    const bool wentAlong = pathExists(moved) || (!pathExists(file) && *relative.begin() != "..");
    return wentAlong ? canonicalPath(moved) : file;
}

std::optional<FolderMove> inferFolderMove(const fs::path& file, const fs::path& folder) {
    constexpr int deepest = 8;
    if (pathExists(file)) return std::nullopt;
    // The more parts of the path agree, the likelier it is the same file.
    std::optional<FolderMove> best;
    fs::path from = file.parent_path();
    for (int depth = 0; depth < deepest && from.has_relative_path(); ++depth, from = from.parent_path())
        for (const fs::path& to : {folder.parent_path(), folder})
            if (pathExists(to / file.lexically_relative(from))) best = {from, to};
    return best;
}

} // namespace ledgehound
