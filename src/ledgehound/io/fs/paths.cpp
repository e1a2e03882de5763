#include <ledgehound/io/fs/embedded_data.hpp>
#include <ledgehound/io/fs/paths.hpp>
#include <ledgehound/io/fs/platform.hpp>

#include <algorithm>
#include <cstdlib>

namespace ledgehound {
namespace {

namespace fs = std::filesystem;

const char* sourceTree = "";

struct InstallRoot {
    /// Empty if there is none.
    fs::path folder;
    bool installed = false;
};

InstallRoot findInstallRoot() {
    const auto file = platform::executablePath();
    if (!file) return {sourceTree};
    const fs::path program = file->parent_path();
    const fs::path installed = (program / LEDGEHOUND_INSTALLED_HOME).lexically_normal();
    if (isFolder(installed / "data")) return {installed, true};
    // A tree may have been moved since it was built.
    if (*sourceTree != '\0' && pathExists(program / "CMakeCache.txt") &&
        isFolder(program / ".." / "src" / "ledgehound"))
        return {program.parent_path()};
    return {sourceTree};
}

std::optional<fs::path> userFolder(const char* variable, platform::UserDirKind dirKind) {
    if (const char* const given = std::getenv(variable); given && fs::path{given}.is_absolute())
        return fs::path{given} / "ledgehound";
    if (const auto usual = platform::defaultUserDir(dirKind)) return *usual / "ledgehound";
    return std::nullopt;
}

} // namespace

void setSourceTree(const char* folder) { sourceTree = folder; }

fs::path builtInDataFolder() {
    const char* const given = std::getenv("LEDGEHOUND_DATA");
    if (given != nullptr && *given != '\0') return given;
    const fs::path root = findInstallRoot().folder;
    return root.empty() ? embeddedDataFolder() : root / "data";
}
fs::path builtInDocsFolder() { return findInstallRoot().folder / "docs"; }
fs::path builtInPatternsFolder() { return findInstallRoot().folder / "examples" / "patterns"; }
fs::path builtInAssetsFolder() { return findInstallRoot().folder / "assets"; }
bool isProgramInstalled() { return findInstallRoot().installed; }

fs::path resolveBundledPath(const fs::path& path) {
    // A bare name is more likely to mean a folder of the user's own.
    const bool isBundled = std::distance(path.begin(), path.end()) > 1 && !std::next(path.begin())->empty() &&
                           (*path.begin() == "data" || *path.begin() == "examples" || *path.begin() == "docs");
    if (!isBundled || pathExists(*path.begin())) return path;
    const fs::path bundled = findInstallRoot().folder / path;
    return pathExists(bundled) ? bundled : path;
}

std::optional<fs::path> userConfigFolder() { return userFolder("XDG_CONFIG_HOME", platform::UserDirKind::Settings); }
std::optional<fs::path> userDataFolder() { return userFolder("XDG_DATA_HOME", platform::UserDirKind::Saves); }
std::optional<fs::path> userStateFolder() { return userFolder("XDG_STATE_HOME", platform::UserDirKind::State); }

std::vector<fs::path> listFolder(const fs::path& folder, Diagnostics& diagnostics) {
    std::vector<fs::path> entries = listEmbeddedFolder(folder);
    if (!entries.empty()) return entries;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (!name.starts_with('.') && !name.ends_with('~')) entries.push_back(entry->path());
    }
    if (error && error != std::errc::no_such_file_or_directory)
        diagnostics.error({folder.string()}, "cannot read this folder: " + error.message());
    std::ranges::sort(entries);
    return entries;
}

fs::path canonicalPath(const fs::path& path) {
    std::error_code unknown;
    const fs::path full = fs::weakly_canonical(fs::absolute(path, unknown), unknown);
    return unknown ? path : full;
}

bool isInsideFolder(const fs::path& file, const fs::path& folder) {
    const fs::path home = canonicalPath(folder / ".");
    const fs::path full = canonicalPath(file);
    const auto unmatched = std::ranges::mismatch(home, full).in1;
    // A path that ends in a separator ends in an empty part.
    return full.is_absolute() && (unmatched == home.end() || unmatched->empty());
}

bool isBuiltInDataPath(const fs::path& path) { return isInsideFolder(path, builtInDataFolder()); }

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) || !listEmbeddedFolder(path).empty();
}

bool pathExists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored) || readEmbeddedFile(path) || !listEmbeddedFolder(path).empty();
}

std::string lowercaseExtension(const std::filesystem::path& file) {
    std::string extension = file.extension().string();
    for (char& letter : extension) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return extension;
}

} // namespace ledgehound
