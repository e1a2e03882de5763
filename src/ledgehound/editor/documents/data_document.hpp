#pragma once

#include <ledgehound/editor/documents/three_way_merge.hpp>
#include <ledgehound/editor/enemy_inheritance.hpp>
#include <ledgehound/io/editing/save_edits.hpp>
#include <ledgehound/io/fs/file_watcher.hpp>

namespace ledgehound {

/// The data files as last read, and how they differ from the version being edited (`mine`).
class DataDocument {
public:
    DataDocument(DataOptions options, const Data& loaded);

    std::vector<std::filesystem::path> pollChangedFiles() { return fileWatcher_.poll(); }
    /// If a file has errors, the last good data is kept.
    void reloadFromDisk();
    /// Merges changes in the files into `mine`. Enemies that `room` places are kept even if their files are deleted.
    Data mergeWithFiles(const Data& mine, const RoomDef& room);
    /// Whether the files hold something that has not been merged.
    bool hasUnmergedChanges() const { return hasUnmergedChanges_; }
    /// Makes `mine` an edit of `was` at these paths, so that the next merge finds what conflicts with it.
    void rebase(std::span<const DataChange> changes, const Data& was);

    /// Reports an error and returns nothing while a file has errors or a conflict is unresolved.
    std::optional<std::vector<PlannedFileChange>> planFileChanges(const Data& wanted, Diagnostics& diagnostics) const;
    /// Drops each --set that would hide one of these saved changes.
    void dropSetOptionsHidingSavedChanges(std::span<const DataChange> saved);
    void setCommandLineOverrides(std::vector<std::string> settings) { options_.settings = std::move(settings); }
    void addFolder(const std::filesystem::path& folder) { options_.folders.push_back(folder); }
    void setHero(std::string hero) { options_.hero = std::move(hero); }

    const DataOptions& options() const { return options_; }
    const Data& onDiskData() const { return onDisk_; }
    /// The data that the unsaved changes are based on. It equals `onDiskData` unless there are unmerged changes.
    const Data& base() const { return mergeBase_; }
    /// The inheritance in `base`.
    const EnemyInheritance& inheritance() const { return inheritance_; }
    /// `base`, plus what children inherit from the edits in `mine`. Only differences from this need saving.
    Data computeSaveBaseline(const Data& mine) const { return inheritance_.computeInheritedBaseline(mergeBase_, mine); }
    const SourceMap& origins() const { return valueSourceLocations_; }
    std::span<const DataChange> conflicts() const { return conflicts_; }
    /// Why the files could not be applied.
    std::span<const Diagnostic> errors() const {
        return (loadDiagnostics_.failed() ? loadDiagnostics_ : mergeDiagnostics_).all();
    }

private:
    DataOptions options_;
    FileWatcher fileWatcher_;
    Data onDisk_;
    Data mergeBase_;
    EnemyInheritance onDiskInheritance_;
    EnemyInheritance inheritance_;
    SourceMap valueSourceLocations_;
    std::vector<DataChange> conflicts_;
    Diagnostics loadDiagnostics_;
    Diagnostics mergeDiagnostics_;
    bool hasUnmergedChanges_ = false;
};

} // namespace ledgehound
