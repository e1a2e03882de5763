#include <ledgehound/io/atomic_file.hpp>
#include <ledgehound/io/folders.hpp>
#include <ledgehound/io/platform.hpp>

#include <fmt/format.h>

#include <random>
#include <system_error>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

fs::path temporaryFileIn(const fs::path& folder) {
    return folder / fmt::format(".ledgehound-{:08x}.part", std::random_device{}());
}

void replace(const fs::path& target, const fs::path& draft, std::string_view bytes) {
    fs::create_directories(target.parent_path());
    platform::NewFile output{draft};
    if (fs::exists(target) && fs::exists(draft)) fs::permissions(draft, fs::status(target).permissions());
    output.write(bytes);
    if (const int error = output.finish(); error != 0) throw std::system_error{error, std::generic_category()};
    fs::rename(draft, target);
    platform::flushFolder(target.parent_path());
}

} // namespace

bool writeAtomically(const fs::path& file, std::string_view bytes, Diagnostics& diagnostics) {
    fs::path draft;
    try {
        const fs::path target = fs::weakly_canonical(fs::absolute(file));
        if (fs::exists(target) && !fs::is_regular_file(target)) {
            diagnostics.error({file.string()}, "cannot write this: it is not a plain file");
            return false;
        }
        draft = temporaryFileIn(target.parent_path());
        replace(target, draft, bytes);
        return true;
    } catch (const std::system_error& error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        diagnostics.error({file.string()}, "cannot write this file: " + error.code().message());
        return false;
    }
}

std::error_code errorWritingIn(const fs::path& folder) {
    std::error_code error;
    fs::path existing = fs::absolute(folder, error);
    while (!error && !fs::exists(existing, error) && existing.has_relative_path()) existing = existing.parent_path();
    if (error) return error;
    const fs::path probe = temporaryFileIn(existing);
    error = {platform::NewFile{probe}.finish(), std::generic_category()};
    std::error_code ignored;
    fs::remove(probe, ignored);
    return error;
}

bool mayWriteWithin(const fs::path& file, const fs::path& folder, Diagnostics& diagnostics) {
    // What cannot be examined cannot be written either, and the write says why.
    std::error_code unreachable;
    const fs::path target = fs::weakly_canonical(fs::absolute(file, unreachable), unreachable);
    if (unreachable || liesWithin(target, folder)) return true;
    diagnostics.error({file.string()},
                      fmt::format("this was not written: a link leads out of its folder, to {}", target.string()));
    return false;
}

} // namespace ledgehound
