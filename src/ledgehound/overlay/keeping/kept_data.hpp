#pragma once

#include <ledgehound/io/file_watch.hpp>
#include <ledgehound/io/save_edits.hpp>
#include <ledgehound/overlay/inheritance.hpp>
#include <ledgehound/overlay/keeping/merge.hpp>

namespace ledgehound {

/// The data's files: what they held when last read, and how that stands to the designer's version, `mine`.
class KeptData {
public:
    KeptData(DataOptions options, const Data& loaded);

    std::vector<std::filesystem::path> poll() { return watch_.poll(); }
    /// Broken files leave what was last read.
    void read();
    /// `mine`, with what the files have gained. The enemies that `room` places stay, even if their files have gone.
    Data mergedInto(const Data& mine, const RoomDef& room);
    /// Whether the files hold something that has not been merged.
    bool behind() const { return behind_; }
    /// Makes `mine` an edit of `was` at these paths, so that the next merge finds what conflicts with it.
    void rebase(std::span<const DataChange> changes, const Data& was);

    /// Nothing, and reported, while a file is broken or a conflict is open.
    std::optional<std::vector<FileChange>> plan(const Data& wanted, Diagnostics& diagnostics) const;
    /// Drops each --set that would hide one of these saved changes.
    void unmask(std::span<const DataChange> saved);
    void setSettings(std::vector<std::string> settings) { options_.settings = std::move(settings); }
    void addFolder(const std::filesystem::path& folder) { options_.folders.push_back(folder); }

    const DataOptions& options() const { return options_; }
    const Data& files() const { return files_; }
    /// What the unsaved changes are changes of. It is `files` unless it is behind.
    const Data& base() const { return base_; }
    /// That of `base`.
    const Inheritance& inheritance() const { return inheritance_; }
    /// `base`, with what children inherit from the edits in `mine`. The rest of `mine` is what there is to save.
    Data baselineOf(const Data& mine) const { return inheritance_.baseline(base_, mine); }
    const Origins& origins() const { return origins_; }
    std::span<const DataChange> conflicts() const { return conflicts_; }
    /// Why the files are not in force.
    std::span<const Diagnostic> errors() const { return (unread_.failed() ? unread_ : unmerged_).all(); }

private:
    DataOptions options_;
    FileWatch watch_;
    Data files_;
    Data base_;
    Inheritance filesInheritance_;
    Inheritance inheritance_;
    Origins origins_;
    std::vector<DataChange> conflicts_;
    Diagnostics unread_;
    Diagnostics unmerged_;
    bool behind_ = false;
};

} // namespace ledgehound
