#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/read_file.hpp>

namespace ledgehound {
namespace {

bool checkFileUnchanged(const PlannedFileChange& change, Diagnostics& diagnostics) {
    if (pathExists(change.file) ? change.before && readBytes(change.file, diagnostics) == change.before
                                : !change.before)
        return true;
    diagnostics.error({change.file.string()}, "this file has changed since it was read, so nothing was saved");
    return false;
}

} // namespace

bool writeFileChanges(std::span<const PlannedFileChange> changes, Diagnostics& diagnostics) {
    return std::ranges::all_of(
               changes, [&](const PlannedFileChange& change) { return checkFileUnchanged(change, diagnostics); }) &&
           std::ranges::all_of(changes, [&](const PlannedFileChange& change) {
               return change.before == change.after || writeAtomically(change.file, change.after, diagnostics);
           });
}

std::optional<std::filesystem::path> editOutputFolder(const DataOptions& options) {
    std::filesystem::path last = options.allDataFolders().back();
    if (isProgramInstalled() && isBuiltInDataPath(last)) return std::nullopt;
    return last;
}

} // namespace ledgehound
