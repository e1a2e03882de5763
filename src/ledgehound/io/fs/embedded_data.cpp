#include <ledgehound/io/fs/embedded_data.hpp>

#include <algorithm>
#include <set>

namespace ledgehound {
namespace {

constexpr std::string_view embeddedFolderName = "<built-in data>";

/// What follows the embedded folder's name, with a slash at its end. The path may have been made absolute.
std::optional<std::string> findPathWithinEmbeddedData(const std::filesystem::path& path) {
    const std::string text = (path / "").lexically_normal().generic_string();
    const std::size_t start = text.find(std::string{embeddedFolderName} + '/');
    if (start == std::string::npos) return std::nullopt;
    return text.substr(start + embeddedFolderName.size() + 1);
}

} // namespace

std::filesystem::path embeddedDataFolder() { return embeddedFolderName; }

std::optional<std::string_view> readEmbeddedFile(const std::filesystem::path& file) {
    if (const auto within = findPathWithinEmbeddedData(file))
        for (const auto& [path, bytes] : embeddedDataFiles())
            if (std::string{path} + '/' == within) return bytes;
    return std::nullopt;
}

std::vector<std::filesystem::path> listEmbeddedFolder(const std::filesystem::path& folder) {
    std::set<std::filesystem::path> entries;
    if (const auto within = findPathWithinEmbeddedData(folder))
        for (const EmbeddedFile& file : embeddedDataFiles())
            if (file.path.starts_with(*within)) {
                const std::string_view rest = file.path.substr(within->size());
                entries.insert(folder / rest.substr(0, rest.find('/')));
            }
    return {entries.begin(), entries.end()};
}

} // namespace ledgehound
