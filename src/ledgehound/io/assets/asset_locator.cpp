#include <ledgehound/io/assets/asset_locator.hpp>

#include <algorithm>

namespace ledgehound {

namespace fs = std::filesystem;

std::optional<fs::path> AssetLocator::find(const fs::path& name) const {
    if (name.has_root_path() || std::find(name.begin(), name.end(), "..") != name.end()) return std::nullopt;
    std::error_code unknown;
    for (auto folder = folders_.rbegin(); folder != folders_.rend(); ++folder)
        if (fs::is_regular_file(*folder / name, unknown)) return *folder / name;
    return std::nullopt;
}

std::optional<fs::path> AssetLocator::findOrWarn(const fs::path& name) {
    auto file = find(name);
    if (!file && !folders_.empty()) warn({(folders_.back() / name).string()}, "there is no such file");
    return file;
}

void AssetLocator::warn(const SourceLocation& source, std::string cause) { warnings_.warn(source, std::move(cause)); }

Diagnostics AssetLocator::takeWarnings() {
    Diagnostics fresh;
    for (; takenWarningCount_ < warnings_.all().size(); ++takenWarningCount_)
        fresh.add(warnings_.all()[takenWarningCount_]);
    return fresh;
}

} // namespace ledgehound
