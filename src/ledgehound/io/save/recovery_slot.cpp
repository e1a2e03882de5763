#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/platform.hpp>
#include <ledgehound/io/save/recovery_slot.hpp>

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <random>

namespace ledgehound {

namespace fs = std::filesystem;

RecoverySlot RecoverySlot::create(const fs::path& stateFolder, const DataOptions& options) {
    std::vector<Bytef> folders;
    for (const fs::path& folder : options.allDataFolders()) {
        std::error_code unknown;
        const std::string line = fs::canonical(folder, unknown).string() + '\n';
        folders.insert(folders.end(), line.begin(), line.end());
    }
    std::random_device random;
    return RecoverySlot{stateFolder / "recovery" / fmt::format("{:08x}", crc32_z(0, folders.data(), folders.size())) /
                        fmt::format("{:08x}{:08x}.toml", random(), random())};
}

std::vector<RecoverySlot> RecoverySlot::findOrphans() const {
    Diagnostics ignored;
    std::vector<std::pair<std::int64_t, fs::path>> files;
    for (const fs::path& file : listFolder(file_.parent_path(), ignored))
        if (file.extension() == ".toml" && file != file_) files.emplace_back(platform::readModifiedTime(file), file);
    std::ranges::sort(files, std::greater{});
    std::vector<RecoverySlot> slots;
    for (const auto& [written, file] : files)
        if (RecoverySlot slot{file}; slot.lock()) slots.push_back(std::move(slot));
    return slots;
}

fs::path RecoverySlot::lockFile() const { return fs::path{file_}.replace_extension(".lock"); }

bool RecoverySlot::lock() {
    lock_.reset(platform::openAndLockFile(lockFile()));
    return lock_ != nullptr;
}

bool RecoverySlot::store(std::string_view text, Diagnostics& diagnostics) {
    if (!lock_) {
        // If either fails, so does the write, which says why.
        std::error_code ignored;
        fs::create_directories(file_.parent_path(), ignored);
        lock();
    }
    return writeAtomically(file_, text, diagnostics);
}

void RecoverySlot::clear() {
    if (!lock_) return;
    std::error_code ignored;
    fs::remove(file_, ignored);
    // Windows removes no file that is open.
    lock_.reset();
    fs::remove(lockFile(), ignored);
}

} // namespace ledgehound
