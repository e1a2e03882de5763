#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/save_edits.hpp>
#include <ledgehound/io/text.hpp>

namespace ledgehound {
namespace {

bool isAsPlanned(const FileChange& change, Diagnostics& diagnostics) {
    if (isPresent(change.file) ? change.before && readBytes(change.file, diagnostics) == change.before : !change.before)
        return true;
    diagnostics.error({change.file.string()}, "this file has changed since it was read, so nothing was saved");
    return false;
}

} // namespace

bool writeChanges(std::span<const FileChange> changes, Diagnostics& diagnostics) {
    return std::ranges::all_of(changes, [&](const FileChange& change) { return isAsPlanned(change, diagnostics); }) &&
           std::ranges::all_of(changes, [&](const FileChange& change) {
               return change.before == change.after || writeAtomically(change.file, change.after, diagnostics);
           });
}

std::optional<std::filesystem::path> editFolder(const DataOptions& options) {
    std::filesystem::path last = options.allFolders().back();
    if (isInstalled() && isBuiltIn(last)) return std::nullopt;
    return last;
}

} // namespace ledgehound
