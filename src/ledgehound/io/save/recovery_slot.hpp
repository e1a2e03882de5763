#pragma once

#include <ledgehound/io/data_files.hpp>
#include <ledgehound/io/fs/paths.hpp>

#include <cstdio>
#include <memory>

namespace ledgehound {

/// One running game's recovery file. The game holds a lock beside it, which the system lets go however the game ends,
/// so a file with no lock held is an orphan and two games never take each other's.
class RecoverySlot {
public:
    /// A slot for work on these data folders. Nothing is made until something is stored.
    static RecoverySlot create(const std::filesystem::path& stateFolder, const DataOptions& options);
    /// The slots that games no longer running left for the same folders, newest first.
    std::vector<RecoverySlot> findOrphans() const;

    const std::filesystem::path& file() const { return file_; }
    bool store(std::string_view text, Diagnostics& diagnostics);
    void clear();

private:
    struct FileCloser {
        void operator()(std::FILE* stream) const { std::fclose(stream); }
    };

    explicit RecoverySlot(std::filesystem::path file) : file_(std::move(file)) {}
    std::filesystem::path lockFile() const;
    /// False if another game holds it.
    bool lock();

    std::filesystem::path file_;
    std::unique_ptr<std::FILE, FileCloser> lock_;
};

} // namespace ledgehound
