#include <ledgehound/io/fs/atomic_file.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/platform.hpp>

#include <fmt/format.h>

#include <random>
#include <system_error>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

fs::path makeTemporaryPath(const fs::path& folder) {
    return folder / fmt::format(".ledgehound-{:08x}.part", std::random_device{}());
}

void writeThenRename(const fs::path& target, const fs::path& temporary, std::string_view bytes) {
    fs::create_directories(target.parent_path());
    platform::SignalSafeFile output{temporary};
    if (fs::exists(target) && fs::exists(temporary)) fs::permissions(temporary, fs::status(target).permissions());
    output.write(bytes);
    if (const int error = output.finish(); error != 0) throw std::system_error{error, std::generic_category()};
    fs::rename(temporary, target);
    platform::syncFolderToDisk(target.parent_path());
}

} // namespace

bool writeAtomically(const fs::path& file, std::string_view bytes, Diagnostics& diagnostics) {
    fs::path temporary;
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (fs::exists(target) && !fs::is_regular_file(target)) {
            diagnostics.error({file.string()}, "cannot write this: it is not a plain file");
            return false;
        }
        temporary = makeTemporaryPath(target.parent_path());
        writeThenRename(target, temporary, bytes);
        return true;
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        diagnostics.error({file.string()}, "cannot write this file: " + error.code().message());
        return false;
    }
}

std::error_code checkFolderWritable(const fs::path& folder) {
    std::error_code error;
    fs::path existing = fs::absolute(folder, error);
    while (!error && !fs::exists(existing, error) && existing.has_relative_path()) existing = existing.parent_path();
    if (error) return error;
    const fs::path probe = makeTemporaryPath(existing);
    error = {platform::SignalSafeFile{probe}.finish(), std::generic_category()};
    std::error_code ignored;
    fs::remove(probe, ignored);
    return error;
}

bool checkStaysInFolder(const fs::path& file, const fs::path& folder, Diagnostics& diagnostics) {
    // What cannot be examined cannot be written either, and the write says why.
    std::error_code unreachable;
    const fs::path target = fs::weakly_canonical(fs::absolute(file, unreachable), unreachable);
    if (unreachable || isInsideFolder(target, folder)) return true;
    diagnostics.error({file.string()},
                      fmt::format("this was not written: a link leads out of its folder, to {}", target.string()));
    return false;
}

} // namespace ledgehound
